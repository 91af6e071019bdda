//! Dealing, moving, creating and drawing cards.

use crate::content::model::{DeckDef, Occasion, USUAL_HAND_LIMIT};
use crate::ids::{AbilityId, PileId};
use crate::limits;
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Space, Which};
use crate::state::{AbilityState, Card, CostChange, Incident, Run, Tagged, ThisTurn, Who};

/// Where in a pile a card is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placing {
    Top,
    Bottom,
    Shuffled,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Destination {
    pub pile: PileId,
    pub placing: Placing,
}

impl From<PileId> for Destination {
    fn from(pile: PileId) -> Self {
        Self { pile, placing: if pile == PileId::DRAW { Placing::Shuffled } else { Placing::Bottom } }
    }
}

impl Deed {
    /// What the rules do to a unit's cards, with no effect behind it.
    pub fn of_the_deck(owner: Who) -> Self {
        Self { actor: owner, target: owner, effect: Tagged::Nothing }
    }
}

/// In each of these, the deed's target owns the cards.
impl<'a, C: Clock, S: Space> Engine<'a, C, S> {
    pub fn deck_of(&self, owner: Who) -> Option<&'a DeckDef> {
        self.original_kind(owner).deck.as_deref()
    }

    /// Fills a new unit's draw pile. It takes no luck, so it is the same for every seed.
    #[inline(never)]
    pub fn deal(&mut self, owner: Who, deck: &DeckDef) {
        for (place, row) in self.world.state.ability_rows(owner).enumerate().skip(deck.first_card) {
            self.world.state.abilities[row] = AbilityState::of_card(self.kind(owner).abilities[place]);
        }
        for &(ability, copies) in &deck.cards {
            (0..copies).for_each(|_| self.deal_card(owner, ability, CostChange::default()));
        }
    }

    /// Gives a new unit these cards, in place of those that it was dealt.
    pub fn replace_deck(&mut self, owner: Who, cards: &[(AbilityId, CostChange)]) -> Fallible {
        let profile = &mut self.world.state.profiles[owner];
        profile.cards = Run::default();
        profile.cards_placed = 0;
        for &(ability, cost) in cards {
            self.admit_card(owner, ability)?;
            self.deal_card(owner, ability, cost);
        }
        Ok(())
    }

    fn deal_card(&mut self, owner: Who, ability: AbilityId, cost: CostChange) {
        let placing =
            if self.content.abilities[ability].card.innate { Placing::Top } else { Placing::Shuffled };
        let card = Card { ability, cost, is_seen: true, ..Card::default() };
        let card = self.placed(owner, card, Destination { pile: PileId::DRAW, placing });
        self.world.state.add_card(owner, card);
    }

    fn is_hand_full(&self, owner: Who) -> bool {
        let limit = self.deck_of(owner).map_or(USUAL_HAND_LIMIT, |deck| deck.hand_limit);
        !self.world.work.is_in_camp
            && self.world.state.cards_in(owner, PileId::HAND).count() >= limit as usize
    }

    /// The card as it is once put there. A full hand sends it to the discards, which a deck that cycles puts at its back.
    fn placed(&mut self, owner: Who, card: Card, mut to: Destination) -> Card {
        if to.pile == PileId::HAND && card.pile != PileId::HAND && self.is_hand_full(owner) {
            to.pile = PileId::DISCARD;
        }
        if to.pile == PileId::DISCARD && C::CYCLES_DECKS {
            to = Destination { pile: PileId::DRAW, placing: Placing::Bottom };
        }
        let is_seen = !card.is_hidden() || !matches!(to.pile, PileId::DRAW | PileId::HAND);
        if to.placing == Placing::Shuffled && self.deck_of(owner).is_none_or(|deck| deck.shuffles) {
            return Card { pile: to.pile, order: Card::SHUFFLED, is_seen: false, ..card };
        }
        let placed = &mut self.world.state.profiles[owner].cards_placed;
        *placed = placed.saturating_add(1);
        let order = if to.placing == Placing::Top { -i64::from(*placed) } else { i64::from(*placed) };
        Card { pile: to.pile, order, is_seen, ..card }
    }

    /// Fixes the cards gathered since `from` on top of the draw pile, in that order, since their owner has looked at them.
    pub fn keep_on_top(&mut self, owner: Who, from: usize) {
        for at in (from..self.world.work.cards.len()).rev() {
            let place = self.world.work.cards[at];
            let top = Destination { pile: PileId::DRAW, placing: Placing::Top };
            let card = self.placed(owner, *self.world.state.card(owner, place), top);
            self.world.state.replace_card(owner, place, card);
        }
    }

    /// Nothing reacts to it.
    pub fn put_card(&mut self, deed: Deed, place: u32, to: Destination) {
        let owner = deed.target;
        let old = *self.world.state.card(owner, place);
        let card = self.placed(owner, old, to);
        self.world.state.replace_card(owner, place, card);
        self.world.log.note_moved_card(deed, (place, card.ability), Some(old.pile), card.pile);
        self.wake_up(owner);
    }

    pub fn move_card(&mut self, deed: Deed, place: u32, to: Destination) -> Fallible {
        self.spend(1)?;
        let from = self.world.state.card(deed.target, place).pile;
        self.put_card(deed, place, to);
        match (from, to.pile) {
            (PileId::HAND, PileId::DISCARD) => self.announce_card(Occasion::CardDiscarded, deed, place),
            (_, PileId::EXHAUST) => self.announce_card(Occasion::CardExhausted, deed, place),
            _ => Ok(()),
        }
    }

    pub fn announce_card(&mut self, occasion: Occasion, deed: Deed, place: u32) -> Fallible {
        let cause = Tagged::Ability(self.world.state.card(deed.target, place).ability);
        self.announce(occasion, deed.target, deed.actor, Incident { cause, ..Incident::default() })
    }

    /// Gives a unit the row that its cards of an ability are counted in.
    pub fn admit_card(&mut self, owner: Who, ability: AbilityId) -> Fallible {
        let state = &mut self.world.state;
        match state.ability_rows(owner).find(|&row| state.abilities[row].id == ability) {
            Some(row) => state.abilities[row].is_card |= state.abilities[row].is_lost,
            None => drop(self.add_ability(owner, AbilityState::of_card(ability))?),
        }
        Ok(())
    }

    /// A card like `model`, that has never been played.
    pub fn create_card(&mut self, deed: Deed, model: Card, to: Destination) -> Fallible {
        let owner = deed.target;
        self.spend(1)?;
        if self.world.state.cards_of(owner).len() >= limits::COUNT as usize {
            return Err(Limit::Cards.into());
        }
        self.admit_card(owner, model.ability)?;
        let this_turn = ThisTurn { plays: 0, ..model.this_turn };
        let card = self.placed(owner, Card { pile: PileId::PLAY, plays: 0, this_turn, ..model }, to);
        let place = self.world.state.add_card(owner, card);
        self.world.log.note_moved_card(deed, (place, card.ability), None, card.pile);
        self.wake_up(owner);
        self.announce_card(Occasion::CardCreated, deed, place)
    }

    /// It stops early at a full hand, or with nothing left to draw.
    pub fn draw_cards(&mut self, deed: Deed, count: u32) -> Fallible {
        let owner = deed.target;
        for _ in 0..count {
            if self.is_hand_full(owner) {
                break;
            }
            if self.world.state.cards_in(owner, PileId::DRAW).next().is_none() {
                self.reuse_discards(owner)?;
            }
            let from = self.gather_cards(owner, PileId::DRAW, |_| true);
            self.keep_cards(owner, from, 1, Which::First)?;
            let Some(place) = self.world.work.cards.drain(from..).next() else { break };
            self.put_card(deed, place, PileId::HAND.into());
            self.announce_card(Occasion::CardDrawn, deed, place)?;
        }
        Ok(())
    }

    fn reuse_discards(&mut self, owner: Who) -> Fallible {
        if self.deck_of(owner).is_some_and(|deck| !deck.reuses_discards) {
            return Ok(());
        }
        let from = self.gather_cards(owner, PileId::DISCARD, |_| true);
        let discards = from..self.world.work.cards.len();
        self.spend(discards.len() as u32)?;
        for place in discards.clone() {
            self.put_card(Deed::of_the_deck(owner), self.world.work.cards[place], PileId::DRAW.into());
        }
        self.world.work.cards.truncate(from);
        if discards.is_empty() {
            return Ok(());
        }
        self.announce(Occasion::DeckShuffled, owner, owner, Incident::default())
    }

    /// Where decks cycle, draws until the hand is its usual size.
    #[inline]
    pub fn refill_hand(&mut self, owner: Who) -> Fallible {
        let Some(deck) = self.deck_of(owner).filter(|_| C::CYCLES_DECKS) else { return Ok(()) };
        let held = self.world.state.cards_in(owner, PileId::HAND).count() as u32;
        self.draw_cards(Deed::of_the_deck(owner), deck.hand.saturating_sub(held))
    }

    /// As a unit's turn starts.
    #[inline(never)]
    pub fn draw_hand(&mut self, owner: Who) -> Fallible {
        let Some(deck) = self.deck_of(owner) else { return Ok(()) };
        let count = self.view().value_for(&deck.draw, owner);
        let drawn = count.and_then(|count| self.draw_cards(Deed::of_the_deck(owner), count.count()));
        self.blame(drawn, None, owner)
    }

    /// As a unit's turn ends.
    #[inline(never)]
    pub fn discard_hand(&mut self, owner: Who) -> Fallible {
        let deed = Deed::of_the_deck(owner);
        let discards = self.deck_of(owner).is_some_and(|deck| !deck.keeps_hand);
        let abilities = &self.content.abilities;
        let ethereal = self.gather_cards(owner, PileId::HAND, |card| abilities[card.ability].card.ethereal);
        self.for_each_card(owner, ethereal, PileId::HAND, |engine, place| {
            engine.move_card(deed, place, PileId::EXHAUST.into())
        })?;
        let from =
            self.gather_cards(owner, PileId::HAND, |card| discards && !abilities[card.ability].card.retain);
        let state = &self.world.state;
        self.world.work.cards[from..].sort_unstable_by_key(|&place| state.card(owner, place).order);
        self.for_each_card(owner, from, PileId::HAND, |engine, place| {
            engine.put_card(deed, place, PileId::DISCARD.into());
            Ok(())
        })?;
        for place in 0..self.world.state.profiles[owner].cards.len {
            if self.world.state.card(owner, place).this_turn != ThisTurn::default() {
                self.world.state.card_mut(owner, place).this_turn = ThisTurn::default();
            }
        }
        Ok(())
    }
}
