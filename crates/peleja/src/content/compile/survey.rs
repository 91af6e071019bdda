//! Content as it was written, with what each definition inherits, for those who must point at its text.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::{Compiler, compiler_after};
use crate::content::library::Section;
use crate::content::model::{Compiled, Rules};
use crate::content::read::{Node, Reading, Span};
use crate::content::report::Report;
use crate::content::schema::{RULES, SCENARIO, STATUS, Shape};
use crate::formula::Visibility;
use crate::number::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Stat,
    /// With the constants.
    Formula,
    Lookup,
    DamageType,
    Status,
    Item,
    Ability,
    Unit,
    Rules,
    Scenario,
}

pub(crate) struct Written {
    pub kind: Kind,
    pub name: Rc<str>,
    /// Where its id is written.
    pub at: Span,
    /// Those of a named formula.
    pub parameters: Rc<[Box<str>]>,
    pub node: Node,
    pub shape: &'static Shape,
    /// Whether it is built in, or stands in place of what is.
    pub is_standard: bool,
}

pub(crate) struct Survey<'a> {
    pub written: Vec<Written>,
    pub rules: Rules,
    compiler: RefCell<Compiler<'a>>,
}

impl<'a> Survey<'a> {
    /// `None` if the content has faults. Otherwise, whatever `report` gathers from here on means nothing.
    pub fn new(reading: &Reading, report: &'a mut Report) -> Option<Self> {
        let (mut compiler, library) = compiler_after(reading, Compiled::default(), report);
        if !compiler.report.is_clean() {
            return None;
        }
        // The copies that follow have been made once within the limit.
        compiler.copies_left = Some(usize::MAX);
        let mut written = Vec::new();
        let mut note = |kind, section: &Section, nodes: Vec<Node>| {
            written.extend(section.iter().zip(nodes).map(|((name, definition), node)| Written {
                kind,
                name: name.clone(),
                at: definition.at,
                parameters: definition.parameters.clone(),
                node,
                shape: if matches!(definition.shape(), Shape::Typed(_)) {
                    &Shape::Object(&STATUS)
                } else {
                    definition.shape()
                },
                is_standard: definition.at.is_built_in() || definition.replaces.is_some(),
            }));
        };
        for (kind, section) in [
            (Kind::Stat, &library.stats),
            (Kind::Formula, &library.formulas),
            (Kind::Lookup, &library.tables),
        ] {
            note(kind, section, section.iter().map(|(_, definition)| compiler.changed(definition)).collect());
        }
        let units = compiler.inherit(&library.units, "");
        for (kind, section) in [
            (Kind::DamageType, &library.damage_types),
            (Kind::Status, &library.statuses),
            (Kind::Item, &library.items),
            (Kind::Ability, &library.abilities),
        ] {
            note(
                kind,
                section,
                compiler.inherit(section, "").iter().map(|(_, it)| it.node.clone()).collect(),
            );
        }
        note(Kind::Unit, &library.units, units.iter().map(|(_, unit)| unit.node.clone()).collect());
        let nameless = |kind, node: Node, shape| Written {
            kind,
            name: "".into(),
            at: node.span,
            parameters: [].into(),
            node,
            shape,
            is_standard: true,
        };
        let scenario = compiler.changed_scenario(&library, &units);
        written.push(nameless(Kind::Rules, library.rules, &Shape::Object(&RULES)));
        written.push(nameless(Kind::Scenario, scenario, &Shape::Object(&SCENARIO)));
        Some(Self { written, rules: compiler.out.rules.clone(), compiler: compiler.into() })
    }

    /// `None` if it depends on the battle. `round` is what `1 round` is worth, if it is a time.
    pub fn constant(&self, node: &Node, round: Option<Number>) -> Option<Number> {
        self.compiler.borrow_mut().formula_in(node, Visibility::EVERYTHING, round)?.constant()
    }

    /// The span of some bytes of a text.
    pub fn inside(&self, node: &Node, range: Range<usize>) -> Span {
        self.compiler.borrow().report.inside(node, range)
    }
}
