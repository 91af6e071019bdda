//! Changing the terrain of cells, for good or for a time.

use foldhash::HashSet;

use crate::content::model::TerrainKind;
use crate::limits;
use crate::map::Cell;
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Record, Space};
use crate::state::{CellChange, Deferred, State};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// `by` is the timed effect whose end undoes it, or 0. Units that the terrain would block make room.
    pub fn change_cells(&mut self, deed: Deed, cells: &[Cell], terrain: TerrainKind, by: u64) -> Fallible {
        let Some(map) = self.world.state.map.as_deref().filter(|_| !cells.is_empty()) else { return Ok(()) };
        let places: Vec<u32> = cells.iter().filter_map(|&cell| map.index(cell)).collect();
        let mut changes = self.world.state.cell_changes.to_vec();
        if by == 0 {
            let replaced: HashSet<u32> = places.iter().copied().collect();
            changes.retain(|change| !replaced.contains(&change.cell));
        }
        changes.extend(places.into_iter().map(|cell| CellChange { cell, terrain, by }));
        if changes.len() > limits::POPULATION {
            return Err(Limit::ChangedCells.into());
        }
        self.spend(changes.len() as u32 / limits::CELLS_FOR_ONE_WORK)?;
        self.set_cells(deed, cells, Some(terrain), changes);
        self.clear_the_walls(deed)
    }

    /// As a timed change ends.
    pub fn restore_cells(&mut self, deferred: &Deferred) {
        let Some(map) = self.world.state.map.as_deref() else { return };
        let (ended, kept): (Vec<_>, _) =
            self.world.state.cell_changes.iter().partition(|it| it.by == deferred.id);
        let cells: Vec<_> = ended.iter().map(|change: &CellChange| map.cell(change.cell)).collect();
        if !cells.is_empty() {
            self.set_cells(deferred.deed(), &cells, None, kept);
        }
    }

    fn set_cells(
        &mut self,
        deed: Deed,
        cells: &[Cell],
        terrain: Option<TerrainKind>,
        changes: Vec<CellChange>,
    ) {
        self.world.state.set_cell_changes(changes);
        self.world.work.disturbed = true;
        self.world.work.auras_changed = true;
        self.forget_derived();
        self.world.state.everyone().for_each(|unit| self.wake_up(unit));
        if self.world.log.recording {
            let cells = self.world.log.keep_points(cells.iter().map(|cell| cell.center()));
            self.record(|_| Record::TerrainChanged { deed, cells, terrain });
        }
    }

    /// Has whoever now stands in a wall make room.
    pub fn clear_the_walls(&mut self, deed: Deed) -> Fallible {
        self.for_each_where(State::is_alive, |engine, unit| {
            let view = engine.view();
            let is_blocked =
                |cell| view.ground().is_some_and(|ground| ground.terrain(cell).blocks(view.gait(unit)));
            if view.cells_under(unit).any(is_blocked) {
                engine.step_aside(Deed { target: unit, ..deed })
            } else {
                Ok(())
            }
        })
    }
}
