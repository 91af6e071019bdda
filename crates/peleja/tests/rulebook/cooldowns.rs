//! Changing cooldowns and charges, and channelled abilities.

use crate::harness::*;

fn modify_cooldown(fields: Value) -> Value {
    effect("modify_cooldown").with(fields)
}

#[test]
fn modify_cooldown_sets_the_seconds_left_and_then_adds() {
    for scene in both_for(6) {
        let second_use = |fields: Value| {
            let ability =
                does([damage(1), modify_cooldown(fields).to("self")]).set("cooldown", 24).set("charges", 2);
            scene.clone().using("a", "x", ability).play().hit_times()[1].clone()
        };
        same!(
            [field("set", 6), field("add", -12), field("add", 6), field("set", 6).set("add", 12)]
                .map(second_use),
            [6, 12, 30, 18]
        );
    }
}

#[test]
fn modify_cooldown_picks_by_ability_or_by_tags() {
    for scene in both_for(4) {
        let scene = scene.using("a", "x", does([damage(1)]).set("cooldown", 99).set("tags", ["song"])).using(
            "a",
            "y",
            does([damage(2)]).set("cooldown", 99),
        );
        let hits = |filter: Value| {
            scene.clone().round(3, [modify_cooldown(filter.set("set", 0))]).on("a").play().hits()
        };
        same!(
            [
                field("ability", "y"),
                field("required_tags", ["song"]),
                field("excluded_tags", ["song"]),
                plain()
            ]
            .map(hits),
            [[1, 2, 2], [1, 2, 1], [1, 2, 2], [1, 2, 1, 2]]
        );
    }
}

#[test]
fn charges_are_given_and_taken_within_the_abilitys_own_number() {
    for scene in both_for(6) {
        let scene = scene.using("a", "x", does([damage(1)]).set("cooldown", 6).set("charges", 2));
        let uses = |charges: i32| {
            scene
                .clone()
                .round(2, [modify_cooldown(field("add_charges", charges))])
                .on("a")
                .play()
                .count("used")
        };
        same!([9, -9].map(uses), [3, 1]);
    }
}

fn beam(interval: f64) -> Value {
    does([damage("10 + pulse")])
        .with(json!({"channel": {"interval": interval, "pulses": 3}, "charges": 1, "range": 5}))
}

#[test]
fn a_channel_pulses_at_release_and_after_each_interval() {
    let played = realtime(4).using("a", "beam", beam(0.5).set("windup", 1)).play();
    same!([played.hits(), played.hit_times(), played.count("used")], [[10, 11, 12], [1, 1.5, 2], 1]);
}

#[test]
fn a_channels_pulses_do_not_drift() {
    same!(realtime(4).rule("tick_rate", 2).using("a", "beam", beam(0.7)).play().hit_times(), [0, 1, 1.5]);
}

#[test]
fn a_channelling_unit_is_busy_and_stands_still_until_the_last_pulse() {
    let scene = realtime(1).place("t", 4, 0).stat("a", "move_speed", 1).using("a", "beam", beam(1.0)).using(
        "a",
        "bite",
        does([damage(1)]).set("range", 1),
    );
    let played = scene.at(0.5, "bite").play();
    same!([played.refusals(), played.position("a")], [["busy"], [0, 0]]);
}

#[test]
fn a_constraint_interrupts_a_channel() {
    for scene in both_for(3) {
        let played = scene.using("a", "beam", beam(6.0)).at(1, [apply("micro_stun")]).back().play();
        same!([played.hits(), played.count("interrupted")], [[10], 1]);
    }
}

#[test]
fn a_channel_ends_when_its_target_dies_or_leaves_its_range() {
    for ending in [modify("health", -5000), effect("push").set("distance", 9)] {
        let scene = realtime(3).enemy("u", 2).using("a", "beam", beam(1.0).set("effects", [mark(1)]));
        same!(scene.at(1.5, [ending]).play().heals(), [1, 1]);
    }
}

#[test]
fn in_turns_due_pulses_run_after_start_activation() {
    let scene =
        turns(3).holding("a", "s", triggers([boundary("start_activation", [damage(1).to("all_enemies")])]));
    same!(scene.clone().using("a", "beam", beam(3.0)).play().hits(), [1, 10, 1, 11, 12, 1]);
    same!(scene.using("a", "beam", beam(12.0)).play().hits(), [1, 10, 1, 1, 11]);
}

#[test]
fn in_turns_a_channelling_unit_takes_no_other_action() {
    let scene =
        turns(3).using("a", "beam", beam(6.0)).using("a", "trick", does([damage(1)]).set("slot", "utility"));
    same!(scene.play().hits(), [10, 11, 12, 1]);
}
