//! Finding the definitions that others lead to, as they are written.

use std::collections::HashSet;
use std::rc::Rc;

use super::compile::Kind;
use super::library::{Definition, Library, Override};
use super::mentions::{NAMING_FIELDS, named_in, words};
use super::read::Node;
use super::schema::{self, FILE, Part, RULES, SCENARIO, Shape};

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

pub(super) fn kind_of(section: &str) -> Option<Kind> {
    SECTIONS.iter().find(|known| known.0 == section).map(|known| known.1)
}

#[derive(Default)]
pub(super) struct Reach {
    reached: HashSet<(Kind, Rc<str>)>,
    /// Those whose own mentions are still to be followed.
    pub waiting: Vec<(Kind, Rc<str>)>,
}

impl Reach {
    /// Follows what every battle has: the rules and the stats.
    pub fn follow_basics(&mut self, library: &Library) {
        self.add(Kind::DamageType, "physical");
        self.follow(&library.rules, &Shape::Object(&RULES), Kind::Rules);
        library.stats.iter().for_each(|(_, stat)| self.follow_definition(stat, Kind::Stat));
    }

    pub fn has(&self, kind: Kind, name: &str) -> bool {
        self.reached.contains(&(kind, name.into()))
    }

    pub fn add(&mut self, kind: Kind, name: &str) {
        if self.reached.insert((kind, name.into())) {
            self.waiting.push((kind, name.into()));
        }
    }

    pub fn visit(&mut self, library: &mut Library, kind: Kind, name: &str) {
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

    pub fn follow_override(&mut self, change: &Override, owner: Kind) {
        let steps = (0..).map_while(|place| change.step(place));
        let steps: Vec<_> = steps.filter(|step| step.parse::<usize>().is_err()).collect();
        // A path can end in a name, as in `deck.cards.fireball`.
        for pair in steps.windows(2).skip(1) {
            self.follow_named(pair[0], &Node::word(change.value().span, pair[1]), owner);
        }
        let field = steps.last().copied();
        self.follow_unchecked(field.unwrap_or_default(), change.value(), owner);
    }

    fn follow_named(&mut self, key: &str, node: &Node, owner: Kind) {
        for (field, _) in NAMING_FIELDS.iter().filter(|field| schema::is_spelling_of(key, field.0)) {
            self.follow_field(field, node, owner);
        }
    }

    /// An override's value meets the schema only once it is applied. So its fields may be spelt in any way, and any
    /// text in it may be a formula.
    fn follow_unchecked(&mut self, key: &str, node: &Node, owner: Kind) {
        self.follow_named(key, node, owner);
        self.follow_formula(node);
        node.items().iter().for_each(|item| self.follow_unchecked(key, item, owner));
        node.entries().for_each(|entry| self.follow_unchecked(&entry.key, &entry.node, owner));
    }
}

/// The field of a file that a path starts at.
pub(super) fn section_of(change: &Override) -> Option<&'static str> {
    Some(FILE.field(change.step(0)?)?.name)
}
