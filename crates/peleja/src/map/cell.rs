//! A cell, and its name.

use crate::number::{Number, SCALE};
use crate::point::Point;

const LETTERS: i32 = 26;
/// Three letters name more columns than a map may have.
const MOST_LETTERS: usize = 3;

/// The cell in column `x` of row `y`, which is centred on the point `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The column and the row of the cell that it is in on a map. A point on a border is in the cell before it.
    pub fn cell(self) -> (i32, i32) {
        let Cell { x, y } = Cell::of(self);
        (x, y)
    }
}

impl Cell {
    /// A point on a border is in the cell before it.
    #[inline]
    pub fn of(point: Point) -> Self {
        let index = |along: Number| along.0.saturating_add(SCALE / 2 - 1).div_euclid(SCALE) as i32;
        Self { x: index(point.x), y: index(point.y) }
    }

    #[inline]
    pub fn center(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub fn offset(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The cells of a rectangle, row by row.
    #[inline]
    pub fn all_between(low: Self, high: Self) -> impl Iterator<Item = Self> + Clone {
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| Self { x, y }))
    }

    /// As in a spreadsheet: `c4` is in the third column and the fourth row, at `[2, 3]`.
    pub fn name(self) -> String {
        let columns = std::iter::successors(Some(self.x), |column| Some(column / LETTERS - 1));
        let letters =
            columns.take_while(|&column| column >= 0).map(|it| char::from(b'a' + (it % LETTERS) as u8));
        let letters: String = letters.collect::<Vec<_>>().into_iter().rev().collect();
        format!("{letters}{}", self.y + 1)
    }

    pub fn named(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|letter: char| !letter.is_ascii_alphabetic())?);
        if !(1..=MOST_LETTERS).contains(&letters.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let place = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a') + 1;
        let column = letters.bytes().fold(0, |column, letter| column * LETTERS + place(letter));
        Some(Self { x: column - 1, y: i32::from(digits.parse::<u16>().ok()?.checked_sub(1)?) })
    }
}
