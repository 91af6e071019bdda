//! Searching a tree for the nearest unit.

use std::hint::select_unpredictable;

use super::{Body, Bounds, Forest, NO_NODE};
use crate::limits;
use crate::number::Number;
use crate::point::{Point, root, square};
use crate::rules::{Patch, displace_last};
use crate::state::{Who, order_key};

/// A squared distance. Where everything is within about a thousand of everything else it fits in one word, and
/// a search takes little more than half as long.
pub(super) trait Squared: Copy + Ord + Into<u128> + std::ops::Add<Output = Self> {
    const MAX: Self;
    fn of(length: i64) -> Self;

    #[inline]
    fn between(first: Point, second: Point) -> Self {
        Self::of(first.x.0 - second.x.0) + Self::of(first.y.0 - second.y.0)
    }
}

const NARROW_SPAN: i64 = 1 << 30;

impl Squared for u64 {
    const MAX: Self = Self::MAX;

    #[inline]
    fn of(length: i64) -> Self {
        (length * length) as u64
    }
}

impl Squared for u128 {
    const MAX: Self = Self::MAX;

    #[inline]
    fn of(length: i64) -> Self {
        square(length)
    }
}

/// The nearest units so far.
pub(in crate::space::plane) struct Best<const COUNT: usize> {
    /// Each with its distance less its radius, and its place in battle order.
    found: [(i64, u64, Who); COUNT],
    /// The rank of the team whose units are being looked at.
    pub among: u16,
}

impl<const COUNT: usize> Best<COUNT> {
    #[inline]
    pub fn within(reach: Option<Number>) -> Self {
        const FARTHER_THAN_ANYTHING: i64 = 4 * limits::COORDINATE.0;
        let distance = reach.map_or(FARTHER_THAN_ANYTHING, |reach| {
            reach.0.clamp(-FARTHER_THAN_ANYTHING, FARTHER_THAN_ANYTHING)
        });
        Self { found: [(distance, u64::MAX, Who::NOBODY); COUNT], among: 0 }
    }

    #[inline]
    pub fn units(&self) -> [Who; COUNT] {
        self.found.map(|(.., unit)| unit)
    }

    /// Whether something this far, this wide and this early would be better than the last. A later unit must be nearer.
    #[inline]
    fn yields_to(&self, squared: u128, radius: Number, unit: Who) -> bool {
        let (distance, order, _) = self.found[COUNT - 1];
        let limit = distance + radius.0 - i64::from(order_key(self.among, unit) >= order);
        limit >= 0 && squared <= square(limit) && unit.is_somebody()
    }

    /// False if it is too far along either axis, which is quick to see.
    #[cfg_attr(for_speed, inline(always))]
    pub fn might_yield_to(&self, around: Point, body: &Body) -> bool {
        let reach = self.found[COUNT - 1].0 + body.radius.0;
        (around.x.0 - body.at.x.0).abs() <= reach && (around.y.0 - body.at.y.0).abs() <= reach
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn consider(&mut self, around: Point, body: &Body, accepts: &mut impl FnMut(Who) -> bool) {
        let squared = around.squared_distance(body.at);
        if self.yields_to(squared, body.radius, body.unit) && accepts(body.unit) {
            let distance = root(squared).0 - body.radius.0;
            displace_last(&mut self.found, (distance, order_key(self.among, body.unit), body.unit));
        }
    }
}

impl Bounds {
    #[inline]
    pub(super) fn squared_distance<S: Squared>(&self, point: Point) -> S {
        let outside = |low: Number, high: Number, at: Number| (low.0 - at.0).max(at.0 - high.0).max(0);
        S::of(outside(self.low.x, self.high.x, point.x)) + S::of(outside(self.low.y, self.high.y, point.y))
    }

    #[inline]
    fn is_near(&self, point: Point) -> bool {
        let farthest = |low: Number, high: Number, at: Number| (at.0 - low.0).max(high.0 - at.0);
        farthest(self.low.x, self.high.x, point.x).max(farthest(self.low.y, self.high.y, point.y))
            < NARROW_SPAN
    }
}

impl Forest {
    #[inline]
    pub fn nearest<const COUNT: usize>(
        &self,
        team: usize,
        around: Point,
        best: &mut Best<COUNT>,
        worth_a_look: &impl Fn(Patch) -> bool,
        accepts: &mut impl FnMut(Who) -> bool,
    ) {
        let root = self.roots[team] as usize;
        match &self.nodes[root].bounds {
            bounds if !best.yields_to(bounds.squared_distance(around), bounds.widest, bounds.first) => {}
            bounds if bounds.is_near(around) => {
                self.nearest_under::<u64, COUNT>(root, around, best, worth_a_look, accepts)
            }
            _ => self.nearest_under::<u128, COUNT>(root, around, best, worth_a_look, accepts),
        }
    }

    fn nearest_under<S: Squared, const COUNT: usize>(
        &self,
        mut index: usize,
        around: Point,
        best: &mut Best<COUNT>,
        worth_a_look: &impl Fn(Patch) -> bool,
        accepts: &mut impl FnMut(Who) -> bool,
    ) {
        let rank = |index: usize| {
            let bounds = &self.nodes[index].bounds;
            (if bounds.first.is_somebody() { bounds.squared_distance(around) } else { S::MAX }, bounds, index)
        };
        loop {
            let Bounds { low, high, widest, .. } = self.nodes[index].bounds;
            if !worth_a_look(Patch { low, high, widest }) {
                return;
            } else if self.nodes[index].right == NO_NODE {
                break;
            }
            let left = rank(index + 1);
            let right = rank(self.nodes[index].right as usize);
            let swapped = (right.0 < left.0) | ((right.0 == left.0) & (right.1.first < left.1.first));
            let (near, far) = select_unpredictable(swapped, (right, left), (left, right));
            if best.yields_to(near.0.into(), near.1.widest, near.1.first) {
                self.nearest_under::<S, COUNT>(near.2, around, best, worth_a_look, accepts);
            }
            if !best.yields_to(far.0.into(), far.1.widest, far.1.first) {
                return;
            }
            index = far.2;
        }
        let leaf = &self.nodes[index];
        let bodies = &self.bodies[leaf.start as usize..leaf.end as usize];
        // Nearly always only the nearest of a leaf matters, and finding it takes no branch.
        let mut nearest = 0;
        let mut least = S::MAX;
        let mut next = S::MAX;
        for (place, body) in bodies.iter().enumerate() {
            let squared = S::between(around, body.at);
            nearest = select_unpredictable(squared < least, place, nearest);
            next = next.min(least.max(squared));
            least = least.min(squared);
        }
        let might_yield = |best: &Best<COUNT>, squared: S| {
            best.yields_to(squared.into(), leaf.bounds.widest, leaf.bounds.first)
        };
        if might_yield(best, least) {
            best.consider(around, &bodies[nearest], accepts);
            if might_yield(best, next) {
                for (place, body) in bodies.iter().enumerate() {
                    if place != nearest && might_yield(best, S::between(around, body.at)) {
                        best.consider(around, body, accepts);
                    }
                }
            }
        }
    }
}
