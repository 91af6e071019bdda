//! The languages.

use std::fmt;
use std::str::FromStr;

/// A language that events, explanations, tooltips and messages can be written in.
///
/// ```
/// assert_eq!("pt-br".parse(), Ok(peleja::Language::Portuguese));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `pt-BR`: Brazilian Portuguese.
    Portuguese,
}

/// The text names no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are \"en\" and \"pt-BR\"")]
#[non_exhaustive]
pub struct ParseLanguageError;

impl Language {
    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }
}

/// Reads a tag or a locale's name in any case, whatever its region: `en`, `en-GB`, `pt`, `pt_BR.UTF-8`.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match tag.trim().to_ascii_lowercase().split(['-', '_']).next() {
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            _ => Err(ParseLanguageError),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.tag())
    }
}
