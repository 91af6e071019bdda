//! Circles, cones, lines and rectangles.

use peleja::Command;

use super::*;

/// The cells that a preview shows for an area that `a` aims from `d4`, as rows of `*`.
fn pattern(fields: Value, map: Value, at: Point) -> Vec<String> {
    let rows = [".......", ".......", ".......", "...a...", ".......", ".......", "......t"];
    let ability = does([around("area", [damage(1)]).with(fields)]).set("target", "point");
    let (battle, a) = board(&rows).map(map).knowing("a", "blast", ability).hosted();
    let cells = battle.preview(&Command::new(a, "blast", at)).unwrap().cells;
    let row =
        |y| (0..7).map(|x| if cells.contains(&Point::new(x, y)) { '*' } else { '.' }).collect::<String>();
    (0..7).map(row).filter(|row| row.contains('*')).collect()
}

#[test]
fn a_radius_is_counted_as_steps_are() {
    let circle = |rule: &str| pattern(field("radius", 2), field("diagonals", rule), Point::new(3, 3));
    same!(circle("one"), [".*****.", ".*****.", ".*****.", ".*****.", ".*****."]);
    same!(circle("alternating"), ["..***..", ".*****.", ".*****.", ".*****.", "..***.."]);
    same!(circle("none"), ["...*...", "..***..", ".*****.", "..***..", "...*..."]);
}

#[test]
fn an_area_on_a_corner_counts_from_the_four_cells_there() {
    same!(pattern(field("radius", 1), plain(), Point::from_f64(1.5, 1.5).unwrap()), [".**....", ".**...."]);
}

#[test]
fn a_cone_starts_at_its_user_and_has_its_edges() {
    let cone = |angle, at| pattern(json!({"shape": "cone", "length": 2, "angle": angle}), plain(), at);
    same!(cone(90, Point::new(6, 3)), [".....*.", "....**.", "....**.", "....**.", ".....*."]);
    same!(cone(90, Point::new(5, 5)), ["....**.", "...***.", "...***."]);
    same!(cone(0, Point::new(0, 3)), [".**...."]);
    same!(cone(360, Point::new(0, 3)).concat().matches('*').count(), 24);
    let hexes =
        pattern(json!({"shape": "cone", "length": 1, "angle": 120}), field("grid", "hex"), Point::new(6, 3));
    same!(hexes, ["....*..", "....*..", "....*.."]);
}

#[test]
fn a_line_has_a_length_and_a_width() {
    let line = |width, at| pattern(json!({"shape": "line", "length": 3, "width": width}), plain(), at);
    same!(line(1, Point::new(4, 4)), ["....*..", ".....*.", "......*"]);
    same!(line(3, Point::new(4, 3)), ["....***", "....***", "....***"]);
}

#[test]
fn a_rectangle_is_upright_unless_it_is_turned() {
    let wall = |turned| {
        pattern(
            json!({"shape": "rectangle", "length": 1, "width": 3, "turned": turned}),
            plain(),
            Point::new(5, 3),
        )
    };
    same!([wall(false), wall(true)], [["....***"], [".....*.", ".....*.", ".....*."]]);
}

#[test]
fn shapes_reach_the_same_units_in_both_modes_and_on_the_open_plane() {
    for scene in both() {
        let scene = drawn(scene, &["..u.", "a.tv", "w...", "...x"]);
        let open = Scene(scene.0.clone().set("map", Value::Null));
        for scene in [Some(scene), Some(open).filter(|open| !open.in_turns())].into_iter().flatten() {
            let hit =
                |fields| scene.clone().first([around("area", [damage(1)]).with(fields)]).play().victims();
            same!(hit(json!({"shape": "cone", "length": 3, "angle": 60})), ["t", "u", "v"]);
            same!(hit(json!({"shape": "line", "length": 2})), ["t"]);
            same!(hit(json!({"shape": "rectangle", "length": 3, "width": 1})), ["t", "u"]);
        }
    }
}

#[test]
fn in_real_time_a_shape_reaches_a_unit_whose_edge_it_touches() {
    let scene =
        |radius: f64| realtime(0.1).place("t", 5, 0).join("red", "u", 3, 1).stat("u", "radius", radius);
    for fields in [json!({"shape": "line", "length": 6}), json!({"shape": "cone", "length": 6, "angle": 19})]
    {
        let hit =
            |radius| scene(radius).first([around("area", [damage(1)]).with(fields.clone())]).play().victims();
        same!([hit(0.4), hit(0.6)], [["t"], ["t", "u"]]);
    }
}

#[test]
fn a_zone_keeps_its_shape_through_a_save() {
    for scene in both_for(3) {
        let zone = around("zone", [damage(1)])
            .with(json!({"shape": "line", "length": 4, "duration": 6, "interval": 6}));
        same!(drawn(scene, &["a.t", ".u."]).first([zone]).play_through_saves().victims(), ["t"]);
    }
}

#[test]
fn in_turns_a_shot_follows_its_line_over_the_cells() {
    let hit = |collision, rows: &[&str]| {
        board(rows).first([linear(collision, [damage(1)]).set("distance", 9)]).play().victims()
    };
    same!([hit("first", &["aut.v", ".w..."]), hit("pierce", &["aut.v", ".w..."])], [["u"], ["u", "t", "v"]]);
    same!(hit("pierce", &["a.t#u"]), ["t"]);
    let lob = linear("none", [area(0, [damage(1)])]).set("distance", 4);
    same!(board(&["a.t#u"]).first([lob]).play().victims(), ["u"]);
}
