//! Walking through every way that an action's luck can fall, for previews.

use std::ops::Range;

use super::odds::{Odds, chances_of_totals};
use crate::dice::Dice;
use crate::state::{Luck, Purpose};

/// A probability of 1, in the units that paths are weighed in.
pub(crate) const CERTAIN: u128 = 1_000_000_000_000_000_000;

#[derive(Clone, Debug)]
struct Fork {
    taken: usize,
    outcomes: Odds,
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
    /// The outcome that this path takes. There is none if there are too many to try.
    fn fork(&mut self, outcomes: impl FnOnce() -> Option<Odds>) -> Option<u32> {
        if self.too_wide {
            return None;
        } else if self.depth == self.forks.len() {
            let outcomes = outcomes();
            self.too_wide = outcomes.is_none();
            self.forks.push(Fork { taken: 0, outcomes: outcomes? });
        }
        let fork = &self.forks[self.depth];
        self.depth += 1;
        Some(fork.outcomes[fork.taken].0)
    }

    /// Of the path just walked.
    pub fn probability(&self) -> u128 {
        self.forks.iter().fold(CERTAIN, |product, fork| product * fork.outcomes[fork.taken].1 / CERTAIN)
    }

    /// Moves to the next path, if there is one.
    pub fn advance(&mut self) -> bool {
        self.depth = 0;
        while self.forks.pop_if(|fork| fork.taken + 1 == fork.outcomes.len()).is_some() {}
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
                paths.fork(|| Some(vec![(0, CERTAIN - weight), (1, weight)])) == Some(1)
            }
        };
        *known = if is_under { known.start..threshold } else { threshold..known.end };
        is_under
    }

    #[inline(never)]
    pub fn total(&mut self, dice: Dice) -> u32 {
        match self {
            Self::Worst => dice.least(),
            Self::Best => dice.most(),
            Self::Sampled(luck) => {
                dice.throw(&mut Vec::new(), || 1 + luck.below(Purpose::Dice, dice.sides.into()) as u32)
            }
            Self::Every(paths) => paths.fork(|| chances_of_totals(dice)).unwrap_or(dice.least()),
        }
    }
}
