//! Who sees what, and what an ability or an area reaches on a map.

use std::ops::ControlFlow;

use super::Ground;
use crate::content::model::{AbilityDef, Gait, TerrainDef};
use crate::map::{Cell, Coverage, Crossing, Stand};
use crate::number::{Number, SCALE};
use crate::point::Point;
use crate::rules::{Fallible, Search, View};
use crate::state::{Mark, Who};

/// How far short of a wall something stops, so that it is plainly outside it.
const CLEARANCE: Number = Number::from_millionths(1_000);

/// The cell that a point is in, unless it is on a border.
fn cell_around(point: Point) -> Option<Cell> {
    let is_inside = |along: Number| (along.0 + SCALE / 2) % SCALE != 0;
    (is_inside(point.x) && is_inside(point.y)).then(|| Cell::of(point))
}

impl Ground<'_> {
    #[inline]
    fn first_crossing(&self, from: Point, to: Point, stops: impl Fn(Cell) -> bool) -> Option<Crossing> {
        let visit = |crossing: Crossing| {
            let [one, other] = crossing.cells;
            if stops(one) && (one == other || stops(other)) {
                ControlFlow::Break(crossing)
            } else {
                ControlFlow::Continue(())
            }
        };
        self.map.grid.cross(from, to, visit).break_value()
    }

    /// The cells at the two ends hide nothing, so a door can be aimed at, and a unit in smoke sees out.
    pub fn sees(&self, from: Point, to: Point) -> bool {
        let ends = [cell_around(from), cell_around(to)];
        self.first_crossing(from, to, |cell| self.terrain(cell).blocks_sight && !ends.contains(&Some(cell)))
            .is_none()
    }

    /// Whether any cell of one sees any of the other.
    pub fn sees_between(&self, from: Stand, to: Stand) -> bool {
        if !self.map.counts_cells {
            return self.sees(from.at, to.at);
        }
        let grid = self.map.grid;
        grid.eyes(from).any(|from| grid.eyes(to).any(|to| self.sees(from, to)))
    }

    /// The point just before the first cell on a line whose terrain `stops` it. The cell that it starts in does not.
    pub fn first_block(&self, from: Point, to: Point, stops: impl Fn(&TerrainDef) -> bool) -> Option<Point> {
        let start = cell_around(from);
        let crossing =
            self.first_crossing(from, to, |cell| stops(self.terrain(cell)) && Some(cell) != start)?;
        let length = from.distance(to);
        let free = length.checked_scale(crossing.part.0, crossing.whole.0).unwrap_or_default();
        Some(from.toward(to, free.saturating_sub(CLEARANCE).max(Number::ZERO), length))
    }

    /// The highest `cover` on the half of the line that is nearer to `to`, along the line that has the least.
    pub fn cover(&self, from: Stand, to: Stand) -> Number {
        let along = |from: Point, to: Point| {
            let mut highest = Number::ZERO;
            let _: ControlFlow<()> = self.map.grid.cross(from, to, |crossing| {
                let of = |cell: Cell| {
                    let [middle, from, to] = [cell.center(), from, to].map(|it| self.map.grid.on_paper(it));
                    let counts = middle.distance(to) <= middle.distance(from).saturating_add(CLEARANCE);
                    if counts { self.terrain(cell).cover } else { Number::ZERO }
                };
                highest = highest.max(of(crossing.cells[0]).min(of(crossing.cells[1])));
                ControlFlow::Continue(())
            });
            highest
        };
        if !self.map.counts_cells {
            return along(from.at, to.at);
        }
        let grid = self.map.grid;
        let lines = grid.eyes(from).flat_map(|from| grid.eyes(to).map(move |to| (from, to)));
        lines
            .map(|(from, to)| (!self.sees(from, to), along(from, to)))
            .min()
            .map_or(Number::ZERO, |best| best.1)
    }

    /// Whether an area that starts from `origin` covers the middle of a cell.
    pub fn covers_cell(&self, origin: Stand, coverage: Coverage, cell: Cell) -> bool {
        let counts_cells = self.map.counts_cells;
        let middle = Stand::point(cell.center());
        let distance =
            if counts_cells { self.distance(origin, middle) } else { origin.at.distance(middle.at) };
        distance <= coverage.reach(counts_cells)
            && coverage.covers(counts_cells.then_some(self.map.grid), middle.at, Number::ZERO)
            && self.sees_between(origin, middle)
    }
}

impl View<'_> {
    pub fn stand_of_mark(&self, mark: Mark) -> Stand {
        mark.point.map_or_else(|| self.stand(mark.unit), Stand::point)
    }

    /// A search from where the seeker stands starts at its edge.
    #[inline]
    pub fn origin_of(&self, search: Search) -> Stand {
        Some(self.stand(search.seeker))
            .filter(|own| own.at == search.around)
            .unwrap_or(Stand::point(search.around))
    }

    /// Whether no wall keeps a search from a unit.
    #[inline]
    pub fn is_open_to(&self, search: Search, unit: Who) -> bool {
        self.ground().is_none_or(|ground| {
            // What bursts against a wall stays on the side that it came from.
            let is_solid = |terrain: &TerrainDef| terrain.blocks_sight && terrain.blocks(Gait::Walking);
            let is_in_a_wall = cell_around(search.around).is_some_and(|cell| is_solid(ground.terrain(cell)));
            let origin = if is_in_a_wall { self.stand(search.seeker) } else { self.origin_of(search) };
            ground.sees_between(origin, self.stand(unit))
        })
    }

    /// A commander looks on from above.
    pub fn needs_sight(&self, actor: Who, ability: &AbilityDef) -> bool {
        !ability.ignores_sight && !self.state.units[actor].is_commander()
    }

    #[inline(never)]
    pub fn is_in_sight(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> bool {
        self.ground().is_none_or(|ground| {
            let aimed = self.stand_of_mark(mark);
            let is_on_the_map = mark.point.is_none() || ground.map.index(Cell::of(aimed.at)).is_some();
            is_on_the_map
                && (!self.needs_sight(actor, ability) || ground.sees_between(self.stand(actor), aimed))
        })
    }

    /// With no map, no region confines anything.
    #[inline(never)]
    pub fn is_in_region(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> bool {
        self.ground().zip(ability.region).is_none_or(|(ground, name)| {
            let has_it = |cell| ground.has_name(cell, name, self.state.units[actor].team);
            match mark.point {
                Some(point) => has_it(Cell::of(point)),
                None => self.cells_under(mark.unit).any(has_it),
            }
        })
    }

    #[inline(never)]
    pub fn reaches_on_cells(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        // A point that was taken from a large unit is as near as that unit.
        let aimed =
            if mark.unit.is_somebody() && mark.point.is_none_or(|it| it == self.state.positions[mark.unit]) {
                Mark::unit(mark.unit)
            } else {
                mark
            };
        let distance =
            self.ground().map(|ground| ground.distance(self.stand(actor), self.stand_of_mark(aimed)));
        let is_near =
            distance.zip(self.range_of(actor, ability)?).is_none_or(|(distance, range)| distance <= range);
        Ok(is_near && self.is_in_sight(actor, ability, aimed))
    }

    /// Whether a shape touches a unit that is within its reach.
    pub fn is_covered(&self, coverage: Coverage, unit: Who) -> Fallible<bool> {
        Ok(match self.ground().filter(|ground| ground.map.counts_cells) {
            Some(ground) => self
                .cells_under(unit)
                .any(|cell| coverage.covers(Some(ground.map.grid), cell.center(), Number::ZERO)),
            None => {
                !self.state.space.has_distances
                    || coverage.covers(None, self.state.positions[unit], self.radius(unit)?)
            }
        })
    }
}
