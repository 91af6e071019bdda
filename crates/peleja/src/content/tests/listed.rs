//! A list of objects with ids, in place of a map by id.

use super::{assert_means, file};
use crate::Content;

#[test]
fn a_list_means_what_the_map_does_in_every_section() {
    let listed = r#"{
        "damage_types": [{"id": "fire"}], "effects": [{"ID": "nap", "type": "stun", "duration": 1}],
        "statuses": [{"id": "a", "max_stacks": 2}, {"status_id": "b", "extends": "a"}], "items": [],
        "abilities": [{"id": 7, "cooldown": 6}],
        "units": [{"id": "ogre", "abilities": ["7"], "resources": [{"id": "health", "max": 9}]}],
        "mode": "turns", "teams": {"red": [{"unit": "ogre", "resources": [{"id": "health", "start": 3}]}]}}"#;
    let mapped = r#"{
        "damage_types": {"fire": {}}, "effects": {"nap": {"type": "stun", "duration": 1}},
        "statuses": {"a": {"max_stacks": 2}, "b": {"extends": "a"}}, "abilities": {"7": {"cooldown": 6}},
        "units": {"ogre": {"abilities": ["7"], "resources": {"health": 9}}},
        "mode": "turns", "teams": {"red": [{"unit": "ogre", "resources": {"health": {"start": 3}}}]}}"#;
    assert_means(&file(listed), mapped);
    assert_means(&file(listed).set("units.ogre.resources.health", "5"), &mapped.replace(": 9", ": 5"));
}

#[test]
fn a_file_can_be_a_bare_list_of_statuses() {
    assert_means(&file(r#"[{"status_id": "a"}, {"StatusId": "b"}]"#), r#"{"statuses": {"a": {}, "b": {}}}"#);
}

#[test]
fn each_item_needs_an_id_of_its_own() {
    for (items, column, cause) in [
        (r#"{"id": "a"}, {"id": "a"}"#, 32, "`a` is given twice"),
        (r#"{"tags": []}"#, 12, "an object with an `id`"),
        (r#""ring""#, 12, "an object with an `id`"),
        (r#"{"id": null}"#, 19, "expected an id"),
    ] {
        let error = Content::from_json(&format!(r#"{{"items": [{items}]}}"#)).unwrap_err();
        let [fault] = error.diagnostics() else { panic!("{error}") };
        assert!(fault.column() == column && fault.message().contains(cause), "{error}");
    }
}
