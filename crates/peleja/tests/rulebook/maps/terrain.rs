//! What terrain does to units, and effects that change it.

use super::*;

fn set(terrain: &str) -> Value {
    effect("set_terrain").set("terrain", terrain)
}

#[test]
fn each_cell_entered_runs_its_effects_and_is_named_as_the_cause() {
    let played = board(&["a~~.#t"]).legend("~", lava()).speed("a", 3).moving("d1").play_through_saves();
    same!([played.hits(), played.all("damage", "cause"), played.held("a")], [[5, 5], ["lava", "lava"], []]);
}

#[test]
fn staying_counts_at_the_end_of_a_turn_or_at_intervals() {
    let swamp = json!({"on_stay": [damage(2)], "stay_interval": 0.5});
    let scene = |scene| drawn(scene, &["a.t"]).map(field("rows", ["~.."])).legend("~", swamp.clone());
    same!([scene(turns(2)).play().hits(), scene(realtime(1.6)).play().hit_times()], [[2, 2], [0.5, 1, 1.5]]);
    same!(board(&["a~t"]).legend("~", swamp.clone()).speed("a", 1).moving("b1").play().hits(), [2]);
}

#[test]
fn a_terrain_is_a_status_for_those_who_stand_on_it() {
    let hill = boost("might", "flat", 4).set("tags", ["high"]);
    let scene =
        || board(&["a^t"]).define("terrains", "hill", hill.clone()).legend("^", "hill".into()).speed("a", 1);
    let formula = "actor.might + stands_in(actor, high) + stands_in(actor, hill)";
    same!([scene().reads(formula), scene().moving("b1").reads(formula)], [0, 6]);
}

#[test]
fn fliers_and_the_immune_pass_unharmed() {
    let scene =
        |terrain: Value| board(&["a~.t"]).legend("~", lava().with(terrain)).speed("a", 2).moving("c1");
    let flying = |scene: Scene| scene.unit("a", field("tags", ["flying"])).play().hits();
    same!([flying(scene(plain())), flying(scene(field("affects_fliers", true)))], [[], [5]]);
    same!(scene(field("tags", ["hot"])).holding("a", "cool", field("immunities", ["hot"])).play().hits(), []);
}

#[test]
fn an_effect_opens_a_door_by_its_region() {
    for scene in both() {
        let scene = drawn(scene, &["a#t"]).map(json!({"regions": {"door": {"from": "b1"}}}));
        let open = set("floor").set("region", "door");
        let played = scene
            .first([note("1 + sees(actor, target)"), open, note("1 + sees(actor, target)")])
            .play_through_saves();
        same!([played.heals(), played.all("terrain_changed", "cells")], [[1, 2], [[[1, 0]]]]);
    }
}

#[test]
fn a_change_for_a_time_ends_and_uncovers_the_one_beneath() {
    for scene in both_for(4) {
        let scene = drawn(scene, &["a.t"]).define("terrains", "fog", field("blocks", ["sight"]));
        let for_a_time =
            |terrain, rounds| set(terrain).set("at", "b1").set("duration", format!("{rounds} rounds - 1"));
        let scene = scene.first([for_a_time("fog", 2), for_a_time("floor", 1)]);
        let scene = (1..=4).fold(scene, |scene, round| scene.round(round, [note("1 + sees(actor, target)")]));
        let heals = scene.clone().play_through_saves().heals();
        same!(heals, if scene.in_turns() { [2, 2, 1, 2] } else { [2, 1, 2, 2] });
    }
}

#[test]
fn a_unit_makes_room_for_a_wall() {
    for scene in both() {
        let played = drawn(scene, &["a#t."]).first([set("wall")]).play_through_saves();
        same!([played.position("t"), played.count("pushed")], [[3, 0], 1]);
    }
}

#[test]
fn a_spreading_change_leaves_walls_standing() {
    let played = board(&["a.t#."])
        .define("terrains", "mud", field("cost", 2))
        .first([set("mud").set("radius", 2)])
        .play();
    same!(played.all("terrain_changed", "cells"), [[[0, 0], [1, 0], [2, 0]]]);
}

#[test]
fn a_failed_step_and_a_restore_take_a_change_back() {
    let is_wall = |battle: &Battle| battle.map().unwrap().terrain(Point::new(1, 0)).blocks_walking;
    let mut battle = board(&["a.t"]).first([set("wall").set("at", "b1"), fault()]).battle();
    while battle.step().is_ok() {}
    assert!(!is_wall(&battle));
    let mut battle = board(&["a.t"]).first([set("wall").set("at", "b1")]).battle();
    let (before, checksum) = (battle.snapshot(), battle.checksum());
    battle.run().unwrap();
    assert!(is_wall(&battle) && is_wall(&battle.fork(1)));
    battle.restore(&before).unwrap();
    assert!(!is_wall(&battle) && battle.checksum() == checksum);
}

#[test]
fn a_replay_holds_its_map_and_the_terrains_that_it_can_reach() {
    let scene = board(&["a~.t"]).define("terrains", "ice", field("cost", 2)).define(
        "terrains",
        "tar",
        field("on_enter", [apply("stuck")]),
    );
    let scene = scene
        .status("stuck", plain())
        .legend("~", "tar".into())
        .speed("a", 2)
        .moving("c1")
        .first([set("ice")]);
    let mut battle = scene.battle();
    battle.start_recording().unwrap();
    battle.run().unwrap();
    let replay = peleja::Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
    same!(replay.resume().unwrap().checksum(), battle.checksum());
}
