//! Common slips are told where they are made, in terms of what was meant.

use super::*;

#[test]
fn a_misspelt_health_is_marked_itself_and_once_for_all_heirs() {
    for name in ["helth", "Health", "max_health", "hp"] {
        let units = format!(
            r#""ogre": {{"resources": {{"mana": 1, §"{name}": 9}}}}, "a": {{"extends": "ogre"}}, "b": {{"extends": "ogre"}}"#
        );
        assert_eq!(
            refused(&format!(r#"{{"units": {{{units}}}}}"#), "needs `health`").suggestion(),
            Some("health")
        );
    }
    let outside = refused(r#"{"units": {"ogre": {§"helth": 9}}}"#, "unknown field");
    assert!(outside.help().unwrap().contains(r#""resources": {"health""#));
    assert_eq!(
        refused(r#"{"units": {§"ogre": {"resources": {"mana": 9}}}}"#, "needs `health`").suggestion(),
        None
    );
}

#[test]
fn a_missing_bracket_is_marked_where_it_belongs() {
    let file = r#"{
  "units": {
    "ogre": {
      "resources": {"health": 9}, // A comment with a {
      "tags": ["big", "}"],
      "tactics": [
        {"use": "a"},
        {"use": "b"}
      ]
    },
    "imp": {"resources": {"health": 1}}
  },
  "stats": {"might": 1}
}"#;
    let is_structure = |&(at, _): &(usize, &str)| !file[..at].ends_with(", \"");
    for (at, bracket) in file.match_indices(['}', ']']).filter(is_structure) {
        let fault = only(
            faults(&format!("{}{}", &file[..at], &file[at + 1..])),
            &format!("`{bracket}` seems to be missing"),
        );
        let line = file[..at].trim_end().lines().count() as u32;
        assert_eq!(fault.line(), line, "{fault:?}");
    }
    refused("{\n\"stats\": {\n\"might\": 1§", "`}` seems to be missing");
}

#[test]
fn a_word_in_place_of_a_number_asks_for_a_number() {
    let fault = refused(r#"{"stats": {"might": "§lots"}}"#, "expected a number, found");
    assert_eq!((fault.help(), fault.suggestion()), (None, None));
    assert_eq!(refused(&amount("§lots"), "expected a number or a formula").help(), None);
    assert_eq!(refused(r#"{"stats": {"might": "§tine"}}"#, "expected a number").suggestion(), None);
    let near = refused(r#"{"constants": {"BASE": 1}, "stats": {"might": "§BASEE"}}"#, "expected a number");
    assert_eq!(near.suggestion(), Some("BASE"));
    assert!(refused(r#"{"stats": {"might": "12 §hp"}}"#, "`hp`").help().unwrap().contains("takes a number"));
}

#[test]
fn a_suggestion_is_offered_only_when_it_is_near() {
    let is_near = |typed, name| peleja::nearest_name(typed, [name].into_iter()).is_some();
    for (typed, name) in
        [("helht", "health"), ("im", "imp"), ("crit", "crit_chance"), ("health", "max_health")]
    {
        assert!(is_near(typed, name), "{typed}");
    }
    for (typed, name) in
        [("frost", "cost"), ("hp", "mp"), ("imp", "simple"), ("fire", "fire_of_the_old_kings")]
    {
        assert!(!is_near(typed, name), "{typed}");
    }
}
