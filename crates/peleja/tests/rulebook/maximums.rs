//! What a resource does when its maximum changes.

use crate::harness::*;

fn wounded(scene: Scene, health: i32) -> Scene {
    scene
        .resource("t", "health", json!({"max": 100, "start": health}))
        .status("big", boost("max_health", "flat", 100))
}

#[test]
fn health_keeps_gains_shifts_or_scales() {
    for (way, grown, shrunk) in [("keep", 40, 40), ("gain", 140, 100), ("shift", 140, 40), ("scale", 80, 40)]
    {
        for scene in both() {
            let scene = wounded(scene, 40).rule("on_max_health_change", way).first([apply("big")]);
            same!(scene.clone().play().health("t"), grown);
            same!(scene.first([remove("big")]).play_through_saves().health("t"), shrunk);
        }
    }
}

#[test]
fn a_fall_leaves_one_health_unless_the_maximum_is_zero() {
    for way in ["shift", "scale"] {
        let scene = wounded(turns(1), 2).rule("on_max_health_change", way);
        let shrunk = |by| {
            scene.clone().status("small", boost("max_health", "flat", by)).first([apply("small")]).play()
        };
        same!([shrunk(-90).health("t"), shrunk(-100).count("died")], [1, 1]);
    }
}

#[test]
fn a_resource_follows_a_maximum_that_is_a_formula() {
    for scene in both_for(2) {
        let played = scene
            .resource("t", "mana", json!({"max": 10, "start": 5, "on_max_change": "shift"}))
            .holding("t", "s", boost("max_mana", "flat", "10 * round"))
            .play_through_saves();
        same!([played.resource("t", "mana"), played.all("resource_changed", "amount")], [15, [10]]);
    }
}

#[test]
fn what_a_life_starts_with_is_no_change() {
    let scene = wounded(turns(1), 40)
        .enemy("u", 2)
        .rule("on_max_health_change", "gain")
        .listing("t", "statuses", "big");
    same!(scene.clone().play().health("t"), 40);
    same!(scene.first([slay()]).first([effect("revive").set("health", 7)]).play().health("t"), 7);
}
