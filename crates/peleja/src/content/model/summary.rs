//! What a status can do, worked out at load so that a step skips whatever no status on a unit does.

use super::{ACTING, Channel, Influence, MOVING, StatusDef, Traits, When};
use crate::formula::{Formula, Variable};
use crate::ids::StatId;
use crate::number::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub traits: Traits,
    /// The stats that it influences, each once.
    pub stats: Box<[StatId]>,
    /// [`Traits::of_channel`] of all its influences, so that a fold passes by the instances that have none for it.
    pub channels: Traits,
    /// A bit for each bucket in which it influences damage or healing.
    pub amount_buckets: u64,
    /// Whether it influences the maximum of a resource.
    pub moves_a_maximum: bool,
    /// Whether it can change what its holder or others decide to do.
    pub sways_conduct: bool,
    /// The place and period of each interval trigger. The period is `None` if it is computed.
    pub intervals: Box<[(u32, Option<Time>)]>,
    /// Whether an application has numbers to store or to work out.
    pub captures: bool,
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
        let mut stats = Vec::new();
        let mut amount_buckets = 0;
        let mut intervals = Vec::new();
        for influence in &status.influences {
            let Channel::Stat(stat) = influence.channel else {
                note(true, Traits::of_channel(influence.channel));
                amount_buckets |= 1_u64.unbounded_shl(influence.bucket.into());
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
                When::Interval => intervals.push((place as u32, trigger.interval.constant())),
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
            amount_buckets,
            moves_a_maximum,
            sways_conduct,
            stats: stats.into(),
            captures: extras != 0 || intervals.iter().any(|interval| interval.1.is_none()),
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
    pub fn is_steady(&self) -> bool {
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
