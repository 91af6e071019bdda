//! Reads the sheets of an `.xlsx` workbook.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::grid::{CellKind, Sheet, Usage};
use crate::limits;
use crate::number::Number;

const MOST_SHEETS: usize = 256;

/// Notes where in the archive the last read ended, which tells one part from another.
struct Watched<'a> {
    archive: Cursor<&'a [u8]>,
    reached: &'a Cell<u64>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.archive.read(buffer).inspect(|_| self.reached.set(self.archive.position()))
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.archive.seek(to)
    }
}

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    check_unpacked_size(bytes)?;
    let (reached, mut parts_read) = (&Cell::new(0), BTreeSet::new());
    let mut workbook = Xlsx::new(Watched { archive: Cursor::new(bytes), reached }).map_err(damaged)?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<_> =
        worksheets.map(|sheet| sheet.name.clone()).filter(|name| !name.starts_with('#')).collect();
    if names.len() > MOST_SHEETS {
        return Err(format!("it is past the limit of {MOST_SHEETS} sheets"));
    }
    let (mut sheets, mut usage) = (Vec::new(), Usage::default());
    for name in names {
        let mut sheet = Sheet::default();
        // Cell by cell, since a whole range takes memory for every empty cell between the far ones.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        // A part that many sheets shared would be unpacked for each, far past the size that was checked.
        if !parts_read.insert(reached.get()) {
            return Err(damaged("two of its sheets are the same part"));
        }
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (text, kind) = shown(&cell.value, cell.formula.is_some());
            sheet.push(
                (cell.pos.0.saturating_add(1), cell.pos.1.saturating_add(1)),
                &text,
                kind,
                &mut usage,
            )?;
        }
        sheet.name = Some(name);
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("it is not an .xlsx workbook, is damaged, or has a password ({cause})")
}

/// By unpacking it, since the sizes that an archive declares can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::FILE_BYTES;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or("unpacked, it is past the limit of 64 MiB for a file")?;
    }
    Ok(())
}

fn shown<'a>(value: &'a DataRef<'_>, has_formula: bool) -> (Cow<'a, str>, CellKind) {
    let unreadable = |text: String, reason| (text.into(), CellKind::Unreadable(reason));
    match value {
        DataRef::Empty if has_formula => {
            unreadable("=…".into(), "this formula has no saved result: open the workbook and save it again")
        }
        DataRef::Empty => ("".into(), CellKind::Text),
        DataRef::String(text) => (text.into(), CellKind::Text),
        DataRef::SharedString(text) => ((*text).into(), CellKind::Text),
        DataRef::Bool(flag) => (flag.to_string().into(), CellKind::Text),
        DataRef::Int(number) => (number.to_string().into(), CellKind::Number),
        DataRef::Float(number) if number.fract() == 0.0 && number.abs() < 1e12 => {
            ((*number as i64).to_string().into(), CellKind::Number)
        }
        DataRef::Float(number) => {
            // Fifteen digits are what Excel shows, and they leave out the noise of its binary sums.
            let digits = format!("{number:.14e}");
            (digits.parse::<Number>().map_or(digits, |number| number.to_string()).into(), CellKind::Number)
        }
        DataRef::Error(error) => unreadable(error.to_string(), "this cell holds a spreadsheet error"),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => unreadable(
            "(date)".into(),
            "this cell holds a date or a time: format it as a number and type it again",
        ),
    }
}
