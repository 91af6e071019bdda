//! What a status can do, worked out at load so that a step skips whatever no status on a unit does.

use std::ops::{BitOr, BitOrAssign};

use super::{ACTING, Boundary, Channel, Influence, MOVING, Occasion, StatusDef, When};
use crate::formula::{Formula, Variable};
use crate::ids::StatId;
use crate::number::Time;

/// A set of things that a status does. A unit keeps the union over its active instances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(u64);

impl Traits {
    pub const NONE: Self = Self(0);
    // Bits 0 to 22 are the occasions, and 24 to 31 the boundaries.
    /// It may have a timer in seconds.
    pub const TIMED: Self = Self(1 << 32);
    pub const CONSTRAINS: Self = Self(1 << 33);
    pub const ALWAYS_FORBIDS_ACTING: Self = Self(1 << 34);
    pub const ALWAYS_FORBIDS_MOVING: Self = Self(1 << 35);
    pub const CONDITIONAL_CONSTRAINT: Self = Self(1 << 36);
    pub const SHIELD: Self = Self(1 << 37);
    pub const IMMUNITY: Self = Self(1 << 38);
    pub const UNTARGETABLE: Self = Self(1 << 39);
    pub const FORCES_TARGET: Self = Self(1 << 40);
    pub const AURA: Self = Self(1 << 41);
    pub const DAMAGE_DEALT: Self = Self(1 << 42);
    pub const DAMAGE_TAKEN: Self = Self(1 << 43);
    pub const HEALING_DEALT: Self = Self(1 << 44);
    pub const HEALING_TAKEN: Self = Self(1 << 45);
    pub const COUNTS_ON_SOURCE: Self = Self(1 << 46);
    /// A maximum, the attack speed, the radius or a constraint that can change with no status coming or going.
    pub const VOLATILE: Self = Self(1 << 47);
    /// It is in a group, so its holder may have inactive instances, whose own traits are not in the union.
    pub const HAS_RIVALS: Self = Self(1 << 23);
    /// Bits 48 to 63 say which stats are folded on each read; the game's own stats share the upper ones.
    pub const ANY_LIVE_STAT: Self = Self(0xffff << 48);
    pub const ANY_BOUNDARY: Self = Self(0xff << 24);

    #[inline]
    pub const fn on(occasion: Occasion) -> Self {
        Self(1 << occasion as u32)
    }

    #[inline]
    pub const fn fires_at(boundary: Boundary) -> Self {
        Self(1 << (24 + boundary as u32))
    }

    #[inline]
    pub const fn counts(boundary: Boundary) -> Self {
        Self(1 << (28 + boundary as u32))
    }

    #[inline]
    pub const fn live_stat(stat: StatId) -> Self {
        Self(1 << (48 + if stat.0 < 8 { stat.0 } else { 8 + stat.0 % 8 }))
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

#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub traits: Traits,
    /// The stats that it influences, each once.
    pub stats: Box<[StatId]>,
    /// [`Traits::of_channel`] of all its influences, so that a fold passes by the instances that have none for it.
    pub channels: Traits,
    /// Whether it influences the maximum of a resource.
    pub moves_a_maximum: bool,
    /// Whether it can change what its holder or others decide to do.
    pub sways_conduct: bool,
    /// The place and period of each interval trigger.
    pub intervals: Box<[(u32, Time)]>,
    /// The numbers that an instance keeps beside its row: params, shield points, strength, and the clocks
    /// of its intervals after the first, in that order.
    pub extras: u32,
    pub shield_at: u32,
    pub strength_at: u32,
    pub clocks_at: u32,
}

impl Summary {
    /// `is_maximum` tells the `max_` stats of resources.
    pub fn of(status: &StatusDef, is_maximum: impl Fn(StatId) -> bool) -> Self {
        let mut traits = Traits::NONE;
        let mut note = |holds: bool, found: Traits| traits |= if holds { found } else { Traits::NONE };
        let (mut stats, mut intervals) = (Vec::new(), Vec::new());
        for influence in &status.influences {
            let Channel::Stat(stat) = influence.channel else {
                note(true, Traits::of_channel(influence.channel));
                continue;
            };
            stats.push(stat);
            let watched = is_maximum(stat) || stat == StatId::ATTACK_SPEED || stat == StatId::RADIUS;
            note(!influence.is_steady(), Traits::live_stat(stat));
            note(!influence.is_steady() && watched, Traits::VOLATILE);
        }
        stats.sort_unstable();
        stats.dedup();
        for (place, trigger) in status.triggers.iter().enumerate() {
            match trigger.when {
                When::Boundary(boundary) => note(true, Traits::fires_at(boundary)),
                When::On(occasion) => note(true, Traits::on(occasion)),
                When::Interval(period) => intervals.push((place as u32, period)),
            }
        }
        for constraint in &status.constraints {
            let always = constraint.condition.is_none();
            note(true, Traits::CONSTRAINS);
            note(!always, Traits::CONDITIONAL_CONSTRAINT | Traits::VOLATILE);
            note(always && constraint.tags.accepts(&ACTING), Traits::ALWAYS_FORBIDS_ACTING);
            note(always && constraint.tags.accepts(&MOVING), Traits::ALWAYS_FORBIDS_MOVING);
        }
        note(true, status.counts.map_or(Traits::NONE, Traits::counts));
        note(status.counts_on_source, Traits::COUNTS_ON_SOURCE);
        let may_expire = status.counts.is_none() && matches!(status.identity, super::Identity::Status(_));
        note(may_expire || !intervals.is_empty(), Traits::TIMED);
        note(status.shield.is_some(), Traits::SHIELD);
        note(!status.immunities.is_empty(), Traits::IMMUNITY);
        note(status.untargetable, Traits::UNTARGETABLE);
        note(status.group.is_some(), Traits::HAS_RIVALS);
        note(status.forces_target, Traits::FORCES_TARGET);
        note(!status.auras.is_empty(), Traits::AURA);

        let channels = status
            .influences
            .iter()
            .fold(Traits::NONE, |all, influence| all | Traits::of_channel(influence.channel));
        let moves_a_maximum = stats.iter().any(|&stat| is_maximum(stat));
        let sways_conduct = traits.has_any(Traits::CONSTRAINS | Traits::FORCES_TARGET | Traits::UNTARGETABLE)
            || [StatId::MOVE_SPEED, StatId::ATTACK_SPEED, StatId::RADIUS]
                .iter()
                .any(|stat| stats.contains(stat));
        let shield_at = status.params.len() as u32;
        let strength_at = shield_at + u32::from(status.shield.is_some());
        let clocks_at = strength_at + u32::from(status.strength.constant().is_none());
        let extras = clocks_at + (intervals.len() as u32).saturating_sub(1);
        Self {
            traits,
            channels,
            moves_a_maximum,
            sways_conduct,
            stats: stats.into(),
            intervals: intervals.into(),
            extras,
            shield_at,
            strength_at,
            clocks_at,
        }
    }
}

impl Influence {
    /// Whether only a change to its own instance can change it, so that its stat can be stored.
    fn is_steady(&self) -> bool {
        let unsteady = |node: &Formula| {
            !matches!(
                node,
                Formula::Constant(_)
                    | Formula::Param(_)
                    | Formula::Variable(Variable::Stacks | Variable::Realtime)
                    | Formula::Unary(..)
                    | Formula::Chain(..)
                    | Formula::If(_)
            )
        };
        self.tags.is_empty()
            && !self.value.any(unsteady)
            && !self.condition.as_ref().is_some_and(|condition| condition.any(unsteady))
    }
}
