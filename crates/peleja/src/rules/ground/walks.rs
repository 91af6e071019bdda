//! Where a unit can walk over the cells in its turn, and by which route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Ground;
use crate::content::model::Gait;
use crate::ids::StatId;
use crate::map::{Cell, Stand};
use crate::number::Number;
use crate::rules::{Fallible, View};
use crate::state::{Who, mix};

/// What a step adds to a route's length on paper, which settles which of two routes of one cost is the straighter.
const STRAIGHT: i64 = 5;
const DIAGONAL: i64 = 7;

/// A cell that a route leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub cell: Cell,
    pub stand: Stand,
    /// With what the unit has walked already in this turn.
    pub cost: Number,
    /// How many cells of the route are of terrain to avoid, and whether this one is.
    pub hazards: u32,
    pub is_hazard: bool,
    /// Whether the unit may end a move here.
    pub is_free: bool,
    length: i64,
    /// A place among the nodes.
    previous: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Occupant {
    Nobody,
    Passable,
    InTheWay,
}

#[derive(Clone, Copy)]
struct Node {
    stop: Stop,
    /// `None` if the terrain does not admit the unit.
    entry_cost: Option<Number>,
    occupant: Occupant,
    is_reached: bool,
    is_settled: bool,
}

/// Gives the stops of a unit one by one, the best first, starting with where it stands.
///
/// A *wary* walk ranks routes by their hazards and then their cost, and any other the other way round. Of routes that
/// are as good it takes the straighter, and then one by the unit's luck.
pub(crate) struct Walks<'a> {
    ground: Ground<'a>,
    size: u8,
    gait: Gait,
    key: u64,
    /// The most that the unit may have walked in its turn.
    speed: Number,
    is_wary: bool,
    occupants: Vec<u8>,
    /// For each cell of the map: 0, or one more than its place among the nodes.
    places: Vec<u32>,
    nodes: Vec<Node>,
    waiting: BinaryHeap<Reverse<([i64; 3], u64)>>,
}

impl<'a> View<'a> {
    /// In cells, for a whole turn. It is 0 while the unit may not move.
    pub fn speed_on_cells(&self, unit: Who) -> Fallible<Number> {
        if !self.state.space.counts_cells || self.state.units[unit].is_commander() || !self.may_move(unit)? {
            return Ok(Number::ZERO);
        }
        Ok(self.state.space.cells(self.stat(unit, StatId::MOVE_SPEED)?))
    }

    /// In cells, for the unit whose turn it is.
    pub fn movement_left(&self, unit: Who) -> Fallible<Number> {
        let walked = self.ground().map(|ground| ground.map.diagonals.counted(self.state.globals.turn.walked));
        Ok(self.speed_on_cells(unit)?.saturating_sub(walked.unwrap_or_default()).max(Number::ZERO))
    }

    /// For the unit whose turn it is, as far as `speed` takes it.
    pub fn walks(&self, ground: Ground<'a>, unit: Who, speed: Number, is_wary: bool) -> Walks<'a> {
        let gait = self.gait(unit);
        let mut occupants = vec![Occupant::Nobody as u8; ground.map.cells.len()];
        for other in self.state.everyone().filter(|&other| other != unit && self.state.is_alive(other)) {
            let is_passable = self.state.are_allies(unit, other)
                || self.state.profiles[other].downed
                || self.gait(other) != gait;
            let occupant = if is_passable { Occupant::Passable } else { Occupant::InTheWay };
            for index in self.cells_under(other).filter_map(|cell| ground.map.index(cell)) {
                occupants[index as usize] = occupants[index as usize].max(occupant as u8);
            }
        }
        let stand = self.stand(unit);
        let mut walks = Walks {
            ground,
            size: stand.size,
            gait,
            key: self.state.luck[unit].key,
            speed,
            is_wary,
            occupants,
            places: vec![0; ground.map.cells.len()],
            nodes: Vec::with_capacity(256),
            waiting: BinaryHeap::with_capacity(64),
        };
        if let Some(start) = walks.node_at(Cell::of(stand.at)) {
            let stop =
                Stop { cost: self.state.globals.turn.walked, is_free: true, ..walks.nodes[start].stop };
            walks.offer(start, stop);
        }
        walks
    }

    /// The best route within the unit's speed that ends on a cell, without where it starts.
    pub fn route_to(&self, unit: Who, cell: Cell) -> Fallible<Option<Vec<Stop>>> {
        let Some(ground) = self.ground() else { return Ok(None) };
        let speed = self.speed_on_cells(unit)?;
        // The safest way to somewhere on the route may leave too little for the rest of it.
        Ok([true, false].into_iter().find_map(|is_wary| {
            let mut walks = self.walks(ground, unit, speed, is_wary);
            let end = walks.find(|stop| stop.cell == cell).filter(|stop| stop.is_free)?;
            Some(walks.route(end))
        }))
    }

    /// Where the unit gets in this turn, on the best route to the nearest place that `is_goal`. `None` if it is there or
    /// gets no nearer. With no way to such a place it makes for the one with the least `gap`.
    pub fn step_toward(
        &self,
        unit: Who,
        mut is_goal: impl FnMut(Stand) -> bool,
        gap: impl Fn(Stand) -> Number,
    ) -> Fallible<Option<Cell>> {
        let speed = self.speed_on_cells(unit)?;
        let Some(ground) = self.ground().filter(|_| speed > Number::ZERO) else { return Ok(None) };
        let mut walks = self.walks(ground, unit, Number::NEVER, true);
        let mut nearest: Option<(Number, Stop)> = None;
        let goal = walks.find(|stop| {
            let gap = gap(stop.stand);
            if stop.is_free && nearest.is_none_or(|best| (stop.hazards, gap) < (best.1.hazards, best.0)) {
                nearest = Some((gap, *stop));
            }
            stop.is_free && is_goal(stop.stand)
        });
        let Some(end) = goal.or(nearest.map(|best| best.1)) else { return Ok(None) };
        let mut route = walks.route(end);
        route.retain(|stop| stop.is_free && ground.map.diagonals.counted(stop.cost) <= speed);
        // It stops on a hazard only if that is its goal, or it could otherwise never cross.
        let is_a_good_end = |stop: &&Stop| !stop.is_hazard || stop.cell == end.cell;
        Ok(route.iter().rfind(is_a_good_end).or(route.last()).map(|stop| stop.cell))
    }
}

impl Walks<'_> {
    /// `None` is outside the map.
    #[inline]
    fn node_at(&mut self, cell: Cell) -> Option<usize> {
        let index = self.ground.map.index(cell)? as usize;
        if self.places[index] == 0 {
            self.nodes.push(self.survey(cell));
            self.places[index] = self.nodes.len() as u32;
        }
        Some(self.places[index] as usize - 1)
    }

    /// The worst of the cells that the unit would cover counts.
    fn survey(&self, cell: Cell) -> Node {
        let Self { ground, gait, .. } = *self;
        let stand = ground.map.grid.stand(cell, self.size);
        let (mut entry_cost, mut is_hazard, mut occupant) = (Some(Number::ZERO), false, 0);
        let mut cover = |cell: Cell| {
            let terrain = ground.terrain(cell);
            let cost = if gait == Gait::Flying { Number::ONE } else { terrain.cost };
            entry_cost = entry_cost.filter(|_| !terrain.blocks(gait)).map(|so_far| so_far.max(cost));
            is_hazard |= terrain.is_avoided && terrain.affects(gait);
            occupant =
                ground.map.index(cell).map_or(occupant, |index| self.occupants[index as usize].max(occupant));
        };
        if self.size == 1 {
            cover(cell)
        } else {
            ground.map.grid.cells(stand).for_each(cover)
        }
        let occupant = [Occupant::Nobody, Occupant::Passable, Occupant::InTheWay][usize::from(occupant)];
        let is_free = occupant == Occupant::Nobody;
        let stop = Stop {
            cell,
            stand,
            cost: Number::ZERO,
            hazards: 0,
            is_hazard,
            is_free,
            length: 0,
            previous: u32::MAX,
        };
        Node { stop, entry_cost, occupant, is_reached: false, is_settled: false }
    }

    #[inline]
    fn rank(&self, stop: &Stop) -> [i64; 3] {
        let (hazards, cost) = (stop.hazards.into(), stop.cost.0);
        if self.is_wary { [hazards, cost, stop.length] } else { [cost, hazards, stop.length] }
    }

    #[inline]
    fn offer(&mut self, place: usize, stop: Stop) {
        let rank = self.rank(&stop);
        let node = &self.nodes[place];
        if !node.is_reached || rank < self.rank(&node.stop) {
            self.nodes[place] = Node { stop, is_reached: true, ..*node };
            let luck = mix(self.key ^ (stop.cell.x as u64) << 32 ^ stop.cell.y as u64);
            self.waiting.push(Reverse((rank, luck << u32::BITS | place as u64)));
        }
    }

    #[inline]
    fn step(&mut self, from: usize, (cell, is_diagonal): (Cell, bool)) -> Option<()> {
        let place = self.node_at(cell)?;
        let node = &self.nodes[place];
        let mut cost = node.entry_cost.filter(|_| !node.is_settled && node.occupant != Occupant::InTheWay)?;
        let (own, before) = (node.stop, self.nodes[from].stop);
        let diagonals = self.ground.map.diagonals;
        if is_diagonal {
            for corner in [Cell { x: cell.x, y: before.cell.y }, Cell { x: before.cell.x, y: cell.y }] {
                let corner = self.node_at(corner)?;
                self.nodes[corner].entry_cost?;
            }
            cost = cost.checked_mul(diagonals.step())?;
        }
        let cost = before.cost.saturating_add(cost);
        let hazards = before.hazards + u32::from(own.is_hazard);
        let length = before.length + if is_diagonal { DIAGONAL } else { STRAIGHT };
        (diagonals.counted(cost) <= self.speed)
            .then(|| self.offer(place, Stop { cost, hazards, length, previous: from as u32, ..own }))
    }

    /// The stops that lead to one that has been given, without the first.
    pub fn route(&self, end: Stop) -> Vec<Stop> {
        let previous = |stop: &Stop| self.nodes.get(stop.previous as usize).map(|node| node.stop);
        let mut route: Vec<_> = std::iter::successors(Some(end), previous).collect();
        route.pop();
        route.reverse();
        route
    }
}

impl Iterator for Walks<'_> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        loop {
            let place = self.waiting.pop()?.0.1 as u32 as usize;
            if !std::mem::replace(&mut self.nodes[place].is_settled, true) {
                let map = self.ground.map;
                let stop = self.nodes[place].stop;
                for step in map.grid.neighbours(map.diagonals, stop.cell) {
                    self.step(place, step);
                }
                return Some(stop);
            }
        }
    }
}
