//! Timers in seconds: intervals, expiries, an instance's own boundaries in real time, and errands.
//!
//! Deadlines are state. A pass queues those that are due and acts on them in order, and each entry is checked
//! against the state when its turn comes, so none ever has to be taken back.

use super::timer_queue::{Chore, Timer};
use super::triggers::Prompt;
use super::{Arena, Engine, Fallible, Waiting, World};
use crate::content::model::{Boundary, Compiled, StatusDef, Traits, When};
use crate::ids::DenseId;
use crate::number::Time;
use crate::state::{BLOCK, FETCHED_TOGETHER, Instance, State, Who, mask_of, places_in};

/// When an instance's interval trigger, by its place among them, next fires.
#[inline(always)]
fn interval_due(state: &State, instance: &Instance, status: &StatusDef, place: usize) -> Time {
    if place == 0 {
        instance.pulse
    } else {
        state.extra(instance, status.summary.clocks_at + place as u32 - 1)
    }
}

/// An instance's next interval, its next boundaries after `after`, and its expiry.
#[inline(always)]
fn deadlines<A: Arena>(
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
    let mut boundaries = Time::NEVER;
    if A::REALTIME {
        let (round, age) =
            (content.rules.round_seconds.0, after.saturating_sub(instance.applied_at).0.max(0));
        boundaries = instance
            .applied_at
            .saturating_add(Time::from_millionths((age / round + 1).saturating_mul(round)));
    }
    [interval, boundaries, if status.counts.is_none() { instance.ends } else { Time::NEVER }]
}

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
fn queue_picked<A: Arena>(
    content: &Compiled,
    World { state, work, .. }: &mut World,
    from: usize,
    after: Time,
) {
    for holders in work.picked[from..].chunks(FETCHED_TOGETHER) {
        state.fetch_holders(holders);
        for &holder in holders {
            let mut later = Time::NEVER;
            if state.is_alive(holder) {
                for instance in state.instances_of(holder) {
                    let status = &content.versions[instance.version];
                    let deadlines = deadlines::<A>(content, state, instance, status, after);
                    later = later.min(work.timers.offer_all(holder, instance, status, deadlines));
                }
            }
            state.timers[holder] = later;
        }
    }
}

impl<A: Arena> Engine<'_, A> {
    #[inline(always)]
    fn set_interval_due(&mut self, row: usize, status: &StatusDef, place: usize, due: Time) {
        match place {
            0 => self.world.state.instances.rows[row].pulse = due,
            _ => self.world.state.set_extra(row, status.summary.clocks_at + place as u32 - 1, due),
        }
    }

    #[inline(always)]
    pub(super) fn restart_intervals(&mut self, holder: Who, row: usize) {
        let status = self.status_at(row);
        for (place, &(_, period)) in status.summary.intervals.iter().enumerate() {
            let clock = self.view().clock(holder, self.world.state.instances.rows[row].id);
            self.set_interval_due(row, status, place, clock.saturating_add(period));
        }
    }

    #[inline(always)]
    fn deadlines(&self, row: usize, after: Time) -> [Time; 3] {
        let state = &self.world.state;
        deadlines::<A>(self.content, state, &state.instances.rows[row], self.status_at(row), after)
    }

    /// Tells the timers that an instance is new, or that its deadlines have moved.
    #[inline(always)]
    pub(super) fn schedule(&mut self, holder: Who, row: usize, new: bool) {
        let (work, turn) = (&self.world.work, &self.world.state.progress.turn);
        if A::REALTIME {
            // Boundaries never move, and queueing them twice would fire them twice.
            let [interval, boundaries, expiry] = self.deadlines(row, work.now);
            self.enqueue(holder, row, [interval, if new { boundaries } else { Time::NEVER }, expiry]);
        } else if work.passing.is_some()
            && holder == turn.unit
            && self.world.state.instances.rows[row].id <= turn.last_instance
        {
            self.enqueue(holder, row, self.deadlines(row, Time::ZERO));
        }
    }

    /// Queues the deadlines that fall in the pass under way, and notes the others for a later one.
    #[inline(always)]
    fn enqueue(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) {
        let later = self.enqueue_due(holder, row, deadlines);
        let state = &mut self.world.state;
        if A::REALTIME && later < state.timers[holder] {
            state.timers[holder] = later;
            state.progress.tallies.next_timer = state.progress.tallies.next_timer.min(later);
        }
    }

    /// Returns the earliest deadline that it did not queue.
    #[inline(always)]
    fn enqueue_due(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) -> Time {
        let status = self.status_at(row);
        self.world.work.timers.offer_all(holder, &self.world.state.instances.rows[row], status, deadlines)
    }

    #[inline(always)]
    pub fn has_timers_due(&self) -> bool {
        let progress = &self.world.state.progress;
        progress.tallies.next_timer.min(progress.tallies.next_errand) <= progress.time
    }

    /// Begins a real-time battle's pass over what comes due after `after`, up to the battle's time.
    pub fn open_timers(&mut self, after: Time) {
        let progress = &self.world.state.progress;
        let until = progress.time;
        self.world.work.timers.until = Some(until);
        if progress.tallies.next_timer <= until {
            self.queue_due_instances(after, until);
        }
        self.begin_with_errands();
    }

    pub fn close_timers(&mut self) {
        self.world.work.timers.close();
        if self.world.state.progress.tallies.next_errand <= self.world.state.progress.time {
            self.tidy_errands();
        }
    }

    fn queue_due_instances(&mut self, after: Time, until: Time) {
        let from = self.world.work.picked.len();
        pick_due(&self.world.state, until, &mut self.world.work.picked);
        queue_picked::<A>(self.content, self.world, from, after);
        // A busy battle has something due in every tick, so the least is worth finding only after a quiet one.
        if self.world.work.picked.len() == from {
            let state = &mut self.world.state;
            state.progress.tallies.next_timer = state.timers.iter().copied().min().unwrap_or(Time::NEVER);
        }
        self.world.work.picked.truncate(from);
    }

    /// Acts on the errands of a turn battle that are due by its time.
    #[inline]
    pub fn run_errands(&mut self) -> Fallible {
        let progress = &self.world.state.progress;
        if progress.tallies.next_errand > progress.time {
            return Ok(());
        }
        self.world.work.timers.until = Some(progress.time);
        self.begin_with_errands();
        self.run_timers_until(Time::NEVER)?;
        self.close_timers();
        Ok(())
    }

    fn begin_with_errands(&mut self) {
        self.world.work.timers.errands = true;
        let due = self.world.state.progress.tallies.next_errand <= self.world.state.progress.time;
        for (row, errand) in self.world.state.errands.iter().enumerate().filter(|_| due) {
            self.world.work.timers.offer_errand(errand.due(), row);
        }
        self.world.work.timers.begin();
    }

    /// Lets a round's seconds pass for the instances that a unit had when its turn began.
    #[inline(always)]
    pub fn pass_turn_time(&mut self, holder: Who) -> Fallible {
        let timed = self.world.state.units[holder].traits.has_any(Traits::TIMED | Traits::HAS_RIVALS);
        if timed { self.pass_time_for(holder) } else { Ok(()) }
    }

    #[inline(never)]
    fn pass_time_for(&mut self, holder: Who) -> Fallible {
        let (state, seconds) = (&self.world.state, self.content.rules.round_seconds);
        if !state.is_alive(holder) {
            return Ok(());
        }
        let (last, mut timed) = (state.progress.turn.last_instance, false);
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
            let (instance, status) = (self.world.state.instances.rows[row], self.status_at(row));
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
                self.world.state.instances.rows[row].ends = instance.ends.saturating_sub(seconds);
            }
        }
        Ok(())
    }

    /// Acts on the timers of the pass under way that are due by `moment`.
    pub fn run_timers_until(&mut self, moment: Time) -> Fallible {
        while let Some(timer) = self.world.work.timers.pop_until(moment) {
            if let Some(passed) = &mut self.world.work.passing {
                *passed = timer.due;
            }
            let result = self.act_on(timer);
            self.blame(result, None, timer.owner.holder)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn act_on(&mut self, timer: Timer) -> Fallible {
        let Waiting { holder, instance: id, .. } = timer.owner;
        if timer.chore == Chore::Errand {
            return self.run_errand(id as usize, timer.due);
        }
        self.regenerate_until_now(holder)?;
        let state = &self.world.state;
        let Some(row) = state.find_instance(holder, id).filter(|_| state.is_alive(holder)) else {
            return Ok(());
        };
        match timer.chore {
            Chore::Interval => self.fire_intervals(holder, row, timer.due),
            Chore::Boundary(stage) => self.cross_own_boundary(stage, row, timer),
            _ if state.instances.rows[row].ends <= timer.due => {
                self.spend(1)?;
                self.with_reactions(|engine| engine.expire(holder, row))
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn fire_intervals(&mut self, holder: Who, mut row: usize, due: Time) -> Fallible {
        let (id, status) = (self.world.state.instances.rows[row].id, self.status_at(row));
        let mut fired = false;
        for (place, &(trigger, period)) in status.summary.intervals.iter().enumerate() {
            if interval_due(&self.world.state, &self.world.state.instances.rows[row], status, place) == due {
                self.spend(1)?;
                self.set_interval_due(row, status, place, due.saturating_add(period));
                self.fire_if_active(row, trigger, &Prompt::timed(When::Interval(period), holder))?;
                let Some(moved) = self.world.state.find_instance(holder, id) else { return Ok(()) };
                (row, fired) = (moved, true);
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
            Some(later) => self.world.work.timers.offer(timer.due, Chore::Boundary(later), timer.owner),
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
