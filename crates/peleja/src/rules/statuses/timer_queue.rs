//! The timers that are due in one pass, in the order that they are acted on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::content::model::StatusDef;
use crate::number::Time;
use crate::rules::Waiting;
use crate::state::{Instance, Who};

/// In the order that they happen at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TimerKind {
    Interval,
    /// For each boundary, firing and then counting down.
    Boundary(u8),
    Expiry,
    /// `instance` is the timed effect's row.
    TimedEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timer {
    pub due: Time,
    pub timer_kind: TimerKind,
    pub owner: Waiting,
}

impl Timer {
    /// Numbers that sort as timers do, for a timer that was due when the pass began.
    #[inline]
    fn digits(&self) -> [u64; 4] {
        let timer_kind = match self.timer_kind {
            TimerKind::Interval => 0,
            TimerKind::Boundary(_) => 1,
            TimerKind::Expiry => 2,
            TimerKind::TimedEffect => 3,
        };
        [
            self.due.0 as u64 ^ 1 << 63,
            timer_kind,
            (i64::from(i32::MAX) - i64::from(self.owner.priority.0)) as u64,
            self.owner.instance,
        ]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TimerQueue {
    /// The end of the pass under way, if there is one.
    pub until: Option<Time>,
    /// Whether that pass is for timed effects too.
    pub timed_effects: bool,
    /// What was due when the pass began.
    early: Vec<Timer>,
    /// Their order, last first: each has the timer's place in its bits under `places`.
    order: Vec<u64>,
    places: u64,
    begun: bool,
    /// What has come due since.
    late: BinaryHeap<Reverse<Timer>>,
}

impl TimerQueue {
    #[inline]
    pub fn offer(&mut self, due: Time, timer_kind: TimerKind, owner: Waiting) {
        if self.until.is_some_and(|until| due <= until) {
            let timer = Timer { due, timer_kind, owner };
            if self.begun { self.offer_late(timer) } else { self.early.push(timer) }
        }
    }

    #[inline(never)]
    fn offer_late(&mut self, timer: Timer) {
        self.late.push(Reverse(timer));
    }

    /// Queues those of an instance's interval, boundaries and expiry that are due, and returns the earliest of the others.
    #[cfg_attr(for_speed, inline(always))]
    pub fn offer_all(
        &mut self,
        holder: Who,
        instance: &Instance,
        status: &StatusDef,
        deadlines: [Time; 3],
    ) -> Time {
        let earliest = deadlines[0].min(deadlines[1]).min(deadlines[2]);
        let Some(until) = self.until.filter(|&until| earliest <= until) else { return earliest };
        let owner = Waiting { priority: Reverse(status.priority), instance: instance.id, holder };
        let mut later = Time::NEVER;
        for (place, timer_kind) in
            [TimerKind::Interval, TimerKind::Boundary(0), TimerKind::Expiry].into_iter().enumerate()
        {
            if deadlines[place] <= until {
                self.offer(deadlines[place], timer_kind, owner);
            } else {
                later = later.min(deadlines[place]);
            }
        }
        later
    }

    pub fn offer_timed_effect(&mut self, due: Time, row: usize) {
        if self.timed_effects {
            self.offer(
                due,
                TimerKind::TimedEffect,
                Waiting { priority: Reverse(0), instance: row as u64, holder: Who::NOBODY },
            );
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn begin(&mut self) {
        self.begun = true;
        if self.early.len() > 1 {
            self.sort();
        } else {
            self.order.extend(self.early.first().map(|_| 0));
        }
    }

    /// Puts what has been offered in order. Sorting single words is several times faster than sorting timers, and
    /// the timers of one pass differ in so few bits that they nearly always fit.
    fn sort(&mut self) {
        let mut lowest = [u64::MAX; 4];
        let mut highest = [0; 4];
        for digits in self.early.iter().map(Timer::digits) {
            lowest = std::array::from_fn(|at| lowest[at].min(digits[at]));
            highest = std::array::from_fn(|at| highest[at].max(digits[at]));
        }
        let width = |span: u64| u64::BITS - span.leading_zeros();
        let (widths, place_width): ([u32; 4], _) = (
            std::array::from_fn(|at| width(highest[at].saturating_sub(lowest[at]))),
            width(self.early.len() as u64),
        );
        self.places = (1 << place_width) - 1;
        if widths.iter().sum::<u32>() + place_width < u64::BITS {
            self.order.extend(self.early.iter().map(Timer::digits).zip(0..).map(|(digits, place)| {
                !(0..4).fold(0, |key, at| key << widths[at] | (digits[at] - lowest[at])) << place_width
                    | place
            }));
            self.order.sort_unstable();
        } else {
            self.early.sort_unstable();
            self.order.extend((0..self.early.len() as u64).rev());
        }
    }

    #[inline]
    fn next_early(&self) -> Option<&Timer> {
        self.order.last().map(|key| &self.early[(key & self.places) as usize])
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn is_empty(&self) -> bool {
        self.order.is_empty() && self.late.is_empty()
    }

    /// When the next timer of the pass is due.
    #[inline]
    pub fn next_due(&self) -> Time {
        let early = self.next_early().map_or(Time::NEVER, |early| early.due);
        self.late.peek().map_or(early, |late| late.0.due.min(early))
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn pop_until(&mut self, moment: Time) -> Option<Timer> {
        let early = self.next_early().copied().filter(|early| early.due <= moment);
        if self.late.peek().is_some_and(|late| early.map_or(late.0.due <= moment, |early| late.0 < early)) {
            return self.pop_late();
        }
        early.inspect(|_| self.order.truncate(self.order.len() - 1))
    }

    #[inline(never)]
    fn pop_late(&mut self) -> Option<Timer> {
        self.late.pop().map(|late| late.0)
    }

    #[inline]
    pub fn close(&mut self) {
        self.until = None;
        self.begun = false;
        self.timed_effects = false;
        self.early.clear();
        self.order.clear();
        self.late.clear();
    }
}
