//! The order in which version 1 numbered definitions. It is worked out from them as they are written, so the present
//! compiler is free to number them otherwise.

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use crate::battle::stored::saved::{Effect, Section};
use crate::content::{Content, Kind};

const FIRST_STATS: [&str; 9] = [
    "damage_multiplier",
    "damage_reduction",
    "crit_chance",
    "crit_multiplier",
    "agility",
    "move_speed",
    "attack_speed",
    "radius",
    "max_health",
];

/// A team entry with no other field is its unit, and no definition of its own.
const PLACEMENT_FIELDS: [&str; 7] = ["unit", "id", "count", "at", "spacing", "arrives_round", "arrives_at"];

/// Names, numbered as they are first met in any revision.
#[derive(Default)]
pub(super) struct Names {
    list: Vec<String>,
    known: HashSet<String>,
}

impl Names {
    fn meet(&mut self, name: &str) {
        if self.known.insert(name.into()) {
            self.list.push(name.into());
        }
    }

    pub fn get(&self, number: usize) -> Option<String> {
        self.list.get(number).cloned()
    }
}

#[derive(Default)]
pub(super) struct Numbering {
    pub stats: Names,
    pub resources: Names,
    pub abilities: Names,
    pub kinds: Names,
    /// Each revision's statuses and then its items, with the revision's number.
    pub versions: Vec<(String, u32)>,
    pub effects: Vec<Effect>,
    /// The effects that have `custom_data`, outermost first.
    pub custom_data: Vec<Effect>,
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Without those that are `null`.
fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten().filter(|field| !field.1.is_null())
}

impl Numbering {
    pub fn of(content: &Content) -> Self {
        let mut numbering = Self::default();
        FIRST_STATS.iter().for_each(|stat| numbering.stats.meet(stat));
        numbering.resources.meet("health");
        for revision in content.revisions() {
            numbering.add_revision(revision.number, &revision.outline());
        }
        numbering
    }

    fn add_revision(&mut self, revision: u32, outline: &[(Kind, String, Value)]) {
        let all = |kind| outline.iter().filter(move |it| it.0 == kind).map(|it| (it.1.as_str(), &it.2));
        let scenario = all(Kind::Scenario).next().map_or(&Value::Null, |found| found.1);
        let entries = || fields(&scenario["teams"]).flat_map(|team| items(team.1));

        all(Kind::DamageType).for_each(|(id, _)| self.stats.meet(&format!("{id}_resistance")));
        for unit in all(Kind::Unit).map(|unit| unit.1).chain(entries()) {
            for (resource, _) in fields(&unit["resources"]) {
                self.resources.meet(resource);
                self.stats.meet(&format!("max_{resource}"));
            }
        }
        all(Kind::Stat).for_each(|(id, _)| self.stats.meet(id));
        all(Kind::Ability).for_each(|(id, _)| self.abilities.meet(id));
        let whole_units = all(Kind::Unit).filter(|(_, unit)| !unit["resources"]["health"].is_null());
        whole_units.for_each(|(id, _)| self.kinds.meet(id));
        self.add_entries(entries());

        let owner =
            |section, id: &str| Effect { revision, section, definition: id.into(), ..Effect::default() };
        for (id, damage_type) in all(Kind::DamageType) {
            self.add_effects(owner(Section::DamageType, id), [&damage_type["on_hit"]]);
        }
        for (kind, section) in [(Kind::Status, Section::Status), (Kind::Item, Section::Item)] {
            for (id, status) in all(kind) {
                self.versions.push((id.into(), revision));
                self.add_effects(
                    owner(section, id),
                    items(&status["triggers"]).iter().map(|it| &it["effects"]),
                );
            }
        }
        for (id, ability) in all(Kind::Ability) {
            self.add_effects(owner(Section::Ability, id), [&ability["effects"]]);
        }
        self.add_effects(
            owner(Section::Script, ""),
            items(&scenario["script"]).iter().map(|it| &it["effects"]),
        );
    }

    fn add_entries<'a>(&mut self, entries: impl Iterator<Item = &'a Value>) {
        let mut keys = HashSet::default();
        for entry in entries {
            let mut all_fields = entry.as_object().into_iter().flatten();
            if !entry["unit"].is_null() && all_fields.all(|(key, _)| PLACEMENT_FIELDS.contains(&key.as_str()))
            {
                continue;
            }
            let key = format!("\0{}", entry["id"].as_str().or(entry["unit"].as_str()).unwrap_or_default());
            // An entry with a `count` and one without could share an id.
            self.kinds.meet(&if keys.insert(key.clone()) { key } else { format!("\0{key}") });
        }
    }

    fn add_effects<'a>(&mut self, owner: Effect, lists: impl IntoIterator<Item = &'a Value>) {
        let mut counts = HashMap::default();
        lists.into_iter().for_each(|list| self.add_list(&owner, items(list), &mut counts));
    }

    /// What is inside a list's effects was numbered before them, but their `custom_data` as each was met.
    fn add_list<'a>(&mut self, owner: &Effect, list: &'a [Value], counts: &mut HashMap<&'a str, u32>) {
        let mut data_places = Vec::new();
        for effect in list {
            let has_data = !effect["custom_data"].is_null();
            data_places.push(has_data.then_some(self.custom_data.len()));
            self.custom_data.extend(has_data.then(Effect::default));
            for inner in ["effects", "on_hit", "else"] {
                self.add_list(owner, items(&effect[inner]), counts);
            }
        }
        for (effect, data_place) in list.iter().zip(data_places) {
            let kind = effect["type"].as_str().unwrap_or_default();
            let count = counts.entry(kind).or_default();
            let name = Effect { kind: kind.into(), place: *count, ..owner.clone() };
            *count += 1;
            if let Some(place) = data_place {
                self.custom_data[place] = name.clone();
            }
            self.effects.push(name);
        }
    }
}
