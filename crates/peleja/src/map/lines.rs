//! The cells that a straight line crosses. They are the same in both directions, which makes sight symmetric.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::{Cell, Grid};
use crate::number::{Number, SCALE};
use crate::point::Point;

const HALF: i64 = SCALE / 2;

/// A stretch of a line. It lies in one cell, named twice, or on the border between two, and only both together stop it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub cells: [Cell; 2],
    /// It starts `part / whole` of the way along.
    pub part: Number,
    pub whole: Number,
}

/// A line's progress along one axis of a square grid.
struct Axis {
    /// The column or row that it is in. They differ if it runs along a border.
    index: [i32; 2],
    step: i32,
    to_next_border: i64,
    length: i64,
}

impl Axis {
    fn new(from: Number, to: Number) -> Self {
        let before = (from.0 + HALF - 1).div_euclid(SCALE);
        let after = (from.0 + HALF).div_euclid(SCALE);
        let step = (to.0 - from.0).signum();
        let (index, to_next_border) = match step {
            0 => ([before, after], 0),
            1 => ([after; 2], after * SCALE + HALF - from.0),
            _ => ([before; 2], from.0 - (before * SCALE - HALF)),
        };
        Self {
            index: index.map(|it| it as i32),
            step: step as i32,
            to_next_border,
            length: (to.0 - from.0).abs(),
        }
    }

    fn has_a_border_ahead(&self) -> bool {
        self.to_next_border < self.length
    }

    fn advance(&mut self) {
        self.index = self.index.map(|index| index + self.step);
        self.to_next_border += SCALE;
    }
}

impl Grid {
    /// Visits them in order, with those of both ends. On hexes the line runs between the middles of the points' cells.
    #[inline]
    pub(crate) fn cross<T>(
        self,
        from: Point,
        to: Point,
        visit: impl FnMut(Crossing) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if self.is_square() {
            cross_squares(from, to, visit)
        } else {
            self.cross_hexes(Cell::of(from), Cell::of(to), visit)
        }
    }

    fn cross_hexes<T>(
        self,
        from: Cell,
        to: Cell,
        mut visit: impl FnMut(Crossing) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let steps = self.hex_steps(from, to);
        let cube = |cell| {
            let (along, line) = self.axial(cell);
            [along, line, -along - line].map(i64::from)
        };
        let (start, end) = (cube(from), cube(to));
        let whole = i64::from(steps.max(1));
        (0..=steps).try_for_each(|step| {
            let exact: [i64; 3] =
                std::array::from_fn(|axis| start[axis] * whole + (end[axis] - start[axis]) * i64::from(step));
            // One of the three is whole at each step and the other two add up to one, so rounding one settles all.
            let steady = exact.iter().position(|value| value % whole == 0).unwrap_or(0);
            let (free, last) = ((steady + 1) % 3, (steady + 2) % 3);
            let cells = [1, 0].map(|half_down| {
                let mut hex = [0; 3];
                hex[steady] = exact[steady] / whole;
                hex[free] = (2 * exact[free] + whole - half_down).div_euclid(2 * whole);
                hex[last] = -hex[steady] - hex[free];
                self.hex_at(hex[0] as i32, hex[1] as i32)
            });
            visit(Crossing { cells, part: Number(step.into()), whole: Number(whole) })
        })
    }
}

#[inline]
fn cross_squares<T>(
    from: Point,
    to: Point,
    mut visit: impl FnMut(Crossing) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut x = Axis::new(from.x, to.x);
    let mut y = Axis::new(from.y, to.y);
    let (mut part, mut whole) = (Number::ZERO, Number::ONE);
    loop {
        let cells = [0, 1].map(|side| Cell { x: x.index[side], y: y.index[side] });
        visit(Crossing { cells, part, whole })?;
        let sooner = match (x.has_a_border_ahead(), y.has_a_border_ahead()) {
            (false, false) => return ControlFlow::Continue(()),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
            (true, true) => (i128::from(x.to_next_border) * i128::from(y.length))
                .cmp(&(i128::from(y.to_next_border) * i128::from(x.length))),
        };
        let crossed = if sooner == Ordering::Greater { &y } else { &x };
        (part, whole) = (Number(crossed.to_next_border), Number(crossed.length));
        if sooner == Ordering::Equal {
            // Through a corner, between the two cells that meet there.
            visit(Crossing { cells: [cells[0].offset(x.step, 0), cells[0].offset(0, y.step)], part, whole })?;
        }
        if sooner != Ordering::Greater {
            x.advance();
        }
        if sooner != Ordering::Less {
            y.advance();
        }
    }
}
