//! Decks, and what an ability does as a card.

use crate::formula::Formula;
use crate::ids::{AbilityId, PileId};

/// Also for a unit that has no deck, and is given cards.
pub(crate) const USUAL_HAND_LIMIT: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) struct DeckDef {
    /// Each card and its copies. By name if they are shuffled, so that the order of a file changes no draw.
    pub cards: Box<[(AbilityId, u32)]>,
    /// The unit's abilities from this place on are only cards.
    pub first_card: usize,
    /// It reads only `actor`.
    pub draw: Formula,
    /// The size of the hand where decks cycle.
    pub hand: u32,
    pub hand_limit: u32,
    pub keeps_hand: bool,
    pub shuffles: bool,
    pub reuses_discards: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardRules {
    /// `None` is the discard pile.
    pub played_to: Option<PileId>,
    pub retain: bool,
    pub innate: bool,
    pub ethereal: bool,
    pub upgrade: Option<AbilityId>,
}
