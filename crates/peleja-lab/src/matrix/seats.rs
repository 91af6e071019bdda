//! Matches in which the contenders take the places of the scenario's first two sides.

use peleja::{Content, TeamEntry};
use serde_json::{Value, json};

use crate::Error;
use crate::wording::wording;

/// One of those sides.
pub(super) struct Seat<'a> {
    pub teams: Vec<&'a str>,
    entries: Vec<TeamEntry<'a>>,
}

impl<'a> Seat<'a> {
    /// `None` if the scenario has fewer than two sides.
    pub fn both(content: &'a Content) -> Option<[Self; 2]> {
        let seat = |teams: Vec<&'a str>| {
            let entries = content.team_entries().filter(|entry| teams.contains(&entry.team())).collect();
            Self { teams, entries }
        };
        let mut seats = content.sides().into_iter().map(seat);
        Some([seats.next()?, seats.next()?])
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.entries.is_empty() {
            let team = self.teams[0];
            return Err(Error::Invalid(wording!("empty-seat", team = format!("{team:?}"))));
        }
        Ok(())
    }

    pub fn commander(&self) -> Option<usize> {
        self.entries.iter().position(|entry| entry.definition().is_commander())
    }

    /// The entry, standing where this side's entry in that place does, or else its last.
    pub fn placed(&self, mut entry: Value, place: usize) -> Value {
        let model = self.entries.get(place).or(self.entries.last());
        let first = model.and_then(|model| model.units().next());
        entry["at"] = json!(first.map(|unit| unit.1));
        entry["spacing"] = model.map_or(Value::Null, |model| model.to_json()["spacing"].take());
        let fits = |model: &TeamEntry| entry["count"].as_u64() == Some(model.units().len() as u64);
        if !model.is_some_and(fits) {
            // A longer row might end in a wall. Units that stand on one point make room for each other.
            entry["spacing"] = Value::Null;
        }
        entry
    }

    /// This side's entries, with another in place of its commander. `None` if it has no commander.
    pub fn led_by(&self, entry: &Value) -> Option<Value> {
        let commander = self.commander()?;
        let entries = self.entries.iter().enumerate().map(|(place, own)| {
            if place == commander { self.placed(entry.clone(), place) } else { own.to_json() }
        });
        Some(entries.collect())
    }
}
