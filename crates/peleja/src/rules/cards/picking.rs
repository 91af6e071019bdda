//! Picking and counting cards. Those that are picked wait on a stack, since reactions to one may pick others.

use crate::content::model::Traits;
use crate::formula::{CardCount, Counted};
use crate::ids::PileId;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, LuckOverride, Space, View, World};
use crate::state::{Card, Who};

/// Which cards of a pile come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    First,
    Last,
    Random,
}

impl View<'_> {
    pub fn count_cards(&self, owner: Who, count: &CardCount) -> u32 {
        let is_meant = |card: &&Card| {
            count.only.is_none_or(|(tag, ability)| {
                ability == Some(card.ability) || self.content.abilities[card.ability].tags.contains(tag)
            })
        };
        let counts = self.state.cards_of(owner).iter().filter(is_meant).map(|card| match count.counted {
            Counted::In(pile) => u32::from(card.pile == pile),
            Counted::PlayedThisTurn => card.turn_at(self.work.now).plays,
            Counted::PlayedInBattle => card.plays,
        });
        counts.fold(0, u32::saturating_add)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Puts on the stack the cards of a pile that pass, and tells where they start.
    pub fn gather_cards(&mut self, owner: Who, pile: PileId, passes: impl Fn(&Card) -> bool) -> usize {
        let World { state, work, .. } = &mut *self.world;
        let from = work.cards.len();
        work.cards.extend(state.cards_in(owner, pile).filter(|it| passes(it.1)).map(|it| it.0));
        from
    }

    /// Of the cards gathered since `from`, keeps so many, in the order that they are picked.
    pub fn keep_cards(&mut self, owner: Who, from: usize, count: u32, which: Which) -> Fallible {
        let end = self.world.work.cards.len().min(from.saturating_add(count as usize));
        for next in from..end {
            let left = self.world.work.cards.len() - next;
            self.spend(1 + left as u32 / limits::LOOKS_FOR_ONE_WORK)?;
            let rank = |engine: &Self, at: usize| {
                let order = engine.world.state.card(owner, engine.world.work.cards[at]).order;
                match which {
                    Which::First => order,
                    Which::Last => -order,
                    Which::Random => 0,
                }
            };
            let best = (next..next + left).map(|at| rank(self, at)).min();
            let is_tied = |engine: &Self, at: usize| Some(rank(engine, at)) == best;
            let ties = (next..next + left).filter(|&at| is_tied(self, at)).count();
            let drawn = self.luck_of_the_cards(owner, ties);
            let picked = (next..next + left).filter(|&at| is_tied(self, at)).nth(drawn).unwrap_or(next);
            self.world.work.cards[next..=picked].rotate_right(1);
        }
        self.world.work.cards.truncate(end);
        Ok(())
    }

    /// One of `options`, with equal chances.
    pub fn luck_of_the_cards(&mut self, owner: Who, options: usize) -> usize {
        if options <= 1 {
            return 0;
        }
        // A preview need not try every card if nothing can tell one from another.
        let cards_matter = self.content.counts_cards || self.content.traits.has_any(Traits::HEARS_OF_CARDS);
        if cards_matter
            && matches!(self.world.work.luck_override.as_deref(), Some(LuckOverride::Explored(..)))
        {
            return self.choose(owner, options as u64) as usize;
        }
        let state = &mut self.world.state;
        let picked = state.profiles[owner].cards_picked;
        state.profiles[owner].cards_picked = picked.wrapping_add(1);
        state.luck[owner].for_cards(picked, options as u64) as usize
    }

    /// Acts on each card gathered since `from` that is still in the pile when its turn comes, and takes them off the stack.
    pub fn for_each_card(
        &mut self,
        owner: Who,
        from: usize,
        pile: PileId,
        mut action: impl FnMut(&mut Self, u32) -> Fallible,
    ) -> Fallible {
        for at in from..self.world.work.cards.len() {
            let place = self.world.work.cards[at];
            if self.world.state.card(owner, place).pile == pile {
                action(self, place)?;
            }
        }
        self.world.work.cards.truncate(from);
        Ok(())
    }
}
