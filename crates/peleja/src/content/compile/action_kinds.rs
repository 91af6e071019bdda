//! A game's own kinds of action. Each is a resource that every unit has and regains in a round, and that abilities cost.

use std::collections::BTreeMap;

use super::Compiler;
use crate::content::editing::SymbolKind;
use crate::content::model::{OnMaxChange, ResourceDef};
use crate::content::read::Node;
use crate::formula::{Formula, Role};
use crate::ids::{ResourceId, StatId};
use crate::limits;
use crate::messages::message;
use crate::number::Number;

const FREE: &str = "free";

impl Compiler<'_> {
    pub(super) fn declare_action_kinds(&mut self, rules: &Node) {
        let Some(kinds) = rules.get("action_kinds") else { return };
        for (place, kind) in kinds.entries().enumerate() {
            if place == limits::ACTION_KINDS {
                self.report
                    .add(kind.key_span, message!("too_many_action_kinds", limit = limits::ACTION_KINDS));
                return;
            } else if [FREE, "main", "utility", "health"].contains(&&*kind.key) {
                self.report.add(kind.key_span, message!("action_kind_reserved", name = kind.key));
            } else {
                let count = self.whole(kinds, &kind.key, 0..=limits::COUNT).unwrap_or(1);
                self.report.note_definition(SymbolKind::Resource, &kind.key, kind.key_span);
                self.names.action_kinds.insert(kind.key.clone(), count);
            }
        }
    }

    /// A unit that lists one among its resources keeps its own maximum, and its own `regen` if it has one.
    pub(super) fn give_action_kinds(
        &self,
        resources: &mut Vec<ResourceDef>,
        stats: &mut BTreeMap<StatId, Number>,
    ) {
        for (name, count) in self.names.action_kinds.iter() {
            let Some(&resource) = self.names.resources.get(name) else { continue };
            let maximum = self.out.resources[resource];
            let place = resources.iter().position(|own| own.resource == resource).unwrap_or_else(|| {
                stats.insert(maximum, (*count).into());
                resources.push(ResourceDef {
                    resource,
                    start: None,
                    regen: None,
                    every: Number::ONE,
                    on_max_change: OnMaxChange::Keep,
                    hidden: false,
                    shared: false,
                });
                resources.len() - 1
            });
            let def = &mut resources[place];
            if def.regen.is_none() {
                def.regen = Some(Formula::Stat(Role::Actor, maximum));
                def.every = self.out.rules.round_seconds;
            }
        }
    }

    /// What an ability's `action` adds to its `cost`.
    pub(super) fn cost_of_action(&mut self, ability: &Node) -> Option<(ResourceId, Formula)> {
        let node = ability.get("action")?;
        let name = node.text().filter(|&name| name != FREE)?;
        if self.names.action_kinds.get(name).is_none() {
            self.report.unknown(
                node.span,
                "action_kind",
                name,
                self.names.action_kinds.names().chain([FREE]),
            );
            return None;
        }
        self.report.note_use(SymbolKind::Resource, name, node.span);
        let is_priced = ability.get("cost").is_some_and(|cost| cost.has(name));
        (!is_priced).then_some((*self.names.resources.get(name)?, Formula::Constant(Number::ONE)))
    }
}
