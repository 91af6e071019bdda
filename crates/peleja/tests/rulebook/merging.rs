//! Applying a status again: given durations, strengths in a group, taunts and displacement.

use crate::harness::*;

#[test]
fn a_duration_that_an_effect_gives_counts_on_a_second_application_too() {
    for scene in both_for(7) {
        let twice = [apply_for("poison", 30), apply_for("poison", 30)];
        same!(scene.first(twice).play().health("t"), 400);
    }
}

fn chill() -> Value {
    boost("might", "flat", "params.cut")
        .with(json!({"params": {"cut": 0}, "group": "chill", "strength": "params.cut"}))
}

fn cut(cut: i32, rounds: i32) -> Value {
    apply_for("chill", rounds * 6).set("params", field("cut", cut))
}

/// The `might` of `t` in each of three rounds.
fn mights(scene: Scene) -> Value {
    (1..=3).fold(scene, |scene, round| scene.round(round, [damage("target.might")])).play().hits()
}

#[test]
fn in_a_group_the_weaker_application_waits_behind_the_stronger_whichever_comes_first() {
    for scene in both_for(3) {
        for stacking in ["add", "replace", "highest", "independent"] {
            for order in [[cut(5, 1), cut(1, 2)], [cut(1, 2), cut(5, 1)]] {
                same!(
                    mights(scene.clone().status("chill", chill().set("stacking", stacking)).first(order)),
                    [5, 1, 0]
                );
            }
        }
    }
}

#[test]
fn an_application_merges_into_its_equal_and_into_a_weaker_that_it_outlasts() {
    for scene in both() {
        let played = scene.status("chill", chill()).first([cut(1, 2), cut(1, 2), cut(5, 3)]).play();
        same!([played.held("t"), played.stat("t", "might")], [["chill"], 5]);
    }
}

#[test]
fn stacks_that_make_a_status_stronger_still_gather() {
    let status = json!({"group": "g", "strength": "stacks", "max_stacks": 9, "default_duration": 20});
    let scene = turns(1).status("s", status).first([stack("s", 3), apply_for("s", 10)]);
    same!(scene.play().instances("t", "stacks"), [4]);
}

#[test]
fn at_max_instances_the_weakest_makes_room_and_only_for_one_as_strong() {
    let scene =
        turns(1).status("chill", chill().with(json!({"stacking": "independent", "max_instances": 2})));
    let played = scene.first([cut(5, 2), cut(2, 2), cut(1, 2), cut(3, 2)]).play();
    same!(played.instances("t", "instance_id"), [1, 3]);
}

#[test]
fn of_two_auras_the_stronger_counts() {
    for scene in both() {
        let status =
            boost("armour", "flat", "source.might").with(json!({"group": "g", "strength": "source.might"}));
        let scene = scene.ally("b", 0).status("s", status).carrying(
            "a",
            "flag",
            field("auras", [field("status_id", "s")]),
        );
        for [first, second] in [[1, 5], [5, 1]] {
            let scene = scene
                .clone()
                .listing("b", "items", "flag")
                .stat("a", "might", first)
                .stat("b", "might", second);
            same!(scene.play().stat("a", "armour"), 5);
        }
    }
}

#[test]
fn the_latest_taunt_wins_even_if_it_is_a_renewal() {
    for scene in both_for(2) {
        let scene = scene.ally("b", 0).using("t", "x", does([damage(1)]).set("cooldown", 6));
        let scene = scene.status("taunt", json!({"forces_target": true, "per_source": true}));
        let scene = scene.first([apply("taunt")]).first([apply("taunt")]).by("b");
        let last = |scene: Scene| scene.play().victims()[1].clone();
        same!([last(scene.clone()), last(scene.round(2, [apply("taunt")]))], ["b", "a"]);
    }
}

#[test]
fn displacing_an_instance_is_one_change() {
    for scene in both() {
        let vigour = boost("max_health", "flat", "params.more");
        let vigour =
            vigour.with(json!({"params": {"more": 100}, "stacking": "independent", "max_instances": 1}));
        let after = |more: i32| {
            let effects = [apply("s"), heal(100), apply("s").set("params", field("more", more))];
            scene.clone().status("s", vigour.clone()).first(effects).play().health("t")
        };
        same!([after(100), after(40)], [1100, 1040]);
    }
}
