//! Who decides what a unit does.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::messages::{ErrorText, Language, Message, message};

/// Who decides what a unit does. As text and in JSON it is `tactics`, `host`, `random`, `search` or `search:PLAYOUTS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Control {
    /// Its tactics. It still obeys commands.
    #[default]
    Tactics,
    /// Only the host. In turns, the battle waits at its turn.
    Host,
    /// A player that does anything legal, with equal chances.
    Random,
    /// A player that tries its choices out on forks of the battle.
    Search {
        /// The most battles that it may play out for one decision.
        playouts: u32,
    },
}

/// Text that names no [`Control`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ParseControlError(ErrorText);

impl ParseControlError {
    /// What it says. It displays in English.
    pub fn text(&self, language: Language) -> String {
        self.0.text(language)
    }
}

impl Control {
    /// The budget of `search` with no number.
    pub const DEFAULT_PLAYOUTS: u32 = 2_000;
    /// The largest budget.
    pub const MOST_PLAYOUTS: u32 = limits::PLAYOUTS;
    /// The searching player, at its default budget.
    pub const SEARCH: Self = Self::Search { playouts: Self::DEFAULT_PLAYOUTS };

    /// Reads any but `host`: one that can play a battle to its end.
    ///
    /// # Errors
    /// If the text is none of those, or the budget is out of bounds.
    pub fn player(text: &str) -> Result<Self, ParseControlError> {
        Self::read_player(text).map_err(|message| ParseControlError(message.into()))
    }

    pub(crate) fn read_player(text: &str) -> Result<Self, Message> {
        let lowercase = text.trim().to_lowercase();
        match lowercase.split_once(':').map(|(name, budget)| (name.trim(), budget.trim())) {
            None if lowercase == "tactics" => Ok(Self::Tactics),
            None if lowercase == "random" => Ok(Self::Random),
            None if lowercase == "search" => Ok(Self::SEARCH),
            Some(("search", budget)) => Self::Search { playouts: budget.parse().unwrap_or(0) }.checked(),
            _ => Err(message!("unknown_player", text)),
        }
    }

    pub(crate) fn checked(self) -> Result<Self, Message> {
        match self {
            Self::Search { playouts } if !(1..=limits::PLAYOUTS).contains(&playouts) => {
                Err(message!("bad_playouts", limit = limits::PLAYOUTS))
            }
            _ => Ok(self),
        }
    }
}

impl FromStr for Control {
    type Err = ParseControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("host") { Ok(Self::Host) } else { Self::player(text) }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tactics => formatter.write_str("tactics"),
            Self::Host => formatter.write_str("host"),
            Self::Random => formatter.write_str("random"),
            Self::SEARCH => formatter.write_str("search"),
            Self::Search { playouts } => write!(formatter, "search:{playouts}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = ParseControlError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}
