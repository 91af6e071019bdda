//! The lab's errors in each language, from the Fluent catalogues beside this file.

use std::fmt;
use std::ops::Deref;

use peleja::{Catalogue, Catalogues, Language};
use serde::{Deserialize, Serialize};

/// What an error says, in each language. It reads as a `str`, in English.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wording {
    // Both are worded at once, since a tally takes them to another process.
    english: String,
    portuguese: String,
}

/// `wording!("message", name = value, other)`.
macro_rules! wording {
    ($message:literal $(, $($arguments:tt)*)?) => {
        $crate::wording::Wording::of_message($message, peleja::text_arguments!($($($arguments)*)?))
    };
}
pub(crate) use wording;

impl Wording {
    pub(crate) fn new(text: impl Fn(Language) -> String) -> Self {
        Self { english: text(Language::English), portuguese: text(Language::Portuguese) }
    }

    pub(crate) fn of_error(error: &peleja::Error) -> Self {
        Self::new(|language| error.text(language))
    }

    /// Only for [`wording!`].
    pub(crate) fn of_message(message: &str, arguments: &[(&str, String)]) -> Self {
        static MESSAGES: Catalogues = Catalogues::new(|language| {
            Catalogue::new(language, include_str!("en.ftl"), include_str!("pt-BR.ftl"))
        });
        Self::new(|language| MESSAGES.of(language).format(message, arguments))
    }

    /// Its words.
    pub fn text(&self, language: Language) -> String {
        if language == Language::Portuguese { &self.portuguese } else { &self.english }.clone()
    }
}

impl Deref for Wording {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

/// A caller's own text is the same in every language.
impl From<String> for Wording {
    fn from(text: String) -> Self {
        Self::new(|_| text.clone())
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}
