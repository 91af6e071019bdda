//! Units and their tactics.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Compiler;
use super::declare::lacks_health;
use super::inherit::{Merged, is_partial, marked_partial};
use super::names::{ABILITY, ITEM, RESOURCE, STAT, STATUS};
use super::values::{Bound, presentation};
use crate::content::model::{OnMaxChange, ResourceDef, Tactic, UnitDef};
use crate::content::read::{Entry, Node, Span};
use crate::content::schema;
use crate::content::schema::keywords::{ON_MAX_CHANGE, UNIT_ROLE};
use crate::formula::{Formula, Visibility};
use crate::ids::{AbilityId, ResourceId, StatusId};
use crate::messages::message;
use crate::number::Number;
use crate::sorting::SortStably;

/// A unit's abilities, each once.
#[derive(Default)]
pub(super) struct Repertoire {
    pub ids: Vec<AbilityId>,
    places: HashMap<AbilityId, u32>,
}

impl Repertoire {
    /// It is added if it is new.
    pub fn place_for(&mut self, ability: AbilityId) -> u32 {
        *self.places.entry(ability).or_insert_with(|| {
            self.ids.push(ability);
            self.ids.len() as u32 - 1
        })
    }
}

impl Compiler<'_> {
    pub(super) fn unit(&mut self, name: &str, definition: &Merged) {
        match self.names.kinds.get(name).copied().flatten() {
            Some(kind) => self.out.kinds[kind] = self.unit_definition(name, &definition.node, definition.at),
            // Its heirs supply what it lacks, but what it has must be right.
            None => drop(self.unit_definition(name, &marked_partial(&definition.node), definition.at)),
        }
    }

    pub fn unit_definition(&mut self, name: &str, node: &Node, at: Span) -> UnitDef {
        if lacks_health(node) {
            self.report_lack_of_health(name, node, at);
        }
        let mut stats = BTreeMap::new();
        let mut resources = Vec::new();
        for entry in node.entries_of("resources") {
            if let Some((resource, maximum)) = self.resource(entry, is_partial(node)) {
                stats.insert(self.out.resources[resource.resource], maximum);
                resources.push(resource);
            }
        }
        self.give_action_kinds(&mut resources, &mut stats);
        resources.sort_stably(|resource| resource.resource);
        for entry in node.entries_of("stats") {
            stats.extend(self.refer_by_key(STAT, entry).zip(self.constant(&entry.node)));
        }
        let mut abilities = Repertoire::default();
        for ability in node.items_of("abilities").iter().filter_map(|name| self.refer(ABILITY, name)) {
            abilities.place_for(ability);
        }
        let own_count = abilities.ids.len();
        for ability in node.items_of("can_gain").iter().filter_map(|name| self.refer(ABILITY, name)) {
            // Only written tactics need a place for it in advance, and those of a unit with a deck make their own.
            if node.has("tactics") && !node.has("deck") {
                abilities.place_for(ability);
            }
        }
        let deck = self.deck(node, &mut abilities);
        UnitDef {
            id: name.into(),
            role: UNIT_ROLE.of(node, "role").unwrap_or_default(),
            vital: node.is_set("vital"),
            shows_intent: node.is_set("shows_intent"),
            commander: node.is_set("commander"),
            autonomous: node.is_set("autonomous"),
            size: self.whole(node, "size", 1..=crate::limits::UNIT_SIZE).unwrap_or(1),
            when_downed: node.get("when_downed").and_then(|name| self.downed_status(name)),
            tags: self.tags(node, "tags"),
            stats: stats.into_iter().collect(),
            resources: resources.into(),
            items: node.items_of("items").iter().filter_map(|name| self.refer(ITEM, name)).collect(),
            statuses: node
                .items_of("statuses")
                .iter()
                .filter_map(|name| Some(self.refer(STATUS, name)?.id))
                .collect(),
            sight: self.sight(node, node),
            tactics: self.tactics(node, &mut abilities),
            footwork: self.footwork(node),
            retarget: self.retarget(node),
            has_changing_weights: false,
            slots_of_tactics: 0,
            has_written_tactics: node.has("tactics"),
            abilities: abilities.ids.into(),
            deck,
            own_count,
            presentation: presentation(node),
        }
    }

    fn downed_status(&mut self, name: &Node) -> Option<StatusId> {
        let status = self.refer(STATUS, name)?.id;
        if self.out.versions[self.out.statuses[status]].downed {
            return Some(status);
        }
        self.report.refuse(name.span, message!("status_not_downed", status = name.text()?))
    }

    /// Any name can be a resource, so a slip in this one shows only as its lack.
    fn report_lack_of_health(&mut self, unit: &str, node: &Node, at: Span) {
        let resources = || node.entries_of("resources");
        let meant = crate::content::nearest_name("health", resources().map(|entry| &*entry.key));
        let usual_elsewhere =
            |entry: &&Entry| ["hp", "life", "vida", "pv"].contains(&&*entry.key.to_lowercase());
        let slip =
            resources().find(|entry| meant == Some(&entry.key)).or_else(|| resources().find(usual_elsewhere));
        let Some(slip) = slip else {
            self.report.add(at, message!("unit_without_health", unit));
            return;
        };
        if let Some(fault) = self.report.add(slip.key_span, message!("health_misnamed", name = slip.key)) {
            fault.suggestion = Some("health".to_owned());
        }
    }

    fn resource(&mut self, entry: &Entry, is_partial: bool) -> Option<(ResourceDef, Number)> {
        let resource = self.refer_by_key(RESOURCE, entry)?;
        let node = &entry.node;
        if !is_partial {
            schema::report_missing(node, &schema::RESOURCE, self.report);
        }
        let mut usual = OnMaxChange::Keep;
        if resource == ResourceId::HEALTH {
            usual = self.out.rules.on_max_health_change;
            for flag in ["hidden", "shared"].into_iter().filter(|flag| node.is_set(flag)) {
                self.forbid(node, &[flag], |field| message!("health_hidden", field));
            }
        }
        let on_max_change = ON_MAX_CHANGE.of(node, "on_max_change").unwrap_or(usual);
        self.out.follows_maximums |= on_max_change != OnMaxChange::Keep;
        let definition = ResourceDef {
            on_max_change,
            hidden: node.is_set("hidden"),
            shared: node.is_set("shared"),
            resource,
            start: self.formula(node, "start", Visibility::ACTOR),
            regen: self.formula(node, "regen", Visibility::ACTOR),
            every: self.time(node, "every", Bound::Interval).unwrap_or(Number::ONE),
        };
        let complaint = match self.number(node, "max", Bound::Any)? {
            maximum if maximum.0 <= 0 && resource == ResourceId::HEALTH => {
                message!("health_not_positive", resource = entry.key)
            }
            maximum if maximum.0 < 0 => message!("resource_negative", resource = entry.key),
            maximum => return Some((definition, maximum)),
        };
        self.report.refuse(node.get("max")?.span, complaint)
    }

    /// A row's own, else its unit's. It is compiled anew for each row, so that its copies are counted.
    fn sight(&mut self, unit: &Node, row: &Node) -> Option<Formula> {
        let owner = if row.has("sight") { row } else { unit };
        self.copy(owner.get("sight")?.weight(), unit.span)?;
        self.bounded(owner, "sight", Visibility::ACTOR, Bound::NotNegative)
    }

    fn tactics(&mut self, unit: &Node, abilities: &mut Repertoire) -> Box<[Tactic]> {
        let Some(rows) = unit.get("tactics") else {
            let plain =
                |(&ability, place)| Tactic { sight: self.sight(unit, unit), ..Tactic::plain(ability, place) };
            return abilities.ids.iter().zip(0..).map(plain).collect();
        };
        let is_declared =
            |name: &Node| name.text().is_some_and(|name| self.names.abilities.get(name).is_some());
        let are_abilities_known = !is_partial(unit)
            && unit
                .get("abilities")
                .is_none_or(|list| !list.is_faulty() && list.items().iter().all(is_declared));
        let tactic = |row: &Node| {
            let when = self.formula(row, "when", Visibility::BOTH_UNITS);
            let prefer = self.prefer(row, Visibility::BOTH_UNITS);
            let weight = self.bounded(row, "weight", Visibility::ACTOR, Bound::NotNegative);
            let sight = self.sight(unit, row);
            let name = row.get("use")?;
            let ability = self.refer(ABILITY, name)?;
            let at =
                row.get("at").and_then(|at| self.computed_place(at, Visibility::BOTH_UNITS)).map(Box::new);
            if at.as_ref().is_some_and(|at| at.is_random()) {
                self.forbid(row, &["at"], |_| message!("drawn_in_tactics"));
            }
            if self.out.abilities[ability].targeting != crate::content::model::Targeting::Point {
                self.forbid(row, &["at"], |field| message!("only_for_points", field));
            }
            if unit.has("deck") {
                // It may be a card that an effect creates.
                abilities.place_for(ability);
            } else if are_abilities_known && !abilities.places.contains_key(&ability) {
                self.report.add(name.span, message!("tactic_without_ability", ability = name.text()?));
            }
            let when_reads_target = when.as_ref().is_some_and(Formula::tells_targets_apart);
            Some(Tactic {
                ability,
                place: *abilities.places.get(&ability)?,
                when,
                when_reads_target,
                slot_bit: 0,
                prefer,
                weight,
                sight,
                at,
            })
        };
        let rows: Vec<_> = rows.items().iter().filter_map(tactic).collect();
        if unit.has("deck") { self.with_upgrades(rows, unit, abilities) } else { rows.into() }
    }

    /// A row for a card also plays its upgrades, unless they have rows of their own.
    fn with_upgrades(&mut self, rows: Vec<Tactic>, unit: &Node, abilities: &mut Repertoire) -> Box<[Tactic]> {
        let named: HashSet<_> = rows.iter().map(|row| row.ability).collect();
        let weight = unit.get("tactics").map_or(0, Node::weight) / rows.len().max(1);
        let mut all = Vec::new();
        for row in rows {
            for ability in self.upgrades_of(row.ability).into_iter().rev().filter(|it| !named.contains(it)) {
                if self.copy(weight, unit.span).is_some() {
                    all.push(Tactic { ability, place: abilities.place_for(ability), ..row.clone() });
                }
            }
            all.push(row);
        }
        all.into()
    }
}
