//! Timers in seconds: intervals, expiries, an instance's own boundaries in real time, and timed effects.
//!
//! Deadlines are state. A pass queues those that are due and acts on them in order, and each entry is checked
//! against the state when its turn comes, so none ever has to be taken back.

use crate::content::model::{Boundary, Compiled, Origin, StatusDef, Traits, When};
use crate::number::Time;
use crate::rules::Firing;
use crate::rules::{Clock, Engine, Fallible, Space, Waiting};
use crate::rules::{Timer, TimerKind, own_scope};
use crate::state::{Instance, State, Who};

/// When an instance's interval trigger, by its place among them, next fires.
#[inline]
pub(crate) fn interval_due(state: &State, instance: &Instance, status: &StatusDef, place: usize) -> Time {
    if place == 0 {
        instance.pulse
    } else {
        state.extra(instance, status.summary.clocks_at + place as u32 - 1)
    }
}

/// An instance's next interval, its next boundaries after `after`, and its expiry.
#[cfg_attr(for_speed, inline(always))]
pub(crate) fn deadlines<C: Clock>(
    content: &Compiled,
    state: &State,
    instance: &Instance,
    status: &StatusDef,
    after: Time,
) -> [Time; 3] {
    let mut interval = instance.pulse;
    for place in 1..status.summary.intervals.len() {
        interval = interval.min(interval_due(state, instance, status, place));
    }
    if !status.summary.traits.has_any(Traits::ANY_BOUNDARY) {
        return [interval, Time::NEVER, instance.ends];
    }
    let boundaries = C::next_own_boundary(content, instance, after);
    [interval, boundaries, if status.counts.is_none() { instance.ends } else { Time::NEVER }]
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn set_interval_due(&mut self, row: usize, status: &StatusDef, place: usize, due: Time) {
        match place {
            0 => self.world.state.instances.rows[row].pulse = due,
            _ => self.world.state.set_extra(row, status.summary.clocks_at + place as u32 - 1, due),
        }
    }

    /// An interval that is computed is left stopped, for [`Self::start_computed_intervals`].
    #[cfg_attr(for_speed, inline(always))]
    pub fn restart_intervals(&mut self, holder: Who, row: usize) {
        let status = self.status_at(row);
        for (place, &(_, period)) in status.summary.intervals.iter().enumerate() {
            let clock = self.view().clock(holder, self.world.state.instances.rows[row].id);
            self.set_interval_due(row, status, place, clock.saturating_add(period.unwrap_or(Time::NEVER)));
        }
    }

    /// Starts those that are stopped. The caller schedules the instance.
    pub fn start_computed_intervals(&mut self, holder: Who, row: usize) -> Fallible {
        let status = self.status_at(row);
        let instance = self.world.state.instances.rows[row];
        for (place, &(trigger, period)) in status.summary.intervals.iter().enumerate() {
            if period.is_none() && interval_due(&self.world.state, &instance, status, place) == Time::NEVER {
                let period = self.computed_period(holder, row, trigger)?;
                let clock = self.view().clock(holder, instance.id);
                self.set_interval_due(row, status, place, clock.saturating_add(period));
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn computed_period(&mut self, holder: Who, row: usize, trigger: u32) -> Fallible<Time> {
        let instance = self.world.state.instances.rows[row];
        let formula = &self.status_at(row).triggers[trigger as usize].interval;
        let period = self.view().interval(formula, &own_scope(holder, &instance));
        self.blame(period, Some(Origin::Status(instance.version)), holder)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn deadlines(&self, row: usize, after: Time) -> [Time; 3] {
        let state = &self.world.state;
        deadlines::<C>(self.content, state, &state.instances.rows[row], self.status_at(row), after)
    }

    /// Queues the deadlines that fall in the pass under way, and notes the others for a later one.
    #[cfg_attr(for_speed, inline(always))]
    pub fn enqueue(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) {
        let later = self.enqueue_due(holder, row, deadlines);
        C::note_later_timer(&mut self.world.state, holder, later);
    }

    /// Returns the earliest deadline that it did not queue.
    #[cfg_attr(for_speed, inline(always))]
    pub fn enqueue_due(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) -> Time {
        let status = self.status_at(row);
        self.world.work.timers.offer_all(holder, &self.world.state.instances.rows[row], status, deadlines)
    }

    pub fn close_timers(&mut self) {
        self.world.work.timers.close();
        if self.world.state.globals.tallies.next_timed_effect <= self.world.state.globals.time {
            self.tidy_timed_effects();
        }
    }

    pub fn begin_with_timed_effects(&mut self) {
        self.world.work.timers.timed_effects = true;
        let due = self.world.state.globals.tallies.next_timed_effect <= self.world.state.globals.time;
        for (row, timed_effect) in self.world.state.timed_effects.iter().enumerate().filter(|_| due) {
            self.world.work.timers.offer_timed_effect(timed_effect.due(), row);
        }
        self.world.work.timers.begin();
    }

    /// Acts on the timers of the pass under way that are due by `moment`.
    #[cfg_attr(for_speed, inline(always))]
    pub fn run_timers_until(&mut self, moment: Time) -> Fallible {
        if self.world.work.timers.is_empty() { Ok(()) } else { self.run_queued_timers(moment) }
    }

    #[inline(never)]
    fn run_queued_timers(&mut self, moment: Time) -> Fallible {
        while let Some(timer) = self.world.work.timers.pop_until(moment) {
            if let Some(passed) = &mut self.world.work.passing {
                *passed = timer.due;
            }
            let result = self.act_on(timer);
            self.blame(result, None, timer.owner.holder)?;
        }
        Ok(())
    }

    #[inline]
    fn act_on(&mut self, timer: Timer) -> Fallible {
        let Waiting { holder, instance: id, .. } = timer.owner;
        if timer.timer_kind == TimerKind::TimedEffect {
            return self.run_timed_effect(id as usize, timer.due);
        }
        C::regenerate_until_now(self, holder)?;
        let state = &self.world.state;
        let Some(row) = state.find_instance(holder, id).filter(|_| state.is_alive(holder)) else {
            return Ok(());
        };
        match timer.timer_kind {
            TimerKind::Interval => self.fire_intervals(holder, row, timer.due),
            TimerKind::Boundary(stage) => self.cross_own_boundary(stage, row, timer),
            _ if state.instances.rows[row].ends <= timer.due => {
                self.spend(1)?;
                self.with_reactions(|engine| engine.expire(holder, row))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn fire_intervals(&mut self, holder: Who, mut row: usize, due: Time) -> Fallible {
        let id = self.world.state.instances.rows[row].id;
        let status = self.status_at(row);
        let mut fired = false;
        for (place, &(trigger, period)) in status.summary.intervals.iter().enumerate() {
            if interval_due(&self.world.state, &self.world.state.instances.rows[row], status, place) == due {
                self.spend(1)?;
                let period = period.map_or_else(|| self.computed_period(holder, row, trigger), Ok)?;
                self.set_interval_due(row, status, place, due.saturating_add(period));
                self.fire_if_active(row, trigger, &Firing::timed(When::Interval, holder))?;
                let Some(moved) = self.world.state.find_instance(holder, id) else { return Ok(()) };
                row = moved;
                fired = true;
            }
        }
        if fired {
            self.enqueue(holder, row, [self.deadlines(row, due)[0], Time::NEVER, Time::NEVER]);
        }
        Ok(())
    }

    #[inline(never)]
    fn cross_own_boundary(&mut self, stage: u8, row: usize, timer: Timer) -> Fallible {
        let Waiting { holder, instance: id, .. } = timer.owner;
        let traits = self.status_at(row).summary.traits;
        let concerns = |stage: u8| {
            let boundary = Boundary::ALL[usize::from(stage / 2)];
            let wanted =
                if stage.is_multiple_of(2) { Traits::fires_at(boundary) } else { Traits::counts(boundary) };
            (traits.has_any(wanted) && self.content.rules.boundaries[boundary as usize]).then_some(boundary)
        };
        let present = concerns(stage);
        match (stage + 1..8).find(|&later| concerns(later).is_some()) {
            Some(later) => self.world.work.timers.offer(timer.due, TimerKind::Boundary(later), timer.owner),
            None => self.enqueue(holder, row, [Time::NEVER, self.deadlines(row, timer.due)[1], Time::NEVER]),
        }
        self.spend(1)?;
        match present {
            Some(boundary) if stage.is_multiple_of(2) => self.fire_at(boundary, holder, id),
            Some(boundary) => self.count_down(boundary, holder, id, None),
            None => Ok(()),
        }
    }
}
