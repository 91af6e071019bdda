//! Finding the timers that are due in a tick.

use super::Realtime;
use crate::content::model::Compiled;
use crate::ids::DenseId;
use crate::number::Time;
use crate::rules::{Engine, Space, World, deadlines};
use crate::state::{BLOCK, FETCHED_TOGETHER, State, Who, mask_of, places_in};

#[inline(never)]
fn pick_due(state: &State, until: Time, picked: &mut Vec<Who>) {
    for (timers, first) in state.timers.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        for place in places_in(mask_of(timers, |&time| time <= until)) {
            picked.push(Who::at(first + place));
        }
    }
}

/// Queues what is due of the units picked since `from`, and notes when each has its next timer after that.
#[inline(never)]
fn queue_picked(content: &Compiled, World { state, work, .. }: &mut World, from: usize, after: Time) {
    for holders in work.picked[from..].chunks(FETCHED_TOGETHER) {
        state.fetch_holders(holders);
        for &holder in holders {
            let mut later = Time::NEVER;
            if state.is_alive(holder) {
                for instance in state.instances_of(holder) {
                    let status = &content.versions[instance.version];
                    let deadlines = deadlines::<Realtime>(content, state, instance, status, after);
                    later = later.min(work.timers.offer_all(holder, instance, status, deadlines));
                }
            }
            state.timers[holder] = later;
        }
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    #[inline]
    pub(super) fn has_timers_due(&self) -> bool {
        let globals = &self.world.state.globals;
        globals.tallies.next_timer.min(globals.tallies.next_timed_effect) <= globals.time
    }

    /// Begins a real-time battle's pass over what comes due after `after`, up to the battle's time.
    pub(super) fn open_timers(&mut self, after: Time) {
        let globals = &self.world.state.globals;
        let until = globals.time;
        self.world.work.timers.until = Some(until);
        if globals.tallies.next_timer <= until {
            self.queue_due_instances(after, until);
        }
        self.begin_with_timed_effects();
    }

    fn queue_due_instances(&mut self, after: Time, until: Time) {
        let from = self.world.work.picked.len();
        pick_due(&self.world.state, until, &mut self.world.work.picked);
        queue_picked(self.content, self.world, from, after);
        // A large battle has something due in most ticks, so the least is worth finding only after a quiet one.
        if self.world.work.picked.len() == from || self.world.state.timers.len() <= BLOCK {
            let state = &mut self.world.state;
            state.globals.tallies.next_timer = state.timers.iter().copied().fold(Time::NEVER, Time::min);
        }
        self.world.work.picked.truncate(from);
    }
}
