//! Real time: homing and linear projectiles.

use crate::harness::*;

/// `t` is a second's flight away, and `u` stands behind it.
fn range(seconds: i32) -> Scene {
    realtime(seconds).place("t", 10, 0).enemy("u", 12)
}

#[test]
fn a_projectile_first_moves_in_the_tick_after_its_launch() {
    same!(range(2).first([homing([damage(1)])]).play().hit_times(), [1]);
    same!(realtime(1).place("t", 0, 0).first([homing([damage(1)])]).play().hit_times(), [0.05]);
}

#[test]
fn a_homing_projectile_follows_its_target_past_anyone_in_the_way() {
    let played = range(3).first([homing([damage(1)])]).at(0.5, [effect("push").set("distance", 10)]).play();
    same!([played.victims(), played.hit_times()], [["t"], [2]]);
}

#[test]
fn a_homing_projectile_follows_a_target_that_a_later_one_pushes() {
    let shots = [homing([damage(1)]).set("speed", 5), homing([effect("push").set("distance", 10)])];
    same!(
        range(5).first(shots).using("u", "wait", json!({"target": "self", "effects": []})).play().hit_times(),
        [4]
    );
}

#[test]
fn a_homing_projectile_fizzles_in_the_tick_that_its_target_dies_or_hides() {
    for escape in [modify("health", -5000), apply("invulnerable")] {
        let played = range(3).first([homing([mark(1)])]).at(0.5, [escape]).by("t").play();
        same!([played.all("fizzled", "time"), played.heals()], [[0.5], []]);
    }
}

#[test]
fn a_homing_projectile_fizzles_however_briefly_its_target_was_gone() {
    for escape in
        [[apply("invulnerable"), remove("invulnerable")], [modify("health", -5000), effect("revive")]]
    {
        same!(
            range(3).first([homing([mark(1)])]).at(0.5, escape).by("t").play().all("fizzled", "time"),
            [0.5]
        );
    }
}

#[test]
fn a_homing_projectile_fizzles_in_the_tick_that_a_later_one_kills_its_target() {
    let played =
        range(3).first([homing([mark(1)]).set("speed", 1), homing([slay()]), homing([mark(2)])]).play();
    same!([played.all("fizzled", "time"), played.heals()], [[1, 1], []]);
}

#[test]
fn the_actors_stats_are_read_at_impact() {
    let scene = range(2).status("up", boost("might", "flat", 7)).first([homing([damage("actor.might")])]);
    same!(scene.at(0.5, [apply("up")]).on("a").play().hits(), [7]);
}

#[test]
fn the_rules_say_what_becomes_of_a_dead_shooters_projectiles() {
    let hits = |rule: &str| {
        let scene = range(2)
            .ally("b", 0)
            .rule("orphan_projectiles", rule)
            .first([homing([damage(1)]), linear("first", [damage(2)])]);
        let played = scene.at(0.5, [modify("health", -5000)]).back().play();
        json!([played.hits(), played.count("fizzled")])
    };
    same!(["land", "fizzle"].map(hits), [[[1, 2], 0], [[], 2]]);
}

#[test]
fn without_collision_only_an_area_or_chain_reaches_anyone() {
    let victims = |effect| range(2).first([linear("none", [effect])]).play().victims();
    same!(
        [damage(1), area(2, [damage(1)]), chain(2, 5, [damage(1)])].map(victims),
        [[], ["t", "u"], ["t", "u"]]
    );
}

#[test]
fn a_linear_projectile_flies_to_where_its_target_stood() {
    let scene =
        range(2).first([linear("none", [area(1, [damage(1)])])]).at(0.5, [effect("push").set("distance", 5)]);
    same!(scene.play().hits(), []);
}

#[test]
fn a_piercing_shot_that_launches_another_still_hits_all_that_it_touches_at_once() {
    let shard = linear("pierce", [heal(0)]).set("distance", 1);
    let shot = linear("pierce", [damage(1), shard]).set("speed", 7);
    let scene = realtime(2).place("t", 10, 0).enemy("u", 10).enemy("v", 10).first([shot]);
    same!(scene.play().victims(), ["t", "u", "v"]);
}

#[test]
fn distance_sends_it_that_far_in_the_direction_aimed() {
    let victims = |distance: i32| {
        range(3).first([linear("pierce", [damage(1)]).set("distance", distance)]).on([1, 0]).play().victims()
    };
    same!([9, 10, 20].map(victims), [[], ["t"], ["t", "u"]]);
}

#[test]
fn first_stops_at_the_first_enemy_along_its_path_however_fast() {
    let scene = range(1).enemy("near", 4).ally("b", 2);
    same!(
        scene.first([linear("first", [damage(1)]).set("speed", 5000)]).on([50, 0]).play().victims(),
        ["near"]
    );
}

#[test]
fn pierce_reaches_each_enemy_once_however_slow() {
    let played = range(20)
        .stat("t", "radius", 3)
        .first([linear("pierce", [damage(1)]).set("speed", 1)])
        .on([15, 0])
        .play();
    same!([played.victims(), played.hit_times(), played.count("fizzled")], [["t", "u"], [7, 12], 0]);
}

#[test]
fn touching_counts_both_radii() {
    let hits = |y: f64| {
        range(3)
            .place("u", 0, 50)
            .place("t", 10, y)
            .stat("t", "radius", 1)
            .first([linear("first", [damage(1)]).set("radius", 0.5)])
            .on([20, 0])
            .play()
            .count("damage")
    };
    same!([1.5, 1.500001].map(hits), [1, 0]);
}

#[test]
fn a_projectile_that_has_hit_nothing_fizzles_at_the_end_of_its_path() {
    for collision in ["first", "pierce"] {
        same!(
            range(2).first([linear(collision, [damage(1)])]).on([0, 5]).play().all("fizzled", "time"),
            [0.5]
        );
    }
}

#[test]
fn a_projectile_fizzles_after_a_minute() {
    let crawling = [homing([damage(1)]).set("speed", 0.01), linear("first", [damage(1)]).set("speed", 0.01)];
    same!(range(70).first(crawling).play().all("fizzled", "time"), [60, 60]);
}

#[test]
fn a_linear_projectile_still_flies_at_where_a_dead_unit_lay() {
    same!(range(2).first([slay(), linear("none", [area(2, [damage(1)])])]).play().victims(), ["t", "u"]);
}

#[test]
fn a_projectile_passes_by_a_unit_that_fails_its_where() {
    let scene = range(2).stat("u", "might", 1);
    same!(
        scene
            .clone()
            .first([linear("first", [damage(1)]).set("where", "target.might")])
            .on([15, 0])
            .play()
            .victims(),
        ["u"]
    );
    let played = scene.first([homing([damage(1)]).set("where", "target.might")]).play();
    same!([played.hits(), played.count("fizzled")], [[], 1]);
}

#[test]
fn a_projectile_carries_the_state_of_the_status_that_launched_it() {
    let bomb = triggers([on("removed", [homing([damage("stacks * params.x")])])])
        .with(json!({"max_stacks": 9, "params": {"x": 5}}));
    same!(range(2).status("bomb", bomb).first([stack("bomb", 3), remove("bomb")]).play().hits(), [15]);
}

#[test]
fn a_straight_shot_through_empty_ground_meets_whoever_is_put_in_its_way() {
    let shot = || [linear("first", [damage(1)]).set("speed", 10).set("distance", 30).set("radius", 0.5)];
    let scene = realtime(4).place("t", 25, 0).enemy("u", 15).place("u", 15, 20).at(0, shot());
    same!(scene.clone().play().victims(), ["t"]);
    let pulled = scene.clone().at(1, [effect("teleport").set("to", [15, 0])]).by("u").on("u");
    same!(pulled.play().victims(), ["u"]);
    let runner = field("footwork", [json!({"move": "go_to", "to": [15, 0]})]);
    same!(scene.unit("u", runner).stat("u", "move_speed", 15).play().victims(), ["u"]);
}
