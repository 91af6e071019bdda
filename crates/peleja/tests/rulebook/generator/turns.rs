//! Kinds of action, orders of turns, and the effects that change them.

use super::*;

impl Generator {
    pub(super) fn complicate_turns(&mut self, scenario: &mut Value, units: &[&str]) {
        let order = self.word(&["each_round", "once", "gauge"]);
        let rules =
            json!({"action_kinds": {"bonus": 1}, "initiative": "1d20", "turn_order": order, "gauge_size": 8});
        merge(&mut scenario["rules"], rules);
        scenario["abilities"][self.pick(&ABILITIES)]["action"] = "bonus".into();
        for _ in 0..3 {
            let change = effect("modify_turn").set("how", self.word(&["delay", "hasten", "skip", "grant"]));
            let mut entry = self.script_entry(units);
            entry.as_object_mut().unwrap().shift_remove("use");
            entry["effects"] = [change, effect("use_ability").set("ability", self.word(&ABILITIES))].into();
            scenario["script"].as_array_mut().unwrap().push(entry);
        }
    }
}
