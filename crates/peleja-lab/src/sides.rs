//! What a battle between two of a scenario's sides keeps of its alliances, its endings and its map.

use peleja::Content;
use serde_json::{Value, json};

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
    let loads = |row: &&Value| content.variant(&with(json!([row]))).is_ok();
    with(content.written_endings().iter().filter(loads).cloned().collect())
}

/// The overrides that give each team the spots and regions of the scenario's team that it is paired with. Those of
/// any other team go.
pub(crate) fn handing_over_the_map(content: &Content, heirs: &[(&str, &str)]) -> Vec<(String, String)> {
    let Some(map) = content.written_map_places() else { return Vec::new() };
    let heirs_of =
        |team: &str| heirs.iter().filter(|heir| heir.1 == team).map(|heir| heir.0).collect::<Vec<_>>();
    let spot = |written: &Value| match written.as_object() {
        Some(by_team) => by_team
            .iter()
            .flat_map(|(team, at)| heirs_of(team).into_iter().map(|heir| (heir, at.clone())))
            .collect(),
        None => written.clone(),
    };
    let rectangles = |part: &Value| -> Vec<Value> {
        let Some(team) = part["team"].as_str() else { return vec![part.clone()] };
        let for_heir = |heir| json!({"from": part["from"], "to": part["to"], "team": heir});
        heirs_of(team).into_iter().map(for_heir).collect()
    };
    let region = |written: &Value| -> Value {
        written
            .as_array()
            .map_or(std::slice::from_ref(written), Vec::as_slice)
            .iter()
            .flat_map(rectangles)
            .collect()
    };
    let mut overrides = Vec::new();
    for (field, rewrite) in [("spots", &spot as &dyn Fn(&Value) -> Value), ("regions", &region)] {
        let Some(places) = map[field].as_object() else { continue };
        let places: Value = places.iter().map(|(name, place)| (name, rewrite(place))).collect();
        // An object that is set merges with the one that is there, so that one goes first.
        overrides.extend([Value::Null, places].map(|value| (format!("map.{field}"), value.to_string())));
    }
    overrides
}
