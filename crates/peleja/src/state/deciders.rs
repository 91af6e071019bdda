//! Who plays a unit or a team, and what a player has told a unit to do in real time.

use serde::Serialize;

use super::State;
use crate::content::model::Control;
use crate::number::Time;

/// A [`Control`] without its budget, so that it fits in the row that every step reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Decider {
    #[default]
    Tactics,
    Host,
    Random,
    Search,
}

impl Decider {
    /// With its playouts, which are 0 unless it searches.
    pub fn of(control: Control) -> (Self, u32) {
        match control {
            Control::Tactics => (Self::Tactics, 0),
            Control::Host => (Self::Host, 0),
            Control::Random => (Self::Random, 0),
            Control::Search { playouts } => (Self::Search, playouts),
        }
    }

    pub fn control(self, playouts: u32) -> Control {
        match self {
            Self::Tactics => Control::Tactics,
            Self::Host => Control::Host,
            Self::Random => Control::Random,
            Self::Search => Control::Search { playouts },
        }
    }

    /// Whether it is one of the engine's own players.
    #[inline]
    pub fn is_player(self) -> bool {
        matches!(self, Self::Random | Self::Search)
    }
}

/// How a unit departs from its tactics. An ability goes by its place among the unit's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Manner {
    #[default]
    Usual,
    Wait,
    HoldGround,
    UseEverything,
    Favour(u32),
    Withhold(u32),
}

/// Which enemy a unit goes for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Focus {
    /// The one that its tactics pick.
    #[default]
    Usual,
    /// The one with the least health, of those in range.
    Weakest,
    /// The nearest that has the same definition as the unit with this [number](crate::UnitId::number).
    Like(u32),
    /// The usual one, but it aims what is for a point and has no area at this point.
    At(crate::point::Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Stance {
    pub manner: Manner,
    /// When the manner goes back to the usual one, if it does.
    pub until: Option<Time>,
    pub focus: Focus,
}

impl Stance {
    /// What is left of it at a time.
    #[inline]
    pub fn at(self, now: Time) -> Self {
        if self.until.is_some_and(|until| until <= now) {
            Self { focus: self.focus, ..Self::default() }
        } else {
            self
        }
    }
}

impl State {
    /// The teams whose players are to choose stances before the next tick.
    pub fn teams_to_review(&self) -> impl Iterator<Item = u16> {
        let is_due = |time: Time| time <= self.globals.time;
        (0..)
            .zip(self.teams.iter())
            .filter(move |(_, team)| team.next_review.is_some_and(is_due))
            .map(|it| it.0)
    }
}
