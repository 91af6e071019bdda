//! Finding the way, and choosing targets that there is a way to.

use super::*;

const WALL: &[&str] = &["a.#.t", "..#..", "..#..", "....."];
const RIVER: &[&str] = &["a..~..t", "...~...", "...~...", ".......", "...~..."];

#[test]
fn on_open_ground_a_unit_walks_straight_at_any_angle() {
    let scene = fighter(on(3, &["a....", ".....", ".....", "....t"]), "a", 1);
    same!([first_hit(scene.clone()), scene.play().position("a")], [2.0, [3.2, 2.4]]);
}

#[test]
fn a_unit_walks_round_a_wall_at_its_speed_whatever_the_tick_rate() {
    for tick_rate in [1, 7, 20, 60] {
        let scene = going_to(on(9, WALL).rule("tick_rate", tick_rate), "a", [4, 1]);
        let trail = trail(&scene, "a");
        let ticks = trail.iter().position(|at| *at == [4.0, 1.0]).unwrap() + 1;
        // By [1, 3] and [3, 3].
        let seconds = (10_f64.sqrt() + 2.0 + 5_f64.sqrt()) / 2.0;
        assert_eq!(ticks as f64, (seconds * f64::from(tick_rate)).ceil());
    }
}

#[test]
fn a_walker_takes_the_bridge_and_a_flier_goes_straight_over_water_but_not_over_a_wall() {
    let flying = |rows| fighter(on(9, rows), "a", 1).unit("a", json!({"tags": ["flying"]}));
    same!(first_hit(flying(RIVER)), 2.5);
    assert!(first_hit(flying(WALL)) > 3.0);
    let walker = fighter(on(9, RIVER), "a", 1);
    assert!(trail(&walker, "a").iter().any(|at| at[1] == 3.0));
    assert!(walker.play_through_saves().count("damage") > 0);
}

#[test]
fn an_archer_walks_to_the_bank_and_shoots_across() {
    let played = fighter(on(2, RIVER), "a", 4).play();
    same!([played.position("a"), played.hit_times()], [[2, 0], [1, 2]]);
}

#[test]
fn a_unit_in_range_walks_on_until_it_sees_its_target_unless_it_needs_no_sight() {
    let scene = fighter(on(4, WALL), "a", 9);
    let played = scene.clone().play_through_saves();
    assert!(played.position("a")[1] == 3 && played.count("damage") > 0, "{}", played.position("a"));
    let unlimited =
        scene.clone().define("abilities", "strike_a", does([damage(1)]).set("cooldown", 1)).play();
    same!([unlimited.position("a"), unlimited.hit_times()], [played.position("a"), played.hit_times()]);
    let blind = does([damage(1)]).with(json!({"range": 9, "cooldown": 9, "ignores_sight": true}));
    same!(scene.define("abilities", "strike_a", blind).play().hit_times(), [0]);
}

#[test]
fn costly_ground_slows_a_walker_who_goes_round_it_if_that_is_quicker() {
    let through = first_hit(fighter(on(9, &["a.,,.t"]), "a", 1));
    assert!((through - 5.0).abs() < 0.11, "{through}");
    let round = fighter(on(9, &["a.,,.t", "......"]), "a", 1);
    assert!(first_hit(round) < 2.6);
}

#[test]
fn a_route_goes_round_ground_that_harms() {
    let lava = json!({"map": {"legend": {",": {"cost": 1, "on_enter": [damage(7)]}}}});
    let walk = |rows| Scene(going_to(on(9, rows), "a", [4, 0]).0.with(lava.clone()));
    same!(walk(&["a.,..", "....t"]).play().hits(), []);
    for tick_rate in [1, 20] {
        same!(
            walk(&["a,,..t"]).rule("tick_rate", tick_rate).stat("a", "move_speed", 4).play().hits(),
            [7, 7]
        );
    }
}

#[test]
fn a_wide_unit_takes_the_gap_that_it_fits() {
    let rows =
        &["..........", ".a........", "..........", "#.#####..#", "..........", ".t........", ".........."];
    let farthest = |radius| {
        let trail = trail(&fighter(on(12, rows), "a", 1).stat("a", "radius", radius), "a");
        trail.iter().map(|at| at[0]).fold(0.0, f64::max)
    };
    same!([farthest(0.5), farthest(0.9)], [1.0, 7.5]);
}

#[test]
fn lengths_and_speeds_are_in_the_scale_of_the_map() {
    let scene = Scene(fighter(on(9, &["a....t"]), "a", 5).0.with(json!({"map": {"scale": 5}})));
    same!(first_hit(scene.stat("a", "move_speed", 10)), 2.0);
}

#[test]
fn tactics_pass_over_a_target_that_no_route_leads_to() {
    let rows = &["###......", "#t#a....u", "###......"];
    same!(fighter(on(2, rows), "a", 1).play().victims(), ["u"]);
    same!(fighter(on(2, &["#t#a"]), "a", 1).play().position("a"), [3, 0]);
}

#[test]
fn a_unit_that_is_cut_off_takes_another_target_and_one_that_is_let_in_sets_out() {
    let change = |terrain| effect("set_terrain").set("terrain", terrain).set("at", [1, 0]);
    let scene = fighter(on(6, &["t...a.....u"]), "a", 1).at(0.5, [change("wall")]);
    same!(scene.play_through_saves().victims(), ["u", "u", "u"]);
    let scene = fighter(on(4, &["t#..a"]), "a", 1).at(2, [change("floor")]);
    same!(scene.play_through_saves().victims(), ["t"]);
}

#[test]
fn a_sentry_and_a_tower_notice_nobody_behind_a_wall() {
    let sentry = fighter(on(3, WALL), "a", 1).unit("a", field("sight", 9));
    same!(sentry.play().position("a"), [0, 0]);
    let tower = fighter(on(0.5, &["t%a...u"]), "a", 9).stat("a", "move_speed", 0);
    same!(tower.play().victims(), ["u"]);
}

#[test]
fn a_unit_follows_a_target_that_moves_round_a_wall() {
    let scene = going_to(fighter(on(9, WALL), "a", 0.5), "t", [0, 0]).stat("t", "move_speed", 1);
    assert!(scene.play_through_saves().count("damage") > 3);
}

#[test]
fn a_faster_unit_catches_a_target_that_is_walking_away() {
    for is_solid in [false, true] {
        let scene = fighter(on(5, &["a..t..........b"]), "a", 0.5).rule("solid_units", is_solid);
        let scene = fighter(scene, "t", 1)
            .stat("t", "move_speed", 1)
            .stat("a", "radius", 0.5)
            .stat("t", "radius", 0.5);
        let played =
            scene.tactics("t", json!([{"use": "strike_t", "prefer": "distance(actor, target)"}])).play();
        assert!(
            played.hit_times()[0].as_f64().is_some_and(|first| first < 2.1) && played.count("damage") > 2
        );
    }
}

#[test]
fn a_unit_goes_as_near_as_it_can_to_a_place_that_it_cannot_stand_on() {
    same!(going_to(on(5, &["a..#.", "...#t"]), "a", [4, 0]).play().position("a"), [2, 0]);
}

#[test]
fn a_place_can_be_a_spot_of_the_units_own_team() {
    let spots = json!({"map": {"spots": {"home": {"blue": [4, 3], "red": [0, 3]}}}});
    let played = Scene(going_to(going_to(on(9, WALL), "a", "home"), "t", "home").0.with(spots)).play();
    same!([played.position("a"), played.position("t")], [[4, 3], [0, 3]]);
}

#[test]
fn a_unit_wanders_from_one_drawn_place_to_the_next() {
    let scene = going_to(on(30, WALL), "a", json!({"anywhere_in": "floor"}));
    let trail = trail(&scene, "a");
    let far_side = |at: &[f64; 2]| at[0] > 2.0;
    assert!(trail.windows(2).filter(|pair| far_side(&pair[0]) != far_side(&pair[1])).count() > 2);
    scene.set("max_seconds", 4).play_through_saves();
}

#[test]
fn a_fleeing_unit_runs_along_a_wall_and_fights_once_it_is_cornered() {
    let scene = fighter(on(6, &["a.t", "...", "...", "..."]), "a", 9);
    let played = scene.unit("a", json!({"footwork": [{"move": "flee"}]})).play_through_saves();
    let at = played.position("a");
    assert!(at[0].as_f64() < Some(0.1) && at[1].as_f64() > Some(3.0), "{at}");
    assert!(played.hit_times()[0].as_f64() > Some(1.0));
}

#[test]
fn a_pushed_or_placed_unit_finds_its_way_from_where_it_lands() {
    let mut battle = going_to(on(9, WALL), "a", [4, 1]).battle();
    let a = battle.unit_named("a").unwrap().id();
    battle.step().unwrap();
    battle.place(a, Point::new(3, 0)).unwrap();
    for _ in 0..15 {
        battle.step().unwrap();
    }
    assert_eq!(battle.unit(a).unwrap().position(), Point::new(4, 1));
}

#[test]
fn a_host_can_ask_for_the_waypoints_of_a_route() {
    let mut battle = on(1, WALL).battle();
    let a = battle.unit_named("a").unwrap().id();
    let points = [(1, 3), (3, 3), (4, 0)].map(|(x, y)| Point::new(x, y));
    assert_eq!(battle.waypoints(a, Point::new(4, 0)).unwrap(), Some(points.into()));
    for nowhere in [Point::new(2, 0), Point::new(-1_000_000, 1_000_000)] {
        assert_eq!(battle.waypoints(a, nowhere).unwrap(), None);
    }
}

#[test]
fn mirrored_walkers_stay_mirrored() {
    let rows = &["a..#...#..t", ".,.#.#.#.,.", ".....#.....", "..#.....#.."];
    let scene = fighter(fighter(on(6, rows), "a", 0.5), "t", 0.5);
    let millionths = |at: f64| (at * 1e6).round();
    for (a, t) in trail(&scene, "a").into_iter().zip(trail(&scene, "t")) {
        assert_eq!([a[0], a[1]].map(millionths), [10.0 - t[0], t[1]].map(millionths));
    }
}
