//! How units choose what to do.

use crate::harness::*;

fn hit(amount: i32) -> Value {
    does([damage(amount)]).set("cooldown", 6)
}

/// `t` is nearest, `u` has the least health, and `v` has the most might.
fn crowd(scene: Scene) -> Scene {
    scene.enemy("u", 2).enemy("v", 3).resource("u", "health", 500).stat("v", "might", 5).knowing(
        "a",
        "x",
        hit(1),
    )
}

#[test]
fn the_default_target_is_the_weakest_in_turns_and_the_nearest_in_real_time() {
    same!(
        both().map(|scene| crowd(scene).tactics("a", json!([{"use": "x"}])).play().victims()),
        [["u"], ["t"]]
    );
}

#[test]
fn nearest_counts_the_targets_radius() {
    same!(
        crowd(realtime(0.2)).stat("v", "radius", 2.5).tactics("a", json!([{"use": "x"}])).play().victims(),
        ["v"]
    );
}

#[test]
fn prefer_takes_the_highest_and_the_earliest_on_a_tie() {
    for scene in both() {
        let chosen = |prefer| {
            crowd(scene.clone())
                .place("t", 9, 0)
                .tactics("a", json!([{"use": "x", "prefer": prefer}]))
                .play()
                .victims()
        };
        same!(["target.might", "-target.might"].map(chosen), [["v"], ["t"]]);
    }
}

#[test]
fn when_and_the_abilitys_condition_narrow_the_targets() {
    for scene in both() {
        let scene = crowd(scene).define("abilities", "x", hit(1).set("condition", "target.health > 500"));
        same!(
            scene
                .stat("u", "might", 1)
                .tactics("a", json!([{"use": "x", "when": "target.might > 0"}]))
                .play()
                .victims(),
            ["v"]
        );
    }
}

#[test]
fn the_first_legal_row_is_taken() {
    for scene in both() {
        let scene = scene.resource("a", "mana", 1).using("a", "dear", hit(1).set("cost", field("mana", 2)));
        let played = scene
            .using("a", "picky", hit(2).set("condition", "target.might"))
            .using("a", "fine", hit(3))
            .using("a", "last", hit(4))
            .play();
        same!([played.hits()[0], played.refusals()], [3, []]);
    }
}

#[test]
fn without_tactics_the_rows_are_the_abilities_and_with_none_the_unit_waits() {
    let scene = turns(2).knowing("a", "x", hit(1).set("charges", 1)).knowing("a", "y", hit(2));
    same!([scene.clone().without("a", "tactics").play().hits(), scene.play().hits()], [[1, 2], []]);
}

#[test]
fn in_turns_a_unit_goes_on_from_the_top_until_no_row_is_legal() {
    let scene = turns(1).using("a", "finish", hit(1).set("condition", "target.health < 1000")).using(
        "a",
        "open",
        hit(2).set("slot", "utility"),
    );
    same!(scene.play().hits(), [2, 1]);
}

#[test]
fn a_point_ability_is_aimed_at_an_enemys_position() {
    for scene in both() {
        let scene = scene.place("t", 7, 7).using(
            "a",
            "x",
            does([area(0.1, [damage(1)])]).set("target", "point").set("cooldown", 6),
        );
        same!(scene.play().victims(), ["t"]);
    }
}

#[test]
fn prefer_random_gives_each_valid_target_the_same_chance() {
    for scene in both() {
        let seen = crowd(scene)
            .tactics("a", json!([{"use": "x", "prefer": "random", "when": "target.might == 0"}]))
            .over_seeds(100, Played::victims);
        between(count(&seen, ["t"]), 30, 70);
        same!(count(&seen, ["t"]) + count(&seen, ["u"]), 100);
    }
}

#[test]
fn neighbouring_weighted_rows_share_a_place_and_are_drawn_in_proportion() {
    for scene in both() {
        let scene = scene
            .knowing("a", "x", hit(1))
            .knowing("a", "y", hit(2))
            .knowing("a", "never", hit(3).set("condition", "target.might"))
            .knowing("a", "later", hit(4));
        let rows = json!([{"use": "x", "weight": 1}, {"use": "never", "weight": 50}, {"use": "y", "weight": 3}, {"use": "later"}]);
        let seen = scene.tactics("a", rows).over_seeds(200, |played| played.hits()[0].clone());
        between(count(&seen, 1), 25, 75);
        same!(count(&seen, 1) + count(&seen, 2), 200);
    }
}

#[test]
fn sight_limits_tactics_in_real_time_only() {
    let hits = |scene: Scene, row: Value| {
        scene
            .place("t", 5, 0)
            .knowing("a", "x", hit(1))
            .unit("a", field("sight", 4))
            .tactics("a", json!([row]))
            .play()
            .count("damage")
    };
    same!(both().map(|scene| hits(scene, field("use", "x"))), [1, 0]);
    same!(hits(realtime(0.2), json!({"use": "x", "sight": 5})), 1);
}

/// `a` strikes each second at the enemy with the most health, which after one blow is no longer `t`.
fn fickle(seconds: f64) -> Scene {
    let scene = realtime(seconds).enemy("u", 2).knowing("a", "x", hit(1).set("cooldown", 1));
    scene.tactics("a", json!([{"use": "x", "prefer": "target.health"}]))
}

#[test]
fn in_real_time_a_row_keeps_its_target() {
    same!(fickle(2.0).play().victims(), ["t", "t", "t"]);
}

#[test]
fn in_turns_a_row_chooses_anew_each_time() {
    let scene = turns(3)
        .enemy("u", 2)
        .knowing("a", "x", hit(1))
        .tactics("a", json!([{"use": "x", "prefer": "target.health"}]));
    same!(scene.play().victims(), ["t", "u", "t"]);
}

#[test]
fn a_kept_target_is_dropped_when_it_stops_being_valid() {
    same!(fickle(3.0).at(0.5, [apply("invulnerable")]).by("t").play().victims(), ["t", "u", "u", "u"]);
    let choosy = json!([{"use": "x", "when": "target.health > 998"}]);
    same!(fickle(3.0).tactics("a", choosy).play().victims(), ["t", "t", "u", "u"]);
}

#[test]
fn a_stun_makes_a_unit_choose_again() {
    same!(fickle(2.0).at(0.3, [apply("micro_stun")]).back().play().victims(), ["t", "u", "u"]);
}

#[test]
fn a_row_that_found_no_target_waits_retarget_seconds() {
    let first_hit = |scene: Scene| {
        scene
            .knowing("a", "x", hit(1))
            .tactics("a", json!([{"use": "x", "when": "target.health < 1000"}]))
            .at(0.3, [modify("health", -1)])
            .play()
            .hit_times()
    };
    same!(first_hit(realtime(2)), [0.5]);
    same!(first_hit(realtime(2).rule("retarget_seconds", 1)), [1]);
    same!(first_hit(realtime(2).rule("retarget_seconds", 0)), [0.3]);
}

#[test]
fn a_waiting_row_does_not_hold_up_the_rows_below() {
    let scene = realtime(0.2).using("a", "x", hit(1).set("condition", "target.might")).using(
        "a",
        "y",
        hit(2).set("cooldown", 0.1),
    );
    same!(scene.play().hit_times(), [0, 0.1, 0.2]);
}

#[test]
fn a_unit_that_cannot_walk_sees_only_what_is_in_range() {
    let scene = crowd(realtime(0.2))
        .define("abilities", "x", hit(1).set("range", 2))
        .tactics("a", json!([{"use": "x", "prefer": "target.might"}]));
    same!(scene.clone().play().victims(), ["t"]);
    let played = scene.stat("a", "move_speed", 1).play();
    same!([played.victims(), played.position("a")], [[], [0.25, 0]]);
}
