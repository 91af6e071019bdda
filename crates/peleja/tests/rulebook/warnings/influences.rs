use super::*;

fn more(value: &str, sections: &str) -> String {
    let fields = r#""max_stacks": 3, "params": {"share": "20%", "factor": 0.2}"#;
    status("turns", &format!("{fields}, {}", influence("damage_dealt", "more", value)), sections)
}

#[test]
fn a_small_percentage_that_multiplies_is_warned_of() {
    warns(&more(r#"§"20%""#, ""), "percent_multiplier", "for 20% more, write 1.2");
    warns(&more(r#"§"-25%""#, ""), "percent_multiplier", "for 25% less, write 0.75");
    warns(&more(r#"§"100%""#, ""), "percent_multiplier", "write 2");
    warns(&more(r#"§"stacks * 5%""#, ""), "percent_multiplier", "1 + stacks * 5%");
    warns(&more(r#"§"params.share""#, ""), "percent_multiplier", "× 0.2");
    warns(&more(r#"§"boost""#, r#""constants": {"boost": "20%"}"#), "percent_multiplier", "× 0.2");
}

#[test]
fn a_factor_is_taken_as_meant() {
    for value in ["0.2", "0", r#""120%""#, r#""1 + 20%""#, r#""1 - stacks * 5%""#, r#""params.factor""#] {
        silent(&more(value, ""));
    }
    silent(&status("turns", &influence("damage_dealt", "increased", r#""20%""#), ""));
}

#[test]
fn constants_that_are_named_like_numbers_lead_nowhere() {
    silent(&more(r#""1""#, r#""constants": {"1": "2", "2": "1"}"#));
}

#[test]
fn a_bucket_is_judged_by_its_operation_and_not_by_its_name() {
    let rules = r#""rules": {"buckets": [
        {"bucket_id": "more", "operation": "add_percent"}, {"bucket_id": "vezes", "operation": "multiply"}]}"#;
    silent(&more(r#""20%""#, rules));
    warns(&status("turns", &influence("agility", "vezes", r#"§"20%""#), rules), "percent_multiplier", "1.2");
}

#[test]
fn a_flat_percentage_on_a_speed_is_warned_of() {
    for speed in ["move_speed", "agility"] {
        let text = status("realtime", &influence(speed, "flat", r#"§"-30%""#), "");
        warns(&text, "flat_percent_speed", r#""bucket": "increased""#);
    }
    silent(&status("realtime", &influence("move_speed", "flat", "0.3"), ""));
    silent(&status("realtime", &influence("crit_chance", "flat", r#""30%""#), ""));
}

#[test]
fn a_flat_percentage_on_attack_speed_is_right_while_its_base_is_one() {
    silent(&status("realtime", &influence("attack_speed", "flat", r#""30%""#), ""));
    let text = status(
        "realtime",
        &influence("attack_speed", "flat", r#"§"30%""#),
        r#""stats": {"attack_speed": 2}"#,
    );
    warns(&text, "flat_percent_speed", "adds 0.3 to `attack_speed`");
}

fn effect_amount(mark: &str, filter: &str, heal_tags: &str) -> String {
    let influence =
        format!(r#"{{"channel": {mark}"effect_amount", "bucket": "more", "value": 2, {filter}}}"#);
    let sections = format!(
        r#""statuses": {{"s": {{"influences": [{influence}]}}}},
        "abilities": {{"burn": {{"tags": ["fire"]}}, "mend": {{"tags": [{heal_tags}], "effects": [{{"type": "heal", "amount": 1}}]}}}}"#
    );
    battle("turns", r#""statuses": ["s"], "abilities": ["burn", "mend"]"#, &sections)
}

#[test]
fn an_effect_amount_that_healing_passes_is_warned_of() {
    warns(&effect_amount("§", "", ""), "effect_amount_heals", "`damage_dealt`");
    warns(&effect_amount("§", r#""scope": "target""#, ""), "effect_amount_heals", "`damage_taken`");
    warns(&effect_amount("§", r#""required_tags": ["fire"]"#, r#""fire""#), "effect_amount_heals", "healing");
}

#[test]
fn an_effect_amount_whose_tags_settle_the_matter_is_left_alone() {
    for filter in [
        "required_tags\": [\"fire",
        "required_tags\": [\"damage",
        "required_tags\": [\"heal",
        "excluded_tags\": [\"heal",
    ] {
        silent(&effect_amount("", &format!("\"{filter}\"]"), ""));
    }
}
