//! The rows that make up a unit. Each is a column of its own, so that a pass reads only what it needs.

use serde::{Deserialize, Serialize};

use super::{Link, Run};
use crate::content::model::{Actions, Traits};
use crate::ids::{CustomDataId, DenseId, KindId, VersionId};
use crate::number::{Number, Time};
use crate::point::Point;

/// A unit's place in the tables, which are in unit order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Who(pub u32);

impl Who {
    pub const NOBODY: Self = Self(u32::MAX);

    #[inline]
    pub fn is_somebody(self) -> bool {
        self != Self::NOBODY
    }
}

impl Default for Who {
    fn default() -> Self {
        Self::NOBODY
    }
}

impl DenseId for Who {
    #[inline]
    fn at(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Life {
    Alive,
    Dead,
    /// A reinforcement on its way.
    #[default]
    Awaited,
    /// It has left the battle, and is kept while something that it made still names it.
    Gone,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub kind: KindId,
    pub team: u16,
    pub life: Life,
    /// The host plays it, and its tactics rest.
    pub by_host: bool,
    #[serde(skip)]
    pub traits: Traits,
    /// Its instances, in order of id: where they start, how many there are, and how many fit.
    #[serde(skip)]
    pub first_instance: u32,
    #[serde(skip)]
    pub instances: u16,
    #[serde(skip)]
    pub room: u16,
    #[serde(skip)]
    pub first_ability: u32,
    #[serde(skip)]
    pub first_tactic: u32,
}

/// What a step seldom reads.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Counts up in unit order and is never reused, so it is what handles hold.
    pub serial: u32,
    pub extra_actions: Actions,
    /// When it arrives, if it is awaited; else when its lifetime ends.
    pub passage: Time,
    pub summoned: bool,
    /// Its statuses went with its death.
    pub stripped: bool,
    /// The host has halted it, so its script entries are skipped.
    pub unscripted: bool,
    /// Base stats of its own, as pairs of stat and value.
    #[serde(skip)]
    pub overrides: Run,
}

/// What a random number is drawn for. Separate streams keep one change to the content from shifting all luck.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Critical,
    Chance,
    Dice,
    Choice,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Luck {
    /// From the seed and the unit's name. It also ranks the unit wherever the order is drawn.
    pub key: u64,
    pub draws: [u32; 4],
}

/// The SplitMix64 finaliser.
#[inline(always)]
pub(crate) fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Luck {
    /// A number from 0 up to `bound`, exclusive.
    #[inline(always)]
    pub fn below(&mut self, purpose: Purpose, bound: u64) -> u64 {
        let draws = &mut self.draws[purpose as usize];
        *draws = draws.wrapping_add(1);
        let position = (purpose as u64) << 32 | u64::from(*draws);
        let bits = mix(self.key.wrapping_add(position.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        ((u128::from(bits) * u128::from(bound)) >> 64) as u64
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Instance {
    pub id: u64,
    pub version: VersionId,
    pub source: Who,
    /// When it ends on its own clock, or the boundaries that it has left; `NEVER` if permanent.
    pub ends: Number,
    /// When its first interval trigger fires next.
    pub pulse: Time,
    pub applied_at: Time,
    pub applied_step: u64,
    pub stacks: u32,
    /// `NO_DATA` if there is none.
    pub custom_data: CustomDataId,
    /// Where its extra numbers start.
    #[serde(skip)]
    pub extras: u32,
    pub active: bool,
    pub given: Given,
}

impl Instance {
    pub const NO_DATA: CustomDataId = CustomDataId(u32::MAX);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Given {
    #[default]
    ByEffect,
    AtStart,
    AsItem,
    ByAura,
}

impl Given {
    /// Whether effects can merge into it, change it or remove it.
    #[inline]
    pub fn is_open_to_effects(self) -> bool {
        matches!(self, Self::ByEffect | Self::AtStart)
    }
}

impl Link for Instance {
    fn set_link(&mut self, next: u32) {
        self.extras = next;
    }

    fn link(&self) -> u32 {
        self.extras
    }
}

/// A timer that runs at a rate. It holds when it is due or, while paused, minus the work that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Countdown(Number);

impl Countdown {
    #[inline(always)]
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

    #[inline]
    pub fn due(self) -> Time {
        if self.0 < Number::ZERO { Time::NEVER } else { self.0 }
    }

    pub fn work_left(self, now: Time, rate: Number) -> Time {
        if self.0 < Number::ZERO {
            Number::ZERO.saturating_sub(self.0)
        } else {
            self.0.saturating_sub(now).max(Time::ZERO).checked_mul(rate).unwrap_or(Time::NEVER)
        }
    }

    pub fn at_new_rate(self, now: Time, old: Number, new: Number) -> Self {
        if self.due() <= now { self } else { Self::start(now, self.work_left(now, old), new) }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AbilityState {
    pub cooldown: Countdown,
    pub charges_spent: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TacticState {
    pub target: Who,
    pub looks_again: Time,
}

/// The two low bits of each value are the [`News`] of its target that it heeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
pub(crate) struct News(u8);

impl News {
    pub const MOVED: Self = Self(0b01);
    /// It has died, left or become untargetable.
    pub const LOST: Self = Self(0b10);

    #[inline(always)]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }

    #[inline(always)]
    pub fn has(self, item: Self) -> bool {
        self.0 & item.0 != 0
    }

    #[inline(always)]
    pub fn matters_to(self, doing: Doing) -> bool {
        self.0 & doing as u8 != 0
    }
}

/// The little that a tick reads of every unit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Activity {
    /// The place of the ability under way; while approaching, of the tactics row.
    pub place: u32,
    pub pulse: u16,
    pub at_point: bool,
    pub point: Point,
    pub timer: Countdown,
    /// When it last became able to start something.
    pub free_since: Time,
    /// The attack speed that its timers are running at.
    pub attack_rate: Number,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Team {
    pub at_start: u32,
    #[serde(skip)]
    pub living: u32,
    #[serde(skip)]
    pub awaited: u32,
    #[serde(skip)]
    pub vital_dead: u32,
}

impl Team {
    pub fn stands(&self) -> bool {
        self.living + self.awaited > 0 && self.vital_dead == 0
    }
}
