//! Finding the way over a grid of costs, at any angle. It knows nothing of units or battles.
//!
//! A [`Router`] answers for bodies of one size on one state of the ground. Its answers depend on nothing but the
//! question, so it may be dropped at any moment. Ties go by geometry and then by the walker's luck, never by a
//! direction of the compass.

mod corners;
mod efforts;
mod ends;
mod fields;
mod hierarchy;
mod lattice;
mod lines;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use corners::{Effort, Graph, Link, STRAIGHT, grid_length};
use efforts::Efforts;
pub(crate) use lattice::{Building, Cost};
use lattice::{HALF, Lattice, Node};

use crate::number::{Number, SCALE};
use crate::point::Point;
use crate::state::mix;

/// A leg cuts across no more corners than this, which bounds the cost of planning it.
const MOST_CORNERS_CUT: usize = 16;

/// What the router asks of the map itself.
pub(crate) trait Land {
    fn sees(&self, from: Point, to: Point) -> bool;
    /// Whether a point can go straight there. It may leave a wall that it starts in.
    fn lets_through(&self, from: Point, to: Point) -> bool;
}

/// Where a body wants to go: within `reach` of `goal`, and in sight of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip {
    pub from: Point,
    pub radius: Number,
    pub goal: Point,
    pub reach: Number,
    /// The goal itself, if it is one.
    pub building: Option<Building>,
    pub luck: u64,
}

/// The next straight stretch of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub to: Point,
    /// About how far the goal is from there.
    pub beyond: Number,
    /// It ends within reach of the goal.
    pub is_last: bool,
}

#[derive(Debug)]
pub(crate) struct Router {
    graph: Arc<Graph>,
    efforts: Efforts,
    /// The nodes at which the trip in hand can end.
    ends: Vec<Node>,
    /// The ends that the efforts lead to.
    aimed_at: Vec<Node>,
    /// Their links, and the end that each is from.
    last_links: Vec<Link>,
    linked_ends: Vec<Node>,
    first_links: Vec<Link>,
}

/// A copy of a battle shares the graph, and works out for itself the efforts that it needs.
impl Clone for Router {
    fn clone(&self) -> Self {
        Self::over(Arc::clone(&self.graph))
    }
}

/// A node on a shortest route, and the effort from it to the end.
#[derive(Clone, Copy, Debug)]
struct Turn {
    node: Node,
    left: Effort,
}

/// The best next turn so far, and the whole effort by way of it.
#[derive(Default)]
struct Best(Option<(Effort, Turn)>);

impl Best {
    #[inline]
    fn consider(&mut self, lattice: &Lattice, trip: &Trip, effort: Effort, turn: Turn) {
        let whole = effort + turn.left;
        let rank =
            |node: Node| (lattice.point(node).squared_distance(trip.goal), mix(trip.luck ^ node as u64));
        if self.0.is_none_or(|(least, best)| {
            whole < least || (whole == least && rank(turn.node) < rank(best.node))
        }) {
            self.0 = Some((whole, turn));
        }
    }
}

impl Router {
    /// How many cells across a body is. Bodies of one size share a router.
    pub fn size_of(radius: Number) -> usize {
        (radius.0.max(1) as u64).div_ceil(HALF as u64).min(u16::MAX.into()) as usize
    }

    /// For a map that is so many cells wide and high.
    pub fn new(
        extent: [usize; 2],
        size: usize,
        cost_at: impl Fn(usize, usize) -> Cost,
        buildings: &[Building],
    ) -> Self {
        Self::over(Arc::new(Graph::new(Lattice::new(extent, size, cost_at, buildings))))
    }

    fn over(graph: Arc<Graph>) -> Self {
        Self {
            graph,
            efforts: Efforts::default(),
            ends: Vec::new(),
            aimed_at: Vec::new(),
            last_links: Vec::new(),
            linked_ends: Vec::new(),
            first_links: Vec::new(),
        }
    }

    /// Drops what it has worked out for earlier trips.
    pub fn forget(&mut self) {
        self.efforts.clear();
        self.aimed_at.clear();
    }

    /// Whether the trip has a route. It searches for none.
    pub fn has_route(&mut self, trip: &Trip, land: &impl Land) -> bool {
        self.find_ends(trip, land).is_some() || self.close_in(trip, trip.from, land).is_some()
    }

    /// The first leg of the trip, if it has a route.
    pub fn first_leg(&mut self, trip: &Trip, land: &impl Land) -> Option<Leg> {
        let cheapest = self.graph.lattice.cheapest;
        let straight = self.close_in(trip, trip.from, land);
        let straight_leg = straight.map(|(to, _)| Leg { to, beyond: trip.reach, is_last: true });
        if straight.is_some_and(|(_, dearest)| dearest <= cheapest) {
            return straight_leg;
        }
        let Some(start) = self.find_ends(trip, land) else { return straight_leg };
        if self.ends.contains(&start) {
            return straight_leg.or_else(|| Some(self.last_leg(trip, start)));
        }
        let (whole, first) = self.first_turn(trip, start)?;
        if straight.is_some_and(|(_, dearest)| effort_of(trip.from, trip.goal, dearest) <= whole) {
            return straight_leg;
        }
        let turn = self.farthest_in_view(trip, Turn { node: start, left: whole }, first);
        let beyond = (turn.left / (2 * u64::from(cheapest) * STRAIGHT)) as i64;
        Some(Leg {
            to: self.graph.lattice.point(turn.node),
            beyond: Number(beyond.saturating_mul(SCALE)),
            is_last: false,
        })
    }

    /// The end of each leg, up to the goal itself.
    pub fn route(&mut self, trip: &Trip, land: &impl Land) -> Option<Vec<Point>> {
        let mut trip = *trip;
        let mut points = Vec::new();
        // No route comes to a node twice.
        for _ in 0..self.graph.corners.len() + 4 {
            trip.from = self.first_leg(&trip, land)?.to;
            points.push(trip.from);
            if trip.from.is_within(trip.reach, trip.goal) {
                return Some(points);
            }
        }
        None
    }

    /// Where a body that is shoved toward `to` ends up. It slides along walls, and buildings do not count.
    pub fn slide(&self, from: Point, to: Point, radius: Number) -> Point {
        let lattice = &self.graph.lattice;
        let fits = |to: Point| {
            lattice.sweep(from, to, lattice.margin(radius), |node| lattice.costs[node] == 0).is_some()
        };
        if fits(to) {
            return to;
        }
        let along = [Point { y: from.y, ..to }, Point { x: from.x, ..to }];
        let gain = along.map(|to| if fits(to) { from.squared_distance(to) } else { 0 });
        match gain[0].cmp(&gain[1]) {
            std::cmp::Ordering::Greater => along[0],
            std::cmp::Ordering::Less => along[1],
            std::cmp::Ordering::Equal => from,
        }
    }

    /// Whether a body can go straight there, past walls and buildings.
    pub fn is_clear(&self, from: Point, to: Point, radius: Number) -> bool {
        let lattice = &self.graph.lattice;
        lattice.sweep_open(from, to, lattice.margin(radius)).is_some()
    }

    /// The least effort from `start` to an end, and the first turn on the way.
    fn first_turn(&mut self, trip: &Trip, start: Node) -> Option<(Effort, Turn)> {
        if self.aimed_at != self.ends {
            self.aim(start);
        }
        if let Some(corner) = self.graph.corner_at(start) {
            let left = self.efforts.effort_from(&self.graph, corner, None)?;
            return Some((left, self.next_turn(trip, Turn { node: start, left })?));
        }
        let Self { graph, efforts, ends, first_links, .. } = self;
        let lattice = &graph.lattice;
        let (mut direct, mut best) = (Best::default(), Best::default());
        // With no corner between them, no link leads from the start to an end.
        for &end in ends.iter() {
            let crossing = lattice.sweep_open(lattice.point(start), lattice.point(end), HALF);
            if let Some(even) = crossing.filter(|crossing| crossing.cheapest == crossing.dearest) {
                let length = grid_length(lattice.column_and_row(start), lattice.column_and_row(end));
                direct.consider(
                    lattice,
                    trip,
                    length * 2 * u64::from(even.dearest),
                    Turn { node: end, left: 0 },
                );
            }
        }
        first_links.clear();
        graph.find_links(start, |link| first_links.push(link));
        follow_links(graph, efforts, trip, first_links, direct.0.map(|(whole, _)| whole), &mut best);
        // A corner on the way comes first, since a body that is off its node may have no clear line past it.
        best.0.or(direct.0)
    }

    /// Has the efforts lead to the ends.
    fn aim(&mut self, asker: Node) {
        self.aimed_at.clone_from(&self.ends);
        self.last_links.clear();
        self.linked_ends.clear();
        for &end in &self.ends {
            match self.graph.corner_at(end) {
                Some(corner) => self.last_links.push(Link { corner, effort: 0 }),
                None => self.graph.find_links(end, |link| self.last_links.push(link)),
            }
            self.linked_ends.resize(self.last_links.len(), end);
        }
        self.efforts.aim(&self.graph, &self.ends, &self.last_links, asker);
    }

    /// The turn after one that is not the end.
    fn next_turn(&mut self, trip: &Trip, turn: Turn) -> Option<Turn> {
        let graph = &*self.graph;
        let corner = graph.corner_at(turn.node).filter(|_| turn.left > 0)?;
        let mut best = Best::default();
        for (link, &end) in self.last_links.iter().zip(&self.linked_ends) {
            if link.corner == corner && link.effort == turn.left {
                best.consider(&graph.lattice, trip, link.effort, Turn { node: end, left: 0 });
            }
        }
        follow_links(graph, &mut self.efforts, trip, graph.links_of(corner), Some(turn.left), &mut best);
        best.0.map(|(_, turn)| turn)
    }

    /// The last turn of the route that the body can go straight to, for no more effort than by those before it.
    fn farthest_in_view(&mut self, trip: &Trip, start: Turn, first: Turn) -> Turn {
        let lattice = &self.graph.lattice;
        let margin = lattice.margin(trip.radius);
        let middle = lattice.point(start.node);
        if trip.from != middle && lattice.sweep_open(trip.from, lattice.point(first.node), margin).is_none() {
            return start;
        }
        let mut farthest = first;
        for _ in 0..MOST_CORNERS_CUT {
            let Some(next) = self.next_turn(trip, farthest) else { break };
            let lattice = &self.graph.lattice;
            let to = lattice.point(next.node);
            let is_no_worse = lattice.sweep_open(trip.from, to, margin).is_some_and(|crossing| {
                crossing.dearest <= lattice.cheapest
                    || effort_of(middle, to, crossing.dearest) <= start.left - next.left
            });
            if !is_no_worse {
                break;
            }
            farthest = next;
        }
        farthest
    }
}

/// It passes over links by which the whole effort is more than `most`.
#[inline]
fn follow_links(
    graph: &Graph,
    efforts: &mut Efforts,
    trip: &Trip,
    links: &[Link],
    most: Option<Effort>,
    best: &mut Best,
) {
    for link in links {
        let most = best.0.map(|(least, _)| least).or(most);
        if most.is_none_or(|most| link.effort <= most)
            && let Some(left) = efforts.effort_from(graph, link.corner, most.map(|most| most - link.effort))
        {
            best.consider(&graph.lattice, trip, link.effort, Turn { node: graph.corners[link.corner], left });
        }
    }
}

/// Of going straight over ground of one cost.
fn effort_of(from: Point, to: Point, cost: Cost) -> Effort {
    from.distance(to).0 as u64 * STRAIGHT / SCALE as u64 * 2 * u64::from(cost)
}
