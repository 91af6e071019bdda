//! How a unit moves besides toward its target, and when it takes another.

use crate::harness::*;

/// `a` walks 2 a second, and shoots as far as 5 once a second. `t` stands 10 away.
fn archer(seconds: i32, footwork: Value) -> Scene {
    let shot = does([damage(1)]).set("range", 5).set("cooldown", 1);
    let scene = realtime(seconds).place("t", 10, 0).stat("a", "move_speed", 2).using("a", "shot", shot);
    scene.unit("a", field("footwork", footwork))
}

#[test]
fn a_unit_that_holds_stays_put_and_fights_what_it_reaches() {
    let scene = archer(2, json!([{"move": "hold"}]));
    same!([scene.clone().play().position("a"), scene.clone().play().hits()], [[0, 0], []]);
    same!(scene.enemy("u", -5).play().victims(), ["u", "u", "u"]);
}

#[test]
fn the_first_row_that_holds_decides_and_with_none_the_unit_approaches() {
    let rows =
        json!([{"when": "time < 1", "move": "hold"}, {"when": "time < 2", "move": "go_to", "to": [0, 9]}]);
    let played = archer(2, rows.clone()).set("max_seconds", 1.95).play_through_saves();
    same!(played.position("a"), [0, 2]);
    assert!(archer(9, rows).play().count("damage") > 0);
}

#[test]
fn a_row_reads_the_nearest_enemy_as_its_target() {
    let rows = json!([{"when": "distance(actor, target) <= 8", "move": "hold"}]);
    same!(archer(5, rows).enemy("u", 30).play().position("a"), [2, 0]);
}

#[test]
fn a_unit_flees_from_the_nearest_enemy_without_acting_until_it_is_far_enough() {
    let scene = archer(3, json!([{"move": "flee", "distance": 4}])).place("t", 2, 0);
    let played = scene.play_through_saves();
    same!([played.position("a"), played.hit_times()], [[-2, 0], [1, 2, 3]]);
}

#[test]
fn a_unit_that_acts_on_its_way_uses_what_is_in_reach() {
    let passing = |acts| archer(10, json!([{"move": "go_to", "to": [20, 0], "acts": acts}])).play();
    same!([passing(false).position("a"), passing(false).hits()], [[20, 0], []]);
    same!(passing(true).hit_times(), [2.5, 3.5, 4.5, 5.5, 6.5, 7.5]);
}

#[test]
fn a_unit_that_cannot_flee_fights() {
    let scene = archer(1, json!([{"move": "flee"}])).place("t", 2, 0).holding("a", "root", forbids("move"));
    same!(scene.play().hit_times(), [0, 1]);
}

#[test]
fn a_unit_that_keeps_its_distance_is_never_caught_by_a_slower_one() {
    let bite = does([damage(1)]).set("range", 1);
    let chased = |rows| archer(20, rows).stat("t", "move_speed", 1).using("t", "bite", bite.clone());
    let played = chased(json!([{"move": "keep_distance", "distance": 4}])).play_through_saves();
    same!([played.health("a"), played.health("t")], [1000, 981]);
    assert_ne!(chased(json!([])).play().health("a"), 1000);
}

#[test]
fn a_faster_unit_catches_one_that_flees() {
    let scene = archer(5, json!([{"move": "flee"}])).place("t", 3, 0).stat("t", "move_speed", 3);
    let played = scene.using("t", "bite", does([damage(1)]).set("range", 1).set("cooldown", 9)).play();
    same!(played.hit_times(), [2]);
}

#[test]
fn a_unit_that_keeps_more_than_its_range_strikes_and_backs_off() {
    let scene = archer(9, json!([{"move": "keep_distance", "distance": 7}]));
    let played =
        scene.define("abilities", "shot", does([damage(1)]).set("range", 5).set("cooldown", 99)).play();
    same!([played.position("a"), played.hit_times()], [[3, 0], [2.5]]);
}

#[test]
fn an_advancing_unit_fights_what_it_sees_on_its_way_and_then_goes_on() {
    let scene = archer(20, json!([{"move": "advance", "to": [0, 20]}])).unit("a", field("sight", 6));
    let played =
        scene.place("t", 99, 0).join("red", "u", 5.5, 10).resource("u", "health", 3).play_through_saves();
    same!([played.victims(), played.position("a")], [["u", "u", "u"], [0, 20]]);
}

#[test]
fn a_unit_with_no_abilities_follows_its_footwork_at_any_tick_rate() {
    for tick_rate in [1, 7, 20, 60] {
        let scene = realtime(5).rule("tick_rate", tick_rate).stat("a", "move_speed", 2);
        let rows = json!([{"move": "go_to", "to": [0, 8], "distance": 1}]);
        same!(scene.unit("a", field("footwork", rows)).play().position("a"), [0, 7]);
    }
}

#[test]
fn a_row_needs_the_fields_of_its_move_and_takes_no_others() {
    archer(1, json!([{"move": "go_to"}])).is_refused("`\"move\": \"go_to\"` needs `to`");
    archer(1, json!([{"move": "keep_distance"}])).is_refused("needs `distance`");
    archer(1, json!([{"move": "hold", "distance": 1}])).is_refused("`distance` means nothing");
}

/// `a` shoots at `t`, and from 1.5 s `u` is nearer.
fn distracted(retarget: Value) -> Scene {
    let scene = archer(4, json!([])).place("t", 4, 0).enemy("u", 2).unit("u", field("arrives_at", 1.5));
    scene.unit("a", field("retarget", retarget))
}

#[test]
fn a_target_is_kept_unless_the_unit_looks_again_at_an_interval() {
    same!(distracted(json!({})).play().victims(), ["t", "t", "t", "t", "t"]);
    same!(distracted(json!({"every": 3})).play_through_saves().victims(), ["t", "t", "t", "u", "u"]);
}

#[test]
fn a_unit_that_looks_at_intervals_replaces_a_dead_target_at_once() {
    let scene = distracted(json!({"every": 60})).resource("t", "health", 3);
    same!(scene.play().victims(), ["t", "t", "t", "u", "u"]);
}

#[test]
fn a_hit_makes_a_unit_look_again_or_turn_on_the_attacker() {
    let hit_by = |when_hit, attacker| {
        let scene = distracted(field("when_hit", when_hit)).enemy("v", -5).ally("friend", 0);
        scene
            .at(2.5, [damage(1)])
            .by(attacker)
            .on("a")
            .play_through_saves()
            .some("damage", "target", "actor", "a")
    };
    same!(hit_by("keep", "v"), ["t", "t", "t", "t", "t"]);
    same!(hit_by("look", "v"), ["t", "t", "t", "u", "u"]);
    same!(hit_by("retaliate", "v"), ["t", "t", "t", "v", "v"]);
    same!(hit_by("retaliate", "friend"), ["t", "t", "t", "t", "t"]);
}

#[test]
fn a_unit_minds_hits_when_nobody_listens_and_after_a_status_has_come() {
    let scene = distracted(field("when_hit", "retaliate")).enemy("v", -5).status("glow", plain());
    let scene = scene.at(1, [apply("glow")]).on("a").at(2.5, [damage(1)]).by("v").on("a");
    let mut battle = scene.battle();
    battle.set_detail(peleja::Detail::Off);
    battle.run().unwrap();
    assert_eq!(battle.unit_named("v").unwrap().health(), 998.into());
}
