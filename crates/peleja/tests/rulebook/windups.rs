//! Real time: wind-ups, cooldowns, attack speed and interruptions.

use crate::harness::*;

fn sword() -> Value {
    does([damage(1)]).with(json!({"tags": ["attack"], "windup": 1, "cooldown": 2}))
}

fn fencing(seconds: i32) -> Scene {
    realtime(seconds).using("a", "sword", sword())
}

#[test]
fn the_cooldown_starts_at_release_and_the_next_windup_after_it() {
    let played = fencing(7).play();
    same!([played.all("windup_started", "time"), played.all("used", "time")], [[0, 3, 6], [1, 4, 7]]);
}

#[test]
fn the_cycle_does_not_drift_with_the_tick_rate() {
    let blows = |rate: i32| {
        realtime(70)
            .rule("tick_rate", rate)
            .using("a", "x", sword().set("windup", 0.33).set("cooldown", 0.37))
            .play()
            .count("used")
    };
    same!([3, 7, 20, 144].map(blows), [100, 100, 100, 100]);
    let instant = |rate: i32| {
        realtime(70)
            .rule("tick_rate", rate)
            .using("a", "x", does([damage(1)]).set("cooldown", 0.7))
            .play()
            .count("used")
    };
    same!([3, 7, 144].map(instant), [101, 101, 101]);
}

#[test]
fn a_windup_with_no_cooldown_follows_straight_on() {
    same!(
        realtime(3)
            .rule("tick_rate", 2)
            .using("a", "x", does([damage(1)]).set("windup", 0.7))
            .play()
            .hit_times(),
        [1, 1.5, 2.5, 3]
    );
}

#[test]
fn a_status_applied_by_a_release_counts_from_when_that_was_due() {
    let scene = realtime(2).rule("tick_rate", 1).using(
        "a",
        "x",
        does([apply("rage")]).set("windup", 0.25).set("charges", 1),
    );
    same!(scene.play().instances("t", "duration"), [3.25]);
}

#[test]
fn a_free_unit_begins_at_most_one_action_in_a_tick() {
    let once = does([damage(1)]).set("charges", 1);
    same!(
        realtime(1)
            .using("a", "x", once.clone())
            .using("a", "y", once.set("slot", "utility"))
            .play()
            .hit_times(),
        [0, 0.05]
    );
}

#[test]
fn another_ability_can_be_used_during_a_cooldown_but_not_a_windup() {
    let played = fencing(3).knowing("a", "kick", does([damage(2)])).at(0.5, "kick").at(1.5, "kick").play();
    same!([played.refusals(), played.hit_times()], [["busy"], [1, 1.5]]);
}

#[test]
fn attack_speed_runs_only_the_abilities_tagged_attack() {
    same!(fencing(3).stat("a", "attack_speed", 2).play().hit_times(), [0.5, 2]);
    same!(
        realtime(4)
            .stat("a", "attack_speed", 2)
            .using("a", "x", sword().set("tags", ["song"]))
            .play()
            .hit_times(),
        [1, 4]
    );
}

#[test]
fn windup_and_cooldown_run_at_the_speed_in_force_at_each_moment() {
    let hasted = |from: f64, length: f64| {
        fencing(5)
            .status("s", boost("attack_speed", "more", 2))
            .at(from, [apply_for("s", length)])
            .on("a")
            .play()
            .hit_times()
    };
    same!([hasted(0.2, 0.2), hasted(1.5, 0.5), hasted(2.5, 9.0)], [[0.8, 3.8], [1, 3.5], [1, 3.25, 4.75]]);
}

#[test]
fn a_change_of_speed_between_ticks_counts_from_when_it_was_due() {
    let scene = realtime(3).rule("tick_rate", 1).status("s", boost("attack_speed", "more", 0));
    let scene =
        scene.using("a", "x", sword().set("effects", [apply("rage")])).first([apply_for("s", 0.25)]).on("a");
    same!(scene.play().instances("t", "duration"), [3.25]);
}

#[test]
fn attack_speed_that_depends_on_the_moment_is_followed() {
    let frenzy = influences([influence("attack_speed", "more", 2).set("condition", "holder.health < 1000")]);
    same!(
        fencing(1).holding("a", "frenzy", frenzy).at(0.5, [modify("health", -1)]).back().play().hit_times(),
        [0.75]
    );
}

#[test]
fn a_speed_of_zero_or_less_pauses_without_cancelling() {
    for factor in [0, -3] {
        let played = fencing(3)
            .status("s", boost("attack_speed", "more", factor))
            .at(0.5, [apply_for("s", 1)])
            .back()
            .play();
        same!([played.hit_times(), played.count("interrupted")], [[2], 0]);
    }
}

#[test]
fn the_cost_is_paid_at_release_and_judged_again_then() {
    let scene = |seconds: f64| {
        realtime(seconds).resource("a", "mana", 10).using("a", "x", sword().set("cost", field("mana", 6)))
    };
    same!([scene(0.5).play().resource("a", "mana"), scene(1.0).play().resource("a", "mana")], [10, 4]);
    let played = scene(2.0).at(0.5, [modify("mana", -5)]).back().play();
    same!([played.hits(), played.resource("a", "mana")], [[], 5]);
}

#[test]
fn at_release_a_target_may_be_half_the_range_farther_and_no_more() {
    for target in ["enemy", "point"] {
        let pushed = |distance: f64| {
            let push = effect("push").set("distance", distance);
            let blow = sword().set("range", 1).set("target", target);
            let played = realtime(1).using("a", "x", blow).at(0.5, [push]).back().play();
            json!([played.count("used"), played.refusals()])
        };
        same!([pushed(0.5), pushed(0.51)], [[1, []], [0, ["out_of_range"]]]);
    }
}

#[test]
fn a_chaser_hits_a_target_that_runs_on_during_the_windup() {
    let scene =
        realtime(1).using("a", "x", sword().set("range", 1)).ally("bait", 500).stat("t", "move_speed", 6);
    let flee = json!([{"use": "x", "prefer": "distance(actor, target)"}]);
    same!(scene.listing("t", "abilities", "x").tactics("t", flee).play().victims(), ["t"]);
}

#[test]
fn a_unit_stunned_earlier_in_the_tick_does_not_strike() {
    same!(fencing(2).at(1, [apply("stun")]).back().play().hits(), []);
}

#[test]
fn a_windup_whose_target_dies_is_dropped_at_once_at_no_cost() {
    let scene = realtime(2)
        .enemy("u", 2)
        .using("a", "x", sword().set("charges", 1))
        .at(0.5, [slay().to("self")])
        .by("t");
    same!(scene.play().some("damage", "time", "target", "u"), [1.5]);
}

#[test]
fn a_windup_whose_target_turns_untargetable_does_not_land() {
    same!(
        fencing(1)
            .status("hidden", field("untargetable", true))
            .at(0.5, [apply("hidden")])
            .by("t")
            .play()
            .hits(),
        []
    );
}

#[test]
fn the_briefest_constraint_cancels_a_windup_and_tactics_start_over() {
    let played = fencing(2).status("s", forbids("attack")).at(0.5, [apply("s"), remove("s")]).back().play();
    same!(
        [played.all("interrupted", "time"), played.all("interrupted", "actor"), played.hit_times()],
        [[0.5], ["a"], [1.5]]
    );
}

#[test]
fn a_constraint_on_other_actions_leaves_a_windup_alone() {
    same!(fencing(2).status("s", forbids("move")).at(0.5, [apply("s")]).back().play().hit_times(), [1]);
}

#[test]
fn a_constraint_whose_condition_comes_true_cancels_a_windup() {
    let shaken = json!({"action_constraints": [{"condition": "holder.health < 1000"}]});
    let played = fencing(2).holding("a", "s", shaken).at(0.5, [damage(1), heal(1)]).back().play();
    same!([played.all("interrupted", "time"), played.all("used", "time")], [[0.5], [1.5]]);
}

#[test]
fn a_constraint_that_takes_over_its_group_cancels_a_windup() {
    let scene = fencing(2).holding("a", "weak", forbids("action").set("group", "g")).holding(
        "a",
        "strong",
        json!({"group": "g", "strength": 1, "default_duration": 0.5}),
    );
    let played = scene.play();
    same!([played.all("interrupted", "time"), played.all("interrupted", "status_id")], [[0.5], ["weak"]]);
}

#[test]
fn an_interrupted_command_is_dropped() {
    let played =
        realtime(4).knowing("a", "x", sword()).first("x").at(0.5, [apply("micro_stun")]).back().play();
    same!([played.count("interrupted"), played.hits()], [1, []]);
}

#[test]
fn a_windup_after_a_stun_counts_from_when_the_stun_ended() {
    let scene = realtime(3).rule("tick_rate", 1).using(
        "a",
        "x",
        sword().set("windup", 0.5).set("effects", [apply("rage")]),
    );
    same!(scene.first([apply_for("stun", 1.25)]).back().play().instances("t", "duration"), [3.75]);
}

#[test]
fn an_extra_action_ends_the_cooldowns_of_its_kind() {
    let scene = realtime(2).using("a", "attack", sword().set("windup", 0).set("cooldown", 9));
    let scene = scene.using("a", "song", does([damage(2)]).set("cooldown", 9)).using(
        "a",
        "trick",
        does([damage(3)]).set("cooldown", 9).set("slot", "utility"),
    );
    same!(scene.clone().at(1, [effect("extra_action")]).on("a").play().hits(), [1, 2, 3, 1]);
    same!(scene.at(1, [effect("extra_action").set("utility", 1)]).on("a").play().hits(), [1, 2, 3, 3]);
}

#[test]
fn a_windup_is_dropped_even_if_its_target_is_revived_at_once() {
    same!(fencing(2).at(0.5, [modify("health", -5000), effect("revive")]).play().hit_times(), [1.5]);
}
