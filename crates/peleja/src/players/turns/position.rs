//! Recognising a position that another order of moves, or other luck, has reached before.

use crate::ids::PileId;
use crate::number::Number;
use crate::rules::View;
use crate::state::{Card, Life, Pace, Run, Who, mix};

pub(super) struct Hasher(u64);

impl From<u32> for Hasher {
    fn from(first: u32) -> Self {
        Self(u64::from(first) + 1)
    }
}

impl Hasher {
    #[cfg_attr(for_speed, inline(always))]
    pub fn add(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn add_pair(&mut self, high: u32, low: u32) {
        self.add(u64::from(high) << u32::BITS | u64::from(low));
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn finish(self) -> u64 {
        mix(self.0)
    }
}

/// A hash of what the rest of a battle in turns depends on. Unlike the checksum it leaves out luck and history, and it need
/// not be whole: to take two positions for one costs only some strength.
pub(super) fn position(view: &View) -> u64 {
    let state = view.state;
    let globals = &state.globals;
    let turn = &globals.turn;
    let mut hasher = Hasher::from(0);
    hasher.add_pair(globals.round, turn.next << 3 | u32::from(turn.extra_attack) << 2 | turn.phase as u32);
    hasher.add_pair(turn.unit.0, u32::from(turn.actions.main) << 16 | u32::from(turn.actions.utility));
    if state.space.counts_cells {
        state.positions.iter().for_each(|at| hasher.add((at.x.0 as u64).rotate_left(32) ^ at.y.0 as u64));
        hasher.add(turn.walked.0 as u64 ^ u64::from(turn.has_just_walked) << 63 ^ globals.tallies.map_stamp);
    }
    state.resources.iter().for_each(|value| hasher.add(value.0 as u64));
    for used in state.abilities.iter() {
        let due = used.cooldown.due().max(globals.time);
        hasher.add((due.0 as u64) << 8 ^ u64::from(used.charges_spent) ^ u64::from(used.is_lost) << 63);
    }
    for unit in state.everyone() {
        let row = &state.units[unit];
        hasher.add_pair(
            row.kind.0 << 16 | u32::from(row.instances),
            u32::from(row.team) << 8 | (state.intents[unit].doing as u32) << 2 | row.life as u32,
        );
        let pace = state.profiles[unit].pace;
        if pace != Pace::default() {
            hasher.add(pace.initiative.unwrap_or_default().0 as u64);
            hasher.add_pair(
                u32::from(pace.turns_to_skip) << 16 | u32::from(pace.extra_turns),
                pace.places_later as u32,
            );
        }
        for held in state.instances_of(unit).iter().filter(|_| row.life == Life::Alive) {
            hasher.add_pair(held.version.0, held.stacks << 1 | u32::from(held.id > turn.last_instance));
            hasher.add(
                held.ends.0 as u64 ^ (held.pulse.0 as u64).rotate_left(32) ^ u64::from(held.source.0) << 24,
            );
            let extras = Run { start: held.extras, len: view.content.versions[held.version].summary.extras };
            state.numbers.get(extras).iter().for_each(|value| hasher.add(value.0 as u64));
        }
    }
    for unit in state.everyone().filter(|_| globals.tallies.anyone_shows_intent || state.anyone_has_cards()) {
        state.profiles[unit].plan.iter().for_each(|plan| hasher.add_pair(plan.place, plan.target));
        hasher.add(cards(view, unit));
    }
    state.initiative.iter().skip(turn.next as usize).for_each(|unit| hasher.add(unit.0.into()));
    for timed in state.timed_effects.iter().filter(|timed| !timed.deferred.finished) {
        hasher.add_pair(timed.deferred.effect.0, timed.deferred.target.0);
        hasher.add(timed.due().0 as u64);
    }
    hasher.finish()
}

/// A sum, so that it does not matter which of two equal cards is where. It has only what the acting team can see.
fn cards(view: &View, owner: Who) -> u64 {
    let acting = view.state.globals.turn.unit;
    let is_open = acting.is_somebody() && view.state.are_allies(acting, owner);
    let hash = |card: &Card| {
        let is_hidden = card.is_hidden() && !is_open;
        let pile = if is_hidden { PileId::DRAW } else { card.pile };
        let mut hasher = Hasher::from(card.ability.0);
        hasher.add_pair(pile.0, card.this_turn.plays);
        hasher.add(if pile == PileId::DRAW && !is_hidden { card.order as u64 } else { 0 });
        hasher.add(card.cost_at(view.work.now, Number::ONE).0 as u64);
        hasher.finish()
    };
    view.state.cards_of(owner).iter().map(hash).fold(0, u64::wrapping_add)
}
