//! Short ways to write effects, triggers and influences.

use serde_json::{Value, json};

pub trait Fields {
    fn set(self, field: &str, value: impl Into<Value>) -> Value;
    /// Adds `fields`: maps merge, and anything else is replaced.
    fn with(self, fields: Value) -> Value;
    /// Sets an effect's `target`.
    fn to(self, target: impl Into<Value>) -> Value;
}

impl Fields for Value {
    fn set(mut self, field: &str, value: impl Into<Value>) -> Value {
        self[field] = value.into();
        self
    }

    fn with(mut self, fields: Value) -> Value {
        merge(&mut self, fields);
        self
    }

    fn to(self, target: impl Into<Value>) -> Value {
        self.set("target", target)
    }
}

pub fn merge(into: &mut Value, from: Value) {
    match from {
        Value::Object(fields) if into.is_object() => {
            fields.into_iter().for_each(|(name, value)| merge(&mut into[&name], value));
        }
        other => *into = other,
    }
}

/// An object with one field.
pub fn field(name: &str, value: impl Into<Value>) -> Value {
    Value::Null.set(name, value)
}

pub fn effect(kind: &str) -> Value {
    field("type", kind)
}

pub fn damage(amount: impl Into<Value>) -> Value {
    effect("damage").set("amount", amount)
}

pub fn typed(damage_type: &str, amount: impl Into<Value>) -> Value {
    damage(amount).set("damage_type", damage_type)
}

/// More damage than any unit of these tests can take.
pub fn slay() -> Value {
    damage(99_999)
}

pub fn heal(amount: impl Into<Value>) -> Value {
    effect("heal").set("amount", amount)
}

pub fn modify(resource: &str, amount: impl Into<Value>) -> Value {
    effect("modify_resource").set("target_resource", resource).set("amount", amount)
}

/// Leaves a number in the log, whoever is alive or aimed at: it heals the first living unit.
/// [`super::Played::heals`] reads the numbers back in order.
pub fn mark(amount: impl Into<Value>) -> Value {
    heal(amount).to(json!({"side": "all", "count": 1}))
}

/// An effect that fails when it runs, by dividing by the target's `might` of 0.
pub fn fault() -> Value {
    damage("1 / target.might")
}

pub fn apply(status: &str) -> Value {
    effect("apply_status").set("status_id", status)
}

pub fn apply_for(status: &str, duration: impl Into<Value>) -> Value {
    apply(status).set("duration", duration)
}

pub fn stack(status: &str, stacks: impl Into<Value>) -> Value {
    apply(status).set("stacks", stacks)
}

pub fn remove(status: &str) -> Value {
    effect("remove_status").set("status_id", status)
}

pub fn dispel() -> Value {
    effect("dispel_status")
}

/// An effect that holds other effects.
pub fn around(kind: &str, effects: impl Into<Value>) -> Value {
    effect(kind).set("effects", effects)
}

pub fn area(radius: impl Into<Value>, effects: impl Into<Value>) -> Value {
    around("area", effects).set("radius", radius)
}

pub fn chain(jumps: impl Into<Value>, range: impl Into<Value>, effects: impl Into<Value>) -> Value {
    around("chain", effects).set("jumps", jumps).set("range", range)
}

/// At 10 a second: half a unit in a tick.
pub fn homing(effects: impl Into<Value>) -> Value {
    around("projectile", effects).set("speed", 10)
}

pub fn linear(collision: &str, effects: impl Into<Value>) -> Value {
    homing(effects).set("motion", "linear").set("collision", collision)
}

pub fn delay(seconds: impl Into<Value>, effects: impl Into<Value>) -> Value {
    around("delay", effects).set("seconds", seconds)
}

/// An ability, or the start of a trigger.
pub fn does(effects: impl Into<Value>) -> Value {
    field("effects", effects)
}

pub fn on(occasion: &str, effects: impl Into<Value>) -> Value {
    does(effects).set("on", occasion)
}

pub fn before(occasion: &str, effects: impl Into<Value>) -> Value {
    does(effects).set("before", occasion)
}

pub fn boundary(name: &str, effects: impl Into<Value>) -> Value {
    does(effects).set("boundary", name)
}

pub fn every(seconds: impl Into<Value>, effects: impl Into<Value>) -> Value {
    does(effects).set("interval", seconds)
}

pub fn influence(channel: &str, bucket: &str, value: impl Into<Value>) -> Value {
    field("channel", channel).set("bucket", bucket).set("value", value)
}

/// A status with these triggers.
pub fn triggers(list: impl Into<Value>) -> Value {
    field("triggers", list)
}

/// A status with these influences.
pub fn influences(list: impl Into<Value>) -> Value {
    field("influences", list)
}

/// A status with one influence.
pub fn boost(channel: &str, bucket: &str, value: impl Into<Value>) -> Value {
    influences([influence(channel, bucket, value)])
}

/// A status that is a shield.
pub fn shield(amount: impl Into<Value>) -> Value {
    field("shield", field("amount", amount))
}

/// A status that forbids the actions with this tag.
pub fn forbids(tag: &str) -> Value {
    field("action_constraints", [field("required_action_tags", [tag])])
}

/// A status that lasts for a count of a boundary.
pub fn counting(boundary: &str, count: i32) -> Value {
    field("duration_tick_boundary", boundary).set("default_duration", count)
}

pub fn plain() -> Value {
    json!({})
}
