//! The functions that formulas can call.

use std::ops::Range;

use super::resolve::{Resolver, written};
use super::syntax::Name;
use super::unfinished::with_one_more;
use super::{
    Binary, ChartKey, Counted, Expression, Formula, NameKind, Problem, Reading, Role, Tally, Unary,
    Visibility,
};
use crate::ids::{AbilityId, ItemId, KindId, LookupId, PileId, StatusId};
use crate::messages::message;

/// No function needs more.
const MOST_NEEDED_ARGUMENTS: usize = 3;

pub(super) const FUNCTIONS: [&str; 40] = [
    "min",
    "max",
    "clamp",
    "abs",
    "floor",
    "ceil",
    "round",
    "mod",
    "pow",
    "sqrt",
    "if",
    "stacks_of",
    "duration_of",
    "has_tag",
    "has_item",
    "distance",
    "stands_in",
    "sees",
    "cover",
    "flanks",
    "walked",
    "shield_of",
    "cooldown_of",
    "charges_of",
    "cards_in",
    "cards_played",
    "cards_played_in_battle",
    "same",
    "allied",
    "is_a",
    "is_alive",
    "has_left",
    "living",
    "lookup",
    "interpolate",
    "chart",
    "count",
    "sum",
    "lowest",
    "highest",
];

impl Resolver<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[Expression],
        range: &Range<usize>,
    ) -> Option<Formula> {
        // A game's own come first, so that a new function never takes a name from it.
        if let Some(named) = self.vocabulary.function(&name.text) {
            return self.write_out(named, name, arguments);
        }
        let Some(function) = FUNCTIONS.into_iter().find(|known| name.text.eq_ignore_ascii_case(known)) else {
            return self.unknown(name, "function", &[NameKind::Function], FUNCTIONS);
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
            ("mod" | "pow", [_, _]) => {
                let [left, right] = self.values(arguments)?.try_into().ok()?;
                Formula::chain(
                    left,
                    [(if function == "mod" { Binary::Modulo } else { Binary::Power }, right)],
                )
            }
            ("sqrt", [value]) => Formula::unary(Unary::SquareRoot, self.nested(value)?),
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
                let owner = self.tagged(owner, false)?;
                let tag = self.word(tag, &|resolver, tag| Some(resolver.tag(tag)))?;
                match (owner, tag) {
                    (ChartKey::Unit(unit), tag) => Formula::HasTag(unit, tag),
                    (_, tag) => Formula::EventHasTag(tag),
                }
            }
            ("has_item", [unit, item]) => {
                Formula::HasItem(self.unit(unit)?, ItemId(self.id(&[NameKind::Item], "item", item)?))
            }
            ("distance", [from, to]) => Formula::Distance(self.unit(from)?, self.unit(to)?),
            ("stands_in", [unit, name]) => {
                let name = self.word(name, &|resolver, name| Some(resolver.tag(name)))?;
                Formula::Ground(Reading::StandsIn(self.unit(unit)?, name))
            }
            ("sees", [from, to]) => Formula::Ground(Reading::Sees(self.unit(from)?, self.unit(to)?)),
            ("cover", [from, to]) => Formula::Ground(Reading::Cover(self.unit(from)?, self.unit(to)?)),
            ("flanks", [from, to]) => Formula::Ground(Reading::Flanks(self.unit(from)?, self.unit(to)?)),
            ("walked", [unit]) => Formula::Ground(Reading::Walked(self.unit(unit)?)),
            ("same", [one, other]) => Formula::Same(self.unit(one)?, self.unit(other)?),
            ("allied", [one, other]) => Formula::Allied(self.unit(one)?, self.unit(other)?),
            ("shield_of", [unit]) => Formula::ShieldOf(self.unit(unit)?),
            ("is_a", [unit, kind]) => {
                Formula::IsA(self.unit(unit)?, KindId(self.id(&[NameKind::Unit], "unit", kind)?))
            }
            ("is_alive", [unit]) => Formula::IsAlive(self.unit(unit)?),
            ("cooldown_of", [unit, ability]) => Formula::CooldownOf(self.unit(unit)?, self.ability(ability)?),
            ("charges_of", [unit, ability]) => Formula::ChargesOf(self.unit(unit)?, self.ability(ability)?),
            ("cards_in", [unit, pile, only @ ..]) if only.len() <= 1 => {
                let unit = self.unit(unit)?;
                let pile = PileId(self.id(&[NameKind::Pile], "pile", pile)?);
                self.card_count(unit, Counted::In(pile), only.first())?
            }
            ("cards_played" | "cards_played_in_battle", [unit, only @ ..]) if only.len() <= 1 => {
                let unit = self.unit(unit)?;
                let counted = if function == "cards_played" {
                    Counted::PlayedThisTurn
                } else {
                    Counted::PlayedInBattle
                };
                self.card_count(unit, counted, only.first())?
            }
            ("has_left", [unit]) => {
                self.needs(Visibility::EXPECTATION, written("has_left"), &name.range)?;
                Formula::HasLeft(self.unit(unit)?)
            }
            ("living", [team]) => {
                self.needs(Visibility::EXPECTATION, written("living"), &name.range)?;
                Formula::Living(self.id(&[NameKind::Team], "team", team)?)
            }
            ("lookup" | "interpolate", [table, key]) => {
                self.needs(Visibility::BATTLE, || message!("use_of_table"), range)?;
                let table = self.id(&[NameKind::Curve], "curve", table);
                let key = self.nested(key);
                let interpolate = function == "interpolate";
                Formula::Lookup { table: LookupId(table?), key: Box::new(key?), interpolate }
            }
            ("chart", [table, row, column]) => Formula::Chart {
                row: self.tagged(row, true)?,
                column: self.tagged(column, true)?,
                table: LookupId(self.id(&[NameKind::Chart], "chart", table)?),
            },
            ("count", [side, filter @ ..]) if filter.len() <= 1 => {
                self.aggregate(Tally::Count, side, None, filter.first())?
            }
            ("sum" | "lowest" | "highest", [side, value, filter @ ..]) if filter.len() <= 1 => {
                let tally = match function {
                    "sum" => Tally::Sum,
                    "lowest" => Tally::Lowest,
                    _ => Tally::Highest,
                };
                self.aggregate(tally, side, Some(value), filter.first())?
            }
            _ if arguments.len() < MOST_NEEDED_ARGUMENTS && self.vocabulary.is_being_typed(self.within()) => {
                return self.call(name, &with_one_more(arguments), range);
            }
            _ => return self.fault(range, Problem::Other(message!("wrong_arguments", function))),
        })
    }

    fn values(&mut self, arguments: &[Expression]) -> Option<Vec<Formula>> {
        let all_tried: Vec<_> = arguments.iter().map(|argument| self.nested(argument)).collect();
        all_tried.into_iter().collect()
    }

    fn id(&mut self, kinds: &'static [NameKind], what: &'static str, argument: &Expression) -> Option<u32> {
        self.word(argument, &|resolver, name| resolver.find(kinds, what, name))
    }

    fn status(&mut self, argument: &Expression) -> Option<StatusId> {
        self.id(&[NameKind::Status], "status", argument).map(StatusId)
    }

    fn ability(&mut self, argument: &Expression) -> Option<AbilityId> {
        self.id(&[NameKind::Ability], "ability", argument).map(AbilityId)
    }

    fn unit(&mut self, argument: &Expression) -> Option<Role> {
        self.word(argument, &|resolver, name| resolver.role(name, &[]))
    }

    fn tagged(&mut self, argument: &Expression, may_be_effect: bool) -> Option<ChartKey> {
        self.word(argument, &|resolver, name| resolver.tag_bearer(name, may_be_effect))
    }

    fn tag_bearer(&mut self, name: &Name, may_be_effect: bool) -> Option<ChartKey> {
        match name.text.to_ascii_lowercase().as_str() {
            _ if self.setting.visible == Visibility::EXPECTATION => self.role(name, &[]).map(ChartKey::Unit),
            "event" => {
                self.needs(Visibility::REACTION, written("event"), &name.range).map(|()| ChartKey::Event)
            }
            "effect" if may_be_effect => {
                self.needs(Visibility::EFFECT, written("effect"), &name.range).map(|()| ChartKey::Effect)
            }
            _ => self.role(name, &["event"]).map(ChartKey::Unit),
        }
    }
}
