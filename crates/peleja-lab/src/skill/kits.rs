//! Changing what one team can do, as overrides, so that `--set` plays the same battles.

use std::collections::{BTreeMap, BTreeSet};

use peleja::{Content, TeamEntry};
use serde_json::{Value, json};

use crate::axis::changed;
use crate::sampling::Seen;

pub(super) type Overrides = Vec<(String, String)>;
/// New values for some of a unit's fields.
type Fields = Vec<(&'static str, Value)>;

/// Enough that no enemy falls before a loop has shown itself.
const STURDY_HEALTH: u32 = 1_000_000;

/// The abilities and the tactics of a team's units.
pub(super) struct Kits<'a> {
    content: &'a Content,
    team: &'a str,
    /// The unit definitions as they are written, with what they inherit.
    units: BTreeMap<String, Value>,
    /// The definitions that the team was seen to summon, and those that the others were.
    own_summons: BTreeSet<String>,
    other_summons: BTreeSet<String>,
}

impl<'a> Kits<'a> {
    pub fn new<'b>(content: &'a Content, team: &'a str, battles: impl Iterator<Item = &'b Seen>) -> Self {
        let summons: BTreeSet<_> = battles.flat_map(|seen| &seen.summons).collect();
        let of = |own: bool| summons.iter().filter(|it| it.1 == own).map(|it| it.0.clone()).collect();
        Self {
            content,
            team,
            units: content.written_units(),
            own_summons: of(true),
            other_summons: of(false),
        }
    }

    fn entries(&self) -> impl Iterator<Item = TeamEntry<'a>> {
        self.content.team_entries().filter(|entry| entry.team() == self.team && entry.units().len() > 0)
    }

    /// Those of the team's entries, and their cards, as they are listed.
    pub fn fielded_abilities(&self) -> Vec<String> {
        each_once(self.entries().flat_map(|entry| usable_by(&entry)))
    }

    /// With those of its summons.
    pub fn abilities(&self) -> Vec<String> {
        let of_summons =
            self.own_summons.iter().filter_map(|id| self.units.get(id)).flat_map(listed_with_cards);
        each_once(self.fielded_abilities().into_iter().chain(of_summons))
    }

    /// Whether a unit that has the ability has another too.
    pub fn has_alternative_to(&self, ability: &str) -> bool {
        self.entries().any(|entry| has(&entry, ability) && usable_by(&entry).len() > 1)
    }

    /// Takes an ability from the team, and every copy of it from its decks.
    /// `None` if that would take it from another team too, as it does where both
    /// summon the same unit.
    pub fn forbidding(&self, ability: &str) -> Option<Overrides> {
        let mut overrides = self.edit(self.team, |entry| match has(entry, ability) {
            true => without(ability, abilities_of(entry), &cards_of(entry), self.tactics_of(entry).as_ref()),
            false => Vec::new(),
        });
        let of_entries = overrides.len();
        for (id, unit) in self.units.iter().filter(|(id, _)| self.own_summons.contains(*id)) {
            if listed_with_cards(unit).iter().any(|own| own == ability) {
                let fields =
                    without(ability, listed_abilities(unit), &listed_cards(unit), unit.get("tactics"));
                overrides.extend(settings(format!("units.{id}"), fields));
            }
        }
        let spares_the_others = overrides.len() == of_entries
            || self.abilities_of_others(&changed(self.content, &overrides).ok()?)
                == self.abilities_of_others(self.content);
        spares_the_others.then_some(overrides)
    }

    /// Those who have the ability use nothing else, and the rest of the team follows its tactics.
    pub fn spamming(&self, ability: &str) -> Overrides {
        let only = |entry: &TeamEntry| has(entry, ability).then(|| ("tactics", json!([{"use": ability}])));
        self.edit(self.team, |entry| only(entry).into_iter().collect())
    }

    /// Each unit uses only those of the abilities that it has, and prefers the earlier.
    pub fn using_only(&self, abilities: &[String]) -> Overrides {
        self.edit(self.team, |entry| {
            let rows = abilities.iter().filter(|id| has(entry, id)).map(|id| json!({"use": id}));
            vec![("tactics", rows.collect())]
        })
    }

    /// The enemies get so much health that the battle goes on.
    pub fn sturdy_enemies(&self) -> Overrides {
        let health = json!({"health": {"max": STURDY_HEALTH, "start": STURDY_HEALTH}});
        let others = self.content.sides().into_iter().filter(|side| !side.contains(&self.team)).flatten();
        others.flat_map(|team| self.edit(team, |_| vec![("resources", health.clone())])).collect()
    }

    fn edit(&self, team: &str, fields_of: impl Fn(&TeamEntry) -> Fields) -> Overrides {
        let entries = self.content.team_entries().filter(|entry| entry.team() == team);
        entries
            .enumerate()
            .flat_map(|(row, entry)| settings(format!("teams.{team}.{row}"), fields_of(&entry)))
            .collect()
    }

    fn tactics_of(&self, entry: &TeamEntry) -> Option<Value> {
        let written = entry.to_json();
        let inherited = || self.units.get(written.get("unit")?.as_str()?)?.get("tactics");
        written.get("tactics").or_else(inherited).cloned()
    }

    fn abilities_of_others(&self, content: &Content) -> Vec<Vec<String>> {
        let units = content.written_units();
        let entries = content.team_entries().filter(|entry| entry.team() != self.team);
        let summons = self.other_summons.iter().filter_map(|id| units.get(id));
        entries.map(|entry| usable_by(&entry)).chain(summons.map(listed_with_cards)).collect()
    }
}

fn has(entry: &TeamEntry, ability: &str) -> bool {
    usable_by(entry).iter().any(|own| own == ability)
}

fn usable_by(entry: &TeamEntry) -> Vec<String> {
    each_once(abilities_of(entry).into_iter().chain(cards_of(entry)))
}

fn cards_of(entry: &TeamEntry) -> Vec<String> {
    entry.cards().filter(|card| card.1 > 0).map(|card| card.0.id().to_owned()).collect()
}

fn listed_cards(unit: &Value) -> Vec<String> {
    let cards = unit["deck"]["cards"].as_object().into_iter().flatten();
    cards.filter(|(_, copies)| **copies != 0).map(|(id, _)| id.clone()).collect()
}

fn listed_with_cards(unit: &Value) -> Vec<String> {
    [listed_abilities(unit), listed_cards(unit)].concat()
}

fn abilities_of(entry: &TeamEntry) -> Vec<String> {
    entry.abilities().map(|ability| ability.id().to_owned()).collect()
}

fn listed_abilities(unit: &Value) -> Vec<String> {
    let ids = unit["abilities"].as_array().into_iter().flatten();
    ids.filter_map(Value::as_str).map(str::to_owned).collect()
}

/// A row of tactics may name only an ability that the unit has, so those go too.
fn without(ability: &str, abilities: Vec<String>, cards: &[String], tactics: Option<&Value>) -> Fields {
    let mut fields = vec![("abilities", abilities.into_iter().filter(|own| own != ability).collect())];
    if cards.iter().any(|card| card == ability) {
        fields.push(("deck", json!({"cards": {ability: 0}})));
    }
    let rows = tactics.and_then(Value::as_array).filter(|rows| rows.iter().any(|row| row["use"] == ability));
    fields.extend(
        rows.map(|rows| ("tactics", rows.iter().filter(|row| row["use"] != ability).cloned().collect())),
    );
    fields
}

fn settings(unit_path: String, fields: Fields) -> impl Iterator<Item = (String, String)> {
    fields.into_iter().map(move |(field, value)| (format!("{unit_path}.{field}"), value.to_string()))
}

fn each_once(ids: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    ids.filter(|id| seen.insert(id.clone())).collect()
}
