use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::{DUEL, Folder};

struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, arguments: &[&str]) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let (sender, lines) = channel();
        let child =
            folder.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Waits for the next run to end.
    #[track_caller]
    fn prints(&self, text: &str) {
        let mut run = String::new();
        while !run.contains("Watching for changes") {
            run += &self
                .lines
                .recv_timeout(Duration::from_secs(60))
                .unwrap_or_else(|_| panic!("it stopped at: {run}"));
        }
        assert!(run.contains(text), "no {text:?} in: {run}");
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// As many editors do.
fn save_by_rename(folder: &Folder, name: &str, text: &str) {
    std::fs::write(folder.path().join(".draft"), text).unwrap();
    std::fs::rename(folder.path().join(".draft"), folder.path().join(name)).unwrap();
}

#[test]
fn a_watch_follows_includes_and_spreadsheets_through_renames_and_broken_content() {
    let scenario = r#"{"mode": "turns", "include": ["index.json"], "teams": {"a": [{"unit": "imp"}]}}"#;
    let folder = Folder::with(&[("battle.json", scenario), ("index.json", "{")]);
    let watching = Watching::start(&folder, &["check", "battle.json", "--watch"]);
    watching.prints("not valid JSON");
    save_by_rename(&folder, "index.json", r#"{"include": ["sheets"]}"#);
    watching.prints("there is no file or folder `sheets`");
    std::fs::create_dir(folder.path().join("sheets")).unwrap();
    save_by_rename(&folder, "sheets/units.csv", "unit,health,magic_resistance\nimp,5,5%\n");
    watching.prints("0 errors, 0 warnings");
    save_by_rename(&folder, "sheets/units.csv", "unit,health,magic_resistance\nimp,5,95%\n");
    watching.prints("clamped_resistance");
    std::fs::remove_file(folder.path().join("sheets/units.csv")).unwrap();
    watching.prints("unknown unit `imp`");
}

#[test]
fn watched_tests_take_in_a_new_scenario() {
    let folder = Folder::with(&[("one.json", DUEL)]);
    let watching = Watching::start(&folder, &["test", "--watch", "."]);
    watching.prints("1 passed, 0 failed");
    save_by_rename(&folder, "two.json", &DUEL.replace("\"equals\": 20", "\"equals\": 2"));
    watching.prints("1 passed, 1 failed");
}

#[test]
fn a_watched_simulation_keeps_its_flags() {
    let folder = Folder::with(&[("duel.json", DUEL)]);
    let watching = Watching::start(&folder, &["sim", "duel.json", "--watch", "--runs", "7"]);
    watching.prints("Team heroes wins 100.0% of 7 battles");
    save_by_rename(&folder, "duel.json", &DUEL.replace("heroes", "knights"));
    watching.prints("Team knights wins 100.0% of 7 battles");
}
