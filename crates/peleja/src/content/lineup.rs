//! What tools can read of a scenario's teams without playing it.

use super::model::{Compiled, Entry, Scenario};
use super::{Content, Defined, Definition};
use crate::point::Point;

/// One entry of a team, which places `count` units.
#[derive(Clone, Copy)]
pub struct TeamEntry<'a> {
    content: &'a Compiled,
    scenario: &'a Scenario,
    entry: &'a Entry,
}

impl<'a> TeamEntry<'a> {
    /// Its team's name.
    pub fn team(&self) -> &'a str {
        &self.scenario.settings.teams[self.entry.first.team as usize]
    }

    /// Its `id`, or else its `unit`.
    pub fn id(&self) -> &'a str {
        &self.entry.first.name
    }

    /// What its units are made from, with the entry's own changes.
    pub fn definition(&self) -> Definition<'a> {
        self.content.definition(Defined::Unit(self.entry.first.kind))
    }

    /// The name and the starting position of each of its units.
    pub fn units(&self) -> impl ExactSizeIterator<Item = (&'a str, Point)> + use<'a> {
        self.scenario.placements[self.entry.placed.clone()].iter().map(|unit| (&*unit.name, unit.at))
    }

    /// What its units can do, in the order listed.
    pub fn abilities(&self) -> impl Iterator<Item = Definition<'a>> + use<'a> {
        let content = self.content;
        let abilities = content.kinds[self.entry.first.kind].own_abilities().iter();
        abilities.map(|&ability| content.definition(Defined::Ability(ability)))
    }

    /// The cards of its deck, each with its copies.
    pub fn cards(&self) -> impl Iterator<Item = (Definition<'a>, u32)> + use<'a> {
        let content = self.content;
        let cards = content.kinds[self.entry.first.kind].deck.iter().flat_map(|deck| &deck.cards);
        cards.map(|&(card, copies)| (content.definition(Defined::Ability(card)), copies))
    }

    /// Whether it has `tactics`, its own or its unit's. Without them, it tries its abilities in order.
    pub fn has_written_tactics(&self) -> bool {
        self.content.kinds[self.entry.first.kind].has_written_tactics
    }

    /// The entry as JSON, with overrides applied, for making other scenarios from it.
    #[doc(hidden)]
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::from_str(&self.entry.written).unwrap_or_default()
    }
}

impl std::fmt::Debug for TeamEntry<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.id().fmt(formatter)
    }
}

impl Content {
    /// The names of the scenario's teams, as written. There are none if the content is not a scenario.
    pub fn team_names(&self) -> impl Iterator<Item = &str> {
        self.compiled()
            .scenario
            .iter()
            .flat_map(|scenario| scenario.settings.teams.iter().map(|name| &**name))
    }

    /// The scenario's sides, in the order of `teams`: each alliance as it is written, and each team that is in none.
    pub fn sides(&self) -> Vec<Vec<&str>> {
        let Some(scenario) = &self.compiled().scenario else { return Vec::new() };
        let alliances: Vec<Vec<_>> = scenario.settings.named_alliances().map(Iterator::collect).collect();
        let side = |team| match alliances.iter().find(|alliance| alliance.contains(&team)) {
            Some(alliance) => (alliance[0] == team).then(|| alliance.clone()),
            None => Some(vec![team]),
        };
        self.team_names().filter_map(side).collect()
    }

    /// The rows of `endings` as JSON, with overrides applied, for making other scenarios from this one.
    #[doc(hidden)]
    pub fn written_endings(&self) -> &[serde_json::Value] {
        self.compiled().scenario.as_ref().map_or(&[], |scenario| &scenario.written_endings)
    }

    /// The `spots` and `regions` of the scenario's map as JSON, in the same way. `None` if it has no map.
    #[doc(hidden)]
    pub fn written_map_places(&self) -> Option<&serde_json::Value> {
        self.compiled().scenario.as_ref()?.written_map_places.as_ref()
    }

    /// The entries of all the scenario's teams, as written, which is unit order.
    pub fn team_entries(&self) -> impl Iterator<Item = TeamEntry<'_>> {
        let content = self.compiled();
        content.scenario.iter().flat_map(move |scenario| {
            scenario.entries.iter().map(move |entry| TeamEntry { content, scenario, entry })
        })
    }
}
