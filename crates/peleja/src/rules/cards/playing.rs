//! Playing a card, and what it costs.

use crate::content::model::Occasion;
use crate::ids::{AbilityId, PileId};
use crate::number::Number;
use crate::rules::{Clock, Deed, Engine, Fallible, Known, Space, View};
use crate::state::{Card, Mark, ThisTurn, Who};

impl View<'_> {
    /// What a card takes of the first resource in its ability's `cost`, if it has any.
    pub fn cost_of_card(&self, owner: Who, card: &Card) -> Fallible<Option<Number>> {
        let Some((_, usual)) = self.content.abilities[card.ability].cost.first() else { return Ok(None) };
        Ok(Some(card.cost_at(self.work.now, self.value_for(usual, owner)?)))
    }

    /// The card that using an ability plays, and its cost: the cheapest in the hand, and of those the longest there.
    /// So equal cards are one choice.
    pub fn card_to_play(&self, actor: Who, ability: AbilityId) -> Fallible<Option<(u32, Option<Number>)>> {
        let mut best = None;
        for (place, card) in self.state.cards_in(actor, PileId::HAND).filter(|it| it.1.ability == ability) {
            let rank = Some((self.cost_of_card(actor, card)?, card.order, place));
            best = if best.is_none() { rank } else { best.min(rank) };
        }
        Ok(best.map(|(cost, _, place)| (place, cost)))
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// What holds of a card for the turn under way, to be changed.
    pub fn card_this_turn(&mut self, owner: Who, place: u32) -> &mut ThisTurn {
        let now = self.world.work.now;
        let lapses = C::turn_lapses(self.content, now);
        let card = self.world.state.card_mut(owner, place);
        card.this_turn = ThisTurn { lapses, ..card.turn_at(now) };
        &mut card.this_turn
    }

    #[inline(never)]
    pub fn play_card(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        let card = self.view().card_to_play(actor, ability.id)?;
        self.pay_and_run(actor, ability, mark, card)?;
        let Some((place, _)) = card else { return Ok(()) };
        let this_turn = self.card_this_turn(actor, place);
        this_turn.plays = this_turn.plays.saturating_add(1);
        let card = self.world.state.card_mut(actor, place);
        card.plays = card.plays.saturating_add(1);
        let deed = Deed::of_the_deck(actor);
        let other = if mark.point.is_some() { actor } else { mark.unit };
        self.announce_card(Occasion::CardPlayed, Deed { actor: other, ..deed }, place)?;
        // Its effects may have put it somewhere already.
        if self.world.state.card(actor, place).pile == PileId::PLAY {
            self.move_card(deed, place, ability.def.card.played_to.unwrap_or(PileId::DISCARD).into())?;
        }
        self.refill_hand(actor)
    }
}
