//! The result of a battle, and questions about it.

use peleja::{Battle, Progress};
use serde_json::{Value, json};

use super::items;

/// The battle's last state, with its `events` and, after a failed step, `error`.
pub struct Played(pub Value);

pub fn state_of(battle: &Battle) -> Value {
    serde_json::to_value(battle.state()).unwrap()
}

/// Those of the last step.
pub fn events_of(battle: &Battle) -> Vec<Value> {
    battle.events().map(|event| serde_json::to_value(event).unwrap()).collect()
}

impl Played {
    /// Steps until the battle ends, fails or waits for a command.
    pub fn of(battle: &mut Battle) -> Self {
        let mut events = Vec::new();
        let error = loop {
            let progress = battle.step();
            events.extend(events_of(battle));
            match progress {
                Ok(Progress::Running) => {}
                Ok(_) => break None,
                Err(error) => break Some(error.to_string()),
            }
        };
        let mut result = state_of(battle);
        result["events"] = events.into();
        if let Some(error) = error {
            result["outcome"] = "failed".into();
            result["error"] = error.into();
        }
        Self(result)
    }

    pub fn events(&self) -> &[Value] {
        items(&self.0["events"])
    }

    /// One field of each event of a type.
    pub fn all(&self, kind: &str, field: &str) -> Value {
        self.events().iter().filter(|event| event["type"] == kind).map(|event| event[field].clone()).collect()
    }

    /// The same, of the events whose `key` is `value`.
    pub fn some(&self, kind: &str, field: &str, key: &str, value: &str) -> Value {
        let chosen = self.events().iter().filter(|event| event["type"] == kind && event[key] == value);
        chosen.map(|event| event[field].clone()).collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.events().iter().filter(|event| event["type"] == kind).count()
    }

    /// The types of the events that are among `kinds`, in the order in which they happened.
    pub fn order(&self, kinds: &[&str]) -> Value {
        let types = self.events().iter().map(|event| &event["type"]);
        types.filter(|found| kinds.iter().any(|kind| *found == kind)).cloned().collect()
    }

    pub fn hits(&self) -> Value {
        self.all("damage", "amount")
    }

    pub fn hit_times(&self) -> Value {
        self.all("damage", "time")
    }

    pub fn victims(&self) -> Value {
        self.all("damage", "target")
    }

    pub fn heals(&self) -> Value {
        self.all("heal", "amount")
    }

    pub fn refusals(&self) -> Value {
        self.all("refused", "reason")
    }

    /// The outcome, and the winner or `null`.
    pub fn ending(&self) -> Value {
        json!([self.0["outcome"], self.0["winner"]])
    }

    pub fn unit(&self, unit: &str) -> &Value {
        &self.0["units"][unit]
    }

    /// The ids of the units that are in the battle.
    pub fn roster(&self) -> Value {
        self.0["units"].as_object().unwrap().keys().cloned().collect()
    }

    pub fn health(&self, unit: &str) -> Value {
        self.resource(unit, "health")
    }

    pub fn resource(&self, unit: &str, name: &str) -> Value {
        self.unit(unit)["resources"][name].clone()
    }

    pub fn stat(&self, unit: &str, name: &str) -> Value {
        self.unit(unit)["stats"][name].clone()
    }

    pub fn position(&self, unit: &str) -> Value {
        self.unit(unit)["position"].clone()
    }

    /// The ids of a unit's statuses, oldest first.
    pub fn held(&self, unit: &str) -> Value {
        self.instances(unit, "status_id")
    }

    /// One field of each of a unit's instances, oldest first.
    pub fn instances(&self, unit: &str, field: &str) -> Value {
        let mut instances: Vec<_> = items(&self.unit(unit)["statuses"]).iter().collect();
        instances.sort_by_key(|instance| instance["instance_id"].as_u64());
        instances.iter().map(|instance| instance[field].clone()).collect()
    }
}
