//! What the balance lab needs to know of the state after each step, noted so that it can take many steps at once.

use crate::ids::VersionId;
use crate::rules::{Clock, Engine, Log, Space, View, World};
use crate::state::{Given, Instance, Who};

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
}

/// An instance has become active, or has stopped being.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub unit: Who,
    pub moment: u32,
    pub version: VersionId,
    pub is_gain: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tallied {
    /// In the step under way: the units whose life, team or freedom to act may have changed.
    changed: Vec<Who>,
    pub conditions: Vec<Condition>,
    pub holdings: Vec<Holding>,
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
        self.holdings.clear();
        self.turns.clear();
        self.moments = 0;
        self.is_due = false;
    }
}

impl Log {
    #[cfg_attr(for_speed, inline(always))]
    pub fn note_change(&mut self, unit: Who) {
        if self.is_tallying && self.tallied.changed.last() != Some(&unit) {
            self.tallied.changed.push(unit);
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn note_holding(&mut self, unit: Who, instance: &Instance, is_gain: bool) {
        if self.is_tallying && instance.given != Given::AsItem {
            let moment = self.tallied.moments;
            self.tallied.holdings.push(Holding { unit, moment, version: instance.version, is_gain });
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
    #[cfg_attr(for_speed, inline(always))]
    fn can_act(&self, unit: Who) -> bool {
        self.may_act(unit).unwrap_or(false) && !self.state.has_lost(unit)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// To be called as a step ends. `turn_of` is the unit whose turn it has started, if any.
    #[cfg_attr(for_speed, inline(always))]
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
            let Tallied { conditions, holdings, .. } = &log.tallied;
            log.tallied.is_due |= log.records.len() + conditions.len() + holdings.len() > ENOUGH_TO_COUNT;
        }
    }

    #[inline(never)]
    pub fn note_conditions(&mut self) {
        while let Some(unit) = self.world.log.tallied.changed.pop() {
            let can_act = !C::FACTS.is_realtime || self.view().can_act(unit);
            let World { state, log: Log { tallied, .. }, .. } = &mut *self.world;
            let is_alive = state.is_alive(unit);
            tallied.conditions.push(Condition { unit, moment: tallied.moments, is_alive, can_act });
        }
    }
}
