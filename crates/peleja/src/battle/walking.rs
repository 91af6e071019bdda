//! A host's calls for walking over a map in turns.

use serde::Serialize;

use super::handles::on_the_field;
use super::{Battle, Error, Input, UnitId};
use crate::map::Cell;
use crate::messages::message;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Fallible, Reason, Refused, Stop};
use crate::state::Who;

/// The way that a unit would walk to a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Where it would stand after each step.
    pub path: Vec<Point>,
    /// How much of its `move_speed` that takes.
    pub cost: Number,
    /// The steps that are into terrain to avoid.
    pub hazards: Vec<Point>,
    /// The enemies whose reach it would leave, and who have a trigger on `enemy_leaves`.
    pub provokes: Vec<UnitId>,
}

/// A cell where a unit could end a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Destination {
    /// Where it would stand.
    pub at: Point,
    /// The least of its `move_speed` that getting there takes.
    pub cost: Number,
}

impl Battle {
    /// On a map in turns: walks the unit whose turn it is to a cell, as a step. It takes the [route](Self::route) that is
    /// shown for it, until something stops it.
    ///
    /// # Errors
    /// As [`Self::route`] and [`Self::step`].
    pub fn walk(&mut self, unit: UnitId, to: Point) -> Result<(), Error> {
        self.perform(&Input::Walk { unit: self.number_of(unit)?, to }).map(drop)
    }

    pub(super) fn perform_walk(&mut self, serial: u32, to: Point) -> Result<(), Error> {
        self.require_running()?;
        self.legal_route(self.numbered(serial)?, to)?;
        let result = self.take_walk(serial, to);
        self.finish(result)
    }

    pub(super) fn take_walk(&mut self, serial: u32, to: Point) -> Fallible {
        self.in_turn(|engine| engine.walk_to(engine.world.state.present(serial), Cell::of(to)))
    }

    fn legal_route(&self, unit: Who, to: Point) -> Result<Vec<Stop>, Error> {
        self.require_cells()?;
        let view = self.view();
        self.read(view.judge_walk(unit, on_the_field(to)?), None, unit)?.map_err(|reason| {
            let constraint = view.constraint_on(unit, &crate::content::model::MOVING).ok().flatten();
            let refused =
                Refused { reason, constraint: constraint.filter(|_| reason == Reason::Constrained) };
            Error::Refused(Box::new(self.explain_refusal(refused, None)))
        })
    }

    fn require_cells(&self) -> Result<(), Error> {
        if self.world.state.space.counts_cells { Ok(()) } else { Err(Error::not_now(message!("no_cells"))) }
    }

    /// What [`Self::walk`] would do if nothing stopped the unit.
    ///
    /// # Errors
    /// [`Error::Refused`] if the walk is not legal: `out_of_range` if it is too far for this turn, and `no_way` if no
    /// route ends there. Also if the handle is bad, or the battle is not on a map in turns.
    pub fn route(&self, unit: UnitId, to: Point) -> Result<Route, Error> {
        let unit = self.resolve(unit)?;
        let route = self.legal_route(unit, to)?;
        let provoked = self.read(self.view().provoked_by(unit, &route), None, unit)?;
        Ok(Route {
            path: route.iter().map(|stop| stop.stand.at).collect(),
            cost: route.last().map_or(Number::ZERO, |end| self.cost_of(end)),
            hazards: route.iter().filter(|stop| stop.is_hazard).map(|stop| stop.stand.at).collect(),
            provokes: provoked.into_iter().map(|enemy| self.handle(enemy)).collect(),
        })
    }

    /// Every cell that a unit can walk to now, the nearest first. There are none outside its turn.
    ///
    /// # Errors
    /// If the handle is bad, a formula fails, or the battle is not on a map in turns.
    pub fn destinations(&self, unit: UnitId) -> Result<Vec<Destination>, Error> {
        self.require_cells()?;
        let who = self.resolve(unit)?;
        let view = self.view();
        let speed = self.read(view.speed_on_cells(who), None, who)?;
        let is_free =
            self.acting().is_some_and(|acting| acting.id() == unit) && !view.state.intents[who].is_busy();
        let stops = view
            .ground()
            .filter(|_| is_free)
            .into_iter()
            .flat_map(|ground| view.walks(ground, who, speed, false));
        let ends = stops.skip(1).filter(|stop| stop.is_free);
        Ok(ends.map(|stop| Destination { at: stop.stand.at, cost: self.cost_of(&stop) }).collect())
    }

    /// How much of its `move_speed` a unit has left in its turn. It is 0 outside that turn, and with no map.
    ///
    /// # Errors
    /// If the handle is bad, or a formula fails.
    pub fn movement_left(&self, unit: UnitId) -> Result<Number, Error> {
        let who = self.resolve(unit)?;
        let left = self.read(self.view().movement_left(who), None, who)?;
        Ok(if self.acting().is_some_and(|acting| acting.id() == unit) {
            self.world.state.space.length(left)
        } else {
            Number::ZERO
        })
    }

    fn cost_of(&self, stop: &Stop) -> Number {
        let state = &self.world.state;
        let diagonals = state.map.as_ref().map(|map| map.diagonals).unwrap_or_default();
        state
            .space
            .length(diagonals.counted(stop.cost).saturating_sub(diagonals.counted(state.globals.turn.walked)))
    }

    /// Where cells are counted, a unit can be placed only on free ones that admit it.
    pub(super) fn checked_position(&self, unit: Who, at: Point) -> Result<Point, Error> {
        let at = on_the_field(at)?;
        if !self.world.state.space.counts_cells {
            return Ok(at);
        }
        let found = self.view().room_for(unit, at).filter(|&found| Cell::of(found) == Cell::of(at));
        let cell =
            self.map().and_then(|map| map.cell_name(at)).unwrap_or_else(|| format!("[{}, {}]", at.x, at.y));
        found.ok_or_else(|| Error::invalid(message!("no_room_there", cell)))
    }
}
