//! Squares and hexes: which cells are neighbours, which a unit covers, and how far apart two are.

use serde::Serialize;

use super::Cell;
use crate::number::{Number, SCALE};
use crate::point::Point;

const HALF: i64 = SCALE / 2;
/// From one row of hexes to the next, which is half the root of 3.
const HEX_ROW: i64 = 866_025;
const ROOT_OF_TWO: Number = Number::from_millionths(1_414_213);

const SQUARE_STEPS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
/// Along the two axes of [`Grid::axial`].
const HEX_STEPS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];

/// The shape of a map's cells. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grid {
    /// Squares.
    #[default]
    Square,
    /// Hexes with a point at the top, whose odd rows are shifted to the right.
    Hex,
    /// The same, with the even rows shifted.
    HexEvenRows,
    /// Hexes with a flat top, whose odd columns are shifted down.
    HexOddColumns,
    /// The same, with the even columns shifted.
    HexEvenColumns,
}

/// What a diagonal step between squares counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Diagonals {
    #[default]
    One,
    /// 1, 2, 1 and so on: one and a half, with the total rounded down.
    Alternating,
    Exact,
    None,
}

impl Diagonals {
    pub fn step(self) -> Number {
        match self {
            Self::One => Number::ONE,
            Self::Alternating => Number(SCALE + HALF),
            Self::Exact => ROOT_OF_TWO,
            Self::None => Number(2 * SCALE),
        }
    }

    /// What a walk counts for, if its steps add up to `total`.
    pub fn counted(self, total: Number) -> Number {
        if self == Self::Alternating { Number(total.0 - total.0 % SCALE) } else { total }
    }
}

/// Where something is, and how many cells across. A mere point has the size 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stand {
    pub at: Point,
    pub size: u8,
}

impl Stand {
    pub fn point(at: Point) -> Self {
        Self { at, size: 0 }
    }
}

/// The cells that something covers: a block of squares, or a hex and so many rings around it.
///
/// A point on a border has its `low` past its `high`, which puts it 1 from the cells on both sides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    low: Cell,
    high: Cell,
    rings: i32,
}

impl Body {
    fn is_on_a_border(self) -> bool {
        self.low.x > self.high.x || self.low.y > self.high.y
    }
}

impl Grid {
    #[inline]
    pub(crate) fn is_square(self) -> bool {
        self == Self::Square
    }

    fn staggers_columns(self) -> bool {
        matches!(self, Self::HexOddColumns | Self::HexEvenColumns)
    }

    fn shift(self, line: i32) -> i32 {
        (line + i32::from(matches!(self, Self::HexEvenRows | Self::HexEvenColumns))).div_euclid(2)
    }

    /// A hex's place along two straight axes: within its staggered line, and across those lines.
    pub(super) fn axial(self, cell: Cell) -> (i32, i32) {
        let (along, line) = if self.staggers_columns() { (cell.y, cell.x) } else { (cell.x, cell.y) };
        (along - self.shift(line), line)
    }

    pub(super) fn hex_at(self, along: i32, line: i32) -> Cell {
        let along = along + self.shift(line);
        if self.staggers_columns() { Cell { x: line, y: along } } else { Cell { x: along, y: line } }
    }

    pub(super) fn hex_steps(self, from: Cell, to: Cell) -> i32 {
        let (from, to) = (self.axial(from), self.axial(to));
        let (along, across) = (to.0 - from.0, to.1 - from.1);
        along.abs().max(across.abs()).max((along + across).abs())
    }

    /// Where a point lies on paper, with neighbouring cells 1 apart. On squares that is the point itself.
    pub fn on_paper(self, point: Point) -> Point {
        if self.is_square() {
            return point;
        }
        let (along, line) = self.axial(Cell::of(point));
        let along = Number(i64::from(along) * SCALE + i64::from(line) * HALF);
        let line = Number(i64::from(line) * HEX_ROW);
        if self.staggers_columns() { Point { x: line, y: along } } else { Point { x: along, y: line } }
    }

    /// The middle of the point's cell. A point that is right on a border between squares stays there.
    pub(crate) fn snapped(self, point: Point) -> Point {
        let center = Cell::of(point).center();
        let snap = |own: Number, center: Number| {
            if self.is_square() && own.0 - center.0 == HALF { own } else { center }
        };
        Point { x: snap(point.x, center.x), y: snap(point.y, center.y) }
    }

    /// Where a unit stands whose own cell is `cell`. With an even size it is on that cell's far corner.
    #[inline]
    pub(crate) fn stand(self, cell: Cell, size: u8) -> Stand {
        let corner = if self.is_square() && size.is_multiple_of(2) { HALF } else { 0 };
        Stand { at: cell.center().offset(corner, corner), size }
    }

    #[inline]
    pub(crate) fn body(self, Stand { at, size }: Stand) -> Body {
        let cell = Cell::of(at);
        let size = i32::from(size);
        if !self.is_square() {
            return Body { low: cell, high: cell, rings: size / 2 };
        }
        let is_on_a_border = |own: Number, index: i32| i32::from(own.0 - i64::from(index) * SCALE == HALF);
        let low = match size {
            0 => cell.offset(is_on_a_border(at.x, cell.x), is_on_a_border(at.y, cell.y)),
            _ => cell.offset(-((size - 1) / 2), -((size - 1) / 2)),
        };
        Body { low, high: cell.offset(size / 2, size / 2), rings: 0 }
    }

    /// A point on a border covers none.
    #[inline]
    pub(crate) fn cells(self, stand: Stand) -> impl Iterator<Item = Cell> + Clone {
        let Body { low, high, rings } = self.body(stand);
        Cell::all_between(low.offset(-rings, -rings), high.offset(rings, rings))
            .filter(move |&cell| rings == 0 || self.hex_steps(low, cell) <= rings)
    }

    /// The points that it sees from, and is seen at.
    #[inline]
    pub(crate) fn eyes(self, stand: Stand) -> impl Iterator<Item = Point> + Clone {
        let on_a_border = self.body(stand).is_on_a_border().then(|| self.snapped(stand.at));
        self.cells(stand).map(Cell::center).chain(on_a_border)
    }

    /// In cells, between the nearest cells of the two. Neighbours are 1 apart.
    #[inline]
    pub(crate) fn distance(self, diagonals: Diagonals, from: Body, to: Body) -> Number {
        if !self.is_square() {
            return (self.hex_steps(from.low, to.low) - from.rings - to.rings).max(0).into();
        }
        let across = (from.low.x - to.high.x).max(to.low.x - from.high.x).max(0);
        let down = (from.low.y - to.high.y).max(to.low.y - from.high.y).max(0);
        match diagonals {
            Diagonals::One => across.max(down).into(),
            Diagonals::Alternating => (across.max(down) + across.min(down) / 2).into(),
            Diagonals::Exact => Point::default().distance(Point::new(across, down)),
            Diagonals::None => (across + down).into(),
        }
    }

    /// Each with whether it is diagonal.
    #[inline]
    pub(crate) fn neighbours(self, diagonals: Diagonals, cell: Cell) -> impl Iterator<Item = (Cell, bool)> {
        let steps = match (self, diagonals) {
            (Self::Square, Diagonals::None) => &SQUARE_STEPS[..4],
            (Self::Square, _) => &SQUARE_STEPS[..],
            _ => &HEX_STEPS[..],
        };
        let (along, line) = self.axial(cell);
        steps.iter().map(move |&(x, y)| match self {
            Self::Square => (cell.offset(x, y), x != 0 && y != 0),
            _ => (self.hex_at(along + x, line + y), false),
        })
    }
}
