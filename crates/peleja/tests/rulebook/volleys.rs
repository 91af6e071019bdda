//! A projectile's `count`, `angle` and `spread`.

use crate::harness::*;

fn aimed_at(fields: Value) -> Value {
    let shot = linear("first", [damage(1)]).with(fields);
    realtime(2).place("t", 10, 0).first([shot]).play_through_saves().all("launched", "to")
}

#[test]
fn an_angle_turns_a_shot_from_the_x_axis_toward_the_y_axis() {
    same!(aimed_at(json!({"angle": 90})), [[0, 10]]);
    same!(aimed_at(json!({"angle": -30, "distance": 2})), [[1.73205, -1]]);
}

#[test]
fn a_spread_fans_shots_evenly_about_the_aim() {
    same!(aimed_at(json!({"count": 3, "spread": 180})), [[0, -10], [10, 0], [0, 10]]);
    same!(aimed_at(json!({"count": 2, "spread": 180, "angle": 90})), [[10, 0], [-10, 0]]);
    same!(aimed_at(json!({"count": 1, "spread": 90})), [[10, 0]]);
}

#[test]
fn a_full_turn_is_a_ring_with_no_bearing_twice() {
    same!(aimed_at(json!({"count": 4, "spread": 360})), [[10, 0], [0, 10], [-10, 0], [0, -10]]);
}

#[test]
fn each_shot_rolls_its_own_angle() {
    let points = aimed_at(json!({"count": 8, "angle": "1d61 - 31"}));
    assert!(items(&points).iter().any(|point| *point != points[0]), "{points}");
}

#[test]
fn each_shot_of_a_fan_hits_whoever_is_on_its_own_line() {
    let shot = linear("first", [damage(1)]).with(json!({"count": 3, "spread": 90, "radius": 0.1}));
    let scene = realtime(2).place("t", 10, 0).join("red", "u", 3, 3).join("red", "v", 5, 2);
    same!(scene.first([shot]).play().victims(), ["u", "t"]);
}

#[test]
fn a_count_of_homing_shots_all_land_in_both_modes_until_the_target_dies() {
    for scene in both() {
        let scene = scene.enemy("u", 9).first([homing([damage(400)]).set("count", 5)]);
        same!(scene.play().victims(), ["t", "t", "t"]);
    }
}

#[test]
fn only_linear_shots_are_turned_and_a_spread_needs_a_count() {
    realtime(1).first([homing([damage(1)]).set("angle", 5)]).is_refused("only for a projectile");
    realtime(1).first([linear("first", [damage(1)]).set("spread", 5)]).is_refused("fans out a `count`");
    realtime(1).first([homing([damage(1)]).set("count", 1001)]).is_refused("1,000");
}
