//! `repeat`, `else` and named values.

use crate::harness::*;

#[test]
fn repeat_runs_an_effect_that_many_times() {
    for scene in both() {
        same!(
            scene
                .first([damage("10 + repetition").set("repeat", 3), damage(1).set("repeat", "actor.might")])
                .play()
                .hits(),
            [10, 11, 12]
        );
    }
}

#[test]
fn each_repetition_picks_and_rolls_anew() {
    let strongest = json!({"count": 1, "prefer": "target.health"});
    same!(
        turns(1).enemy("u", 1).first([damage(1).to(strongest).set("repeat", 3)]).play().victims(),
        ["t", "u", "t"]
    );
    between(count(&turns(1).first([damage("1d2").set("repeat", 100)]).play().hits(), 1), 30, 70);
}

#[test]
fn reactions_run_between_repetitions() {
    let scene = turns(1).holding("t", "s", triggers([on("damage_taken", [mark(1)])]));
    same!(
        scene.first([damage(1).set("repeat", 2)]).play().order(&["damage", "heal"]),
        ["damage", "heal", "damage", "heal"]
    );
}

#[test]
fn else_runs_afterwards_on_the_units_that_failed() {
    for scene in both() {
        for test in ["condition", "chance"] {
            let effect = damage(1).to("all_enemies").set(test, "target.might").set("else", [damage(2)]);
            let played = scene.clone().enemy("u", 1).stat("u", "might", 1).first([effect]).play();
            same!([played.victims(), played.hits()], [["u", "t"], [1, 2]]);
        }
    }
}

#[test]
fn let_is_evaluated_once_in_order_with_the_first_unit_as_target() {
    for scene in both() {
        let group = around("group", [damage("y"), damage("y")])
            .to("all_enemies")
            .set("let", json!({"x": "target.health / 100", "y": "x + 1"}));
        same!(scene.enemy("u", 1).resource("u", "health", 50).first([group]).play().hits(), [11, 11, 11, 11]);
    }
}

#[test]
fn let_each_runs_the_group_on_one_unit_at_a_time() {
    for scene in both() {
        let group = around("group", [damage("x"), damage("x + 1")])
            .to("all_enemies")
            .set("let_each", field("x", "target.health / 100"));
        same!(scene.enemy("u", 1).resource("u", "health", 500).first([group]).play().hits(), [10, 11, 5, 6]);
    }
}

#[test]
fn let_rolls_once_and_let_each_rolls_for_each_unit() {
    let alike = |key| {
        let group = around("group", [damage("roll")]).to("all_enemies").set(key, field("roll", "1d2"));
        count(
            &turns(1)
                .enemy("u", 1)
                .first([group])
                .over_seeds(100, |played| json!(played.hits()[0] == played.hits()[1])),
            true,
        )
    };
    same!(alike("let"), 100);
    between(alike("let_each"), 30, 70);
}

#[test]
fn a_groups_condition_and_else_read_its_named_values() {
    let group = around("group", [damage("roll")])
        .with(json!({"let": {"roll": "1d2"}, "condition": "roll == 2", "else": [damage("roll * 10")]}));
    let seen = turns(1).first([group]).over_seeds(100, Played::hits);
    between(count(&seen, [2]), 30, 70);
    same!(count(&seen, [2]) + count(&seen, [10]), 100);
}

#[test]
fn named_values_travel_with_projectiles_delays_and_zones() {
    for scene in both_for(3) {
        let zone = around("zone", [damage("x + 2")]).with(json!({"radius": 1, "duration": 4, "interval": 4}));
        let inner = around("group", [delay(1, [damage("x + y")])]).set("let", field("y", 1));
        let group = around("group", [homing([damage("x")]), inner, zone])
            .set("let", field("x", "target.health / 100"));
        same!(scene.first([group]).play().hits(), [10, 11, 12]);
    }
}

#[test]
fn dice_in_a_condition_are_rolled_for_each_unit_and_those_of_an_amount_once() {
    for scene in both() {
        let crowd = scene.enemy("u", 1).unit("u", field("count", 99));
        for effect in [damage("1d1000"), around("group", [damage("1d1000")])] {
            let played = crowd.clone().first([effect.to("all_enemies").set("condition", "1d2 == 1")]).play();
            between(played.count("damage"), 30, 70);
            same!(count(&played.hits(), played.hits()[0].clone()), played.count("damage"));
            same!(played.some("rolled", "sides", "target", "u_7"), [2]);
        }
    }
}
