//! `count`, `sum`, `lowest` and `highest`.

use crate::formulas::values;
use crate::harness::*;

/// Blue has mights 1 and 2, red 4 and 8, and green 16.
fn three_teams(scene: Scene) -> Scene {
    let scene = scene.ally("b", -1).enemy("u", 2).join("green", "g", 3, 0);
    [("a", 1), ("b", 2), ("t", 4), ("u", 8), ("g", 16)]
        .into_iter()
        .fold(scene, |scene, (unit, might)| scene.stat(unit, "might", might))
}

#[test]
fn allies_include_oneself_and_enemies_are_all_other_teams() {
    let formulas = [
        "count(allies)",
        "count(enemies)",
        "count(everyone)",
        "sum(allies, each.might)",
        "sum(enemies, each.might)",
        "lowest(enemies, each.might)",
        "highest(everyone, -each.might)",
    ];
    for scene in both() {
        same!(values(three_teams(scene), &formulas), [2, 3, 5, 3, 28, 4, -1]);
    }
}

#[test]
fn a_filter_is_judged_before_the_value_and_over_nobody_all_give_zero() {
    let formulas = [
        "count(enemies, each.might > target.might)",
        "lowest(allies, 6 / (each.might - 1), not same(each, actor))",
        "sum(allies, 5, false)",
        "lowest(allies, 5, false)",
        "highest(allies, 5, false)",
    ];
    same!(values(three_teams(turns(1)), &formulas), [2, 6, 0, 0, 0]);
}

#[test]
fn the_dead_and_those_yet_to_arrive_are_left_out() {
    let scene = three_teams(realtime(0.2)).unit("g", field("arrives_at", 5)).first([slay()]).on("u");
    same!(values(scene, &["count(enemies)", "count(enemies, true)", "sum(enemies, each.might)"]), [1, 1, 4]);
}

#[test]
fn each_is_the_unit_of_the_innermost_aggregate() {
    let formulas = ["sum(allies, highest(enemies, each.might) * each.might)"];
    same!(values(three_teams(turns(1)), &formulas), [48]);
}

#[test]
fn content_that_has_the_same_words_as_names_keeps_its_meaning() {
    let scene =
        turns(1).set("constants", json!({"count": 3, "each": 5, "enemies": 7})).define("stats", "sum", 2);
    same!(values(scene, &["count + each + enemies + actor.sum", "sum(enemies, each * each.sum)"]), [17, 10]);
}

#[test]
fn an_influence_follows_other_units_from_its_holders_side() {
    for scene in both_for(2) {
        let played = three_teams(scene)
            .holding("t", "pack", boost("armour", "flat", "sum(allies, each.might)"))
            .first([modify("health", "-target.armour")])
            .round(2, [slay()])
            .on("u")
            .play();
        same!([played.health("t"), played.stat("t", "armour")], [988, 4]);
    }
}

#[test]
fn a_maximum_and_a_constraint_follow_other_units() {
    for scene in both_for(2) {
        let cowed = field("action_constraints", [field("condition", "count(allies) > 1")]);
        let played = scene
            .enemy("u", 2)
            .holding("t", "bond", boost("max_health", "flat", "500 * count(allies, true) - 1000"))
            .holding("t", "cowed", cowed)
            .using("t", "bite", does([damage(7)]).set("charges", 1))
            .round(2, [slay()])
            .on("u")
            .play();
        same!([played.health("t"), played.victims()], [500, ["u", "a"]]);
    }
}

#[test]
fn a_unit_answers_what_another_is_doing() {
    for scene in both_for(3) {
        let when = "count(enemies, stacks_of(each, winding_up) > 0) > 0";
        let played = scene
            .status("winding_up", plain())
            .knowing("a", "guard", does([heal(1)]).to("self").set("charges", 1))
            .tactics("a", json!([{"use": "guard", "when": when}]))
            .round(2, [apply("winding_up")])
            .by("t")
            .play();
        same!(played.order(&["status_applied", "used"]), ["status_applied", "used"]);
    }
}

#[test]
fn expectations_name_teams_even_one_called_enemies() {
    let that =
        "count(enemies) == 1 and sum(red, each.might) == 12 and count(everyone) == 6 and each.might == 0";
    let scene = three_teams(turns(1)).join("enemies", "each", 4, 0).set("expect", [field("that", that)]);
    assert!(scene.content().check_expectations().unwrap()[0].passed);
}

#[test]
fn nesting_stops_at_the_limit_on_work_in_effects_and_in_tactics() {
    let deep = format!("{}1{}", "sum(everyone, ".repeat(30), ")".repeat(30));
    turns(1).first([damage(deep.as_str())]).fails(&["work in one step"]);
    let scene = turns(1).knowing("a", "hit", does([damage(1)]));
    scene.tactics("a", json!([{"use": "hit", "when": deep}])).fails(&["work in one step"]);
}

#[test]
fn what_an_effect_looks_at_counts_as_work() {
    let costly = format!("{}0{}", "sum(everyone, ".repeat(14), ")".repeat(14));
    turns(1).first([damage(costly.as_str())]).play();
    turns(1).first([damage(costly).set("repeat", 100)]).fails(&["work in one step"]);
}

#[test]
fn is_a_tells_the_definition_whatever_the_entry_changes() {
    let scenario = json!({
        "mode": "turns", "max_rounds": 1,
        "units": {"imp": {"resources": {"health": 5}}, "ogre": {"extends": "imp"}},
        "teams": {"red": [{"unit": "imp"}, {"unit": "imp", "id": "chief", "stats": {"agility": 3}}], "blue": [{"unit": "ogre"}]},
        "expect": [{"value": "count(everyone, is_a(each, imp))", "equals": 2}, {"that": "is_a(ogre, ogre)"}]
    });
    let content = peleja::Content::from_json(&scenario.to_string()).unwrap();
    assert!(content.check_expectations().unwrap().iter().all(|expectation| expectation.passed));
}
