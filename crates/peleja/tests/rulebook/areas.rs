//! Areas, chains, zones and delays.

use crate::harness::*;

fn line(scene: Scene) -> Scene {
    scene.place("t", 10, 0).enemy("u", 13).enemy("v", 8).enemy("w", 30).ally("b", 9)
}

fn reached(scene: Scene, effect: Value) -> Value {
    line(scene).first([effect]).play().victims()
}

#[test]
fn an_area_reaches_to_its_edge_in_unit_order() {
    same!(
        [3.0, 2.999999].map(|radius| reached(realtime(1), area(radius, [damage(1)]))),
        [["t", "u", "v"], ["t", "v"]]
    );
    same!(
        line(realtime(1)).stat("w", "radius", 19).first([area(1, [damage(1)])]).play().victims(),
        ["t", "w"]
    );
}

#[test]
fn an_area_affects_enemies_allies_or_all() {
    same!(
        ["allies", "all"].map(|side| reached(realtime(1), area(2, [damage(1)]).set("affects", side))),
        [["b"], ["b", "t", "v"]]
    );
}

#[test]
fn an_area_can_be_centred_on_the_actor() {
    same!(reached(realtime(1), area(8, [damage(1)]).set("center", "self")), ["v"]);
}

#[test]
fn a_large_battle_finds_the_same_units_as_a_small_one() {
    let scene = realtime(5).unit("t", json!({"count": 300, "spacing": [1, 0]})).stat("t", "radius", 0.25);
    same!(
        scene.clone().first([area(0.75, [damage(1)])]).on([200, 0]).play().victims(),
        ["t_199", "t_200", "t_201"]
    );
    same!(
        scene.clone().first([chain(2, 1, [damage(1)])]).on("t_200").play().victims(),
        ["t_200", "t_199", "t_198"]
    );
    same!(
        scene.place("a", 99, -5).first([linear("pierce", [damage(1)])]).on([99, 5]).play().victims(),
        ["t_99"]
    );
}

#[test]
fn an_area_or_chain_still_starts_from_a_dead_unit() {
    let after_death = |effect| line(realtime(1)).first([modify("health", -5000), effect]).play().victims();
    same!([area(2, [damage(1)]), chain(1, 2, [damage(1)])].map(after_death), [["v"], ["v"]]);
}

#[test]
fn a_chain_jumps_to_the_nearest_enemy_not_yet_reached_within_range() {
    let played = line(realtime(1)).first([chain(9, 5, [damage("10 + jump")])]).play();
    same!([played.victims(), played.hits()], [["t", "v", "u"], [10, 11, 12]]);
    same!([0, 1].map(|jumps| reached(realtime(1), chain(jumps, 99, [damage(1)]))), [["t"], ["t", "v"]]);
}

#[test]
fn a_chain_goes_on_from_a_unit_that_it_killed() {
    same!(reached(realtime(1), chain(1, 2, [slay()])), ["t", "v"]);
}

#[test]
fn areas_and_chains_pass_by_units_that_fail_their_where() {
    for scene in both() {
        for effect in [area(99, [damage(1)]), chain(9, 99, [damage(1)])] {
            same!(
                line(scene.clone())
                    .stat("v", "might", 1)
                    .first([effect.set("where", "target.might == 0")])
                    .play()
                    .victims(),
                ["t", "u", "w"]
            );
        }
    }
}

#[test]
fn a_chain_takes_affects_prefer_and_revisit() {
    for scene in both() {
        same!(
            line(scene.clone())
                .first([chain(5, 99, [damage(1)]).set("affects", "allies")])
                .on("b")
                .play()
                .victims(),
            ["b", "a"]
        );
        same!(
            reached(scene.clone(), chain(2, 99, [damage(1)]).set("prefer", "-target.agility")),
            ["t", "w", "v"]
        );
        same!(
            scene.enemy("u", 2).first([chain(3, 99, [damage(1)]).set("revisit", true)]).play().victims(),
            ["t", "u", "t", "u"]
        );
    }
}

fn zone(duration: i32, interval: i32) -> Value {
    around("zone", [damage("10 + pulse")])
        .set("radius", 2)
        .set("duration", duration)
        .set("interval", interval)
}

#[test]
fn a_zone_runs_each_interval_to_the_end_of_its_duration_inclusive() {
    for scene in both_for(4) {
        let played = scene.first([zone(12, 6)]).play();
        same!(
            [played.hits(), played.hit_times(), played.order(&["zone_started", "zone_ended"])],
            [[10, 11], [6, 12], ["zone_started", "zone_ended"]]
        );
    }
}

#[test]
fn a_zone_stays_where_it_was_made_and_outlives_its_maker() {
    let scene = realtime(4).ally("b", 0).enemy("u", -9).first([zone(3, 1)]);
    let played = scene
        .at(1.5, [effect("push").set("distance", 9)])
        .at(1.5, [effect("push").set("distance", -9)])
        .on("u")
        .at(1.5, [modify("health", -5000)])
        .on("a")
        .play();
    same!(played.victims(), ["t", "u", "u"]);
}

#[test]
fn a_delay_runs_later_on_what_it_reached_even_if_the_actor_is_dead() {
    for scene in both_for(3) {
        let played = scene
            .ally("b", 0)
            .enemy("u", 1)
            .first([delay("1 round", [damage(1)]).to("all_enemies"), modify("health", -5000).to("self")])
            .play();
        same!([played.victims(), played.hit_times()], [["t", "u"], [6, 6]]);
    }
}

#[test]
fn a_delay_on_a_point_stays_there() {
    same!(line(realtime(2)).first([delay(1, [area(1, [damage(1)])])]).on([30, 0]).play().victims(), ["w"]);
}

#[test]
fn in_turns_delays_happen_last_in_end_round_in_time_order() {
    let scene = turns(2).holding("t", "s", triggers([boundary("end_round", [mark(1)])]));
    same!(
        scene.first([delay(5, [mark(3)]), delay(2, [mark(2)]), delay(7, [mark(4)])]).play().heals(),
        [1, 1, 2, 3]
    );
}

#[test]
fn delays_do_not_drift_with_the_tick_rate() {
    same!(
        realtime(3)
            .rule("tick_rate", 1)
            .first([delay(0.4, [delay(0.4, [delay(0.4, [damage(1)])])])])
            .play()
            .hit_times(),
        [2]
    );
}
