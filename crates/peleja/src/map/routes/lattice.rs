//! Where a body of one size can stand, and which of those places are connected.
//!
//! A body that is `size` cells across stands on a block of that many cells each way. The lattice has a node for each
//! block, so its nodes are the centres of cells for odd sizes and their corners for even ones. Among the nodes every
//! body is at most one cell across, and the rest of the router knows no other size.

use std::ops::RangeInclusive;

use crate::number::{Number, SCALE};
use crate::point::Point;

/// A place in the lattice's rows, which have a closed border all round.
pub(super) type Node = usize;

pub(super) const HALF: i64 = SCALE / 2;
/// The region of a node that no route passes.
pub(super) const CLOSED: u32 = 0;

/// The cost of crossing a cell, in thousandths. That of a wall is 0.
pub(crate) type Cost = u32;

/// A solid unit that cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Building {
    pub at: Point,
    pub radius: Number,
}

#[derive(Debug)]
pub(super) struct Lattice {
    size: i64,
    pub stride: usize,
    pub costs: Vec<Cost>,
    /// Two nodes have the same region if a route joins them. One under a building has a cost, and no region.
    pub regions: Vec<u32>,
    pub cheapest: Cost,
}

impl Lattice {
    /// `cost_at` is asked about each cell of a map that is `width` by `height`.
    pub fn new(
        [width, height]: [usize; 2],
        size: usize,
        cost_at: impl Fn(usize, usize) -> Cost,
        buildings: &[Building],
    ) -> Self {
        let stride = width + 2;
        let mut costs = vec![0; stride * (height + 2)];
        for y in 0..height {
            (0..width).for_each(|x| costs[(y + 1) * stride + x + 1] = cost_at(x, y));
        }
        if size > 1 {
            costs = costs_of_blocks(&costs, stride, size);
        }
        let cheapest = costs.iter().copied().filter(|&cost| cost > 0).min().unwrap_or(1);
        let mut lattice = Self { size: size as i64, stride, costs, regions: Vec::new(), cheapest };
        let mut is_open: Vec<bool> = lattice.costs.iter().map(|&cost| cost > 0).collect();
        for &building in buildings {
            let [columns, rows] = lattice.square(building.at, building.radius.0 + lattice.size * HALF);
            for node in rows.flat_map(|row| columns.clone().map(move |x| row as usize * stride + x as usize))
            {
                is_open[node] &= !lattice.is_under(node, building);
            }
        }
        lattice.regions = label(is_open, stride);
        lattice
    }

    #[inline]
    pub fn is_open(&self, node: Node) -> bool {
        self.regions[node] != CLOSED
    }

    /// Whether the widest body of this size would overlap the building there.
    pub fn is_under(&self, node: Node, building: Building) -> bool {
        building.at.is_within(Number(building.radius.0 + self.size * HALF - 1), self.point(node))
    }

    /// What turns a coordinate of the map into one of the lattice, in which nodes are at whole numbers.
    #[inline]
    pub fn shift(&self) -> i64 {
        SCALE - (self.size - 1) * HALF
    }

    /// What is left of a radius once the lattice has allowed for the body's size.
    #[inline]
    pub fn margin(&self, radius: Number) -> i64 {
        /// Even a point keeps off walls, so that cutting its steps to six places never takes it into one.
        const LEAST: i64 = SCALE / 20;
        (radius.0 - (self.size - 1) * HALF).clamp(LEAST, HALF)
    }

    #[inline]
    pub fn column_and_row(&self, node: Node) -> [i64; 2] {
        let (node, stride) = (node as u32, self.stride as u32);
        [i64::from(node % stride), i64::from(node / stride)]
    }

    #[inline]
    pub fn point(&self, node: Node) -> Point {
        let [x, y] = self.column_and_row(node).map(|whole| Number(whole * SCALE - self.shift()));
        Point { x, y }
    }

    /// The columns and rows of the nodes that are no farther than `half` from a point along either axis.
    #[inline]
    fn square(&self, center: Point, half: i64) -> [RangeInclusive<i64>; 2] {
        let along = |center: Number, count: usize| {
            let center = center.0 + self.shift();
            let first = (center - half + SCALE - 1).div_euclid(SCALE);
            first.max(0)..=(center + half).div_euclid(SCALE).min(count as i64 - 1)
        };
        [along(center.x, self.stride), along(center.y, self.costs.len() / self.stride)]
    }

    /// Shows `visit` the nodes of a square ring round a point. Ring 0 is the nearest node, or all that tie for that.
    #[inline]
    pub fn ring(&self, center: Point, ring: i64, mut visit: impl FnMut(Node)) {
        let [columns, rows] = self.square(center, ring * SCALE + HALF);
        let hole = (ring > 0).then(|| self.square(center, ring * SCALE - HALF));
        for row in rows {
            let mut column = *columns.start();
            while column <= *columns.end() {
                match &hole {
                    Some([columns, rows]) if rows.contains(&row) && columns.contains(&column) => {
                        column = *columns.end();
                    }
                    _ => visit(row as usize * self.stride + column as usize),
                }
                column += 1;
            }
        }
    }

    pub fn size(&self) -> i64 {
        self.size
    }
}

/// For the block that begins at each cell: 0 if it has a wall, and else the highest cost at its middle.
fn costs_of_blocks(cells: &[Cost], stride: usize, size: usize) -> Vec<Cost> {
    let mut widest = vec![0_u16; cells.len()];
    let mut costs = vec![0; cells.len()];
    for node in (0..cells.len()).rev().filter(|&node| cells[node] > 0) {
        widest[node] = 1 + widest[node + 1].min(widest[node + stride]).min(widest[node + stride + 1]);
        if usize::from(widest[node]) >= size {
            let (near, far) = ((size - 1) / 2, size / 2);
            let middle = [(near, near), (near, far), (far, near), (far, far)];
            costs[node] = middle.iter().fold(0, |most, (x, y)| cells[node + y * stride + x].max(most));
        }
    }
    costs
}

/// No diagonal step cuts a corner, so the regions are those of steps along the axes.
fn label(mut is_left: Vec<bool>, stride: usize) -> Vec<u32> {
    let mut regions = vec![CLOSED; is_left.len()];
    let mut region = CLOSED;
    let mut reached = Vec::new();
    for first in 0..is_left.len() {
        if is_left[first] {
            region += 1;
            reached.push(first);
        }
        // A whole stretch of a row at a time, which keeps to the cache.
        while let Some(node) = reached.pop() {
            if !is_left[node] {
                continue;
            }
            let start = node + 1 - is_left[..=node].iter().rev().take_while(|&&is_left| is_left).count();
            let end = node + is_left[node..].iter().take_while(|&&is_left| is_left).count();
            is_left[start..end].fill(false);
            regions[start..end].fill(region);
            for row in [start - stride..end - stride, start + stride..end + stride] {
                reached.extend(
                    row.clone().filter(|&next| is_left[next] && (next == row.start || !is_left[next - 1])),
                );
            }
        }
    }
    regions
}
