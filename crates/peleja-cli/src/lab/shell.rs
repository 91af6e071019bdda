//! Writing a command line for a user to copy.

use std::fmt::{self, Display};
use std::path::Path;

use os_display::Quoted;
use peleja::Control;
use peleja_lab::{FailedRun, Lineup, Watch};

/// Quoted if need be, so that the user's shell takes it as one word and runs none of it.
pub fn shell_word(text: &str) -> String {
    if cfg!(windows) { powershell_word(text) } else { posix_word(text) }
}

/// A file's name as one word, which cannot be read as a flag.
pub fn shell_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    let folder = if path.starts_with('-') { "./" } else { "" };
    shell_word(&format!("{folder}{path}"))
}

fn posix_word(text: &str) -> String {
    if is_bare(text, ',') { text.to_owned() } else { Quoted::unix(text).to_string() }
}

fn powershell_word(text: &str) -> String {
    if is_bare(text, '\\') { text.to_owned() } else { Quoted::windows(text).external(true).to_string() }
}

/// The library would also quote every `PATH=VALUE`, which a shell reads as it is after a command's name.
fn is_bare(text: &str, harmless_here: char) -> bool {
    let is_harmless =
        |letter: char| letter.is_alphanumeric() || letter == harmless_here || "._-=%/+:".contains(letter);
    // PowerShell cuts a word that starts with one dash at its first dot, and zsh expands one that starts with `=`.
    let starts_well = !text.starts_with('=') && (!text.starts_with('-') || text.starts_with("--"));
    !text.is_empty() && starts_well && text.chars().all(is_harmless)
}

/// A command line that is being put together.
#[derive(Clone)]
pub struct CommandLine(String);

impl CommandLine {
    pub fn new(subcommand: &str, file: &Path) -> Self {
        Self(format!("peleja {subcommand} {}", shell_path(file)))
    }

    pub fn flag(self, name: &str, value: impl Display) -> Self {
        let value = value.to_string();
        // As a word of its own, such a value would be read as a flag.
        match value.starts_with('-') {
            true => Self(format!("{self} {}", shell_word(&format!("--{name}={value}")))),
            false => Self(format!("{self} --{name} {}", shell_word(&value))),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quoting() {
        for (text, posix, powershell) in [
            ("units.ogre.stats.força=10%", "units.ogre.stats.força=10%", "units.ogre.stats.força=10%"),
            ("", "''", r#"'""'"#),
            ("my game", "'my game'", "'my game'"),
            (r"games\raid.json", r"'games\raid.json'", r"games\raid.json"),
            ("1,2", "1,2", "'1,2'"),
            ("it's $HOME", r"'it'\''s $HOME'", "'it''s $HOME'"),
            ("one\ntwo", r"$'one\ntwo'", "\"one`ntwo\""),
        ] {
            assert_eq!([posix_word(text), powershell_word(text)], [posix, powershell]);
        }
    }
}
