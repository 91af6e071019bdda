//! Gear, cards and changes of side, all on one unit.

use super::*;

/// These seeds change gear too, and are of both modes.
pub fn mixes_everything(seed: u64) -> bool {
    matches!(seed % 20, 3 | 8)
}

impl Generator {
    /// The first unit of the red team has a deck, and can be downed.
    pub(super) fn mix(&mut self, scenario: &mut Value) {
        scenario["statuses"]["thrall"] =
            json!({"joins_source": true, "default_duration": self.decimal(0.5, 9.0)});
        let draws = on("applied", [effect("draw_cards").set("count", "1 + has_item(holder, staff)")]);
        let lent = json!({"slot": "hand", "abilities": [self.word(&["a2", "c3"])]});
        scenario["items"]["collar"] = triggers([draws]).with(lent);
        let mut effects = [
            effect("equip").set("item", "collar"),
            effect("create_cards").set("card", "c3").to("target"),
            effect("transform").set("unit", "minion"),
            if self.one_in(3) {
                effect("change_team")
            } else {
                effect("apply_status").set("status_id", "thrall")
            },
        ];
        self.rng.shuffle(&mut effects);
        let moment = if self.in_turns() { field("round", 1) } else { field("at", self.decimal(0.0, 1.0)) };
        let entry = moment.with(json!({"actor": "blue0", "target": "red0", "effects": effects}));
        scenario["script"].as_array_mut().unwrap().push(entry);
    }
}
