//! Reads a `.csv` file.

use super::grid::{CellKind, MOST_TITLE_ROWS, Sheet, Usage, id_heading};

const SEPARATORS: [u8; 4] = *b";,\t|";
/// A row takes memory for each of its cells, even the empty ones.
const MOST_SEPARATORS: usize = 10_000_000;

pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet, String> {
    if bytes.iter().filter(|byte| SEPARATORS.contains(byte)).nth(MOST_SEPARATORS).is_some() {
        return Err("it is past the limit of 10,000,000 separators".into());
    }
    // A byte-order mark overrules the encoding.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let line =
            1 + text.split('\n').take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(format!("its line {line} is not in UTF-8: save it again as “CSV UTF-8”, or as .xlsx"));
    }
    let has_headings = |separator: &u8| {
        let filled = records(&text, *separator).filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        filled.take(MOST_TITLE_ROWS).any(|row| id_heading(row.iter()).is_some())
    };
    let mut sheet = Sheet::default();
    let Some(separator) = SEPARATORS.into_iter().find(has_headings) else { return Ok(sheet) };
    sheet.has_commas = separator == b',';
    let (mut row, mut usage) = (0, Usage::default());
    for record in records(&text, separator) {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += 1 + text.bytes().skip(start).take_while(|byte| *byte == b'\n').count() as u32;
        for (column, cell) in (1..).zip(&record) {
            sheet.push((row, column), cell, CellKind::Text, &mut usage)?;
        }
    }
    Ok(sheet)
}

/// Reading valid text with rows of any length has no errors.
fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}
