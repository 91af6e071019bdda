//! Tables of units or abilities, from spreadsheets.
//!
//! A file is first read into grids. What their columns mean is settled once every file has been read, since a
//! heading can name a stat or a resource that another file declares.
//!
//! Saves and replays of version 1 hold tables as files. Under [`Report::lenient`] every cell of those keeps the
//! value that it had when they were written, even one that is refused or read otherwise today.

mod cells;
mod columns;
mod csv;
mod doubts;
mod grid;
mod merges;
mod numbers;
mod positions;
mod rows;
mod xlsx;

use super::{Reading, names};
use crate::content::report::Report;
use crate::content::schema::{self, FILE, Shape};
use crate::messages::message;
use columns::Known;
pub(super) use grid::Grid;
use grid::Usage;
pub(in crate::content) use positions::{cell_letters, cell_starts};

/// `None` after reporting, at `included_at`, why the file cannot be read.
pub(super) fn read_file(
    name: &str,
    bytes: &[u8],
    included_at: super::Span,
    report: &mut Report,
) -> Option<Vec<Grid>> {
    let mut usage = Usage::default();
    let sheets = if names::extension(name) == "xlsx" {
        xlsx::sheets(bytes, &mut usage, report.lenient)
    } else {
        csv::sheet(bytes, &mut usage, report.lenient).map(|it| vec![it])
    };
    let grids = sheets.and_then(|sheets| {
        let grid = |sheet| Grid::new(name, sheet, &mut usage, report).transpose();
        sheets.into_iter().filter_map(grid).collect::<Result<Vec<_>, _>>()
    });
    let cause = match grids {
        Ok(grids) if !grids.is_empty() => return Some(grids),
        Ok(_) => message!("no_headings"),
        Err(cause) => cause,
    };
    report.refuse(included_at, message!("table_unreadable", file = name, cause))
}

/// Gives the document at each grid's place the grid's definitions.
pub(super) fn filled(mut reading: Reading, grids: &[(usize, Grid)], report: &mut Report) -> Reading {
    if grids.is_empty() {
        return reading;
    }
    let roots =
        [&reading.built_in].into_iter().chain(reading.documents.iter().map(|document| &document.root));
    let known = Known::new(roots, grids.iter().map(|(_, grid)| grid));
    for (place, grid) in grids {
        let document = &mut reading.documents[*place];
        let mut root = rows::definitions(grid, &known, &mut document.changes, report);
        schema::conform(&mut root, &Shape::Object(&FILE), report);
        document.sheets.push(root);
    }
    reading
}
