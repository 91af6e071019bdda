//! Real time: walking, pushes and solid units.

use crate::harness::*;

fn bite() -> Value {
    does([damage(1)]).set("range", 1).set("cooldown", 99)
}

/// `a` walks at 2 toward `t`, ten away. Tick 0 moves too, so a second holds 21 moves.
fn chase(seconds: impl Into<f64>) -> Scene {
    realtime(seconds).place("t", 6, 8).stat("a", "move_speed", 2).using("a", "bite", bite())
}

#[test]
fn a_unit_walks_straight_at_its_speed() {
    same!(chase(0.95).play().position("a"), [1.2, 1.6]);
}

#[test]
fn it_stops_at_the_edge_of_its_range_which_counts_the_targets_radius() {
    let played = chase(9).stat("t", "radius", 1.5).stat("a", "radius", 3).play();
    same!([played.position("a"), played.hit_times()], [[4.5, 6], [3.75]]);
}

#[test]
fn a_unit_always_ends_up_in_range_whatever_the_angle() {
    for (x, y) in [(7.0, 3.0), (-1.234567, 9.1), (0.3, -5.000001), (-4.0, -4.0)] {
        same!(chase(9).place("t", x, y).play().hits(), [1]);
    }
}

#[test]
fn exactly_on_the_edge_of_a_range_is_inside() {
    let refusals = |y: f64| {
        realtime(1).place("t", 3, y).knowing("a", "x", bite().set("range", 5)).first("x").play().refusals()
    };
    same!([4.0, 4.000001].map(refusals), [[], ["out_of_range"]]);
}

#[test]
fn units_walk_toward_where_the_other_stood_when_the_phase_began() {
    let scene = realtime(1).rule("tick_rate", 1).place("t", 10, 0).stat("a", "move_speed", 3).stat(
        "t",
        "move_speed",
        3,
    );
    let played = scene.using("a", "bite", bite()).using("t", "bite", bite()).play();
    same!([played.position("a"), played.position("t")], [[6, 0], [4, 0]]);
}

fn shove(distance: impl Into<Value>) -> Value {
    effect("push").set("distance", distance)
}

#[test]
fn a_unit_follows_during_a_cooldown_but_not_while_winding_up() {
    let scene = |ability: Value| {
        realtime(3)
            .stat("a", "move_speed", 9)
            .using("a", "bite", ability)
            .at(1, [shove(4)])
            .play()
            .position("a")
    };
    same!([scene(bite()), scene(bite().set("windup", 5))], [[4, 0], [0, 0]]);
}

#[test]
fn moving_is_an_action_with_the_tag_move() {
    for tag in ["move", "action"] {
        same!(chase(1).holding("a", "s", forbids(tag)).play().position("a"), [0, 0]);
    }
    same!(chase(1).place("t", 1, 0).holding("a", "s", forbids("move")).play().hits(), [1]);
}

#[test]
fn a_speed_below_zero_acts_as_zero() {
    same!(chase(1).stat("a", "move_speed", -2).play().position("a"), [0, 0]);
}

#[test]
fn a_push_moves_straight_away_and_a_pull_stops_at_the_place() {
    same!(
        [5, -5, -50].map(|distance| realtime(1)
            .place("t", 6, 8)
            .first([shove(distance)])
            .play()
            .position("t")),
        [[9, 12], [3, 4], [0, 0]]
    );
}

#[test]
fn a_push_can_start_from_the_anchor_or_the_centre() {
    let scene = realtime(3).place("t", 10, 0).join("red", "u", 10, 2);
    same!(
        scene.clone().first([area(3, [shove(1).set("from", "center")])]).on([10, 1]).play().position("u"),
        [10, 3]
    );
    let nearby = json!({"where": "not same(target, anchor)"});
    same!(scene.clone().first([shove(2).set("from", "anchor").to(nearby)]).play().position("u"), [10, 4]);
    let moved_aside =
        scene.first([homing([shove(1).set("from", "center")])]).at(0.5, [shove(30)]).by("u").on("a");
    same!(moved_aside.play().position("t"), [11, 0]);
}

#[test]
fn a_push_does_nothing_in_turns() {
    same!(turns(1).first([shove(5)]).play().position("t"), turns(1).play().position("t"));
}

#[test]
fn areas_find_a_unit_where_it_was_pushed() {
    same!(realtime(1).first([shove(20)]).first([area(1, [damage(1)])]).on([21, 0]).play().hits(), [1]);
}

#[test]
fn solid_units_are_pushed_apart_and_one_that_cannot_walk_holds_its_ground() {
    let overlapping = realtime(2).stat("a", "radius", 1).stat("t", "radius", 1).stat("t", "move_speed", 1);
    let places = |scene: Scene| {
        let played = scene.play();
        // Units are parted by a few millionths more than they need, to make up for what cutting loses.
        ["a", "t"].map(|unit| (played.position(unit)[0].as_f64().unwrap() * 1e4).round() / 1e4)
    };
    same!(places(overlapping.clone()), [0.0, 1.0]);
    let solid = overlapping.rule("solid_units", true);
    same!(places(solid.clone()), [0.0, 2.0]);
    same!(places(solid.stat("a", "move_speed", 1)), [-0.5, 1.5]);
}

#[test]
fn solid_units_on_one_point_come_apart() {
    let scene = realtime(2)
        .rule("solid_units", true)
        .place("t", 0, 0)
        .stat("a", "radius", 1)
        .stat("t", "radius", 1)
        .stat("t", "move_speed", 1);
    same!(scene.at(2, [damage("distance(actor, target) > 0.99")]).play().hits(), [1]);
}

#[test]
fn a_rooted_unit_attacks_what_it_can_reach() {
    let farthest = json!([{"use": "bite", "prefer": "distance(actor, target)"}]);
    let scene = chase(1).enemy("u", 1).tactics("a", farthest).status("root", forbids("move"));
    same!(scene.clone().play().victims(), []);
    same!(scene.at(0.1, [apply("root")]).back().play().victims(), ["u"]);
}

#[test]
fn a_rooted_unit_with_nobody_in_reach_walks_on_the_moment_it_is_free() {
    let scene = chase(9).status("root", forbids("move"));
    same!(
        [chase(9).play().hit_times(), scene.at(1, [apply_for("root", 1.1)]).back().play().hit_times()],
        [[4.5], [5.6]]
    );
}

#[test]
fn a_faster_unit_catches_a_target_that_is_walking_away_toward_its_own() {
    for tick_rate in [5, 30, 120] {
        let blow = does([damage(1)]).set("range", 1).set("cooldown", 10);
        let played = realtime(4)
            .rule("tick_rate", tick_rate)
            .place("t", 5, 0)
            .ally("tower", 50)
            .using("a", "bite", blow.clone())
            .using("t", "smash", blow)
            .tactics("t", json!([{"use": "smash", "prefer": "distance(actor, target)"}]))
            .stat("a", "move_speed", 3)
            .stat("t", "move_speed", 1)
            .play();
        same!(played.victims(), ["t"]);
        let bitten_at = played.hit_times()[0].as_f64().unwrap();
        assert!((2.0..=2.0 + 2.0 / f64::from(tick_rate)).contains(&bitten_at), "{bitten_at}");
    }
}
