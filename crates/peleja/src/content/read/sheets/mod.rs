//! Tables of units or abilities, from spreadsheets.
//!
//! A file is first read into grids. What their columns mean is settled once every file has been read, since a
//! heading can name a stat or a resource that another file declares.

mod cells;
mod columns;
mod csv;
mod grid;
mod rows;
mod xlsx;

use super::{Reading, names};
use crate::content::report::Report;
use crate::content::schema::{self, FILE, Shape};
use columns::Known;
pub(super) use grid::Grid;

/// `None` after reporting, at `included_at`, why the file cannot be read.
pub(super) fn read_file(
    name: &str,
    bytes: &[u8],
    included_at: super::Span,
    report: &mut Report,
) -> Option<Vec<Grid>> {
    let sheets = if names::extension(name) == "xlsx" {
        xlsx::sheets(bytes)
    } else {
        csv::sheet(bytes).map(|it| vec![it])
    };
    let grids = sheets.map(|sheets| {
        sheets.into_iter().filter_map(|sheet| Grid::new(name, sheet, report)).collect::<Vec<_>>()
    });
    let cause = match grids {
        Ok(grids) if !grids.is_empty() => return Some(grids),
        Ok(_) => "it has no row of headings with an `id`, `unit` or `ability` column".into(),
        Err(cause) => cause,
    };
    report.refuse(
        included_at,
        format!("cannot read the table {}: {cause}", crate::content::report::Quoted(name)),
    )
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
