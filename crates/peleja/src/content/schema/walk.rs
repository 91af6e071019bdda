//! Goes through a tree that conforms to the schema.

use super::Shape;
use crate::content::read::Node;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// With its name in the schema, such as `a trigger` or `damage`.
    Object(&'static str),
    /// A text where a number or a formula goes.
    Formula,
}

/// Shows `visit` each object and each formula, outermost first.
pub(crate) fn walk<'a>(node: &'a Node, shape: &Shape, visit: &mut impl FnMut(Part, &'a Node)) {
    let object = match shape.of(node) {
        Shape::Object(object) | Shape::Abbreviated(object) => Some(*object),
        Shape::Typed(union) => node.text_of("type").and_then(|name| union.member(name)),
        Shape::List(inner) => return node.items().iter().for_each(|item| walk(item, inner, visit)),
        Shape::Point => return node.items().iter().for_each(|item| walk(item, &Shape::Number, visit)),
        Shape::Definitions(inner) | Shape::References(inner) => {
            return node.entries().for_each(|entry| walk(&entry.node, inner, visit));
        }
        Shape::Number | Shape::Whole | Shape::Time | Shape::Formula | Shape::TimeFormula
            if node.text().is_some() =>
        {
            return visit(Part::Formula, node);
        }
        _ => None,
    };
    let Some(object) = object else { return };
    visit(Part::Object(object.name), node);
    for entry in node.entries() {
        if let Some(field) = object.field(&entry.key) {
            walk(&entry.node, &field.shape, visit);
        }
    }
}
