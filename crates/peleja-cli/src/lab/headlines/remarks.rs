//! What the terminal and the pages both say beside a headline.

use crate::lab::figures::{amount, counted};
use crate::language::{say, word};

pub fn failed(battles: u64) -> String {
    say!("battles-failed", battles = counted(battles, "battle"), count = battles)
}

/// With no full stop, since the terminal goes on.
pub fn average_length(mean: f64, unit: &str) -> String {
    say!("average-length", mean = amount(mean), unit = word(unit))
}

/// What one run is, as [`counted`] and the messages take it.
pub fn run_of(is_a_campaign: bool) -> &'static str {
    if is_a_campaign { "campaign" } else { "battle" }
}
