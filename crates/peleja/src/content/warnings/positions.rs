//! Positions in a battle that has no space, and places that its map lacks.

use std::collections::BTreeSet;

use super::game::Game;
use super::{Code, Findings, names};
use crate::content::compile::Kind;
use crate::content::model::Mode;
use crate::content::nearest_name;
use crate::content::read::Node;
use crate::content::schema::Part;
use crate::effects::EffectKind;
use crate::map::Cell;
use crate::messages::message;

const UNITS: [&str; 6] = ["target", "self", "source", "other", "owner", "center"];
const FIELDS_OF_PLACES: [&str; 6] = ["at", "to", "from", "toward", "region", "anywhere_in"];

pub(super) fn check(game: &Game<'_>, findings: &mut Findings<'_>) {
    match game.parts(Part::Object("a map")).first() {
        Some(&(map, _)) => check_places(game, map, findings),
        None if game.mode == Some(Mode::Turns) => check_no_positions(game, findings),
        None => {}
    }
}

fn check_no_positions(game: &Game<'_>, findings: &mut Findings<'_>) {
    for &(entry, _) in game.parts(Part::Object("a team entry")) {
        if let Some((key, field)) = ["at", "spacing"].into_iter().find_map(|key| Some((key, entry.get(key)?)))
        {
            let message = message!("position_in_turns", key);
            let help = message!("help_position_in_turns");
            findings.add(Code::PositionInTurns, entry, field.span, message, help);
        }
    }
}

fn check_places(game: &Game<'_>, map: &Node, findings: &mut Findings<'_>) {
    let mut known: BTreeSet<&str> =
        map.entries_of("spots").chain(map.entries_of("regions")).map(|it| &*it.key).collect();
    for &(terrain, owner) in
        ["a terrain", "a legend entry"].iter().flat_map(|name| game.parts(Part::Object(name)))
    {
        known.extend(names(terrain, "tags").chain(terrain.text_of("id")));
        known.extend((owner.kind == Kind::Status).then_some(&*owner.name));
    }
    known.extend(map.entries_of("legend").map(|entry| &*entry.key));
    let mut named = Vec::new();
    for (object, owner) in game.objects() {
        let fields = FIELDS_OF_PLACES
            .iter()
            .filter(|key| names_a_place(object, key))
            .filter_map(|key| object.get(key));
        named.extend(fields.filter_map(|field| Some((field.text()?, field.span, owner))));
    }
    for &(formula, owner) in game.parts(Part::Formula) {
        for (_, name, start) in super::tags::names_asked(formula, "stands_in") {
            if !owner.parameters.iter().any(|parameter| **parameter == *name) {
                named.push((name, game.survey.inside(formula, start..start + name.len()), owner));
            }
        }
    }
    for (name, span, owner) in named {
        if !known.contains(name)
            && Cell::named(name).is_none()
            && !UNITS.iter().any(|it| name.eq_ignore_ascii_case(it))
        {
            let help = match nearest_name(name, known.iter().copied()) {
                Some(nearest) => message!("help_nearest_tag", tag = nearest),
                None => message!("help_unknown_place"),
            };
            findings.add(Code::UnknownPlace, &owner.node, span, message!("unknown_place", name), help);
        }
    }
}

/// Other objects have fields of these names, for times, piles and units.
fn names_a_place(object: &Node, key: &str) -> bool {
    let kind = object.text_of("type");
    match key {
        "at" => kind.map_or(object.has("use") && !object.has("actor"), EffectKind::is_aimed_at_places),
        "to" => matches!(kind, Some("teleport" | "dash")) || object.has("move"),
        "from" => kind.is_none(),
        _ => true,
    }
}
