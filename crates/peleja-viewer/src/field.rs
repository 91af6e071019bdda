//! What is drawn on the arena besides units: projectiles, zones, and the marks that events leave.

use std::collections::BTreeMap;

use peleja::{AreaShape, Battle, EventKind, Mode, Number, Point, Travel, Unit};

use crate::glossary::Glossary;
use crate::map::column_and_row;
use crate::packing::{NONE, PackedRows, coarse};

enum Shape {
    Area,
    Jump,
    Push,
    Impact,
    Fizzle,
    Walk,
    Dash,
    Teleport,
}

/// The shapes of areas other than the circle.
enum Form {
    Cone,
    Line,
    Rectangle,
}

struct Flight {
    first_frame: i64,
    /// Actor, cause, radius.
    looks: [i64; 3],
    /// Where it was in each frame.
    path: Vec<[i64; 2]>,
}

pub struct Field {
    /// Frame, shape, actor, cause, radius, the two ends, the unit that moved, its path, and an area's [`extent`].
    marks: PackedRows<13>,
    /// Frame, and the list of each zone's actor, cause, radius, x, y and [`extent`].
    zones: PackedRows<2>,
    /// Last frame, how many rows of `paths` are its own, actor, cause, radius; in the order that they ended.
    flights: PackedRows<5>,
    paths: PackedRows<2>,
    flying: BTreeMap<u64, Flight>,
    /// Each zone's [`extent`], with the point that it was worked out for. Changed terrain makes them stale.
    extents: BTreeMap<u64, (Point, [i64; 2])>,
}

fn spot(point: Point) -> [i64; 2] {
    [coarse(point.x), coarse(point.y)]
}

/// Two lists. The first has an area's [`Form`], the point that it faces, and its angle or width.
/// On a map in turns, the second has the cells that it covers, as runs: x, y and length.
fn extent(at: Point, radius: Number, shape: AreaShape, battle: &Battle, glossary: &mut Glossary) -> [i64; 2] {
    let form = match shape {
        AreaShape::Cone { toward, angle } => Some((Form::Cone, spot(toward), angle)),
        AreaShape::Line { toward, width } => Some((Form::Line, spot(toward), width)),
        AreaShape::Rectangle { toward, width } => Some((Form::Rectangle, spot(toward), width)),
        _ => None,
    };
    let form = form
        .map_or(NONE, |(form, [x, y], breadth)| glossary.lists.list(&[form as i64, x, y, coarse(breadth)]));
    let map = battle.map().filter(|_| battle.mode() == Mode::Turns);
    let cells = map.into_iter().flat_map(|map| map.cells_covered(at, radius, shape));
    let cells: Vec<_> = cells.map(column_and_row).collect();
    let runs = cells.chunk_by(|&[x, y], next| *next == [x + 1, y]);
    let runs: Vec<i64> = runs.flat_map(|run| [run[0][0], run[0][1], run.len() as i64]).collect();
    [form, glossary.lists.list(&runs)]
}

/// The unit that an event moves, and the list of the points on its way.
fn journey(event: &EventKind, glossary: &mut Glossary) -> [i64; 2] {
    let (unit, path): (Unit, &[Point]) = match *event {
        EventKind::Moved { target, path, how: Travel::Walked, .. } => (target, path),
        EventKind::Moved { target, .. } | EventKind::Pushed { target, .. } => (target, &[]),
        _ => return [NONE; 2],
    };
    let path: Vec<i64> = path.iter().copied().flat_map(spot).collect();
    [glossary.unit(unit), glossary.lists.list(&path)]
}

impl Flight {
    fn reach(&mut self, frame: i64, point: Point) {
        self.path.resize((frame - self.first_frame) as usize, spot(point));
        self.path.push(spot(point));
    }

    fn file(&self, flights: &mut PackedRows<5>, paths: &mut PackedRows<2>) {
        let [actor, cause, radius] = self.looks;
        let length = self.path.len() as i64;
        flights.push([self.first_frame + length - 1, length, actor, cause, radius]);
        self.path.iter().for_each(|&point| paths.push(point));
    }
}

impl Field {
    pub fn new() -> Self {
        let marks = PackedRows::new(1);
        let zones = PackedRows::new(1);
        let flights = PackedRows::new(1);
        let paths = PackedRows::new(2);
        Self { marks, zones, flights, paths, flying: BTreeMap::new(), extents: BTreeMap::new() }
    }

    pub fn hear_event(&mut self, frame: i64, event: &EventKind, battle: &Battle, glossary: &mut Glossary) {
        let none = Number::ZERO;
        let mut covered = [NONE; 2];
        let (shape, actor, cause, radius, from, to) = match *event {
            EventKind::Area { actor, cause, radius, at, shape, .. } => {
                covered = extent(at, radius, shape, battle, glossary);
                (Shape::Area, actor, cause, radius, at, at)
            }
            EventKind::Moved { actor, cause, how, from, to, .. } => {
                let shape = match how {
                    Travel::Walked => Shape::Walk,
                    Travel::Teleported => Shape::Teleport,
                    _ => Shape::Dash,
                };
                (shape, actor, cause, none, from, to)
            }
            EventKind::TerrainChanged { .. } => return self.extents.clear(),
            EventKind::Jumped { actor, cause, from, target, .. } => {
                (Shape::Jump, actor, cause, none, from, target.position())
            }
            EventKind::Pushed { actor, cause, from, to, .. } => (Shape::Push, actor, cause, none, from, to),
            EventKind::Impact { actor, cause, at, projectile, .. } => {
                self.reach(projectile, frame, at);
                (Shape::Impact, actor, cause, none, at, at)
            }
            EventKind::Fizzled { actor, cause, at, projectile, .. } => {
                self.reach(projectile, frame, at);
                (Shape::Fizzle, actor, cause, none, at, at)
            }
            _ => return,
        };
        let [from_x, from_y] = spot(from);
        let [to_x, to_y] = spot(to);
        let actor = glossary.unit(actor);
        let cause = glossary.term(cause.definition);
        let [moved, path] = journey(event, glossary);
        let (shape, radius, [form, cells]) = (shape as i64, coarse(radius), covered);
        self.marks
            .push([frame, shape, actor, cause, radius, from_x, from_y, to_x, to_y, moved, path, form, cells]);
    }

    fn reach(&mut self, projectile: u64, frame: i64, point: Point) {
        if let Some(flight) = self.flying.get_mut(&projectile) {
            flight.reach(frame, point);
        }
    }

    pub fn hear(&mut self, frame: i64, battle: &Battle, glossary: &mut Glossary) {
        let mut before = std::mem::take(&mut self.flying);
        for projectile in battle.projectiles() {
            let mut flight = before.remove(&projectile.id).unwrap_or_else(|| {
                let actor = glossary.unit(projectile.actor);
                let cause = glossary.term(projectile.cause.definition);
                Flight {
                    first_frame: frame,
                    looks: [actor, cause, coarse(projectile.radius)],
                    path: Vec::new(),
                }
            });
            flight.reach(frame, projectile.position);
            self.flying.insert(projectile.id, flight);
        }
        before.values().for_each(|flight| flight.file(&mut self.flights, &mut self.paths));

        let mut zones = Vec::new();
        let extents = std::mem::take(&mut self.extents);
        for zone in battle.zones() {
            let known = extents.get(&zone.id).filter(|known| known.0 == zone.position);
            let covered = known.map_or_else(
                || extent(zone.position, zone.radius, zone.shape, battle, glossary),
                |known| known.1,
            );
            self.extents.insert(zone.id, (zone.position, covered));
            zones.extend([
                glossary.unit(zone.actor),
                glossary.term(zone.cause.definition),
                coarse(zone.radius),
            ]);
            zones.extend(spot(zone.position));
            zones.extend(covered);
        }
        self.zones.track([frame, glossary.lists.list(&zones)]);
    }

    pub fn size(&self) -> usize {
        let flying: usize = self.flying.values().map(|flight| 4 * flight.path.len()).sum();
        self.marks.size() + self.zones.size() + self.flights.size() + self.paths.size() + flying
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        let mut flights = self.flights.clone();
        let mut paths = self.paths.clone();
        self.flying.values().for_each(|flight| flight.file(&mut flights, &mut paths));
        self.marks.write(out);
        self.zones.write(out);
        flights.write(out);
        paths.write(out);
    }
}
