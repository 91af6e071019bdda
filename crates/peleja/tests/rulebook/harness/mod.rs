//! Builds tiny scenarios, plays them through the public API, and reads the result.

mod parts;
mod played;
mod scene;
pub mod tampering;

pub use parts::*;
pub use played::*;
pub use scene::*;
pub use serde_json::{Value, json};

/// Compares a value, or a list of values of any types, with what is expected, written as in `json!`.
macro_rules! same {
    ([$($actual:expr),+ $(,)?], $($expected:tt)+) => {
        $crate::harness::assert_same(serde_json::json!([$($actual),+]), serde_json::json!($($expected)+))
    };
    ($actual:expr, $($expected:tt)+) => {
        $crate::harness::assert_same(serde_json::json!($actual), serde_json::json!($($expected)+))
    };
}
pub(crate) use same;

#[track_caller]
pub fn assert_same(actual: Value, expected: Value) {
    assert!(actual == expected, "\n     got {actual}\nexpected {expected}");
}

/// For counts that chance decides. Bands are about four standard deviations wide on each side.
#[track_caller]
pub fn between(count: usize, low: usize, high: usize) {
    assert!((low..=high).contains(&count), "got {count}, expected {low} to {high}");
}

/// How many items of a JSON list equal `item`.
pub fn count(list: &Value, item: impl Into<Value>) -> usize {
    let item = item.into();
    items(list).iter().filter(|each| **each == item).count()
}

#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().expect("a list")
}
