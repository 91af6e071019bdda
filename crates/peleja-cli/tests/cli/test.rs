//! `peleja test`.

use crate::support::{DUEL, Folder, example, failing_duel};

#[test]
fn a_folder_passes_when_every_scenario_in_it_does() {
    let folder = Folder::with(&[("duel.json", DUEL), ("definitions.json", r#"{"stats": {"luck": 0}}"#)]);
    folder.peleja(&["test", "."]).exits(0).prints("1 of 1 expectations met").prints("1 passed, 0 failed");
}

#[test]
fn a_wrong_expectation_shows_its_place_and_both_values() {
    let folder = Folder::with(&[("duel.json", &DUEL.replace(r#""equals": 20"#, r#""equals": 25"#))]);
    folder.peleja(&["test", "duel.json"]).exits(1).prints("duel.json:8").prints("expected 25, actual 20");
    let results = folder.peleja(&["test", "duel.json", "--json"]).exits(1).json();
    assert_eq!((&results["passed"], &results["failed"]), (&0.into(), &1.into()));
}

#[test]
fn a_scenario_that_fails_or_does_not_load_is_reported_and_the_others_still_run() {
    let misspelt = DUEL.replace("stats", "stat");
    Folder::with(&[("a.json", &failing_duel()), ("b.json", &misspelt), ("c.json", DUEL)])
        .peleja(&["test", "."])
        .exits(1)
        .prints("division by zero")
        .prints("b.json:5:")
        .prints("1 passed, 2 failed");
}

#[test]
fn a_folder_with_no_scenario_does_not_pass() {
    Folder::with(&[]).peleja(&["test", "."]).exits(2).complains("no scenario");
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_expectation() {
    let folder = Folder::with(&[("duel.json", &DUEL.replace(r#""equals": 20"#, r#""equals": 25"#))]);
    folder.peleja_unread(&["test", "."]).exits(1);
    folder.peleja_unread(&["test", ".", "--json"]).exits(1);
}

#[test]
fn the_tabletop_example_meets_its_expectations() {
    Folder::with(&[]).peleja(&["test", &example("mesa")]).exits(0);
}
