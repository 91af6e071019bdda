//! What a status with `snapshot` keeps of its source.
//!
//! The numbers are params of the instance, after those that content declares. So they are saved, copied, and carried
//! by projectiles and delays as those are.

use super::Channel;
use crate::formula::Formula;
use crate::ids::{EffectId, StatId};

#[derive(Clone, Debug)]
pub(crate) struct FixedSource {
    /// The place of the first of these params.
    pub first: u32,
    /// A stat or a resource for each of the first params, starting with [`FixedBonuses::STATS`].
    pub readings: Box<[Formula]>,
    /// The damage and the healing that the source deals through the status.
    pub amounts: Box<[(EffectId, Channel, FixedBonuses)]>,
}

/// Where an effect finds its actor's numbers among the params.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FixedBonuses {
    pub stats: u32,
    /// The actor's influences multiply the amount by this param, and then add the next.
    pub factor: u32,
}

impl FixedBonuses {
    /// Those of the actor that a hit reads.
    pub const STATS: [StatId; 3] = [StatId::DAMAGE_MULTIPLIER, StatId::CRIT_CHANCE, StatId::CRIT_MULTIPLIER];
}
