//! The keys and keywords that a host writes, and what it is told when one is wrong.

use serde::de::{DeserializeOwned, IntoDeserializer};

use crate::{Error, Result};

/// Tells that `what` has no `key`, and which of the `known` keys is near, if any.
pub fn unknown_key(what: &str, key: &str, known: &[impl AsRef<str>]) -> Error {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let all = known.join(", ");
    let hint = match peleja::nearest_name(key, known.iter().copied()) {
        Some(nearest) => format!("; the nearest is {nearest:?}, of {all}"),
        None if known.is_empty() => String::new(),
        None => format!("; it takes {all}"),
    };
    Error::invalid(format!("there is no key {key:?} in {what}{hint}"))
}

/// Reads a [`Mode`](crate::Mode), [`Control`](crate::Control), [`Detail`](crate::Detail) or
/// [`Section`](crate::Section) from its word in snake case. The error lists the right words.
pub fn keyword<T: DeserializeOwned>(word: &str) -> Result<T> {
    T::deserialize(word.into_deserializer())
        .map_err(|error: serde::de::value::Error| Error::invalid(error.to_string()))
}
