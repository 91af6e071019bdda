use super::*;

#[test]
fn a_file_may_have_a_bom_crlf_comments_trailing_commas_and_a_schema() {
    loads("\u{feff}{\r\n // fúria\r\n \"$schema\": \"x\", /* é */ \"stats\": {\"força\": 1,},\r\n}");
    refused("{\r\n \"stats\": {\"força\": §[]}\r\n}", "expected a number, found a list");
}

#[test]
fn no_other_loose_json_is_taken() {
    refused(r#"{§stats: {}}"#, "not valid JSON");
    refused(r#"{"stats": {"a": 1§ "b": 2}}"#, "expected comma");
    for value in ["'1'", "0x10", "+1", ".5", "NaN"] {
        only(faults(&format!(r#"{{"stats": {{"a": {value}}}}}"#)), "not valid JSON");
    }
}

#[test]
fn a_file_is_one_object_in_utf8() {
    refused("§[]", "one JSON object");
    refused("§ // nothing", "empty");
    let fault = only(faults_of(&Sources::memory("game.json", b"{\n\"stats\": {\"for\xe7a\": 1}}")), "UTF-8");
    assert_eq!((fault.line(), fault.column()), (2, 15));
}

#[test]
fn a_key_cannot_be_given_twice_in_any_spelling() {
    refused(r#"{"stats": {"a": 1, §"a": 2}}"#, "duplicate key `a`");
    refused(&status(r#""max_stacks": 2, §"MaxStacks": 3"#), "duplicate key");
    refused(&effect(r#""type": "heal", "amount": 1, §"flat_value": 2"#), "`amount` is given twice");
    refused(&status(r#""metadata": {"a": 1, §"a": 2}"#), "duplicate key");
}

#[test]
fn ids_match_exactly() {
    loads(r#"{"stats": {"might": 1, "Might": 2}}"#);
    let fault =
        refused(&effect(r#""type": "apply_status", "status_id": §"Poison""#), "unknown status `Poison`");
    assert_eq!(fault.suggestion(), Some("poison"));
}

#[test]
fn unknown_fields_and_keywords_name_the_nearest() {
    assert_eq!(refused(&status(r#"§"max_stack": 2"#), "unknown field").suggestion(), Some("max_stacks"));
    assert_eq!(refused(&status(r#""stacking": §"hihgest""#), "`stacking`").suggestion(), Some("highest"));
    assert_eq!(refused(&effect(r#""type": §"damag""#), "unknown effect type").suggestion(), Some("damage"));
    refused(&effect(r#""type": "heal", "amount": 1, §"can_crit": true"#), "unknown field `can_crit`");
}

#[test]
fn a_value_of_the_wrong_kind_is_told_what_the_field_is_for() {
    let fault = refused(&status(r#""dispellable": §"no""#), "expected `true` or `false`, found text");
    assert_eq!(fault.help(), Some("`dispellable`: A dispel can take it. The default is true."));
    refused(&status(r#""max_stacks": §2.5"#), "whole number");
    refused(r#"{"stats": {"a": §1e30}}"#, "outside the range");
}

#[test]
fn a_file_can_be_one_status_or_a_bare_map_of_them() {
    let user = r#"{"include": ["one.json", "map.json"], "units": {"u": {"resources": {"health": 1},
        "statuses": ["burn", "chill", "units"]}}}"#;
    let sources = Sources::memory("game.json", user)
        .file("one.json", r#"{"StatusId": "burn", "DefaultDuration": 3}"#)
        .file("map.json", r#"{"key": {"status_id": "chill"}, "units": {"status_id": "units"}}"#);
    assert_eq!(faults_of(&sources), []);
}

#[test]
fn every_example_loads() {
    Content::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/raid.json")).unwrap();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/cookbook")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "json") {
            Content::load(path).unwrap();
        }
    }
}
