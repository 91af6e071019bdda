//! A sheet's cells, under its row of headings.

use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use crate::content::read::Span;
use crate::content::report::{CellStart, Layout, Report, Source};
use crate::limits;

const MOST_CELLS: usize = 1_000_000;
/// How far down the headings are looked for, in rows that are not empty.
pub(super) const MOST_TITLE_ROWS: usize = 50;
/// The headings of the column of ids, best first.
const ID_HEADINGS: [&str; 6] = ["id", "unitid", "abilityid", "unit", "ability", "name"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellKind {
    /// As it was typed.
    Text,
    /// The workbook held it as a number, so it has a decimal point whatever its author's language.
    Number,
    /// It has no value to read, for this reason.
    Unreadable(&'static str),
}

/// The cells that are not empty, in reading order, and a text that shows them a row to a line.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: Option<String>,
    /// Commas separate its cells, as they do only where decimals take a point.
    pub has_commas: bool,
    text: String,
    cells: Vec<(CellStart, u32, CellKind)>,
}

/// What one file's sheets have taken so far. A workbook can repeat one long text in many cells.
#[derive(Default)]
pub(super) struct Usage {
    cells: usize,
    bytes: u64,
}

impl Sheet {
    /// `row` and `column` count from 1.
    pub fn push(
        &mut self,
        (row, column): (u32, u32),
        text: &str,
        kind: CellKind,
        usage: &mut Usage,
    ) -> Result<(), String> {
        if text.is_empty() {
            return Ok(());
        }
        *usage = Usage { cells: usage.cells + 1, bytes: usage.bytes + text.len() as u64 };
        if usage.cells > MOST_CELLS || usage.bytes > limits::FILE_BYTES {
            return Err("it is past the limit of 1,000,000 cells and 64 MiB of text".into());
        }
        let text = text.trim_matches(|character: char| {
            character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
        });
        if text.is_empty() {
            return Ok(());
        }
        let starts_a_row = self.cells.last().is_none_or(|(last, ..)| last.row != row);
        self.text.push_str(if starts_a_row { "\n" } else { " | " });
        let start = CellStart { offset: self.text.len() as u32, row, column };
        // Text pasted on a Mac can have its accents as separate characters, which look the same.
        if text.is_ascii() {
            self.text.push_str(text)
        } else {
            self.text.extend(text.nfc())
        }
        self.cells.push((start, self.text.len() as u32, kind));
        Ok(())
    }
}

pub(super) struct Cell {
    pub column: u32,
    pub span: Span,
    pub kind: CellKind,
}

pub(crate) struct Grid {
    text: Rc<str>,
    pub(super) has_commas: bool,
    pub(super) headings: Vec<Cell>,
    /// Its place among the headings.
    pub(super) id_heading: usize,
    pub(super) rows: Vec<Vec<Cell>>,
}

/// A heading or a keyword, without what people vary in typing it.
pub(super) fn plain(text: &str) -> String {
    let kept = text.chars().filter(|character| !character.is_whitespace() && !matches!(character, '_' | '-'));
    kept.flat_map(char::to_lowercase).collect()
}

/// The place of the column of ids, if this is a row of headings. A title can be one word, such as "Unit".
pub(super) fn id_heading<'a>(row: impl Iterator<Item = &'a str>) -> Option<usize> {
    let row: Vec<_> = row.map(plain).collect();
    let filled = row.iter().filter(|heading| !heading.is_empty()).count();
    ID_HEADINGS.iter().find_map(|id| row.iter().position(|heading| heading == id)).filter(|_| filled > 1)
}

impl Grid {
    /// `None` for a sheet with no headings, which may hold notes or sums.
    pub(super) fn new(file: &str, sheet: Sheet, report: &mut Report) -> Option<Self> {
        let text: Rc<str> = sheet.text.into();
        let layout = Layout::Cells {
            sheet: sheet.name,
            starts: sheet.cells.iter().map(|(start, ..)| *start).collect(),
        };
        let whole = report.add_source(Source { name: file.into(), text: text.clone(), layout });
        let cell = |&(start, end, kind): &(CellStart, u32, CellKind)| Cell {
            column: start.column,
            span: Span { start: start.offset, end, ..whole },
            kind,
        };
        let mut rows = sheet
            .cells
            .chunk_by(|one, next| one.0.row == next.0.row)
            .map(|row| row.iter().map(cell).collect());
        let (id_heading, headings) = rows.by_ref().take(MOST_TITLE_ROWS).find_map(|row: Vec<Cell>| {
            Some((id_heading(row.iter().map(|cell| &text[cell.span.range()]))?, row))
        })?;
        Some(Self { has_commas: sheet.has_commas, headings, id_heading, rows: rows.collect(), text })
    }

    pub(super) fn text(&self, cell: &Cell) -> &str {
        &self.text[cell.span.range()]
    }
}
