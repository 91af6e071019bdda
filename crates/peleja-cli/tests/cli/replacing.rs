//! What an output flag may replace.

use std::fs;

use crate::support::{DUEL, Folder};

/// Every way to write a page. `duel.replay` must be there.
const PAGES: [&str; 8] = [
    "run duel.json --html",
    "replay duel.replay --html",
    "sim duel.json --runs 2 --html",
    "sweep duel.json --runs 2 --vary abilities.slash.effects.0.amount=20,30 --html",
    "tune duel.json --runs 2 --vary abilities.slash.effects.0.amount=20..21 --win-rate 100% --html",
    "compare duel.json duel.json --runs 2 --html",
    "weights duel.json --runs 2 --stat agility=1 --html",
    "matrix duel.json --runs 2 --squads --html",
];
const RECORD: &str = "run duel.json --record";

fn game() -> Folder {
    let by_hand = "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Peleja</title>";
    let folder = Folder::with(&[("duel.json", DUEL), ("notes.md", "a secret"), ("notes.html", by_hand)]);
    folder.peleja(&["run", "duel.json", "--record", "duel.replay", "--html", "duel.html"]).exits(0);
    folder
}

fn words<'a>(line: &'a str, name: &'a str) -> Vec<&'a str> {
    line.split(' ').chain([name]).collect()
}

#[track_caller]
fn assert_spared(folder: &Folder, line: &str, name: &str, cause: &str) {
    let read = || fs::read(folder.path().join(name)).ok();
    let before = read();
    let ran = folder.peleja(&words(line, name)).exits(2).complains(name).complains(cause);
    assert_eq!(ran.out, "", "{line} played");
    assert!(read() == before, "{line} changed {name}");
}

#[test]
fn an_output_replaces_an_earlier_one_of_its_kind_or_an_empty_file() {
    let folder = game();
    for (line, name) in PAGES.map(|line| (line, "out.html")).into_iter().chain([(RECORD, "out.replay")]) {
        let path = folder.path().join(name);
        fs::write(&path, "").unwrap();
        let code = folder.peleja(&words(line, name)).code;
        let first = fs::read(&path).unwrap();
        assert!(code < 2 && !first.is_empty(), "{line}");
        let other = if line == RECORD { RECORD } else { PAGES[0] };
        folder.peleja(&[&words(other, name)[..], &["--seed", "9"]].concat()).exits(0);
        assert!(fs::read(&path).unwrap() != first, "{line}");
    }
}

#[test]
fn notes_and_outputs_of_another_kind_are_spared_before_anything_is_played() {
    let folder = game();
    for name in ["notes.md", "notes.html", "duel.replay"] {
        PAGES.iter().for_each(|line| assert_spared(&folder, line, name, "not a page"));
    }
    for name in ["notes.md", "duel.html"] {
        assert_spared(&folder, RECORD, name, "not a replay");
    }
}

#[test]
fn a_session_is_spared_even_if_it_is_damaged() {
    let folder = game();
    fs::write(folder.path().join("script"), "start\n").unwrap();
    let script = fs::File::open(folder.path().join("script")).unwrap();
    let played = folder.command(&["play", "duel.json", "--save", "table"]).stdin(script).output().unwrap();
    assert!(played.status.success());
    let session = fs::read(folder.path().join("table")).unwrap();
    fs::write(folder.path().join("torn"), &session[..session.len() - 9]).unwrap();
    for name in ["table", "torn"] {
        assert_spared(&folder, RECORD, name, "session");
        assert_spared(&folder, PAGES[0], name, "session");
    }
}

#[test]
fn a_read_only_file_is_spared() {
    let folder = game();
    for (line, name) in [(RECORD, "duel.replay"), (PAGES[2], "duel.html")] {
        let mut permissions = fs::metadata(folder.path().join(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path().join(name), permissions).unwrap();
        assert_spared(&folder, line, name, "read-only");
    }
}

#[test]
fn an_included_file_is_spared_whatever_its_name() {
    let folder =
        Folder::with(&[("duel.json", &DUEL.replacen('{', r#"{"include": "more","#, 1)), ("more", "{}")]);
    assert_spared(&folder, RECORD, "more", "not a replay");
}

#[test]
fn two_flags_cannot_name_one_file() {
    let folder = game();
    assert_spared(&folder, "run duel.json --record out --html", "./out", "already uses");
    fs::write(folder.path().join("out"), "").unwrap();
    fs::hard_link(folder.path().join("out"), folder.path().join("twin")).unwrap();
    assert_spared(&folder, "run duel.json --record out --html", "twin", "already uses");
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_where_it_leads() {
    let folder = game();
    for (link, target) in [("input", "duel.json"), ("later", "new.json"), ("ahead", "out")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    assert_spared(&folder, PAGES[0], "input", "not a page");
    assert_spared(&folder, PAGES[0], "later", "content file");
    assert_spared(&folder, "run duel.json --record out --html", "ahead", "already uses");
    folder.peleja(&words(RECORD, "ahead")).exits(0);
    folder.peleja(&["replay", "out"]).exits(0);
}

#[cfg(unix)]
#[test]
fn a_device_takes_every_output() {
    game().peleja(&words("run duel.json --record /dev/null --html", "/dev/null")).exits(0);
}

#[test]
fn no_output_can_be_given_the_name_of_a_content_file() {
    let folder = Folder::with(&[("duel.json", DUEL)]);
    for flag in ["--record", "--html"] {
        folder.peleja(&["run", "duel.json", flag, "duel.json"]).exits(2).complains("content file");
    }
    assert_eq!(fs::read_to_string(folder.path().join("duel.json")).unwrap(), DUEL);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_what_is_no_file_is_never_replaced() {
    let folder = Folder::with(&[("duel.json", DUEL), ("real.replay", "")]);
    std::os::unix::fs::symlink("real.replay", folder.path().join("link.replay")).unwrap();
    folder.peleja(&["run", "duel.json", "--record", "link.replay"]).exits(0);
    folder.peleja(&["replay", "real.replay"]).exits(0);

    let _socket = std::os::unix::net::UnixListener::bind(folder.path().join("socket")).unwrap();
    folder.peleja(&["run", "duel.json", "--record", "socket"]).exits(2).complains("cannot be written");
    assert!(!folder.path().join("socket").is_file());
}
