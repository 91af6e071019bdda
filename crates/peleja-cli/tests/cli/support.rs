//! Running the command on files in a folder of the test's own.

use std::path::Path;
use std::process::{Command, Output};

/// A knight hits an ogre for 30 each round, and wins in the second.
pub const DUEL: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "abilities": {"slash": {"effects": [{"type": "damage", "amount": 30}]}},
  "teams": {
    "heroes": [{"id": "knight", "resources": {"health": 80}, "stats": {"agility": 1}, "abilities": ["slash"]}],
    "monsters": [{"id": "ogre", "resources": {"health": 50}}]
  },
  "expect": [{"round": 1, "value": "ogre.health", "equals": 20}]
}"#;

/// [`DUEL`], but the second slash divides by zero.
pub fn failing_duel() -> String {
    DUEL.replace(r#""amount": 30"#, r#""amount": "30 / (2 - round)""#)
}

pub fn example(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name).display().to_string()
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_peleja"));
        command.env("LC_ALL", "C");
        command.args(arguments).current_dir(self.path()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn peleja(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// With a standard output that nobody reads.
    pub fn peleja_unread(&self, arguments: &[&str]) -> Ran {
        let (_, writer) = std::io::pipe().unwrap();
        self.command(arguments).stdout(writer).output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }
}
