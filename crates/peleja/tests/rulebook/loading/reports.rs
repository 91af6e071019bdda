use super::*;

#[test]
fn a_report_underlines_each_fault_in_its_line() {
    let text = "{\"abilities\": {\"a\": {\n  \"range\": \"2 * actor.agilty\",\n  \"slot\": 1}}}";
    let error = Content::from_json(text).unwrap_err();
    let expected = "\
error: unknown stat or resource `agilty`
 --> content.json:2:23
  |
2 |   \"range\": \"2 * actor.agilty\",
  |                       ^^^^^^
  |
  = help: did you mean `agility`?

error: expected `offensive`, `defensive` or `utility`, found a number
 --> content.json:3:11
";
    assert!(
        error.to_string().starts_with(expected) && error.to_string().ends_with("2 faults were found."),
        "{error}"
    );
    assert!(error.render(true).contains('\u{1b}'));
    let json = serde_json::to_value(&error).unwrap();
    assert_eq!(
        (&json["diagnostics"][0]["column"], &json["diagnostics"][0]["suggestion"]),
        (&23.into(), &"agility".into())
    );
}

#[test]
fn one_slip_is_one_fault() {
    refused(&effect(r#""type": "heal", §"amout": 1"#), "unknown field");
    refused(r#"{§"statusses": {"s": {}}, "items": {"i": {"auras": [{"status_id": "s"}]}}}"#, "unknown field");
    refused(
        r#"{"statuses": {"s": §3}, "items": {"i": {"auras": [{"status_id": "s"}]}}}"#,
        "expected an object",
    );
    refused(
        r#"{"items": {"a": {"strength": "§x"}, "b": {"extends": "a"}, "c": {"extends": "a"}}}"#,
        "unknown name",
    );
    refused(&trigger(r#""on": §"damage_takn", "condition": "other.health""#), "unknown `on` value");
    refused(
        &scenario(r#"{"unit": "imp", "count": §1.5}"#, r#""expect": [{"that": "imp_1.health"}]"#),
        "whole",
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let text = "{\"\\u001b[2J\\u009b\": 1 /* \u{1b}[31m \u{7} \u{202e} */}";
    let report = Content::from_sources(&Sources::memory("a\u{1b}.json", text)).unwrap_err().to_string();
    assert!(report.contains("unknown field") && !report.contains('\u{202e}'), "{report}");
    assert!(report.chars().all(|character| character == '\n' || !character.is_control()), "{report:?}");
}

#[test]
fn thousands_of_faults_on_one_line_are_all_told_briefly() {
    let rows: Vec<_> = (0..3_000).map(|n| format!(r#""s{n}": {{"extends": "missing{n}"}}"#)).collect();
    let error = Content::from_json(&format!(r#"{{"statuses": {{{}}}}}"#, rows.join(","))).unwrap_err();
    assert_eq!(error.diagnostics().len(), 3_000);
    assert!(error.to_string().lines().all(|line| line.chars().count() < 200));
}

#[test]
fn no_cut_or_slip_of_a_real_file_panics() {
    let text = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/cookbook/type_chart.json"))
        .unwrap();
    let mut refusals = 0;
    for place in 0..text.len() {
        let mut slipped = text.clone();
        slipped[place] = b"\"\\0-]\xc3'.e("[place % 10];
        for bytes in [&text[..place], &slipped] {
            let error = Content::from_sources(&Sources::memory("game.json", bytes)).err();
            refusals += usize::from(error.is_some_and(|error| error.to_string().starts_with("error: ")));
        }
    }
    assert!(refusals > text.len());
}

#[test]
fn a_fault_is_a_code_with_arguments_that_can_be_worded_again() {
    let error = Content::from_json(r#"{"units": {"u": {"extends": "ogre"}}}"#).unwrap_err();
    let [fault] = error.diagnostics() else { panic!("{error}") };
    let text = |text: &str| peleja::Argument::Text(text.into());
    assert_eq!(fault.code(), "unknown_name");
    assert_eq!(fault.arguments(), [("kind", text("unit")), ("name", text("ogre"))]);
    let again =
        error.clone().in_language(peleja::Language::Portuguese).in_language(peleja::Language::English);
    assert_eq!(again, error);
}
