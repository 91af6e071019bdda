//! Letting a unit choose among cards.

use std::cmp::Reverse;

use crate::formula::Formula;
use crate::ids::AbilityId;
use crate::limits;
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Offer, Query, Space, Topic};
use crate::state::{Scope, Who};

impl Query {
    /// The scope's target is asked, by the scope's effect.
    pub fn about_cards<C: Clock, S: Space>(engine: &Engine<C, S>, topic: Topic, scope: &Scope) -> Self {
        let origin = scope.effect.effect().map(|effect| engine.content.effects[effect].origin);
        Self { unit: scope.target, topic, origin, other: Who::NOBODY, amount: Number::ZERO }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Tactics want most what they list first, and least what can never be played.
    fn liking(&self, unit: Who, card: AbilityId) -> impl Ord + Copy + use<C, S> {
        let row = self.kind(unit).tactics.iter().position(|row| row.ability == card);
        (self.content.abilities[card].condition != Some(Formula::ZERO), row.map(Reverse))
    }

    /// The place of one of so many cards, or `None` if the unit declines.
    pub fn choose_card(
        &mut self,
        query: Query,
        count: usize,
        may_decline: bool,
        card_at: impl Fn(&Self, usize) -> (AbilityId, Option<Number>),
    ) -> Fallible<Option<usize>> {
        let liking = |&at: &usize| self.liking(query.unit, card_at(self, at).0);
        let by_tactics = match query.topic {
            Topic::Discard | Topic::Exhaust => (0..count).min_by_key(liking),
            _ => (0..count).rev().max_by_key(liking),
        };
        let offer = |engine: &Self, at| {
            let card = (at < count).then(|| card_at(engine, at));
            card.map_or_else(Offer::default, |(card, cost)| Offer {
                id: Some(engine.content.abilities.shared_name(card)),
                cost,
            })
        };
        let chosen = self.ask(query, count + usize::from(may_decline), by_tactics.unwrap_or(0), offer)?;
        Ok((chosen < count).then_some(chosen))
    }

    /// Of the cards gathered since `from`, keeps so many that their owner chooses, one at a time. Equal cards are one option.
    pub fn keep_chosen_cards(&mut self, query: Query, from: usize, count: u32, may_stop: bool) -> Fallible {
        let owner = query.unit;
        let end = self.world.work.cards.len();
        let face = |engine: &Self, at: usize| {
            let card = engine.world.state.card(owner, engine.world.work.cards[at]);
            (card.ability, card.cost, card.turn_at(engine.world.work.now).cost)
        };
        let mut next = from;
        while next < end && next - from < count as usize {
            // The first of each set of equal cards is noted above the others, by its place on the stack.
            for at in next..end {
                let mut firsts = self.world.work.cards[end..].iter();
                if firsts.all(|&first| face(self, first as usize) != face(self, at)) {
                    self.world.work.cards.push(at as u32);
                }
            }
            let options = self.world.work.cards.len() - end;
            self.spend(1 + (options * (end - next)) as u32 / limits::LOOKS_FOR_ONE_WORK)?;
            let card_at = |engine: &Self, option: usize| {
                let stack = &engine.world.work.cards;
                let card = engine.world.state.card(owner, stack[stack[end + option] as usize]);
                (card.ability, engine.view().cost_of_card(owner, card).ok().flatten())
            };
            let chosen = self.choose_card(query, options, may_stop, card_at)?;
            let chosen = chosen.map(|option| self.world.work.cards[end + option] as usize);
            self.world.work.cards.truncate(end);
            let Some(at) = chosen else { break };
            self.world.work.cards[next..=at].rotate_right(1);
            next += 1;
        }
        self.world.work.cards.truncate(next);
        Ok(())
    }
}
