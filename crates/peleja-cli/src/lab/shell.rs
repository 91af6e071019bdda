//! Writing a command line for a user to copy.

use std::fmt::{self, Display};
use std::path::Path;

use peleja::Control;
use peleja_lab::{FailedRun, Lineup, Watch};

/// Quoted if need be, so that a shell takes it as one word and runs none of it.
pub fn shell_word(text: &str) -> String {
    if text.chars().all(|letter| letter.is_alphanumeric() || "._-=%/+,:".contains(letter)) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// A command line that is being put together.
#[derive(Clone)]
pub struct CommandLine(String);

impl CommandLine {
    pub fn new(subcommand: &str, file: &Path) -> Self {
        let file = file.to_string_lossy();
        let folder = if file.starts_with('-') { "./" } else { "" };
        Self(format!("peleja {subcommand} {}", shell_word(&format!("{folder}{file}"))))
    }

    pub fn flag(self, name: &str, value: impl Display) -> Self {
        let value = value.to_string();
        // As a word of its own, such a value would be read as a flag.
        let joint = if value.starts_with('-') { '=' } else { ' ' };
        Self(format!("{self} --{name}{joint}{}", shell_word(&value)))
    }

    pub fn settings(self, overrides: &[(String, String)]) -> Self {
        overrides.iter().fold(self, |line, (path, value)| line.flag("set", format_args!("{path}={value}")))
    }

    pub fn watching(self, watch: &Watch) -> Self {
        self.flag("seed", watch.seed).settings(&watch.overrides).players(&watch.players)
    }

    pub fn players(self, players: &Lineup) -> Self {
        let played = players.iter().filter(|(_, player)| **player != Control::Tactics);
        played.fold(self, |line, (team, player)| line.flag("player", format_args!("{team}={player}")))
    }

    /// For a `run` of the scenario that the battle failed in.
    pub fn failing(self, failed: &FailedRun) -> Self {
        self.flag("seed", failed.seed).settings(&failed.overrides).players(&failed.players)
    }
}

impl Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
