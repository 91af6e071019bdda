//! A map with walls and terrains, and the effects and footwork that use it.

use super::*;

const WIDTH: usize = 12;
const HEIGHT: usize = 8;

/// These seeds are of both modes.
pub fn has_map(seed: u64) -> bool {
    matches!(seed % 14, 5 | 6 | 12 | 13)
}

impl Generator {
    pub(super) fn add_map(&mut self, scenario: &mut Value, units: &[&str]) {
        let mut rows: Vec<Vec<char>> =
            (0..HEIGHT).map(|_| (0..WIDTH).map(|_| self.ground()).collect()).collect();
        let teams = scenario["teams"].as_object_mut().unwrap().values_mut();
        let mut places: Vec<_> = (0..4).flat_map(|x| (0..3).map(move |y| (x * 3 + 1, y * 3))).collect();
        self.rng.shuffle(&mut places);
        for (entry, (x, y)) in teams.flat_map(|team| team.as_array_mut().unwrap()).zip(places) {
            // Room for a unit of size 2.
            rows[y..y + 2].iter_mut().for_each(|row| row[x..x + 2].fill('.'));
            entry["at"] = json!([x, y]);
            if entry.as_object_mut().unwrap().shift_remove("spacing").is_none() {
                self.vary_movement(entry);
            }
        }
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        scenario["terrains"] = json!({
            "mud": {"cost": 2, "cover": 1},
            "embers": {"on_enter": [effect("damage").set("amount", 3)], "on_stay": [effect("apply_status").set("status_id", self.word(&STATUSES))]},
            "pit": {"blocks": ["walking"]},
            "smoke": {"blocks": ["sight"]},
        });
        scenario["map"] = json!({
            "rows": rows, "legend": {"~": "mud", "^": "embers", "o": "pit", "%": "smoke"},
            "regions": {"yard": {"from": "c2", "to": "h6"}}, "spots": {"well": "e4"},
        });
        if self.in_turns() {
            scenario["map"]["diagonals"] = self.word(&["one", "alternating", "exact", "none"]);
        }
        scenario["statuses"]["watchful"] =
            triggers([on("enemy_leaves", [effect("damage").set("amount", 4).to("other")])]);
        for id in ABILITIES {
            let effect = self.map_effect();
            scenario["abilities"][id]["effects"].as_array_mut().unwrap().push(effect);
        }
        for _ in 0..3 {
            let mut entry = self.script_entry(units);
            entry.as_object_mut().unwrap().shift_remove("use");
            entry["effects"] = [self.map_effect()].into();
            scenario["script"].as_array_mut().unwrap().push(entry);
        }
    }

    fn ground(&mut self) -> char {
        if self.one_in(3) { self.pick(&['#', '#', '~', '^', 'o', '%']) } else { '.' }
    }

    fn vary_movement(&mut self, unit: &mut Value) {
        if self.in_turns() {
            self.maybe(5, unit, "size", &mut |_| 2.into());
            self.maybe(3, unit, "statuses", &mut |_| ["watchful"].into());
        }
        self.maybe(5, unit, "tags", &mut |_| ["flying"].into());
        let rows = [
            json!({"move": "keep_distance", "distance": 3}),
            json!({"move": "flee", "when": "actor.health < 50"}),
            json!({"move": "go_to", "to": "well", "acts": true}),
        ];
        self.maybe(3, unit, "footwork", &mut |this| [rows[this.rng.usize(0..rows.len())].clone()].into());
    }

    fn map_effect(&mut self) -> Value {
        let hit = [effect("damage").set("amount", "2 + cover(actor, target) + flanks(actor, target)")];
        let terrain = self.word(&["wall", "floor", "embers", "pit", "smoke"]);
        match self.rng.u32(0..6) {
            0 => effect("teleport").set("to", field("anywhere_in", "yard")),
            1 => effect("dash").set("distance", self.int(1, 5)),
            2 => effect("set_terrain")
                .set("terrain", terrain)
                .set("duration", self.decimal(0.5, 9.0))
                .set("radius", 1),
            3 => effect("set_terrain").set("terrain", terrain).set("at", field("scatter", 2)),
            _ => {
                let shape = self.word(&["cone", "line", "rectangle"]);
                effect("area").set("shape", shape).set("length", self.int(2, 5)).set("effects", hit)
            }
        }
    }
}
