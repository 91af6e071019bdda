//! `extends`, and the overrides that wait for it.

use super::Compiler;
use crate::content::library::{Definition, Ordered, Override, Section};
use crate::content::read::{Node, Span, Value};
use crate::content::schema::{SHORT_FORM, STATUS, Shape, is_spelling_of};
use crate::limits;
use crate::messages::message;

/// A definition with all that it inherits.
#[derive(Clone)]
pub(super) struct Merged {
    pub node: Node,
    /// Where its id is written.
    pub at: Span,
    pub weight: usize,
    /// Whether another definition extends it.
    pub is_extended: bool,
    ancestors: u32,
}

impl Merged {
    /// One that inherits nothing.
    pub fn alone(node: Node, at: Span) -> Self {
        Self { weight: node.weight(), node, at, is_extended: false, ancestors: 0 }
    }
}

pub(super) type Definitions = Ordered<Merged>;

/// Whether a fault hides part of a definition, so that nothing can be said to be missing from it.
pub(super) fn is_partial(node: &Node) -> bool {
    node.is_faulty() || node.get("extends").is_some_and(Node::is_faulty)
}

pub(super) fn marked_partial(node: &Node) -> Node {
    Node::object(node.span, [("extends", Node { span: node.span, value: Value::Faulty })]).over(node)
}

impl Compiler<'_> {
    /// For definitions that inherit nothing.
    pub(super) fn changed(&mut self, definition: &Definition) -> Node {
        let mut node = definition.node.clone();
        definition
            .overrides
            .iter()
            .for_each(|change| change.apply(&mut node, definition.shape(), self.report));
        node
    }

    pub(super) fn inherit(&mut self, section: &Section, what: &str) -> Definitions {
        let own: Vec<_> = section.iter().map(|(_, definition)| self.own(definition)).collect();
        let mut merged: Vec<Option<Merged>> = vec![None; own.len()];
        let mut is_reached = vec![false; own.len()];
        let parent = |place: usize| section.place(own[place].text_of("extends")?);
        for start in 0..own.len() {
            let unreached = |place: &usize| !std::mem::replace(&mut is_reached[*place], true);
            let line: Vec<_> =
                std::iter::successors(Some(start), |&place| parent(place)).take_while(unreached).collect();
            for place in line.into_iter().rev() {
                let definition = &section.at(place).1;
                let base = match (own[place].get("extends"), parent(place), &definition.replaces) {
                    (None, ..) => Ok(None),
                    (_, Some(parent), Some(built_in)) if parent == place => {
                        let node = self.own(built_in);
                        Ok(Some(self.finished(node, built_in, 0)))
                    }
                    (Some(name), Some(parent), _) => {
                        self.base(merged[parent].as_mut(), name).map(Some).ok_or(())
                    }
                    (Some(name), None, _) => {
                        name.text()
                            .and_then(|text| self.report.unknown(name.span, what, text, section.names()));
                        Err(())
                    }
                };
                let (node, ancestors) = match base {
                    Ok(None) => (own[place].clone(), 0),
                    Ok(Some(base)) => (self.laid_over(&own[place], &base), base.ancestors + 1),
                    Err(()) => (marked_partial(&own[place]), 0),
                };
                merged[place] = Some(self.finished(node, definition, ancestors));
            }
        }
        section.iter().zip(merged).filter_map(|((id, _), merged)| Some((id.clone(), merged?))).collect()
    }

    /// A parent that is not merged yet is waiting for its own heir.
    fn base(&mut self, parent: Option<&mut Merged>, name: &Node) -> Option<Merged> {
        let Some(parent) = parent else {
            let message = message!("extends_loop", name = name.text()?);
            return self.report.refuse(name.span, message);
        };
        parent.is_extended = true;
        if parent.ancestors == limits::NESTING && !is_partial(&parent.node) {
            return self.report.refuse(name.span, message!("extends_too_deep"));
        }
        Some(parent.clone())
    }

    pub(super) fn laid_over(&mut self, own: &Node, base: &Merged) -> Node {
        if self.copy(base.weight, own.span).is_none() {
            return marked_partial(own);
        }
        let node = own.over(&base.node);
        if is_partial(&base.node) { marked_partial(&node) } else { node }
    }

    /// As it is written, with a short form expanded.
    fn own(&mut self, definition: &Definition) -> Node {
        let mut node = definition.node.clone();
        for change in definition.overrides.iter().filter(|change| comes_first(change, definition)) {
            change.apply(&mut node, definition.shape(), self.report);
        }
        if is_short(definition) { self.expand(&node) } else { node }
    }

    fn finished(&mut self, mut node: Node, definition: &Definition, ancestors: u32) -> Merged {
        let shape = if is_short(definition) { &Shape::Object(&STATUS) } else { definition.shape() };
        for change in definition.overrides.iter().filter(|change| !comes_first(change, definition)) {
            change.apply(&mut node, shape, self.report);
        }
        Merged { ancestors, ..Merged::alone(node, definition.at) }
    }
}

fn is_short(definition: &Definition) -> bool {
    matches!(definition.shape(), Shape::Typed(_))
}

/// Whether an override changes what a definition starts from, and not what it comes to.
fn comes_first(change: &Override, definition: &Definition) -> bool {
    let Some(step) = change.step(0) else { return true };
    if !is_short(definition) {
        return is_spelling_of(step, "extends");
    }
    let Some(form) = definition.node.text_of("type").and_then(|name| SHORT_FORM.member(name)) else {
        return true;
    };
    let names = form.fields().chain(STATUS.fields()).map(|field| field.name);
    crate::content::nearest_name(step, names).is_none_or(|nearest| form.field(nearest).is_some())
}
