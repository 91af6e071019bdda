//! Definitions written as a list of objects, each with its `id`, as editors and databases export them.

use super::spelling::drop_repeats;
use super::{Shape, is_spelling_of};
use crate::content::read::{Entry, Node, Value};
use crate::content::report::Report;
use crate::messages::message;

impl Shape {
    /// Whether it is a map of objects by id, which a list can stand for.
    pub fn can_be_listed(&self) -> bool {
        match self {
            // An entry with an `id` of its own is keyed by something else, as a legend's is by a character.
            Self::Definitions(Self::Abbreviated(entry)) => entry.fields().all(|field| field.name != "id"),
            _ => matches!(self, Self::Definitions(Self::Object(_) | Self::Typed(_))),
        }
    }
}

/// The map that `list` stands for.
pub(super) fn by_id(list: &Node, report: &mut Report) -> Node {
    let mut entries = list.items().iter().filter_map(|item| entry(item.clone(), report)).collect();
    drop_repeats(&mut entries, report);
    Node::map(list.span, entries)
}

fn entry(mut node: Node, report: &mut Report) -> Option<Entry> {
    let span = node.span;
    let id = node.entries_mut().and_then(|fields| {
        let place = |name| fields.iter().position(|field| is_spelling_of(&field.key, name));
        // A status keeps its `status_id`, which is a field of its own.
        match (place("id"), place("status_id")) {
            (Some(id), _) => Some(fields.remove(id).node),
            (None, own_id) => Some(fields[own_id?].node.clone()),
        }
    });
    match id {
        Some(Node { span, value: Value::Text(key) | Value::Number(key) }) => {
            Some(Entry { key, key_span: span, node })
        }
        Some(other) => report.refuse(other.span, message!("id_not_text")),
        None => report.refuse(span, message!("listed_without_id")),
    }
}
