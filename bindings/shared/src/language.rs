//! Languages. A host names one by its tag: `en` or `pt-BR`.

use std::sync::{PoisonError, RwLock};

use peleja::Language;

use crate::{Error, Result};

// One for the process, since any call can fail, and most have no object that could hold it.
static OF_MESSAGES: RwLock<Language> = RwLock::new(Language::English);

/// The language that a tag names.
pub fn language(tag: &str) -> Result<Language> {
    tag.parse().map_err(|error| Error::invalid(format!("{tag:?}: {error}")))
}

/// Sets the language of the engine's errors, warnings and expectations from now on, in every thread.
pub fn set_message_language(tag: &str) -> Result<()> {
    let chosen = language(tag)?;
    *OF_MESSAGES.write().unwrap_or_else(PoisonError::into_inner) = chosen;
    Ok(())
}

/// It is English until it is [set](set_message_language).
pub fn message_language() -> Language {
    *OF_MESSAGES.read().unwrap_or_else(PoisonError::into_inner)
}
