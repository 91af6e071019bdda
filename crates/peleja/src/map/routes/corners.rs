//! The few nodes at which a shortest route has to turn, and the links between them.
//!
//! This is the simple subgoal graph of Uras, Koenig and Hernández, with a corner also wherever the cost changes. Its
//! distances are exactly those of the grid. Each diagonal is followed from its two ends only, so the graph takes time
//! and memory in proportion to the cells.

use super::lattice::{Lattice, Node};

/// Their ratio is the root of 2 to seven places.
pub(super) const STRAIGHT: u64 = 2_378;
const DIAGONAL: u64 = 3_363;

const NO_CORNER: u32 = u32::MAX;

/// The length of a way, times the costs at its two ends added together.
pub(super) type Effort = u64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub corner: usize,
    pub effort: Effort,
}

#[derive(Debug)]
pub(super) struct Graph {
    pub lattice: Lattice,
    /// The node of each corner.
    pub corners: Vec<Node>,
    corner_at: Vec<u32>,
    /// For each node and each of [`Self::steps`], how many open nodes follow before a corner or a closed one.
    runs: Vec<[u16; 4]>,
    first_link: Vec<usize>,
    links: Vec<Link>,
}

/// The length of the shortest way over an empty grid.
#[inline]
pub(super) fn grid_length(from: [i64; 2], to: [i64; 2]) -> u64 {
    let (x, y) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
    x.min(y) * DIAGONAL + x.abs_diff(y) * STRAIGHT
}

impl Graph {
    pub fn new(lattice: Lattice) -> Self {
        let count = lattice.costs.len();
        let mut graph = Self {
            lattice,
            corners: Vec::new(),
            corner_at: vec![NO_CORNER; count],
            runs: vec![[0; 4]; count],
            first_link: vec![0],
            links: Vec::new(),
        };
        graph.corners =
            (0..count).filter(|&node| graph.lattice.is_open(node) && graph.is_a_turn(node)).collect();
        for (corner, &node) in (0..).zip(&graph.corners) {
            graph.corner_at[node] = corner;
        }
        (0..count).for_each(|node| graph.measure_runs(node, [2, 3]));
        (0..count).rev().for_each(|node| graph.measure_runs(node, [0, 1]));
        let mut links = Vec::new();
        for corner in 0..graph.corners.len() {
            graph.find_links(graph.corners[corner], |link| links.push(link));
            graph.first_link.push(links.len());
        }
        links.shrink_to_fit();
        Self { links, ..graph }
    }

    /// What to add to a node to go east, south, west and north. Each is at a right angle to the next.
    #[inline]
    fn steps(&self) -> [usize; 4] {
        [1, self.lattice.stride, 1_usize.wrapping_neg(), self.lattice.stride.wrapping_neg()]
    }

    fn is_a_turn(&self, node: Node) -> bool {
        let lattice = &self.lattice;
        let steps = self.steps();
        let differs = |other: Node| lattice.is_open(other) && lattice.costs[other] != lattice.costs[node];
        (0..4).any(|way| {
            let [ahead, aside] = [way, (way + 1) % 4].map(|way| node.wrapping_add(steps[way]));
            let across = ahead.wrapping_add(steps[(way + 1) % 4]);
            (lattice.is_open(ahead) && lattice.is_open(aside) && !lattice.is_open(across))
                || differs(ahead)
                || differs(across)
        })
    }

    #[inline]
    fn measure_runs(&mut self, node: Node, ways: [usize; 2]) {
        for way in ways {
            let next = node.wrapping_add(self.steps()[way]);
            if self.lattice.is_open(node) && self.lattice.is_open(next) && self.corner_at[next] == NO_CORNER {
                self.runs[node][way] = self.runs[next][way] + 1;
            }
        }
    }

    #[inline]
    pub fn corner_at(&self, node: Node) -> Option<usize> {
        Some(self.corner_at[node]).filter(|&corner| corner != NO_CORNER).map(|corner| corner as usize)
    }

    #[inline]
    pub fn links_of(&self, corner: usize) -> &[Link] {
        &self.links[self.first_link[corner]..self.first_link[corner + 1]]
    }

    /// Shows `found` each corner that an open node reaches as over an empty grid, with no other corner on the way.
    #[inline]
    pub fn find_links(&self, from: Node, mut found: impl FnMut(Link)) {
        let lattice = &self.lattice;
        let steps = self.steps();
        let mut link_to = |node: Node, length: u64| {
            if let Some(corner) = self.corner_at(node) {
                let costs = u64::from(lattice.costs[from]) + u64::from(lattice.costs[node]);
                found(Link { corner, effort: length * costs });
            }
        };
        let end_of_run = |node: Node, way: usize, run: u16| {
            node.wrapping_add(steps[way].wrapping_mul(usize::from(run) + 1))
        };
        for way in 0..4 {
            let run = self.runs[from][way];
            link_to(end_of_run(from, way, run), (u64::from(run) + 1) * STRAIGHT);

            let ways = [way, (way + 1) % 4];
            let mut shortest_runs = ways.map(|way| self.runs[from][way]);
            let mut node = from;
            let mut length = 0;
            while ways.iter().all(|&way| lattice.is_open(node.wrapping_add(steps[way]))) {
                node = node.wrapping_add(steps[ways[0]]).wrapping_add(steps[ways[1]]);
                length += DIAGONAL;
                if !lattice.is_open(node) || self.corner_at[node] != NO_CORNER {
                    link_to(node, length);
                    break;
                }
                for (way, shortest) in ways.into_iter().zip(&mut shortest_runs) {
                    let run = self.runs[node][way];
                    if run < *shortest {
                        link_to(end_of_run(node, way, run), length + (u64::from(run) + 1) * STRAIGHT);
                        *shortest = run;
                    }
                }
            }
        }
    }
}
