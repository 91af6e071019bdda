//! Working out the points and the lengths that content writes.

use crate::content::model::{Landmark, Place};
use crate::formula::{Formula, Role};
use crate::ids::TagId;
use crate::limits;
use crate::map::{Cell, Stand};
use crate::number::{Number, SCALE};
use crate::point::{Point, circle_point, root};
use crate::rules::{Clock, Engine, Fallible, Limit, Space, View};
use crate::state::{Scope, Who};

/// A scattered point is drawn among so many bearings, and so many rings of equal area.
const BEARINGS: u32 = 360;
const RINGS: u64 = 100;

impl View<'_> {
    /// Where a place is before anything is drawn. `None` if it names what the map lacks.
    pub fn point_of(&self, place: &Place, scope: &Scope) -> Fallible<Option<Point>> {
        let Some(mut point) = self.landmark(&place.from, scope)? else { return Ok(None) };
        let cells = self.ground().filter(|ground| ground.map.counts_cells);
        if let Some((landmark, distance)) = &place.toward {
            let Some(goal) = self.landmark(landmark, scope)? else { return Ok(None) };
            let whole =
                cells.map_or(point.distance(goal), |it| it.distance(Stand::point(point), Stand::point(goal)));
            point = point.toward(goal, self.state.space.cells(self.value(distance, scope)?), whole);
        }
        if let Some([x, y]) = place.offset.as_deref() {
            point = point.offset(self.value(x, scope)?.0, self.value(y, scope)?.0);
        }
        let point = on_the_field(point)?;
        Ok(Some(cells.map_or(point, |ground| ground.map.grid.snapped(point))))
    }

    fn landmark(&self, landmark: &Landmark, scope: &Scope) -> Fallible<Option<Point>> {
        let own = || self.state.positions[scope.actor];
        Ok(match *landmark {
            Landmark::Unit(Role::Target) if !scope.target.is_somebody() => Some(scope.point),
            Landmark::Unit(role) => Some(self.state.positions[self.unit(role, scope)?]),
            Landmark::Center => Some(scope.center.unwrap_or_else(own)),
            Landmark::Coordinates(ref pair) => Some(on_the_field(Point {
                x: self.value(&pair[0], scope)?,
                y: self.value(&pair[1], scope)?,
            })?),
            Landmark::Named(name, cell) => {
                let team = self.state.units[scope.actor].team;
                let spot = self.state.map.as_ref().and_then(|map| map.spot(name, team));
                spot.or_else(|| self.nearest_in_region(name, team, own())).or(cell.map(Cell::center))
            }
        })
    }

    /// On a map, the point that a circle of summons faces away from, so that it favours no direction of the compass.
    /// That is their summoner or, if they come around it, the point opposite the middle of the map.
    pub fn behind_summons(&self, summoner: Who, center: Point) -> Option<Point> {
        let map = self.state.map.as_ref()?;
        let own = self.state.positions[summoner];
        let from_the_middle = |at: Number, cells: i32| at.0 - i64::from(cells - 1) * SCALE / 2;
        let outward = own.offset(from_the_middle(own.x, map.width), from_the_middle(own.y, map.height));
        [own, outward].into_iter().find(|&point| point != center)
    }

    /// The middle of the region's cell that is nearest to a point.
    pub fn nearest_in_region(&self, name: TagId, team: u16, point: Point) -> Option<Point> {
        let ground = self.ground()?;
        let own = Cell::of(point);
        let nearest =
            |[low, high]: [Cell; 2]| Cell { x: own.x.clamp(low.x, high.x), y: own.y.clamp(low.y, high.y) };
        let rank = |&cell: &Cell| {
            (point.squared_distance(cell.center()), ground.tie_break(cell, self.state.globals.steps))
        };
        ground.map.region(name, team).map(nearest).min_by_key(rank).map(Cell::center)
    }
}

fn on_the_field(point: Point) -> Fallible<Point> {
    if point.is_on_the_field() { Ok(point) } else { Err(Limit::Coordinates.into()) }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// A length of the content, in cells.
    #[inline]
    pub fn compute_length(&mut self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        let length = self.compute(formula, scope)?;
        Ok(self.world.state.space.cells(length))
    }

    #[inline]
    pub fn compute_optional_length(
        &mut self,
        formula: &Option<Formula>,
        scope: &Scope,
    ) -> Fallible<Option<Number>> {
        formula.as_ref().map(|formula| self.compute_length(formula, scope)).transpose()
    }

    /// [`View::point_of`], and then the draw.
    pub fn pick_point(&mut self, place: &Place, scope: &Scope) -> Fallible<Option<Point>> {
        let view = self.view();
        if let Some(name) = place.anywhere_in {
            let Some(ground) = view.ground() else { return Ok(None) };
            let team = view.state.units[scope.actor].team;
            let cells = ground.cells().filter(|&cell| ground.has_name(cell, name, team)).collect();
            return self.draw_cell(cells, ground.map.cells.len(), scope);
        }
        let point = view.point_of(place, scope)?;
        let Some((center, radius)) = point.zip(place.scatter.as_ref()) else { return Ok(point) };
        let radius =
            view.state.space.cells(view.value(radius, scope)?).clamp(Number::ZERO, limits::COORDINATE);
        if let Some(ground) = view.ground().filter(|ground| ground.map.counts_cells) {
            let center = Stand::point(center);
            let near = ground.cells_near(center, radius);
            let is_open = |&cell: &Cell| {
                let middle = Stand::point(cell.center());
                ground.distance(center, middle) <= radius
                    && !ground.terrain(cell).blocks_flying
                    && ground.sees_between(center, middle)
            };
            let cells = near.clone().filter(is_open).collect();
            return Ok(self.draw_cell(cells, near.count(), scope)?.or(point));
        } else if !view.state.space.has_distances {
            return Ok(point);
        }
        let ring = u128::from(2 * self.choose(scope.actor, RINGS) + 1);
        let share = root(ring * (SCALE * SCALE) as u128 / u128::from(2 * RINGS));
        let bearing = self.choose(scope.actor, BEARINGS.into()) as u32;
        on_the_field(circle_point(center, radius.checked_mul(share).unwrap_or_default(), bearing, BEARINGS))
            .map(Some)
    }

    fn draw_cell(&mut self, cells: Vec<Cell>, looked_at: usize, scope: &Scope) -> Fallible<Option<Point>> {
        self.spend(looked_at as u32 / limits::CELLS_FOR_ONE_WORK)?;
        Ok((!cells.is_empty()).then(|| cells[self.choose(scope.actor, cells.len() as u64) as usize].center()))
    }
}
