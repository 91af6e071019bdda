use super::*;

#[test]
fn a_definition_that_nothing_names_is_warned_of() {
    let sections = [
        ("stats", "0"),
        ("constants", "1"),
        ("formulas", r#""actor.health""#),
        ("tables", "[1]"),
        ("damage_types", "{}"),
        ("statuses", "{}"),
        ("effects", r#"{"type": "stun", "duration": 1}"#),
        ("items", "{}"),
        ("abilities", "{}"),
        ("units", r#"{"resources": {"health": 1}}"#),
    ];
    for (section, definition) in sections {
        let text = |mark| format!(r#""{section}": {{{mark}"idle": {definition}}}"#);
        warns(&battle("turns", "", &text("§")), "unused", "`idle`");
        silent(&format!("{{{}}}", text("")));
        silent(&battle("turns", "", &format!(r#""ends": "never", {}"#, text(""))));
    }
}

#[test]
fn a_definition_does_not_use_itself() {
    let statuses = r#""statuses": {§"echo": {"triggers": [{"interval": 1, "condition": "stacks_of(holder, echo)",
        "effects": [{"type": "apply_status", "status_id": "echo"}]}]}}"#;
    warns(&battle("turns", "", statuses), "unused", "the status `echo`");
}

#[test]
fn formulas_heirs_and_summons_use_what_they_name() {
    let fields = r#""condition": "stacks_of(target, 'sem fôlego') + lookup(curve, actor.força) > limit",
        "effects": [{"type": "summon", "unit": "wolf"}]"#;
    let sections = r#""stats": {"força": 1}, "constants": {"limit": 1}, "tables": {"curve": [1]},
        "statuses": {"sem fôlego": {}}, "units": {"beast": {"resources": {"health": 1}}, "wolf": {"extends": "beast"}}"#;
    silent(&ability("turns", fields, sections));
}

#[test]
fn what_replaces_a_built_in_is_used() {
    silent(&battle("turns", "", r#""statuses": {"poison": {"extends": "poison"}}, "stats": {"agility": 3}"#));
}
