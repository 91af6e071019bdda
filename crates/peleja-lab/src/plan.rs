//! How many battles to play, and which.

use peleja::Content;

use crate::Error;
use crate::wording::wording;

/// How many battles to play for each figure, and from which seed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Plan {
    pub(crate) runs: u64,
    pub(crate) may_shrink: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) precision: Option<f64>,
    pub(crate) brief: bool,
}

impl Plan {
    /// That many runs, from the scenario's own seed.
    pub fn new(runs: u64) -> Self {
        Self { runs, may_shrink: false, seed: None, precision: None, brief: false }
    }

    /// That many runs, or [fewer](crate::Lab::affordable_runs) if a searching player makes them costly.
    pub fn up_to(runs: u64) -> Self {
        Self { may_shrink: true, ..Self::new(runs) }
    }

    /// Run `i` has the seed `seed + i`, wrapping.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// For simulations and sweeps: stop before the runs are used up, once every team's
    /// [margin](crate::WinRate::margin) is at most this fraction.
    pub fn precision(mut self, margin: f64) -> Self {
        self.precision = Some(margin);
        self
    }

    /// For simulations and comparisons: count only outcomes and lengths, which is faster.
    pub fn brief(mut self, brief: bool) -> Self {
        self.brief = brief;
        self
    }

    pub(crate) fn first_seed(&self, content: &Content) -> u64 {
        self.seed.unwrap_or(content.seed())
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.runs == 0 {
            return Err(Error::Invalid(wording!("no-runs")));
        }
        if self.precision.is_some_and(|precision| !(precision > 0.0 && precision < 0.5)) {
            return Err(Error::Invalid(wording!("precision")));
        }
        Ok(())
    }
}
