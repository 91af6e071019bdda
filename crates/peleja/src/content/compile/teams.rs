//! A scenario's teams, written out unit by unit.

use std::collections::HashSet;
use std::rc::Rc;

use super::Compiler;
use super::inherit::{Definitions, marked_partial};
use super::values::{AT_LEAST_ONE, Bound};
use crate::content::library::Override;
use crate::content::model::{Entry, Placement, UnitDef};
use crate::content::read::{Node, Value};
use crate::content::schema::PLACEMENT_FIELDS;
use crate::ids::KindId;
use crate::limits;
use crate::messages::message;
use crate::number::{Number, Time};

/// Bytes of a name that cost as much to copy as one node.
const BYTES_IN_A_NODE: usize = 64;

pub(super) fn entries(scenario: &Node) -> impl Iterator<Item = &Node> {
    scenario.entries_of("teams").flat_map(|team| team.node.items())
}

fn is_placement_field(key: &str) -> bool {
    PLACEMENT_FIELDS.iter().any(|field| field.is_named(key))
}

/// Writes out the unit of the entry that `change` points into, so that it can reach what the entry inherits.
pub(super) fn write_out_entry(scenario: &mut Node, change: &Override, units: &Definitions) -> Option<()> {
    let teams = &mut scenario.entries_mut()?.iter_mut().find(|entry| &*entry.key == "teams")?.node;
    let (team, change) = change.after(1).find(|team| teams.has(team))?;
    let team = &mut teams.entries_mut()?.iter_mut().find(|entry| *entry.key == *team)?.node;
    let (place, Value::List(rows)) = (change.row(team.items())?, &mut team.value) else { return None };
    change.step(1).filter(|step| !is_placement_field(step))?;
    let mut entry = rows[place].over(&units.get(rows[place].text_of("unit")?)?.node);
    entry.entries_mut()?.retain(|field| &*field.key != "extends");
    Rc::make_mut(rows)[place] = entry;
    Some(())
}

impl Compiler<'_> {
    /// `None` if a fault hides some unit's name.
    pub(super) fn placements(
        &mut self,
        scenario: &Node,
        units: &Definitions,
    ) -> Option<(Vec<Placement>, Vec<Entry>)> {
        let teams = scenario.get("teams")?;
        self.names.teams = teams.entries().map(|team| (team.key.clone(), ())).collect();
        if let Some(extra) = teams.entries().nth(limits::TEAMS) {
            return self.report.refuse(extra.key_span, message!("too_many_teams"));
        }
        self.map = scenario.get("map").and_then(|map| self.map(map)).map(Into::into);
        let mut counts = self.counts(scenario)?.into_iter();
        let mut placements = Vec::new();
        let mut written = Vec::new();
        let mut keys = HashSet::new();
        let mut is_whole = teams.is_map();
        for (team, place) in teams.entries().zip(0..) {
            is_whole &= !team.node.is_faulty();
            for (entry, count) in team.node.items().iter().zip(&mut counts) {
                let first = self.first_placement(entry, place, units, &mut keys);
                let start = placements.len();
                is_whole &= first
                    .as_ref()
                    .and_then(|first| self.place_all(entry, first, count?, &mut placements))
                    .is_some();
                self.check_standing(entry, &placements[start..]);
                written.extend(first.map(|first| Entry {
                    first,
                    placed: start..placements.len(),
                    written: entry.to_json().to_string().into(),
                }));
            }
        }
        is_whole.then_some((placements, written))
    }

    /// Each entry's count, checked against the limits before anything is made of it.
    pub(super) fn counts(&mut self, scenario: &Node) -> Option<Vec<Option<u32>>> {
        let columns = self.out.stats.len() + self.out.resources.len();
        let mut counts = Vec::new();
        let mut total = 0;
        for entry in entries(scenario) {
            let count = if entry.has("count") {
                self.whole(entry, "count", 0..=limits::POPULATION as u32)
            } else {
                Some(1)
            };
            total += count.unwrap_or(0) as usize;
            let span = entry.get("count").unwrap_or(entry).span;
            if total > limits::POPULATION {
                return self.report.refuse(span, message!("too_many_units"));
            }
            if total.saturating_mul(columns) > limits::STAT_CELLS {
                return self.report.refuse(span, message!("too_many_stat_values", total, columns));
            }
            counts.push(count);
        }
        Some(counts)
    }

    fn first_placement(
        &mut self,
        entry: &Node,
        team: u32,
        units: &Definitions,
        keys: &mut HashSet<String>,
    ) -> Option<Placement> {
        self.need_any(entry, "team_entry", &["unit", "id"]);
        let name = entry.get("id").or(entry.get("unit"))?.text()?;
        Some(Placement {
            name: name.into(),
            kind: self.entry_kind(entry, name, units, keys).unwrap_or_default(),
            team,
            at: entry.get("at").and_then(|at| self.position(at, team as u16)).unwrap_or_default(),
            arrives: self.arrival(entry).unwrap_or_default(),
        })
    }

    fn entry_kind(
        &mut self,
        entry: &Node,
        name: &str,
        units: &Definitions,
        keys: &mut HashSet<String>,
    ) -> Option<KindId> {
        let unit = entry.get("unit");
        let base = unit.and_then(|unit| units.get(unit.text()?));
        let node = match (unit, base) {
            (None, _) => entry.clone(),
            (Some(unit), Some(_))
                if entry.all_entries().iter().all(|field| is_placement_field(&field.key)) =>
            {
                return self.whole_unit(unit);
            }
            (_, Some(base)) => self.laid_over(entry, base),
            (Some(unit), None) => {
                self.whole_unit(unit);
                marked_partial(entry)
            }
        };
        let definition = self.unit_definition(entry.text_of("unit").unwrap_or(name), &node, entry.span);
        // An entry with a `count` and one without can share an id, since their units' names differ.
        let mut key = UnitDef::entry_key(name);
        if !keys.insert(key.clone()) {
            key = UnitDef::entry_key(&key);
        }
        let kind = self.out.kinds.intern(&key);
        self.out.kinds[kind] = definition;
        Some(kind)
    }

    fn arrival(&mut self, entry: &Node) -> Option<Time> {
        if !entry.has("arrives_round") && !entry.has("arrives_at") {
            return None;
        }
        self.moment(entry, "team_entry", ["arrives_round", "arrives_at"])
    }

    /// The time that `node` gives, by the first of `keys` as a round or by the second in seconds.
    pub(super) fn moment(&mut self, node: &Node, object: &str, keys: [&'static str; 2]) -> Option<Time> {
        if self.one_of(node, object, &keys)? == keys[1] {
            return self.time(node, keys[1], Bound::NotNegative);
        }
        let earlier_rounds = self.whole(node, keys[0], AT_LEAST_ONE)? - 1;
        Some(self.out.rules.round_seconds.checked_mul(earlier_rounds.into()).unwrap_or(Number::NEVER))
    }

    fn place_all(
        &mut self,
        entry: &Node,
        first: &Placement,
        count: u32,
        placements: &mut Vec<Placement>,
    ) -> Option<()> {
        self.copy((first.name.len() / BYTES_IN_A_NODE).saturating_mul(count as usize), entry.span)?;
        let step = entry.get("spacing").and_then(|spacing| self.point(spacing)).unwrap_or_default();
        let position = |place: u32| first.at.offset(step.x.0 * i64::from(place), step.y.0 * i64::from(place));
        self.on_the_field(position(count.saturating_sub(1)), entry.get("spacing").unwrap_or(entry));
        // A campaign's battles know a member by its entry's name, whatever its count.
        self.note_placed(entry, &first.name);
        for place in 0..count {
            let name: Box<str> = if entry.has("count") {
                format!("{}_{}", first.name, place + 1).into()
            } else {
                first.name.clone()
            };
            if self.names.placed.get(&name).is_some() {
                let message = message!("unit_named_twice", name);
                return self.report.refuse(entry.get("id").or(entry.get("unit"))?.span, message);
            }
            if self.report.takes_notes() {
                self.note_placed(entry, &name);
            }
            self.names.placed.insert((*name).into(), ());
            placements.push(Placement { name, at: position(place), ..*first });
        }
        Some(())
    }
}
