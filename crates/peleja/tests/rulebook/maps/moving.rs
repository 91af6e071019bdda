//! Pushes, dashes and teleports.

use super::*;

fn push(distance: i32) -> Value {
    effect("push").set("distance", distance)
}

#[test]
fn a_push_counts_cells_and_stops_at_a_wall_or_a_unit() {
    let end =
        |rows: &[&str], distance| board(rows).first([push(distance)]).play_through_saves().position("t");
    same!(
        [end(&["at...."], 3), end(&["at.#.."], 3), end(&["at..u."], 3), end(&["a...t."], -9)],
        [[4, 0], [2, 0], [3, 0], [1, 0]]
    );
    same!(
        [end(&["a...", ".t..", "....", "...."], 2), end(&["a...", ".t#.", "....", "...."], 2)],
        [[3, 3], [1, 1]]
    );
}

#[test]
fn a_push_follows_a_line_of_hexes() {
    let scene = board(&["a...", "t...", "....", "...."]).map(field("grid", "hex"));
    same!(scene.first([push(2)]).play().position("t"), [1, 3]);
}

#[test]
fn a_pushed_unit_enters_each_cell_on_its_way() {
    let played = board(&["at~~."]).legend("~", lava()).first([push(3)]).play();
    same!([played.hits(), played.position("t")], [[5, 5], [4, 0]]);
}

#[test]
fn in_real_time_a_wall_stops_a_push_and_a_dash_just_short_of_it() {
    let scene = || drawn(realtime(0.1), &["at.#.u"]);
    same!(scene().first([push(9)]).play().position("t"), [2.499, 0]);
    same!(scene().first([effect("dash")]).on("u").play().position("a"), [2.499, 0]);
}

#[test]
fn a_dash_ends_beside_its_target_or_at_its_distance() {
    let played = board(&["a....t"]).first([effect("dash")]).play();
    same!([played.position("a"), played.all("moved", "how")], [[4, 0], ["dashed"]]);
    same!(board(&["a....t"]).first([effect("dash").set("distance", 2)]).play().position("a"), [2, 0]);
    same!(
        realtime(0.1).place("t", 5, 0).stat("t", "radius", 1).first([effect("dash")]).play().position("a"),
        [4, 0]
    );
}

#[test]
fn a_teleport_crosses_walls_and_lands_on_the_nearest_free_cell() {
    let end = |to: &str| {
        board(&["a#..t."]).first([effect("teleport").set("to", to)]).play_through_saves().position("a")
    };
    same!([end("c1"), end("target"), end("b1")], [[2, 0], [3, 0], [0, 0]]);
    let banish = json!({"type": "teleport", "who": "target", "to": [9, 4]});
    same!(realtime(0.1).first([banish.clone()]).play().position("t"), [9, 4]);
    same!(turns(1).first([banish]).play().count("moved"), 0);
}

#[test]
fn summons_and_the_revived_take_free_cells_on_their_side_of_a_wall() {
    let scene = board(&["a..#..t"]).define("units", "wolf", json!({"resources": {"health": 1}}));
    let played = scene.first([effect("summon").set("unit", "wolf").set("count", 2)]).on("c1").play();
    same!([played.position("wolf#1"), played.position("wolf#2")], [[2, 0], [1, 0]]);
    let scene = board(&["at.u"]).speed("a", 1).first([slay()]).moving("b1").first([effect("revive")]);
    same!(scene.play().position("t"), [2, 0]);
}
