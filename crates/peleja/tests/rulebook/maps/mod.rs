//! Maps. Those in real time are in `routes`.

mod aiming;
mod loading;
mod moving;
mod places;
mod players;
mod shapes;
mod sight;
mod symmetry;
mod tactics;
mod terrain;
mod tiled;
mod walking;

use peleja::{Battle, Control, Point, Progress, UnitId};

use crate::harness::*;

/// Puts a scene on a map, in which each letter is a unit on the floor: `a` to `f` are blue, and `t` to `z` red.
pub fn drawn(mut scene: Scene, rows: &[&str]) -> Scene {
    let is_a_unit = |letter: char| letter.is_ascii_lowercase();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|(_, letter)| is_a_unit(*letter)) {
            scene = match letter {
                'a' | 't' => scene.place(&letter.to_string(), x, y),
                _ => scene.join(if letter < 't' { "blue" } else { "red" }, &letter.to_string(), x, y),
            };
        }
    }
    let rows: Vec<_> = rows.iter().map(|row| row.replace(is_a_unit, ".")).collect();
    Scene(scene.0.with(json!({"map": {"rows": rows}})))
}

/// One round.
pub fn board(rows: &[&str]) -> Scene {
    drawn(turns(1), rows)
}

pub trait OnAMap {
    /// Merges fields into the map.
    fn map(self, fields: Value) -> Self;
    fn legend(self, symbol: &str, terrain: Value) -> Self;
    fn speed(self, unit: &str, speed: impl Into<Value>) -> Self;
    /// `a` walks toward a cell in the first round.
    fn moving(self, to: &str) -> Self;
    /// The value of a formula as `a` first acts on `t`.
    fn reads(self, formula: &str) -> Value;
    /// The battle in the first turn of `a`, whom the host controls.
    fn hosted(self) -> (Battle, UnitId);
}

impl OnAMap for Scene {
    fn map(self, fields: Value) -> Self {
        Self(self.0.with(field("map", fields)))
    }

    fn legend(self, symbol: &str, terrain: Value) -> Self {
        self.map(field("legend", field(symbol, terrain)))
    }

    fn speed(self, unit: &str, speed: impl Into<Value>) -> Self {
        self.stat(unit, "move_speed", speed)
    }

    fn moving(mut self, to: &str) -> Self {
        let mut script = self.0["script"].as_array().cloned().unwrap_or_default();
        script.push(json!({"round": 1, "actor": "a", "move": to}));
        self.0["script"] = script.into();
        self
    }

    fn reads(self, formula: &str) -> Value {
        let played = self.rule("rounding", "none").first([note(&format!("100 + ({formula})"))]).play();
        let value = ((played.heals()[0].as_f64().unwrap() - 100.0) * 1e6).round() / 1e6;
        if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
    }

    fn hosted(self) -> (Battle, UnitId) {
        let mut battle = self.battle();
        let unit = battle.units().find(|unit| unit.name() == "a").unwrap().id();
        battle.set_control(unit, Control::Host).unwrap();
        while battle.step().unwrap() != Progress::Waiting(unit) {}
        (battle, unit)
    }
}

/// As [`mark`], but its formula reads the script's target.
pub fn note(formula: &str) -> Value {
    around("group", [mark("noted")]).set("let", field("noted", formula))
}

pub fn cell(battle: &Battle, name: &str) -> Point {
    battle.map().unwrap().point_named(name).unwrap()
}

pub fn names(battle: &Battle, points: &[Point]) -> String {
    let map = battle.map().unwrap();
    points.iter().map(|&point| map.cell_name(point).unwrap()).collect::<Vec<_>>().join(" ")
}

pub fn sword() -> Value {
    does([damage(10)]).set("range", 1)
}

pub fn bow() -> Value {
    does([damage(3)]).set("range", 6)
}

pub fn lava() -> Value {
    json!({"id": "lava", "on_enter": [damage(5)]})
}
