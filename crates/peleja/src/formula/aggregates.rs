//! `count`, `sum`, `lowest` and `highest`: questions about all the living units of a side.

use super::resolve::{Resolver, written};
use super::syntax::Name;
use super::{Expression, Formula, NameKind, Problem, Visibility};
use crate::messages::message;
use crate::number::Number;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aggregate {
    pub tally: Tally,
    pub among: Among,
    /// What each unit contributes. For a count it is 1.
    pub value: Formula,
    pub filter: Option<Formula>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tally {
    Count,
    Sum,
    Lowest,
    Highest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Among {
    Allies,
    Enemies,
    Everyone,
    /// In expectations: the team at this place.
    Team(u32),
}

const SIDES: [(&str, Among, Visibility); 3] = [
    ("allies", Among::Allies, Visibility::ACTOR),
    ("enemies", Among::Enemies, Visibility::ACTOR),
    ("everyone", Among::Everyone, Visibility::BATTLE),
];

impl Resolver<'_> {
    pub(super) fn aggregate(
        &mut self,
        tally: Tally,
        side: &Expression,
        value: Option<&Expression>,
        filter: Option<&Expression>,
    ) -> Option<Formula> {
        let among = self.word(side, &Self::among);
        self.open_aggregates += 1;
        let each_level = std::mem::replace(&mut self.each_level, self.open_aggregates);
        let value = value.map_or(Some(Formula::Constant(Number::ONE)), |value| self.nested(value));
        let filter = filter.map_or(Some(None), |filter| self.nested(filter).map(Some));
        self.open_aggregates -= 1;
        self.each_level = each_level;
        Some(Formula::Aggregate(Box::new(Aggregate { tally, among: among?, value: value?, filter: filter? })))
    }

    fn among(&mut self, name: &Name) -> Option<Among> {
        let sees_teams = self.setting.visible.has(Visibility::EXPECTATION);
        // Teams are often called `enemies` or `allies`, so where they can be named they come first.
        if let Some(team) = sees_teams.then(|| self.look_up(NameKind::Team, name)).flatten() {
            return Some(Among::Team(team));
        }
        match SIDES.into_iter().find(|(word, ..)| name.text.eq_ignore_ascii_case(word)) {
            Some((word, among, needed)) => self.needs(needed, written(word), &name.range).map(|()| among),
            None if sees_teams => self.unknown(name, "team", &[NameKind::Team], ["everyone"]),
            None if self.vocabulary.is_being_typed(self.within()) => {
                self.unknown(name, "team", &[], SIDES.map(|side| side.0))
            }
            None => self.fault(&name.range, Problem::Other(message!("unknown_side", name = name.text))),
        }
    }
}
