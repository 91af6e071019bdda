//! Merged cells. A workbook keeps their value in the first cell only, and its author sees it in all of them.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{Cell, CellKind, Flaw, Grid, Usage};
use crate::messages::Message;

/// A row and a column, from 1.
type Place = (u32, u32);

pub(super) struct Merge {
    pub first: Place,
    pub last: Place,
}

/// Gives a merged value to each row that it covers. A row with nothing of its own only makes the one above taller.
pub(super) fn spread(merges: &[Merge], grid: &mut Grid, usage: &mut Usage) -> Result<(), Message> {
    let id = grid.headings[grid.id_heading];
    let merges: Vec<_> = merges.iter().filter(|merge| merge.first.0 > id.row).collect();
    if merges.is_empty() {
        return Ok(());
    }
    let mut cells: BTreeMap<Place, Cell> =
        grid.rows.drain(..).flatten().map(|cell| ((cell.row, cell.column), cell)).collect();
    let columns: BTreeSet<_> = grid.headings.iter().map(|heading| heading.column).collect();
    let rows: BTreeSet<_> = cells.keys().map(|place| place.0).collect();
    let mut copies = Vec::new();
    for &Merge { first, last } in merges {
        let shown = cells.get(&first).copied();
        for &row in rows.range(first.0..).take_while(|row| **row <= last.0) {
            usage.add_cell(shown.map_or(0, |cell| cell.span.range().len()))?;
            for &column in columns.range(first.1..).take_while(|column| **column <= last.1) {
                if column != first.1 {
                    usage.add_cell(0)?;
                }
                if (row, column) != first {
                    // LibreOffice can keep what a merge has covered, where nobody sees it.
                    cells.remove(&(row, column));
                    copies.extend(shown.map(|shown| copy(shown, (row, column), &id, grid)));
                }
            }
        }
    }
    let rows: BTreeSet<_> = cells.keys().map(|place| place.0).collect();
    let copies = copies.into_iter().filter(|copy| rows.contains(&copy.row));
    cells.extend(copies.map(|copy| ((copy.row, copy.column), copy)));
    let cells: Vec<_> = cells.into_values().collect();
    grid.rows = cells.chunk_by(|one, next| one.row == next.row).map(<[Cell]>::to_vec).collect();
    Ok(())
}

fn copy(shown: Cell, (row, column): Place, id: &Cell, grid: &Grid) -> Cell {
    let kind = match column {
        _ if column != shown.column => CellKind::Unreadable(Flaw::MergedAcross),
        _ if column == id.column && !grid.is_note(&shown) => CellKind::Unreadable(Flaw::MergedId),
        _ => shown.kind,
    };
    Cell { row, column, kind, ..shown }
}
