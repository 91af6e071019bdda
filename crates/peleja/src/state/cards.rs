//! Cards.
//!
//! A card keeps its row for the whole battle, and says which pile it is in. A shuffled pile has no order: each draw picks
//! one of its cards. So there is no hidden order for a fork, a preview or a save to give away.

use serde::Serialize;

use super::{Linked, Run, State, Who, mix};
use crate::ids::{AbilityId, PileId};
use crate::number::{Number, Time};

/// What has been done to a card's cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct CostChange {
    pub set: Option<Number>,
    pub add: Number,
}

impl CostChange {
    pub fn applied_to(self, cost: Number) -> Number {
        if self == Self::default() {
            return cost;
        }
        self.set.unwrap_or(cost).saturating_add(self.add).max(Number::ZERO)
    }

    pub fn followed_by(self, later: Self) -> Self {
        if later.set.is_some() { later } else { Self { add: self.add.saturating_add(later.add), ..self } }
    }
}

/// What holds of a card until its owner's turn ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct ThisTurn {
    pub plays: u32,
    pub cost: CostChange,
    /// For a clock that has no turns to end.
    pub lapses: Time,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Card {
    #[serde(skip)]
    pub ability: AbilityId,
    #[serde(skip)]
    pub pile: PileId,
    /// A pile goes from the lowest to the highest. Cards that are shuffled together all have [`Self::SHUFFLED`].
    pub order: i64,
    /// Other teams know where it is.
    pub is_seen: bool,
    pub plays: u32,
    pub cost: CostChange,
    pub this_turn: ThisTurn,
}

impl Card {
    pub const SHUFFLED: i64 = 0;

    pub fn turn_at(&self, now: Time) -> ThisTurn {
        if now < self.this_turn.lapses { self.this_turn } else { ThisTurn::default() }
    }

    /// `usual` is its ability's first cost.
    pub fn cost_at(&self, now: Time, usual: Number) -> Number {
        self.turn_at(now).cost.applied_to(self.cost.applied_to(usual))
    }

    /// Whether other teams cannot tell it from the rest of the hand and the draw pile.
    pub fn is_hidden(&self) -> bool {
        !self.is_seen && matches!(self.pile, PileId::DRAW | PileId::HAND)
    }
}

impl Linked for Card {
    fn set_link(&mut self, next: u32) {
        self.plays = next;
    }

    fn link(&self) -> u32 {
        self.plays
    }
}

impl State {
    #[inline]
    pub fn anyone_has_cards(&self) -> bool {
        !self.cards.rows.is_empty()
    }

    /// A card goes by its place here.
    #[inline]
    pub fn cards_of(&self, owner: Who) -> &[Card] {
        self.cards.get(self.profiles[owner].cards)
    }

    /// In the order of their places.
    #[inline]
    pub fn cards_in(&self, owner: Who, pile: PileId) -> impl Iterator<Item = (u32, &Card)> + Clone + use<'_> {
        (0..).zip(self.cards_of(owner)).filter(move |(_, card)| card.pile == pile)
    }

    #[inline]
    pub fn card(&self, owner: Who, card: u32) -> &Card {
        &self.cards_of(owner)[card as usize]
    }

    /// For anything but its ability and its pile, which [`Self::replace_card`] changes.
    pub fn card_mut(&mut self, owner: Who, card: u32) -> &mut Card {
        self.cards.rows.write((self.profiles[owner].cards.start + card) as usize)
    }

    /// Whether using the ability at that place would play a card.
    #[cfg_attr(for_speed, inline(always))]
    pub fn holds_card(&self, unit: Who, place: u32) -> bool {
        self.anyone_has_cards() && self.abilities[self.ability_row(unit, place)].in_hand > 0
    }

    /// The owner must have a row for the card's ability.
    pub fn add_card(&mut self, owner: Who, card: Card) -> u32 {
        let Run { len: place, .. } = self.profiles[owner].cards;
        self.profiles[owner].cards = self.cards.grow(self.profiles[owner].cards, place + 1);
        *self.card_mut(owner, place) = card;
        self.count_in_hand(owner, &card, 1);
        place
    }

    /// The owner must have a row for the new card's ability.
    pub fn replace_card(&mut self, owner: Who, place: u32, card: Card) {
        let old = std::mem::replace(self.card_mut(owner, place), card);
        self.count_in_hand(owner, &old, -1);
        self.count_in_hand(owner, &card, 1);
    }

    fn count_in_hand(&mut self, owner: Who, card: &Card, change: i16) {
        if card.pile == PileId::HAND
            && let Some(row) = self.ability_rows(owner).find(|&row| self.abilities[row].id == card.ability)
        {
            self.abilities[row].in_hand = self.abilities[row].in_hand.saturating_add_signed(change);
        }
    }

    /// Deals again the hidden cards of every team but those that `is_dealers` accepts. How they lay before has no
    /// bearing on how they lie after.
    #[inline]
    pub fn redeal(
        &mut self,
        salt: u64,
        is_dealers: impl Fn(u16) -> bool,
        slots: &mut Vec<(u32, PileId, i64)>,
    ) {
        for owner in self.everyone().take(if self.anyone_has_cards() { usize::MAX } else { 0 }) {
            if !is_dealers(self.units[owner].team) {
                let serial = self.profiles[owner].serial;
                self.redeal_to(owner, super::salted_stream(!salt, serial), slots);
            }
        }
    }

    #[inline(never)]
    fn redeal_to(&mut self, owner: Who, stream: u64, slots: &mut Vec<(u32, PileId, i64)>) {
        let is_busy = self.intents[owner].is_busy();
        let under_way =
            self.abilities_of(owner).get(self.activities[owner].place as usize).filter(|_| is_busy);
        let is_shown = |card: &Card| under_way.is_some_and(|row| row.id == card.ability);
        let shown = self.cards_in(owner, PileId::HAND).find(|(_, card)| is_shown(card)).map(|it| it.0);
        let hidden =
            (0..).zip(self.cards_of(owner)).filter(|(place, card)| card.is_hidden() && Some(*place) != shown);
        slots.extend(hidden.clone().map(|(place, _)| (place, PileId::DRAW, 0)));
        let count = slots.len();
        slots.extend(hidden.map(|(_, card)| (0, card.pile, card.order)));
        let (cards, spots) = slots.split_at_mut(count);
        spots.sort_unstable();
        for (dealt, &(place, ..)) in cards.iter().enumerate() {
            let drawn = mix(stream.wrapping_add(mix(dealt as u64))) % (count - dealt) as u64;
            spots.swap(dealt, dealt + drawn as usize);
            let (_, pile, order) = spots[dealt];
            self.replace_card(owner, place, Card { pile, order, ..*self.card(owner, place) });
        }
        slots.clear();
        if count > 0 && !is_busy {
            self.intents[owner].wake = Time::ZERO;
        }
    }
}
