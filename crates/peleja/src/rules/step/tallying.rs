//! What the balance lab needs to know of the state after each step, noted so that it can take many steps at once.

use crate::ids::VersionId;
use crate::rules::{Clock, Engine, Log, Space, View, World};
use crate::state::{Given, Run, Who};

/// So many records or conditions are worth a pause to count them, before they outgrow the cache.
const ENOUGH_TO_COUNT: usize = 512;

/// How a unit was after a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Condition {
    pub unit: Who,
    /// How many of [`Tallied::moments`] had passed.
    pub moment: u32,
    pub is_alive: bool,
    pub can_act: bool,
    /// Those that are active and not hidden.
    pub statuses: Run,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tallied {
    /// In the step under way: the units whose life, team, statuses or freedom to act may have changed.
    changed: Vec<Who>,
    pub conditions: Vec<Condition>,
    pub statuses: Vec<VersionId>,
    /// Each living unit whose turn has started, and whether it could act then.
    pub turns: Vec<(Who, bool)>,
    /// Ticks, or the starts of turns. One that ends the battle takes no time.
    pub moments: u32,
    /// The lab has to look at the battle before it goes on.
    pub is_due: bool,
}

impl Tallied {
    #[inline]
    pub fn clear(&mut self) {
        self.changed.clear();
        self.conditions.clear();
        self.statuses.clear();
        self.turns.clear();
        self.moments = 0;
        self.is_due = false;
    }
}

impl Log {
    #[inline(always)]
    pub fn note_change(&mut self, unit: Who) {
        if self.is_tallying && self.tallied.changed.last() != Some(&unit) {
            self.tallied.changed.push(unit);
        }
    }

    /// The lab reads where it died, or what it came with.
    #[inline]
    pub fn note_change_of_life(&mut self, unit: Who) {
        self.note_change(unit);
        self.tallied.is_due = self.is_tallying;
    }
}

impl View<'_> {
    #[inline(always)]
    fn can_act(&self, unit: Who) -> bool {
        self.may_act(unit).unwrap_or(false) && !self.state.has_lost(unit)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// To be called as a step ends. `turn_of` is the unit whose turn it has started, if any.
    #[inline(always)]
    pub fn tally_step(&mut self, turn_of: Who) {
        if !self.world.log.is_tallying {
            return;
        }
        if !self.world.log.tallied.changed.is_empty() {
            self.note_conditions();
        }
        if turn_of.is_somebody() && self.world.state.is_alive(turn_of) {
            let can_act = self.view().can_act(turn_of);
            self.world.log.tallied.turns.push((turn_of, can_act));
        }
        let World { state, log, .. } = &mut *self.world;
        if C::FACTS.is_realtime || turn_of.is_somebody() {
            log.tallied.moments += u32::from(state.globals.ending.is_none());
            log.tallied.is_due |= log.records.len() + log.tallied.conditions.len() > ENOUGH_TO_COUNT;
        }
        // The lab reads a unit's team when it counts a hit.
        log.tallied.is_due |= self.content.changes_teams;
    }

    #[inline(never)]
    pub fn note_conditions(&mut self) {
        while let Some(unit) = self.world.log.tallied.changed.pop() {
            let can_act = !C::FACTS.is_realtime || self.view().can_act(unit);
            let World { state, log: Log { tallied, .. }, .. } = &mut *self.world;
            let is_alive = state.is_alive(unit);
            let start = tallied.statuses.len() as u32;
            for held in if is_alive { state.instances_of(unit) } else { &[] } {
                if held.given != Given::AsItem && held.active && !self.content.versions[held.version].hidden {
                    tallied.statuses.push(held.version);
                }
            }
            let statuses = Run { start, len: tallied.statuses.len() as u32 - start };
            tallied.conditions.push(Condition { unit, moment: tallied.moments, is_alive, can_act, statuses });
        }
    }
}
