//! A command that is printed runs as it stands, in a real shell.

#![cfg(unix)]

use std::process::Command;

use crate::players::WAVING;
use crate::support::{Folder, Ran};

const FILE: &str = "Ana's $HOME; fight.json";

/// Runs the text from `start` to the end of its line or its code.
fn paste(folder: &Folder, text: &str, start: &str, more: &str) -> Ran {
    let command = text[text.find(start).expect(text)..].split(['\n', '`']).next().unwrap();
    let script = format!("peleja() {{ \"$0\" \"$@\"; }}; {command} {more}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_peleja")]).current_dir(folder.path()).env("LC_ALL", "C");
    shell.output().unwrap().into()
}

#[test]
fn sim_gives_the_battle_that_it_measured_in_the_terminal_and_on_its_page() {
    let folder = Folder::with(&[(FILE, WAVING)]);
    let set = "units.knight.resources.health=200";
    let question = ["sim", FILE, "--runs", "1", "--seed", "7", "--set", set, "--player", "the heroes=random"];
    let told = folder.peleja(&[&question[..], &["--html", "page.html"]].concat()).exits(0);
    let played = folder.peleja(&[&["run", FILE, "--json"], &question[4..]].concat()).json();
    assert_eq!(paste(&folder, &told.out, "peleja run", "--json").json(), played);

    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    let page = page.replace("</code>", "\n").replace("&#x27;", "'").replace("&#x2f;", "/");
    assert_eq!(paste(&folder, &page, "peleja run", "--json").json(), played);
}

#[test]
fn the_console_gives_the_way_back_in_and_the_way_to_watch_real_time() {
    let folder = Folder::with(&[(FILE, WAVING)]);
    let mut console = folder.command(&["play", FILE]);
    std::fs::write(folder.path().join("typed"), "start\nquit\n").unwrap();
    let left =
        Ran::from(console.stdin(std::fs::File::open(folder.path().join("typed")).unwrap()).output().unwrap());
    paste(&folder, &left.out, "peleja play", "").exits(0);

    let refused = folder.peleja(&["play", FILE, "--set", "mode=realtime", "--seed", "3"]).exits(2);
    paste(&folder, &refused.err, "peleja run", "").exits(0).prints("Seed 3").prints("0.00 s");
}

#[test]
fn a_warning_gives_the_check_that_explains_it() {
    let doubtful = WAVING.replace(r#""wave": {"#, r#""wave": {"cooldown": 2, "#);
    let folder = Folder::with(&[(FILE, &doubtful)]);
    let warned = folder.peleja(&["run", FILE]);
    paste(&folder, &warned.err, "peleja check", "--deny-warnings").exits(1);
}
