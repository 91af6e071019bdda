//! A tree of bounding boxes over each team's living units.

mod nearest;

pub(super) use nearest::Best;

use crate::ids::DenseId;
use crate::limits;
use crate::number::Number;
use crate::point::{Point, square};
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
    #[inline]
    fn of(state: &State, unit: Who) -> Self {
        Self { at: state.positions[unit], radius: state.radii[unit], unit }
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

    #[inline]
    fn around(bodies: &[Body]) -> Self {
        bodies.iter().fold(Self::EMPTY, |all, body| {
            all.with(&Self { low: body.at, high: body.at, widest: body.radius, first: body.unit })
        })
    }

    #[inline]
    fn with(self, other: &Self) -> Self {
        Self {
            low: Point { x: self.low.x.min(other.low.x), y: self.low.y.min(other.low.y) },
            high: Point { x: self.high.x.max(other.high.x), y: self.high.y.max(other.high.y) },
            widest: self.widest.max(other.widest),
            first: self.first.min(other.first),
        }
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
        let node = self.nodes.len() as u32;
        let bodies = &mut self.bodies[start..end];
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
            let mut low = Bounds::EMPTY.low;
            let mut high = Bounds::EMPTY.high;
            for body in &mut self.bodies[start as usize..end as usize] {
                let at = state.positions[body.unit];
                body.at = at;
                low.x = low.x.min(at.x);
                low.y = low.y.min(at.y);
                high.x = high.x.max(at.x);
                high.y = high.y.max(at.y);
            }
            self.nodes[node].bounds = Bounds { low, high, ..bounds };
        }
    }

    /// The widths and heights of the leaves, added up.
    pub fn spread(&self) -> i64 {
        let leaves =
            self.nodes.iter().filter(|node| node.right == NO_NODE && node.bounds.first.is_somebody());
        leaves
            .map(|Node { bounds, .. }| bounds.high.x.0 - bounds.low.x.0 + bounds.high.y.0 - bounds.low.y.0)
            .sum()
    }

    #[cfg_attr(for_speed, inline(always))]
    fn fit(&mut self, node: usize) {
        let Node { right, start, end, .. } = self.nodes[node];
        self.nodes[node].bounds = match right {
            NO_NODE => Bounds::around(&self.bodies[start as usize..end as usize]),
            _ => self.nodes[node + 1].bounds.with(&self.nodes[right as usize].bounds),
        };
    }

    #[inline]
    pub fn leaf_of(&self, unit: Who) -> u32 {
        self.leaf_of.get(unit.index()).copied().unwrap_or(NO_NODE)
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
}
