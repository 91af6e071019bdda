//! Reads the sheets of an `.xlsx` workbook.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use quick_xml::events::Event;

use super::grid::{CellKind, Flaw, Sheet, Usage};
use super::merges::Merge;
use super::numbers::without_noise;
use crate::limits;
use crate::messages::{Message, message};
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

pub(super) fn sheets(bytes: &[u8], usage: &mut Usage, is_lenient: bool) -> Result<Vec<Sheet>, Message> {
    check_unpacked_size(bytes)?;
    let is_uncalculated = !is_lenient && asks_to_be_calculated(bytes).unwrap_or(false);
    let reached = &Cell::new(0);
    let mut parts_read = BTreeSet::new();
    let mut workbook = Xlsx::new(Watched { archive: Cursor::new(bytes), reached }).map_err(damaged)?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<_> =
        worksheets.map(|sheet| sheet.name.clone()).filter(|name| !name.starts_with('#')).collect();
    if names.len() > MOST_SHEETS {
        return Err(message!("too_many_sheets", limit = MOST_SHEETS));
    }
    let mut sheets = Vec::new();
    for name in names {
        let mut sheet = Sheet::default();
        // Cell by cell, since a whole range takes memory for every empty cell between the far ones.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        // A part that many sheets shared would be unpacked for each, far past the size that was checked.
        if !parts_read.insert(reached.get()) {
            return Err(message!("workbook_damaged", cause = message!("sheets_share_a_part")));
        }
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let has_no_result = is_uncalculated || matches!(cell.value, DataRef::Empty);
            let (text, kind) = match cell.formula {
                Some(_) if has_no_result => ("=…".into(), CellKind::Unreadable(Flaw::NoResult)),
                _ => shown(&cell.value, is_lenient),
            };
            sheet.push(place(cell.pos), &text, kind, usage)?;
        }
        drop(cells);
        if !is_lenient {
            let merges = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
            sheet.merges =
                merges.iter().map(|it| Merge { first: place(it.start), last: place(it.end) }).collect();
        }
        sheet.name = Some(name);
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The same place, counted from 1.
fn place((row, column): (u32, u32)) -> (u32, u32) {
    (row.saturating_add(1), column.saturating_add(1))
}

/// A script that writes formulas cannot work them out. It saves a stand-in or an old result with each, and sets
/// `fullCalcOnLoad` for the spreadsheet that opens the file.
fn asks_to_be_calculated(bytes: &[u8]) -> Option<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let text = io::read_to_string(archive.by_name("xl/workbook.xml").ok()?).ok()?;
    let mut xml = quick_xml::Reader::from_str(&text);
    loop {
        match xml.read_event().ok()? {
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == "calcPr" => {
                let flag = element.try_get_attribute("fullCalcOnLoad").ok()??;
                return Some(matches!(&*flag.value, "1" | "true"));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

fn damaged(cause: impl std::fmt::Display) -> Message {
    message!("workbook_damaged", cause = cause.to_string())
}

/// By unpacking it, since the sizes that an archive declares can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::FILE_BYTES;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(|| message!("workbook_too_large"))?;
    }
    Ok(())
}

fn shown<'a>(value: &'a DataRef<'_>, is_lenient: bool) -> (Cow<'a, str>, CellKind) {
    let unreadable = |text: String, reason| (text.into(), CellKind::Unreadable(reason));
    match value {
        DataRef::Empty => ("".into(), CellKind::Text),
        DataRef::String(text) => (text.into(), CellKind::Text),
        DataRef::SharedString(text) => ((*text).into(), CellKind::Text),
        DataRef::Bool(flag) => (flag.to_string().into(), CellKind::Text),
        DataRef::Int(number) => (number.to_string().into(), CellKind::Number),
        DataRef::Float(number) if number.fract() == 0.0 && number.abs() < 1e12 => {
            ((*number as i64).to_string().into(), CellKind::Number)
        }
        DataRef::Float(number) => {
            // Fifteen digits are what Excel shows.
            let digits = format!("{number:.14e}");
            let digits = if is_lenient { digits } else { without_noise(&digits) };
            (digits.parse::<Number>().map_or(digits, |number| number.to_string()).into(), CellKind::Number)
        }
        DataRef::Error(error) => unreadable(error.to_string(), Flaw::Error),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            unreadable("(date)".into(), Flaw::Date)
        }
    }
}
