use super::*;

const IMP: &str = r#"{"unit": "imp"}"#;

#[test]
fn teams_need_a_mode_and_a_script_needs_teams() {
    refused(r#"{§"teams": {}}"#, "needs `mode`");
    refused(r#"{"mode": "turns", §"script": []}"#, "needs `teams`");
    loads(&scenario("", r#""movement": "host", "ends": "never", "seed": 18446744073709551615"#));
    refused(&scenario("", r#""seed": §-1"#), "`seed`");
}

#[test]
fn every_unit_has_its_own_name() {
    refused(&scenario(r#"{"unit": "imp"}, {"unit": §"imp"}"#, ""), "two units are named `imp`");
    refused(&scenario(r#"{"unit": "imp", "count": 2}, {"unit": "imp", "id": §"imp_2"}"#, ""), "`imp_2`");
    refused(&scenario(r#"§{"resources": {"health": 1}}"#, ""), "needs `unit` or `id`");
    assert_eq!(refused(&scenario(r#"{"unit": §"im"}"#, ""), "unknown unit").suggestion(), Some("imp"));
}

#[test]
fn a_script_entry_has_one_time_one_action_and_real_units() {
    let script = |entry: &str| scenario(IMP, &format!(r#""abilities": {{"a": {{}}}}, "script": [{entry}]"#));
    loads(&script(r#"{"at": "1 round", "actor": "imp", "use": "a", "target": [1, 2]}"#));
    refused(&script(r#"§{"actor": "imp", "use": "a"}"#), "one of `round` or `at`");
    refused(&script(r#"{"round": 1, "actor": "imp", "use": "a", §"effects": []}"#), "only one of");
    refused(&script(r#"{"round": §0, "actor": "imp", "use": "a"}"#), "at least 1");
    refused(&script(r#"{"round": 1, "actor": "imp", "use": §"b"}"#), "unknown ability");
    refused(&script(r#"{"round": 1, "actor": "imp", "use": "a", "target": §"imp_1"}"#), "unknown unit");
}

#[test]
fn an_expectation_has_one_measure_and_the_bounds_that_it_needs() {
    let expect = |row: &str| scenario(IMP, &format!(r#""expect": [{row}]"#));
    loads(&expect(r#"{"that": "imp.health > living(red)"}, {"win_rate": "red", "min": "45%"}"#));
    refused(&expect(r#"§{"value": "imp.health"}"#), "needs `equals`, `min` or `max`");
    refused(&expect(r#"{"that": "§ogre.health"}"#), "unknown unit `ogre`");
    refused(&expect(r#"{"winner": §"blue"}"#), "unknown team");
    refused(&expect(r#"{"winner": "red", §"round": 1}"#), "does not go with `winner`");
}
