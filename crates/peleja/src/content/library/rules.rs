//! Decides each rule among the files that give it.

use crate::content::read::{Document, Entry, Node, Reading};
use crate::content::report::Report;
use crate::content::schema::RULES;
use crate::messages::message;

pub(super) fn merged(reading: &Reading, report: &mut Report) -> Node {
    let given = given(reading, report);
    reading.built_in.get("rules").map_or_else(|| given.clone(), |defaults| given.over(defaults))
}

/// The rules that the files give, without the defaults.
pub(in crate::content) fn given(reading: &Reading, report: &mut Report) -> Node {
    let given = RULES.fields().filter_map(|field| decide(&reading.documents, field.name, report));
    // `null` turns extra attacks off; any other rule that it takes away goes back to its default.
    let given = given.filter(|entry| !entry.node.is_null() || &*entry.key == "extra_attack_ratio");
    Node::map(reading.documents[0].root.span, given.cloned().collect())
}

/// A file's value wins over those of all that it includes, however indirectly. What is left must agree.
fn decide<'a>(documents: &'a [Document], rule: &str, report: &mut Report) -> Option<&'a Entry> {
    let value = |place: usize| documents[place].root.get("rules")?.entry(rule);
    let mut is_overruled = vec![false; documents.len()];
    let mut standing = Vec::new();
    for place in (0..documents.len()).filter(|&place| value(place).is_some()) {
        if is_overruled[place] {
            continue;
        }
        standing.push(place);
        let mut waiting = documents[place].includes.clone();
        while let Some(included) = waiting.pop() {
            // Includes can loop, but nothing overrules itself or the entry file.
            if included != place && included != 0 && !std::mem::replace(&mut is_overruled[included], true) {
                waiting.extend(&documents[included].includes);
            }
        }
    }
    let overruled = (0..documents.len()).filter(|&place| is_overruled[place]).filter_map(value);
    overruled.for_each(|entry| report.note_unread(&entry.node));
    let mut standing = standing.into_iter().filter(|&place| !is_overruled[place]).filter_map(value);
    let first = standing.next()?;
    for other in standing.filter(|other| !other.node.agrees_with(&first.node)) {
        let message = message!("rules_disagree", rule);
        report.clash(other.node.span, message, "value", first.node.span);
    }
    Some(first)
}
