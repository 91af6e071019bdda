//! Walking through every way that an action's luck can fall, for previews.

use std::ops::Range;

use crate::state::{Luck, Purpose};

/// A probability of 1, in the units that paths are weighed in.
pub(crate) const CERTAIN: u128 = 1_000_000_000_000_000_000;
/// The most totals that one roll may have for each to be tried.
const MOST_TOTALS: u32 = 1_024;

#[derive(Clone, Debug)]
struct Fork {
    taken: usize,
    weights: Vec<u128>,
}

#[derive(Clone, Debug)]
pub(crate) enum Exploration {
    /// Each path in turn, like an odometer whose wheels appear as the action asks for luck.
    Every(Paths),
    Worst,
    Best,
    Sampled(Luck),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Paths {
    forks: Vec<Fork>,
    depth: usize,
    pub too_wide: bool,
}

impl Paths {
    fn fork(&mut self, weights: impl FnOnce() -> Vec<u128>) -> usize {
        if self.depth == self.forks.len() {
            self.forks.push(Fork { taken: 0, weights: weights() });
        }
        self.depth += 1;
        self.forks[self.depth - 1].taken
    }

    /// Of the path just walked.
    pub fn probability(&self) -> u128 {
        self.forks.iter().fold(CERTAIN, |product, fork| product * fork.weights[fork.taken] / CERTAIN)
    }

    /// Moves to the next path, if there is one.
    pub fn advance(&mut self) -> bool {
        self.depth = 0;
        while self.forks.pop_if(|fork| fork.taken + 1 == fork.weights.len()).is_some() {}
        self.forks.last_mut().map(|fork| fork.taken += 1).is_some()
    }
}

impl Exploration {
    /// Whether a draw that lies in `known`, with equal chances, is under `threshold`. The answer narrows `known`.
    #[inline(never)]
    pub fn is_under(&mut self, threshold: i64, known: &mut Range<i64>) -> bool {
        if threshold <= known.start || threshold >= known.end {
            return threshold >= known.end;
        }
        let under = (threshold - known.start) as u64;
        let all = (known.end - known.start) as u64;
        let is_under = match self {
            Self::Worst => false,
            Self::Best => true,
            Self::Sampled(luck) => luck.below(Purpose::Chance, all) < under,
            Self::Every(paths) => {
                let weight = CERTAIN * u128::from(under) / u128::from(all);
                paths.fork(|| vec![CERTAIN - weight, weight]) == 1
            }
        };
        *known = if is_under { known.start..threshold } else { threshold..known.end };
        is_under
    }

    #[inline(never)]
    pub fn total(&mut self, count: u32, sides: u32) -> u32 {
        match self {
            Self::Worst => count,
            Self::Best => count * sides,
            Self::Sampled(luck) => {
                (0..count).map(|_| 1 + luck.below(Purpose::Dice, sides.into()) as u32).sum()
            }
            Self::Every(paths) if count * sides > MOST_TOTALS => {
                paths.too_wide = true;
                count
            }
            Self::Every(paths) => count + paths.fork(|| chances_of_totals(count, sides as usize)) as u32,
        }
    }
}

fn chances_of_totals(count: u32, sides: usize) -> Vec<u128> {
    (0..count).fold(vec![CERTAIN], |before, _| {
        let from = |total: usize| &before[total.saturating_sub(sides - 1)..before.len().min(total + 1)];
        (0..before.len() + sides - 1).map(|total| from(total).iter().sum::<u128>() / sides as u128).collect()
    })
}
