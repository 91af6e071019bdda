//! Cutting content down to what one battle can reach, so that a replay gives away no more than the battle does.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::Content;
use super::compile::{Kind, Survey, defined_by};
use super::library::{Library, Override, id_of};
use super::model::Compiled;
use super::reach::{Reach, kind_of, section_of};
use super::read::{self, Document, Entry, Node, Reading, Span};
use super::report::{LoadError, Report};
use super::revision::{Name, Revision};
use super::schema::SCENARIO;
use super::sources::Sources;
use super::written::Written;

/// A unit that is in no battle. Resources are declared by the units that have them, and formulas can read any.
const RESOURCE_KEEPER: &str = "(resources)";

impl Content {
    /// Each revision with only what `roots` lead to. [`Kind::Scenario`] as a root keeps the teams and the script.
    pub(crate) fn pruned(&self, roots: &[(Kind, &str)]) -> Result<Vec<Arc<Written>>, LoadError> {
        let mut loads: Vec<_> = self.revisions().iter().map(|it| Load::of(it)).collect::<Result<_, _>>()?;
        let mut reach = Reach::default();
        for &(kind, name) in roots {
            reach.add(kind, name);
        }
        loads.iter().for_each(|load| reach.follow_basics(&load.library));
        // A status that began under one revision applies the statuses of a later one, so they share one search.
        while let Some((kind, name)) = reach.waiting.pop() {
            loads.iter_mut().for_each(|load| reach.visit(&mut load.library, kind, &name));
        }
        let cut = |(load, revision): (Load, &Arc<Revision>)| {
            Arc::new(load.cut_down(&reach, revision, self.compiled()))
        };
        Ok(loads.into_iter().zip(self.revisions()).map(cut).collect())
    }
}

/// A file with only the [`RESOURCE_KEEPER`].
pub(super) fn resource_keeper(span: Span, revision: &Revision, content: &Compiled) -> Node {
    let resources = revision.defined.iter().filter_map(|name| match name {
        Name::Stat(stat) => Some(content.resources.name(content.stats[*stat].caps?)),
        _ => None,
    });
    let one = |name: &str| Entry { key: name.into(), key_span: span, node: Node::word(span, "1") };
    let keeper = Node::object(span, [("resources", Node::map(span, resources.map(one).collect()))]);
    Node::object(span, [("units", Node::object(span, [(RESOURCE_KEEPER, keeper)]))])
}

/// One revision, read again.
struct Load {
    reading: Reading,
    library: Library,
    report: Report,
}

impl Load {
    fn of(revision: &Revision) -> Result<Self, LoadError> {
        let sources = Sources::replaying(Arc::new(revision.written().bundle()));
        let mut report = Report::forgiving();
        let Some(mut reading) = read::read(&sources, &mut report) else { return Err(report.into_error()) };
        if reading.documents[0].root.has("battles") {
            keep_only_the_battle(&mut reading, &mut report);
        }
        let library = Library::new(&reading, &mut report);
        Ok(Self { reading, library, report })
    }

    fn cut_down(mut self, reach: &Reach, revision: &Revision, content: &Compiled) -> Written {
        let has_scenario = reach.has(Kind::Scenario, "");
        let keeps_field = |key: &str| key != "expect" && (has_scenario || SCENARIO.field(key).is_none());
        for Document { root, changes, .. } in &mut self.reading.documents {
            if let Some(fields) = root.entries_mut() {
                fields.retain(|field| keeps_field(&field.key));
                fields.iter_mut().for_each(|section| cut_section(section, reach));
            }
            changes.retain(|change| {
                let change = Override::from(change.clone());
                let section = section_of(&change).unwrap_or_default();
                let Some((kind, definitions)) = kind_of(section).zip(self.library.section(section)) else {
                    return keeps_field(section);
                };
                change
                    .after(1)
                    .find(|id| definitions.place(id).is_some())
                    .is_some_and(|it| reach.has(kind, &it.0))
            });
        }
        let entry = &mut self.reading.documents[0].root;
        // First among the units, so that the resources keep their order.
        *entry = entry.over(&resource_keeper(entry.span, revision, content));
        Written::of_reading(&self.reading, &mut self.report)
    }
}

/// Writes the picked battle of a campaign out as a plain scenario, which tells nothing of the others.
fn keep_only_the_battle(reading: &mut Reading, report: &mut Report) -> Option<()> {
    let written = Survey::new(reading, report)?.written;
    let scenario = written.iter().find(|it| it.kind == Kind::Scenario && !it.node.has("battles"))?;
    let Document { root, changes, .. } = &mut reading.documents[0];
    // A definition may name a terrain that only another battle's legend defines.
    let legend = |battle: &Node| battle.get("map").and_then(|map| map.get("legend")).cloned();
    let statuses = written.iter().filter(|it| it.kind == Kind::Status).map(|it| it.name.clone());
    let mut known: HashSet<Rc<str>> = statuses.collect();
    known.extend(
        legend(&scenario.node).iter().flat_map(Node::entries).filter_map(|it| Some(defined_by(it)?.0.into())),
    );
    let legends: Vec<_> = root.items_of("battles").iter().chain([&*root]).filter_map(legend).collect();
    let terrains = legends.iter().flat_map(Node::entries).filter_map(|entry| {
        let key: Rc<str> = defined_by(entry)?.0.into();
        let mut node = entry.node.clone();
        node.entries_mut()?.retain(|field| &*field.key != "id");
        known.insert(key.clone()).then_some(Entry { key, node, key_span: entry.key_span })
    });
    let terrains = Node::object(root.span, [("terrains", Node::map(root.span, terrains.collect()))]);

    root.entries_mut()?.retain(|field| SCENARIO.field(&field.key).is_none());
    *root = scenario.node.over(&terrains.over(root));
    changes.retain(|change| change.steps.first().is_none_or(|step| SCENARIO.field(&step.0).is_none()));
    Some(())
}

fn cut_section(section: &mut Entry, reach: &Reach) {
    let (Some(kind), Some(definitions)) = (kind_of(&section.key), section.node.entries_mut()) else { return };
    definitions.retain_mut(|definition| {
        let is_reached = reach.has(kind, &id_of(&section.key, definition).0);
        // A damage type gives every unit a stat, its resistance, so its name stays.
        if !is_reached && kind == Kind::DamageType && !definition.node.is_null() {
            definition.node = Node::map(definition.node.span, Vec::new());
            return true;
        }
        is_reached
    });
}
