//! `peleja replay`.

use crate::support::{DUEL, Folder};

fn recorded() -> (Folder, String) {
    let folder = Folder::with(&[("duel.json", DUEL), ("harder.json", &DUEL.replace("30", "31"))]);
    let log = folder.peleja(&["run", "duel.json", "--record", "duel.replay"]).exits(0).out;
    (folder, log)
}

#[test]
fn a_replay_needs_no_other_file_and_tells_the_same_log() {
    let (folder, log) = recorded();
    std::fs::remove_file(folder.path().join("duel.json")).unwrap();
    folder.peleja(&["replay", "duel.replay"]).exits(0).prints(&(log + "Verified: all "));
    folder.peleja(&["replay", "duel.replay", "--lang", "pt-BR"]).exits(0).prints("Verificado: todos os ");
}

#[test]
fn a_replay_gives_the_same_json_as_the_run() {
    let (folder, _) = recorded();
    let [run, replay] = [["run", "duel.json", "--json"], ["replay", "duel.replay", "--json"]];
    assert_eq!(folder.peleja(&replay).exits(0).out, folder.peleja(&run).out);
}

#[test]
fn under_other_rules_it_names_the_first_event_that_changed() {
    let (folder, _) = recorded();
    folder.peleja(&["replay", "duel.replay", "--content", "duel.json"]).exits(0).prints("No event changed.");
    let changed = folder.peleja(&["replay", "duel.replay", "--content", "harder.json"]);
    changed.exits(1).prints("amount=30").prints("amount=31");
    folder.peleja_unread(&["replay", "duel.replay", "--content", "harder.json"]).exits(1);
}

#[test]
fn a_truncated_or_foreign_file_is_named_and_refused() {
    let (folder, _) = recorded();
    let bytes = std::fs::read(folder.path().join("duel.replay")).unwrap();
    std::fs::write(folder.path().join("cut.replay"), &bytes[..bytes.len() / 2]).unwrap();
    for file in ["cut.replay", "duel.json", "missing.replay"] {
        assert_eq!(folder.peleja(&["replay", file]).exits(2).complains(file).out, "");
    }
}

#[test]
fn a_session_that_was_left_midway_is_told_as_unfinished() {
    let folder = Folder::with(&[("duel.json", DUEL), ("typed", "start\n")]);
    let typed = std::fs::File::open(folder.path().join("typed")).unwrap();
    assert!(folder.command(&["play", "duel.json"]).stdin(typed).output().unwrap().status.success());
    folder.peleja(&["replay", "duel.session.replay"]).exits(0).prints("The battle is not over.");
}

#[test]
fn a_session_is_passed_round_as_a_replay_without_its_secrets() {
    let secret = DUEL.replacen('{', r#"{"constants": {"THE_DUKE_IS_THE_TRAITOR": 1},"#, 1);
    let folder = Folder::with(&[("duel.json", &secret), ("typed", "start\n")]);
    let typed = std::fs::File::open(folder.path().join("typed")).unwrap();
    assert!(folder.command(&["play", "duel.json"]).stdin(typed).output().unwrap().status.success());
    let told = folder.peleja(&["replay", "duel.session.replay", "--record", "night.replay"]).exits(0).out;
    assert_eq!(folder.peleja(&["replay", "night.replay"]).exits(0).out, told);

    folder.peleja(&["run", "duel.json", "--record", "run.replay"]).exits(0);
    let set = |file| folder.peleja(&["replay", file, "--set", "constants.THE_DUKE_IS_THE_TRAITOR=2"]);
    set("duel.session.replay").exits(0);
    set("night.replay").exits(2).complains("unknown part of a path");
    set("run.replay").exits(2).complains("unknown part of a path");
    folder
        .peleja(&["replay", "night.replay", "--record", "duel.session.replay"])
        .exits(2)
        .complains("table session");
}
