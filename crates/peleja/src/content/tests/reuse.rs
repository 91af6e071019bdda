use super::{assert_means, file, load};
use crate::content::model::Operation;
use crate::ids::{DamageTypeId, KindId};

#[test]
fn field_names_and_keywords_match_in_any_spelling() {
    assert_means(
        &file(
            r#"{"StatusId": "s", "duration-tick-boundary": "EndRound", "Triggers": [{"Interval": "50%",
            "Effects": [{"Type": "MODIFY_RESOURCE", "FormulaValue": 1e1}]}]}"#,
        ),
        r#"{"statuses": {"s": {"duration_tick_boundary": "end_round", "triggers": [{"interval": 0.5,
            "effects": [{"type": "modify_resource", "amount": 10}]}]}}}"#,
    );
}

#[test]
fn extends_merges_maps_replaces_lists_and_drops_nulls() {
    let base = r#""base": {"tags": ["a"], "Resources": {"health": 5, "mana": {"max": 3, "regen": 1}},
        "stats": {"agility": 2, "radius": 1}, "Sight": 4}"#;
    let heir = r#"{"extends": "base", "tags": ["b"], "resources": {"mana": 7}, "STATS": {"radius": null}, "sight": null}"#;
    let whole = r#"{"tags": ["b"], "resources": {"health": 5, "mana": {"max": 7, "regen": 1}}, "stats": {"agility": 2}}"#;
    let units = |heir| format!(r#"{{"units": {{"heir": {heir}, {base}}}}}"#);
    assert_means(&file(&units(heir)), &units(whole));
}

#[test]
fn a_short_form_is_an_ordinary_status_and_a_built_in_can_be_extended() {
    let rage = |bonus| {
        let more = |stat, value| format!(r#"{{"channel": "{stat}", "bucket": "more", "value": {value}}}"#);
        let influences =
            [more("move_speed", "1.4"), more("attack_speed", bonus), more("agility", bonus)].join(",");
        format!(r#""tags": ["buff", "rage"], "group": "rage", "influences": [{influences}]"#)
    };
    assert_means(
        &file(r#"{"effects": {"s": {"type": "RAGE", "duration": 2, "attack_speed_bonus": "60%"}}}"#),
        &format!(r#"{{"statuses": {{"s": {{"default_duration": 2, "strength": 0.6, {}}}}}}}"#, rage("1.6")),
    );
    assert_means(
        &file(r#"{"statuses": {"rage": {"extends": "rage", "default_duration": 9}}}"#),
        &format!(
            r#"{{"statuses": {{"rage": {{"default_duration": 9, "strength": 0.4, {}}}}}}}"#,
            rage("1.4")
        ),
    );
}

#[test]
fn the_built_in_content_works_whatever_a_game_names_its_buckets_and_constants() {
    let content = load(
        r#"{"rules": {"buckets": [{"bucket_id": "more", "operation": "add"}]}, "constants": {"realtime": 0}}"#,
    );
    let all = content.compiled();
    let slow = &all.versions[all.statuses[all.statuses.id("slow").unwrap()]];
    assert_eq!(all.rules.buckets[usize::from(slow.influences[0].bucket)].operation, Operation::Multiply);
    let shock: DamageTypeId = all.damage_types.id("shock").unwrap();
    let stun = &all.effects[all.damage_types[shock].on_hit.iter().next().unwrap()];
    assert_eq!(stun.condition.as_ref().unwrap().constant(), None);
}

#[test]
fn only_an_entry_that_changes_its_unit_is_a_new_definition() {
    let content = load(
        r#"{"mode": "realtime", "units": {"imp": {"resources": {"health": 1}}}, "teams": {"red": [
            {"unit": "imp", "count": 2, "at": [1, 1], "spacing": [2, 0], "arrives_round": 2},
            {"unit": "imp", "id": "chief", "role": "boss"}]}}"#,
    );
    let placements = &content.compiled().scenario.as_ref().unwrap().placements;
    let rows: Vec<_> =
        placements.iter().map(|it| (&*it.name, it.kind, it.at.x.whole(), it.arrives.whole())).collect();
    assert_eq!(rows, [("imp_1", KindId(0), 1, 6), ("imp_2", KindId(0), 3, 6), ("chief", KindId(1), 0, 0)]);
    assert_eq!(&*content.compiled().kinds[KindId(1)].id, "imp");
}

#[test]
fn an_override_reaches_inherited_and_built_in_values_and_is_inherited_in_turn() {
    let abilities =
        |[a, b, c]: [&str; 3]| format!(r#""abilities": {{"a.1": {{{a}}}, "b": {{{b}}}, "c": {{{c}}}}}"#);
    let heals = |amount| format!(r#""effects": [{{"type": "heal", "amount": "{amount}"}}]"#);
    let sources =
        file(&format!("{{{}}}", abilities([&heals("1"), r#""extends": "a.1""#, r#""extends": "b""#])))
            .set("abilities.b.effects.0.FlatValue", "actor.agility")
            .set("abilities.a.1.effects.0.amount", "35%")
            .set("rules.actions.main", "3")
            .set("statuses.poison.damage_per_tick", "7")
            .set("effects.poison.default_duration", "2");
    let others = r#""rules": {"actions": {"main": 3}},
        "effects": {"poison": {"type": "poison", "duration": 2, "tick_interval": 1, "damage_per_tick": 7}}"#;
    let changed = abilities([&heals("0.35"), &heals("actor.agility"), &heals("actor.agility")]);
    assert_means(&sources, &format!("{{{changed}, {others}}}"));
}

#[test]
fn an_override_of_a_team_entry_leaves_its_unit_alone() {
    let scenario = |entry: &str| {
        format!(
            r#"{{"mode": "turns", "units": {{"imp": {{"resources": {{"health": 1}}}}}},
            "teams": {{"red": [{{{entry}}}]}}}}"#
        )
    };
    let sources = file(&scenario(r#""unit": "imp""#))
        .set("teams.red.0.count", "3")
        .set("teams.red.imp.resources.health", "8");
    assert_means(&sources, &scenario(r#""resources": {"health": 8}, "unit": "imp", "count": 3"#));
}
