//! The difference between two versions of one figure, measured on the same seeds.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

use crate::statistics::{MILLION, Z_95, ratio};
use crate::tally::add_fields;

/// From here on, Student's distribution is the normal one to within a thousandth.
const MANY_PAIRS: u64 = 5_000;

/// How a figure differs between two versions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// In the first version.
    pub before: f64,
    /// In the second.
    pub after: f64,
    /// The second less the first.
    pub difference: f64,
    /// The low end of the difference's interval. An average of under two runs has no ends: `null` in JSON.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Whether the interval holds 0, so that luck could explain the difference.
    pub noise: bool,
    /// Whether the figure was the same in both versions on every seed.
    pub identical: bool,
}

/// Sums over the runs in which both versions had the figure, in millionths.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs {
    count: u64,
    before: i128,
    after: i128,
    /// Of the differences.
    squares: u128,
}

impl Pairs {
    pub fn count(&mut self, before: i128, after: i128) {
        self.add(Self { count: 1, before, after, squares: before.abs_diff(after).saturating_pow(2) });
    }

    pub fn add(&mut self, other: Self) {
        add_fields!(self, other, count, before, after, squares);
    }

    /// For a figure that is 0 or 1 in each run. The interval is Bonett and Price's, which holds for rare events.
    pub fn rate(&self) -> Change {
        let padded = self.count as f64 + 2.0;
        let middle = self.total() / padded;
        let discordant = (self.total_of_squares() + 2.0) / padded;
        let reach = Z_95 * ((discordant - middle * middle) / padded).sqrt();
        self.change((middle - reach).max(-1.0), (middle + reach).min(1.0))
    }

    /// With an interval wide enough that `among` such intervals all hold together 95% of the time.
    pub fn average(&self, among: usize) -> Change {
        let count = self.count as f64;
        let level = 1.0 - 0.025 / among.max(1) as f64;
        let Ok(student) = StudentsT::new(0.0, 1.0, count - 1.0) else {
            return self.change(f64::NEG_INFINITY, f64::INFINITY);
        };
        let deviations = if self.count < MANY_PAIRS {
            student.inverse_cdf(level)
        } else {
            Normal::standard().inverse_cdf(level)
        };
        let mean = self.total() / count;
        let variance = (self.total_of_squares() - mean * self.total()).max(0.0) / (count - 1.0);
        let reach = deviations * (variance / count).sqrt();
        self.change(mean - reach, mean + reach)
    }

    fn total(&self) -> f64 {
        (self.after - self.before) as f64 / MILLION
    }

    fn total_of_squares(&self) -> f64 {
        self.squares as f64 / (MILLION * MILLION)
    }

    fn change(&self, low: f64, high: f64) -> Change {
        let mean = |sum: i128| ratio(sum as f64, self.count as f64 * MILLION);
        Change {
            before: mean(self.before),
            after: mean(self.after),
            difference: mean(self.after - self.before),
            low,
            high,
            noise: low <= 0.0 && 0.0 <= high,
            identical: self.squares == 0,
        }
    }
}
