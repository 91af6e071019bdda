//! Puts the names that `peleja run` uses in place of the ids in an answer, before a person reads it.

use std::cell::OnceCell;
use std::collections::HashMap;

use peleja::{Battle, Content, Section};
use peleja_lab::{Coaching, Comparison, DeckStudy, Matrix, Simulation, Skill, Sweep, Tuning, Weights};

use super::WithTrial;
use crate::language::spoken;

const SECTIONS: [Section; 5] =
    [Section::Unit, Section::Ability, Section::Status, Section::Item, Section::DamageType];

/// An id that it does not know stays as it is.
pub struct Names<'a> {
    content: &'a Content,
    definitions: HashMap<(Section, &'a str), String>,
    /// Setting a large battle up is costly, and a brief answer names no unit.
    cast: OnceCell<Cast>,
}

#[derive(Default)]
struct Cast {
    /// By a unit's name in the scenario.
    units: HashMap<String, String>,
    /// By team and id: what to call an entry's units, and how many they are.
    entries: HashMap<(String, String), (String, usize)>,
}

impl Cast {
    fn of(content: &Content) -> Self {
        // A campaign's party is in its first battle.
        let scenario = content.battles().next().map_or(content, |battle| battle.scenario);
        let mut cast = Self::default();
        if let Ok(battle) = Battle::new(scenario, scenario.seed()) {
            cast.units = battle.units().map(|unit| (unit.name().into(), unit.label().into())).collect();
        }
        for entry in scenario.team_entries() {
            let kind = entry.definition();
            let count = entry.units().len();
            let only = entry.units().next().filter(|_| count == 1).and_then(|(name, _)| cast.units.get(name));
            let label = match only {
                Some(label) => label.clone(),
                None if entry.id() == kind.id() => kind.name(spoken()),
                None => format!("{} ({})", kind.name(spoken()), entry.id()),
            };
            cast.entries.insert((entry.team().to_owned(), entry.id().to_owned()), (label, count));
        }
        cast
    }
}

impl<'a> Names<'a> {
    pub fn of(content: &'a Content) -> Self {
        let mut definitions = HashMap::new();
        for section in SECTIONS {
            let named: Vec<_> = content.definitions(section).map(|it| (it.id(), it.name(spoken()))).collect();
            let mut bearers = HashMap::<&str, u32>::new();
            named.iter().for_each(|(_, name)| *bearers.entry(name).or_default() += 1);
            for (id, name) in &named {
                let name = if bearers[&**name] > 1 { format!("{name} ({id})") } else { name.clone() };
                definitions.insert((section, *id), name);
            }
        }
        Self { content, definitions, cast: OnceCell::new() }
    }

    fn cast(&self) -> &Cast {
        self.cast.get_or_init(|| Cast::of(self.content))
    }

    fn definition(&self, section: Section, id: &str) -> String {
        self.definitions.get(&(section, id)).map_or(id, String::as_str).to_owned()
    }

    fn abilities<'i>(&self, ids: impl IntoIterator<Item = &'i mut String>) {
        ids.into_iter().for_each(|id| *id = self.definition(Section::Ability, id));
    }

    fn entry(&self, team: &str, id: &str) -> Option<&(String, usize)> {
        self.cast().entries.get(&(team.to_owned(), id.to_owned()))
    }

    /// An entry whose figures are of all its units together, so that its size must show: `Imp ×4`.
    fn group(&self, team: &str, id: &str) -> String {
        match self.entry(team, id) {
            Some((label, 1)) => label.clone(),
            Some((label, count)) => format!("{label} ×{count}"),
            None => id.to_owned(),
        }
    }

    /// One unit, or an entry that is too large to be listed unit by unit.
    fn row(&self, team: &str, name: &str) -> String {
        let entry = || self.entry(team, name).map(|(label, _)| label);
        self.cast().units.get(name).or_else(entry).map_or(name, String::as_str).to_owned()
    }
}

pub trait Named {
    fn use_names(&mut self, _names: &Names) {}
}

/// These name only teams and paths.
impl Named for Sweep {}
impl Named for Tuning {}

impl<T: Named> Named for WithTrial<T> {
    fn use_names(&mut self, names: &Names) {
        self.answer.use_names(names);
    }
}

impl Named for Simulation {
    fn use_names(&mut self, names: &Names) {
        for unit in &mut self.units {
            unit.name = match unit.summoned {
                true => names.definition(Section::Unit, &unit.name),
                false => names.row(&unit.team, &unit.name),
            };
            unit.summoners.iter_mut().for_each(|name| *name = names.row(&unit.team, name));
            let lists = [
                &mut unit.damage_sources,
                &mut unit.friendly_damage_sources,
                &mut unit.healing_sources,
                &mut unit.shielding_sources,
            ];
            for source in lists.into_iter().flatten() {
                let section = match &*source.kind {
                    "ability" => Section::Ability,
                    "item" => Section::Item,
                    "damage_type" => Section::DamageType,
                    "script" => continue,
                    _ => Section::Status,
                };
                source.display_name = names.definition(section, &source.id);
            }
            for it in &mut unit.damage_types {
                it.display_name = names.definition(Section::DamageType, &it.id);
            }
            unit.abilities
                .iter_mut()
                .for_each(|it| it.display_name = names.definition(Section::Ability, &it.id));
            unit.statuses
                .iter_mut()
                .for_each(|it| it.display_name = names.definition(Section::Status, &it.id));
            unit.summons
                .iter_mut()
                .for_each(|it| it.display_name = names.definition(Section::Unit, &it.unit));
        }
        let party = self.teams.first().map_or("", |team| &team.name);
        for member in self.battles.iter_mut().flat_map(|battle| &mut battle.members) {
            member.name = names.row(party, &member.name);
        }
        names.abilities(self.unused_abilities.iter_mut().flatten());
    }
}

impl Named for Comparison {
    fn use_names(&mut self, names: &Names) {
        for unit in &mut self.units {
            unit.name = unit.name.as_ref().map(|id| names.group(&unit.team, id));
        }
        names.abilities(&mut self.changed_but_unused);
        self.before.use_names(names);
        self.after.use_names(names);
    }
}

impl Named for Weights {
    fn use_names(&mut self, names: &Names) {
        for unit in &mut self.units {
            unit.name = match unit.summoned {
                true => names.definition(Section::Unit, &unit.name),
                false => names.group(&unit.team, &unit.name),
            };
        }
    }
}

impl Named for Matrix {
    fn use_names(&mut self, names: &Names) {
        if self.contenders == "squads" {
            return;
        }
        let size = if self.count > 1 { format!(" ×{}", self.count) } else { String::new() };
        let rename = |id: &mut String| *id = names.definition(Section::Unit, id) + &size;
        for standing in &mut self.standings {
            rename(&mut standing.name);
            standing.matches.iter_mut().flatten().for_each(|played| rename(&mut played.opponent));
        }
        self.leaders.iter_mut().chain(&mut self.trailers).for_each(rename);
        self.players = std::mem::take(&mut self.players)
            .into_iter()
            .map(|(id, player)| (names.definition(Section::Unit, &id), player))
            .collect();
    }
}

impl Named for Skill {
    fn use_names(&mut self, names: &Names) {
        names.abilities(self.abilities.iter_mut().map(|ability| &mut ability.id));
        names.abilities(self.findings.iter_mut().flat_map(|finding| &mut finding.abilities));
    }
}

impl Named for DeckStudy {
    fn use_names(&mut self, names: &Names) {
        self.unit = names.group(&self.team, &self.unit);
        names.abilities(self.cards.iter_mut().map(|card| &mut card.id));
    }
}

/// The rows of tactics keep their ids, since they are as the file has them.
impl Named for Coaching {
    fn use_names(&mut self, names: &Names) {
        self.units.iter_mut().for_each(|unit| unit.unit = names.definition(Section::Unit, &unit.unit));
    }
}
