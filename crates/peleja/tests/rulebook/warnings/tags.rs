use super::*;

fn requiring(tag: &str) -> String {
    format!(
        r#""influences": [{{"channel": "damage_dealt", "bucket": "more", "value": 2, "required_tags": [{tag}]}}]"#
    )
}

#[test]
fn a_required_tag_that_nothing_gives_is_warned_of() {
    warns(&status("turns", &requiring(r#"§"frots""#), ""), "tag_never_given", "did you mean `frost`?");
    let constraint = r#""action_constraints": [{"required_action_tags": [§"spell"]}]"#;
    warns(&status("turns", constraint, ""), "tag_never_given", "no ability has the tag `spell`");
    let dispel = r#""effects": [{"type": "dispel_status", "required_tags": [§"curse"]}]"#;
    warns(&ability("turns", dispel, ""), "tag_never_given", "no status has");
    warns(
        &ability("turns", r#""condition": "has_tag(target, '§half-orc')""#, ""),
        "tag_never_given",
        "`half-orc`",
    );
}

#[test]
fn a_units_tag_is_not_an_effects() {
    let sections = format!(r#""statuses": {{"s": {{{}}}}}"#, requiring(r#"§"undead""#));
    let text = battle("turns", r#""tags": ["undead"], "statuses": ["s"]"#, &sections);
    warns(&text, "tag_never_given", "has_tag(target, 'undead')");
}

#[test]
fn the_tags_that_the_rules_give_count() {
    for tag in ["damage", "heal", "frost", "offensive", "action"] {
        silent(&status("turns", &requiring(&format!("{tag:?}")), ""));
    }
    silent(&status("turns", r#""action_constraints": [{"required_action_tags": ["move"]}]"#, ""));
    silent(&status("turns", r#""triggers": [{"before": "status", "required_tags": ["debuff"]}]"#, ""));
    silent(&ability("turns", r#""condition": "has_tag(target, control)""#, ""));
}

#[test]
fn with_no_battle_only_a_misspelt_tag_is_warned_of() {
    let library = |tag| format!(r#"{{"items": {{"ring": {{{}}}}}}}"#, requiring(tag));
    silent(&library(r#""holy""#));
    warns(&library(r#"§"frots""#), "tag_never_given", "`frost`");
}
