//! Reads a `.csv` file.

use csv::StringRecord;

use super::grid::{CellKind, Flaw, MOST_TITLE_ROWS, Sheet, Usage, id_heading};
use super::numbers;
use crate::messages::{Message, message};

const SEPARATORS: [u8; 4] = *b";,\t|";
/// A row takes memory for each of its cells, even the empty ones.
const MOST_SEPARATORS: usize = 10_000_000;

pub(super) fn sheet(bytes: &[u8], usage: &mut Usage, is_lenient: bool) -> Result<Sheet, Message> {
    if bytes.iter().filter(|byte| SEPARATORS.contains(byte)).nth(MOST_SEPARATORS).is_some() {
        return Err(message!("too_many_separators"));
    }
    // A byte-order mark overrules the encoding.
    let (written, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = written.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let line =
            1 + text.split('\n').take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(message!("table_not_utf8", line));
    }
    let mut found = SEPARATORS.into_iter().filter_map(|separator| Headings::find(&text, separator));
    let headings = if is_lenient { found.next() } else { found.min_by_key(Headings::doubtfulness) };
    let mut sheet = Sheet::default();
    let Some(headings) = headings else { return Ok(sheet) };
    sheet.has_commas = headings.separator == b',';
    sheet.csv = Some((written.into(), headings.separator));
    let mut row = 0;
    for record in records(&text, headings.separator) {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        row += 1 + text.bytes().skip(start(&record)).take_while(|byte| *byte == b'\n').count() as u32;
        let may_be_cut = !is_lenient && sheet.has_commas && headings.may_have_cut_a_number(&record);
        let is_cut_at = |place: &usize| are_one_number(&record[*place], &record[place + 1]);
        let cut = may_be_cut.then(|| (0..record.len() - 1).find(is_cut_at)).flatten();
        for (place, cell) in record.iter().enumerate() {
            let kind =
                if cut == Some(place) { CellKind::Unreadable(Flaw::SplitNumber) } else { CellKind::Text };
            sheet.push((row, place as u32 + 1), cell, kind, usage)?;
        }
    }
    Ok(sheet)
}

/// The row that would be the headings under one separator.
struct Headings {
    separator: u8,
    row: StringRecord,
    /// How many of the next rows that separator does not cut.
    uncut_rows: usize,
    /// The fewest cells that any of the next rows has, if there are several.
    shortest_row: Option<usize>,
}

impl Headings {
    fn find(text: &str, separator: u8) -> Option<Self> {
        let mut filled =
            records(text, separator).filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        let row = filled.by_ref().take(MOST_TITLE_ROWS).find(|row| id_heading(row.iter()).is_some())?;
        let lengths: Vec<_> = filled.take(MOST_TITLE_ROWS).map(|row| row.len()).collect();
        let uncut_rows = lengths.iter().filter(|length| **length == 1).count();
        let shortest_row = lengths.iter().copied().min().filter(|_| lengths.len() > 1);
        Some(Self { separator, row, uncut_rows, shortest_row })
    }

    /// Under the wrong separator, a row such as `wolf,30,ground;unit` or a title such as `Unit, by level` looks
    /// like headings too. The one still has another separator in a cell, and the other has no table under it.
    fn doubtfulness(&self) -> impl Ord + use<> {
        let is_uncut =
            |cell: &str| !cell.trim().starts_with('#') && cell.bytes().any(|it| SEPARATORS.contains(&it));
        (self.row.iter().any(is_uncut), self.uncut_rows, start(&self.row))
    }

    /// The comma of an unquoted `1,200` moves the cells after it, which nothing else shows if the last are empty.
    /// Where all rows are as long, they only end with a comma.
    fn may_have_cut_a_number(&self, row: &StringRecord) -> bool {
        let usual = self.shortest_row.unwrap_or(0).max(self.row.len());
        start(row) > start(&self.row)
            && row.len() > usual
            && row.iter().skip(self.row.len()).all(str::is_empty)
    }
}

fn are_one_number(cell: &str, next: &str) -> bool {
    let is_number = numbers::reading(&format!("{},{next}", cell.trim_start())).is_some();
    is_number && !cell.trim().is_empty() && !next.is_empty()
}

fn start(row: &StringRecord) -> usize {
    row.position().map_or(0, |position| position.byte() as usize)
}

/// Reading valid text with rows of any length has no errors.
fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}
