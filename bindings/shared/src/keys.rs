//! The keys and keywords that a host writes, and what it is told when one is wrong.

use serde::de::{DeserializeOwned, IntoDeserializer};

use crate::{Error, Result};

/// Tells that `what` has no `key`, and which of the `known` keys is nearest.
pub fn unknown_key(what: &str, key: &str, known: &[impl AsRef<str>]) -> Error {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let typed = simplified(key);
    let likeness = |candidate: &str| strsim::jaro_winkler(&typed, &simplified(candidate));
    // Reversed, because the last of equals wins.
    let nearest = known.iter().rev().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let hint = nearest.map(|nearest| format!("; the nearest is {nearest:?}, of {}", known.join(", ")));
    Error::invalid(format!("there is no key {key:?} in {what}{}", hint.unwrap_or_default()))
}

/// The same for `damage_type` and `damageType`.
fn simplified(key: &str) -> String {
    key.replace(['_', '-', ' '], "").to_lowercase()
}

/// Reads a [`Mode`](crate::Mode), [`Control`](crate::Control), [`Detail`](crate::Detail) or
/// [`Section`](crate::Section) from its word in snake case. The error lists the right words.
pub fn keyword<T: DeserializeOwned>(word: &str) -> Result<T> {
    T::deserialize(word.into_deserializer())
        .map_err(|error: serde::de::value::Error| Error::invalid(error.to_string()))
}
