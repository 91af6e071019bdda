//! What holds for the output of every subcommand, wherever it goes and whatever the names in it.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::support::{Folder, Ran};

/// Each with its exit code. `@` stands for the end of every name that a user gives.
const COMMANDS: [(&str, i32); 22] = [
    ("run duel@.json --explain", 0),
    ("run duel@.json --set abilities.slash@.effects.0.amount=1/(2-round)", 1),
    ("sim duel@.json --runs 4", 0),
    ("sim duel@.json --runs 4 --set abilities.slash@.effects.0.amount=1/(2-round)", 1),
    ("sweep duel@.json --runs 4 --vary abilities.slash@.effects.0.amount=20,30", 0),
    ("sweep duel@.json --runs 4 --vary abilities.slash@.effects.0.amount=20,30 --csv", 0),
    ("tune duel@.json --runs 4 --vary abilities.slash@.effects.0.amount=20..21 --win-rate 50%", 1),
    ("compare duel@.json --runs 4 --patch abilities.slash@.effects.0.amount=0", 0),
    ("weights duel@.json --runs 4 --unit knight@ --stat might@=1", 0),
    ("matrix duel@.json --runs 4", 0),
    ("test . --verbose", 0),
    ("test . --set abilities.slash@.effects.0.amount=1", 1),
    ("describe duel@.json", 0),
    ("replay duel@.replay --explain", 0),
    ("replay duel@.replay --set abilities.slash@.effects.0.amount=1", 1),
    ("play duel@.json --new", 0),
    ("check duel@.json", 0),
    ("check duel@.json --deny-warnings", 1),
    ("new game@", 0),
    ("schema", 0),
    ("completions bash", 0),
    ("--help", 0),
];

const SCENARIO: &str = r#"{
  "mode": "turns", "max_rounds": 3, "stats": {"might@": 1},
  "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "damage_types": {"fire@": {"on_hit": [{"type": "apply_status", "status_id": "burn@"}]}},
  "statuses": {
    "burn@": {"tags": ["hot@"], "params": {"heat@": 1}, "action_constraints": [{"reason": "too hot@"}]},
    "doubtful@": {"influences": [{"channel": "might@", "bucket": "more", "value": "20%"}]}
  },
  "items": {"ring@": {"influences": [{"influence_id": "glow@", "channel": "damage_dealt", "bucket": "flat", "value": 1}]}},
  "abilities": {"slash@": {"cost": {"rage@": 1}, "effects": [
    {"type": "damage", "effect_id": "cut@", "amount": 30, "damage_type": "fire@"}
  ]}},
  "units": {
    "knight@": {"resources": {"health": 80, "rage@": 9}, "stats": {"agility": 1}, "items": ["ring@"], "abilities": ["slash@"]},
    "ogre": {"display_name": "Ogre@", "resources": {"health": 50, "rage@": 9}, "abilities": ["slash@"]}
  },
  "teams": {"heroes@": [{"unit": "knight@"}], "monsters@": [{"unit": "ogre"}]},
  "expect": [{"description": "one blow@", "round": 1, "value": "ogre.health", "equals": 19}]
}"#;

const SCRIPT: &str =
    "start\npreview slash\nslash\nwhy\nshow ogre\nshow knight\ndescribe burn\nend\nactions\nlog\n";

struct Game {
    folder: Folder,
    ending: &'static str,
}

impl Game {
    fn new(ending: &'static str) -> Self {
        let in_json = serde_json::to_string(ending).unwrap();
        let scenario = SCENARIO.replace('@', in_json.trim_matches('"'));
        let folder = Folder::with(&[(&format!("duel{ending}.json"), &scenario), ("script", SCRIPT)]);
        let game = Self { folder, ending };
        ran(&mut game.command("run duel@.json --record duel@.replay")).exits(0);
        game
    }

    fn command(&self, line: &str) -> Command {
        let line = line.replace('@', self.ending);
        let mut command = self.folder.command(&line.split(' ').collect::<Vec<_>>());
        command.stdin(File::open(self.folder.path().join("script")).unwrap());
        command
    }

    #[cfg(unix)]
    fn files(&self) -> Vec<(std::path::PathBuf, Vec<u8>)> {
        let mut paths: Vec<_> =
            std::fs::read_dir(self.folder.path()).unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
    }
}

fn ran(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

/// As text and, where there is such a form, as JSON.
fn every_command() -> impl Iterator<Item = (String, i32)> {
    let has_json = |(line, _): &(&str, i32)| {
        !["play", "new", "schema", "completions", "--csv", "--help"].iter().any(|word| line.contains(word))
    };
    let json = COMMANDS.into_iter().filter(has_json).map(|(line, code)| (format!("{line} --json"), code));
    COMMANDS.into_iter().map(|(line, code)| (line.to_owned(), code)).chain(json)
}

fn unread() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[cfg(unix)]
#[test]
fn names_cannot_drive_the_terminal_in_any_output_or_error() {
    let game = Game::new("\x1b[2J\x07\u{9b}\r\u{202e}\u{2066}x");
    let mistakes = [
        "run missing@.json",
        "run duel@.json extra@",
        "run duel@.json --seed @",
        "run duel@.json --set units.knigt@.role=@",
        "sweep duel@.json --vary @",
        "sweep duel@.json --vary rules.tick_rate=1,2 --team hero@",
        "weights duel@.json --unit knigt@",
        "matrix duel@.json --units knigt@,ogre",
        "describe duel@.json brun@",
        "test missing@",
        "replay duel@.json",
        "play duel@.replay",
        "check missing@",
        "new duel@.json",
        "rnu@",
    ];
    for (line, code) in every_command().chain(mistakes.map(|line| (line.to_owned(), 2))) {
        // Or the escapes would be stripped along with the colours.
        let Ran { out, err, .. } = ran(game.command(&line).env("CLICOLOR_FORCE", "1")).exits(code);
        let text = out + &err;
        assert!(!text.contains("\x1b[2J"), "{line}: {text:?}");
        assert!(!text.contains(['\x07', '\u{9b}', '\r', '\u{202e}', '\u{2066}']), "{line}: {text:?}");
    }
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let game = Game::new("");
    for (line, code) in every_command().chain([("run missing.json".into(), 2), ("rnu".into(), 2)]) {
        let status = game.command(&line).stdout(unread()).stderr(unread()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{line}");
    }
}

#[test]
fn a_script_is_played_to_its_end_even_if_nobody_reads_the_output() {
    let game = Game::new("");
    ran(game.command("play duel.json").stdout(unread())).exits(0);
    let state = ran(&mut game.command("replay duel.session.replay --json")).json();
    assert_eq!(state["units"]["ogre"]["resources"]["health"], 19);
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_an_error() {
    let game = Game::new("");
    for (line, _) in every_command() {
        let full = File::options().write(true).open("/dev/full").unwrap();
        ran(game.command(&line).stdout(full)).exits(2).complains("cannot write the output");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_does_not_fit_leaves_the_folder_as_it_was() {
    let game = Game::new("");
    ran(&mut game.command("run duel.json --seed 5 --html old.html --record old.replay")).exits(0);
    let before = game.files();
    let has_a_page = |(line, _): &(&str, i32)| line.contains("--runs") || line.contains("--explain");
    let pages =
        COMMANDS.into_iter().filter(has_a_page).map(|(line, _)| (format!("{line} --html old.html"), 2));
    let others =
        [("run duel.json --record old.replay".into(), 2), ("play duel.json".into(), 1), ("new .".into(), 2)];
    for (line, code) in pages.chain(others) {
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"ulimit -f 1 && exec "$@" < script"#, "sh", env!("CARGO_BIN_EXE_peleja")]);
        limited.args(line.replace('@', "").split(' ')).current_dir(game.folder.path()).env("LC_ALL", "C");
        ran(&mut limited).exits(code).complains("cannot be written");
        assert!(game.files() == before, "{line}");
    }
}
