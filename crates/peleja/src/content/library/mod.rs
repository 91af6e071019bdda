//! Joins the built-in content and all the files into one set of definitions.

mod ordered;
mod overrides;
mod rules;

pub(super) use ordered::Ordered;
pub(super) use overrides::Override;
pub(super) use rules::given as given_rules;

use std::rc::Rc;

use super::editing::SymbolKind;
use super::read::{Document, Entry, Node, Reading, Span};
use super::report::Report;
use super::schema::{self, FILE, Field, RULES, SECTIONS, Shape};
use crate::formula::Expression;
use crate::messages::message;

#[derive(Clone)]
pub(super) struct Definition {
    pub node: Node,
    /// Where its id is written.
    pub at: Span,
    /// Those of a named formula.
    pub parameters: Rc<[Box<str>]>,
    /// The section that it is written in.
    pub section: &'static Field,
    /// The built-in definition that it replaces.
    pub replaces: Option<Box<Definition>>,
    /// Kept until it has inherited what they may point at.
    pub overrides: Vec<Override>,
}

impl Definition {
    pub fn shape(&self) -> &'static Shape {
        match &self.section.shape {
            Shape::Definitions(shape) => shape,
            shape => shape,
        }
    }
}

/// A definition's id, and where it is written. A status may give its own in place of its key.
pub(super) fn id_of(section: &str, entry: &Entry) -> (Rc<str>, Span) {
    if let Some((name, _)) = signature_of(section, entry) {
        return (name.into(), entry.key_span);
    }
    let own_id = entry.node.get("status_id").filter(|_| section == "statuses");
    let own_id = own_id.and_then(|id| Some((id.text()?.into(), id.span)));
    own_id.unwrap_or_else(|| (entry.key.clone(), entry.key_span))
}

fn signature_of(section: &str, entry: &Entry) -> Option<(Box<str>, Vec<Box<str>>)> {
    (section == "formulas").then(|| Expression::signature(&entry.key)).flatten()
}

/// What the definitions of a section are.
fn kind_of(section: &Field) -> SymbolKind {
    match section.name {
        "stats" => SymbolKind::Stat,
        "constants" | "formulas" => SymbolKind::Formula,
        "tables" => SymbolKind::Table,
        "damage_types" => SymbolKind::DamageType,
        "items" => SymbolKind::Item,
        "abilities" => SymbolKind::Ability,
        "units" => SymbolKind::Unit,
        _ => SymbolKind::Status,
    }
}

pub(super) type Section = Ordered<Definition>;

pub(super) struct Library {
    pub rules: Node,
    pub stats: Section,
    /// With the constants.
    pub formulas: Section,
    pub tables: Section,
    pub damage_types: Section,
    /// With those in the short form, and the terrains.
    pub statuses: Section,
    pub items: Section,
    pub abilities: Section,
    pub units: Section,
    /// The entry file's scenario fields.
    pub scenario: Node,
    pub scenario_overrides: Vec<Override>,
}

impl Library {
    pub fn new(reading: &Reading, report: &mut Report) -> Self {
        let entry = &reading.documents[0].root;
        let of_scenario = |entry: &&Entry| schema::SCENARIO.field(&entry.key).is_some();
        let mut library = Self {
            rules: rules::merged(reading, report),
            stats: Section::default(),
            formulas: Section::default(),
            tables: Section::default(),
            damage_types: Section::default(),
            statuses: Section::default(),
            items: Section::default(),
            abilities: Section::default(),
            units: Section::default(),
            scenario: Node::map(entry.span, entry.entries().filter(of_scenario).cloned().collect()),
            scenario_overrides: Vec::new(),
        };
        for root in [&reading.built_in].into_iter().chain(reading.documents.iter().flat_map(Document::roots))
        {
            for section in SECTIONS {
                root.entries_of(section.name).for_each(|entry| library.define(section, entry, report));
            }
        }
        for change in reading.documents.iter().flat_map(|document| &document.changes) {
            library.route(Override::from(change.clone()), report);
        }
        for (path, value) in &reading.bundle.overrides {
            library.route(Override::new(path, value, report), report);
        }
        library
    }

    pub fn section(&mut self, name: &str) -> Option<&mut Section> {
        Some(match name {
            "stats" => &mut self.stats,
            "constants" | "formulas" => &mut self.formulas,
            "tables" => &mut self.tables,
            "damage_types" => &mut self.damage_types,
            "statuses" | "effects" | "terrains" => &mut self.statuses,
            "items" => &mut self.items,
            "abilities" => &mut self.abilities,
            "units" => &mut self.units,
            _ => return None,
        })
    }

    fn define(&mut self, section: &'static Field, entry: &Entry, report: &mut Report) {
        let (id, at) = id_of(section.name, entry);
        if report.takes_notes() {
            report.note_definition(kind_of(section), &id, at);
            // A status may be keyed by the id that it gives.
            if at != entry.key_span {
                report.note_use(kind_of(section), &id, entry.key_span);
            }
            report.note_use_in(kind_of(section), entry.node.get("extends"));
        }
        let Some(definitions) = self.section(section.name) else { return };
        let earlier = definitions.get(&id);
        if let Some(first) = earlier.filter(|first| !first.at.is_built_in()) {
            return report.clash(at, message!("defined_twice", name = id), "first", first.at);
        }
        let parameters = signature_of(section.name, entry).unwrap_or_default().1.into();
        let replaces = earlier.cloned().map(Box::new);
        definitions.insert(
            id,
            Definition { node: entry.node.clone(), at, parameters, section, replaces, overrides: Vec::new() },
        );
    }

    fn route(&mut self, change: Override, report: &mut Report) -> Option<()> {
        let field = change.field(&FILE, report)?;
        if schema::SCENARIO.field(field.name).is_some() {
            self.scenario_overrides.push(change);
            return Some(());
        }
        if field.name == "rules" {
            change.after(1).apply(&mut self.rules, &Shape::Object(&RULES), report);
            return Some(());
        }
        let Some(section) = self.section(field.name) else {
            return report.refuse(change.span(), message!("cannot_be_set", field = field.name));
        };
        let change = change.after(1);
        let Some((id, rest)) = change.find(|id| section.place(id).is_some()) else {
            change.unknown(section.names(), report);
            return None;
        };
        section.get_mut(&id)?.overrides.push(rest);
        Some(())
    }
}
