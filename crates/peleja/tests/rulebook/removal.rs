//! Removing, dispelling and changing instances.

use crate::harness::*;

/// What an effect of `a` takes from `t`, who has `x` and `y` from `a`, `z` from itself, and a curse.
fn taken(effect: Value) -> Value {
    let scene = turns(2)
        .status("x", field("tags", ["bad", "magic"]))
        .status("y", json!({"tags": ["bad"], "priority": 1}));
    let scene = scene
        .status("z", field("priority", 1))
        .status("curse", json!({"tags": ["bad"], "dispellable": false}));
    let played = scene
        .first([apply("x"), apply("y"), apply("curse")])
        .first([apply("z")])
        .by("t")
        .at(2, [effect])
        .play();
    let removed = played.all("status_removed", "removed");
    items(&removed).iter().flat_map(items).map(|instance| instance["status_id"].clone()).collect()
}

#[test]
fn a_dispel_takes_what_is_dispellable_and_passes_its_filters() {
    same!(taken(dispel()), ["x", "y", "z"]);
    same!(taken(dispel().set("status_ids", ["z", "curse", "x"])), ["x", "z"]);
    same!(taken(dispel().set("required_tags", ["bad", "magic"])), ["x"]);
    same!(taken(dispel().set("excluded_tags", ["magic"])), ["y", "z"]);
    same!(taken(dispel().set("source", "actor")), ["x", "y"]);
}

#[test]
fn source_enemies_means_given_by_the_holders_enemies_when_it_cleanses_itself() {
    let scene = turns(1).status("x", plain()).status("y", plain()).first([apply("x")]);
    same!(scene.first([apply("y"), dispel().set("source", "enemies")]).by("t").play().held("t"), ["y"]);
}

#[test]
fn a_dispel_takes_at_most_its_maximum_in_its_order() {
    let two = |order: &str| taken(dispel().set("maximum_instances", 2).set("order", order));
    let orders = ["instance_id", "oldest_first", "newest_first", "highest_priority_first"];
    same!(orders.map(two), [["x", "y"], ["x", "y"], ["z", "y"], ["y", "z"]]);
}

#[test]
fn remove_status_takes_even_what_cannot_be_dispelled() {
    same!([taken(remove("curse")), taken(remove("z").set("source", "actor"))], [["curse"], []]);
}

#[test]
fn a_removal_is_one_event_for_each_unit_that_lost_something() {
    let scene = turns(1).enemy("u", 1).enemy("v", 1).status("s", field("stacking", "independent"));
    let played = scene
        .first([apply("s"), apply("s")])
        .first([apply("s"), remove("s").to("all_enemies")])
        .on("v")
        .play();
    let removed = played.all("status_removed", "removed");
    same!(played.all("status_removed", "target"), ["t", "v"]);
    same!(
        [removed[0][0]["instance_id"], removed[0][1]["instance_id"], removed[1][0]["instance_id"]],
        [1, 2, 3]
    );
}

#[test]
fn an_inactive_instance_dispelled_with_the_active_one_fires_nothing() {
    let rival = |strength: i32| {
        triggers([on("removed", [mark(strength)])]).set("group", "g").set("strength", strength)
    };
    same!(
        turns(1)
            .status("x", rival(2))
            .status("y", rival(1))
            .first([apply("x"), apply("y"), dispel()])
            .play()
            .heals(),
        [2]
    );
}

fn change(field: &str, formula: impl Into<Value>) -> Value {
    effect("modify_status").set("status_id", "s").set(field, formula)
}

/// Plays `effect` on an instance with 3 stacks of 10, 60 seconds and 20 shield points.
fn changed(scene: &Scene, effect: Value) -> Played {
    let status = triggers([on("removed", [mark(1)]), on("expired", [mark(2)])]).with(shield(20));
    let status = status
        .with(boost("might", "flat", "stacks"))
        .with(json!({"max_stacks": 10, "default_duration": 60, "tags": ["bad"]}));
    scene
        .clone()
        .status("s", status)
        .first([stack("s", 3), effect, damage("duration_of(target, s) + 100").set("ignores_shields", true)])
        .play()
}

#[test]
fn modify_status_sets_stacks_up_to_the_maximum() {
    for scene in both() {
        same!(
            ["status.stacks * 2", "99"]
                .map(|stacks| changed(&scene, change("stacks", stacks)).stat("t", "might")),
            [6, 10]
        );
    }
}

#[test]
fn modify_status_sets_the_duration_or_makes_it_permanent() {
    for scene in both() {
        same!(
            ["status.duration / 2", "-1"].map(|time| changed(&scene, change("duration", time)).hits()),
            [[130], [99]]
        );
    }
}

#[test]
fn no_stacks_or_shield_remove_an_instance_and_no_duration_expires_it() {
    for scene in both() {
        let endings = [
            change("stacks", 0),
            change("shield", "status.shield - 20"),
            change("duration", 0),
            change("duration", "status.duration - 65"),
        ];
        same!(endings.map(|effect| changed(&scene, effect).heals()), [[1], [1], [2], [2]]);
    }
}

#[test]
fn modify_status_picks_by_tags_and_source() {
    let stacks = |filter: Value| {
        changed(&turns(1), effect("modify_status").set("stacks", 7).with(filter)).stat("t", "might")
    };
    let filters =
        [field("required_tags", ["bad"]), field("excluded_tags", ["bad"]), field("source", "actor")];
    same!(filters.map(stacks), [7, 3, 7]);
}

#[test]
fn without_a_filter_modify_status_changes_its_own_instance() {
    for scene in [turns(1), realtime(6)] {
        let fade = effect("modify_status").set("stacks", "stacks - 1");
        let status = triggers([every(1, [damage("stacks"), fade])])
            .with(json!({"stacking": "independent", "max_stacks": 9}));
        let played = scene.status("s", status).first([stack("s", 3), stack("s", 1)]).play();
        same!([played.hits(), played.held("t")], [[3, 1, 2, 1], []]);
    }
}

#[test]
fn a_changed_duration_moves_the_expiry() {
    let ends = |time| {
        realtime(9)
            .status("s", plain())
            .first([apply_for("s", 4)])
            .at(1, [change("duration", time)])
            .play()
            .all("status_expired", "time")
    };
    same!([1, 6].map(ends), [[2], [7]]);
}
