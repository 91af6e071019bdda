//! The sessions and replays of earlier releases. Those of version 1 were written by af73989.

use serde_json::Value;

use crate::support::Folder;

const SESSION: &str = "fight.session.replay";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// With that fixture as the session of `fight.json`.
fn folder_with(name: &str) -> Folder {
    let folder = Folder::with(&[("fight.json", include_str!("play/arena.json"))]);
    std::fs::write(folder.path().join(SESSION), fixture(name)).unwrap();
    folder
}

fn typing(folder: &Folder, file: &str, lines: &str) -> crate::support::Ran {
    let typed = folder.path().join(".typed");
    std::fs::write(&typed, lines).unwrap();
    folder.command(&["play", file]).stdin(std::fs::File::open(typed).unwrap()).output().unwrap().into()
}

/// What a table would notice.
fn story(played: &Value) -> Vec<String> {
    let events = played["events"].as_array().unwrap().iter();
    events
        .map(|event| {
            ["type", "actor", "target", "amount", "total"].map(|key| event[key].to_string()).join(" ")
        })
        .collect()
}

#[test]
fn a_session_of_version_1_still_opens_and_its_original_is_kept() {
    let folder = folder_with("session-1.bin");
    let resumed = typing(&folder, "fight.json", "log\nundo 2").exits(0);
    resumed
        .prints("The original is kept as")
        .prints("> use swing wolf_1 roll 20 12")
        .prints("“dice real”, “use blast wolf_1”");
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    assert!(
        read("fight.session.original.1.replay") == fixture("session-1.bin")
            && read(SESSION).starts_with(b"PELEJAss")
    );
    assert!(!typing(&folder, "fight.json", "").exits(0).out.contains("original"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn one_that_meets_no_corrected_rule_tells_what_it_told_before_and_after_it_is_converted() {
    let folder = folder_with("session-1.bin");
    let known = serde_json::from_slice(&fixture("session-1.json")).unwrap();
    let unconverted =
        folder.peleja(&["replay", SESSION, "--json"]).exits(0).complains("checksums are not checked");
    assert_eq!(story(&unconverted.json()), story(&known));
    typing(&folder, SESSION, "").exits(0);
    let converted = folder.peleja(&["replay", SESSION, "--json"]).exits(0);
    assert_eq!((story(&converted.json()), &*converted.err), (story(&known), ""));
}

#[test]
fn a_session_of_version_2_still_opens_as_it_was_left_under_any_rules() {
    let folder = folder_with("session-2-extra-attack.bin");
    // The rat struck twice in its first turn and once in its second.
    let resumed = typing(&folder, SESSION, "show ogre\nlog").exits(0).prints("Health 25/40");
    assert_eq!(resumed.out.matches("deals 5 physical damage").count(), 3);
    assert_eq!(
        folder.peleja(&["replay", SESSION, "--json"]).json()["units"]["ogre"]["resources"]["health"],
        25
    );
    typing(&folder, SESSION, "undo\nshow ogre").exits(0).prints("Health 30/40");
}

#[test]
fn a_replay_of_either_version_still_opens_and_ends_with_its_battle() {
    for name in ["replay-1-extra-attack.bin", "replay-2-extra-attack.bin"] {
        let told = folder_with(name).peleja(&["replay", SESSION]).prints("Vermin: 1 survivor");
        assert!(!told.err.contains("damaged"), "{}", told.err);
    }
}

// In the `extra-attack` files a rat strikes an ogre with no agility twice in a turn, which revision 2 of the rules ended.

#[test]
fn a_replay_of_version_1_that_meets_a_corrected_rule_plays_on_to_its_new_end() {
    let folder = folder_with("replay-1-extra-attack.bin");
    let told = folder.peleja(&["replay", SESSION, "--record", "again.replay"]).exits(0);
    told.complains("checksums are not checked").prints("The battle lasted 8 rounds.");
    folder
        .peleja(&["replay", "again.replay"])
        .exits(0)
        .prints("The battle lasted 8 rounds.")
        .prints("Verified");
}

#[test]
fn one_of_version_2_says_that_the_rules_differ_and_ends_as_it_was_recorded() {
    let told = folder_with("replay-2-extra-attack.bin").peleja(&["replay", SESSION]).exits(1);
    told.complains("the rules differ").complains("is step 4").prints("The battle lasted 4 rounds.");
}

#[test]
fn a_command_of_version_1_that_is_no_longer_legal_is_reported() {
    let folder = folder_with("session-1-extra-attack.bin");
    let told = folder.peleja(&["replay", SESSION]).exits(0);
    told.complains(r#"in round 1, the use of "nip" by "rat" is left out: refused: no_action_left"#);
    let resumed =
        typing(&folder, SESSION, "show ogre").exits(0).complains("“use nip ogre” could not be played");
    resumed.prints("One command is no longer legal").prints("Health 30/40");
    typing(&folder, SESSION, "log").exits(0).prints("could not be played whole");
}
