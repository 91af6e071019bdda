//! What is drawn on the arena besides units: projectiles, zones, and the marks that events leave.

use std::collections::BTreeMap;

use peleja::{Battle, EventKind, Number, Point};

use crate::glossary::Glossary;
use crate::packing::{PackedRows, coarse};

enum Shape {
    Area,
    Jump,
    Push,
    Impact,
    Fizzle,
}

struct Flight {
    first_frame: i64,
    /// Actor, cause, radius.
    looks: [i64; 3],
    /// Where it was in each frame.
    path: Vec<[i64; 2]>,
}

pub struct Field {
    /// Frame, shape, actor, cause, radius, and the two ends.
    marks: PackedRows<9>,
    /// Frame, and the list of each zone's actor, cause, radius, x and y.
    zones: PackedRows<2>,
    /// Last frame, how many rows of `paths` are its own, actor, cause, radius; in the order that they ended.
    flights: PackedRows<5>,
    paths: PackedRows<2>,
    flying: BTreeMap<u64, Flight>,
}

fn spot(point: Point) -> [i64; 2] {
    [coarse(point.x), coarse(point.y)]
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
        Self { marks, zones, flights, paths, flying: BTreeMap::new() }
    }

    pub fn hear_event(&mut self, frame: i64, event: &EventKind, glossary: &mut Glossary) {
        let none = Number::ZERO;
        let (shape, actor, cause, radius, from, to) = match *event {
            EventKind::Area { actor, cause, radius, at, .. } => (Shape::Area, actor, cause, radius, at, at),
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
        self.marks.push([frame, shape as i64, actor, cause, coarse(radius), from_x, from_y, to_x, to_y]);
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
        for zone in battle.zones() {
            zones.extend([
                glossary.unit(zone.actor),
                glossary.term(zone.cause.definition),
                coarse(zone.radius),
            ]);
            zones.extend(spot(zone.position));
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
