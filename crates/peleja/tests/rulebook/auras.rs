//! Auras.

use crate::harness::*;

fn banner(scene: Scene, aura: Value) -> Scene {
    let inspired = boost("might", "flat", "stacks * 5")
        .with(triggers([on("applied", [mark(1)]), on("removed", [mark(2)])]))
        .set("max_stacks", 9);
    scene.ally("b", 3).status("inspired", inspired).holding(
        "a",
        "banner",
        field("auras", [aura.set("status_id", "inspired")]),
    )
}

fn mights(scene: Scene) -> Value {
    let played = scene.play();
    same!([played.heals(), played.some("status_applied", "target", "status_id", "inspired")], [[], []]);
    json!(["a", "b", "t"].map(|unit| played.stat(unit, "might")))
}

#[test]
fn an_aura_silently_covers_the_side_that_it_affects() {
    for scene in both() {
        same!(
            ["allies", "enemies", "all"].map(|side| mights(banner(scene.clone(), field("affects", side)))),
            [[5, 5, 0], [0, 0, 5], [5, 5, 5]]
        );
    }
}

#[test]
fn its_radius_counts_only_in_real_time() {
    same!(both().map(|scene| mights(banner(scene, field("radius", 2)))), [[5, 5, 0], [5, 0, 0]]);
}

#[test]
fn a_unit_loses_it_on_leaving_and_gains_it_on_entering() {
    let pushed = |radius: i32, distance: i32| {
        mights(
            banner(realtime(1), field("radius", radius))
                .at(1, [effect("push").set("distance", distance)])
                .on("b"),
        )
    };
    same!([pushed(3, 1), pushed(2, -1)], [[5, 0, 0], [5, 5, 0]]);
}

#[test]
fn where_is_seen_from_the_holder_and_followed_as_things_change() {
    for scene in both_for(2) {
        same!(
            mights(
                banner(scene, field("where", "target.health < actor.health")).round(2, [damage(1)]).on("b")
            ),
            [0, 5, 0]
        );
    }
}

#[test]
fn it_ends_with_its_holder_or_its_status() {
    for scene in both() {
        for ending in [slay(), remove("banner")] {
            same!(mights(banner(scene.clone(), plain()).first([ending]).on("a")), [0, 0, 0]);
        }
    }
}

#[test]
fn two_auras_give_one_instance_unless_the_status_is_per_source() {
    for scene in both() {
        let scene = banner(scene, plain()).listing("b", "statuses", "banner");
        same!(mights(scene.clone()), [5, 5, 0]);
        same!(mights(scene.clone().first([slay()]).on("a")), [0, 5, 0]);
        same!(
            mights(scene.status("inspired", boost("might", "flat", 5).set("per_source", true))),
            [10, 10, 0]
        );
    }
}

#[test]
fn its_instances_cannot_be_removed_or_changed() {
    for scene in both_for(2) {
        let meddling = [
            remove("inspired"),
            dispel(),
            effect("modify_status").set("status_id", "inspired").set("stacks", 4),
            damage("target.might"),
        ];
        same!(banner(scene, plain()).round(2, meddling).on("b").play().hits(), [5]);
    }
}

#[test]
fn applying_its_status_makes_an_instance_apart() {
    same!(
        banner(turns(2), plain()).round(2, [stack("inspired", 3)]).on("b").play().instances("b", "stacks"),
        [1, 3]
    );
}

#[test]
fn its_status_has_the_holder_as_source_and_ticks_as_any_other() {
    for scene in [turns(2), realtime(12)] {
        let played = banner(scene, field("affects", "enemies"))
            .status("inspired", triggers([every(6, [damage(1)])]))
            .play();
        same!([played.all("damage", "actor"), played.victims()], [["a", "a"], ["t", "t"]]);
    }
}

#[test]
fn immunity_keeps_an_auras_status_off() {
    let scene = banner(turns(1), plain()).status("inspired", boost("might", "flat", 5).set("tags", ["song"]));
    same!(mights(scene.holding("b", "deaf", field("immunities", ["song"]))), [5, 0, 0]);
}

#[test]
fn a_unit_keeps_the_instance_that_it_has_while_that_source_reaches_it() {
    for scene in both_for(3) {
        // `a` comes before `b`, but raises its banner only later.
        let scene = scene
            .ally("b", 3)
            .status("inspired", triggers([on("applied", [mark(1)]), on("removed", [mark(2)])]))
            .holding("b", "banner", field("auras", [field("status_id", "inspired")]))
            .round(2, [apply("banner")])
            .on("a");
        let played = scene.play();
        same!(played.held("a"), ["inspired", "banner"]);
        same!(played.instances("a", "source")[0].clone(), "b");
    }
}
