//! How long battles are.

use peleja::Mode;
use serde::Serialize;

use crate::Tally;
use crate::scale::round_step;
use crate::statistics::{MILLION, ratio};

const MOST_BINS: i128 = 20;

/// The distribution of the battles' length.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// `rounds` or `seconds`; of a campaign, `battles`.
    pub unit: &'static str,
    /// The average.
    pub mean: f64,
    /// The standard deviation.
    pub deviation: f64,
    /// The shortest battle.
    pub shortest: Sample,
    /// A battle of the median length.
    pub median: Sample,
    /// The longest battle.
    pub longest: Sample,
    /// The length that 5% of the battles do not pass.
    pub percentile_5: f64,
    /// The length that 95% of the battles do not pass.
    pub percentile_95: f64,
    /// About twenty bins at most, of equal width, from the shortest battle to the longest.
    pub histogram: Vec<Bin>,
}

/// The earliest battle of some length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// In rounds or in seconds.
    pub length: f64,
    /// The seed that plays it again.
    pub seed: u64,
}

/// A bar of a histogram.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// The least length in it.
    pub from: f64,
    /// Where the next bin starts.
    pub to: f64,
    /// How many battles.
    pub runs: u64,
}

impl Length {
    pub(super) fn of(tally: &Tally) -> Option<Self> {
        let lengths =
            || tally.lengths.iter().map(|(&length, seen)| (length as f64 / MILLION, seen.runs as f64));
        let total: u128 = tally.lengths.values().map(|seen| u128::from(seen.runs)).sum();
        let percentile = |percent: u128| {
            let rank = (total * percent).div_ceil(100);
            let mut passed = 0;
            let (&length, seen) = tally.lengths.iter().find(|(_, seen)| {
                passed += u128::from(seen.runs);
                passed >= rank
            })?;
            Some(Sample { length: length as f64 / MILLION, seed: tally.seed_of(seen.first?) })
        };
        let mean = ratio(lengths().map(|(length, runs)| length * runs).sum(), total as f64);
        let squares = lengths().map(|(length, runs)| (length - mean) * (length - mean) * runs).sum();
        Some(Self {
            unit: unit_of(tally),
            mean,
            deviation: ratio(squares, total as f64 - 1.0).sqrt(),
            shortest: percentile(0)?,
            median: percentile(50)?,
            longest: percentile(100)?,
            percentile_5: percentile(5)?.length,
            percentile_95: percentile(95)?.length,
            histogram: histogram(tally)?,
        })
    }
}

fn unit_of(tally: &Tally) -> &'static str {
    match tally.frame.mode {
        _ if !tally.battles.is_empty() => "battles",
        Mode::Turns => "rounds",
        _ => "seconds",
    }
}

fn histogram(tally: &Tally) -> Option<Vec<Bin>> {
    let shortest = i128::from(*tally.lengths.first_key_value()?.0);
    let longest = i128::from(*tally.lengths.last_key_value()?.0);
    // Lengths are whole rounds or ticks, and a narrower bin would leave false gaps.
    let grain = if unit_of(tally) == "seconds" { tally.frame.tick_rate.max(1) } else { 1 };
    let width = round_step(((longest - shortest) / MOST_BINS).max(1_000_000 / i128::from(grain)));
    let edge = |bin: i128| (bin * width) as f64 / MILLION;
    let first = shortest / width;
    let mut bins: Vec<_> =
        (first..=longest / width).map(|bin| Bin { from: edge(bin), to: edge(bin + 1), runs: 0 }).collect();
    for (&length, seen) in &tally.lengths {
        let bin = &mut bins[(i128::from(length) / width - first) as usize];
        bin.runs = bin.runs.saturating_add(seen.runs);
    }
    Some(bins)
}
