//! A tree of bounding boxes over each team's living units.

use std::hint::select_unpredictable;

use crate::ids::{DenseId, StatId};
use crate::limits;
use crate::number::Number;
use crate::point::{Point, root, square};
use crate::state::{State, Who};

const LEAF_SIZE: usize = 8;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub at: Point,
    pub radius: Number,

    pub unit: Who,
}

impl Body {
    #[inline]
    pub fn is_within(&self, around: Point, reach: Number) -> bool {
        around.is_within(reach.saturating_add(self.radius), self.at)
    }

    /// Trees are used only where no radius is live.
    #[inline(always)]
    fn of(state: &State, unit: Who) -> Self {
        let radius =
            state.stats[state.stat_cell(unit, StatId::RADIUS)].clamp(Number::ZERO, limits::COORDINATE);
        Self { at: state.positions[unit], radius, unit }
    }
}

/// A squared distance. Where everything is within about a thousand of everything else it fits in one word, and
/// a search takes little more than half as long.
trait Squared: Copy + Ord + Into<u128> + std::ops::Add<Output = Self> {
    const MAX: Self;
    fn of(length: i64) -> Self;

    #[inline(always)]
    fn between(first: Point, second: Point) -> Self {
        Self::of(first.x.0 - second.x.0) + Self::of(first.y.0 - second.y.0)
    }
}

const NARROW_SPAN: i64 = 1 << 30;

impl Squared for u64 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn of(length: i64) -> Self {
        (length * length) as u64
    }
}

impl Squared for u128 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn of(length: i64) -> Self {
        square(length)
    }
}

/// The nearest unit so far, and its distance less its radius.
pub(super) struct Best {
    pub unit: Who,
    distance: i64,
}

impl Best {
    #[inline]
    pub fn within(reach: Option<Number>) -> Self {
        const FARTHER_THAN_ANYTHING: i64 = 4 * limits::COORDINATE.0;
        let distance = reach.map_or(FARTHER_THAN_ANYTHING, |reach| {
            reach.0.clamp(-FARTHER_THAN_ANYTHING, FARTHER_THAN_ANYTHING)
        });
        Self { unit: Who::NOBODY, distance }
    }

    /// Whether something this far, this wide and this early would be better. A later unit must be nearer.
    #[inline(always)]
    fn yields_to(&self, squared: u128, radius: Number, unit: Who) -> bool {
        let limit = self.distance + radius.0 - i64::from(unit >= self.unit);
        limit >= 0 && squared <= square(limit) && unit.is_somebody()
    }

    #[inline(always)]
    pub fn consider(&mut self, around: Point, body: &Body, accepts: &mut impl FnMut(Who) -> bool) {
        let squared = around.squared_distance(body.at);
        if self.yields_to(squared, body.radius, body.unit) && accepts(body.unit) {
            (self.unit, self.distance) = (body.unit, root(squared).0 - body.radius.0);
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    low: Point,
    high: Point,
    widest: Number,
    /// The earliest unit inside, which settles ties without a visit to each unit on one point.
    first: Who,
}

impl Bounds {
    const EMPTY: Self = Self {
        low: Point { x: limits::COORDINATE, y: limits::COORDINATE },
        high: Point { x: Number(-limits::COORDINATE.0), y: Number(-limits::COORDINATE.0) },
        widest: Number::ZERO,
        first: Who::NOBODY,
    };

    #[inline(always)]
    fn around(bodies: &[Body]) -> Self {
        bodies.iter().fold(Self::EMPTY, |all, body| {
            all.with(&Self { low: body.at, high: body.at, widest: body.radius, first: body.unit })
        })
    }

    #[inline(always)]
    fn with(self, other: &Self) -> Self {
        Self {
            low: Point { x: self.low.x.min(other.low.x), y: self.low.y.min(other.low.y) },
            high: Point { x: self.high.x.max(other.high.x), y: self.high.y.max(other.high.y) },
            widest: self.widest.max(other.widest),
            first: self.first.min(other.first),
        }
    }

    #[inline(always)]
    fn squared_distance<S: Squared>(&self, point: Point) -> S {
        let outside = |low: Number, high: Number, at: Number| (low.0 - at.0).max(at.0 - high.0).max(0);
        S::of(outside(self.low.x, self.high.x, point.x)) + S::of(outside(self.low.y, self.high.y, point.y))
    }

    #[inline(always)]
    fn is_near(&self, point: Point) -> bool {
        let farthest = |low: Number, high: Number, at: Number| (at.0 - low.0).max(high.0 - at.0);
        farthest(self.low.x, self.high.x, point.x).max(farthest(self.low.y, self.high.y, point.y))
            < NARROW_SPAN
    }
}

/// Nodes are in preorder, so a node's left child is the next one.
#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Bounds,
    parent: u32,
    right: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Forest {
    bodies: Vec<Body>,
    nodes: Vec<Node>,
    roots: Vec<u32>,
    leaf_of: Vec<u32>,
}

impl Forest {
    pub fn build(&mut self, state: &State) {
        self.bodies.clear();
        self.bodies
            .extend(state.everyone().filter(|&unit| state.is_alive(unit)).map(|unit| Body::of(state, unit)));
        self.bodies.sort_unstable_by_key(|body| state.units[body.unit].team);
        self.nodes.clear();
        self.roots.clear();
        self.leaf_of.clear();
        self.leaf_of.resize(state.units.len(), NO_NODE);
        let mut start = 0;
        for team in 0..state.teams.len() {
            let end = start
                + self.bodies[start..]
                    .partition_point(|body| usize::from(state.units[body.unit].team) == team);
            let root = self.grow(start, end, NO_NODE);
            self.roots.push(root);
            start = end;
        }
    }

    fn grow(&mut self, start: usize, end: usize, parent: u32) -> u32 {
        let (node, bodies) = (self.nodes.len() as u32, &mut self.bodies[start..end]);
        let bounds = Bounds::around(bodies);
        self.nodes.push(Node { bounds, parent, right: NO_NODE, start: start as u32, end: end as u32 });
        if bodies.len() <= LEAF_SIZE {
            bodies.iter().for_each(|body| self.leaf_of[body.unit.index()] = node);
            return node;
        }
        let half = (bodies.len() / 2).next_multiple_of(LEAF_SIZE);
        if bounds.high.x.0 - bounds.low.x.0 >= bounds.high.y.0 - bounds.low.y.0 {
            bodies.select_nth_unstable_by_key(half, |body| (body.at.x, body.unit));
        } else {
            bodies.select_nth_unstable_by_key(half, |body| body.at.y);
        }
        self.grow(start, start + half, node);
        self.nodes[node as usize].right = self.grow(start + half, end, node);
        node
    }

    /// Follows the units to where they are now, keeping the shape and their radii.
    pub fn refit(&mut self, state: &State) {
        for node in (0..self.nodes.len()).rev() {
            let Node { bounds, right, start, end, .. } = self.nodes[node];
            if !bounds.first.is_somebody() {
                continue;
            } else if right != NO_NODE {
                self.fit(node);
                continue;
            }
            let (mut low, mut high) = (Bounds::EMPTY.low, Bounds::EMPTY.high);
            for body in &mut self.bodies[start as usize..end as usize] {
                let at = state.positions[body.unit];
                body.at = at;
                (low.x, low.y, high.x, high.y) =
                    (low.x.min(at.x), low.y.min(at.y), high.x.max(at.x), high.y.max(at.y));
            }
            self.nodes[node].bounds = Bounds { low, high, ..bounds };
        }
    }

    #[inline(always)]
    fn fit(&mut self, node: usize) {
        let Node { right, start, end, .. } = self.nodes[node];
        self.nodes[node].bounds = match right {
            NO_NODE => Bounds::around(&self.bodies[start as usize..end as usize]),
            _ => self.nodes[node + 1].bounds.with(&self.nodes[right as usize].bounds),
        };
    }

    pub fn remove(&mut self, unit: Who) {
        let mut node =
            self.leaf_of.get_mut(unit.index()).map_or(NO_NODE, |leaf| std::mem::replace(leaf, NO_NODE));
        if let Some(leaf) = self.nodes.get_mut(node as usize) {
            let bodies = &mut self.bodies[leaf.start as usize..leaf.end as usize];
            if let Some(place) = bodies.iter().position(|body| body.unit == unit) {
                bodies[place] = bodies[bodies.len() - 1];
                leaf.end -= 1;
            }
        }
        while node != NO_NODE {
            self.fit(node as usize);
            node = self.nodes[node as usize].parent;
        }
    }

    pub fn gather(&self, team: usize, around: Point, reach: Number, found: &mut Vec<Who>) {
        self.gather_under(self.roots[team] as usize, around, reach, found);
    }

    fn gather_under(&self, index: usize, around: Point, reach: Number, found: &mut Vec<Who>) {
        let node = &self.nodes[index];
        let limit = reach.saturating_add(node.bounds.widest).0;
        if !node.bounds.first.is_somebody()
            || limit < 0
            || node.bounds.squared_distance::<u128>(around) > square(limit)
        {
        } else if node.right == NO_NODE {
            let bodies = self.bodies[node.start as usize..node.end as usize].iter();
            found.extend(bodies.filter(|body| body.is_within(around, reach)).map(|body| body.unit));
        } else {
            self.gather_under(index + 1, around, reach, found);
            self.gather_under(node.right as usize, around, reach, found);
        }
    }

    #[inline]
    pub fn nearest(
        &self,
        team: usize,
        around: Point,
        best: &mut Best,
        accepts: &mut impl FnMut(Who) -> bool,
    ) {
        let root = self.roots[team] as usize;
        match &self.nodes[root].bounds {
            bounds if !bounds.first.is_somebody() => {}
            bounds if bounds.is_near(around) => self.nearest_under::<u64>(root, around, best, accepts),
            _ => self.nearest_under::<u128>(root, around, best, accepts),
        }
    }

    fn nearest_under<S: Squared>(
        &self,
        mut index: usize,
        around: Point,
        best: &mut Best,
        accepts: &mut impl FnMut(Who) -> bool,
    ) {
        let rank = |index: usize| {
            let bounds = &self.nodes[index].bounds;
            (if bounds.first.is_somebody() { bounds.squared_distance(around) } else { S::MAX }, bounds, index)
        };
        while self.nodes[index].right != NO_NODE {
            let (left, right) = (rank(index + 1), rank(self.nodes[index].right as usize));
            let swapped = (right.0 < left.0) | ((right.0 == left.0) & (right.1.first < left.1.first));
            let (near, far) = select_unpredictable(swapped, (right, left), (left, right));
            if best.yields_to(near.0.into(), near.1.widest, near.1.first) {
                self.nearest_under::<S>(near.2, around, best, accepts);
            }
            if !best.yields_to(far.0.into(), far.1.widest, far.1.first) {
                return;
            }
            index = far.2;
        }
        let leaf = &self.nodes[index];
        let bodies = &self.bodies[leaf.start as usize..leaf.end as usize];
        // Nearly always only the nearest of a leaf matters, and finding it takes no branch.
        let (mut nearest, mut least, mut next) = (0, S::MAX, S::MAX);
        for (place, body) in bodies.iter().enumerate() {
            let squared = S::between(around, body.at);
            nearest = select_unpredictable(squared < least, place, nearest);
            (least, next) = (least.min(squared), next.min(least.max(squared)));
        }
        let might_yield =
            |best: &Best, squared: S| best.yields_to(squared.into(), leaf.bounds.widest, leaf.bounds.first);
        if might_yield(best, least) {
            best.consider(around, &bodies[nearest], accepts);
            if might_yield(best, next) {
                bodies.iter().for_each(|body| best.consider(around, body, accepts));
            }
        }
    }
}
