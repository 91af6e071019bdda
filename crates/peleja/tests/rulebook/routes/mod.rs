//! Real time on a map.

mod crowds;
mod drawn;
mod shots;
mod walking;

use peleja::{Battle, Point};

use crate::harness::*;

/// `a` and `t` stand where their letters are. `~` is water, `,` is mud that costs 4, and `%` is smoke.
fn on(seconds: impl Into<f64>, rows: &[&str]) -> Scene {
    let legend = json!({
        "~": {"id": "water", "blocks": ["walking"]}, ",": {"id": "mud", "cost": 4}, "%": {"id": "smoke", "blocks": ["sight"]},
    });
    let floor: Vec<_> = rows.iter().map(|row| row.replace(char::is_alphabetic, ".")).collect();
    let mut scene = realtime(seconds).set("map", json!({"rows": floor, "legend": legend}));
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|cell| cell.1.is_alphabetic()) {
            scene = match letter {
                'a' | 't' => scene.place(&letter.to_string(), x, y),
                ..='s' => scene.join("blue", &letter.to_string(), x, y),
                _ => scene.join("red", &letter.to_string(), x, y),
            };
        }
    }
    scene
}

/// The unit walks 2 a second, and strikes once a second as far as `range`.
fn fighter(scene: Scene, unit: &str, range: impl Into<Value>) -> Scene {
    let strike = does([damage(1)]).set("range", range).set("cooldown", 1);
    scene.stat(unit, "move_speed", 2).using(unit, &format!("strike_{unit}"), strike)
}

fn going_to(scene: Scene, unit: &str, to: impl Into<Value>) -> Scene {
    scene.stat(unit, "move_speed", 2).unit(unit, json!({"footwork": [field("move", "go_to").set("to", to)]}))
}

fn first_hit(scene: Scene) -> f64 {
    scene.play().hit_times()[0].as_f64().expect("a hit")
}

/// Where a unit is after each tick.
fn trail(scene: &Scene, unit: &str) -> Vec<[f64; 2]> {
    let mut battle = scene.battle();
    let mut trail = Vec::new();
    while battle.outcome().is_none() {
        battle.step().unwrap();
        trail.push(battle.unit_named(unit).unwrap().position().to_f64());
    }
    trail
}

/// Checks that no unit's centre is in a cell that has one of these characters.
#[track_caller]
fn keeps_out_of(battle: &Battle, rows: &[impl AsRef<str>], cells: &str) {
    for unit in battle.units() {
        let [x, y] = unit.position().to_f64().map(|along| along.round() as i64 as usize);
        let cell = rows.get(y).and_then(|row| row.as_ref().chars().nth(x));
        assert!(
            cell.is_some_and(|cell| !cells.contains(cell)),
            "{} is at {:?}",
            unit.name(),
            unit.position()
        );
    }
}
