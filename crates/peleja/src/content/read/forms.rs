//! Brings each form that a file can take to the usual one, with sections.

use super::{Entry, Node};
use crate::content::report::Report;
use crate::content::schema::{self, FILE, SCENARIO, Shape, is_spelling_of};
use crate::messages::message;

pub(crate) fn content_file(mut root: Node, keeps_scenario: bool, report: &mut Report) -> Option<Node> {
    let span = root.span;
    if root.items().iter().any(|item| status_id(item).is_some()) {
        root = Node::object(span, [("statuses", root)]);
    }
    let Some(entries) = root.entries_mut() else {
        return report.refuse(span, message!("file_not_an_object"));
    };
    entries.retain(|entry| &*entry.key != "$schema");
    if let Some(id) = status_id(&root) {
        let key = id.node.text().unwrap_or_default().into();
        let only = Entry { key, key_span: id.node.span, node: root };
        root = Node::object(span, [("statuses", Node::map(span, vec![only]))]);
    } else if is_map_of_statuses(&root) {
        root = Node::object(span, [("statuses", root)]);
    } else if !keeps_scenario {
        root.entries_mut()?.retain(|entry| SCENARIO.field(&entry.key).is_none());
    }
    schema::conform(&mut root, &Shape::Object(&FILE), report);
    Some(root)
}

fn status_id(node: &Node) -> Option<&Entry> {
    node.entries().find(|entry| is_spelling_of(&entry.key, "status_id") && !entry.node.is_map())
}

fn is_map_of_statuses(root: &Node) -> bool {
    let is_status = |entry: &Entry| status_id(&entry.node).is_some();
    root.entries().any(is_status)
        && root.entries().all(|entry| is_status(entry) || FILE.field(&entry.key).is_none())
}
