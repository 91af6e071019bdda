//! Cutting content down to what one battle can reach, so that a replay gives away no more than the battle does.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::Content;
use super::compile::{Kind, Survey, defined_by};
use super::library::{Definition, Library, Override, id_of};
use super::mentions::{NAMING_FIELDS, named_in, words};
use super::model::Compiled;
use super::read::{self, Document, Entry, Node, Reading};
use super::report::{LoadError, Report};
use super::revision::{Name, Revision};
use super::schema::{self, FILE, Part, RULES, SCENARIO, Shape};
use super::sources::Sources;
use super::written::Written;

/// The sections that are pruned. Every unit has every stat, so those are all part of the battle.
const SECTIONS: [(&str, Kind); 10] = [
    ("constants", Kind::Formula),
    ("formulas", Kind::Formula),
    ("tables", Kind::Lookup),
    ("damage_types", Kind::DamageType),
    ("statuses", Kind::Status),
    ("effects", Kind::Status),
    ("terrains", Kind::Status),
    ("items", Kind::Item),
    ("abilities", Kind::Ability),
    ("units", Kind::Unit),
];

/// A unit that is in no battle. Resources are declared by the units that have them, and formulas can read any.
const RESOURCE_KEEPER: &str = "(resources)";

impl Content {
    /// Each revision with only what `roots` lead to. [`Kind::Scenario`] as a root keeps the teams and the script.
    pub(crate) fn pruned(&self, roots: &[(Kind, &str)]) -> Result<Vec<Arc<Written>>, LoadError> {
        let mut loads: Vec<_> = self.revisions().iter().map(|it| Load::of(it)).collect::<Result<_, _>>()?;
        let mut reach = Reach::default();
        for &(kind, name) in roots.iter().chain(&[(Kind::DamageType, "physical")]) {
            reach.add(kind, name);
        }
        for Load { library, .. } in &loads {
            reach.follow(&library.rules, &Shape::Object(&RULES), Kind::Rules);
            library.stats.iter().for_each(|(_, stat)| reach.follow_definition(stat, Kind::Stat));
        }
        // A status that began under one revision applies the statuses of a later one, so they share one search.
        while let Some((kind, name)) = reach.waiting.pop() {
            loads.iter_mut().for_each(|load| reach.visit(&mut load.library, kind, &name));
        }
        let cut = |(load, revision): (Load, &Arc<Revision>)| {
            Arc::new(load.cut_down(&reach, resources_of(revision, self.compiled())))
        };
        Ok(loads.into_iter().zip(self.revisions()).map(cut).collect())
    }
}

fn resources_of<'a>(revision: &'a Revision, content: &'a Compiled) -> impl Iterator<Item = &'a str> {
    revision.defined.iter().filter_map(|name| match name {
        Name::Stat(stat) => Some(content.resources.name(content.stats[*stat].caps?)),
        _ => None,
    })
}

fn kind_of(section: &str) -> Option<Kind> {
    SECTIONS.iter().find(|known| known.0 == section).map(|known| known.1)
}

#[derive(Default)]
struct Reach {
    reached: HashSet<(Kind, Rc<str>)>,
    /// Those whose own mentions are still to be followed.
    waiting: Vec<(Kind, Rc<str>)>,
}

impl Reach {
    fn has(&self, kind: Kind, name: &str) -> bool {
        self.reached.contains(&(kind, name.into()))
    }

    fn add(&mut self, kind: Kind, name: &str) {
        if self.reached.insert((kind, name.into())) {
            self.waiting.push((kind, name.into()));
        }
    }

    fn visit(&mut self, library: &mut Library, kind: Kind, name: &str) {
        if kind == Kind::Scenario {
            for field in library.scenario.entries().filter(|field| &*field.key != "expect") {
                let shape = SCENARIO.field(&field.key).map_or(&Shape::Free, |known| &known.shape);
                self.follow(&field.node, shape, kind);
            }
            let is_kept = |change: &&Override| section_of(change) != Some("expect");
            library.scenario_overrides.iter().filter(is_kept).for_each(|it| self.follow_override(it, kind));
        }
        let section =
            SECTIONS.iter().find(|known| known.1 == kind).and_then(|known| library.section(known.0));
        if let Some(definition) = section.and_then(|section| section.get(name)) {
            self.follow_definition(definition, kind);
        }
    }

    fn follow_definition(&mut self, definition: &Definition, kind: Kind) {
        self.follow(&definition.node, definition.shape(), kind);
        definition.overrides.iter().for_each(|change| self.follow_override(change, kind));
        definition.replaces.iter().for_each(|built_in| self.follow_definition(built_in, kind));
    }

    fn follow(&mut self, node: &Node, shape: &Shape, owner: Kind) {
        schema::walk(node, shape, &mut |part, node| match part {
            Part::Formula => self.follow_formula(node),
            // This short form deals damage of the type that has its name.
            Part::Object("poison") => self.add(Kind::DamageType, "poison"),
            Part::Object(_) => node.entries().for_each(|it| self.follow_field(&it.key, &it.node, owner)),
        });
    }

    fn follow_field(&mut self, key: &str, node: &Node, owner: Kind) {
        named_in(key, node, owner).for_each(|(kind, name)| self.add(kind, name));
    }

    fn follow_formula(&mut self, node: &Node) {
        let text = node.text().unwrap_or_default();
        for word in words(text) {
            for kind in [Kind::Formula, Kind::Lookup, Kind::Status, Kind::Ability] {
                self.add(kind, word);
            }
            if text.to_ascii_lowercase().contains("is_a") {
                self.add(Kind::Unit, word);
            }
        }
    }

    fn follow_override(&mut self, change: &Override, owner: Kind) {
        let steps = (0..).map_while(|place| change.step(place));
        let field = steps.filter(|step| step.parse::<usize>().is_err()).last();
        self.follow_unchecked(field.unwrap_or_default(), change.value(), owner);
    }

    /// An override's value meets the schema only once it is applied. So its fields may be spelt in any way, and any
    /// text in it may be a formula.
    fn follow_unchecked(&mut self, key: &str, node: &Node, owner: Kind) {
        for (field, _) in NAMING_FIELDS.iter().filter(|field| schema::is_spelling_of(key, field.0)) {
            self.follow_field(field, node, owner);
        }
        self.follow_formula(node);
        node.items().iter().for_each(|item| self.follow_unchecked(key, item, owner));
        node.entries().for_each(|entry| self.follow_unchecked(&entry.key, &entry.node, owner));
    }
}

/// The field of a file that a path starts at.
fn section_of(change: &Override) -> Option<&'static str> {
    Some(FILE.field(change.step(0)?)?.name)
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

    fn cut_down<'a>(mut self, reach: &Reach, resources: impl Iterator<Item = &'a str>) -> Written {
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
        let span = entry.span;
        let one = |name: &str| Entry { key: name.into(), key_span: span, node: Node::word(span, "1") };
        let keeper = Node::object(span, [("resources", Node::map(span, resources.map(one).collect()))]);
        // First among the units, so that the resources keep their order.
        *entry =
            entry.over(&Node::object(span, [("units", Node::object(span, [(RESOURCE_KEEPER, keeper)]))]));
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
