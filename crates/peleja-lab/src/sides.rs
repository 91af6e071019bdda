//! What a battle between two of a scenario's sides keeps of its alliances and endings.

use peleja::Content;
use serde_json::{Value, json};

use crate::axis::changed;

/// Adds to `overrides`, which leave only the teams of these two sides, what gives them their alliances, and the
/// endings that name no team or unit that has gone. The script and the expectations go too.
pub(crate) fn between(
    content: &Content,
    sides: [&[impl AsRef<str>]; 2],
    mut overrides: Vec<(String, String)>,
) -> Vec<(String, String)> {
    let names = |side: &[_]| side.iter().map(|team| json!(AsRef::<str>::as_ref(team))).collect::<Value>();
    let alliances: Value = sides.into_iter().filter(|side| side.len() > 1).map(names).collect();
    let fields = [("alliances", alliances), ("script", json!([])), ("expect", json!([]))];
    overrides.extend(fields.map(|(path, value)| (path.to_owned(), value.to_string())));
    let with = |endings: Value| [&overrides[..], &[("endings".to_owned(), endings.to_string())]].concat();
    let loads = |row: &&Value| changed(content, &with(json!([row]))).is_ok();
    with(content.written_endings().iter().filter(loads).cloned().collect())
}
