//! What a search aims at, and the values that it plays.

use serde::Serialize;

use crate::{Axis, Value, WinRate};

const USUAL_TOLERANCE: f64 = 0.01;

/// A win rate to reach, and the value that may be changed to reach it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Goal {
    pub(super) axis: Axis,
    pub(super) team: String,
    pub(super) win_rate: f64,
    pub(super) tolerance: f64,
}

impl Goal {
    /// `win_rate` is a fraction.
    pub fn new(axis: Axis, team: impl Into<String>, win_rate: f64) -> Self {
        Self { axis, team: team.into(), win_rate, tolerance: USUAL_TOLERANCE }
    }

    /// How far from the win rate is near enough, as a fraction. It is 0.01 by default.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.tolerance = tolerance;
        self
    }

    pub(super) fn miss(&self, probe: &Probe) -> f64 {
        (probe.rate.win_rate - self.win_rate).abs()
    }

    pub(super) fn is_met_by(&self, rate: &WinRate) -> bool {
        rate.low <= self.win_rate + self.tolerance && rate.high >= self.win_rate - self.tolerance
    }
}

/// A value that was played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Probe {
    /// The value.
    pub value: Value,
    /// Its text.
    pub label: String,
    /// The seed of its first run.
    pub seed: u64,
    /// How many battles.
    pub runs: u64,
    /// How often the team won.
    #[serde(flatten)]
    pub rate: WinRate,
    /// The battles that left no team.
    pub draws: u64,
    /// The battles that reached the time limit.
    pub timeouts: u64,
}

/// Two neighbours among the values tried, between which the win rate passes the target.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Crossing {
    /// The earlier along the axis.
    pub from: Probe,
    /// The later.
    pub to: Probe,
}
