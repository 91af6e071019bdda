//! One word of bits for what statuses do. The bits are dealt out here, so none can collide, and the build fails if
//! they run out.

use std::ops::{BitOr, BitOrAssign};

use super::{Boundary, Channel, Occasion};
use crate::ids::StatId;

type Bits = u64;

/// The occasions up to this one share a bit, which costs a needless look at a holder's triggers.
const LAST_SHARED: u32 = Occasion::EnemyLeaves as u32;

// The occasions come first, and each group starts where the one before it ends.
const FIRST_FIRING: u32 = Occasion::COUNT - LAST_SHARED;
const FIRST_COUNTING: u32 = FIRST_FIRING + Boundary::COUNT;
const FIRST_FLAG: u32 = FIRST_COUNTING + Boundary::COUNT;
const FIRST_LIVE_STAT: u32 = FIRST_FLAG + FLAGS;
const LIVE_STATS: u32 = 16;
const _: () = assert!(FIRST_LIVE_STAT + LIVE_STATS <= Bits::BITS, "the traits have run out: widen `Bits`");

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Flag { $($name),* }

        const FLAGS: u32 = [$(Flag::$name),*].len() as u32;

        impl Traits {
            $($(#[$doc])* pub const $name: Self = Self(1 << (FIRST_FLAG + Flag::$name as u32));)*
        }
    };
}

flags! {
    /// It may have a timer in seconds.
    TIMED,
    CONSTRAINS,
    ALWAYS_FORBIDS_ACTING,
    ALWAYS_FORBIDS_MOVING,
    CONDITIONAL_CONSTRAINT,
    SHIELD,
    IMMUNITY,
    UNTARGETABLE,
    FORCES_TARGET,
    AURA,
    DAMAGE_DEALT,
    DAMAGE_TAKEN,
    HEALING_DEALT,
    HEALING_TAKEN,
    COUNTS_ON_SOURCE,
    /// A maximum, the attack speed, the radius or a constraint that can change with no status coming or going.
    VOLATILE,
    /// The unit has inactive instances, whose own traits are not in the union. No status has this.
    HAS_RIVALS,
    /// It comes from the unit, and from no status.
    COMMANDER,
}

/// A set of things that a status does. A unit keeps the union over its active instances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(Bits);

impl Traits {
    pub const NONE: Self = Self(0);
    pub const HEARS_OF_CARDS: Self = Self::on(Occasion::CardDrawn);
    pub const ANY_LIVE_STAT: Self = Self::run(FIRST_LIVE_STAT, LIVE_STATS);
    pub const ANY_BOUNDARY: Self = Self::run(FIRST_FIRING, 2 * Boundary::COUNT);

    const fn run(first: u32, count: u32) -> Self {
        Self(((1 << count) - 1) << first)
    }

    #[inline]
    pub const fn on(occasion: Occasion) -> Self {
        Self(1 << (occasion as u32).saturating_sub(LAST_SHARED))
    }

    #[inline]
    pub const fn fires_at(boundary: Boundary) -> Self {
        Self(1 << (FIRST_FIRING + boundary as u32))
    }

    #[inline]
    pub const fn counts(boundary: Boundary) -> Self {
        Self(1 << (FIRST_COUNTING + boundary as u32))
    }

    /// The stat is folded on each read. Stats may share a bit, which costs a look at the influences and changes no value.
    #[inline]
    pub const fn live_stat(stat: StatId) -> Self {
        const HALF: u32 = LIVE_STATS / 2;
        let place = if stat.0 < HALF { stat.0 } else { HALF + stat.0 % HALF };
        Self(1 << (FIRST_LIVE_STAT + place))
    }

    #[inline]
    pub const fn of_channel(channel: Channel) -> Self {
        match channel {
            Channel::Stat(stat) => Self::live_stat(stat),
            Channel::DamageDealt => Self::DAMAGE_DEALT,
            Channel::DamageTaken => Self::DAMAGE_TAKEN,
            Channel::HealingDealt => Self::HEALING_DEALT,
            Channel::HealingTaken => Self::HEALING_TAKEN,
        }
    }

    pub const fn any_of(all: &[Self]) -> Self {
        match all {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::any_of(rest).0),
        }
    }

    #[inline]
    pub const fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn only(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Traits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Traits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
