//! Statuses that fix their source's numbers.

use crate::harness::*;

/// `a` applies the status while it has 10 might, deals 5 more damage and 1.5 times as much, and heals twice as much.
fn boosted(scene: Scene, status: Value) -> Scene {
    let rage = influences([
        influence("might", "flat", 10),
        influence("damage_dealt", "flat", 5),
        influence("damage_dealt", "flat", 100).set("required_tags", ["magic"]),
        influence("damage_multiplier", "more", 1.5),
        influence("healing_dealt", "more", 2),
    ]);
    scene.status("rage", rage).status("s", status).first([
        apply("rage").to("self"),
        apply("s"),
        remove("rage").to("self"),
    ])
}

fn ticking(effects: impl Into<Value>) -> Value {
    triggers([every(4, effects)]).set("default_duration", 5).set("snapshot", true)
}

#[test]
fn ticks_keep_the_sources_stats_and_bonuses_and_follow_the_holders() {
    for scene in both_for(2) {
        let scene = scene.define("formulas", "power", "actor.might");
        let status = ticking([damage("power + 1"), typed("magic", 1), heal("source.might")]);
        let live = boosted(scene.clone(), status.clone().set("snapshot", false)).play();
        same!([live.hits(), live.heals()], [[1, 1], [0]]);
        let played = boosted(scene, status).status("v", boost("damage_taken", "more", 2)).first([apply("v")]);
        let played = played.play_through_saves();
        same!([played.hits(), played.heals()], [[48, 318], [20]]);
    }
}

#[test]
fn the_numbers_outlive_the_instance() {
    let status = triggers([on("expired", [delay(1, [damage("source.might")])])]).set("default_duration", 1);
    same!(boosted(realtime(3), status.set("snapshot", true)).play_through_saves().hits(), [23]);
}

#[test]
fn applying_it_again_takes_a_new_snapshot() {
    same!(boosted(realtime(5), ticking([damage("source.might")])).at(1, [apply("s")]).play().hits(), [0]);
}

#[test]
fn what_the_holder_deals_in_a_reaction_is_its_own() {
    let status = triggers([on("hit_taken", [damage("source.might + actor.might").to("other")])]);
    let played = boosted(turns(1), status.set("snapshot", true)).first([damage(1)]).play();
    same!(played.hits(), [1, 10]);
}

#[test]
fn a_stat_can_grow_by_itself_and_does_not_compound() {
    let status = boost("might", "flat", "source.might").set("snapshot", true);
    let played = turns(1)
        .stat("t", "might", 3)
        .holding("t", "s", status)
        .first([apply("s").to("self")])
        .by("t")
        .play();
    same!(played.stat("t", "might"), 6);
}

#[test]
fn a_copy_keeps_the_snapshot() {
    let scene = boosted(realtime(5).enemy("u", 2), ticking([damage("source.might")]));
    same!(scene.first([effect("copy_status").set("to", "all_enemies")]).play().hits(), [23, 23]);
}
