//! `copy_status` and `move_status`.

use crate::harness::*;

#[test]
fn a_copy_has_the_stacks_time_params_and_shield_points_that_are_left() {
    for scene in both() {
        let ward = shield(30)
            .set("max_stacks", 9)
            .set("params", field("x", 0))
            .set("duration_tick_boundary", "end_round");
        let ward = ward.with(boost("might", "flat", "params.x"));
        let played = scene
            .enemy("u", 2)
            .status("ward", ward)
            .first([stack("ward", 3).set("duration", 5).set("params", field("x", 7)), damage(10)])
            .first([effect("copy_status").set("to", "all_enemies")])
            .play_through_saves();
        let applied = |name| played.all("status_applied", name);
        same!(
            ["target", "stacks", "duration", "shield"].map(applied),
            [["t", "u"], [3, 3], [5, 5], [30, 20]]
        );
        same!([played.stat("t", "might"), played.stat("u", "might")], [7, 7]);
    }
}

#[test]
fn a_move_takes_the_original_unless_nobody_can_have_it() {
    for scene in both() {
        let played = scene
            .status("buff", plain())
            .status("holy", field("tags", ["holy"]))
            .status("rooted", field("dispellable", false))
            .holding("a", "unholy", field("immunities", ["holy"]))
            .first([apply("buff"), apply("holy"), apply("rooted"), effect("move_status").set("to", "self")])
            .play();
        same!([played.held("a"), played.held("t")], [["unholy", "buff"], ["holy", "rooted"]]);
    }
}

#[test]
fn a_unit_can_pass_on_its_own_and_they_merge_as_applications_do() {
    let played = turns(1)
        .status("s", field("max_stacks", 9).set("dispellable", false))
        .first([stack("s", 2).to("self"), stack("s", 3)])
        .first([effect("move_status").set("from", "self").set("status_ids", ["s"])])
        .play();
    same!([played.held("a"), played.instances("t", "stacks")], [[], [5]]);
}

#[test]
fn a_status_can_leave_its_dying_holder() {
    let jump = effect("copy_status").to("self").set("to", json!({"side": "allies", "count": 1}));
    let scene = turns(1).enemy("u", 2).status("plague", triggers([on("death", [jump])]));
    same!(scene.first([apply("plague"), slay()]).play().held("u"), ["plague"]);
}
