//! Where a unit can stand, and the nearest such place to where it was meant to be.

use foldhash::{HashMap, HashSet};

use super::Ground;
use crate::map::Cell;
use crate::point::Point;
use crate::rules::{Clock, Engine, Space, View};
use crate::state::{Who, mix};

impl Ground<'_> {
    /// Orders cells that are otherwise as good: nearer the middle of the map, nearer its middle row, and then by `key`.
    /// Only mirror images get as far as the key.
    pub fn tie_break(&self, cell: Cell, key: u64) -> (i64, i64, u64) {
        let across = i64::from(2 * cell.x + 1 - self.width());
        let down = i64::from(2 * cell.y + 1 - self.height());
        (across * across + down * down, down.abs(), mix(key ^ (cell.x as u64) << 32 ^ cell.y as u64))
    }
}

impl View<'_> {
    /// Who stands in each cell, but for `unit`. It is empty where cells are not counted.
    pub fn others_by_cell(&self, unit: Who) -> HashMap<Cell, Who> {
        let units = self.state.everyone().take_while(|_| self.state.space.counts_cells);
        let others = units.filter(|&other| other != unit && self.state.is_alive(other));
        others.flat_map(|other| self.cells_under(other).map(move |cell| (cell, other))).collect()
    }

    /// The nearest place to `wanted` where a unit fits, by the steps that lead there. Of two it takes the one nearer to
    /// where the unit is. `None` if there is no room.
    pub fn room_for(&self, unit: Who, wanted: Point) -> Option<Point> {
        let Some(ground) = self.ground().filter(|_| !self.state.units[unit].is_commander()) else {
            return Some(wanted);
        };
        let map = ground.map;
        let (size, gait) = (self.stand(unit).size.max(1), self.gait(unit));
        if !map.counts_cells && ground.admits(Cell::of(wanted), size, gait) {
            return Some(wanted);
        }
        let taken = self.others_by_cell(unit);
        let position = |cell| map.grid.stand(cell, size);
        let is_free = |&cell: &Cell| {
            ground.admits(cell, size, gait)
                && map.grid.cells(position(cell)).all(|cell| !taken.contains_key(&cell))
        };
        let rank = |&cell: &Cell| {
            let [at, wanted, own] =
                [position(cell).at, wanted, self.state.positions[unit]].map(|it| map.grid.on_paper(it));
            // Rounded, since rows of hexes are no whole number apart.
            let gap = |from: Point| (at.distance(from).0 + 500) / 1_000;
            (gap(wanted), gap(own), ground.tie_break(cell, self.state.luck[unit].key))
        };
        let mut layer = vec![map.clamped(Cell::of(wanted))];
        let mut seen: HashSet<Cell> = layer.iter().copied().collect();
        while !layer.is_empty() {
            if let Some(cell) = layer.iter().copied().filter(is_free).min_by_key(rank) {
                return Some(position(cell).at);
            }
            let mut next = Vec::new();
            for from in layer {
                let is_in_a_wall = !ground.admits(from, 1, gait);
                let leads_on = |&step: &(Cell, bool)| {
                    map.index(step.0).is_some() && (is_in_a_wall || ground.admits_step(from, step, 1, gait))
                };
                let steps = map.grid.neighbours(map.diagonals, from).filter(leads_on);
                next.extend(steps.map(|step| step.0).filter(|&cell| seen.insert(cell)));
            }
            layer = next;
        }
        None
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Puts a unit that is coming to life where it fits. With no room it stays where it is.
    #[inline(never)]
    pub fn find_room(&mut self, unit: Who) {
        if let Some(at) = self.view().room_for(unit, self.world.state.positions[unit]) {
            self.world.state.positions[unit] = at;
        }
    }
}
