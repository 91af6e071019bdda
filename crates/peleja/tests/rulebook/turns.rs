//! Rounds, turn order, actions, and time in turns.

use crate::harness::*;

fn jab() -> Value {
    does([damage(1)])
}

fn order(played: &Played) -> Value {
    played.all("turn_started", "actor")
}

#[test]
fn a_round_is_start_round_each_units_turn_and_end_round() {
    let status = triggers([
        boundary("start_round", [mark(1)]),
        boundary("start_activation", [mark(2)]),
        boundary("end_activation", [mark(4)]),
        boundary("end_round", [mark(5)]),
    ]);
    let scene =
        turns(1).holding("a", "s", status).listing("t", "statuses", "s").using("a", "x", does([mark(3)]));
    same!(scene.play().heals(), [1, 1, 2, 3, 4, 2, 4, 5, 5]);
}

#[test]
fn the_order_is_fixed_after_start_round() {
    let scene = turns(1).status("haste", boost("agility", "flat", 50));
    same!(
        order(&scene.clone().holding("t", "s", triggers([boundary("start_round", [apply("haste")])])).play()),
        ["t", "a"]
    );
    same!(
        order(&scene.set("max_rounds", 2).enemy("u", 1).first([apply("haste")]).on("u").play()),
        ["a", "t", "u", "u", "a", "t"]
    );
}

#[test]
fn ties_follow_one_random_order_for_the_whole_battle() {
    let seen = turns(3).stat("t", "agility", 100).over_seeds(100, order);
    between(count(&seen, ["a", "t", "a", "t", "a", "t"]), 30, 70);
    same!(count(&seen, ["a", "t", "a", "t", "a", "t"]) + count(&seen, ["t", "a", "t", "a", "t", "a"]), 100);
}

#[test]
fn a_unit_killed_before_its_turn_gets_none() {
    same!(order(&turns(1).enemy("u", 1).first([slay()]).play()), ["a", "u"]);
}

#[test]
fn a_unit_killed_as_its_turn_starts_does_not_act() {
    let scene = turns(1)
        .ally("b", 0)
        .holding("a", "doom", triggers([boundary("start_activation", [slay()])]))
        .using("a", "x", jab());
    let played = scene.first([mark(1)]).play();
    same!([played.count("used"), played.heals(), order(&played)], [0, [], ["a", "t", "b"]]);
}

#[test]
fn a_stunned_unit_still_gets_both_boundaries() {
    let status = triggers([boundary("start_activation", [mark(1)]), boundary("end_activation", [mark(2)])]);
    let played = turns(1).holding("t", "s", status).using("t", "x", jab()).first([apply("stun")]).play();
    same!([played.heals(), played.hits()], [[1, 2], []]);
}

fn with_all_slots(scene: Scene, unit: &str) -> Scene {
    scene
        .using(unit, "guard", jab().set("slot", "defensive").set("charges", 1))
        .using(unit, "hit", jab())
        .using(unit, "trick", jab().set("slot", "utility"))
}

#[test]
fn offensive_and_defensive_share_the_main_action() {
    same!(with_all_slots(turns(2), "a").play().all("used", "ability"), ["guard", "trick", "hit", "trick"]);
}

#[test]
fn the_rules_say_how_many_actions_a_turn_has() {
    let scene = turns(1).rule("actions", json!({"main": 3, "utility": 0}));
    same!(with_all_slots(scene, "a").play().all("used", "ability"), ["guard", "hit", "hit"]);
}

#[test]
fn a_boss_follows_the_table_by_its_opponents_at_the_start() {
    let scene = turns(1).ally("b", 0).ally("c", 0).unit("t", field("role", "boss")).first([slay()]).on("b");
    same!(
        with_all_slots(scene.clone(), "t").play().all("used", "ability"),
        ["guard", "hit", "trick", "trick"]
    );
    let table = json!([{"min_opponents": 1, "main": 1, "utility": 0}, {"min_opponents": 3, "main": 3, "utility": 0}, {"min_opponents": 4, "main": 9, "utility": 9}]);
    same!(with_all_slots(scene.rule("boss_actions", table), "t").play().count("used"), 3);
}

#[test]
fn twice_the_targets_agility_earns_one_extra_attack() {
    let attacks = |own: f64, other: f64| {
        turns(1)
            .stat("a", "agility", own)
            .stat("t", "agility", other)
            .using("a", "x", jab())
            .play()
            .count("used")
    };
    same!(
        [
            attacks(9.0, 4.5),
            attacks(9.0, 4.500001),
            attacks(99.0, 1.0),
            attacks(1.0, 0.0),
            attacks(0.0, 0.0),
            attacks(-1.0, -9.0)
        ],
        [2, 1, 2, 1, 1, 1]
    );
}

#[test]
fn a_target_that_is_slowed_during_the_turn_concedes_the_extra_attack() {
    let attacks = |slowing: i32| {
        turns(1)
            .stat("a", "agility", 10)
            .stat("t", "agility", 8)
            .status("slowed", boost("agility", "flat", -slowing))
            .using("a", "x", does([apply("slowed")]))
            .play()
            .count("used")
    };
    same!([2, 3].map(attacks), [1, 2]);
}

#[test]
fn the_extra_attack_ratio_can_be_changed_or_turned_off() {
    let attacks = |ratio: Value| {
        turns(1)
            .rule("extra_attack_ratio", ratio)
            .stat("t", "agility", 40)
            .using("a", "x", jab())
            .play()
            .count("used")
    };
    same!([json!(2.5), json!(3), json!(null)].map(attacks), [2, 1, 1]);
}

#[test]
fn an_action_that_qualifies_spends_the_extra_attack_first() {
    let scene = turns(1).enemy("slug", 1).stat("slug", "agility", 1).knowing("a", "x", jab());
    same!(scene.clone().first("x").on("slug").first("x").play().victims(), ["slug", "t"]);
    same!(scene.first("x").first("x").first("x").on("slug").play().victims(), ["t", "slug"]);
}

#[test]
fn tactics_spend_the_extra_attack_on_a_target_that_qualifies() {
    same!(
        turns(1).enemy("slug", 1).stat("slug", "agility", 1).using("a", "x", jab()).play().victims(),
        ["t", "slug"]
    );
}

#[test]
fn only_an_offensive_action_against_an_enemy_can_be_the_extra_attack() {
    let used = |fields| {
        turns(1)
            .stat("t", "agility", 1)
            .ally("b", 0)
            .stat("b", "agility", 1)
            .using("a", "x", jab().with(fields))
            .play()
            .count("used")
    };
    same!([field("slot", "defensive"), field("target", "ally")].map(used), [1, 1]);
}

#[test]
fn a_cooldown_counts_whole_rounds_rounded_down() {
    let rounds = |cooldown: Value| {
        turns(4)
            .rule("actions", json!({"main": 2, "utility": 0}))
            .using("a", "x", jab().set("cooldown", cooldown))
            .play()
            .all("used", "round")
    };
    same!(
        [json!("3 rounds"), json!(17.9), json!(6), json!(5.9)].map(rounds),
        [[1, 4], [1, 3], [1, 2, 3, 4], [1, 1, 2, 2, 3, 3, 4, 4]]
    );
}

#[test]
fn range_and_windup_mean_nothing_in_turns() {
    same!(
        turns(1).place("t", 50, 0).using("a", "x", jab().set("range", 1).set("windup", 30)).play().hits(),
        [1]
    );
}

#[test]
fn a_units_time_passes_as_the_last_part_of_its_end_activation() {
    let status = triggers([
        every(6, [mark(2)]),
        boundary("end_activation", [mark(1)]),
        boundary("end_round", [mark(3)]),
    ]);
    same!(turns(1).holding("a", "s", status.clone()).play().heals(), [1, 2, 3]);
    same!(turns(1).rule("boundaries", ["end_round"]).holding("a", "s", status).play().heals(), [2, 3]);
}

#[test]
fn a_turn_is_round_seconds_long_and_intervals_carry_over() {
    let played = turns(3)
        .rule("round_seconds", 3)
        .status("s", triggers([every(2, [damage(1)])]))
        .first([apply_for("s", 20)])
        .play();
    same!(
        [played.all("damage", "round"), played.instances("t", "duration"), played.0["time"]],
        [[1, 2, 2, 3], [11], 6]
    );
}

#[test]
fn time_passes_only_for_the_instances_that_a_unit_had_when_its_turn_began() {
    let scene =
        turns(1).status("x", plain()).status("y", plain()).holding("a", "old", field("default_duration", 10));
    let scene = scene.holding("a", "giver", triggers([boundary("start_activation", [apply_for("x", 10)])]));
    same!(
        scene.first([apply_for("y", 10), apply("old")]).on("a").play().instances("a", "duration"),
        [4, -1, 10, 10]
    );
}

#[test]
fn a_status_applied_while_time_passes_waits_for_the_next_turn() {
    let scene =
        turns(2).status("fuse", triggers([on("expired", [apply("poison")])])).first([apply_for("fuse", 1)]);
    same!(scene.play().all("damage", "round"), [2, 2, 2, 2, 2]);
}

#[test]
fn time_stops_for_a_unit_that_dies_in_it() {
    same!(
        turns(2).enemy("u", 1).resource("t", "health", 30).first([apply("poison")]).play().hits(),
        [20, 20]
    );
}

#[test]
fn the_shortest_stun_costs_one_turn() {
    same!(turns(3).using("t", "x", jab()).first([apply("micro_stun")]).play().all("used", "round"), [2, 3]);
}

#[test]
fn a_projectile_hits_the_unit_aimed_at_at_once() {
    let effects =
        [homing([damage(1)]), linear("none", [damage(2)]), linear("pierce", [damage(3)]), damage(4)];
    let played = turns(1).enemy("u", 90).first(effects).on("u").play();
    same!([played.hits(), played.health("u")], [[1, 2, 3, 4], 990]);
}

#[test]
fn an_area_reaches_everyone_that_it_affects_and_a_chain_goes_in_unit_order() {
    let scene = turns(1).enemy("u", 500).enemy("v", 90);
    same!(
        scene.clone().first([area(0, [damage(1)]).set("affects", "all")]).play().victims(),
        ["a", "t", "u", "v"]
    );
    same!(scene.first([chain(5, 0, [damage(1)])]).on("u").play().victims(), ["u", "t", "v"]);
}

#[test]
fn extra_actions_come_in_the_present_turn_or_else_the_next() {
    let scene = turns(3).using("a", "x", jab()).using("a", "y", jab().set("slot", "utility"));
    same!(
        scene.clone().first([effect("extra_action")]).on("a").play().some("used", "round", "ability", "x"),
        [1, 1, 2, 3]
    );
    let played = scene.first([effect("extra_action").set("utility", 2)]).back().play();
    same!(
        [played.some("used", "round", "ability", "x"), played.some("used", "round", "ability", "y")],
        [[1, 2, 3], [1, 2, 2, 2, 3]]
    );
}

#[test]
fn a_unit_concedes_an_extra_attack_only_if_it_has_a_base_agility() {
    let scene = turns(1).using("a", "x", jab());
    same!(scene.clone().stat("t", "agility", 0).play().count("used"), 1);
    same!(scene.holding("t", "s", boost("agility", "more", 0)).play().count("used"), 2);
}
