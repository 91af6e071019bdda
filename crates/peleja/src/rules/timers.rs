//! Timers in seconds: intervals, expiries, an instance's own boundaries in real time, and errands.
//!
//! Deadlines are state. A pass queues those that are due and acts on them in order, and each entry is checked
//! against the state when its turn comes, so none ever has to be taken back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::triggers::Prompt;
use super::{Arena, Engine, Fallible, Waiting};
use crate::content::model::{Boundary, StatusDef, Traits, When};
use crate::number::Time;
use crate::state::{Instance, Who};

/// In the order that they happen at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Chore {
    Interval,
    /// For each boundary, firing and then counting down.
    Boundary(u8),
    Expiry,
    /// `instance` is the errand's row.
    Errand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Timer {
    due: Time,
    chore: Chore,
    owner: Waiting,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TimerQueue {
    /// The end of the pass under way, if there is one.
    until: Option<Time>,
    /// Whether that pass is for errands too.
    errands: bool,
    /// What was due when the pass began, sorted once it has; and what has come due since.
    early: Vec<Timer>,
    next: Option<usize>,
    late: BinaryHeap<Reverse<Timer>>,
}

impl TimerQueue {
    #[inline]
    fn offer(&mut self, due: Time, chore: Chore, owner: Waiting) {
        if self.until.is_some_and(|until| due <= until) {
            let timer = Timer { due, chore, owner };
            if self.next.is_none() { self.early.push(timer) } else { self.late.push(Reverse(timer)) }
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Timer> {
        let next = self.next.get_or_insert_with(|| {
            self.early.sort_unstable();
            0
        });
        match (self.early.get(*next), self.late.peek()) {
            (Some(early), late) if late.is_none_or(|late| *early <= late.0) => {
                *next += 1;
                Some(*early)
            }
            _ => self.late.pop().map(|late| late.0),
        }
    }

    #[inline]
    pub(super) fn close(&mut self) {
        (self.until, self.next, self.errands) = (None, None, false);
        self.early.clear();
        self.late.clear();
    }

    pub(super) fn offer_errand(&mut self, due: Time, row: usize) {
        if self.errands {
            self.offer(
                due,
                Chore::Errand,
                Waiting { priority: Reverse(0), instance: row as u64, holder: Who::NOBODY },
            );
        }
    }
}

impl<A: Arena> Engine<'_, A> {
    /// When an instance's interval trigger, by its place among them, next fires.
    #[inline]
    fn interval_due(&self, instance: &Instance, status: &StatusDef, place: usize) -> Time {
        if place == 0 {
            instance.pulse
        } else {
            self.world.state.extra(instance, status.summary.clocks_at + place as u32 - 1)
        }
    }

    #[inline]
    fn set_interval_due(&mut self, row: usize, status: &StatusDef, place: usize, due: Time) {
        match place {
            0 => self.world.state.instances.rows[row].pulse = due,
            _ => self.world.state.set_extra(row, status.summary.clocks_at + place as u32 - 1, due),
        }
    }

    #[inline]
    pub(super) fn restart_intervals(&mut self, holder: Who, row: usize) {
        let status = self.status_at(row);
        for (place, &(_, period)) in status.summary.intervals.iter().enumerate() {
            let clock = self.view().clock(holder, self.world.state.instances.rows[row].id);
            self.set_interval_due(row, status, place, clock.saturating_add(period));
        }
    }

    /// An instance's next interval, its next boundaries after `after`, and its expiry.
    #[inline]
    fn deadlines(&self, row: usize, after: Time) -> [Time; 3] {
        let (instance, status) = (&self.world.state.instances.rows[row], self.status_at(row));
        let intervals =
            (0..status.summary.intervals.len()).map(|place| self.interval_due(instance, status, place));
        let mut boundaries = Time::NEVER;
        if A::REALTIME && status.summary.traits.has_any(Traits::ANY_BOUNDARY) {
            let (round, age) =
                (self.content.rules.round_seconds.0, after.saturating_sub(instance.applied_at).0.max(0));
            boundaries = instance
                .applied_at
                .saturating_add(Time::from_millionths((age / round + 1).saturating_mul(round)));
        }
        let expiry = if status.counts.is_none() { instance.ends } else { Time::NEVER };
        [intervals.min().unwrap_or(Time::NEVER), boundaries, expiry]
    }

    /// Tells the timers that an instance is new, or that its deadlines have moved.
    #[inline]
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
    #[inline]
    fn enqueue(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) {
        let later = self.enqueue_due(holder, row, deadlines);
        let state = &mut self.world.state;
        if A::REALTIME && later < state.timers[holder] {
            state.timers[holder] = later;
            state.progress.tallies.next_timer = state.progress.tallies.next_timer.min(later);
        }
    }

    /// Returns the earliest deadline that it did not queue.
    #[inline]
    fn enqueue_due(&mut self, holder: Who, row: usize, deadlines: [Time; 3]) -> Time {
        let mut later = Time::NEVER;
        for (due, chore) in deadlines.into_iter().zip([Chore::Interval, Chore::Boundary(0), Chore::Expiry]) {
            if self.world.work.timers.until.is_some_and(|until| due <= until) {
                let (priority, instance) =
                    (Reverse(self.status_at(row).priority), self.world.state.instances.rows[row].id);
                self.world.work.timers.offer(due, chore, Waiting { priority, instance, holder });
            } else {
                later = later.min(due);
            }
        }
        later
    }

    /// Acts on every timer of a real-time battle that came due after `after`, up to the battle's time.
    #[inline]
    pub fn run_timers(&mut self, after: Time) -> Fallible {
        let progress = &self.world.state.progress;
        let (until, tallies) = (progress.time, &progress.tallies);
        if tallies.next_timer > until && tallies.next_errand > until {
            return Ok(());
        }
        self.world.work.timers.until = Some(until);
        if tallies.next_timer <= until {
            let (mut from, mut soonest) = (0, Time::NEVER);
            while let Some(skipped) = (*self.world.state.timers)[from..].iter().position(|&due| {
                soonest = if due > until { soonest.min(due) } else { soonest };
                due <= until
            }) {
                let (holder, mut later) = (Who((from + skipped) as u32), Time::NEVER);
                if self.world.state.is_alive(holder) {
                    for row in self.world.state.instance_rows(holder) {
                        later = later.min(self.enqueue_due(holder, row, self.deadlines(row, after)));
                    }
                }
                self.world.state.timers[holder] = later;
                (from, soonest) = (from + skipped + 1, soonest.min(later));
            }
            self.world.state.progress.tallies.next_timer = soonest;
        }
        self.run_with_errands()
    }

    /// Acts on the errands of a turn battle that are due by its time.
    #[inline]
    pub fn run_errands(&mut self) -> Fallible {
        let progress = &self.world.state.progress;
        if progress.tallies.next_errand > progress.time {
            return Ok(());
        }
        self.world.work.timers.until = Some(progress.time);
        self.run_with_errands()
    }

    fn run_with_errands(&mut self) -> Fallible {
        self.world.work.timers.errands = true;
        let due = self.world.state.progress.tallies.next_errand <= self.world.state.progress.time;
        for (row, errand) in self.world.state.errands.iter().enumerate().filter(|_| due) {
            self.world.work.timers.offer_errand(errand.due(), row);
        }
        self.drain_timers()?;
        if self.world.state.progress.tallies.next_errand <= self.world.state.progress.time {
            self.tidy_errands();
        }
        Ok(())
    }

    /// Lets a round's seconds pass for the instances that a unit had when its turn began.
    #[inline]
    pub fn pass_turn_time(&mut self, holder: Who) -> Fallible {
        let (state, seconds) = (&self.world.state, self.content.rules.round_seconds);
        if state.units[holder].instances == 0 || !state.is_alive(holder) {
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
        self.drain_timers()?;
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
                    self.interval_due(&instance, status, place).saturating_sub(seconds),
                );
            }
            if status.counts.is_none() && instance.ends != Time::NEVER {
                self.world.state.instances.rows[row].ends = instance.ends.saturating_sub(seconds);
            }
        }
        Ok(())
    }

    fn drain_timers(&mut self) -> Fallible {
        while let Some(timer) = self.world.work.timers.pop() {
            match &mut self.world.work.passing {
                Some(passed) => *passed = timer.due,
                None if A::REALTIME => self.world.work.now = timer.due,
                None => {}
            }
            let result = self.act_on(timer);
            self.blame(result, None, timer.owner.holder)?;
        }
        self.world.work.timers.close();
        self.world.work.now = self.world.state.progress.time;
        Ok(())
    }

    #[inline]
    fn act_on(&mut self, timer: Timer) -> Fallible {
        let Waiting { holder, instance: id, .. } = timer.owner;
        if timer.chore == Chore::Errand {
            return self.run_errand(id as usize, timer.due);
        }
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

    fn fire_intervals(&mut self, holder: Who, mut row: usize, due: Time) -> Fallible {
        let (id, status) = (self.world.state.instances.rows[row].id, self.status_at(row));
        let mut fired = false;
        for (place, &(trigger, period)) in status.summary.intervals.iter().enumerate() {
            if self.interval_due(&self.world.state.instances.rows[row], status, place) == due {
                self.spend(1)?;
                self.set_interval_due(row, status, place, due.saturating_add(period));
                self.fire_if_active(id, trigger, &Prompt::timed(When::Interval(period), holder))?;
                let Some(moved) = self.world.state.find_instance(holder, id) else { return Ok(()) };
                (row, fired) = (moved, true);
            }
        }
        if fired {
            self.enqueue(holder, row, [self.deadlines(row, due)[0], Time::NEVER, Time::NEVER]);
        }
        Ok(())
    }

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
