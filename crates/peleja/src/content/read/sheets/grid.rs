//! A sheet's cells, under its row of headings.

use std::rc::Rc;

use super::doubts;
use super::merges::{self, Merge};
use crate::content::composed;
pub(super) use crate::content::editing::plain;
use crate::content::read::Span;
use crate::content::report::{CellStart, Layout, Report, Source};
use crate::limits;
use crate::messages::{Message, message};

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
    Unreadable(Flaw),
}

/// Why a cell has no value to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    Error,
    Date,
    NoResult,
    SplitNumber,
    MergedAcross,
    MergedId,
}

impl Flaw {
    pub fn message(self) -> Message {
        match self {
            Self::Error => message!("cell_error"),
            Self::Date => message!("cell_date"),
            Self::NoResult => message!("cell_without_result"),
            Self::SplitNumber => message!("cell_split_number"),
            Self::MergedAcross => message!("cell_merged_across"),
            Self::MergedId => message!("cell_merged_id"),
        }
    }
}

/// The cells that are not empty, in reading order, and a text that shows them a row to a line.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: Option<String>,
    /// Commas separate its cells.
    pub has_commas: bool,
    /// The text and the separator of a CSV file.
    pub csv: Option<(Rc<str>, u8)>,
    pub merges: Vec<Merge>,
    text: String,
    cells: Vec<(CellStart, u32, CellKind)>,
}

/// What one file's sheets have taken so far. A workbook can repeat one long text in many cells.
#[derive(Default)]
pub(super) struct Usage {
    cells: usize,
    bytes: u64,
}

impl Usage {
    pub fn add_cell(&mut self, bytes: usize) -> Result<(), Message> {
        *self = Self { cells: self.cells + 1, bytes: self.bytes + bytes as u64 };
        if self.cells > MOST_CELLS || self.bytes > limits::FILE_BYTES {
            return Err(message!("too_many_cells"));
        }
        Ok(())
    }
}

impl Sheet {
    /// `row` and `column` count from 1.
    pub fn push(
        &mut self,
        (row, column): (u32, u32),
        text: &str,
        kind: CellKind,
        usage: &mut Usage,
    ) -> Result<(), Message> {
        if text.is_empty() {
            return Ok(());
        }
        usage.add_cell(text.len())?;
        let text = text.trim_matches(is_padding);
        if text.is_empty() {
            return Ok(());
        }
        let starts_a_row = self.cells.last().is_none_or(|(last, ..)| last.row != row);
        self.text.push_str(if starts_a_row { "\n" } else { " | " });
        let start = CellStart { offset: self.text.len() as u32, row, column };
        self.text.push_str(&composed(text));
        self.cells.push((start, self.text.len() as u32, kind));
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub row: u32,
    pub column: u32,
    pub span: Span,
    pub kind: CellKind,
}

pub(crate) struct Grid {
    text: Rc<str>,
    pub(super) has_commas: bool,
    pub(super) is_lenient: bool,
    pub(super) headings: Vec<Cell>,
    /// Its place among the headings.
    pub(super) id_heading: usize,
    pub(super) rows: Vec<Vec<Cell>>,
}

/// What a cell can start and end with that is no part of its value.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// The place of the column of ids, if this is a row of headings. A title can be one word, such as "Unit".
pub(super) fn id_heading<'a>(row: impl Iterator<Item = &'a str>) -> Option<usize> {
    let row: Vec<_> = row.map(plain).collect();
    let filled = row.iter().filter(|heading| !heading.is_empty()).count();
    ID_HEADINGS.iter().find_map(|id| row.iter().position(|heading| heading == id)).filter(|_| filled > 1)
}

impl Grid {
    /// `None` for a sheet with no headings, which may hold notes or sums.
    pub(super) fn new(
        file: &str,
        sheet: Sheet,
        usage: &mut Usage,
        report: &mut Report,
    ) -> Result<Option<Self>, Message> {
        let text: Rc<str> = sheet.text.into();
        let layout = Layout::Cells {
            sheet: sheet.name,
            csv: sheet.csv,
            starts: sheet.cells.iter().map(|(start, ..)| *start).collect(),
        };
        let whole = report.add_source(Source { name: file.into(), text: text.clone(), layout });
        let cell = |&(start, end, kind): &(CellStart, u32, CellKind)| Cell {
            row: start.row,
            column: start.column,
            span: Span { start: start.offset, end, ..whole },
            kind,
        };
        let mut rows = sheet
            .cells
            .chunk_by(|one, next| one.0.row == next.0.row)
            .map(|row| row.iter().map(cell).collect());
        let found = rows.by_ref().take(MOST_TITLE_ROWS).find_map(|row: Vec<Cell>| {
            Some((id_heading(row.iter().map(|cell| &text[cell.span.range()]))?, row))
        });
        let Some((id_heading, headings)) = found else { return Ok(None) };
        let mut grid = Self {
            has_commas: sheet.has_commas,
            is_lenient: report.lenient,
            headings,
            id_heading,
            rows: rows.collect(),
            text,
        };
        merges::spread(&sheet.merges, &mut grid, usage)?;
        Ok(Some(grid))
    }

    pub(super) fn text(&self, cell: &Cell) -> &str {
        &self.text[cell.span.range()]
    }

    /// Whether this heading or id marks its column or row as one to pass over.
    pub(super) fn is_note(&self, cell: &Cell) -> bool {
        let text = self.text(cell);
        let is_error = matches!(cell.kind, CellKind::Unreadable(Flaw::Error)) || doubts::is_error(text);
        text.starts_with('#') && (self.is_lenient || !is_error)
    }
}
