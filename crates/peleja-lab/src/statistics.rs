//! Estimates and their intervals.

use serde::Serialize;

/// The standard deviations on each side that hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
pub(crate) const MILLION: f64 = 1e6;

/// The share of runs that were won, with its 95% Wilson interval. All three are fractions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WinRate {
    /// The runs that were won.
    pub wins: u64,
    /// Wins over all runs, draws, timeouts and failures included.
    pub win_rate: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl WinRate {
    /// How far the interval reaches from the rate, on its longer side.
    pub fn margin(&self) -> f64 {
        (self.high - self.win_rate).max(self.win_rate - self.low)
    }

    pub(crate) fn interval(&self) -> [f64; 2] {
        [self.low, self.high]
    }

    pub(crate) fn new(wins: u64, runs: u64) -> Self {
        Self::with_deviations(wins, runs, Z_95)
    }

    pub(crate) fn with_deviations(wins: u64, runs: u64, deviations: f64) -> Self {
        let win_rate = ratio(wins as f64, runs as f64);
        let trials = runs as f64;
        let square = deviations * deviations;
        let middle = (wins as f64 + square / 2.0) / (trials + square);
        let reach =
            deviations * (trials * win_rate * (1.0 - win_rate) + square / 4.0).sqrt() / (trials + square);
        let low = if wins == 0 { 0.0 } else { middle - reach };
        let high = if wins >= runs { 1.0 } else { middle + reach };
        Self { wins, win_rate, low, high }
    }
}

/// The first name, and each other whose interval meets that one's, so that they cannot be told apart.
pub(crate) fn level_with_first<'a>(ranked: impl Iterator<Item = (&'a String, [f64; 2])>) -> Vec<String> {
    let mut ranked = ranked.peekable();
    let Some(&(_, [low, high])) = ranked.peek() else { return Vec::new() };
    ranked.filter(|(_, own)| own[0] <= high && low <= own[1]).map(|(name, _)| name.clone()).collect()
}

/// 0 for a share of nothing.
pub(crate) fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { part / whole }
}
