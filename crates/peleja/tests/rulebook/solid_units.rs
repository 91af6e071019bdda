//! Solid units never deadlock.

use peleja::{Battle, Outcome};

use crate::harness::*;

fn walker(scene: Scene, unit: &str) -> Scene {
    let sword = does([damage("2d6")]).with(json!({"range": 1, "windup": 0.3, "cooldown": 1}));
    scene
        .rule("solid_units", true)
        .using(unit, "x", sword)
        .stat(unit, "move_speed", 3)
        .stat(unit, "radius", 0.5)
}

#[test]
fn a_unit_walks_around_a_tower_or_a_wall_of_them() {
    for tick_rate in [5, 20, 60] {
        for (count, y) in [(1, 0.0), (2, -1.0), (7, -6.0), (7, -4.5)] {
            let scene = walker(realtime(15), "a")
                .rule("tick_rate", tick_rate)
                .place("t", 10, 0)
                .join("blue", "tower", 4, y);
            let scene =
                scene.unit("tower", json!({"count": count, "spacing": [0, 2], "stats": {"radius": 1}}));
            assert!(scene.play().count("damage") > 0, "{count} towers from {y}, at {tick_rate} ticks");
        }
    }
}

#[test]
fn allies_that_meet_head_on_pass_each_other() {
    let scene =
        walker(walker(realtime(6).ally("b", 2).enemy("u", -9), "a"), "b").place("t", 9, 0).place("a", -2, 0);
    let farthest = || json!([{"use": "x", "prefer": "distance(actor, target)"}]);
    let victims = scene.tactics("a", farthest()).tactics("b", farthest()).play().victims();
    assert!(count(&victims, "t") > 0 && count(&victims, "u") > 0, "{victims}");
}

#[test]
fn a_unit_wider_than_its_range_strikes_what_it_touches() {
    let scene = walker(realtime(2), "a").stat("a", "radius", 2).stat("t", "radius", 1);
    same!(scene.clone().place("t", 7, 0).play().victims(), ["t"]);
    same!(scene.stat("a", "move_speed", 0).place("t", 3, 0).play().victims(), ["t", "t"]);
}

#[test]
fn a_heap_comes_apart_in_one_tick_and_stays_together() {
    for (seed, count) in [(0, 5), (1, 6), (2, 90), (3, 400)] {
        let scene = realtime(1).set("seed", seed).rule("solid_units", true).place("t", 100, 0);
        let scene =
            scene.stat("t", "radius", 0.5).stat("t", "move_speed", 1).unit("t", field("count", count));
        let mut battle = scene.battle();
        battle.step().unwrap();
        let heap = battle.units().skip(1).map(|unit| unit.position());
        let places: Vec<_> = heap.map(|at| [at.x, at.y].map(|it| it.millionths() as f64 / 1e6)).collect();
        let apart = |one: [f64; 2], other: [f64; 2]| (one[0] - other[0]).hypot(one[1] - other[1]);
        for (index, &place) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|&other| apart(place, other) > 0.9), "{count}: {place:?}");
            assert!(apart(place, [100.0, 0.0]) < 3.0 + 0.7 * f64::from(count).sqrt(), "{count}: {place:?}");
        }
    }
}

#[test]
fn a_melee_always_ends() {
    for prefer in [Value::Null, "-target.health".into(), "random".into()] {
        let band = |scene: Scene, unit, x| {
            let row = if prefer.is_null() { plain() } else { field("prefer", prefer.clone()) };
            let scene = walker(scene, unit).tactics(unit, json!([row.set("use", "x")])).place(unit, x, 0);
            scene.unit(unit, json!({"count": 5, "resources": {"health": 40}}))
        };
        let content = band(band(realtime(60), "a", -5), "t", 5).content();
        for seed in 0..40 {
            assert_ne!(
                Battle::new(&content, seed).unwrap().run().unwrap(),
                Outcome::Timeout,
                "{prefer}, seed {seed}"
            );
        }
    }
}
