//! What the console tells of the map: the picture, its legend, and routes.

use std::collections::BTreeMap;

use peleja::{Battle, Map, NamedPlace, Number, Point, Terrain, Unit};
use ratatui::text::Line;

use super::cells::{self, middle};
use super::drawing::{Mark, Overlay, PAGE, Window, is_floor, symbol};
use crate::console::log::inert;
use crate::console::parse::listed;
use crate::console::reports::{Page, plain};
use crate::console::words::{Words, say};

/// Nothing, if there is no map.
pub fn picture(battle: &Battle, overlay: &Overlay, words: Words) -> Page {
    let Some(map) = battle.map() else { return Vec::new() };
    let window = Window::new(map, overlay.focus, PAGE);
    let [first, last] = window.corners().map(|cell| cells::name(middle(cell), map));
    let part = (!window.is_whole()).then(|| say!(words, "map-part", first = first, last = last));
    [window.draw(battle, overlay), plain(part)].concat()
}

/// The picture, with the terrains that are in it and the map's places.
pub fn with_legend(battle: &Battle, focus: Option<Point>, words: Words) -> Page {
    let Some(map) = battle.map() else { return Vec::new() };
    let mut overlay = Overlay::of_turn(battle);
    overlay.focus = focus.or(overlay.focus);
    let window = Window::new(map, overlay.focus, PAGE);
    let terrains = window.cells().map(|cell| map.terrain(middle(cell))).filter(|&terrain| !is_floor(terrain));
    let terrains: BTreeMap<_, _> = terrains.map(|terrain| (terrain.id, terrain)).collect();
    let entry = |terrain: Terrain| {
        Line::from(vec![symbol(terrain), symbol(terrain), inert(format_args!(" {}", about(terrain, words)))])
    };
    let mut page = picture(battle, &overlay, words);
    page.extend(terrains.into_values().map(entry));
    let scale =
        (map.scale() != Number::ONE).then(|| say!(words, "map-scale", scale = words.number(map.scale())));
    let spots = places("map-spots", map.spots(), map, words);
    let regions = places("map-regions", map.regions(), map, words);
    page.extend(plain([Some(say!(words, "map-marks")), scale, spots, regions].into_iter().flatten()));
    page
}

fn terrain_name(terrain: Terrain, words: Words) -> String {
    let built_in = || say!(words, if is_floor(terrain) { "map-floor" } else { "map-wall" });
    terrain.definition.map_or_else(built_in, |definition| definition.name(words.0))
}

/// Its name, and what it does.
pub fn about(terrain: Terrain, words: Words) -> String {
    let name = terrain_name(terrain, words);
    match terrain.definition.map(|definition| definition.describe(words.0)).filter(|told| !told.is_empty()) {
        Some(told) => format!("{name}: {}", told.replace('\n', " ")),
        None => name,
    }
}

fn places<'a>(
    message: &str,
    places: impl Iterator<Item = NamedPlace<'a>>,
    map: Map,
    words: Words,
) -> Option<String> {
    let told = |place: NamedPlace| {
        let mut corners = vec![cells::name(place.from, map), cells::name(place.to, map)];
        corners.dedup();
        let team = place.team.map(|team| format!(" ({team})")).unwrap_or_default();
        format!("{}{team} {}", place.name, corners.join("–"))
    };
    Some(listed(places.map(told)))
        .filter(|list| !list.is_empty())
        .map(|list| say!(words, message, list = list))
}

/// What walking to a cell would take, and the overlay that shows the way.
pub fn route(
    walker: Unit,
    to: Point,
    battle: &Battle,
    words: Words,
) -> Result<(Vec<String>, Overlay), String> {
    let map = battle.map().ok_or_else(|| say!(words, "no-map"))?;
    let route = battle.route(walker.id(), to).map_err(|error| words.error(&error))?;
    let left = battle.movement_left(walker.id()).map_err(|error| words.error(&error))?;
    let name = |&point: &Point| map.cell_name(point).unwrap_or_default();
    let mut lines = vec![say!(
        words,
        "route-cost",
        cell = name(&to),
        cost = words.number(route.cost),
        left = words.number(left),
        path = listed(route.path.iter().map(name))
    )];
    if !route.hazards.is_empty() {
        let hazard = |point| match map.terrain(point) {
            terrain if terrain.avoid => format!("{} ({})", name(&point), terrain_name(terrain, words)),
            _ => name(&point),
        };
        lines.push(say!(words, "route-hazards", list = listed(route.hazards.iter().copied().map(hazard))));
    }
    if !route.provokes.is_empty() {
        let enemies = route.provokes.iter().filter_map(|&enemy| battle.unit(enemy).ok());
        lines.push(say!(words, "route-provokes", names = listed(enemies.map(|enemy| enemy.label()))));
    }
    let overlay =
        Overlay::of_turn(battle).marking(route.path, Mark::Affected).marking(route.hazards, Mark::Hazard);
    Ok((lines, overlay))
}

/// How much the unit can still walk, if it is on a map and that is anything.
pub fn movement_left(unit: Unit, battle: &Battle, words: Words) -> Option<String> {
    battle.movement_left(unit.id()).ok().filter(|&left| left > Number::ZERO).map(|left| words.number(left))
}
