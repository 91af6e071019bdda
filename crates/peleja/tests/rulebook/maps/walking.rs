//! Walking in turns, and the reactions to it.

use peleja::{Command, Error, Reason};

use super::*;

/// The cost of a walk, or why it is refused.
fn cost(scene: Scene, to: &str) -> Value {
    let (battle, a) = scene.hosted();
    match battle.route(a, cell(&battle, to)) {
        Ok(route) => json!(route.cost),
        Err(Error::Refused(refusal)) => json!(refusal.reason),
        Err(error) => panic!("{error}"),
    }
}

fn watchful(scene: Scene, trigger: Value) -> Scene {
    scene.holding("t", "watchful", triggers([on("enemy_leaves", [damage(7).to("other")]).with(trigger)]))
}

#[test]
fn a_unit_moves_before_between_and_after_its_actions_up_to_its_speed() {
    let scene = board(&["a......", "..t...."]).speed("a", 4).knowing("a", "cut", sword());
    let (mut battle, a) = scene.hosted();
    let t = battle.units().nth(1).unwrap().id();
    assert!(
        matches!(battle.submit(&Command::new(a, "cut", t)), Err(Error::Refused(it)) if it.reason == Reason::OutOfRange)
    );
    battle.walk(a, cell(&battle, "b1")).unwrap();
    battle.submit(&Command::new(a, "cut", t)).unwrap();
    same!(battle.movement_left(a).unwrap(), 3);
    assert!(battle.walk(a, cell(&battle, "f1")).is_err());
    battle.walk(a, cell(&battle, "e1")).unwrap();
    same!(events_of(&battle)[0]["path"], [[2, 0], [3, 0], [4, 0]]);
    same!([battle.movement_left(a).unwrap(), battle.destinations(a).unwrap().len()], [0, 0]);
}

#[test]
fn a_diagonal_costs_what_the_map_says() {
    let scene =
        |rule: &str| board(&["a...t", ".....", ".....", "....."]).speed("a", 9).map(field("diagonals", rule));
    same!(["one", "alternating", "exact", "none"].map(|rule| cost(scene(rule), "d4")), [3, 4, 4.242639, 6]);
    same!(cost(scene("alternating"), "b2"), 1);
}

#[test]
fn every_second_diagonal_of_a_turn_costs_two_even_in_separate_walks() {
    let (mut battle, a) =
        board(&["a..t", "....", "...."]).speed("a", 2).map(field("diagonals", "alternating")).hosted();
    battle.walk(a, cell(&battle, "b2")).unwrap();
    assert!(battle.walk(a, cell(&battle, "c3")).is_err());
    battle.walk(a, cell(&battle, "c2")).unwrap();
}

#[test]
fn a_diagonal_never_cuts_a_corner() {
    same!(cost(board(&["a#t", "..."]).speed("a", 9), "b2"), 2);
    same!(cost(board(&["a#t", "#.."]).speed("a", 9), "b2"), "no_way");
}

#[test]
fn a_unit_passes_allies_and_not_enemies_and_ends_on_neither() {
    same!(
        ["b1", "c1", "d1", "e1"].map(|to| cost(board(&["ab.t."]).speed("a", 9), to)),
        ["no_way", 2, "no_way", "no_way"]
    );
}

#[test]
fn terrain_costs_more_on_foot_and_fliers_cross_what_they_may() {
    let scene = || {
        board(&["a~_.#t"])
            .speed("a", 9)
            .legend("~", field("cost", 3))
            .legend("_", field("blocks", ["walking"]))
    };
    same!(["b1", "d1"].map(|to| cost(scene(), to)), [3, "no_way"]);
    same!(
        ["b1", "d1", "e1"].map(|to| cost(scene().unit("a", field("tags", ["flying"])), to)),
        [1, 3, "no_way"]
    );
}

#[test]
fn speed_and_costs_are_in_the_unit_of_the_scale() {
    let scene = || board(&["a.......t"]).speed("a", 30).map(field("scale", 5));
    same!([cost(scene(), "g1"), cost(scene(), "h1")], [30, "out_of_range"]);
}

#[test]
fn a_hex_has_six_neighbours_in_every_layout() {
    let near = |grid: &str| {
        let (battle, a) = board(&["...t", ".a..", "...."]).speed("a", 1).map(field("grid", grid)).hosted();
        let mut cells: Vec<_> = battle.destinations(a).unwrap().iter().map(|it| it.at).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        names(&battle, &cells)
    };
    same!([near("hex"), near("hex_even_rows")], ["b1 c1 a2 c2 b3 c3", "a1 b1 a2 c2 a3 b3"]);
    same!([near("hex_odd_columns"), near("hex_even_columns")], ["b1 a2 c2 a3 b3 c3", "a1 b1 c1 a2 c2 b3"]);
}

#[test]
fn a_large_unit_needs_room_and_is_reached_at_its_edge() {
    let scene =
        |gap: &str| board(&["a.#..t", gap, "..#...", "..#..."]).speed("a", 9).unit("a", field("size", 2));
    same!(cost(scene("......"), "d2"), "no_way");
    let wide = board(&["a....t", "......", "..#..."]).speed("a", 9).unit("a", field("size", 2));
    same!(
        [cost(wide.clone(), "d2"), wide.clone().reads("distance(actor, target)"), wide.play().position("a")],
        [4, 4, [0.5, 0.5]]
    );
}

#[test]
fn a_route_goes_around_what_hurts_if_the_speed_allows() {
    let path = |speed| {
        let (battle, a) = board(&["a~.t", "...."])
            .legend("~", lava())
            .map(field("diagonals", "none"))
            .speed("a", speed)
            .hosted();
        let route = battle.route(a, cell(&battle, "c1")).unwrap();
        json!([names(&battle, &route.path), route.hazards.len()])
    };
    same!([path(4), path(3)], [["a2 b2 c2 c1", 0], ["b1 c1", 1]]);
}

#[test]
fn a_constraint_on_moving_stops_a_walk() {
    same!(cost(board(&["a.t"]).speed("a", 3).holding("a", "rooted", forbids("move")), "b1"), "constrained");
}

#[test]
fn leaving_an_enemys_reach_is_a_reaction_and_circling_it_is_not() {
    let scene = |to| {
        watchful(board(&["a....", ".t...", "....."]).speed("a", 5), plain()).moving(to).play_through_saves()
    };
    same!([scene("c1").hits(), scene("e1").hits()], [[], [7]]);
    same!(scene("e1").order(&["moved", "damage"]), ["moved", "damage", "moved"]);
}

#[test]
fn a_longer_reach_is_left_later_and_a_route_tells_whom_it_provokes() {
    let (battle, a) = watchful(board(&["ta...."]).speed("a", 5), field("reach", 2)).hosted();
    same!(["c1", "d1"].map(|to| battle.route(a, cell(&battle, to)).unwrap().provokes.len()), [0, 1]);
}

#[test]
fn a_reaction_that_roots_or_kills_stops_the_walk() {
    let scene = |effect: Value| {
        let scene = board(&["ta..b"]).speed("a", 5).status("rooted", forbids("move"));
        watchful(scene, does([effect.to("other")])).moving("d1").play().position("a")
    };
    same!([scene(apply("rooted")), scene(slay()), scene(damage(1))], [[1, 0], [1, 0], [3, 0]]);
}

#[test]
fn an_enemy_that_cannot_act_and_a_forced_move_provoke_nothing() {
    let scene = || watchful(board(&["ta..."]).speed("a", 5), plain());
    same!(scene().holding("t", "stunned", forbids("action")).moving("e1").play().hits(), []);
    same!(scene().first([json!({"type": "teleport", "to": "e1"})]).play().hits(), []);
}

#[test]
fn a_walk_can_wait_for_an_answer_and_is_replayed() {
    let scene = watchful(board(&["ta..."]).speed("a", 5), field("optional", true));
    let mut battle = scene.battle();
    battle.start_recording().unwrap();
    let [a, t] = [0, 1].map(|place| battle.units().nth(place).unwrap().id());
    [a, t].into_iter().for_each(|unit| battle.set_control(unit, Control::Host).unwrap());
    while battle.step().unwrap() != Progress::Waiting(a) {}
    battle.walk(a, cell(&battle, "e1")).unwrap();
    assert!(Battle::load(&battle.save()).unwrap().question().is_some());
    battle.answer(t, 0).unwrap();
    let unit = battle.unit(a).unwrap();
    same!([unit.health(), unit.position()], [993, [4, 0]]);
    same!(battle.replay().unwrap().resume().unwrap().checksum(), battle.checksum());
}

#[test]
fn the_host_places_a_unit_only_where_it_fits() {
    let (mut battle, a) = board(&["a#.t"]).hosted();
    same!(["b1", "d1", "c1"].map(|to| battle.place(a, cell(&battle, to)).is_ok()), [false, false, true]);
}
