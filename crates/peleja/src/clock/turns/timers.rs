//! Seconds in turns. They pass for a unit's instances as its turn ends, and for delays and zones as the round does.

use super::Turns;
use crate::content::model::Traits;
use crate::number::Time;
use crate::rules::{Engine, Fallible, Space, interval_due};
use crate::state::{Instance, Who};

impl<S: Space> Engine<'_, Turns, S> {
    /// Acts on the timed effects of a turn battle that are due by its time.
    #[inline]
    pub(super) fn run_timed_effects(&mut self) -> Fallible {
        let globals = &self.world.state.globals;
        if globals.tallies.next_timed_effect > globals.time {
            return Ok(());
        }
        self.world.work.timers.until = Some(globals.time);
        self.begin_with_timed_effects();
        self.run_timers_until(Time::NEVER)?;
        self.close_timers();
        Ok(())
    }

    /// Lets a round's seconds pass for the instances that a unit had when its turn began.
    #[inline]
    pub(super) fn pass_turn_time(&mut self, holder: Who) -> Fallible {
        let timed = self.world.state.units[holder].traits.has_any(Traits::TIMED | Traits::HAS_RIVALS);
        if timed { self.pass_time_for(holder) } else { Ok(()) }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn pass_time_for(&mut self, holder: Who) -> Fallible {
        let state = &self.world.state;
        let seconds = self.content.rules.round_seconds;
        let may_be_due = |held: &Instance| {
            let status = &self.content.versions[held.version];
            status.summary.traits.has_any(Traits::TIMED)
                && (held.ends != Time::NEVER || !status.summary.intervals.is_empty())
        };
        if state.is_alive(holder) && state.instances_of(holder).iter().any(may_be_due) {
            self.run_turn_timers(holder, seconds)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn run_turn_timers(&mut self, holder: Who, seconds: Time) -> Fallible {
        let state = &self.world.state;
        let last = state.globals.turn.last_instance;
        let mut timed = false;
        self.world.work.timers.until = Some(seconds);
        for row in state.instance_rows(holder) {
            let deadlines = self.deadlines(row, Time::ZERO);
            if deadlines != [Time::NEVER; 3] && self.world.state.instances.rows[row].id <= last {
                self.enqueue_due(holder, row, deadlines);
                timed = true;
            }
        }
        if !timed {
            self.world.work.timers.until = None;
            return Ok(());
        }
        self.world.work.passing = Some(Time::ZERO);
        self.world.work.timers.begin();
        self.run_timers_until(Time::NEVER)?;
        self.world.work.timers.close();
        self.world.work.passing = None;
        for row in self.world.state.instance_rows(holder) {
            let instance = self.world.state.instances.rows[row];
            let status = self.status_at(row);
            if instance.id > last {
                break;
            }
            for place in 0..status.summary.intervals.len() {
                self.set_interval_due(
                    row,
                    status,
                    place,
                    interval_due(&self.world.state, &instance, status, place).saturating_sub(seconds),
                );
            }
            if status.counts.is_none() && instance.ends != Time::NEVER {
                // What a corpse keeps does not expire, so it may have had less than this left.
                self.world.state.instances.rows[row].ends =
                    instance.ends.saturating_sub(seconds).max(Time::ZERO);
            }
        }
        Ok(())
    }
}
