//! Builds tiny scenarios, plays them through the public API, and reads the result.

mod parts;
mod played;
mod scene;

pub use parts::*;
pub use played::*;
pub use scene::*;
pub use serde_json::{Value, json};

/// Compares two values, each written as in `json!`.
macro_rules! same {
    ($($both:tt)+) => { $crate::harness::assert_pair(serde_json::json!([$($both)+])) };
}
pub(crate) use same;

#[track_caller]
pub fn assert_pair(pair: Value) {
    assert_eq!(pair.as_array().map(Vec::len), Some(2));
    assert!(pair[0] == pair[1], "\n     got {}\nexpected {}", pair[0], pair[1]);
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
