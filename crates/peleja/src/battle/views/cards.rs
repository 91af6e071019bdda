//! A unit's cards.

use serde::Serialize;

use super::Unit;
use crate::content::{Defined, Definition};
use crate::ids::PileId;
use crate::number::Number;
use crate::sorting::SortStably;

/// One of a unit's cards.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Card<'a> {
    /// Among its owner's cards, from 1. It never changes.
    pub number: u32,
    /// The ability that it is.
    pub ability: Definition<'a>,
    /// Such as `hand`.
    pub pile: &'a str,
    /// What it takes now of the first resource in its `cost`. `None` if it has no cost, or the formula fails.
    pub cost: Option<Number>,
}

impl<'a> Unit<'a> {
    /// Its cards, pile by pile: `draw` from the top, and the others from the card that has been there longest.
    /// Cards that are shuffled together have no order yet, and come by number.
    pub fn cards(&self) -> Vec<Card<'a>> {
        self.cards_where(|_| true)
    }

    /// The cards in its hand, from the one that has been there longest.
    pub fn hand(&self) -> Vec<Card<'a>> {
        self.cards_where(|pile| pile == PileId::HAND)
    }

    fn cards_where(&self, is_wanted: impl Fn(PileId) -> bool) -> Vec<Card<'a>> {
        let view = self.battle.view();
        let mut rows: Vec<_> =
            (1..).zip(view.state.cards_of(self.who)).filter(|it| is_wanted(it.1.pile)).collect();
        rows.sort_stably(|(_, card)| (card.pile, card.order));
        let cards = rows.into_iter().map(|(number, card)| Card {
            number,
            ability: view.content.definition(Defined::Ability(card.ability)),
            pile: view.content.piles.name(card.pile),
            cost: view.cost_of_card(self.who, card).ok().flatten(),
        });
        cards.collect()
    }
}
