//! Names whose accents are separate characters.

use super::{assert_means, file, load, load_leniently};
use crate::Content;

const COMPOSED: &str = "ç";
const SEPARATE: &str = "c\u{327}";

/// `@` stands for the accent where a name is defined, and `§` for it where the name is used.
const GAME: &str = r#"{
    "stats": {"for@a": 1}, "constants": {"ta@a": 2}, "tables": {"t": {"ca@a": {"ca@a": 2}}},
    "statuses": {"la@o": {"params": {"p@": 1}, "tags": ["ca@a"], "immunities": ["ca§a"]}},
    "abilities": {"lan@a": {"cost": {"gra§a": 1}, "effects": [
        {"type": "apply_status", "status_id": "la§o", "params": {"p§": "actor.for§a * ta§a"}}]}},
    "units": {"on@a": {"resources": {"health": "ta§a", "gra@a": 3}, "stats": {"for§a": 4}, "abilities": ["lan§a"]}},
    "mode": "turns", "teams": {"ro@a": [{"unit": "on§a"}]},
    "expect": [{"winner": "ro§a"}, {"events": {"actor": "on§a"}, "min": 1}]}"#;

fn game(defined: &str, used: &str) -> String {
    GAME.replace('@', defined).replace('§', used)
}

#[test]
fn names_match_whatever_their_spelling() {
    for (defined, used) in [(COMPOSED, SEPARATE), (SEPARATE, COMPOSED), (r"c\u0327", r"\u00e7")] {
        assert_means(&file(&game(defined, used)), &game(COMPOSED, COMPOSED));
    }
}

#[test]
fn so_do_the_names_in_an_override() {
    let sources = file(&game(COMPOSED, COMPOSED))
        .set(format!("units.on{SEPARATE}a.stats.for{SEPARATE}a"), format!("ta{SEPARATE}a * 3"));
    assert_means(&sources, &game(COMPOSED, COMPOSED).replace(": 4", ": 6"));
}

#[test]
fn two_spellings_of_one_key_are_a_fault() {
    let error =
        Content::from_json(&format!(r#"{{"stats": {{"{COMPOSED}": 1, "{SEPARATE}": 2}}}}"#)).unwrap_err();
    assert!(error.to_string().contains("is given twice"), "{error}");
}

#[test]
fn what_is_for_the_game_stays_as_it_is_written() {
    let content =
        load(&format!(r#"{{"items": {{"a": {{"icon": "{SEPARATE}", "metadata": ["{SEPARATE}"]}}}}}}"#));
    let item = content.definitions_named("a").unwrap()[0];
    assert_eq!((item.icon(), item.metadata()), (Some(SEPARATE), Some(&serde_json::json!([SEPARATE]))));
}

#[test]
fn stored_content_keeps_its_names_apart() {
    let text = format!(r#"{{"stats": {{"{COMPOSED}": 1, "{SEPARATE}": 2}}}}"#);
    let stats = load_leniently(&file(&text).set(format!("stats.{SEPARATE}"), "3")).stats;
    let defaults = [COMPOSED, SEPARATE].map(|name| stats[stats.id(name).unwrap()].default);
    assert_eq!(defaults, [1.into(), 3.into()]);
}

#[test]
fn a_game_can_ask_in_either_spelling() {
    let mut battle = crate::Battle::new(&load(&game(SEPARATE, SEPARATE)), 1).unwrap();
    let [unit, team] = ["on", "ro"].map(|start| format!("{start}{SEPARATE}a"));
    assert_eq!(battle.unit_named(&unit).unwrap().name(), format!("on{COMPOSED}a"));
    battle.spawn(&crate::Spawn::new(unit, team)).unwrap();
}
