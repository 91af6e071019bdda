//! One spelling for each name. Text from a Mac or a PDF can have its accents as separate characters, which look
//! the same.

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::{HashMap, HashMapExt};

use crate::content::composed;
use crate::content::read::{Entry, Node, Value};
use crate::content::report::Report;
use crate::messages::message;

/// Whether it changed.
fn compose(text: &mut Rc<str>) -> bool {
    let Cow::Owned(changed) = composed(text) else { return false };
    *text = changed.into();
    true
}

/// Composes every key and text in `node`.
pub(super) fn compose_all(node: &mut Node, report: &mut Report) {
    match &mut node.value {
        Value::Text(text) => drop(compose(text)),
        Value::List(items) => Rc::make_mut(items).iter_mut().for_each(|item| compose_all(item, report)),
        Value::Map(entries) => {
            let entries = Rc::make_mut(entries);
            compose_keys(entries, report);
            entries.iter_mut().for_each(|entry| compose_all(&mut entry.node, report));
        }
        _ => {}
    }
}

pub(super) fn compose_keys(entries: &mut Vec<Entry>, report: &mut Report) {
    let changed = entries.iter_mut().map(|entry| usize::from(compose(&mut entry.key))).sum::<usize>();
    if changed > 0 {
        drop_repeats(entries, report);
    }
}

/// Keeps the first entry of each key, and reports the others.
pub(super) fn drop_repeats(entries: &mut Vec<Entry>, report: &mut Report) {
    let mut seen = HashMap::with_capacity(entries.len());
    entries.retain(|entry| {
        let Some(&first) = seen.get(&entry.key) else {
            return seen.insert(entry.key.clone(), entry.key_span).is_none();
        };
        report.clash(entry.key_span, message!("given_twice", key = entry.key), "first", first);
        false
    });
}
