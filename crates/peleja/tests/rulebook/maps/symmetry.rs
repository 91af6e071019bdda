//! Geometry that favours no side.

use super::*;

fn scattered(rng: &mut fastrand::Rng, width: usize, height: usize) -> Vec<String> {
    (0..height).map(|_| (0..width).map(|_| if rng.u8(..5) == 0 { '#' } else { '.' }).collect()).collect()
}

fn with_rows(rows: &[String], grid: &str) -> Battle {
    let ghost = json!({"commander": true});
    turns(1)
        .unit("a", ghost.clone())
        .unit("t", ghost)
        .set("map", json!({"rows": rows, "grid": grid}))
        .battle()
}

#[test]
fn sight_is_the_same_both_ways_and_in_a_mirror() {
    let mut rng = fastrand::Rng::with_seed(18);
    for grid in ["square", "hex", "hex_even_rows"] {
        let rows = scattered(&mut rng, 9, 7);
        let flipped: Vec<_> = rows.iter().rev().cloned().collect();
        let [battle, mirrored] = [&rows, &flipped].map(|rows| with_rows(rows, grid));
        let (map, mirror) = (battle.map().unwrap(), mirrored.map().unwrap());
        let cells: Vec<_> = (0..63).map(|index| (index % 9, index / 9)).collect();
        let mut seen = 0;
        for (&(x, y), &(u, v)) in cells.iter().flat_map(|from| cells.iter().map(move |to| (from, to))) {
            let sees = map.sees(Point::new(x, y), Point::new(u, v));
            assert_eq!(sees, map.sees(Point::new(u, v), Point::new(x, y)), "{grid} {x} {y} {u} {v}");
            assert_eq!(
                sees,
                mirror.sees(Point::new(x, 6 - y), Point::new(u, 6 - v)),
                "{grid} {x} {y} {u} {v}"
            );
            seen += usize::from(sees);
        }
        between(seen, 1_000, 3_500);
    }
}

#[test]
fn a_mirrored_battle_on_a_mirrored_map_is_even() {
    let mut scene = drawn(turns(30), &["a..#...#..t", "b.........u", "...#.#.#...", "c.........v"]);
    for (unit, ability) in
        ["a", "t", "b", "u", "c", "v"].into_iter().zip(["cut", "cut", "cut", "cut", "shoot", "shoot"])
    {
        let definition = if ability == "cut" { sword() } else { bow() };
        scene = scene
            .using(unit, ability, definition)
            .speed(unit, 3)
            .stat(unit, "agility", 10)
            .resource(unit, "health", 25);
    }
    let content = scene.content();
    let wins = |seed| Battle::new(&content, seed).unwrap().run().unwrap() == peleja::Outcome::Win(0);
    between((0..600).filter(|&seed| wins(seed)).count(), 251, 349);
}

#[test]
fn random_play_never_leaves_a_unit_in_a_wall_or_on_another() {
    let tricks = [
        ("shove", does([effect("push").set("distance", 2)]).set("range", 2)),
        ("charge", does([effect("dash"), damage(1)])),
        ("blink", does([json!({"type": "teleport", "to": {"scatter": 3}})])),
        (
            "ice",
            does([json!({"type": "set_terrain", "terrain": "wall", "duration": 6})]).set("target", "point"),
        ),
    ];
    for (seed, grid) in (0..12).zip(["square", "hex", "hex_even_columns"].into_iter().cycle()) {
        let rows =
            [".........", ".a..#....", "....~..t.", ".b.......", "....#..u.", ".........", "........."];
        let mut scene = drawn(turns(6), &rows)
            .map(field("grid", grid))
            .legend("~", lava())
            .set("seed", seed)
            .unit("t", field("size", 2));
        scene = scene.holding(
            "u",
            "watchful",
            triggers([on("enemy_leaves", [effect("push").set("distance", 1).to("other")])]),
        );
        for unit in ["a", "b", "t", "u"] {
            scene = tricks
                .iter()
                .fold(scene.speed(unit, 3), |scene, (id, trick)| scene.knowing(unit, id, trick.clone()));
        }
        let mut battle = scene.battle();
        ["blue", "red"].into_iter().for_each(|team| battle.set_team_control(team, Control::Random).unwrap());
        while battle.step().unwrap() == Progress::Running {
            let places: Vec<_> = battle.units().map(|unit| (unit.id(), unit.position())).collect();
            let mut copy = Battle::load(&battle.save()).unwrap();
            assert_eq!(copy.checksum(), battle.checksum());
            copy = battle.clone();
            places.into_iter().for_each(|(unit, at)| copy.place(unit, at).unwrap());
        }
    }
}
