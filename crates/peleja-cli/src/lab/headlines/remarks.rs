//! What the terminal and the pages both say beside a headline.

use serde_json::json;

use crate::lab::figures::{amount, counted};

/// A label, and what it means.
pub const INTERRUPTED: [&str; 2] = ["Interrupted", "this is what had been measured so far."];
pub const JOINT_INTERVALS: &str = "The units' intervals hold all together 95% of the time.";
pub const STEPS: &str =
    "Each stat was raised by its step, and the result divided by the points in that step.";
pub const PICKS: &str =
    "Parties that differ choose differently, so only the random player shows what an option itself does.";
pub const NO_EFFECT: &str = "Raised to no effect";

/// The fixed ones, for the templates.
pub fn fixed() -> serde_json::Value {
    json!({"interrupted": INTERRUPTED, "joint_intervals": JOINT_INTERVALS, "steps": STEPS, "no_effect": NO_EFFECT, "picks": PICKS})
}

pub fn failed(battles: u64) -> String {
    format!("{} failed.", counted(battles, "battle"))
}

/// With no full stop, since the terminal goes on.
pub fn average_length(mean: f64, unit: &str) -> String {
    format!("A battle lasts {} {unit} on average", amount(mean))
}

/// What one run is.
pub fn run_of(is_a_campaign: bool) -> &'static str {
    if is_a_campaign { "campaign" } else { "battle" }
}
