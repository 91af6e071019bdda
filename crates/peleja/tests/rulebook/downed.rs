//! Units that can still be saved at 0 health.

use crate::harness::*;

/// `t` goes down at once, and `u` keeps its team in the battle.
fn felled(scene: Scene) -> Scene {
    let scene = scene.status("dying", json!({"downed": true, "default_duration": 11})).enemy("u", 2);
    scene.unit("t", field("when_downed", "dying")).first([slay()])
}

#[test]
fn a_downed_unit_neither_acts_nor_regenerates_and_dies_when_the_status_ends() {
    for scene in both_for(3) {
        let scene = felled(scene).resource("t", "health", json!({"max": 9, "regen": 1}));
        let played = scene.using("t", "cut", does([damage(1)])).play_through_saves();
        same!([played.count("used"), played.all("died", "round")], [0, [2]]);
    }
}

#[test]
fn any_healing_gets_it_up_and_it_can_go_down_again() {
    for scene in both_for(3) {
        let scene = felled(scene).first([heal(5)]);
        let played = scene.clone().play_through_saves();
        same!([played.health("t"), played.held("t"), played.count("status_removed")], [5, [], 1]);
        let played = scene.round(3, [slay()]).play_through_saves();
        same!([played.count("died"), played.held("t")], [0, ["dying"]]);
    }
}

#[test]
fn another_blow_kills_it_and_a_dispel_does_not() {
    for scene in both() {
        same!(felled(scene.clone()).first([damage(1)]).play().all("died", "actor"), ["a"]);
        same!(felled(scene).first([dispel(), damage(0)]).play().count("died"), 0);
    }
}

#[test]
fn a_team_that_is_all_down_has_lost() {
    for scene in both() {
        same!(felled(scene).first([slay()]).on("u").play().ending(), ["win", "blue"]);
    }
}

#[test]
fn the_status_must_be_a_downed_one() {
    turns(1).unit("t", field("when_downed", "stun")).is_refused("`stun` lacks");
}
