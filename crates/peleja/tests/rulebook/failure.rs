//! A step happens whole or not at all.

use crate::harness::*;

#[test]
fn a_failed_action_is_undone_with_its_cost_and_events() {
    for scene in both_for(2) {
        let ability = does([damage(5), apply("rage"), fault()]).set("cost", field("mana", 3));
        let played = scene
            .resource("a", "mana", 9)
            .knowing("a", "x", ability)
            .first([damage(1)])
            .round(2, "x")
            .fails(&["zero"]);
        same!(
            [
                played.hits(),
                played.count("used"),
                played.held("t"),
                played.health("t"),
                played.resource("a", "mana")
            ],
            [[1], 0, [], 999, 9]
        );
    }
}

#[test]
fn in_turns_a_step_is_one_action_and_in_real_time_a_whole_tick() {
    same!(
        both().map(|scene| scene.first([damage(1)]).first([fault()]).fails(&["zero"]).health("t")),
        [999, 1000]
    );
}

#[test]
fn a_failed_reaction_undoes_a_death() {
    let played = turns(1)
        .holding("t", "s", triggers([on("death", [fault().to("other")])]))
        .first([slay()])
        .fails(&["zero"]);
    same!([played.unit("t")["alive"], played.held("t"), played.count("died")], [true, ["s"], 0]);
}

#[test]
fn overflow_fails() {
    for effect in [
        damage("actor.might * actor.might"),
        damage("actor.might").set("bonus", "actor.might"),
        heal("actor.might").set("bonus", "actor.might"),
    ] {
        turns(1).stat("a", "might", 9_000_000_000_i64).first([effect]).fails(&["overflow"]);
    }
}

#[test]
fn a_resource_that_the_unit_lacks_fails() {
    for effect in
        [modify("mana", 1), damage(1).set("target_resource", "mana"), heal(1).set("target_resource", "mana")]
    {
        turns(1).resource("a", "mana", 5).first([effect]).fails(&["mana"]);
    }
}

#[test]
fn the_error_names_the_definition_the_effect_and_the_unit() {
    for scene in both_for(2) {
        let scene = scene.enemy("victim", 1);
        let broken = fault().set("effect_id", "the_cause");
        scene
            .clone()
            .knowing("a", "smite", does([area(0.5, [broken.clone()]).set("where", "target.agility < 99")]))
            .first("smite")
            .on("victim")
            .fails(&["smite", "the_cause", "victim"]);
        scene.clone().holding("victim", "plague", triggers([every(1, [broken.clone()])])).fails(&[
            "plague",
            "the_cause",
            "victim",
        ]);
        scene
            .clone()
            .carrying("victim", "amulet", triggers([on("damage_taken", [broken.clone().to("self")])]))
            .first([damage(1)])
            .on("victim")
            .fails(&["amulet", "the_cause", "victim"]);
        scene
            .define("damage_types", "acid", field("on_hit", [broken]))
            .first([typed("acid", 1)])
            .on("victim")
            .fails(&["acid", "the_cause", "victim"]);
    }
}

#[test]
fn an_effect_without_an_id_is_named_by_its_type() {
    turns(1).knowing("a", "smite", does([heal("1 / target.might")])).first("smite").fails(&["smite", "heal"]);
}

#[test]
fn a_failed_influence_names_its_status() {
    let scene = turns(1).enemy("victim", 1).holding(
        "victim",
        "hex",
        boost("damage_taken", "flat", "1 / holder.might"),
    );
    scene.first([damage(1)]).on("victim").fails(&["hex", "victim"]);
}

#[test]
fn a_stat_whose_influence_fails_is_listed_with_no_value() {
    let scene = realtime(1).enemy("victim", 1).holding("victim", "hex", boost("might", "flat", "1 / time"));
    let battle = scene.battle();
    let victim = battle.unit_named("victim").unwrap();
    let failing: Vec<_> = victim.stats().filter(|(_, value)| value.is_none()).map(|(name, _)| name).collect();
    assert_eq!(failing, ["might"]);
    assert!(victim.stat("might").unwrap_err().to_string().contains("hex"));
}

#[test]
fn a_failed_trigger_condition_names_its_status() {
    let trigger = boundary("end_round", [mark(1)]).set("condition", "1 / holder.might");
    turns(1).enemy("victim", 1).holding("victim", "hex", triggers([trigger])).fails(&["hex", "victim"]);
}

#[test]
fn failed_tactics_name_the_ability_and_the_unit() {
    for scene in both() {
        let scene = scene.ally("thinker", 0).knowing("thinker", "smite", does([damage(1)]));
        scene
            .tactics("thinker", json!([{"use": "smite", "when": "1 / target.might"}]))
            .fails(&["smite", "thinker"]);
    }
}

#[test]
fn a_formula_reads_a_resource_that_the_unit_lacks_as_zero() {
    same!(turns(1).resource("a", "mana", 5).first([damage("target.mana + 1")]).play().hits(), [1]);
}
