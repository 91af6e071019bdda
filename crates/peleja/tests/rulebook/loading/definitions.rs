use super::*;

fn influence(channel: &str, fields: &str) -> String {
    format!(r#"{{"channel": "{channel}", "bucket": "flat", {fields}}}"#)
}

#[test]
fn max_stacks_must_be_given_where_stacks_matter() {
    refused(&status(r#""strength": "2 * §stacks""#), "`s` must give its `max_stacks`");
    refused(&status(r#""default_stacks": §2"#), "`max_stacks`");
    let gives = r#""interval": 1, "effects": [{"type": "apply_status", "status_id": "s", "stacks": §2}]"#;
    refused(&trigger(gives), "`max_stacks`");
    loads(&status(r#""strength": "stacks", "max_stacks": 1"#));
}

#[test]
fn a_trigger_has_exactly_one_occasion() {
    refused(&status(r#""triggers": [§{}]"#), "needs one of `boundary`, `interval`, `on` or `before`");
    refused(&trigger(r#""interval": 1, §"on": "death""#), "only one of");
    refused(&trigger(r#""interval": 1, §"required_tags": ["fire"]"#), "`on` or `before`");
}

#[test]
fn an_effect_directly_in_a_reaction_names_its_target() {
    refused(
        &trigger(r#""on": "kill", "effects": [§{"type": "heal", "amount": 1}]"#),
        "must name its `target`",
    );
    loads(&trigger(r#""on": "expired", "effects": [{"type": "heal", "amount": 1}]"#));
    loads(&trigger(
        r#""before": "healed", "effects": [{"type": "cancel"}, {"type": "modify_status", "stacks": 0}]"#,
    ));
    refused(&effect(r#""type": "dodge", "target": §"source""#), "only in a status");
}

#[test]
fn only_a_before_trigger_can_change_what_is_happening() {
    refused(&effect(r#""type": §"cancel""#), "only in a trigger with `before`");
    let later = r#"{"type": "delay", "target": "self", "seconds": 1, "effects": [{"type": §"cancel"}]}"#;
    refused(
        &trigger(&format!(r#""before": "death", "effects": [{later}]"#)),
        "not in a projectile, zone or delay",
    );
    let redirect = r#""before": "death", "effects": [{"type": §"redirect", "target": "other"}]"#;
    refused(&trigger(redirect), "death cannot be redirected");
    refused(&trigger(r#""before": "healed", "effects": [{"type": "change", §"duration": 1}]"#), "`duration`");
}

#[test]
fn an_effect_has_the_fields_that_it_needs_and_none_that_would_do_nothing() {
    refused(&ability(r#""effects": [§{"type": "damage"}]"#), "`damage` needs `amount`");
    refused(&ability(r#""effects": [§{"amount": 1}]"#), "needs a `type`");
    refused(&ability(r#""effects": [§{"type": "modify_status", "stacks": 1}]"#), "needs `status_id`");
    refused(&effect(r#""type": "projectile", "speed": 1, §"collision": "pierce""#), "linear");
    refused(&effect(r#""type": "push", "distance": 1, §"from": "center""#), "inside an area");
    refused(
        &effect(r#""type": "apply_status", "status_id": "slow", "params": {§"power": 1}"#),
        "unknown param",
    );
    loads(&scenario(
        "",
        r#""abilities": {"a": {"effects": [{"type": "area"}, {"type": "chain", "jumps": 1}]}}"#,
    ));
}

#[test]
fn a_spell_names_its_catalyst() {
    refused(r#"{"abilities": {§"a": {"tags": ["spell"]}}}"#, "must name its `catalyst`");
    loads(&ability(r#""tags": ["spell"], "catalyst": null"#));
}

#[test]
fn a_resource_exists_only_if_some_unit_has_it() {
    refused(&ability(r#""cost": {§"mana": 1}"#), "unknown resource `mana`");
    loads(&scenario(
        r#"{"unit": "imp", "resources": {"mana": 1}}"#,
        r#""abilities": {"a": {"cost": {"mana": 1}}}"#,
    ));
    refused(r#"{"stats": {§"health": 1}}"#, "is a resource");
}

#[test]
fn a_unit_has_health_unless_others_only_start_from_it() {
    refused(r#"{"units": {§"u": {}}}"#, "needs `health`");
    refused(r#"{"units": {"u": {"resources": {"health": §0}}}}"#, "above 0");
    let units = r#""units": {"base": {}, "u": {"extends": "base", "resources": {"health": 1}}}"#;
    loads(&format!("{{{units}}}"));
    refused(
        &format!(r#"{{{units}, "mode": "turns", "teams": {{"x": [{{"unit": §"base"}}]}}}}"#),
        "no `health`",
    );
}

#[test]
fn tactics_use_only_the_units_own_abilities() {
    let entry = r#"{"unit": "imp", "tactics": [{"use": §"a"}]}"#;
    refused(&scenario(entry, r#""abilities": {"a": {}}"#), "not among this unit's `abilities`");
}

#[test]
fn a_stat_cannot_lead_back_to_itself() {
    let one = |channel, fields| status(&format!(r#""influences": [§{}]"#, influence(channel, fields)));
    refused(&one("agility", r#""value": "source.agility""#), "`agility` reads `agility`");
    refused(&one("max_health", r#""value": 1, "condition": "holder.health < 5""#), "`max_health`");
    refused(&one("radius", r#""value": "distance(holder, source)""#), "`radius`");
    let there = influence("agility", r#""value": "holder.radius""#);
    let back = influence("radius", r#""value": "actor.agility""#);
    let two = format!(
        r#"{{"statuses": {{"s": {{"influences": [{there}]}}}}, "items": {{"i": {{"influences": [§{back}]}}}}}}"#
    );
    refused(&two, "`agility` reads `radius` reads `agility`");
}

#[test]
fn an_influence_names_a_channel_and_a_bucket_that_exist() {
    let with = |fields: &str| status(&format!(r#""influences": [{{"value": 1, {fields}}}]"#));
    let fault = refused(&with(r#""bucket": "flat", "channel": §"health""#), "unknown stat or channel");
    assert_eq!(fault.suggestion(), Some("max_health"));
    refused(&with(r#""channel": "DamageTaken", "bucket": §"Flat""#), "unknown bucket");
    refused(&with(r#""channel": "agility", "bucket": "flat", §"scope": "target""#), "`scope`");
}

#[test]
fn an_aura_cannot_give_a_status_with_auras() {
    refused(&status(r#""auras": [{"status_id": §"s"}]"#), "auras of its own");
}

#[test]
fn extends_names_a_definition_and_never_loops() {
    refused(&status(r#""extends": §"poisn", "strength": "stacks""#), "unknown status");
    refused(&status(r#""extends": §"s""#), "in a loop");
    refused(r#"{"units": {"a": {"extends": "b"}, "b": {"extends": §"a"}}}"#, "in a loop");
}

#[test]
fn a_table_is_a_curve_or_a_chart() {
    refused(r#"{"tables": {"t": §[]}}"#, "at least one row");
    refused(r#"{"tables": {"t": {§"low": 1}}}"#, "not a number");
    refused(r#"{"tables": {"t": {"1": 1, §"1.0": 2}}}"#, "duplicate key");
    refused(r#"{"tables": {"t": {"fire": {"ice": 2}, "1": §2}}}"#, "row of a chart");
}
