//! The functions that formulas can call.

use std::ops::Range;

use super::resolve::Resolver;
use super::syntax::{Form, Name};
use super::{Binary, ChartKey, Expression, Formula, NameKind, Problem, Role, Scope, Unary};
use crate::ids::{AbilityId, StatusId, TableId};

/// Each function, and how it is called.
const FUNCTIONS: [(&str, &str); 22] = [
    ("min", "a, b, …"),
    ("max", "a, b, …"),
    ("clamp", "value, low, high"),
    ("abs", "value"),
    ("floor", "value"),
    ("ceil", "value"),
    ("round", "value"),
    ("if", "condition, then, otherwise"),
    ("stacks_of", "unit, status"),
    ("duration_of", "unit, status"),
    ("has_tag", "unit, tag"),
    ("distance", "unit, unit"),
    ("shield_of", "unit"),
    ("cooldown_of", "unit, ability"),
    ("charges_of", "unit, ability"),
    ("same", "unit, unit"),
    ("allied", "unit, unit"),
    ("is_alive", "unit"),
    ("living", "team"),
    ("lookup", "table, key"),
    ("interpolate", "table, key"),
    ("chart", "table, row, column"),
];

impl Resolver<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        range: &Range<usize>,
    ) -> Option<Formula> {
        let Some(&(function, usage)) =
            FUNCTIONS.iter().find(|(known, _)| name.text.eq_ignore_ascii_case(known))
        else {
            return self.unknown(name, "function", &[], FUNCTIONS.map(|(known, _)| known));
        };
        Some(match (function, arguments) {
            ("min" | "max", [_, ..]) => {
                let operator = if function == "min" { Binary::Min } else { Binary::Max };
                let mut values = self.values(arguments)?.into_iter();
                Formula::chain(values.next()?, values.map(|value| (operator, value)))
            }
            ("clamp", [_, _, _]) => {
                let [value, low, high] = self.values(arguments)?.try_into().ok()?;
                Formula::chain(value, [(Binary::Max, low), (Binary::Min, high)])
            }
            ("if", [_, _, _]) => {
                let [condition, then, otherwise] = self.values(arguments)?.try_into().ok()?;
                Formula::choice(condition, then, otherwise)
            }
            ("abs", [value]) => Formula::unary(Unary::Abs, self.nested(value)?),
            ("floor", [value]) => Formula::unary(Unary::Floor, self.nested(value)?),
            ("ceil", [value]) => Formula::unary(Unary::Ceil, self.nested(value)?),
            ("round", [value]) => Formula::unary(Unary::Round, self.nested(value)?),
            ("stacks_of", [unit, status]) => {
                Formula::StacksOf { unit: self.unit(unit)?, status: self.status(status)?, source: None }
            }
            ("stacks_of", [unit, status, source]) => Formula::StacksOf {
                unit: self.unit(unit)?,
                status: self.status(status)?,
                source: Some(self.unit(source)?),
            },
            ("duration_of", [unit, status]) => Formula::DurationOf(self.unit(unit)?, self.status(status)?),
            ("has_tag", [owner, tag]) => {
                let (owner, tag) = (self.tagged(owner, false)?, self.word(tag)?);
                match (owner, self.vocabulary.tag(&tag.text)) {
                    (ChartKey::Unit(unit), tag) => Formula::HasTag(unit, tag),
                    (_, tag) => Formula::EventHasTag(tag),
                }
            }
            ("distance", [from, to]) => Formula::Distance(self.unit(from)?, self.unit(to)?),
            ("same", [one, other]) => Formula::Same(self.unit(one)?, self.unit(other)?),
            ("allied", [one, other]) => Formula::Allied(self.unit(one)?, self.unit(other)?),
            ("shield_of", [unit]) => Formula::ShieldOf(self.unit(unit)?),
            ("is_alive", [unit]) => Formula::IsAlive(self.unit(unit)?),
            ("cooldown_of", [unit, ability]) => Formula::CooldownOf(self.unit(unit)?, self.ability(ability)?),
            ("charges_of", [unit, ability]) => Formula::ChargesOf(self.unit(unit)?, self.ability(ability)?),
            ("living", [team]) => {
                self.needs(Scope::EXPECTATION, "`living`", &name.range)?;
                Formula::Living(self.id(&[NameKind::Team], "team", team)?)
            }
            ("lookup" | "interpolate", [table, key]) => {
                self.needs(Scope::BATTLE, "a table", range)?;
                let (table, key) = (self.id(&[NameKind::Curve], "table of numbers", table), self.nested(key));
                let interpolate = function == "interpolate";
                Formula::Lookup { table: TableId(table?), key: Box::new(key?), interpolate }
            }
            ("chart", [table, row, column]) => Formula::Chart {
                row: self.tagged(row, true)?,
                column: self.tagged(column, true)?,
                table: TableId(self.id(&[NameKind::Chart], "table of tags", table)?),
            },
            _ => {
                let message = format!("wrong number of arguments: write `{function}({usage})`");
                return self.fault(range, Problem::Other(message));
            }
        })
    }

    fn values(&mut self, arguments: &[Expression]) -> Option<Vec<Formula>> {
        let all_tried: Vec<_> = arguments.iter().map(|argument| self.nested(argument)).collect();
        all_tried.into_iter().collect()
    }

    fn word<'e>(&mut self, argument: &'e Expression) -> Option<&'e Name> {
        match &argument.form {
            Form::Name(name) => Some(name),
            _ => {
                let message = "expected a name; one that is no plain word goes in single quotes";
                self.fault(&argument.range, Problem::Other(message.into()))
            }
        }
    }

    fn id(&mut self, kinds: &'static [NameKind], what: &'static str, argument: &Expression) -> Option<u32> {
        let name = self.word(argument)?;
        self.find(kinds, what, name)
    }

    fn status(&mut self, argument: &Expression) -> Option<StatusId> {
        self.id(&[NameKind::Status], "status", argument).map(StatusId)
    }

    fn ability(&mut self, argument: &Expression) -> Option<AbilityId> {
        self.id(&[NameKind::Ability], "ability", argument).map(AbilityId)
    }

    fn unit(&mut self, argument: &Expression) -> Option<Role> {
        let name = self.word(argument)?;
        self.role(name, &[])
    }

    fn tagged(&mut self, argument: &Expression, may_be_effect: bool) -> Option<ChartKey> {
        let name = self.word(argument)?;
        match name.text.to_ascii_lowercase().as_str() {
            _ if self.setting.scope == Scope::EXPECTATION => self.role(name, &[]).map(ChartKey::Unit),
            "event" => self.needs(Scope::REACTION, "`event`", &name.range).map(|()| ChartKey::Event),
            "effect" if may_be_effect => {
                self.needs(Scope::EFFECT, "`effect`", &name.range).map(|()| ChartKey::Effect)
            }
            _ => self.role(name, &["event"]).map(ChartKey::Unit),
        }
    }
}
