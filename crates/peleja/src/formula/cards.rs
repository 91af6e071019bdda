//! `cards_in`, `cards_played` and `cards_played_in_battle`.

use super::resolve::Resolver;
use super::{Expression, Formula, NameKind, Role};
use crate::ids::{AbilityId, PileId, TagId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    In(PileId),
    PlayedThisTurn,
    PlayedInBattle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardCount {
    pub unit: Role,
    pub counted: Counted,
    /// Only the cards that have this tag, or are the ability with its name.
    pub only: Option<(TagId, Option<AbilityId>)>,
}

impl Resolver<'_> {
    pub(super) fn card_count(
        &mut self,
        unit: Role,
        counted: Counted,
        only: Option<&Expression>,
    ) -> Option<Formula> {
        let only = match only {
            Some(word) => Some(self.word(word, &|resolver, name| {
                let ability = resolver.look_up(NameKind::Ability, name).map(AbilityId);
                Some((resolver.tag(name), ability))
            })?),
            None => None,
        };
        Some(Formula::Cards(Box::new(CardCount { unit, counted, only })))
    }
}
