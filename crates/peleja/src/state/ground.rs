//! The cells of the map that effects have changed.

use super::{State, mix};
use crate::content::model::TerrainKind;
use crate::sorting::SortStably;

/// They are kept in order of cell and then of age, and a cell's newest counts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellChange {
    /// Its place on the map.
    pub cell: u32,
    pub terrain: TerrainKind,
    /// The timed effect whose end undoes it, or 0 if it is for good.
    pub by: u64,
}

impl State {
    /// `changes` must be in the order of their ages.
    pub fn set_cell_changes(&mut self, mut changes: Vec<CellChange>) {
        changes.sort_stably(|change| change.cell);
        let word = |change: &CellChange| match change.terrain {
            TerrainKind::Floor => 0,
            TerrainKind::Wall => 1,
            TerrainKind::Defined(id) => u64::from(id.0) + 2,
        };
        self.globals.tallies.map_stamp =
            changes.iter().fold(0, |hash, change| mix(!hash ^ (u64::from(change.cell) << 32 | word(change))));
        self.cell_changes.truncate(0);
        self.cell_changes.extend(changes.into_iter());
    }
}
