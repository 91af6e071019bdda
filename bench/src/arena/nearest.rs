//! The nearest unit of a team, by a scan or by a k-d tree.

use super::archer::Point;

const LEAF_SIZE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Search {
    Scan,
    Tree,
}

/// One team's positions in one tick.
///
/// A node of the tree is split only when a search first enters it. Searches come from the front line,
/// so most of the tree is never built.
pub(super) struct Finder {
    search: Search,
    units: Vec<(Point, u32)>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    low: Point,
    high: Point,
    start: usize,
    end: usize,
    /// The second child comes right after the first. 0 until the node is split.
    first_child: usize,
}

/// A squared distance above a unit's number, so that the least is the nearest, and the earliest on a tie.
type Rank = u64;

#[inline]
fn rank(distance_squared: f32, number: u32) -> Rank {
    u64::from(distance_squared.to_bits()) << 32 | u64::from(number)
}

#[inline]
fn scan(units: &[(Point, u32)], from: Point) -> Rank {
    units.iter().map(|&(point, number)| rank(from.distance_squared(point), number)).fold(Rank::MAX, Rank::min)
}

impl Finder {
    pub fn new(search: Search) -> Self {
        Self { search, units: Vec::new(), nodes: Vec::new() }
    }

    /// To be called whenever units may have moved or died.
    pub fn clear(&mut self) {
        self.units.clear();
        self.nodes.clear();
    }

    /// The number of the unit nearest to `from`. The first search after a `clear` calls `list`,
    /// which must add every living unit's position and number: at least one.
    pub fn nearest(&mut self, from: Point, list: impl FnOnce(&mut Vec<(Point, u32)>)) -> u32 {
        if self.units.is_empty() {
            list(&mut self.units);
        }
        if self.search == Search::Scan {
            return scan(&self.units, from) as u32;
        }
        if self.nodes.is_empty() {
            self.add_node(0, self.units.len());
        }
        self.descend(0, from, Rank::MAX) as u32
    }

    fn descend(&mut self, index: usize, from: Point, mut best: Rank) -> Rank {
        let node = self.nodes[index];
        if node.end - node.start <= LEAF_SIZE {
            return best.min(scan(&self.units[node.start..node.end], from));
        }
        let first = if node.first_child == 0 { self.split(index) } else { node.first_child };
        let [a, b] = [first, first + 1].map(|child| (self.nodes[child].least_rank(from), child));
        for (least, child) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if least < best {
                best = self.descend(child, from, best);
            }
        }
        best
    }

    fn split(&mut self, index: usize) -> usize {
        let Node { low, high, start, end, .. } = self.nodes[index];
        let (units, half) = (&mut self.units[start..end], (end - start) / 2);
        if high.x - low.x > high.y - low.y {
            units.select_nth_unstable_by(half, |a, b| a.0.x.total_cmp(&b.0.x));
        } else {
            units.select_nth_unstable_by(half, |a, b| a.0.y.total_cmp(&b.0.y));
        }
        let first_child = self.nodes.len();
        self.nodes[index].first_child = first_child;
        self.add_node(start, start + half);
        self.add_node(start + half, end);
        first_child
    }

    fn add_node(&mut self, start: usize, end: usize) {
        let (mut low, mut high) = (self.units[start].0, self.units[start].0);
        for &(point, _) in &self.units[start..end] {
            low = Point { x: lesser(low.x, point.x), y: lesser(low.y, point.y) };
            high = Point { x: greater(high.x, point.x), y: greater(high.y, point.y) };
        }
        self.nodes.push(Node { low, high, start, end, first_child: 0 });
    }
}

impl Node {
    #[inline]
    fn least_rank(&self, from: Point) -> Rank {
        let x = lesser(greater(from.x, self.low.x), self.high.x);
        let y = lesser(greater(from.y, self.low.y), self.high.y);
        rank(from.distance_squared(Point { x, y }), 0)
    }
}

// One instruction each, where `f32::min` and `f32::max` spend several on NaN.
#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
