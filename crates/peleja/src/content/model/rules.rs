//! The switches of the `rules` section.

use serde::{Deserialize, Serialize};

use crate::formula::Formula;
use crate::number::{Number, Time};

/// How time passes in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Rounds, with a turn for each unit.
    #[default]
    Turns,
    /// Ticks, with positions and projectiles.
    Realtime,
}

counted! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Boundary {
        StartRound,
        StartActivation,
        EndActivation,
        EndRound,
    }
}

impl Boundary {
    pub const ALL: [Self; 4] = [Self::StartRound, Self::StartActivation, Self::EndActivation, Self::EndRound];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rounding {
    #[default]
    Ceil,
    Floor,
    Round,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add,
    AddPercent,
    Multiply,
    Override,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bucket {
    pub id: Box<str>,
    pub operation: Operation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Actions {
    pub main: u16,
    pub utility: u16,
}

/// How a round's turns follow from initiative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TurnOrder {
    #[default]
    EachRound,
    Once,
    Gauge,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub round_seconds: Time,
    pub tick_rate: u32,
    pub on_max_health_change: super::OnMaxChange,
    pub min_damage_reduction: Number,
    pub max_damage_reduction: Number,
    pub rounding: Rounding,
    /// `None` leaves it to the mode. A `crit_chance` in the `stats` section lands here too.
    pub base_crit_chance: Option<Number>,
    pub boss_crit_bonus: Option<Number>,
    pub extra_attack_ratio: Option<Number>,
    pub actions: Actions,
    /// By `min_opponents`, ascending.
    pub boss_actions: Box<[(u32, Actions)]>,
    /// `None` is agility. It reads only `actor`, and can roll dice.
    pub initiative: Option<Formula>,
    pub turn_order: TurnOrder,
    pub gauge_size: Number,
    /// Indexed by [`Boundary`].
    pub boundaries: [bool; 4],
    pub buckets: Box<[Bucket]>,
    pub orphans_fizzle: bool,
    pub retarget_seconds: Time,
    pub solid_units: bool,
    /// In one battle. `None` leaves it to the battle's size.
    pub max_work: Option<u64>,
    /// How well a battle stands for the side of `actor`, as a hint to the searching player.
    pub score: Option<Formula>,
}

impl Rules {
    /// No more than it takes to have an extra attack on a unit with this agility.
    #[inline]
    pub fn agility_to_outpace(&self, agility: Number) -> Option<Number> {
        agility.checked_mul(self.extra_attack_ratio?)
    }

    /// The round, from 1, that a time falls in.
    #[inline]
    pub fn round_at(&self, time: Time) -> u32 {
        u32::try_from(time.0 / self.round_seconds.0 + 1).unwrap_or(u32::MAX)
    }
}
