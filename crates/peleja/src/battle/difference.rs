//! Finding where two battles differ, for hunting a desync.

use serde::Serialize;
use serde_json::Value;

use super::Battle;
use super::checksum::rows;

/// The first place where two battles' states differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The name of the unit, if the difference is in one.
    pub unit: Option<String>,
    /// A path such as `resources.health` or `statuses.0.stacks`. It is for people to read, and not promised.
    pub field: String,
    /// The value in the first battle, as JSON.
    pub ours: String,
    /// The value in the second.
    pub theirs: String,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(unit) = &self.unit {
            write!(formatter, "unit {unit:?}, ")?;
        }
        write!(formatter, "{}: {} against {}", self.field, self.ours, self.theirs)
    }
}

/// The path to the first leaf that differs, and the two values there.
fn first_unequal<'a>(ours: &'a Value, theirs: &'a Value) -> Option<(Vec<String>, &'a Value, &'a Value)> {
    let under = |key: String, ours, theirs| {
        first_unequal(ours, theirs).map(|(path, ours, theirs)| ([vec![key], path].concat(), ours, theirs))
    };
    match (ours, theirs) {
        (Value::Object(own), Value::Object(other)) => {
            own.keys().chain(other.keys()).find_map(|key| under(key.clone(), &ours[key], &theirs[key]))
        }
        (Value::Array(own), Value::Array(other)) => (0..own.len().max(other.len()))
            .find_map(|place| under(place.to_string(), &ours[place], &theirs[place])),
        _ => (ours != theirs).then_some((Vec::new(), ours, theirs)),
    }
}

impl Battle {
    /// Where this battle and another first differ, or `None` if their states are the same. What hosts can see
    /// of units is compared first, and then everything else that the checksum covers.
    pub fn difference(&self, other: &Self) -> Option<Difference> {
        let [ours, theirs] = [self, other].map(|battle| {
            let seen = serde_json::to_value(battle.state()).unwrap_or_default()["units"].take();
            let mut rest =
                serde_json::to_value(rows(&battle.content, &battle.world.state)).unwrap_or_default();
            let names = battle.world.state.everyone().map(|unit| battle.unit_at(unit).name().into_owned());
            let units = rest["units"].as_array_mut().map(std::mem::take).unwrap_or_default();
            Value::Array(vec![seen, Value::Object(names.zip(units).collect()), rest])
        });
        let (path, ours, theirs) = first_unequal(&ours, &theirs)?;
        let (unit, field) = match path.as_slice() {
            [part, unit, field @ ..] if part != "2" => (Some(unit.clone()), field),
            _ => (None, &path[1..]),
        };
        let field = if field.is_empty() { "the whole unit".to_owned() } else { field.join(".") };
        Some(Difference { unit, field, ours: ours.to_string(), theirs: theirs.to_string() })
    }
}
