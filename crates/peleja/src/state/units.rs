//! The rows that make up a unit. Each is a column of its own, so that a pass reads only what it needs.

use serde::Serialize;

use super::{Decider, Home, Run, Stance, is_default};
use crate::content::model::{Actions, Control, Traits};
use crate::ids::{DenseId, KindId};
use crate::number::{Number, Time};

/// A unit's place in the tables, which are in unit order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Life {
    Alive,
    Dead,
    /// A reinforcement on its way.
    #[default]
    Awaited,
    /// It has left the battle, and is kept while something that it made still names it.
    Gone,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Unit {
    pub kind: KindId,
    pub team: u16,
    pub life: Life,
    pub decider: Decider,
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

/// In turns: what bears on when a unit's turns come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Pace {
    /// Its one roll, or what is in its gauge.
    pub initiative: Option<Number>,
    pub turns_to_skip: u16,
    /// These two wait for the next round's order.
    pub extra_turns: u16,
    pub places_later: i32,
}

/// What a step seldom reads.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Profile {
    /// Counts up in unit order and is never reused, so it is what handles hold.
    pub serial: u32,
    pub extra_actions: Actions,
    /// When it arrives, if it is awaited; else when its lifetime ends.
    pub life_change: Time,
    pub summoned: bool,
    /// It has been buried, and holds only its items and passives.
    pub stripped: bool,
    /// The host has halted it, so its script entries are skipped.
    pub unscripted: bool,
    /// Its budget, if it searches.
    #[serde(skip_serializing_if = "is_default")]
    pub playouts: u32,
    /// It counts only while a player has the unit.
    #[serde(skip_serializing_if = "is_default")]
    pub stance: Stance,
    /// It is alive with no health.
    #[serde(skip_serializing_if = "is_default")]
    pub downed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub home: Option<Home>,
    /// The serial of whoever summoned it.
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// Base stats of its own, as pairs of stat and value.
    #[serde(skip)]
    pub overrides: Run,
    /// How many rows of abilities it has, and how many more fit after them.
    #[serde(skip)]
    pub abilities: u32,
    #[serde(skip)]
    pub spare_abilities: u16,
    /// The definition that it had before it was transformed, if it is in another form now.
    #[serde(skip)]
    pub original_kind: Option<KindId>,
    /// How many rows of tactics fit in its place, if that is more than its definition has.
    #[serde(skip)]
    pub tactic_room: u32,
    #[serde(skip)]
    pub cards: Run,
    /// How often a card has been put at an end of a pile, and how often one has been picked by luck.
    #[serde(skip_serializing_if = "is_default")]
    pub cards_placed: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub cards_picked: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub plan: Option<Plan>,
}

/// The first action of a unit's next turn, chosen in advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Plan {
    /// Among its abilities.
    pub place: u32,
    /// The serial of the unit that it is for.
    pub target: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Team {
    pub at_start: u32,
    /// Its place in the order that is drawn for the battle, which settles ties between teams.
    pub rank: u16,
    /// Who gets the units that join it.
    #[serde(skip_serializing_if = "is_default")]
    pub control: Control,
    /// In real time, when its players next choose stances, if it has any.
    #[serde(skip_serializing_if = "is_default")]
    pub next_review: Option<Time>,
    #[serde(skip)]
    pub living: u32,
    /// Its own units that keep it in the battle: on their feet or on their way, whomever they fight for.
    #[serde(skip)]
    pub holding: u32,
    /// A bit for each team that it is allied with.
    #[serde(skip)]
    pub allies: u64,
    #[serde(skip)]
    pub vital_dead: u32,
}

impl Team {
    pub fn stands(&self) -> bool {
        self.holding > 0 && self.vital_dead == 0
    }
}
