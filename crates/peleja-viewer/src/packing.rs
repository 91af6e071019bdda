//! The two containers that a recording is made of. `web/src/recording/packing.ts` reads them.
//!
//! The page and its data always come from one build, so the format carries no version.

use std::collections::HashMap;

use peleja::Number;

/// Seven bits to a byte, with the sign in the lowest bit.
fn write_integer(out: &mut Vec<u8>, value: i64) {
    let mut bits = ((value << 1) ^ (value >> 63)) as u64;
    while bits >= 0x80 {
        out.push(bits as u8 | 0x80);
        bits >>= 7;
    }
    out.push(bits as u8);
}

pub fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    write_integer(out, bytes.len() as i64);
    out.extend_from_slice(bytes);
}

/// Stands for an absent unit, definition, text, list or number.
pub const NONE: i64 = -1;

/// Places are only drawn, and thousandths are finer than any screen.
pub fn coarse(length: Number) -> i64 {
    length.millionths() / 1000
}

/// Rows of integers, kept column by column because like values deflate better side by side.
#[derive(Clone)]
pub struct PackedRows<const WIDTH: usize> {
    columns: [Vec<u8>; WIDTH],
    /// How many of the first columns move little from row to row, and are kept as differences.
    gradual: usize,
    last: [i64; WIDTH],
    rows: usize,
}

impl<const WIDTH: usize> PackedRows<WIDTH> {
    pub fn new(gradual: usize) -> Self {
        Self { columns: std::array::from_fn(|_| Vec::new()), gradual, last: [0; WIDTH], rows: 0 }
    }

    pub fn push(&mut self, row: [i64; WIDTH]) {
        for (place, column) in self.columns.iter_mut().enumerate() {
            let base = if place < self.gradual { self.last[place] } else { 0 };
            write_integer(column, row[place].wrapping_sub(base));
        }
        self.last = row;
        self.rows += 1;
    }

    /// For a table whose first column is the frame: keeps the row only if something else in it changed.
    pub fn track(&mut self, row: [i64; WIDTH]) {
        if self.rows == 0 || self.last[1..] != row[1..] {
            self.push(row);
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn size(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        for count in [WIDTH, self.gradual, self.rows] {
            write_integer(out, count as i64);
        }
        self.columns.iter().for_each(|column| out.extend_from_slice(column));
    }
}

/// Texts or lists of integers, each kept once and named by its number.
pub struct Pool {
    numbers: HashMap<Box<[u8]>, i64>,
    ends: PackedRows<1>,
    bytes: Vec<u8>,
    scratch: Vec<u8>,
}

impl Pool {
    pub fn new() -> Self {
        Self { numbers: HashMap::new(), ends: PackedRows::new(1), bytes: Vec::new(), scratch: Vec::new() }
    }

    pub fn text(&mut self, text: &str) -> i64 {
        self.keep(text.as_bytes())
    }

    pub fn list(&mut self, values: &[i64]) -> i64 {
        if values.is_empty() {
            return NONE;
        }
        let mut bytes = std::mem::take(&mut self.scratch);
        bytes.clear();
        values.iter().for_each(|&value| write_integer(&mut bytes, value));
        let number = self.keep(&bytes);
        self.scratch = bytes;
        number
    }

    fn keep(&mut self, bytes: &[u8]) -> i64 {
        if let Some(&number) = self.numbers.get(bytes) {
            return number;
        }
        let number = self.ends.rows() as i64;
        self.numbers.insert(bytes.into(), number);
        self.bytes.extend_from_slice(bytes);
        self.ends.push([self.bytes.len() as i64]);
        number
    }

    pub fn size(&self) -> usize {
        self.ends.size() + self.bytes.len()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.ends.write(out);
        write_bytes(out, &self.bytes);
    }
}
