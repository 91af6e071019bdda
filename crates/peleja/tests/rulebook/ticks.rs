//! Real time: ticks, the phases of a tick, and timers that fall between ticks.

use crate::harness::*;

#[test]
fn a_tick_is_cut_to_the_microsecond() {
    let scene = realtime(1).rule("tick_rate", 3).using("a", "x", does([damage(1)]).set("cooldown", 0.3));
    same!(scene.play().hit_times(), [0, 0.333333, 0.666666, 1]);
}

#[test]
fn a_timer_is_acted_on_in_the_first_tick_at_or_after_it_and_never_drifts() {
    let scene =
        realtime(3).rule("tick_rate", 2).status("s", triggers([every(0.7, [damage(1)])])).first([apply("s")]);
    same!(scene.play().hit_times(), [1, 1.5, 2.5, 3]);
}

#[test]
fn several_intervals_can_fall_in_one_tick() {
    let scene = realtime(2)
        .rule("tick_rate", 1)
        .status("s", triggers([every(0.3, [damage(1)])]))
        .first([apply_for("s", 1.5)]);
    same!(scene.play().hit_times(), [1, 1, 1, 2, 2]);
}

#[test]
fn a_status_applied_by_a_timer_counts_from_when_that_was_due() {
    let scene = realtime(3)
        .rule("tick_rate", 1)
        .status("fuse", triggers([on("expired", [apply_for("s", 1.7)])]))
        .status("s", plain());
    same!(scene.first([apply_for("fuse", 0.2)]).play().all("status_expired", "time"), [1, 2]);
}

#[test]
fn what_follows_on_from_a_timer_can_fall_in_the_same_tick() {
    let scene = realtime(1)
        .rule("tick_rate", 1)
        .status("fuse", triggers([on("expired", [apply_for("s", 0.5)])]))
        .status("s", plain());
    same!(scene.first([apply_for("fuse", 0.2)]).play().all("status_expired", "time"), [1, 1]);
}

#[test]
fn a_script_entry_between_ticks_counts_from_when_it_was_due() {
    let played = realtime(2).rule("tick_rate", 1).at(0.25, [apply("rage")]).play();
    same!([played.all("status_applied", "time"), played.instances("t", "duration")], [[1], [3.25]]);
}

#[test]
fn at_one_instant_come_intervals_then_boundaries_then_expiries() {
    let scene = realtime(6).status("x", triggers([on("expired", [mark(3)])]).set("priority", 2));
    let scene = scene
        .status("y", triggers([boundary("start_round", [mark(2)])]).set("priority", 1))
        .status("z", triggers([every(6, [mark(1)])]));
    same!(scene.first([apply_for("x", 6), apply("y"), apply("z")]).play().heals(), [1, 2, 3]);
}

#[test]
fn each_instance_has_its_own_boundaries() {
    let scene = realtime(9)
        .rule("round_seconds", 2)
        .status("s", triggers([boundary("end_round", [damage(1)])]).with(counting("end_round", 2)));
    same!(
        scene.at(0.5, [apply("s")]).at(1, [apply("s")]).back().at(3, [apply("s")]).play().hit_times(),
        [2.5, 3, 4.5, 5, 6.5]
    );
}

#[test]
fn no_boundary_is_skipped_when_a_round_is_shorter_than_a_tick() {
    for tick_rate in [1, 3, 20] {
        let scene = realtime(4).rule("round_seconds", 0.25).rule("tick_rate", tick_rate);
        let status = triggers([boundary("end_round", [mark(1)]), every(0.6, [mark(2)])]);
        for (duration, marks) in [(0.65, json!([1, 1, 2])), (1.3, json!([1, 1, 2, 1, 1, 2, 1]))] {
            let scene = scene.clone().status("s", status.clone().set("default_duration", duration));
            let slow = does([apply("s")]).set("windup", 1.1).set("charges", 1);
            assert_eq!(scene.clone().at(0.1, [apply("s")]).play().heals(), marks, "{tick_rate} ticks");
            assert_eq!(scene.using("a", "slow", slow).play().heals(), marks, "{tick_rate} ticks");
        }
    }
}

#[test]
fn an_instance_that_expires_at_one_boundary_misses_the_later_ones() {
    let status = triggers([boundary("start_activation", [mark(1)]), boundary("end_round", [mark(2)])])
        .with(counting("start_activation", 1));
    same!(realtime(7).status("s", status).first([apply("s")]).play().heals(), [1]);
}

#[test]
fn a_tick_is_statuses_script_actions_then_projectiles() {
    let scene = realtime(1).place("t", 10, 0).holding("t", "s", triggers([every(1, [mark(1)])])).using(
        "a",
        "x",
        does([mark(3)]).set("windup", 1),
    );
    same!(scene.first([homing([mark(4)])]).at(1, [mark(2)]).play().heals(), [1, 2, 3, 4]);
}

#[test]
fn script_entries_that_are_due_run_in_order() {
    let scene =
        realtime(1).rule("tick_rate", 1).at(0.9, [mark(2)]).at(0.9, [mark(3)]).back().at(0.2, [mark(1)]);
    same!(scene.play().heals(), [1, 2, 3]);
}

#[test]
fn a_mirror_match_is_won_equally_by_each_side() {
    for windup in [0.0, 0.5] {
        let blow = does([slay()]).set("windup", windup).set("range", 1);
        let scene = realtime(9)
            .place("t", 5, 0)
            .stat("a", "move_speed", 2)
            .stat("t", "move_speed", 2)
            .using("a", "x", blow.clone())
            .using("t", "x", blow);
        let winners = scene.over_seeds(200, |played| played.0["winner"].clone());
        between(count(&winners, "blue"), 72, 128);
        same!(count(&winners, "blue") + count(&winners, "red"), 200);
    }
}

#[test]
fn the_round_follows_from_the_time() {
    let played = realtime(12).at(5.95, [damage(1)]).at(6, [damage(1)]).play();
    same!([played.all("damage", "round"), played.0["round"], played.0["time"]], [[1, 2], 3, 12]);
}
