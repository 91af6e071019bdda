//! What formulas come to in a battle.

use crate::harness::*;

/// The exact value of each formula, in an effect of `a` on `t` that follows the scene's script.
pub fn values(scene: Scene, formulas: &[&str]) -> Value {
    let gauge = boost("reading", "flat", "params.x").set("params", field("x", 0));
    let scene = scene.define("stats", "reading", 0).status("gauge", gauge);
    let read = |formula: &&str| {
        scene.clone().first([apply("gauge").set("params", field("x", *formula))]).play().stat("t", "reading")
    };
    formulas.iter().map(read).collect()
}

#[test]
fn products_and_quotients_are_cut_toward_zero() {
    let formulas = [
        "actor.might / 3",
        "-actor.might / 3",
        "actor.might * 0.000001 * -0.9",
        "1 + actor.might * 3 - 4 / 8",
        "35% * actor.might",
    ];
    same!(values(turns(1).stat("a", "might", 2), &formulas), [0.666666, -0.666666, -0.000001, 6.5, 0.7]);
}

#[test]
fn functions_work_on_decimals() {
    let formulas = [
        "min(actor.might, 1)",
        "max(actor.might, 1)",
        "clamp(actor.might, 0, 2)",
        "abs(-actor.might)",
        "floor(-actor.might)",
        "ceil(-actor.might)",
        "round(actor.might)",
    ];
    same!(values(turns(1).stat("a", "might", 2.5), &formulas), [1, 2.5, 2, 2.5, -3, -2, 3]);
}

#[test]
fn true_is_one_and_anything_but_zero_is_true() {
    let formulas = [
        "actor.might > 0",
        "actor.might and 5",
        "0 or actor.might",
        "not actor.might",
        "if(actor.might, 7, 8)",
    ];
    same!(values(turns(1).stat("a", "might", -2), &formulas), [0, 1, 1, 0, 7]);
}

#[test]
fn if_and_and_or_evaluate_only_what_they_need() {
    let formulas = [
        "if(actor.might, 1 / actor.might, 3)",
        "actor.might and 1 / actor.might",
        "not actor.might or 1 / actor.might",
    ];
    same!(values(turns(1), &formulas), [3, 0, 1]);
}

#[test]
fn formulas_know_the_moment_and_the_mode() {
    let read = [mark("round"), mark("time"), mark("realtime")];
    same!(turns(3).at(3, read.clone()).play().heals(), [3, 12, 0]);
    same!(realtime(8).at(7, read).play().heals(), [2, 7, 1]);
}

#[test]
fn formulas_count_the_sides() {
    for scene in both() {
        let scene = scene.ally("b", 0).enemy("u", 1).join("green", "g", 0, 0).first([slay()]).on("u");
        same!(values(scene, &["opponents", "enemies_alive", "allies_alive"]), [3, 2, 2]);
    }
}

#[test]
fn stacks_and_tags_come_from_active_instances() {
    let scene = turns(1)
        .unit("t", field("tags", ["não morto"]))
        .status("cut", json!({"stacking": "independent", "max_stacks": 9, "tags": ["bleed"]}));
    let scene = scene
        .status("low", json!({"group": "g", "tags": ["hidden"]}))
        .status("high", json!({"group": "g", "strength": 1}));
    let scene = scene.first([stack("cut", 2), stack("cut", 3), apply("low"), apply("high")]);
    let formulas = [
        "stacks_of(target, cut)",
        "stacks_of(target, low)",
        "has_tag(target, bleed)",
        "has_tag(target, hidden)",
        "has_tag(target, 'não morto')",
        "has_tag(actor, bleed)",
    ];
    same!(values(scene, &formulas), [5, 0, 1, 0, 1, 0]);
}

#[test]
fn a_status_reads_its_holder_source_and_state() {
    let read =
        on("applied", ["holder.might", "source.might", "stacks", "duration + 10", "params.x"].map(mark));
    let scene = turns(1).stat("a", "might", 2).stat("t", "might", 1);
    let scene = scene.status("s", triggers([read]).with(json!({"max_stacks": 9, "params": {"x": 5}})));
    same!(scene.clone().first([stack("s", 3)]).play().heals(), [1, 2, 3, 9, 5]);
    same!(scene.first([apply_for("s", 4)]).play().heals()[3], 14);
}

#[test]
fn dice_add_up_fair_faces() {
    let seen = turns(1).first([damage("2d3")]).over_seeds(900, |played| played.hits()[0].clone());
    for (total, ways) in [(2, 1), (3, 2), (4, 3), (5, 2), (6, 1)] {
        between(count(&seen, total), ways * 100 - 55, ways * 100 + 55);
    }
}

#[test]
fn one_roll_is_shared_by_all_the_units_that_an_effect_reaches() {
    for scene in both() {
        let hits = scene
            .enemy("u", 1)
            .first([damage("1d900").to("all_enemies"), area(5, [damage("1d90")])])
            .over_seeds(20, Played::hits);
        assert!(items(&hits).iter().all(|hits| hits[0] == hits[1] && hits[2] == hits[3]), "{hits}");
    }
}

#[test]
fn two_rolls_in_one_formula_are_separate() {
    between(count(&turns(1).first([damage("1d2 == 1d2")]).over_seeds(100, Played::hits), [1]), 30, 70);
}

#[test]
fn distance_is_less_the_second_units_radius_and_zero_in_turns() {
    let measure = |scene: Scene| {
        let scene = scene.place("t", 3, 4).stat("t", "radius", 1).stat("a", "radius", 9);
        values(scene, &["distance(actor, target)", "distance(target, actor)"])
    };
    same!(both().map(measure), [[0, 0], [4, 0]]);
}

#[test]
fn formulas_ask_about_identity_shields_and_durations() {
    for scene in both() {
        let scene = scene
            .holding("t", "x", shield(20))
            .holding("t", "y", shield(5))
            .status("cut", json!({"stacking": "independent", "max_stacks": 9}));
        let scene =
            scene.first([apply_for("cut", 30), apply_for("cut", 50), apply_for("cut", 40), damage(3)]);
        let formulas = [
            "same(actor, target)",
            "same(actor, actor)",
            "allied(actor, target)",
            "is_alive(target)",
            "shield_of(target)",
        ];
        same!(values(scene.clone(), &formulas), [0, 1, 0, 1, 22]);
        let formulas = [
            "duration_of(target, cut)",
            "duration_of(target, x)",
            "duration_of(actor, cut)",
            "stacks_of(target, cut, actor)",
            "stacks_of(target, cut, target)",
        ];
        same!(values(scene, &formulas), [50, -1, 0, 3, 0]);
    }
}

#[test]
fn formulas_ask_about_cooldowns_and_charges() {
    for scene in both() {
        let scene = scene
            .knowing("a", "x", does([damage(1)]).with(json!({"cooldown": 12, "charges": 3})))
            .knowing("a", "y", does([damage(1)]));
        let read = [
            "cooldown_of(actor, x)",
            "charges_of(actor, x)",
            "cooldown_of(actor, y)",
            "charges_of(actor, y) + 10",
        ]
        .map(mark);
        let later = if scene.in_turns() { 1.0 } else { 0.1 };
        let expected = if scene.in_turns() { json!([12, 2, 0, 9]) } else { json!([11.9, 2, 0, 9]) };
        same!(scene.rule("rounding", "none").first("x").at(later, read).play().heals(), expected);
    }
}

#[test]
fn constants_and_named_formulas_mean_what_they_would_written_out() {
    let scene = turns(1).stat("a", "might", 3).define("constants", "base", 12).define(
        "formulas",
        "power",
        "actor.might + base",
    );
    same!(values(scene.define("constants", "round", 40), &["power * 2", "round"]), [30, 40]);
}

#[test]
fn a_named_value_hides_a_constant() {
    let group = around("group", [damage("base")]).set("let", field("base", "base + 1"));
    same!(turns(1).define("constants", "base", 12).first([group, damage("base")]).play().hits(), [13, 12]);
}

#[test]
fn curves_are_read_by_steps_or_along_straight_lines() {
    let scene =
        turns(1).define("tables", "curve", json!({"1": 10, "5": 30})).define("tables", "list", [10, 14, 20]);
    same!(
        values(
            scene.clone(),
            &["lookup(curve, actor.might)", "lookup(curve, 4.9)", "lookup(curve, 5)", "lookup(list, 2)"]
        ),
        [10, 10, 30, 14]
    );
    same!(
        values(scene, &["interpolate(curve, actor.might)", "interpolate(curve, 2)", "interpolate(curve, 9)"]),
        [10, 15, 30]
    );
}

#[test]
fn a_chart_multiplies_the_entries_whose_tags_are_there() {
    let scene = turns(1)
        .define("tables", "types", json!({"fire": {"plant": 2, "bug": 3, "water": 0.5}}))
        .unit("t", field("tags", ["plant", "bug"]));
    let hit = damage("10 * chart(types, effect, target)");
    same!(scene.first([hit.clone().set("tags", ["fire"]), hit]).play().hits(), [60, 10]);
}

#[test]
fn extends_merges_maps_and_replaces_lists() {
    let scene = turns(1).status(
        "base",
        boost("might", "flat", "params.x + params.y")
            .with(json!({"params": {"x": 1, "y": 2}, "default_duration": 1, "tags": ["old"]})),
    );
    let scene = scene.status(
        "child",
        json!({"extends": "base", "params": {"y": 5}, "default_duration": null, "tags": ["new"]}),
    );
    same!(
        values(
            scene.first([apply("child")]),
            &["target.might", "duration_of(target, child)", "has_tag(target, old)"]
        ),
        [6, -1, 0]
    );
}

#[test]
fn a_remainder_has_the_sign_of_its_divisor() {
    let formulas =
        ["mod(actor.might, 3)", "mod(-actor.might, 3)", "mod(actor.might, -3)", "mod(actor.might, 2.5)"];
    same!(values(turns(1).stat("a", "might", 7), &formulas), [1, 2, -2, 2]);
    turns(1).first([damage("mod(1, target.might)")]).fails(&["division by zero"]);
}

#[test]
fn powers_and_roots_are_cut_once_at_six_places() {
    let formulas = [
        "sqrt(actor.might + 1)",
        "pow(3, 0.5)",
        "pow(1.1, actor.might)",
        "pow(1.07, 50)",
        "pow(-actor.might, 3)",
        "pow(actor.might, -3)",
        "pow(9, 1.5)",
        "pow(1.000001, 2000000)",
        "pow(0, 0)",
        "pow(0.5, 9e12)",
    ];
    same!(
        values(turns(1).stat("a", "might", 2), &formulas),
        [1.73205, 1.73205, 1.21, 29.457025, -8, 0.125, 27, 7.389048, 1, 0]
    );
    for (formula, cause) in [
        ("sqrt(-actor.health)", "negative"),
        ("pow(-actor.health, 0.5)", "negative"),
        ("pow(actor.health, 9e12)", "overflow"),
        ("pow(actor.might, -1)", "division by zero"),
    ] {
        turns(1).first([damage(formula)]).fails(&[cause]);
    }
}
