//! A host that moves units: some or all of them, one at a time or in bulk.

use serde::{Deserialize, Serialize};

use super::handles::on_the_field;
use super::{Battle, Error, Input, Unit, UnitId};
use crate::content::model::Mode;
use crate::messages::message;
use crate::point::Point;
use crate::state::Course;

/// Who moves a unit in real time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    /// It walks by its tactics and its footwork, and a crowd shoves it.
    #[default]
    Engine,
    /// It stays where the host [places](Battle::place) it, and solid units give way to it. Effects still move it.
    Host,
}

impl Battle {
    /// Sets who moves a unit. Who decides what it does is apart from that: see [`Self::set_control`].
    ///
    /// # Errors
    /// If the handle is bad, or it is [`Mover::Engine`] in a battle whose movement is all the host's.
    pub fn set_mover(&mut self, unit: UnitId, mover: Mover) -> Result<(), Error> {
        self.perform(&Input::SetMover { unit: self.number_of(unit)?, mover }).map(drop)
    }

    pub(super) fn perform_set_mover(&mut self, serial: u32, mover: Mover) -> Result<(), Error> {
        let unit = self.numbered(serial)?;
        if mover == Mover::Engine && self.blueprint.scenario.settings.host_moves {
            return Err(Error::invalid(message!("host_moves_everyone")));
        }
        let state = &mut self.world.state;
        state.set_course(unit, Course { host_moves: mover == Mover::Host, ..*state.course(unit) });
        self.forget_derived();
        self.finish(Ok(()))
    }

    /// [Places](Self::place) many units, all or none.
    ///
    /// # Errors
    /// If a handle is bad, a point is off the field, or units stand in the cells of a map, as they do in turns.
    pub fn place_all(&mut self, places: &[(UnitId, Point)]) -> Result<(), Error> {
        if self.world.state.space.counts_cells {
            return Err(Error::not_now(message!("placing_all_on_cells")));
        }
        for &(unit, at) in places {
            self.numbered(self.number_of(unit)?)?;
            on_the_field(at)?;
        }
        places.iter().try_for_each(|&(unit, at)| self.place(unit, at))
    }

    /// In real time: the points by which a unit would walk to a place, from the first turn to the place itself. `None` if
    /// it has no route there. It changes nothing in the battle.
    ///
    /// # Errors
    /// If the handle is bad, the point is off the field, or the battle is in turns.
    pub fn waypoints(&mut self, unit: UnitId, to: Point) -> Result<Option<Vec<Point>>, Error> {
        let unit = self.numbered(self.number_of(unit)?)?;
        let to = on_the_field(to)?;
        if self.mode() != Mode::Realtime {
            return Err(Error::not_now(message!("waypoints_in_turns")));
        }
        let listed = super::in_mode!(self, |engine| engine.list_buildings());
        self.world.work.unwind();
        self.read(listed.and_then(|()| self.view().waypoints(unit, to)), None, unit)
    }

    /// Where each of [the units](Self::units) is.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = (UnitId, Point)> {
        self.units().map(|unit| (unit.id(), unit.position()))
    }
}

impl Unit<'_> {
    /// Who moves it.
    pub fn mover(&self) -> Mover {
        let battle = self.battle;
        let is_hosts =
            battle.blueprint.scenario.settings.host_moves || battle.world.state.course(self.who).host_moves;
        if is_hosts { Mover::Host } else { Mover::Engine }
    }

    /// In real time: where its footwork wants it to walk. That comes before any [approach](Self::approach).
    pub fn destination(&self) -> Option<Point> {
        let state = &self.battle.world.state;
        let errand = state.course(self.who).errand;
        errand.filter(|_| self.can_move() && !state.intents[self.who].is_busy()).map(|errand| errand.to)
    }
}
