//! Between two ticks a unit catches up on its regeneration whenever anything is about to happen to it, so that a rate
//! counts for exactly as long as it held.

use super::Realtime;
use crate::ids::DenseId;
use crate::rules::{Engine, Fallible, Space, World};
use crate::state::{State, Who};

impl<S: Space> Engine<'_, Realtime, S> {
    /// Says that the units not yet known to be behind have regenerated up to now.
    #[inline]
    pub(super) fn start_regenerating(&mut self) {
        let World { state, work, .. } = &mut *self.world;
        if state.globals.tallies.anyone_regenerates && work.now < state.globals.time {
            work.regenerated.resize(state.units.len(), work.now);
        }
    }

    #[inline(never)]
    pub(super) fn catch_up(&mut self, unit: Who) -> Fallible {
        let now = self.world.work.now;
        let Some(until) = self.world.work.regenerated.get_mut(unit.index()) else { return Ok(()) };
        let from = std::mem::replace(until, now.max(*until));
        if from < now && self.world.state.is_alive(unit) { self.regenerate(unit, from, now) } else { Ok(()) }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn regenerate_everyone(&mut self) -> Fallible {
        if self.world.work.regenerated.is_empty() {
            return Ok(());
        }
        self.for_each_where(State::is_alive, Self::catch_up)
    }
}
