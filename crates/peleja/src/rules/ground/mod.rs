//! The map as a battle has it: what each cell is now, and what that means for the units on it.

mod aiming;
mod changes;
mod moving;
mod places;
mod readings;
mod room;
mod routing;
mod sight;
mod walks;

pub(crate) use routing::{Goal, Routes};
pub(crate) use walks::Stop;

use crate::content::model::{Compiled, Gait, MapDef, TerrainDef, TerrainKind};
use crate::ids::{StatusId, TagId};
use crate::map::{Cell, Stand};
use crate::number::Number;
use crate::rules::View;
use crate::state::{CellChange, Who};

/// Reads the map.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub map: &'a MapDef,
    content: &'a Compiled,
    changes: &'a [CellChange],
    stamp: u64,
}

impl<'a> Ground<'a> {
    pub fn width(&self) -> i32 {
        self.map.width
    }

    pub fn height(&self) -> i32 {
        self.map.height
    }

    /// It changes whenever a cell does, so it can key what is derived from the cells.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    #[inline]
    pub fn kind(&self, cell: Cell) -> TerrainKind {
        let Some(index) = self.map.index(cell) else { return TerrainKind::Wall };
        let up_to_it = &self.changes[..self.changes.partition_point(|change| change.cell <= index)];
        match up_to_it.last() {
            Some(change) if change.cell == index => change.terrain,
            _ => self.map.legend[usize::from(self.map.cells[index as usize])].1,
        }
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> &'a TerrainDef {
        self.content.terrain(self.kind(cell))
    }

    /// Whether the cell is in that region of the team's, or its terrain has that tag or id.
    pub fn has_name(&self, cell: Cell, name: TagId, team: u16) -> bool {
        let holds =
            |[low, high]: [Cell; 2]| (low.x..=high.x).contains(&cell.x) && (low.y..=high.y).contains(&cell.y);
        let kind = self.kind(cell);
        let content = self.content;
        self.map.region(name, team).any(holds)
            || matches!(kind, TerrainKind::Defined(id) if content.versions[content.statuses[id]].tags.contains(name))
            || (self.map.index(cell).is_some() && content.terrain_name(kind) == content.tags.name(name))
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all_between(Cell::default(), Cell { x: self.width() - 1, y: self.height() - 1 })
    }

    /// The cells of the map that may be within a distance, and some more.
    pub fn cells_near(&self, stand: Stand, distance: Number) -> impl Iterator<Item = Cell> + Clone + use<> {
        let center = Cell::of(stand.at);
        let most = distance.whole().clamp(0, 4 * crate::limits::COORDINATE.whole()) as i32
            + i32::from(stand.size / 2)
            + 1;
        Cell::all_between(
            self.map.clamped(center.offset(-most, -most)),
            self.map.clamped(center.offset(most, most)),
        )
    }

    /// In cells, as turns count it.
    #[inline]
    pub fn distance(&self, from: Stand, to: Stand) -> Number {
        let grid = self.map.grid;
        grid.distance(self.map.diagonals, grid.body(from), grid.body(to))
    }

    /// Whether the terrain lets a unit stand with its own cell there.
    #[inline]
    pub fn admits(&self, cell: Cell, size: u8, gait: Gait) -> bool {
        match size {
            0 | 1 => !self.terrain(cell).blocks(gait),
            _ => self
                .map
                .grid
                .cells(self.map.grid.stand(cell, size))
                .all(|cell| !self.terrain(cell).blocks(gait)),
        }
    }

    /// The same for a step to a neighbour, which never cuts a corner.
    #[inline]
    pub fn admits_step(&self, from: Cell, (to, is_diagonal): (Cell, bool), size: u8, gait: Gait) -> bool {
        let corners = [Cell { x: to.x, y: from.y }, Cell { x: from.x, y: to.y }];
        self.admits(to, size, gait)
            && (!is_diagonal || corners.iter().all(|&corner| self.admits(corner, size, gait)))
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn ground(&self) -> Option<Ground<'a>> {
        let state = self.state;
        let map = state.map.as_deref()?;
        Some(Ground {
            map,
            content: self.content,
            changes: &state.cell_changes,
            stamp: state.globals.tallies.map_stamp,
        })
    }

    /// It is asked of every walker in every tick, and most hold no status.
    #[cfg_attr(for_speed, inline(always))]
    pub fn gait(&self, unit: Who) -> Gait {
        let flies = match &self.state.map {
            Some(map) if self.state.units[unit].instances == 0 => self.kind(unit).tags.contains(map.flying),
            Some(map) => self.has_tag(unit, map.flying),
            None => false,
        };
        if flies { Gait::Flying } else { Gait::Walking }
    }

    /// Where cells are not counted, a unit is a point.
    #[inline]
    pub fn stand(&self, unit: Who) -> Stand {
        let size = if self.state.space.counts_cells { self.kind(unit).size } else { 0 };
        Stand { at: self.state.positions[unit], size }
    }

    /// The cells that a unit is on. Commanders are not on the map.
    pub fn cells_under(&self, unit: Who) -> impl Iterator<Item = Cell> + use<> {
        let stand = self.stand(unit);
        let grid =
            self.state.map.as_ref().filter(|_| !self.state.units[unit].is_commander()).map(|map| map.grid);
        grid.into_iter().flat_map(move |grid| grid.cells(Stand { size: stand.size.max(1), ..stand }))
    }

    /// Those that it is to hold.
    pub fn terrains_under(&self, unit: Who) -> Vec<StatusId> {
        let Some(ground) = self.ground() else { return Vec::new() };
        let mut held = Vec::new();
        for kind in self.cells_under(unit).map(|cell| ground.kind(cell)) {
            let terrain = self.content.terrain(kind);
            if let TerrainKind::Defined(id) = kind
                && terrain.is_held
                && terrain.affects(self.gait(unit))
                && !held.contains(&id)
            {
                held.push(id);
            }
        }
        held
    }
}
