//! Whether a body can go straight from one point to another. The test is exact, so it is the same in a mirror.

use super::lattice::{Cost, HALF, Lattice, Node};
use crate::number::SCALE;
use crate::point::Point;

/// A body with less room than this is as good as in the wall.
const LEAST_ROOM: i64 = SCALE / 100;

/// The lowest and the highest cost of what a line crosses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub cheapest: Cost,
    pub dearest: Cost,
}

impl Lattice {
    /// What a square that reaches `margin` from its centre crosses, unless it meets a node that `stops` it. One that
    /// starts too near such a node may go on, if it comes no nearer to any.
    #[inline]
    pub fn sweep(
        &self,
        from: Point,
        to: Point,
        margin: i64,
        stops: impl Fn(Node) -> bool,
    ) -> Option<Crossing> {
        let shift = self.shift();
        let [from, to] = [from, to].map(|point| [point.x.0 + shift, point.y.0 + shift]);
        let last = [self.stride, self.costs.len() / self.stride].map(|count| (count as i64 - 1) * SCALE);
        let is_inside =
            |point: [i64; 2]| (0..2).all(|axis| (HALF..=last[axis] - HALF).contains(&point[axis]));
        if !is_inside(from) || !is_inside(to) {
            return None;
        }
        let margin = self.room_at(from, margin, &stops);
        if margin < LEAST_ROOM {
            return None;
        }

        // Turned and flipped so that the line runs forward along both axes, and farther along the first.
        let axis = |axis: usize, step: usize| {
            let sign = if to[axis] < from[axis] { -1 } else { 1 };
            (from[axis] * sign, to[axis] * sign, step as i64 * sign)
        };
        let (mut major, mut minor) = (axis(0, 1), axis(1, self.stride));
        if major.1 - major.0 < minor.1 - minor.0 {
            std::mem::swap(&mut major, &mut minor);
        }
        let half = HALF + margin;
        let first = |start: i64| (start - half).div_euclid(SCALE) + 1;
        let last = |end: i64| (end + half - 1).div_euclid(SCALE);
        let (run, rise) = ((major.1 - major.0).max(1), minor.1 - minor.0);
        // The square overlaps a node whose `side`, a cross product with the line, is nearer to 0 than this.
        let width = half * (run + rise);

        let mut crossing = Crossing { cheapest: Cost::MAX, dearest: 0 };
        let (mut lowest, highest) = (first(minor.0), last(minor.1));
        let mut side = run * (lowest * SCALE - minor.0) - rise * (first(major.0) * SCALE - major.0);
        for column in first(major.0)..=last(major.1) {
            while side <= -width {
                lowest += 1;
                side += run * SCALE;
            }
            let (mut row, mut above) = (lowest, side);
            while above < width && row <= highest {
                let node = (column * major.2 + row * minor.2) as usize;
                if stops(node) {
                    return None;
                }
                crossing.cheapest = crossing.cheapest.min(self.costs[node]);
                crossing.dearest = crossing.dearest.max(self.costs[node]);
                row += 1;
                above += run * SCALE;
            }
            side -= rise * SCALE;
        }
        Some(crossing)
    }

    /// The same, between open nodes only.
    #[inline]
    pub fn sweep_open(&self, from: Point, to: Point, margin: i64) -> Option<Crossing> {
        self.sweep(from, to, margin, |node| !self.is_open(node))
    }

    /// How far a square can reach from a point of the lattice, up to `most`.
    #[inline]
    fn room_at(&self, [x, y]: [i64; 2], most: i64, stops: impl Fn(Node) -> bool) -> i64 {
        let mut room = most;
        for row in [y / SCALE, y / SCALE + 1] {
            for column in [x / SCALE, x / SCALE + 1] {
                let gap = (column * SCALE - x).abs().max((row * SCALE - y).abs()) - HALF;
                if gap < room && stops(row as usize * self.stride + column as usize) {
                    room = gap;
                }
            }
        }
        room
    }
}
