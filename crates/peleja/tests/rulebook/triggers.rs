//! Boundary and interval triggers, and their order.

use crate::harness::*;

const BOUNDARIES: [&str; 4] = ["start_round", "start_activation", "end_activation", "end_round"];

fn at_every_boundary() -> Value {
    triggers([3, 1, 0, 2].map(|index| boundary(BOUNDARIES[index], [mark(index + 1)])))
}

#[test]
fn the_four_boundaries_come_in_round_order() {
    for scene in [turns(2), realtime(12)] {
        same!(scene.holding("t", "s", at_every_boundary()).play().heals(), [1, 2, 3, 4, 1, 2, 3, 4]);
    }
}

#[test]
fn a_boundary_that_the_game_does_not_run_neither_fires_nor_counts() {
    for scene in [turns(1), realtime(6)] {
        let scene = scene.rule("boundaries", ["start_round", "end_round"]);
        let played = scene.holding("t", "s", at_every_boundary().with(counting("end_activation", 1))).play();
        same!([played.heals(), played.instances("t", "duration")], [[1, 4], [1]]);
    }
}

#[test]
fn the_actor_is_the_source_and_self_is_the_holder() {
    let status = triggers([boundary(
        "end_round",
        [damage(1), damage(2).to("self"), damage(3).to("source"), damage(4).to("all_enemies")],
    )]);
    let played = turns(1).status("s", status).first([apply("s")]).play();
    same!([played.all("damage", "actor"), played.victims()], [["a", "a", "a", "a"], ["t", "t", "a", "t"]]);
}

#[test]
fn instances_go_by_priority_then_id_across_all_units() {
    let ticking = |number| triggers([boundary("end_round", [mark(number)])]);
    let scene = turns(1)
        .status("w", ticking(4).set("priority", -1))
        .status("x", ticking(2))
        .status("y", ticking(3))
        .status("z", ticking(1).set("priority", 5));
    same!(
        scene.first([apply("w").to("self"), apply("x"), apply("y").to("self"), apply("z")]).play().heals(),
        [1, 2, 3, 4]
    );
}

#[test]
fn an_instances_triggers_go_by_priority_then_trigger_id() {
    for (key, when) in [("boundary", json!("end_round")), ("interval", json!(6)), ("on", json!("applied"))] {
        let trigger = |id: &str, priority: i32, number: i32| {
            does([mark(number)]).set(key, when.clone()).set("trigger_id", id).set("priority", priority)
        };
        let status = triggers([trigger("b", 0, 3), trigger("a", 0, 2), trigger("z", 1, 1)]);
        for scene in [turns(1), realtime(6)] {
            same!(scene.status("s", status.clone()).first([apply("s")]).play().heals(), [1, 2, 3]);
        }
    }
}

#[test]
fn a_trigger_whose_instance_is_gone_or_inactive_does_not_fire() {
    let later = |number| triggers([boundary("end_round", [mark(number)])]);
    let first = triggers([
        boundary("end_round", [remove("x"), apply("strong"), remove("first"), mark(1)]),
        boundary("end_round", [mark(9)]),
    ]);
    let scene = turns(1).status("first", first).status("x", later(2)).status("y", later(3).set("group", "g"));
    let scene = scene.status("strong", json!({"group": "g", "strength": 1}));
    same!(scene.first([apply("first"), apply("x"), apply("y")]).play().heals(), [1]);
}

#[test]
fn a_trigger_has_a_condition_and_a_chance() {
    let status = triggers([
        boundary("end_round", [mark(1)]).set("condition", "round > 398"),
        boundary("end_round", [mark(2)]).set("chance", "25%"),
    ]);
    let marks = turns(400).holding("t", "s", status).play().heals();
    same!(count(&marks, 1), 2);
    between(count(&marks, 2), 65, 135);
}

#[test]
fn all_triggers_of_a_boundary_fire_before_any_duration_falls() {
    let scene = turns(1).holding(
        "t",
        "brief",
        boost("might", "flat", 5).with(counting("end_round", 1)).set("priority", 1),
    );
    let played =
        scene.holding("t", "reader", triggers([boundary("end_round", [mark("holder.might")])])).play();
    same!([played.heals(), played.held("t")], [[5], ["reader"]]);
}

#[test]
fn activation_boundaries_work_only_on_the_acting_unit() {
    let status =
        triggers([boundary("start_activation", [damage("duration")])]).with(counting("start_activation", 2));
    let played = turns(3).status("s", status).first([apply("s"), apply("s").to("self")]).play();
    same!([played.victims(), played.hits()], [["t", "a", "t", "a"], [2, 2, 1, 1]]);
}

#[test]
fn an_instance_created_in_a_boundary_is_spared_but_one_merged_into_is_not() {
    let ticking = |number| triggers([boundary("end_round", [mark(number)])]).with(counting("end_round", 3));
    let giver = triggers([boundary("end_round", [apply("old"), apply("new")])]).set("priority", 1);
    let played = turns(1)
        .holding("t", "old", ticking(1))
        .holding("t", "giver", giver)
        .status("new", ticking(2))
        .play();
    same!([played.heals(), played.instances("t", "duration")], [[1], [2, -1, 3]]);
}

#[test]
fn an_interval_fires_at_the_instant_that_the_status_ends() {
    for scene in both_for(2) {
        let status =
            triggers([every(1, [mark("duration")]), on("expired", [mark(9)])]).set("default_duration", 3);
        same!(scene.status("s", status).first([apply("s")]).play().heals(), [2, 1, 0, 9]);
    }
}

#[test]
fn an_interval_longer_than_the_status_never_fires() {
    for scene in both_for(2) {
        same!(
            scene.status("s", triggers([every(2, [mark(1)])])).first([apply_for("s", 1.999)]).play().heals(),
            []
        );
    }
}

#[test]
fn timers_of_several_instances_happen_in_time_order_with_triggers_before_expiries() {
    for scene in [turns(1), realtime(6), realtime(6).rule("tick_rate", 1)] {
        let fuse = triggers([on("expired", [mark(9)])]).with(json!({"default_duration": 0.8, "priority": 5}));
        let scene = scene
            .status("fuse", fuse)
            .status("x", triggers([every(0.4, [mark(4)])]))
            .status("y", triggers([every(0.3, [mark(3)])]));
        same!(
            scene.first([apply("fuse"), apply_for("x", 1), apply_for("y", 1)]).play().heals(),
            [3, 4, 3, 4, 9, 3]
        );
    }
}

#[test]
fn a_status_that_renews_itself_at_its_last_tick_goes_on() {
    let status = triggers([every(2, [mark(1), apply("s")])]).set("default_duration", 2);
    for scene in [turns(1), realtime(6)] {
        same!(scene.status("s", status.clone()).first([apply("s")]).play().heals(), [1, 1, 1]);
    }
}

#[test]
fn a_status_can_count_its_sources_turns() {
    let scene = turns(3)
        .ally("b", 0)
        .status("s", counting("start_activation", 1).set("duration_owner", "source"))
        .first([apply("s")]);
    same!(scene.clone().play().all("status_expired", "round"), [2]);
    same!(scene.clone().at(2, [damage("stacks_of(target, s)")]).play().hits(), [0]);
    same!(scene.first([slay()]).back().play().all("status_expired", "round"), [2]);
}

#[test]
fn in_real_time_a_status_counts_its_own_boundaries_whoever_owns_them() {
    let scene = realtime(9).status("s", counting("start_activation", 1).set("duration_owner", "source"));
    same!(scene.at(1, [apply("s")]).play().all("status_expired", "time"), [7]);
}
