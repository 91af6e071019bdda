//! A scenario's map, and where its units stand on it.

use std::collections::HashMap;

use super::Compiler;
use super::names::TEAM;
use super::terrain::defined_by;
use crate::content::editing::SymbolKind;
use crate::content::model::{Gait, MapDef, Named, Placement, TerrainKind};
use crate::content::read::{Entry, Node};
use crate::content::schema::maps::{DIAGONALS, GRID};
use crate::limits;
use crate::map::Cell;
use crate::messages::message;
use crate::point::Point;

impl Compiler<'_> {
    /// The teams must be declared.
    pub(super) fn map(&mut self, node: &Node) -> Option<MapDef> {
        self.need_any(node, "map", &["rows", "file"]);
        // Reading turns them into rows, so these have no file, or came with an override.
        self.forbid(node, &["file", "tiles", "objects"], |field| message!("tiled_field_misplaced", field));
        let grid = GRID.of(node, "grid").unwrap_or_default();
        if !grid.is_square() {
            self.forbid(node, &["diagonals"], |field| message!("only_for_squares", field));
            if !self.has_no_space {
                return self.report.refuse(node.get("grid")?.span, message!("hexes_in_real_time"));
            }
        }
        let legend = self.legend(node)?;
        let (width, cells) = self.rows(node.get("rows")?, &legend)?;
        let mut map = MapDef {
            width: width as i32,
            height: (cells.len() / width) as i32,
            grid,
            diagonals: DIAGONALS.of(node, "diagonals").unwrap_or_default(),
            scale: self.map_factor(node, "scale"),
            counts_cells: self.has_no_space,
            legend: legend.into(),
            cells: cells.into(),
            regions: [].into(),
            spots: [].into(),
            flying: self.out.tags.intern("flying"),
        };
        map.spots = node.entries_of("spots").flat_map(|entry| self.spots(entry, &map)).collect();
        map.regions = node.entries_of("regions").flat_map(|entry| self.region(entry, &map)).collect();
        for (key, count) in [("spots", map.spots.len()), ("regions", map.regions.len())] {
            if count > limits::MAP_NAMES {
                return self.report.refuse(node.get(key)?.span, message!("too_many_on_a_map", field = key));
            }
        }
        Some(map)
    }

    fn legend(&mut self, map: &Node) -> Option<Vec<(char, TerrainKind)>> {
        let mut legend = vec![('.', TerrainKind::Floor), ('#', TerrainKind::Wall)];
        if let Some(extra) = map.entries_of("legend").nth(limits::MAP_NAMES) {
            return self.report.refuse(extra.key_span, message!("too_many_on_a_map", field = "legend"));
        }
        for entry in map.entries_of("legend") {
            let Ok(symbol) = entry.key.parse::<char>() else {
                self.report.add(entry.key_span, message!("legend_key", key = entry.key));
                continue;
            };
            let kind = match (defined_by(entry), entry.node.get("terrain")) {
                (Some((id, _)), _) => Some(TerrainKind::Defined(self.out.statuses.intern(id))),
                (None, name) => {
                    let others: Vec<_> =
                        entry.node.entries().map(|it| &*it.key).filter(|&it| it != "terrain").collect();
                    self.forbid(&entry.node, &others, |field| {
                        message!("does_not_go_with", field, other = "terrain")
                    });
                    name.and_then(|name| self.terrain_named(name))
                }
            };
            legend.retain(|known| known.0 != symbol);
            legend.push((symbol, kind.unwrap_or_default()));
        }
        Some(legend)
    }

    /// The width, and each cell's place in the legend.
    fn rows(&mut self, list: &Node, legend: &[(char, TerrainKind)]) -> Option<(usize, Vec<u8>)> {
        let rows = list.items();
        let texts: Vec<&str> =
            rows.iter().map(Node::text).collect::<Option<_>>().filter(|_| !list.is_faulty())?;
        // The commonest length, so that the odd row is blamed even if it is the first.
        let mut lengths: Vec<_> = texts.iter().map(|text| text.chars().count()).collect();
        lengths.sort_unstable();
        let width = lengths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0]);
        if width == 0 {
            return self.report.refuse(list.span, message!("map_empty"));
        } else if width.max(rows.len()) > limits::MAP_SIDE {
            return self.report.refuse(list.span, message!("map_too_large", width, height = rows.len()));
        }
        let places: HashMap<_, _, foldhash::fast::FixedState> =
            legend.iter().map(|it| it.0).zip(0_u8..).collect();
        let mut cells = Vec::with_capacity(width * rows.len());
        for ((row, text), y) in rows.iter().zip(texts).zip(0..) {
            let length = text.chars().count();
            if length != width {
                return self.report.refuse(row.span, message!("ragged_row", row = y + 1, length, width));
            }
            for (symbol, x) in text.chars().zip(0..) {
                let Some(&place) = places.get(&symbol) else {
                    let cell = Cell { x, y }.name();
                    return self
                        .report
                        .refuse(row.span, message!("unknown_character", symbol = symbol.to_string(), cell));
                };
                cells.push(place);
            }
        }
        Some((width, cells))
    }

    fn spots(&mut self, entry: &Entry, map: &MapDef) -> Vec<Named<Point>> {
        self.report.note_definition(SymbolKind::Tag, &entry.key, entry.key_span);
        let name = self.out.tags.intern(&entry.key);
        if !entry.node.is_map() {
            return Vec::from_iter(self.on_the_map(&entry.node, map, 0).map(|place| Named {
                name,
                team: None,
                place,
            }));
        }
        let of_a_team = |own: &Entry| {
            let team = self.place(TEAM, &Node::word(own.key_span, &own.key))? as u16;
            Some(Named { name, team: Some(team), place: self.on_the_map(&own.node, map, team)? })
        };
        entry.node.entries().filter_map(of_a_team).collect()
    }

    fn region(&mut self, entry: &Entry, map: &MapDef) -> Vec<Named<[Cell; 2]>> {
        self.report.note_definition(SymbolKind::Tag, &entry.key, entry.key_span);
        let name = self.out.tags.intern(&entry.key);
        let parts = if entry.node.is_map() { std::slice::from_ref(&entry.node) } else { entry.node.items() };
        let rectangle = |part: &Node| {
            self.need_any(part, "part_of_region", &["from"]);
            let team = part.get("team").and_then(|team| self.place(TEAM, team)).map(|team| team as u16);
            let mut corner = |node| self.on_the_map(node, map, team.unwrap_or(0)).map(Cell::of);
            let from = corner(part.get("from")?)?;
            let to = part.get("to").map_or(Some(from), corner)?;
            let low = Cell { x: from.x.min(to.x), y: from.y.min(to.y) };
            let high = Cell { x: from.x.max(to.x), y: from.y.max(to.y) };
            Some(Named { name, team, place: [low, high] })
        };
        parts.iter().filter_map(rectangle).collect()
    }

    fn on_the_map(&mut self, node: &Node, map: &MapDef, team: u16) -> Option<Point> {
        let point = self.position_on(node, Some(map), team)?;
        map.index(Cell::of(point)).map(|_| point).or_else(|| {
            self.report.refuse(node.span, message!("off_the_map", width = map.width, height = map.height))
        })
    }

    /// A point, or the name of one of the team's spots or of a cell.
    pub(super) fn position(&mut self, node: &Node, team: u16) -> Option<Point> {
        let map = self.map.clone();
        self.position_on(node, map.as_deref(), team)
    }

    fn position_on(&mut self, node: &Node, map: Option<&MapDef>, team: u16) -> Option<Point> {
        let Some(name) = node.text() else { return self.point(node) };
        let spot = map.zip(self.out.tags.id(name)).and_then(|(map, name)| map.spot(name, team));
        if spot.is_some() {
            self.report.note_use(SymbolKind::Tag, name, node.span);
        }
        let found = spot.or_else(|| Some(Cell::named(name)?.center()));
        // A faulty map hides its spots.
        if found.is_none() && (map.is_some() || !self.has_map) {
            let spots = map.into_iter().flat_map(|map| &map.spots).map(|spot| self.out.tags.name(spot.name));
            self.report.unknown(node.span, "spot", name, spots);
        }
        found
    }

    /// Reports the first of an entry's units that stands where it could not go.
    pub(super) fn check_standing(&mut self, entry: &Node, placements: &[Placement]) -> Option<()> {
        let map = self.map.clone()?;
        let kind = self.out.kinds.get(placements.first()?.kind).filter(|kind| !kind.commander)?;
        let statuses = kind.statuses.iter().map(|&status| self.out.statuses[status]);
        let held = statuses.chain(kind.items.iter().map(|&item| self.out.items[item]));
        let mut tags =
            held.filter_map(|version| self.out.versions.get(version)).map(|it| &it.tags).chain([&kind.tags]);
        let gait = if tags.any(|tags| tags.contains(map.flying)) { Gait::Flying } else { Gait::Walking };
        let size = if map.counts_cells { kind.size.max(1) } else { 1 };
        let complaint = |placement: &Placement| {
            let unit = &placement.name;
            map.grid.cells(map.grid.stand(Cell::of(placement.at), size)).find_map(|cell| {
                let Some(index) = map.index(cell) else {
                    return Some(message!("unit_off_the_map", unit, width = map.width, height = map.height));
                };
                let terrain = map.legend[usize::from(map.cells[index as usize])].1;
                let blocks = self.out.terrain(terrain).blocks(gait);
                let terrain = self.out.terrain_name(terrain);
                blocks.then(|| {
                    message!("unit_in_a_wall", unit, terrain, cell = cell.name(), x = cell.x, y = cell.y)
                })
            })
        };
        let message = placements.iter().find_map(complaint)?;
        self.report.refuse(entry.get("at").unwrap_or(entry).span, message)
    }
}
