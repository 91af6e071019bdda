//! Tells an editor of the names that the compiler takes as they come, without looking them up.

use super::Compiler;
use super::teams::entries;
use crate::content::editing::SymbolKind::{self, *};
use crate::content::read::{Entry, Node};

/// The fields of events that hold a name. Some hold different kinds in different events.
const NAMED_IN_EVENTS: [(&str, &[SymbolKind]); 17] = [
    ("actor", &[Placed]),
    ("target", &[Placed]),
    ("from", &[Placed, Pile, Team]),
    ("to", &[Placed, Pile, Team]),
    ("team", &[Team]),
    ("winner", &[Team]),
    ("ability", &[Ability]),
    ("was", &[Ability]),
    ("unit", &[Unit, Placed]),
    ("status_id", &[Status]),
    ("by", &[Status]),
    ("terrain", &[Status]),
    ("item", &[Item]),
    ("damage_type", &[DamageType]),
    ("resource", &[Resource]),
    ("battle", &[Battle]),
    ("cause", &[Ability, Status, Item, DamageType, Rest]),
];

impl Compiler<'_> {
    /// Its teams and their entries, even those that a campaign merges into others.
    pub(super) fn note_scenario(&mut self, scenario: &Node) {
        for team in scenario.entries_of("teams") {
            self.report.note_definition(Team, &team.key, team.key_span);
        }
        for entry in entries(scenario) {
            self.report.note_use_in(Unit, entry.get("unit"));
            if let Some((id, at)) = entry.get("id").and_then(|id| Some((id.text()?, id.span))) {
                self.report.note_definition(Placed, id, at);
            }
        }
        self.report.note_use_in(Team, scenario.get("party"));
        self.report.note_use_in(Battle, scenario.get("battle"));
    }

    /// `name` is that of one of the entry's units.
    pub(super) fn note_placed(&mut self, entry: &Node, name: &str) {
        match (entry.text_of("id"), entry.text_of("unit")) {
            (Some(id), _) if id != name => self.report.note_derived(Placed, name, "", (Placed, id)),
            (None, Some(unit)) => self.report.note_derived(Placed, name, "", (Unit, unit)),
            _ => {}
        }
    }

    /// Before the effect is compiled.
    pub(super) fn note_effect(&mut self, effect: &Node) {
        let values = effect.entries_of("let").chain(effect.entries_of("let_each"));
        if self.names.values.len() == 0 {
            self.report.note_scope(Value, format_args!("{:?}", effect.span));
        }
        values.for_each(|value| self.report.note_definition(Value, &value.key, value.key_span));
        if let Some(status) = effect.text_of("status_id") {
            effect
                .entries_of("params")
                .for_each(|it| self.report.note_param_of(status, &it.key, it.key_span));
        }
        self.report.note_use_in(Tag, effect.get("region"));
    }

    /// `key` is the field's usual spelling.
    pub(super) fn note_event_field(&mut self, key: &str, field: &Entry) {
        for (_, kinds) in NAMED_IN_EVENTS.iter().filter(|row| row.0 == key) {
            kinds.iter().for_each(|&kind| self.report.note_use_in(kind, Some(&field.node)));
        }
    }
}
