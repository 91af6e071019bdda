//! A host's calls on one unit, and on the order of turns.

use std::collections::BTreeMap;

use super::handles::stat_id;
use super::{Battle, Error, Input, StatKey, UnitId, error};
use crate::messages::message;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Clock, Engine, Reason, Space, SummonRise};
use crate::state::{Life, Phase, Who};

/// Runs `$body` as one transaction that ends as a step does, and whose events replace the battle's.
macro_rules! change {
    ($battle:expr, |$engine:ident| $body:expr) => {{
        $battle.require_running()?;
        $battle.world.log.clear();
        let settings = &$battle.blueprint.scenario.settings;
        let result = super::in_mode!($battle, |$engine| {
            $engine.begin_change();
            $body.and_then(|value| $engine.conclude(settings, false).map(|()| value))
        });
        $battle.finish(result)
    }};
}
pub(super) use change;

impl Battle {
    /// Takes a unit out of the battle, living or dead, with no reactions. Its handle goes stale.
    ///
    /// # Errors
    /// If the handle is bad or the battle is over.
    pub fn despawn(&mut self, unit: UnitId) -> Result<(), Error> {
        self.perform(&Input::Despawn { unit: self.number_of(unit)? }).map(drop)
    }

    pub(super) fn perform_despawn(&mut self, serial: u32) -> Result<(), Error> {
        self.numbered(serial)?;
        change!(self, |engine| engine.despawn(engine.world.state.present(serial)))
    }

    /// Puts a unit somewhere. It is cheap enough to call for every unit in every frame, and leaves the
    /// events as they are.
    ///
    /// # Errors
    /// If the handle is bad or the point is off the field.
    pub fn place(&mut self, unit: UnitId, at: Point) -> Result<(), Error> {
        self.perform(&Input::Place { unit: self.number_of(unit)?, at }).map(drop)
    }

    #[inline]
    pub(super) fn perform_place(&mut self, serial: u32, at: Point) -> Result<(), Error> {
        let unit = self.numbered(serial)?;
        self.world.state.positions[unit] = self.checked_position(unit, at)?;
        self.world.state.outdate_leg(unit);
        self.world.state.commit_positions();
        self.realtime.moved();
        self.plane.moved();
        self.world.work.auras_hold.moved();
        self.touched = true;
        Ok(())
    }

    /// Gives a unit its own base value of a stat.
    ///
    /// # Errors
    /// If a handle or name is bad, the battle is over, or an effect fails.
    pub fn set_base_stat(
        &mut self,
        unit: UnitId,
        stat: impl StatKey,
        value: impl Into<Number>,
    ) -> Result<(), Error> {
        let unit = self.number_of(unit)?;
        let stat = self.content.compiled().stats.shared_name(stat_id(stat, &self.content)?);
        self.perform(&Input::SetBaseStat { unit, stat, value: value.into() }).map(drop)
    }

    pub(super) fn perform_set_base_stat(
        &mut self,
        serial: u32,
        stat: &str,
        value: Number,
    ) -> Result<(), Error> {
        self.numbered(serial)?;
        let stat = stat_id(stat, &self.content)?;
        change!(self, |engine| engine.change_base_stat(engine.world.state.present(serial), stat, value))
    }

    /// For the balance lab: adds `step` to a base stat of each `unit` that a team summons from now on. It lasts
    /// through a reset, and is in no save or replay.
    ///
    /// # Errors
    /// If a name is unknown.
    #[doc(hidden)]
    pub fn raise_summons(&mut self, team: usize, unit: &str, stat: &str, step: Number) -> Result<(), Error> {
        let kind = error::find(&self.content.compiled().kinds, "unit", unit)?;
        self.world.work.summon_rise =
            Some(SummonRise { team, kind, stat: stat_id(stat, &self.content)?, step });
        Ok(())
    }

    /// Stops everything that a unit has set going: its commands, wind-up, channel, projectiles, zones and
    /// delays, and the rest of its script. It is then under the host's [`Control`](crate::Control). This is the way past a
    /// step that the unit makes fail.
    ///
    /// # Errors
    /// If the handle is bad or the battle is over.
    pub fn halt(&mut self, unit: UnitId) -> Result<(), Error> {
        self.perform(&Input::Halt { unit: self.number_of(unit)? }).map(drop)
    }

    pub(super) fn perform_halt(&mut self, serial: u32) -> Result<(), Error> {
        // What a unit set going outlives it, so it may have left.
        self.world.state.with_serial(serial).ok_or(Error::StaleHandle)?;
        change!(self, |engine| engine
            .world
            .state
            .with_serial(serial)
            .map_or(Ok(()), |unit| engine.halt(unit)))
    }

    /// In real time: says that a projectile has hit a unit, by the game's own collisions. Its effects run now.
    /// A piercing projectile flies on, and reaches no unit twice.
    ///
    /// # Errors
    /// If the projectile is no longer in flight, the unit is dead or untargetable, or an effect fails.
    pub fn report_hit(&mut self, projectile: u64, unit: UnitId) -> Result<(), Error> {
        self.perform(&Input::ReportHit { projectile, unit: self.number_of(unit)? }).map(drop)
    }

    pub(super) fn perform_report_hit(&mut self, projectile: u64, serial: u32) -> Result<(), Error> {
        let who = self.numbered(serial)?;
        let flying = |state: &crate::state::State| {
            state
                .flights
                .iter()
                .position(|flight| flight.deferred.id == projectile && !flight.deferred.finished)
        };
        let shooter =
            self.world.state.flights[flying(&self.world.state).ok_or(Error::StaleHandle)?].deferred.actor;
        if self.world.state.units[who].life != Life::Alive || self.view().is_hidden_from(shooter, who) {
            return Err(Error::Refused(Box::new(self.explain_refusal(Reason::BadTarget.into(), None))));
        }
        self.require_running()?;
        self.world.log.clear();
        let engine = &mut Engine {
            content: self.content.compiled(),
            world: &mut self.world,
            clock: &mut self.realtime,
            space: &mut self.plane,
        };
        engine.begin_change();
        let who = engine.world.state.present(serial);
        let struck = flying(&engine.world.state)
            .map_or(Ok(()), |row| engine.strike(row, who, engine.world.state.positions[who]));
        let result = struck.and_then(|()| engine.conclude(&self.blueprint.scenario.settings, false));
        self.finish(result)
    }

    /// In turns: sets who is still to act in this round, and in what order. Later rounds go by agility again.
    ///
    /// # Errors
    /// If a handle is bad, or given twice for a unit with no second turn to come, or no round is under way.
    pub fn set_initiative(&mut self, order: &[UnitId]) -> Result<(), Error> {
        let order = order.iter().map(|&unit| self.number_of(unit)).collect::<Result<_, _>>()?;
        self.perform(&Input::SetInitiative { order }).map(drop)
    }

    pub(super) fn perform_set_initiative(&mut self, order: &[u32]) -> Result<(), Error> {
        let units: Vec<Who> = order.iter().map(|&serial| self.numbered(serial)).collect::<Result<_, _>>()?;
        let state = &mut self.world.state;
        if state.globals.turn.phase == Phase::StartRound {
            return Err(Error::not_now(message!("no_round")));
        }
        let turns_left = tally(state.turns_to_come().map(|turn| turn.unit));
        let is_named_too_often = |(unit, times)| times > turns_left.get(&unit).copied().unwrap_or(1);
        if tally(units.iter().copied()).into_iter().any(is_named_too_often) {
            return Err(Error::invalid(message!("twice_in_initiative")));
        }
        // The new order takes the place of the turns that were to be skipped, so those are not owed again.
        let skipped: Vec<_> = state.turns_to_come().filter(|turn| turn.is_skipped).collect();
        skipped.iter().for_each(|turn| state.profiles[turn.unit].pace.turns_to_skip -= 1);
        state.initiative.truncate(state.globals.turn.next as usize);
        state.initiative.extend(units.into_iter());
        self.finish(Ok(()))
    }
}

fn tally(units: impl Iterator<Item = Who>) -> BTreeMap<Who, usize> {
    let mut counts = BTreeMap::new();
    units.for_each(|unit| *counts.entry(unit).or_default() += 1);
    counts
}
