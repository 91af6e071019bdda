//! Alliances, commanders, changes of team, downed units and endings.

use super::*;

impl Generator {
    pub(super) fn complicate_sides(&mut self, scenario: &mut Value, units: &[&str]) {
        if scenario["teams"]["green"].is_array() {
            scenario["alliances"] = json!([["green", "blue"]]);
        }
        scenario["statuses"][self.pick(&STATUSES)]["joins_source"] = true.into();
        scenario["statuses"]["dying"] = json!({"downed": true, "default_duration": 3});
        scenario["teams"]["red"][0]["when_downed"] = "dying".into();
        let chief = self.unit().with(json!({"id": "chief", "commander": true, "at": self.point()}));
        scenario["teams"]["blue"].as_array_mut().unwrap().push(chief);
        let mut entry = self.script_entry(units);
        entry.as_object_mut().unwrap().shift_remove("use");
        entry["effects"] = [effect(self.pick(&["change_team", "leave"]))].into();
        scenario["script"].as_array_mut().unwrap().push(entry);
        if self.in_turns() {
            scenario["endings"] = json!([{"round": 4, "most": "allies_alive"}]);
        }
    }
}
