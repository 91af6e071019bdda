//! The two ends of a trip: where a body gets onto the lattice, and where it leaves it to close in on its goal.

use super::lattice::{Cost, HALF, Node};
use super::{Land, Leg, Router, Trip};
use crate::number::SCALE;
use crate::point::Point;
use crate::state::mix;

/// How far a body that has no room where it stands looks for some, in cells beyond its own size.
const FARTHEST_ROOM: i64 = 8;
/// How far from a goal that it cannot walk to a body looks for a place to reach it from, in cells.
const FARTHEST_END: i64 = 64;

impl Router {
    /// Where going straight from `from` brings the goal within reach and sight, and the highest cost on the way.
    pub(super) fn close_in(&self, trip: &Trip, from: Point, land: &impl Land) -> Option<(Point, Cost)> {
        let lattice = &self.graph.lattice;
        let distance = from.distance(trip.goal);
        // Measured back from the goal, so that cutting leaves it inside the reach.
        let to = trip.goal.toward(from, trip.reach.min(distance), distance);
        let is_the_goal = |node| trip.building.is_some_and(|building| lattice.is_under(node, building));
        let stops = |node| !lattice.is_open(node) && (lattice.costs[node] == 0 || !is_the_goal(node));
        let crossing = lattice.sweep(from, to, lattice.margin(trip.radius), stops)?;
        land.sees(to, trip.goal).then_some((to, crossing.dearest))
    }

    /// Lists the nodes at which the trip can end, and returns the one at which it starts. `None` if there is no route.
    pub(super) fn find_ends(&mut self, trip: &Trip, land: &impl Land) -> Option<Node> {
        let start = self.start_of(trip, land)?;
        let mut ends = std::mem::take(&mut self.ends);
        ends.clear();
        let lattice = &self.graph.lattice;
        // A building keeps nodes as far off as the widest body of this size, and a cell more where they lie askew.
        let rings = (trip.reach.0 / SCALE + 2).min(FARTHEST_END);
        for ring in 0..=rings {
            lattice.ring(trip.goal, ring, |node| {
                if lattice.regions[node] == lattice.regions[start]
                    && (ring == 0 || self.close_in(trip, lattice.point(node), land).is_some())
                {
                    ends.push(node);
                }
            });
            if !ends.is_empty() {
                break;
            }
        }
        self.ends = ends;
        (!self.ends.is_empty()).then_some(start)
    }

    /// The place nearest to the goal that the body has a route to, if there is one near it.
    pub fn nearest_end(&self, trip: &Trip, land: &impl Land) -> Option<Point> {
        let lattice = &self.graph.lattice;
        let region = lattice.regions[self.start_of(trip, land)?];
        let is_connected = |node, _| lattice.regions[node] == region;
        self.nearest_node([trip.goal, trip.from], trip.luck, FARTHEST_END, is_connected)
            .map(|node| lattice.point(node))
    }

    /// The nearest open node that the body can get to.
    fn start_of(&self, trip: &Trip, land: &impl Land) -> Option<Node> {
        let lattice = &self.graph.lattice;
        let rings = (lattice.size() + FARTHEST_ROOM).min(FARTHEST_END);
        self.nearest_node([trip.from, trip.goal], trip.luck, rings, |node, ring| {
            lattice.is_open(node) && (ring == 0 || land.lets_through(trip.from, lattice.point(node)))
        })
    }

    /// Of the innermost ring round `center` that has a node which `counts`. Ties go to the one nearer to `other`.
    #[inline]
    fn nearest_node(
        &self,
        [center, other]: [Point; 2],
        luck: u64,
        rings: i64,
        counts: impl Fn(Node, i64) -> bool,
    ) -> Option<Node> {
        let lattice = &self.graph.lattice;
        let rank = |node: Node| {
            let point = lattice.point(node);
            (point.squared_distance(center), point.squared_distance(other), mix(luck ^ node as u64))
        };
        (0..=rings).find_map(|ring| {
            let mut nearest = None;
            lattice.ring(center, ring, |node| {
                if nearest.is_none_or(|nearest| rank(node) < rank(nearest)) && counts(node, ring) {
                    nearest = Some(node);
                }
            });
            nearest
        })
    }

    /// For a body that starts at an end and has no clear line from where it stands.
    pub(super) fn last_leg(&self, trip: &Trip, end: Node) -> Leg {
        let middle = self.graph.lattice.point(end);
        let is_there = |at: Point| (at.x.0 - middle.x.0).abs().max((at.y.0 - middle.y.0).abs()) <= HALF;
        if !is_there(trip.goal) || !is_there(trip.from) {
            return Leg { to: middle, beyond: middle.distance(trip.goal), is_last: false };
        }
        // The goal is nearer to a wall than this body likes, which must not keep it safe.
        let distance = trip.from.distance(trip.goal);
        let reach = if trip.reach < distance { trip.reach } else { Default::default() };
        Leg { to: trip.goal.toward(trip.from, reach, distance), beyond: reach, is_last: true }
    }
}
