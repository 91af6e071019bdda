//! Regeneration. Between two ticks a unit catches up whenever anything is about to happen to it, so that a rate
//! counts for exactly as long as it held.

use super::{Arena, Engine, Fallible, OrOverflow};
use crate::ids::DenseId;
use crate::number::Time;
use crate::state::{Incident, State, Who};

impl<A: Arena> Engine<'_, A> {
    /// Gives a unit what it regenerates between two times. Taking the difference of two totals loses nothing
    /// to the length of a tick.
    pub fn regenerate(&mut self, unit: Who, from: Time, to: Time) -> Fallible {
        let regenerating =
            self.kind(unit).resources.iter().filter_map(|def| Some((def, def.regen.as_ref()?)));
        let gains = self.world.work.values.len();
        // One rate may read the resource of another, so all are worked out first.
        for (def, rate) in regenerating.clone() {
            let gain = self.view().value_for(rate, unit).and_then(|rate| {
                let total = |time: Time| rate.checked_scale(time.0, def.every.0);
                total(to).zip(total(from)).and_then(|(late, early)| late.checked_sub(early)).or_overflow()
            });
            let gain = self.blame(gain, None, unit)?;
            self.world.work.values.push(gain);
        }
        if self.world.work.values.len() == gains {
            return Ok(());
        }
        for (place, (def, _)) in regenerating.enumerate() {
            self.shift_resource(unit, def.resource, self.world.work.values[gains + place])?;
        }
        self.world.work.values.truncate(gains);
        self.with_reactions(|engine| engine.after_resource_change(unit, unit, &Incident::default()))
    }

    /// Says that the units not yet known to be behind have regenerated up to now.
    #[inline]
    pub fn start_regenerating(&mut self) {
        let super::World { state, work, .. } = &mut *self.world;
        if A::REALTIME && state.progress.tallies.anyone_regenerates && work.now < state.progress.time {
            work.regenerated.resize(state.units.len(), work.now);
        }
    }

    #[inline(always)]
    pub fn regenerate_until_now(&mut self, unit: Who) -> Fallible {
        if A::REALTIME && !self.world.work.regenerated.is_empty() { self.catch_up(unit) } else { Ok(()) }
    }

    #[inline(never)]
    fn catch_up(&mut self, unit: Who) -> Fallible {
        let now = self.world.work.now;
        let Some(until) = self.world.work.regenerated.get_mut(unit.index()) else { return Ok(()) };
        let from = std::mem::replace(until, now.max(*until));
        if from < now && self.world.state.is_alive(unit) { self.regenerate(unit, from, now) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn regenerate_everyone(&mut self) -> Fallible {
        if self.world.work.regenerated.is_empty() {
            return Ok(());
        }
        self.for_each_where(State::is_alive, Self::catch_up)
    }
}
