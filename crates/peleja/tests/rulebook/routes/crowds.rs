//! Solid units on a map: buildings, gaps and bridges.

use super::*;

fn solid(scene: Scene, units: &[&str], radius: f64) -> Scene {
    units.iter().fold(scene.rule("solid_units", true), |scene, unit| scene.stat(unit, "radius", radius))
}

/// Plays until everyone is where `arrived` says, and tells when that was.
#[track_caller]
fn time_to_cross(scene: &Scene, rows: &[&str], arrived: impl Fn(&str, f64) -> bool) -> f64 {
    let mut battle = scene.battle();
    while !battle.units().all(|unit| arrived(unit.team().name(), unit.position().to_f64()[0])) {
        let places = || battle.units().map(|unit| unit.position().to_f64()).collect::<Vec<_>>();
        assert!(battle.outcome().is_none(), "they are stuck at {:?}", places());
        battle.step().unwrap();
        keeps_out_of(&battle, rows, "#~");
    }
    battle.time().to_f64()
}

#[test]
fn a_unit_routes_round_buildings_and_through_where_one_has_fallen() {
    let rows = &["a..b..t", "...c...", "...d...", "......."];
    let scene = solid(fighter(on(9, rows), "a", 1), &["a", "b", "c", "d"], 0.5);
    assert!(trail(&scene, "a").iter().any(|at| at[1] >= 3.0));
    let razed = scene.at(0.2, [slay()]).on("b");
    assert!(trail(&razed, "a").iter().all(|at| at[1] < 0.5));
    assert!(razed.play_through_saves().count("damage") > 1);
}

#[test]
fn a_building_that_comes_in_its_way_sends_a_unit_by_the_other_bridge() {
    let rows = &["a..b..t", "...~...", "...~...", "......."];
    let scene = solid(fighter(on(9, rows), "a", 1), &["a", "b"], 0.5).unit("b", field("arrives_at", 0.5));
    assert!(trail(&scene, "a").iter().any(|at| at[1] >= 3.0));
    assert!(scene.play_through_saves().count("damage") > 0);
}

#[test]
fn a_unit_breaks_through_the_buildings_that_wall_its_target_in() {
    let scene = solid(fighter(on(6, &["###.###", "a..u..t", "#######"]), "a", 0), &["a", "u"], 0.4);
    let scene = scene
        .resource("u", "health", 2)
        .tactics("a", json!([{"use": "strike_a", "prefer": "target.health"}]));
    same!(items(&scene.play().victims())[..3], ["u", "u", "t"]);
}

#[test]
fn a_unit_of_any_size_comes_to_touch_a_building_of_any_size() {
    let rows = &[
        ".........#.......",
        ".........#.......",
        "...t.....#....a..",
        ".........#.......",
        ".................",
        ".................",
        ".................",
    ];
    for (own, its) in [(0.2, 0.3), (0.2, 1.5), (0.5, 0.5), (0.6, 1.0), (1.0, 2.0), (1.3, 0.7)] {
        let scene = solid(solid(fighter(on(12, rows), "a", 0), &["a"], own), &["t"], its);
        assert!(scene.play().count("damage") > 0, "{own} against {its}");
    }
}

#[test]
fn a_flier_passes_over_buildings_and_walkers() {
    let scene = solid(fighter(on(3, &["a.b.c.t"]), "a", 1), &["a", "b", "c"], 0.5).stat("c", "move_speed", 1);
    let played = scene.unit("a", json!({"tags": ["flying"]})).play();
    same!([played.hit_times(), played.position("c")], [[2.5], [4, 0]]);
}

const BRIDGE: &[&str] = &[
    "........~~~........",
    "........~~~........",
    "........~~~........",
    "..a.............t..",
    "........~~~........",
    "........~~~........",
    "........~~~........",
];

/// So many of each side, each bound for the other end.
fn crossing(blue: u32, red: u32, radius: f64, seed: u32) -> Scene {
    let scene = going_to(going_to(on(60, BRIDGE), "a", [17, 3]), "t", [1, 3]);
    solid(scene, &["a", "t"], radius)
        .unit("a", field("count", blue))
        .unit("t", field("count", red))
        .set("seed", seed)
}

fn is_across(team: &str, x: f64) -> bool {
    if team == "blue" { x > 10.5 } else { x < 7.5 }
}

#[test]
fn a_crowd_files_over_a_bridge_and_nobody_is_shoved_into_the_water() {
    for radius in [0.3, 0.5] {
        let seconds = time_to_cross(&crossing(20, 1, radius, 0), BRIDGE, is_across);
        assert!(seconds < 25.0, "{seconds} s at a radius of {radius}");
    }
}

#[test]
fn crowds_that_meet_on_a_narrow_bridge_get_past_each_other() {
    for (seed, (count, radius)) in (0..).zip([(1, 0.5), (3, 0.5), (8, 0.3), (8, 0.5)]) {
        let seconds = time_to_cross(&crossing(count, count, radius, seed), BRIDGE, is_across);
        assert!(seconds < 25.0, "{seconds} s for {count} at a radius of {radius}");
    }
}

#[test]
fn an_army_that_has_crossed_a_bridge_surrounds_its_target() {
    let scene =
        solid(fighter(on(20, BRIDGE), "a", 0), &["a", "t"], 0.5).stat("t", "radius", 1).place("t", 15, 3);
    let played = scene.unit("a", field("count", 7)).play();
    let attackers: std::collections::BTreeSet<_> =
        items(&played.all("damage", "actor")).iter().map(Value::to_string).collect();
    same!(attackers.len(), 7);
}

#[test]
fn a_crowd_goes_on_the_same_after_a_save() {
    crossing(3, 3, 0.5, 0).set("max_seconds", 6).play_through_saves();
}

#[test]
fn a_circle_of_summons_starts_away_from_its_summoner_or_else_toward_the_middle() {
    let summoned = |by: &str, at: Value| {
        let call = effect("summon").set("unit", "wolf").set("count", 3).set("spread", 1).set("at", at);
        let scene = on(0.1, &["..........."; 5]).place("a", 2, 2).place("t", 8, 2);
        let mut battle =
            scene.define("units", "wolf", json!({"resources": {"health": 5}})).first([call]).by(by).battle();
        battle.run().unwrap();
        battle
            .units()
            .skip(2)
            .map(|unit| (unit.position().to_f64()[0] * 10.0).round() / 10.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(summoned("a", json!([4, 2])), [5.0, 3.5, 3.5]);
    assert_eq!(summoned("t", json!([6, 2])), [5.0, 6.5, 6.5]);
    assert_eq!(summoned("a", json!("self")), [3.0, 1.5, 1.5]);
    assert_eq!(summoned("t", json!("self")), [7.0, 8.5, 8.5]);
}

#[test]
fn luck_picks_the_side_on_which_a_walker_passes_one_that_is_right_in_its_way() {
    let rows = &["......t", "a.b....", "......."];
    let scene = solid(going_to(going_to(on(2, rows), "a", [6, 1]), "b", [0, 1]), &["a", "b"], 0.5);
    let passes_above = |seed| trail(&scene.clone().set("seed", seed), "a").iter().any(|at| at[1] < 0.9);
    between((0..20).filter(|&seed| passes_above(seed)).count(), 4, 16);
}
