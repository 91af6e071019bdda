use serde_json::json;

use crate::support::{DUEL, Folder, example};

const RING: &str = r#"{"items": {"ring": {"influences": [
  {"channel": "damage_dealt", "bucket": "more", "value": "20%"}]}}}"#;

fn scenario(hero: &str) -> String {
    let teams = format!(r#""teams": {{"a": [{{"id": "hero", "resources": {{"health": 1}}, {hero}}}]}}"#);
    format!(r#"{{"mode": "turns", "include": ["shared.json"], {teams}}}"#)
}

fn codes(folder: &Folder, path: &str) -> Vec<String> {
    let verdict = folder.peleja(&["check", path, "--json"]).exits(0).json();
    verdict["warnings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_warning_names_its_code_place_cause_and_remedy_and_fails_only_when_denied() {
    let folder = Folder::with(&[("ring.json", RING)]);
    let ran = folder
        .peleja(&["check", "ring.json"])
        .exits(0)
        .prints("warning[percent_multiplier]: this bucket multiplies");
    ran.prints("--> ring.json:2:58").prints("write 1.2").prints("Checked ring.json: 0 errors, 1 warning\n");
    folder.peleja(&["check", "ring.json", "--deny-warnings"]).exits(1);
    folder.peleja_unread(&["check", "ring.json", "--deny-warnings"]).exits(1);
    let warning = &folder.peleja(&["check", "ring.json", "--json"]).json()["warnings"][0];
    assert_eq!(
        [&warning["file"], &warning["line"], &warning["column"]],
        [&json!("ring.json"), &json!(2), &json!(58)]
    );
}

#[test]
fn an_error_that_several_scenarios_meet_is_told_once_and_exits_2() {
    let files = [("a.json", &*scenario("")), ("b.json", &*scenario("")), ("shared.json", r#"{"itens": {}}"#)];
    let folder = Folder::with(&files);
    let ran = folder.peleja(&["check", "."]).exits(2).prints("Checked 2 scenarios: 1 error, 0 warnings");
    assert_eq!(ran.err.matches("unknown field `itens`").count(), 1);
    assert_eq!(folder.peleja(&["check", ".", "--json"]).exits(2).json()["errors"][0]["suggestion"], "items");
}

#[test]
fn a_shared_definition_is_unused_only_if_no_scenario_in_the_folder_uses_it() {
    let user = scenario(r#""items": ["ring"]"#);
    let other = scenario("");
    let used = Folder::with(&[("a.json", &user), ("b.json", &other), ("shared.json", RING)]);
    assert_eq!(codes(&used, "."), ["percent_multiplier"]);
    assert_eq!(codes(&used, "b.json"), ["percent_multiplier"]);
    let idle = Folder::with(&[("a.json", &other), ("b.json", &other), ("shared.json", RING)]);
    assert_eq!(codes(&idle, "."), ["unused", "percent_multiplier"]);
}

#[test]
fn a_folder_with_no_scenario_is_loaded_whole() {
    let folder = Folder::with(&[("ring.json", RING), ("units.csv", "unit,health,items\nimp,5,ring\n")]);
    assert_eq!(codes(&folder, "."), ["percent_multiplier"]);
    Folder::with(&[]).peleja(&["check", "."]).exits(2).complains("there is no content here");
}

#[test]
fn a_warning_in_a_spreadsheet_names_its_row_and_column() {
    let folder = Folder::with(&[("units.csv", "unit,health,magic_resistance\nimp,5,10%\norc,5,95%\n")]);
    folder.peleja(&["check", "."]).exits(0).prints("clamped_resistance").prints("units.csv, row 3, column C");
}

#[test]
fn a_file_that_no_scenario_includes_is_said_to_be_unchecked() {
    let folder = Folder::with(&[("duel.json", DUEL), ("ring.json", RING)]);
    folder.peleja(&["check", ".", "--deny-warnings"]).exits(0).prints("ring.json is not checked");
}

#[test]
fn the_examples_are_free_of_warnings() {
    let verdict =
        Folder::with(&[]).peleja(&["check", &example(""), "--deny-warnings", "--json"]).exits(0).json();
    assert_eq!(verdict["skipped"], json!([]));
}
