//! Moving a unit over the ground: what it treads on, and where a straight move stops.

use std::cmp::Reverse;

use crate::content::model::{Occasion, Traits};
use crate::map::{Cell, Ray, Stand};
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Clock, Deed, Engine, Fallible, Space, Travel, View};
use crate::state::{Incident, Who};

impl View<'_> {
    /// The points that a unit passes if it goes straight for `length` cells, in the direction from `from` to `toward`.
    /// Walls stop it, and so do units where cells are counted.
    pub fn slide(&self, unit: Who, [from, toward]: [Point; 2], length: Number) -> Vec<Point> {
        let start = self.state.positions[unit];
        if self.state.space.counts_cells {
            return self.slide_over_cells(unit, [from, toward], length).unwrap_or_default();
        }
        let moved =
            from.toward(toward, length.min(Number(4 * crate::limits::COORDINATE.0)), from.distance(toward));
        let end = start.offset(moved.x.0 - from.x.0, moved.y.0 - from.y.0);
        let gait = self.gait(unit);
        let wall =
            self.ground().and_then(|ground| ground.first_block(start, end, |terrain| terrain.blocks(gait)));
        vec![wall.unwrap_or(end)]
    }

    /// How far a unit has to go to stand on a point.
    pub fn way_to(&self, unit: Who, point: Point) -> Number {
        let at = self.state.positions[unit];
        match self.ground().filter(|ground| ground.map.counts_cells) {
            Some(ground) => {
                ground.distance(Stand::point(Cell::of(at).center()), Stand::point(Cell::of(point).center()))
            }
            None => at.distance(point),
        }
    }

    /// Each step goes to the neighbour that is farther from the start and nearest to the line.
    fn slide_over_cells(&self, unit: Who, [from, toward]: [Point; 2], length: Number) -> Option<Vec<Point>> {
        let ground = self.ground()?;
        let grid = ground.map.grid;
        let start = self.stand(unit);
        let ray = Ray::new(grid.on_paper(from), grid.on_paper(toward))?.starting_at(grid.on_paper(start.at));
        let taken = self.others_by_cell(unit);
        let gait = self.gait(unit);
        let first = Cell::of(start.at);
        let covered = |cell| ground.distance(grid.stand(first, 1), grid.stand(cell, 1));
        let rank = |&(cell, _): &(Cell, bool)| {
            let (ahead, aside) = ray.locate(grid.on_paper(grid.stand(cell, start.size).at));
            let rounded = |length: i64| (length + 500) / 1_000;
            (
                ahead <= 0,
                rounded(aside),
                Reverse(rounded(ahead)),
                ground.tie_break(cell, self.state.luck[unit].key),
            )
        };
        let next = |&cell: &Cell| {
            let onward =
                grid.neighbours(ground.map.diagonals, cell).filter(|step| covered(step.0) > covered(cell));
            let step = onward.min_by_key(rank)?;
            let is_free = grid.cells(grid.stand(step.0, start.size)).all(|cell| !taken.contains_key(&cell));
            (covered(step.0) <= length && is_free && ground.admits_step(cell, step, start.size, gait))
                .then_some(step.0)
        };
        Some(
            std::iter::successors(Some(first), next)
                .skip(1)
                .map(|cell| grid.stand(cell, start.size).at)
                .collect(),
        )
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Takes the deed's target along a path, until something that it treads on kills it or moves it. With no `how` it
    /// is pushed.
    pub fn travel(&mut self, deed: Deed, how: Option<Travel>, path: &[Point]) -> Fallible {
        for (place, &to) in path.iter().enumerate() {
            if !self.take_step(deed, how, place > 0, to)? {
                break;
            }
        }
        Ok(())
    }

    /// `is_onward` is for each step of a path but the first. Tells whether the unit is alive and there afterwards.
    pub fn take_step(
        &mut self,
        deed: Deed,
        how: Option<Travel>,
        is_onward: bool,
        to: Point,
    ) -> Fallible<bool> {
        let unit = deed.target;
        let from = self.world.state.positions[unit];
        self.move_to(unit, to)?;
        self.world.log.note_step(deed, how, is_onward, [from, to]);
        self.tread(unit, from)?;
        Ok(self.world.state.is_alive(unit) && self.world.state.positions[unit] == to)
    }

    /// After a unit has moved: if it is in another cell, it holds that cell's terrain and hears of it.
    pub fn tread(&mut self, unit: Who, from: Point) -> Fallible {
        let state = &self.world.state;
        if state.map.is_none() || Cell::of(from) == Cell::of(state.positions[unit]) || !state.is_alive(unit) {
            return Ok(());
        }
        self.spend(1)?;
        if self.content.traits.has_any(Traits::AURA) {
            let picked = self.world.work.picked.len();
            self.world.work.picked.push(unit);
            self.with_reactions(|engine| engine.spread_auras(Some(&(picked..picked + 1))))?;
            self.world.work.picked.truncate(picked);
        }
        self.announce(Occasion::EnteredCell, unit, unit, Incident::default())
    }

    /// Moves a unit that is in a wall, or on another unit's cell, to the nearest place where it fits.
    pub fn step_aside(&mut self, deed: Deed) -> Fallible {
        let at = self.world.state.positions[deed.target];
        let to = self
            .view()
            .room_for(deed.target, at)
            .filter(|&to| to != at && self.world.state.is_alive(deed.target));
        self.travel(deed, None, to.as_slice())
    }
}
