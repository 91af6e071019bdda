//! The few nodes at which a shortest route has to turn, and the links between them.
//!
//! This is the simple subgoal graph of Uras, Koenig and Hernández, with a corner also wherever the cost changes. Its
//! distances are exactly those of the grid. Each diagonal is followed from its two ends only, so the graph takes time
//! and memory in proportion to the cells.

use super::hierarchy::Hierarchy;
use super::lattice::{Lattice, Node};

/// Their ratio is the root of 2 to seven places.
pub(super) const STRAIGHT: u64 = 2_378;
const DIAGONAL: u64 = 3_363;

/// Corners are counted anew in each block of so many nodes, so that a node needs only a byte for its own.
const BLOCK: usize = 128;
const NO_CORNER: u8 = u8::MAX;
/// A longer run goes on from the node that this one ends at.
const LONGEST_RUN: u8 = u8::MAX;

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
    /// For each block its first corner, and for each node which of its block's corners it is.
    first_corner: Vec<usize>,
    corner_at: Vec<u8>,
    /// For each node and each of [`Self::steps`], how many open nodes follow before a corner or a closed one.
    runs: Vec<[u8; 4]>,
    first_link: Vec<usize>,
    links: Vec<Link>,
    pub hierarchy: Hierarchy,
}

/// The length of the shortest way over an empty grid.
#[inline]
pub(super) fn grid_length(from: [i64; 2], to: [i64; 2]) -> u64 {
    let (x, y) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
    x.min(y) * DIAGONAL + x.abs_diff(y) * STRAIGHT
}

/// The open nodes that are diagonally across from the corner of something closed, or next to a node of another cost.
fn turns(lattice: &Lattice) -> Vec<Node> {
    let stride = lattice.stride;
    let mut turns = Vec::new();
    let cost = |node: Node| if lattice.is_open(node) { lattice.costs[node] } else { 0 };
    for node in 0..lattice.costs.len() - stride - 1 {
        // Round a square of four, so that each is across from the one two places on.
        let square = [node, node + 1, node + stride + 1, node + stride];
        let costs = square.map(cost);
        if costs == [costs[0]; 4] {
            continue;
        }
        for place in (0..4).filter(|&place| costs[place] > 0) {
            let [own, ahead, across, aside] = [0, 1, 2, 3].map(|turn| costs[(place + turn) % 4]);
            if (ahead > 0 && aside > 0 && across == 0) || costs.iter().any(|&cost| cost > 0 && cost != own) {
                turns.push(square[place]);
            }
        }
    }
    turns.sort_unstable();
    turns.dedup();
    turns
}

impl Graph {
    pub fn new(lattice: Lattice) -> Self {
        let count = lattice.costs.len();
        let mut graph = Self {
            lattice,
            corners: Vec::new(),
            first_corner: vec![0; count.div_ceil(BLOCK)],
            corner_at: vec![NO_CORNER; count],
            runs: vec![[0; 4]; count],
            first_link: vec![0],
            links: Vec::new(),
            hierarchy: Hierarchy::default(),
        };
        graph.corners = turns(&graph.lattice);
        let mut first = 0;
        for block in graph.corners.chunk_by(|one, other| one / BLOCK == other / BLOCK) {
            graph.first_corner[block[0] / BLOCK] = first;
            (0..).zip(block).for_each(|(place, &node)| graph.corner_at[node] = place);
            first += block.len();
        }
        graph.measure_runs();
        let mut links = Vec::new();
        for corner in 0..graph.corners.len() {
            graph.find_links(graph.corners[corner], |link| links.push(link));
            graph.first_link.push(links.len());
        }
        links.shrink_to_fit();
        graph.links = links;
        graph.hierarchy =
            Hierarchy::new((0..graph.corners.len()).map(|corner| graph.links_of(corner).to_vec()).collect());
        graph
    }

    #[inline]
    pub fn node_at_place(&self, place: usize) -> Node {
        self.corners[self.hierarchy.corners[place] as usize]
    }

    pub fn size_of_core(&self) -> usize {
        self.corners.len() - self.hierarchy.first_of_core
    }

    /// What to add to a node to go east, south, west and north. Each is at a right angle to the next.
    #[inline]
    fn steps(&self) -> [usize; 4] {
        [1, self.lattice.stride, 1_usize.wrapping_neg(), self.lattice.stride.wrapping_neg()]
    }

    /// The runs of closed nodes are never read.
    fn measure_runs(&mut self) {
        let Self { lattice, corner_at, runs, .. } = self;
        let stride = lattice.stride;
        let mut extend = |node: Node, way: usize, next: Node| {
            let is_plain = lattice.is_open(next) && corner_at[next] == NO_CORNER;
            runs[node][way] = if is_plain { runs[next][way].saturating_add(1) } else { 0 };
        };
        for node in stride..corner_at.len() {
            extend(node, 2, node - 1);
            extend(node, 3, node - stride);
        }
        for node in (0..corner_at.len() - stride).rev() {
            extend(node, 0, node + 1);
            extend(node, 1, node + stride);
        }
    }

    #[inline]
    pub fn corner_at(&self, node: Node) -> Option<usize> {
        let place = self.corner_at[node];
        (place != NO_CORNER).then(|| self.first_corner[node / BLOCK] + usize::from(place))
    }

    #[inline]
    fn run(&self, mut node: Node, way: usize) -> usize {
        let mut run = 0;
        while self.runs[node][way] == LONGEST_RUN {
            run += usize::from(LONGEST_RUN);
            node = node.wrapping_add(self.steps()[way].wrapping_mul(LONGEST_RUN.into()));
        }
        run + usize::from(self.runs[node][way])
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
        let end_of_run =
            |node: Node, way: usize, run: usize| node.wrapping_add(steps[way].wrapping_mul(run + 1));
        for way in 0..4 {
            let run = self.run(from, way);
            link_to(end_of_run(from, way, run), (run as u64 + 1) * STRAIGHT);

            let ways = [way, (way + 1) % 4];
            let mut shortest_runs = ways.map(|way| self.run(from, way));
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
                    let run = self.run(node, way);
                    if run < *shortest {
                        link_to(end_of_run(node, way, run), length + (run as u64 + 1) * STRAIGHT);
                        *shortest = run;
                    }
                }
            }
        }
    }
}
