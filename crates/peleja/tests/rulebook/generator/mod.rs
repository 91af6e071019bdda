//! Makes a whole scenario from a seed, drawing on every component. Even seeds play in turns, odd ones in real time.

mod cards;
mod definitions;
mod effects;
mod formulas;
mod maps;
pub mod meddler;
mod mixture;
mod sides;
mod turns;

use fastrand::Rng;

use crate::harness::*;
use formulas::Scope;
pub use maps::has_map;
pub use mixture::mixes_everything;

const STATUSES: [&str; 6] = ["s0", "s1", "s2", "s3", "s4", "s5"];
const BUILT_IN: [&str; 8] =
    ["poison", "stacking_poison", "slow", "stun", "micro_stun", "freeze", "rage", "invulnerable"];
const ABILITIES: [&str; 5] = ["a0", "a1", "a2", "a3", "a4"];
const TAGS: [&str; 7] = ["fire", "holy", "debuff", "attack", "damage", "magic", "heal"];
const BOUNDARIES: [&str; 4] = ["start_round", "start_activation", "end_activation", "end_round"];

/// The `effect_id` of the effect that [`sabotaged`] adds.
pub const SABOTAGE: &str = "sabotage";

pub fn generated(seed: u64) -> Scene {
    Generator::new(seed, None).scenario()
}

/// How many effects [`generated`] writes for this seed, at any depth.
pub fn effect_positions(seed: u64) -> usize {
    let mut generator = Generator::new(seed, None);
    generator.scenario();
    generator.positions
}

/// The same scenario as [`generated`], with an effect that always fails after the one at `position`.
pub fn sabotaged(seed: u64, position: usize) -> Scene {
    Generator::new(seed, Some(position)).scenario()
}

struct Generator {
    rng: Rng,
    seed: u64,
    positions: usize,
    sabotage: Option<usize>,
}

impl Generator {
    fn new(seed: u64, sabotage: Option<usize>) -> Self {
        Self { rng: Rng::with_seed(seed), seed, positions: 0, sabotage }
    }

    fn in_turns(&self) -> bool {
        self.seed.is_multiple_of(2)
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.rng.u32(0..odds) == 0
    }

    fn int(&mut self, low: i32, high: i32) -> Value {
        self.rng.i32(low..=high).into()
    }

    /// A number with two places, so that times often fall between ticks.
    fn decimal(&mut self, low: f64, high: f64) -> Value {
        (f64::from(self.rng.i32((low * 100.0) as i32..=(high * 100.0) as i32)) / 100.0).into()
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(0..choices.len() as u32) as usize]
    }

    fn word(&mut self, choices: &[&str]) -> Value {
        self.pick(choices).into()
    }

    fn tag_list(&mut self) -> Value {
        [self.word(&TAGS)].into()
    }

    fn list(&mut self, low: u32, high: u32, make: &mut dyn FnMut(&mut Self) -> Value) -> Value {
        (0..self.rng.u32(low..=high)).map(|_| make(self)).collect()
    }

    /// Gives `object` a field, one time in `odds`.
    fn maybe(&mut self, odds: u32, object: &mut Value, name: &str, make: &mut dyn FnMut(&mut Self) -> Value) {
        if self.one_in(odds) {
            object[name] = make(self);
        }
    }

    fn maybe_word(&mut self, odds: u32, object: &mut Value, name: &str, choices: &[&str]) {
        self.maybe(odds, object, name, &mut |this| this.word(choices));
    }

    fn maybe_decimal(&mut self, odds: u32, object: &mut Value, name: &str, low: f64, high: f64) {
        self.maybe(odds, object, name, &mut |this| this.decimal(low, high));
    }

    fn maybe_flags(&mut self, odds: u32, object: &mut Value, names: &[&str]) {
        names.iter().for_each(|name| self.maybe(odds, object, name, &mut |_| true.into()));
    }

    fn maybe_tag_filter(&mut self, object: &mut Value) {
        self.maybe(8, object, "required_tags", &mut Self::tag_list);
        self.maybe(8, object, "excluded_tags", &mut Self::tag_list);
    }

    fn changes_gear(&self) -> bool {
        self.seed % 5 == 3
    }

    fn point(&mut self) -> Value {
        [self.decimal(-5.0, 5.0), self.decimal(-3.0, 3.0)].into()
    }

    fn scenario(&mut self) -> Scene {
        let mut scenario = json!({
            "mode": if self.in_turns() { "turns" } else { "realtime" },
            "seed": self.seed, "max_rounds": 6, "max_seconds": 10,
            "stats": {"might": 5, "armour": 2, "zero": 0},
            "constants": {"base": 7},
            "formulas": {"power": "actor.might + base"},
            "tables": {"curve": {"1": 4, "9": 20}, "types": {"fire": {"holy": 2, "debuff": 0.5}}},
            "rules": self.rules(),
        });
        scenario["damage_types"]["fire"] = field("on_hit", self.effects(Scope::ability().deeper().deeper()));
        for id in STATUSES {
            // An aura's status cannot have auras, so only the later ones do and only the earlier ones are given.
            scenario["statuses"][id] = self.status(id > "s2");
        }
        scenario["items"]["staff"] = self.components(Scope::status(false), true).set("catalyst", "staff");
        if self.changes_gear() {
            scenario["items"]["staff"]["slot"] = "hand".into();
            scenario["items"]["staff"]["abilities"] = ["a4"].into();
            scenario["statuses"]["s1"]["abilities"] = ["a3"].into();
        }
        for id in ABILITIES {
            scenario["abilities"][id] = self.ability();
        }
        scenario["units"]["minion"] = self.unit();
        let mut present = Vec::new();
        for team in &["blue", "red", "green"][..if self.one_in(6) { 3 } else { 2 }] {
            let ids: Vec<_> = (0..self.rng.u32(1..=3)).map(|index| format!("{team}{index}")).collect();
            let mut entries: Vec<_> =
                ids.iter().map(|id| self.unit().set("id", id.as_str()).set("at", self.point())).collect();
            self.maybe_flags(10, &mut entries[0], &["vital"]);
            if self.one_in(4) {
                entries.push(self.reinforcements().set("id", format!("{team}_reserve")));
            }
            scenario["teams"][team] = entries.into();
            present.extend(ids);
        }
        let present: Vec<_> = present.iter().map(String::as_str).collect();
        scenario["script"] = self.list(1, 4, &mut |this| this.script_entry(&present));
        if self.one_in(4) || mixes_everything(self.seed) {
            self.add_cards(&mut scenario);
        }
        if self.one_in(3) || mixes_everything(self.seed) {
            self.complicate_sides(&mut scenario, &present);
        }
        if self.one_in(3) {
            self.complicate_turns(&mut scenario, &present);
        }
        if mixes_everything(self.seed) {
            self.mix(&mut scenario);
        }
        if has_map(self.seed) {
            self.add_map(&mut scenario, &present);
        }
        Scene(scenario)
    }

    fn rules(&mut self) -> Value {
        let mut rules =
            json!({"round_seconds": self.pick(&[1.5, 2.0, 6.0]), "tick_rate": self.pick(&[3, 7, 10])});
        self.maybe_word(2, &mut rules, "rounding", &["floor", "round", "none"]);
        self.maybe_word(3, &mut rules, "orphan_projectiles", &["fizzle"]);
        self.maybe_decimal(2, &mut rules, "base_crit_chance", 0.0, 0.5);
        self.maybe_decimal(3, &mut rules, "retarget_seconds", 0.0, 1.0);
        self.maybe(8, &mut rules, "boundaries", &mut |this| [this.word(&BOUNDARIES)].into());
        self.maybe_flags(3, &mut rules, &["solid_units"]);
        rules
    }

    /// Now and then a crowd, so that the spatial index is used too.
    fn reinforcements(&mut self) -> Value {
        let count = if self.one_in(12) { 70 } else { 2 };
        let entry = json!({"unit": "minion", "count": count, "at": self.point(), "spacing": [0.25, 0]});
        if self.in_turns() {
            entry.set("arrives_round", self.int(2, 5))
        } else {
            entry.set("arrives_at", self.decimal(0.5, 9.0))
        }
    }

    fn script_entry(&mut self, units: &[&str]) -> Value {
        let mut entry = if self.in_turns() {
            field("round", self.int(1, 4))
        } else {
            field("at", self.decimal(0.0, 6.0))
        };
        entry["actor"] = self.word(units);
        entry["target"] = if !self.in_turns() && self.one_in(6) { self.point() } else { self.word(units) };
        if self.one_in(3) {
            entry.set("use", self.word(&ABILITIES))
        } else {
            entry.set("effects", self.effects(Scope::ability()))
        }
    }
}
