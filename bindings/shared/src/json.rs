//! Writing JSON.

use serde::Serialize;

pub(crate) fn text(value: &impl Serialize) -> String {
    // Writing to memory fails only for a map whose keys are not texts, and the engine has none.
    serde_json::to_string(value).unwrap_or_default()
}
