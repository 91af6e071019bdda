//! What the console stores with each command of a session.

use peleja::{Error, Session};
use serde::{Deserialize, Serialize};

use super::campaign::{Journey, StoredJourney};
use super::log::{Log, StoredLog};
use crate::language::say;

/// How the game master has chosen to play. It is stored, so a new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaySettings {
    pub real_dice: bool,
    /// The numbers of the units that go first in every round.
    pub order: Vec<u32>,
}

/// What a session keeps of a command, beside the engine's calls and state. It is stored, so a new field needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// As it was typed. It is empty for the start of the session.
    pub command: String,
    /// As they are once the command is done.
    #[serde(flatten)]
    pub settings: PlaySettings,
    /// What the table was told. Under later rules, playing the command again might tell something else.
    pub log: StoredLog,
    /// As it is once the command is done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journey: Option<StoredJourney>,
}

impl Notes {
    pub fn of(command: &str, settings: &PlaySettings, log: &Log, journey: Option<&Journey>) -> String {
        let journey = journey.map(Journey::stored);
        let notes = Self { command: command.into(), settings: settings.clone(), log: log.stored(), journey };
        serde_json::to_string(&notes).unwrap_or_default()
    }

    pub fn in_frame(frame: &[u8]) -> Result<Self, Error> {
        let damaged = |error: serde_json::Error| Error::Unreadable(say!("damaged-session", error).into());
        serde_json::from_str(&Session::notes_in(frame)?).map_err(damaged)
    }
}
