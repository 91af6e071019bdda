//! Gives every name its dense id before anything that may refer to it is compiled.

use std::collections::HashSet;
use std::rc::Rc;

use super::Compiler;
use super::inherit::{Definitions, is_partial};
use super::names::StatusFacts;
use super::teams::entries;
use crate::content::editing::SymbolKind;
use crate::content::library::Section;
use crate::content::model::UnitDef;
use crate::content::read::{Node, Span};
use crate::content::schema::keywords::COUNTED_BOUNDARY;
use crate::ids::{StatId, TagId};
use crate::messages::message;
use crate::number::Number;

impl Compiler<'_> {
    pub(super) fn declare_stats(
        &mut self,
        stats: &Section,
        types: &Definitions,
        units: &Definitions,
        scenario: &Node,
    ) {
        for name in TagId::FIXED {
            self.out.tags.intern(name);
            self.report.note_built_in(SymbolKind::Tag, name);
        }
        for name in StatId::FIXED {
            self.declare_stat(name);
        }
        self.declare_resource(&"health".into(), Some(Span::BUILT_IN));
        let action_kinds: Vec<_> = self.names.action_kinds.iter().map(|(name, _)| name.clone()).collect();
        action_kinds.iter().for_each(|name| self.declare_resource(name, None));
        for (name, _) in types.iter() {
            let id = self.out.damage_types.intern(name);
            let resistance = format!("{name}_resistance");
            self.out.damage_types[id].resistance = self.declare_stat(&resistance);
            self.report.note_derived(SymbolKind::Stat, &resistance, "", (SymbolKind::DamageType, name));
            self.report.note_derived(SymbolKind::Tag, name, "", (SymbolKind::DamageType, name));
            self.names.damage_types.insert(name.clone(), id);
        }
        let elsewhere = self.whole_campaign.clone();
        for unit in units
            .iter()
            .map(|(_, unit)| &unit.node)
            .chain(elsewhere.iter().chain([scenario]).flat_map(entries))
        {
            unit.entries_of("resources").for_each(|it| self.declare_resource(&it.key, Some(it.key_span)));
        }
        for (name, definition) in stats.iter() {
            let id = self.declare_stat(name);
            let node = self.changed(definition);
            self.out.stats[id].default = self.constant(&node).unwrap_or_default();
            if id == StatId::CRIT_CHANCE && !node.span.is_built_in() {
                self.out.rules.base_crit_chance = Some(self.out.stats[id].default);
            }
            if self.names.resources.get(name).is_some() && !definition.at.is_built_in() {
                self.report.add(definition.at, message!("resource_as_stat", name));
            }
        }
    }

    fn declare_stat(&mut self, name: &str) -> StatId {
        let id = self.out.stats.intern(name);
        self.out.stats[id].default = Number::ZERO;
        self.names.stats.insert(name.into(), id);
        id
    }

    /// `at` is where it is written, unless an editor has been told that already.
    fn declare_resource(&mut self, name: &Rc<str>, at: Option<Span>) {
        if self.names.resources.get(name).is_none() {
            let id = self.out.resources.intern(name);
            let stat = format!("max_{name}");
            let maximum = self.declare_stat(&stat);
            self.report.note_derived(SymbolKind::Stat, &stat, "max_", (SymbolKind::Resource, name));
            if let Some(at) = at {
                self.report.note_definition(SymbolKind::Resource, name, at);
            }
            self.out.resources[id] = maximum;
            self.out.stats[maximum].caps = Some(id);
            self.names.resources.insert(name.clone(), id);
        }
    }

    pub(super) fn declare_definitions(
        &mut self,
        statuses: &Definitions,
        items: &Definitions,
        abilities: &Definitions,
    ) {
        for (name, status) in statuses.iter() {
            let node = &status.node;
            let are_params_known = !is_partial(node) && !node.get("params").is_some_and(Node::is_faulty);
            let facts = StatusFacts {
                id: self.out.statuses.intern(name),
                at: status.at,
                counts_a_boundary: COUNTED_BOUNDARY.of(node, "duration_tick_boundary").flatten().is_some(),
                lacks_max_stacks: !node.has("max_stacks") && !is_partial(node),
                has_auras: !node.items_of("auras").is_empty(),
                params: are_params_known
                    .then(|| node.entries_of("params").map(|param| (param.key.clone(), ())).collect()),
            };
            self.names.statuses.insert(name.clone(), Rc::new(facts));
        }
        self.names.items =
            items.iter().map(|(name, _)| (name.clone(), self.out.items.intern(name))).collect();
        self.names.abilities =
            abilities.iter().map(|(name, _)| (name.clone(), self.out.abilities.intern(name))).collect();
    }

    pub(super) fn declare_units(&mut self, units: &Definitions, scenario: &Node) {
        let completed = self
            .whole_campaign
            .iter()
            .chain([scenario])
            .flat_map(entries)
            .filter(|entry| !lacks_health(entry));
        let completed: HashSet<_> = completed.filter_map(|entry| entry.text_of("unit")).collect();
        for (name, unit) in units.iter() {
            if UnitDef::is_entry_key(name) {
                self.report.add(unit.at, message!("id_starts_with_nul"));
            }
            let is_only_a_base =
                lacks_health(&unit.node) && (unit.is_extended || completed.contains(&**name));
            self.names.kinds.insert(name.clone(), (!is_only_a_base).then(|| self.out.kinds.intern(name)));
        }
    }
}

pub(super) fn lacks_health(unit: &Node) -> bool {
    !is_partial(unit)
        && !unit.get("resources").is_some_and(|resources| resources.is_faulty() || resources.has("health"))
}
