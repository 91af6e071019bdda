//! Applying a status: stacks, durations, sources, groups and immunities.

use crate::harness::*;

#[test]
fn instances_are_numbered_in_order_of_creation_and_a_merge_keeps_the_number() {
    let scene = turns(1).status("x", plain()).status("y", plain());
    let played = scene
        .first([apply("x"), apply("x").to("self"), apply("y"), apply("x"), remove("y"), apply("y")])
        .play();
    same!([played.instances("t", "instance_id"), played.instances("a", "instance_id")], [[1, 4], [2]]);
}

#[test]
fn stacks_merge_by_policy_up_to_the_maximum() {
    let after = |policy: &str| {
        let scene = turns(1).status("s", json!({"stacking": policy, "max_stacks": 6, "default_stacks": 2}));
        scene.first([stack("s", 5), apply("s")]).play().instances("t", "stacks")
    };
    same!(["add", "replace", "highest", "independent"].map(after), [[6], [2], [5], [5, 2]]);
    same!(
        turns(1)
            .status("s", field("max_stacks", 3))
            .first([stack("s", "2 + actor.agility")])
            .play()
            .instances("t", "stacks"),
        [3]
    );
}

#[test]
fn no_stacks_or_no_duration_does_nothing() {
    let scene = realtime(1).status("s", json!({"max_stacks": 5, "default_duration": 9}));
    let nothing = [stack("s", "actor.might + 0.5"), apply_for("s", "actor.might")];
    same!(scene.clone().first(nothing.clone()).play().count("status_applied"), 0);
    let played = scene.first([apply("s")]).at(1, nothing).play();
    same!([played.instances("t", "stacks"), played.instances("t", "duration")], [[1], [8]]);
}

/// What remains when `incoming` meets an instance that began a second earlier with `first`.
fn merged(policy: &str, default: i32, first: i32, incoming: i32) -> Value {
    let scene = realtime(1).status("s", json!({"duration_reapply": policy, "default_duration": default}));
    scene.first([apply_for("s", first)]).at(1, [apply_for("s", incoming)]).play().instances("t", "duration")
        [0]
    .clone()
}

const POLICIES: [&str; 5] = ["preserve", "refresh", "replace", "extend", "maximum"];

#[test]
fn durations_merge_by_policy() {
    same!(POLICIES.map(|policy| merged(policy, 20, 5, 6)), [4, 20, 6, 10, 6]);
}

#[test]
fn refresh_takes_the_incoming_duration_if_there_is_no_default() {
    same!(merged("refresh", -1, 5, 2), 2);
}

#[test]
fn permanent_beats_any_length_under_extend_and_maximum() {
    same!(POLICIES.map(|policy| merged(policy, 20, -1, 6)), [-1, 20, 6, -1, -1]);
    same!(POLICIES.map(|policy| merged(policy, 20, 5, -1)), [4, 20, -1, -1, -1]);
}

#[test]
fn counted_durations_merge_by_the_same_policies() {
    let left = |policy: &str| {
        let scene = turns(2).status("s", counting("end_round", 20).set("duration_reapply", policy));
        scene.first([apply_for("s", 5)]).at(2, [apply_for("s", 6)]).play().instances("t", "duration")[0]
            .clone()
    };
    same!(POLICIES.map(left), [3, 19, 5, 9, 5]);
}

#[test]
fn rounds_are_seconds_or_a_count_of_the_boundary() {
    let scene = realtime(0.2)
        .rule("round_seconds", 4)
        .status("timed", plain())
        .status("counted", counting("end_round", 9));
    let played = scene.at(0.2, [apply_for("timed", "2 rounds"), apply_for("counted", "2 rounds")]).play();
    same!(played.instances("t", "duration"), [8, 2]);
}

#[test]
fn source_and_params_become_the_newcomers() {
    let status = triggers([boundary("end_round", [damage("params.x + params.y")])])
        .set("params", json!({"x": 1, "y": 10}));
    let scene = turns(1).ally("b", 0).status("s", status).first([apply("s").set("params", field("y", 500))]);
    let played = scene.first([apply("s").set("params", field("x", 2))]).by("b").play();
    same!([played.hits(), played.all("damage", "actor")], [[12], ["b"]]);
}

#[test]
fn a_merge_keeps_the_phase_of_intervals_unless_the_status_restarts_them() {
    let times = |restart: bool| {
        let status =
            triggers([every(1, [damage(1)])]).set("default_duration", 2).set("restart_interval", restart);
        realtime(5).status("s", status).first([apply("s")]).at(1.5, [apply("s")]).play().hit_times()
    };
    same!([false, true].map(times), [[1, 2, 3], [1, 2.5, 3.5]]);
}

#[test]
fn per_source_keeps_an_instance_for_each_giver() {
    let scene = turns(2).ally("b", 0).status("s", json!({"per_source": true, "max_stacks": 9}));
    same!(
        scene
            .first([apply("s")])
            .first([apply("s")])
            .by("b")
            .at(2, [apply("s")])
            .play()
            .instances("t", "stacks"),
        [2, 1]
    );
}

#[test]
fn past_max_instances_the_oldest_is_removed() {
    let status = triggers([on("removed", [mark("stacks")])])
        .with(json!({"stacking": "independent", "max_instances": 2, "max_stacks": 9}));
    let played = turns(1).status("s", status).first([stack("s", 1), stack("s", 2), stack("s", 3)]).play();
    same!([played.instances("t", "stacks"), played.heals()], [[2, 3], [1]]);
    let many =
        turns(1).status("s", field("stacking", "independent")).first([apply("s").set("repeat", 130)]).play();
    same!(items(&many.held("t")).len(), 100);
}

fn rival(strength: impl Into<Value>, might: i32) -> Value {
    boost("might", "flat", might).set("group", "g").set("strength", strength)
}

#[test]
fn only_the_strongest_of_a_group_is_active_and_the_oldest_on_a_tie() {
    let scene = turns(1).status("x", rival(1, 1)).status("y", rival(2, 10)).status("z", rival(2, 100));
    let played = scene.first([apply("x"), apply("y"), apply("z")]).play();
    same!([played.instances("t", "active"), played.stat("t", "might")], [[false, true, false], 10]);
}

#[test]
fn strength_is_evaluated_when_applied_or_merged() {
    let scene = turns(1)
        .status("x", rival("stacks + source.armour", 1).set("max_stacks", 9))
        .status("y", rival(2, 10));
    let scene = scene.status("up", boost("armour", "flat", 5));
    let read = damage("target.might");
    same!(
        scene
            .first([apply("x"), apply("y"), apply("up").to("self"), read.clone(), apply("x"), read])
            .play()
            .hits(),
        [10, 1]
    );
}

#[test]
fn the_others_count_down_and_the_best_takes_over() {
    let scene = realtime(3).status("x", rival(1, 1)).status("y", rival(2, 10)).status("z", rival(3, 100));
    let played = scene.first([apply_for("x", 9), apply_for("y", 5), apply_for("z", 2)]).play();
    same!([played.stat("t", "might"), played.instances("t", "duration")], [10, [6, 2]]);
}

#[test]
fn an_inactive_instance_does_nothing_at_all() {
    let busy = triggers([on("applied", [mark(1)]), on("expired", [mark(2)]), every(1, [mark(3)])]);
    let busy = busy
        .with(forbids("action"))
        .with(json!({"group": "g", "immunities": ["damage"], "untargetable": true, "default_duration": 2}));
    let scene = realtime(3)
        .status("weak", busy)
        .holding("t", "strong", rival(1, 0))
        .knowing("a", "hit", does([damage(1)]))
        .listing("t", "abilities", "hit");
    let played = scene.first([apply("weak")]).at(0.5, "hit").at(0.6, "hit").back().play();
    same!([played.heals(), played.victims()], [[], ["t", "a"]]);
}

#[test]
fn immunity_stops_effects_and_statuses_that_carry_the_tag() {
    for scene in both() {
        let scene =
            scene.holding("t", "s", field("immunities", ["magic", "holy", "debuff"])).status("boon", plain());
        let effects = [
            typed("magic", 5),
            damage(7),
            heal(1).set("tags", ["holy"]),
            apply_for("stun", 50),
            apply("boon").set("tags", ["holy"]),
        ];
        let played = scene.first(effects).play();
        same!([played.hits(), played.heals(), played.held("t"), played.count("immune")], [[7], [], ["s"], 4]);
    }
}

#[test]
fn an_immune_target_gets_no_on_hit() {
    same!(
        realtime(0.2)
            .holding("t", "s", field("immunities", ["frost"]))
            .first([typed("frost", 5)])
            .play()
            .held("t"),
        ["s"]
    );
}

#[test]
fn immunity_to_an_area_covers_what_the_area_does_to_the_holder_alone() {
    let scene = turns(1).enemy("u", 1).holding("t", "s", field("immunities", ["blast"]));
    same!(scene.first([area(3, [damage(1)]).set("tags", ["blast"])]).play().victims(), ["u"]);
}
