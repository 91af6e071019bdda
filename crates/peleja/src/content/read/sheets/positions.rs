//! Where the cells of a CSV file are written. Its reader tells only where rows start.

use super::grid::is_padding;

/// For each row, the byte at which each of its cells starts. An empty line is a row.
pub(in crate::content) fn cell_starts(text: &str, separator: u8) -> Vec<Vec<usize>> {
    let mut rows = Vec::new();
    let mut row = vec![0];
    let mut is_quoted = false;
    // A quote opens only at the start of a cell, or right after the one that closed.
    let mut may_open = true;
    for (at, byte) in text.bytes().enumerate() {
        let could_open = std::mem::replace(&mut may_open, true);
        match byte {
            b'"' if is_quoted || could_open => is_quoted = !is_quoted,
            _ if is_quoted => {}
            _ if byte == separator => row.push(at + 1),
            b'\r' if text[at + 1..].starts_with('\n') => {}
            b'\r' | b'\n' => rows.push(std::mem::replace(&mut row, vec![at + 1])),
            _ => may_open = false,
        }
    }
    rows.push(row);
    rows
}

/// The letters of the cell that `text` starts with, each after its offset. They run on past its end.
pub(in crate::content) fn cell_letters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let is_quoted = text.starts_with('"');
    let mut is_second = false;
    let letters = text.char_indices().skip(usize::from(is_quoted)).filter(move |&(at, letter)| {
        let starts_a_pair = text[at..].starts_with("\r\n") || (is_quoted && letter == '"');
        let was_second = is_second;
        is_second = starts_a_pair && !was_second;
        !was_second
    });
    letters.skip_while(|(_, letter)| is_padding(*letter))
}
