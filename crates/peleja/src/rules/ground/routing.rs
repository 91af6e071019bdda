//! Routes for units that walk at any angle, and the routers that are kept for them.

use std::sync::{Arc, Mutex, PoisonError};

use super::Ground;
use crate::content::model::{Gait, MapDef, TerrainDef};
use crate::ids::StatId;
use crate::map::Cell;
use crate::map::routes::{Building, Cost, Land, Leg, Router, Trip};
use crate::number::{Number, SCALE};
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, Space, View};
use crate::state::{Who, mix};

/// To a route, a cell of a terrain that is to be avoided costs so many times more.
const AVOIDANCE: Cost = 10;
const MOST_ROUTERS: usize = 64;
/// Over all the routers that are kept, unless they are few and all for the ground as it is now.
const MOST_CELLS: usize = 4 << 20;
const FEW_ROUTERS: usize = 8;

/// What a unit walks to: within `reach` of a point, in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    pub at: Point,
    pub reach: Number,
    /// The unit that stands there, if it is after one.
    pub unit: Who,
    pub needs_sight: bool,
}

impl Goal {
    pub fn point(at: Point, reach: Number) -> Self {
        Self { at, reach, unit: Who::NOBODY, needs_sight: false }
    }
}

/// What routes depend on in the terrain.
#[derive(Clone, Copy, Debug)]
struct Survey {
    /// The [`Ground::stamp`] that it was made for.
    made_for: u64,
    /// A hash. It holds no dense id, so it is the same after a save.
    terrain: u64,
    has_costs: bool,
}

#[derive(Clone, Debug, Default)]
struct Kept {
    survey: Option<Survey>,
    map: Option<Arc<MapDef>>,
    /// The most recently used is last.
    routers: Vec<(Key, Router)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key {
    ground: u64,
    gait: Gait,
    size: usize,
}

/// Routers are a shortcut: a route is the same whichever are kept.
#[derive(Debug, Default)]
pub(crate) struct Routes {
    /// They are listed anew as each tick starts, and again before its movement.
    buildings: Vec<Building>,
    hash_of_buildings: u64,
    /// Tactics ask for routes while they only read the battle. Nobody ever waits for this lock. Outside a box it
    /// would stop the compiler from assuming that a battle which is being read stays as it is.
    kept: Box<Mutex<Kept>>,
}

impl Clone for Routes {
    fn clone(&self) -> Self {
        Self {
            buildings: self.buildings.clone(),
            hash_of_buildings: self.hash_of_buildings,
            kept: Box::new(Mutex::new(self.kept.lock().unwrap_or_else(PoisonError::into_inner).clone())),
        }
    }
}

impl Routes {
    /// The map or its terrains may have been replaced.
    #[inline]
    pub fn distrust(&mut self) {
        self.kept.get_mut().unwrap_or_else(PoisonError::into_inner).survey = None;
    }
}

fn route_cost(terrain: &TerrainDef, gait: Gait) -> Cost {
    let cost = match gait {
        _ if terrain.blocks(gait) => return 0,
        Gait::Walking => (terrain.cost.0 / 1_000).clamp(1, SCALE) as Cost,
        Gait::Flying => 1_000,
    };
    if terrain.is_avoided && terrain.affects(gait) { cost * AVOIDANCE } else { cost }
}

impl Kept {
    #[inline]
    fn survey(&mut self, ground: &Ground) -> Survey {
        let survey =
            self.survey.filter(|survey| survey.made_for == ground.stamp()).unwrap_or_else(|| ground.survey());
        *self.survey.insert(survey)
    }

    #[inline(never)]
    fn make_room(&mut self, key: Key, cells: usize) {
        while let Some((oldest, _)) = self.routers.first() {
            let count = self.routers.len() + 1;
            let may_be_needed = oldest.ground == key.ground && count <= FEW_ROUTERS;
            if count <= MOST_ROUTERS && (count * cells <= MOST_CELLS || may_be_needed) {
                break;
            }
            self.routers.remove(0);
        }
    }
}

impl Ground<'_> {
    #[inline(never)]
    fn survey(&self) -> Survey {
        let legend = self.map.legend.iter().map(|entry| (u32::MAX, entry.1));
        let changes = self.changes.iter().map(|change| (change.cell, change.terrain));
        let mut survey = Survey { made_for: self.stamp(), terrain: 0, has_costs: false };
        for (cell, kind) in legend.chain(changes) {
            let terrain = self.content.terrain(kind);
            let [walking, flying] =
                [Gait::Walking, Gait::Flying].map(|gait| u64::from(route_cost(terrain, gait)));
            let word = walking << 32 | flying << 1 | u64::from(terrain.blocks_sight);
            survey.terrain = mix(mix(!survey.terrain ^ word) ^ u64::from(cell));
            survey.has_costs |= terrain.cost != Number::ONE;
        }
        survey
    }

    /// What walking costs at a point. On a border, that is the highest cost of the cells that meet there.
    #[inline]
    pub fn cost_at(&self, point: Point) -> Number {
        let [low, high] = [point, point.offset(1, 1)].map(Cell::of);
        if low == high {
            return self.terrain(low).cost;
        }
        Cell::all_between(low, high).map(|cell| self.terrain(cell).cost).max().unwrap_or(Number::ONE)
    }
}

struct Surroundings<'a> {
    ground: Ground<'a>,
    gait: Gait,
    needs_sight: bool,
}

impl Land for Surroundings<'_> {
    fn sees(&self, from: Point, to: Point) -> bool {
        !self.needs_sight || self.ground.sees(from, to)
    }

    fn lets_through(&self, from: Point, to: Point) -> bool {
        self.ground.terrain(Cell::of(from)).blocks(self.gait)
            || self.ground.first_block(from, to, |terrain| terrain.blocks(self.gait)).is_none()
    }
}

impl View<'_> {
    /// A hash of all that routes depend on besides the walker, and whether any terrain changes a walker's speed.
    pub fn lie_of_the_land(&self, ground: &Ground) -> (u64, bool) {
        let routes = &self.work.routes;
        let survey = routes.kept.lock().unwrap_or_else(PoisonError::into_inner).survey(ground);
        (survey.terrain ^ routes.hash_of_buildings, survey.has_costs)
    }

    /// A solid unit on the ground that nothing but an effect moves.
    fn as_building(&self, unit: Who) -> Fallible<Option<Building>> {
        let state = self.state;
        let is_fixed = self.content.rules.solid_units
            && state.is_alive(unit)
            && self.base_stat(unit, StatId::MOVE_SPEED) <= Number::ZERO
            && self.stat(unit, StatId::MOVE_SPEED)? <= Number::ZERO
            && !state.units[unit].is_commander()
            && !state.course(unit).host_moves
            && self.gait(unit) == Gait::Walking;
        let radius = if is_fixed { self.radius(unit)? } else { Number::ZERO };
        Ok((radius > Number::ZERO).then(|| Building { at: state.positions[unit], radius }))
    }

    /// Puts a question about a trip to the router for a unit. `None` if there is no map.
    #[inline]
    fn ask_router<T>(
        &self,
        unit: Who,
        from: Point,
        goal: Goal,
        question: impl FnOnce(&mut Router, &Trip, &Surroundings) -> T,
    ) -> Fallible<Option<T>> {
        let (Some(ground), Some(map)) = (self.ground(), &self.state.map) else { return Ok(None) };
        let gait = self.gait(unit);
        let trip = Trip {
            from,
            radius: self.radius(unit)?,
            goal: goal.at,
            reach: goal.reach,
            building: if goal.unit.is_somebody() { self.as_building(goal.unit)? } else { None },
            luck: self.state.luck[unit].key,
        };
        let routes = &self.work.routes;
        let mut kept = routes.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if !kept.map.as_ref().is_some_and(|known| Arc::ptr_eq(known, map)) {
            *kept = Kept { map: Some(Arc::clone(map)), ..Kept::default() };
        }
        let (buildings, hash_of_buildings) = match gait {
            Gait::Walking => (routes.buildings.as_slice(), routes.hash_of_buildings),
            Gait::Flying => (&[][..], 0),
        };
        let key = Key {
            ground: kept.survey(&ground).terrain ^ hash_of_buildings,
            gait,
            size: Router::size_of(trip.radius),
        };
        if let Some(place) = kept.routers.iter().rposition(|(known, _)| *known == key) {
            kept.routers[place..].rotate_left(1);
        } else {
            kept.make_room(key, map.cells.len());
            let cost_at = |x, y| route_cost(ground.terrain(Cell { x: x as i32, y: y as i32 }), gait);
            let extent = [map.width as usize, map.height as usize];
            kept.routers.push((key, Router::new(extent, key.size, cost_at, buildings)));
        }
        Ok(kept.routers.last_mut().map(|(_, router)| {
            if self.work.no_shortcuts {
                router.forget();
            }
            question(router, &trip, &Surroundings { ground, gait, needs_sight: goal.needs_sight })
        }))
    }

    #[inline]
    pub fn has_reached(&self, from: Point, goal: &Goal) -> bool {
        from.is_within(goal.reach, goal.at)
            && (!goal.needs_sight || self.ground().is_none_or(|ground| ground.sees(from, goal.at)))
    }

    /// Whether a unit is at a goal, or could walk there.
    #[inline(never)]
    pub fn has_route(&self, unit: Who, goal: Goal) -> Fallible<bool> {
        let from = self.state.positions[unit];
        Ok(self.has_reached(from, &goal)
            || self.ask_router(unit, from, goal, |router, trip, land| router.has_route(trip, land))?
                != Some(false))
    }

    #[inline(never)]
    pub fn first_leg(&self, unit: Who, from: Point, goal: Goal) -> Fallible<Option<Leg>> {
        Ok(self.ask_router(unit, from, goal, |router, trip, land| router.first_leg(trip, land))?.flatten())
    }

    /// The end of each leg of a unit's route to a point. With no map that is the point itself.
    pub fn waypoints(&self, unit: Who, to: Point) -> Fallible<Option<Vec<Point>>> {
        let goal = Goal::point(to, Number::ZERO);
        let route = self.ask_router(unit, self.state.positions[unit], goal, |router, trip, land| {
            router.route(trip, land)
        })?;
        Ok(route.unwrap_or_else(|| Some(vec![to])))
    }

    /// The goal itself if the unit has a route to it, and else the nearest point that it has one to.
    pub fn nearest_goal(&self, unit: Who, goal: Goal) -> Fallible<Option<Goal>> {
        if self.has_route(unit, goal)? {
            return Ok(Some(goal));
        }
        let from = self.state.positions[unit];
        let end = self.ask_router(unit, from, goal, |router, trip, land| router.nearest_end(trip, land))?;
        Ok(end.flatten().map(|at| Goal::point(at, Number::ZERO)))
    }

    /// Where a unit that is shoved toward a point ends up. It slides along walls.
    pub fn shoved(&self, unit: Who, to: Point) -> Fallible<Point> {
        let slide =
            |router: &mut Router, trip: &Trip, _: &Surroundings| router.slide(trip.from, to, trip.radius);
        Ok(self
            .ask_router(unit, self.state.positions[unit], Goal::point(to, Number::ZERO), slide)?
            .unwrap_or(to))
    }

    /// Whether a unit can walk straight to a point.
    pub fn has_clear_way(&self, unit: Who, to: Point) -> Fallible<bool> {
        let test =
            |router: &mut Router, trip: &Trip, _: &Surroundings| router.is_clear(trip.from, to, trip.radius);
        Ok(self.ask_router(unit, self.state.positions[unit], Goal::point(to, Number::ZERO), test)?
            != Some(false))
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Has routes go around the buildings that stand now.
    #[inline(never)]
    pub fn list_buildings(&mut self) -> Fallible {
        self.world.work.routes.buildings.clear();
        self.world.work.routes.hash_of_buildings = 0;
        for unit in self.world.state.everyone().take_while(|_| self.content.rules.solid_units) {
            let building = self.view().as_building(unit);
            if let Some(building) = self.blame(building, None, unit)? {
                let routes = &mut self.world.work.routes;
                let parts = [building.at.x, building.at.y, building.radius];
                routes.hash_of_buildings =
                    parts.iter().fold(routes.hash_of_buildings, |hash, it| mix(!hash ^ it.0 as u64));
                routes.buildings.push(building);
            }
        }
        Ok(())
    }
}
