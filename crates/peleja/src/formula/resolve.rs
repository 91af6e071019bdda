//! Gives a formula's names their meaning.

use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;

use super::named::Expansion;
use super::syntax::{Form, Name};
use super::visibility::{BARE, OF_EVENT, OF_STATUS, ROLES, Variables};
use super::{
    Binary, Expression, Formula, NameKind, Named, Problem, ResolveError, Role, Variable, Visibility,
    Vocabulary,
};
use crate::content::editing::SymbolKind;
use crate::dice::Dice;
use crate::ids::{ResourceId, StatId, TagId};
use crate::limits;
use crate::messages::{Message, message};
use crate::number::Number;

/// Where a formula is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub visible: Visibility,
    /// What `1 round` is worth, in a field that holds a time.
    pub round: Option<Number>,
    /// The site of its first roll.
    pub next_site: u32,
    /// The characters of its text.
    pub length: usize,
}

#[derive(Debug)]
pub(crate) struct Resolved {
    pub formula: Option<Formula>,
    pub faults: Vec<ResolveError>,
    /// As given, but with the rolls counted and the named formulas written out.
    pub setting: Setting,
    pub reads_stacks: Option<Range<usize>>,
    pub calls: Vec<(u64, super::Call)>,
}

/// `uncalled` is the named formula that `expression` is, if it is checked on its own.
pub(crate) fn resolve(
    expression: &Expression,
    uncalled: Option<Rc<Named>>,
    setting: Setting,
    vocabulary: &mut dyn Vocabulary,
) -> Resolved {
    let mut resolver = Resolver {
        vocabulary,
        setting,
        faults: Vec::new(),
        reads_stacks: None,
        writing_out: Vec::from_iter(
            uncalled.map(|named| Expansion::uncalled(named, expression.range.clone())),
        ),
        calls: Vec::new(),
        open_calls: 0,
        each_level: 0,
        open_aggregates: 0,
        depth: 0,
        gave_up: false,
    };
    let formula = resolver.expression(expression);
    let Resolver { faults, setting, reads_stacks, calls, .. } = resolver;
    Resolved { formula: formula.filter(|_| faults.is_empty()), faults, setting, reads_stacks, calls }
}

/// For [`Resolver::needs`]: what is used is this word of the formula.
pub(super) fn written(word: impl Display) -> impl FnOnce() -> Message {
    move || message!("use_of_word", word = word.to_string())
}

pub(super) struct Resolver<'a> {
    pub vocabulary: &'a mut dyn Vocabulary,
    pub setting: Setting,
    faults: Vec<ResolveError>,
    reads_stacks: Option<Range<usize>>,
    /// The named formulas that are open, outermost first.
    pub writing_out: Vec<Expansion>,
    /// The outermost calls of named formulas, and how many calls enclose what is being resolved, as an argument too.
    pub calls: Vec<(u64, super::Call)>,
    pub open_calls: u32,
    /// How many of `count`, `sum` and their like enclose what is being resolved.
    pub open_aggregates: u32,
    /// Which of those `each` belongs to, from 1. In an argument it may not be the innermost.
    pub each_level: u32,
    depth: u32,
    pub gave_up: bool,
}

impl Resolver<'_> {
    /// The place of the named formula whose text is being resolved.
    pub fn within(&self) -> Option<usize> {
        self.writing_out.last().map(|open| open.named.place)
    }

    pub fn note(&mut self, kind: SymbolKind, name: &Name) {
        self.vocabulary.note(kind, &name.text, self.within(), &name.range);
    }

    /// What `name` stands for, if it is of this kind.
    pub fn look_up(&mut self, kind: NameKind, name: &Name) -> Option<u32> {
        self.vocabulary.find(kind, &name.text).inspect(|_| self.note(kind.into(), name))
    }

    pub fn tag(&mut self, name: &Name) -> TagId {
        self.note(SymbolKind::Tag, name);
        self.vocabulary.tag(&name.text)
    }

    /// A fault of the text itself, wherever it is used.
    pub fn fault<T>(&mut self, range: &Range<usize>, problem: Problem) -> Option<T> {
        self.faults.push(ResolveError { within: self.within(), range: range.clone(), problem });
        None
    }

    /// A fault of using the text here, so it is shown where the outermost named formula is named.
    fn misplaced<T>(&mut self, range: &Range<usize>, message: Message) -> Option<T> {
        self.faults.push(ResolveError {
            within: None,
            range: self.outermost(range),
            problem: Problem::Other(message),
        });
        None
    }

    fn outermost(&self, range: &Range<usize>) -> Range<usize> {
        self.writing_out.first().map_or(range, |open| &open.named_at).clone()
    }

    pub fn unknown<T>(
        &mut self,
        name: &Name,
        what: &'static str,
        kinds: &'static [NameKind],
        words: impl IntoIterator<Item = &'static str>,
    ) -> Option<T> {
        let words = words.into_iter().collect();
        self.fault(&name.range, Problem::Unknown { what, name: name.text.clone(), kinds, words })
    }

    pub fn needs(
        &mut self,
        needed: Visibility,
        what: impl FnOnce() -> Message,
        range: &Range<usize>,
    ) -> Option<()> {
        match self.setting.visible {
            visible if visible.has(needed) => Some(()),
            Visibility::FIXED => self.misplaced(range, message!("not_fixed", what = what())),
            _ => self.misplaced(range, message!("misplaced", what = what(), place = needed.place())),
        }
    }

    pub fn give_up<T>(&mut self, range: &Range<usize>, message: Message) -> Option<T> {
        self.gave_up = true;
        self.misplaced(range, message)
    }

    pub fn nested(&mut self, inner: &Expression) -> Option<Formula> {
        if self.depth == limits::NESTING && !self.gave_up {
            return self.give_up(&inner.range, message!("written_out_too_deep"));
        }
        self.depth += 1;
        let formula = self.expression(inner);
        self.depth -= 1;
        formula
    }

    fn expression(&mut self, expression: &Expression) -> Option<Formula> {
        let range = &expression.range;
        match &expression.form {
            _ if self.gave_up => None,
            Form::Number(value) => Some(Formula::Constant(*value)),
            Form::Dice(dice, count) => self.dice(*dice, count.as_deref(), range),
            Form::Name(name) => self.bare(name),
            Form::Member(owner, member) => self.member(owner, member, range),
            Form::Call(function, arguments) => self.call(function, arguments, range),
            Form::Parenthesis(inner) => self.nested(inner),
            Form::Unary(operator, inner) => Some(Formula::unary(*operator, self.nested(inner)?)),
            Form::Rounds(count) => {
                let Some(round) = self.setting.round else {
                    return self.misplaced(range, message!("rounds_not_allowed"));
                };
                Some(Formula::chain(self.expression(count)?, [(Binary::Multiply, Formula::Constant(round))]))
            }
            Form::Chain(first, rest) => {
                let first = self.expression(first);
                // An iterator would put two more calls on the stack for each level.
                let mut resolved = Vec::with_capacity(rest.len());
                for (operator, operand) in rest {
                    resolved.push(self.expression(operand).map(|operand| (*operator, operand)));
                }
                Some(Formula::chain(first?, resolved.into_iter().collect::<Option<Vec<_>>>()?))
            }
        }
    }

    fn dice(&mut self, dice: Dice, count: Option<&Expression>, range: &Range<usize>) -> Option<Formula> {
        self.needs(Visibility::DICE, || message!("use_of_dice"), range)?;
        if self.open_aggregates > 0 {
            return self.misplaced(range, message!("dice_in_aggregate"));
        }
        let count = count.map_or(Some(None), |count| self.nested(count).map(Some))?;
        let (dice, count) = match count.as_ref().and_then(Formula::constant).map(Number::count) {
            Some(count) if count > limits::COUNT => return self.misplaced(range, message!("too_many_dice")),
            Some(0) => return Some(Formula::ZERO),
            Some(count) => (Dice { count, ..dice }, None),
            None => (dice, count.map(Box::new)),
        };
        self.setting.next_site += 1;
        Some(Formula::Dice { dice, count, site: self.setting.next_site - 1 })
    }

    fn bare(&mut self, name: &Name) -> Option<Formula> {
        if let Some(place) = self.parameter(name) {
            let formula = self.argument(place, Self::nested)?;
            self.note_given(place, || super::calls::Given::Value(formula.clone()));
            return Some(formula);
        }
        if let Some(place) = self.look_up(NameKind::Value, name) {
            if self.setting.visible != Visibility::FIXED {
                return Some(Formula::Value(place));
            }
            self.needs(Visibility::BATTLE, written(&name.text), &name.range)?;
        }
        if let Some(named) = self.vocabulary.named(&name.text) {
            return self.write_out(named, name, &[]);
        }
        let word = name.text.to_ascii_lowercase();
        let sides = word.strip_prefix('d').and_then(|sides| sides.parse().ok());
        if let Some(sides) = sides.filter(|sides| (1..=limits::SIDES_OF_A_DIE).contains(sides)) {
            return self.dice(Dice::plain(1, sides), None, &name.range);
        }
        if word == "true" || word == "false" {
            return Some(Formula::Constant(Number::truth(word == "true")));
        }
        if !BARE.iter().any(|(known, ..)| *known == word) {
            let is = |kind| self.vocabulary.find(kind, &name.text).is_some();
            let owner = match (is(NameKind::Param), is(NameKind::Stat) || is(NameKind::Resource)) {
                (true, _) => Some("params"),
                (_, true) => {
                    Some(if self.setting.visible.has(Visibility::STATUS) { "holder" } else { "actor" })
                }
                _ => None,
            };
            if let Some(owner) = owner {
                let message = message!("name_without_owner", name = name.text, owner);
                return self.fault(&name.range, Problem::Other(message));
            }
        }
        self.variable(BARE, "", name, &name.range)
    }

    fn variable(
        &mut self,
        known: &Variables,
        prefix: &str,
        name: &Name,
        range: &Range<usize>,
    ) -> Option<Formula> {
        let Some(&(word, variable, needed)) =
            known.iter().find(|(word, ..)| name.text.eq_ignore_ascii_case(word))
        else {
            let kinds: &[_] = if prefix.is_empty() { &[NameKind::Value] } else { &[] };
            let is_each_offered =
                prefix.is_empty() && self.each_level > 0 && self.vocabulary.is_being_typed(self.within());
            let words = known.iter().map(|(word, ..)| *word).chain(is_each_offered.then_some("each"));
            return self.unknown(name, "name", kinds, words);
        };
        self.needs(needed, written(format_args!("{prefix}{word}")), range)?;
        if variable == Variable::Stacks {
            self.reads_stacks = Some(self.outermost(range));
        }
        Some(Formula::Variable(variable))
    }

    fn member(&mut self, owner: &Name, member: &Name, range: &Range<usize>) -> Option<Formula> {
        if self.parameter(owner).is_none() && self.placed(owner).is_none() {
            match owner.text.to_ascii_lowercase().as_str() {
                "event" => return self.variable(OF_EVENT, "event.", member, range),
                "status" => return self.variable(OF_STATUS, "status.", member, range),
                "params" => {
                    self.needs(Visibility::STATUS, written("params"), range)?;
                    return self.find(&[NameKind::Param], "param", member).map(Formula::Param);
                }
                _ => {}
            }
        }
        let role =
            self.name(owner, &|resolver, owner| resolver.role(owner, &["params", "event", "status"]))?;
        let resource = self.look_up(NameKind::Resource, member);
        if let Some(place) = self.vocabulary.fixed(role, &member.text) {
            resource.or_else(|| self.look_up(NameKind::Stat, member));
            return Some(Formula::Param(place));
        }
        if let Some(resource) = resource {
            return Some(Formula::Resource(role, ResourceId(resource)));
        }
        // A game's own stats come first.
        match (&*member.text.to_ascii_lowercase(), self.vocabulary.find(NameKind::Stat, &member.text)) {
            ("x", None) => return Some(Formula::Ground(super::Reading::X(role))),
            ("y", None) => return Some(Formula::Ground(super::Reading::Y(role))),
            _ => {}
        }
        let stat = self.find(&[NameKind::Stat, NameKind::Resource], "stat_or_resource", member)?;
        Some(Formula::Stat(role, StatId(stat)))
    }

    /// Looks among the first of `kinds`, and suggests from them all.
    pub fn find(&mut self, kinds: &'static [NameKind], what: &'static str, name: &Name) -> Option<u32> {
        self.look_up(kinds[0], name).or_else(|| self.unknown(name, what, kinds, []))
    }

    fn placed(&self, name: &Name) -> Option<Role> {
        let in_sight = self.setting.visible.has(Visibility::EXPECTATION);
        let placed = || self.vocabulary.find(NameKind::Placed, &name.text).map(Role::Placed);
        in_sight.then(|| placed().or_else(|| self.vocabulary.summon(&name.text))).flatten()
    }

    /// `also` is what else could stand here, for suggestions.
    pub fn role(&mut self, name: &Name, also: &[&'static str]) -> Option<Role> {
        let is_each = name.text.eq_ignore_ascii_case("each");
        if is_each && self.each_level > 0 {
            return Some(Role::Each(self.open_aggregates - self.each_level));
        }
        if let Some(role) = self.placed(name) {
            self.note(SymbolKind::Placed, name);
            return Some(role);
        }
        let visible = self.setting.visible;
        if is_each {
            // A named formula that nothing uses may be meant for an aggregate.
            return self.needs(Visibility::EACH, written("each"), &name.range).map(|()| Role::Each(0));
        }
        let relative = [("self", visible.oneself()), ("owner", visible.owner())];
        let mut roles = ROLES.into_iter().chain(relative.map(|(word, role)| (word, role, Visibility::ACTOR)));
        match roles.clone().find(|(word, ..)| name.text.eq_ignore_ascii_case(word)) {
            Some((word, role, needed)) => self.needs(needed, written(word), &name.range).map(|()| role),
            None if visible == Visibility::EXPECTATION => self.unknown(name, "unit", &[NameKind::Placed], []),
            None => {
                let each = (self.each_level > 0).then_some("each");
                let words = roles.by_ref().map(|(word, ..)| word).chain(each).chain(also.to_vec());
                self.unknown(name, "unit", &[], words)
            }
        }
    }
}
