//! Effects that pick their own units.

use crate::harness::*;

/// The units that a selector picks, in both modes. `w` is dead, and `u` and `v` have might.
fn picked(selector: Value) -> Value {
    let [in_turns, in_real_time] =
        both().map(|scene| field_of_five(scene).first([damage(1).to(selector.clone())]).play().victims());
    same!(in_turns, in_real_time);
    in_turns
}

fn field_of_five(scene: Scene) -> Scene {
    let scene = scene
        .ally("b", 0)
        .enemy("u", 3)
        .enemy("v", 9)
        .enemy("w", 1)
        .stat("u", "might", 1)
        .stat("v", "might", 2);
    scene.first([modify("health", -5000)]).on("w")
}

#[test]
fn a_selector_picks_the_living_of_a_side() {
    same!(
        [plain(), field("side", "allies"), field("side", "all")].map(picked),
        [["t", "u", "v"], ["a", "b"], ["a", "b", "t", "u", "v"]]
    );
}

#[test]
fn where_filters_and_can_read_the_anchor() {
    same!(picked(field("where", "target.might > anchor.might")), ["u", "v"]);
}

#[test]
fn count_takes_the_preferred_and_they_are_reached_in_unit_order() {
    same!(picked(json!({"count": 2})), ["t", "u"]);
    same!(picked(json!({"count": 2, "prefer": "target.might"})), ["u", "v"]);
    same!(picked(json!({"count": 1, "prefer": "target.might > 0"})), ["u"]);
    same!([picked(json!({"count": "actor.might"})), picked(json!({"count": 99}))], [[], ["t", "u", "v"]]);
}

#[test]
fn within_is_measured_from_the_anchor_and_ignored_in_turns() {
    same!(
        both().map(|scene| field_of_five(scene).first([damage(1).to(field("within", 2))]).play().victims()),
        [["t", "u", "v"], ["t", "u"]]
    );
}

#[test]
fn a_selector_can_pick_the_dead() {
    for scene in both() {
        for state in ["dead", "any"] {
            same!(
                field_of_five(scene.clone())
                    .first([effect("revive").to(field("state", state))])
                    .play()
                    .all("revived", "target"),
                ["w"]
            );
        }
    }
}

#[test]
fn random_picks_are_even_and_never_repeat_a_unit() {
    let seen = field_of_five(turns(1))
        .first([damage(1).to(json!({"count": 2, "prefer": "random"}))])
        .over_seeds(300, Played::victims);
    let pairs = [["t", "u"], ["t", "v"], ["u", "v"]].map(|pair| count(&seen, pair));
    pairs.iter().for_each(|times| between(*times, 67, 133));
    same!(pairs.iter().sum::<usize>(), 300);
}

#[test]
fn a_chains_anchor_is_the_last_unit_reached() {
    for scene in both() {
        let rising = chain(9, 99, [damage(1)])
            .set("where", "target.might >= anchor.might")
            .set("prefer", "target.might");
        same!(field_of_five(scene).first([rising]).play().victims(), ["t", "v"]);
    }
}

#[test]
fn a_condition_reads_the_anchor_when_its_effect_is_aimed_elsewhere() {
    for scene in both() {
        let reward = || heal(5).to("self").set("condition", "not is_alive(anchor)");
        let played = scene.enemy("u", 3).first([damage(1), reward(), slay(), reward()]).play_through_saves();
        same!(played.all("heal", "target"), ["a"]);
    }
}
