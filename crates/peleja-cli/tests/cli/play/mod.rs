//! `peleja play`, in line mode.

mod actions;
mod boss_fight;
mod campaigns;
mod maps;
mod overrides;
mod players;
mod sessions;
mod typing;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::support::{Folder, Ran};

const SESSION: &str = "fight.session.replay";

/// A folder with one scenario, `fight.json`.
struct PlayFolder(Folder);

impl PlayFolder {
    fn new() -> Self {
        Self::with(include_str!("arena.json"))
    }

    fn with(scenario: &str) -> Self {
        Self(Folder::with(&[("fight.json", scenario)]))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn start(&self, arguments: &[&str]) -> Child {
        let mut command = self.0.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.start(arguments);
        // A command that refuses to start reads nothing.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        child.wait_with_output().unwrap().into()
    }

    /// Every line must be accepted.
    #[track_caller]
    fn play(&self, lines: &str) -> String {
        let played = self.run(&["play", "fight.json", "--seed", "1"], lines);
        assert_eq!((played.code, &*played.err), (0, ""), "{}", played.out);
        played.out
    }

    /// The complaint about a line, which must leave the session as it was.
    #[track_caller]
    fn rejection(&self, lines: &str) -> String {
        let before = std::fs::read(self.path(SESSION)).ok();
        let played = self.run(&["play", "fight.json"], lines);
        assert_eq!(played.code, 1);
        assert_eq!(std::fs::read(self.path(SESSION)).ok(), before, "{}", played.out);
        played.err.split_once(": ").expect("a complaint").1.trim_end().to_owned()
    }

    /// What the saved session replays to.
    #[track_caller]
    fn state(&self) -> Value {
        self.0.peleja(&["replay", SESSION, "--json"]).exits(0).json()
    }

    fn health<const COUNT: usize>(&self, units: [&str; COUNT]) -> [f64; COUNT] {
        let state = self.state();
        units.map(|unit| state["units"][unit]["resources"]["health"].as_f64().unwrap())
    }

    /// Who has had a turn so far.
    fn turns(&self) -> Vec<String> {
        let state = self.state();
        let turns =
            state["events"].as_array().unwrap().iter().filter(|event| event["type"] == "turn_started");
        turns.map(|event| event["actor"].as_str().unwrap().to_owned()).collect()
    }
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}
