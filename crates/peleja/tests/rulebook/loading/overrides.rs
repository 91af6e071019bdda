use super::*;

fn set(path: &str, value: &str) -> Vec<Diagnostic> {
    faults_of(&Sources::memory("game.json", scenario(r#"{"unit": "imp"}"#, "")).set(path, value))
}

#[test]
fn a_wrong_path_names_the_nearest_right_one() {
    for (wrong, right) in [
        ("unit.imp.stats.agility", "units.imp.stats.agility"),
        ("units.impp.stats.agility", "units.imp.stats.agility"),
        ("units.imp.stat.agility", "units.imp.stats.agility"),
        ("units.imp.stats.agilty", "units.imp.stats.agility"),
        ("units.imp.resources.helth", "units.imp.resources.health"),
        ("teams.redd.0.count", "teams.red.0.count"),
        ("teams.red.impp.count", "teams.red.imp.count"),
        ("rules.tick_rat", "rules.tick_rate"),
        ("statuses.poison.damage_per_tik", "statuses.poison.damage_per_tick"),
    ] {
        let fault = only(set(wrong, "3"), "");
        assert_eq!((fault.file(), fault.suggestion()), ("--set", Some(right)));
        assert_eq!(set(right, "3"), []);
    }
}

#[test]
fn a_path_ends_at_a_value_that_exists() {
    only(set("teams.red.1.count", "3"), "the rows are 0 to 0");
    only(set("rules.tick_rate.more", "3"), "no parts");
    only(set("units", "3"), "whole section");
    only(set("include", "other.json"), "cannot be set");
}

#[test]
fn a_value_is_checked_like_any_other() {
    assert_eq!(only(set("rules.tick_rate", "0"), "at least 1").column(), 17);
    assert_eq!(only(set("units.imp.sight", "2 * actor.agilty"), "unknown stat").column(), 27);
    only(set("units.imp.role", "3"), "expected `player`, `enemy` or `boss`");
    only(set("statuses.poison.tick_interval", "null"), "needs `tick_interval`");
}
