//! What a unit is doing, and what it is waiting for.

use serde::Serialize;

use super::Who;
use crate::number::{Number, Time};
use crate::point::Point;

/// A timer that runs at a rate. It holds when it is due or, while paused, minus the work that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Countdown(Number);

impl Countdown {
    #[cfg_attr(for_speed, inline(always))]
    pub fn start(now: Time, work: Time, rate: Number) -> Self {
        Self(if work <= Time::ZERO {
            now
        } else if rate == Number::ONE {
            now.saturating_add(work)
        } else if rate <= Number::ZERO {
            Number(-work.0)
        } else {
            now.saturating_add(work.checked_div(rate).unwrap_or(Time::NEVER))
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn due(self) -> Time {
        if self.0 < Number::ZERO { Time::NEVER } else { self.0 }
    }

    /// Whether it is paused or due after `now`, which is never negative.
    #[cfg_attr(for_speed, inline(always))]
    pub fn is_running(self, now: Time) -> bool {
        self.0.0 as u64 > now.0 as u64
    }

    pub fn work_left(self, now: Time, rate: Number) -> Time {
        if self.0 < Number::ZERO {
            Number::ZERO.saturating_sub(self.0)
        } else if self.0 <= now {
            Time::ZERO
        } else {
            self.0.saturating_sub(now).checked_mul(rate).unwrap_or(Time::NEVER)
        }
    }

    /// Due so much later, or sooner, but never before `now`. While paused it keeps some work, and so stays paused.
    pub fn moved(self, now: Time, later: Time) -> Self {
        Self(match self.0 < Number::ZERO {
            true => self.0.saturating_sub(later).min(Number(-1)),
            false => self.0.saturating_add(later).max(now),
        })
    }

    pub fn at_new_rate(self, now: Time, old: Number, new: Number) -> Self {
        if self.due() <= now { self } else { Self::start(now, self.work_left(now, old), new) }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct TacticState {
    pub target: Who,
    pub looks_again: Time,
}

/// The two low bits of each value are the [`Changes`] of its target that it heeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Doing {
    #[default]
    Nothing = 0,
    /// Keeping its target in range while a cooldown runs.
    Following = 0b011,
    /// Ready, and only out of range.
    Approaching = 0b111,
    WindingUp = 0b010,
    Channelling = 0b110,
}

/// What has become of a unit since the last movement pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes(u8);

impl Changes {
    pub const MOVED: Self = Self(0b01);
    /// It has died, left or become untargetable.
    pub const LOST: Self = Self(0b10);

    #[inline]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }

    #[inline]
    pub fn has(self, item: Self) -> bool {
        self.0 & item.0 != 0
    }

    #[inline]
    pub fn matters_to(self, doing: Doing) -> bool {
        self.0 & doing as u8 != 0
    }
}

/// The little that a tick reads of every unit.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Intent {
    pub doing: Doing,
    pub target: Who,
    /// The range that it walks to.
    pub range: Number,
    /// Nothing that it would decide changes before this time, unless it or its target is disturbed.
    #[serde(skip)]
    pub wake: Time,
}

impl Intent {
    pub const IDLE: Self =
        Self { doing: Doing::Nothing, target: Who::NOBODY, range: Number::ZERO, wake: Time::ZERO };

    #[inline]
    pub fn is_busy(&self) -> bool {
        matches!(self.doing, Doing::WindingUp | Doing::Channelling)
    }

    #[inline]
    pub fn is_walking(&self) -> bool {
        matches!(self.doing, Doing::Following | Doing::Approaching)
    }
}

/// The details of what a unit is doing.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Activity {
    /// The place of the ability under way; while approaching, of the tactics row.
    pub place: u32,
    pub pulse: u16,
    pub at_point: bool,
    pub point: Point,
    pub timer: Countdown,
    /// When it last became able to start something.
    pub free_since: Time,
    /// Its tactics choose nothing before this.
    pub rests_until: Time,
    /// The side on which it is walking around other solid units: 1 for its left, -1 for its right, or else 0.
    pub detour: i8,
    /// The attack speed that its timers are running at.
    pub attack_rate: Number,
}
