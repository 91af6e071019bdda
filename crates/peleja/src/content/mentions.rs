//! The names of other definitions that a definition, as it is written, holds.

use super::compile::Kind;
use super::read::Node;

/// The fields that name a definition, and its kind. `None` is the kind of the definition that has the field.
pub(super) const NAMING_FIELDS: [(&str, Option<Kind>); 21] = [
    ("extends", None),
    ("status_id", Some(Kind::Status)),
    ("status_ids", Some(Kind::Status)),
    ("statuses", Some(Kind::Status)),
    ("when_downed", Some(Kind::Status)),
    ("terrain", Some(Kind::Status)),
    ("items", Some(Kind::Item)),
    ("item", Some(Kind::Item)),
    ("can_gain", Some(Kind::Ability)),
    ("ability", Some(Kind::Ability)),
    ("abilities", Some(Kind::Ability)),
    ("use", Some(Kind::Ability)),
    ("card", Some(Kind::Ability)),
    ("cards", Some(Kind::Ability)),
    ("one_of", Some(Kind::Ability)),
    ("upgrade", Some(Kind::Ability)),
    ("unit", Some(Kind::Unit)),
    ("damage_type", Some(Kind::DamageType)),
    ("absorbs", Some(Kind::DamageType)),
    ("stats", Some(Kind::Stat)),
    ("channel", Some(Kind::Stat)),
];

/// What the field `key` of a definition of the kind `owner` names: in its text, the items of its list, or the keys
/// of its map.
pub(super) fn named_in<'a>(
    key: &str,
    node: &'a Node,
    owner: Kind,
) -> impl Iterator<Item = (Kind, &'a str)> + use<'a> {
    kind_named(key, owner).into_iter().flat_map(|kind| {
        let items = node.items().iter().filter_map(Node::text);
        let keys = node.entries().map(|entry| &*entry.key);
        node.text().into_iter().chain(items).chain(keys).map(move |name| (kind, name))
    })
}

fn kind_named(key: &str, owner: Kind) -> Option<Kind> {
    let kind = NAMING_FIELDS.iter().find(|field| field.0 == key)?.1;
    // A team entry extends a unit.
    Some(kind.unwrap_or(if owner == Kind::Scenario { Kind::Unit } else { owner }))
}

/// Every name that a formula could be reading.
pub(super) fn words(formula: &str) -> impl Iterator<Item = &str> {
    let parts_words =
        |letter: char| letter.is_whitespace() || (letter.is_ascii_punctuation() && letter != '_');
    formula.split('\'').enumerate().flat_map(move |(place, part)| {
        let is_quoted = place % 2 == 1;
        part.split(move |letter| !is_quoted && parts_words(letter))
    })
}
