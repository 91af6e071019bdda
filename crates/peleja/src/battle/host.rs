//! What a host does to a battle from outside its rules.

use serde::{Deserialize, Serialize};

use super::handles::{on_the_field, stat_id};
use super::replay::Input;
use super::stored::stored;
use super::{Battle, Error, StatKey, Unit, UnitId, error};
use crate::ids::{KindId, StatId};
use crate::number::Number;
use crate::point::Point;
use crate::realtime::Realtime;
use crate::rules::{Arena, Arrival, Engine, Fallible, Reason, SummonRise, hash_name};
use crate::state::{Intent, Life, Phase, Who, mix};

/// Who decides what a unit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Control {
    /// Its tactics. It still obeys commands.
    Tactics,
    /// Only the host. In turns, the battle waits at its turn.
    Host,
}

/// A unit to add to a battle.
#[derive(Clone, Debug)]
#[must_use]
pub struct Spawn(pub(super) Spawning);

stored! { struct Spawning (unit: String, team: String) { name: Option<String>, at: Point, stats: Vec<(String, Number)> } }

impl Spawn {
    /// A unit of the definition `unit`, on `team`.
    pub fn new(unit: impl Into<String>, team: impl Into<String>) -> Self {
        Self(Spawning {
            unit: unit.into(),
            team: team.into(),
            name: None,
            at: Point::default(),
            stats: Vec::new(),
        })
    }

    /// A fresh unit made as `unit` was, with whatever its team entry changes, on the same team.
    pub fn like(unit: Unit) -> Self {
        let kind = unit.battle.world.state.units[unit.who].kind;
        Self::new(unit.battle.content.compiled().kinds.name(kind), unit.team().name())
    }

    /// Its team.
    pub fn team(mut self, team: impl Into<String>) -> Self {
        self.0.team = team.into();
        self
    }

    /// Its name, which no unit in the battle may have. Without one it is named like `wolf#3`.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.0.name = Some(name.into());
        self
    }

    /// Where it stands.
    pub fn at(mut self, point: Point) -> Self {
        self.0.at = point;
        self
    }

    /// A base stat of its own. `max_health` gives it that much health.
    pub fn stat(mut self, name: impl Into<String>, value: impl Into<Number>) -> Self {
        self.0.stats.push((name.into(), value.into()));
        self
    }
}

/// Runs `$body` as one transaction that ends as a step does, and whose events replace the battle's.
macro_rules! change {
    ($battle:expr, |$engine:ident| $body:expr) => {{
        $battle.require_running()?;
        $battle.world.log.clear();
        let settings = &$battle.stage.scenario.settings;
        let result = super::in_mode!($battle, |$engine| {
            $engine.begin_change();
            $body.and_then(|value| $engine.conclude(settings, false).map(|()| value))
        });
        $battle.finish(result)
    }};
}
pub(super) use change;

impl<A: Arena> Engine<'_, A> {
    fn spawn(&mut self, arrival: Arrival, stats: &[(StatId, Number)]) -> Fallible {
        let unit = self.enlist(arrival)?;
        for &(stat, value) in stats {
            self.set_base_stat(unit, stat, value)?;
        }
        if self.world.state.progress.steps == 0 {
            self.count_at_start(unit);
        }
        self.enter(unit, Who::NOBODY)
    }

    fn rebase(&mut self, unit: Who, stat: StatId, value: Number) -> Fallible {
        let result = self
            .set_base_stat(unit, stat, value)
            .and_then(|()| self.with_reactions(|engine| engine.watch(unit)));
        self.blame(result, None, unit)
    }

    fn halt(&mut self, unit: Who) -> Fallible {
        if self.world.state.intents[unit].is_busy() {
            self.interrupt(unit, Reason::Constrained);
        }
        let state = &mut self.world.state;
        (state.units[unit].by_host, state.profiles[unit].unscripted) = (true, true);
        state.orders.retain(|_, order| order.actor != unit);
        self.rouse(unit);
        for row in 0..self.world.state.errands.len() {
            let deferred = self.world.state.errands[row].deferred;
            if deferred.actor == unit && !deferred.finished {
                self.finish_errand(row);
            }
        }
        A::ground_projectiles(self, unit);
        Ok(())
    }
}

impl Battle {
    /// Adds a unit, with its items and starting statuses. In turns it acts from the next round.
    ///
    /// # Errors
    /// If a name is unknown or taken, the point is off the field, the battle is over, or an effect fails.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitId, Error> {
        let (content, spawning) = (self.content.compiled(), &spawn.0);
        let kind: KindId = error::find(&content.kinds, "unit", &spawning.unit)?;
        let teams = &self.stage.scenario.settings.teams;
        let place = |name: &str| teams.iter().position(|team| **team == *name);
        let team = place(&spawning.team).or_else(|| place(&crate::content::composed(&spawning.team)));
        let team = team
            .ok_or_else(|| Error::unknown("team", &spawning.team, teams.iter().map(|team| &**team)))?
            as u16;
        let stats = spawning
            .stats
            .iter()
            .map(|(name, value)| Ok((error::find(&content.stats, "stat", name)?, *value)));
        let stats: Vec<_> = stats.collect::<Result<_, Error>>()?;
        // A name that comes back, as a player's does after each death, must not bring the same luck with it.
        let name_hash = spawning.name.as_deref().map(|name| hash_name(name) ^ mix(self.steps()));
        let arrival = Arrival { kind, team, at: on_the_field(spawning.at)?, name_hash, summoned: false };
        self.require_running()?;
        let serial = self.world.state.progress.next_serial;
        if let Some(name) = &spawning.name {
            if name.contains('#') || self.with_given_name(name).is_some() {
                return Err(Error::invalid(format!(
                    "the name {name:?} is taken, or has the `#` that is kept for unnamed units"
                )));
            }
            self.labels.push((serial, name.as_str().into()));
        }
        change!(self, |engine| engine.spawn(arrival, &stats))?;
        self.note(true, || Input::Spawn(spawning.clone()));
        Ok(self.handle_of_serial(serial))
    }

    /// Takes a unit out of the battle, living or dead, with no reactions. Its handle goes stale.
    ///
    /// # Errors
    /// If the handle is bad or the battle is over.
    pub fn despawn(&mut self, unit: UnitId) -> Result<(), Error> {
        let serial = self.serial_of(unit)?;
        change!(self, |engine| {
            let unit = engine.world.state.present(serial);
            engine.with_reactions(|engine| engine.dismiss(unit))
        })?;
        self.note(true, || Input::Despawn { unit: serial });
        Ok(())
    }

    /// Puts a unit somewhere. It is cheap enough to call for every unit in every frame, and leaves the
    /// events as they are.
    ///
    /// # Errors
    /// If the handle is bad or the point is off the field.
    pub fn place(&mut self, unit: UnitId, at: Point) -> Result<(), Error> {
        let who = self.resolve(unit)?;
        self.world.state.positions[who] = on_the_field(at)?;
        self.world.state.commit_positions();
        self.realtime.moved();
        self.touched = true;
        self.note(true, || Input::Place { unit: unit.number(), at });
        Ok(())
    }

    /// Sets who decides what a unit does. It leaves the events as they are.
    ///
    /// # Errors
    /// If the handle is bad.
    pub fn set_control(&mut self, unit: UnitId, control: Control) -> Result<(), Error> {
        let (who, state) = (self.resolve(unit)?, &mut self.world.state);
        state.units[who].by_host = control == Control::Host;
        if !state.intents[who].is_busy() {
            state.intents[who] = Intent::IDLE;
            self.world.work.disturbed = true;
        }
        self.finish(Ok(()))?;
        self.note(true, || Input::SetControl { unit: unit.number(), control });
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
        let (serial, stat, value) = (self.serial_of(unit)?, stat_id(stat, &self.content)?, value.into());
        change!(self, |engine| engine.rebase(engine.world.state.present(serial), stat, value))?;
        let content = self.content.clone();
        let stat = content.compiled().stats.name(stat);
        self.note(true, || Input::SetBaseStat { unit: serial, stat: stat.to_owned(), value });
        Ok(())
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
    /// delays, and the rest of its script. It is then under the host's [`Control`]. This is the way past a
    /// step that the unit makes fail.
    ///
    /// # Errors
    /// If the handle is bad or the battle is over.
    pub fn halt(&mut self, unit: UnitId) -> Result<(), Error> {
        // What a unit set going outlives it, so it may have left.
        let serial = self.serial_of(unit).or_else(|error| {
            if matches!(error, Error::StaleHandle) { Ok(unit.number()) } else { Err(error) }
        })?;
        self.world.state.with_serial(serial).ok_or(Error::StaleHandle)?;
        change!(self, |engine| engine
            .world
            .state
            .with_serial(serial)
            .map_or(Ok(()), |unit| engine.halt(unit)))?;
        self.note(true, || Input::Halt { unit: serial });
        Ok(())
    }

    /// In real time: says that a projectile has hit a unit, by the game's own collisions. Its effects run now.
    /// A piercing projectile flies on, and reaches no unit twice.
    ///
    /// # Errors
    /// If the projectile is no longer in flight, the unit is dead or untargetable, or an effect fails.
    pub fn report_hit(&mut self, projectile: u64, unit: UnitId) -> Result<(), Error> {
        let (who, serial) = (self.resolve(unit)?, unit.number());
        let flying = |state: &crate::state::State| {
            state
                .flights
                .iter()
                .position(|flight| flight.deferred.id == projectile && !flight.deferred.finished)
        };
        let shooter =
            self.world.state.flights[flying(&self.world.state).ok_or(Error::StaleHandle)?].deferred.actor;
        if self.world.state.units[who].life != Life::Alive || self.view().is_hidden_from(shooter, who) {
            return Err(Error::Refused(Box::new(self.explain_refusal(Reason::BadTarget.into()))));
        }
        self.require_running()?;
        self.world.log.clear();
        let engine: &mut Engine<Realtime> = &mut Engine {
            content: self.content.compiled(),
            world: &mut self.world,
            arena: &mut self.realtime,
        };
        engine.begin_change();
        let who = engine.world.state.present(serial);
        let struck = flying(&engine.world.state)
            .map_or(Ok(()), |row| engine.strike(row, who, engine.world.state.positions[who]));
        let result = struck.and_then(|()| engine.conclude(&self.stage.scenario.settings, false));
        self.finish(result)?;
        self.note(true, || Input::ReportHit { projectile, unit: serial });
        Ok(())
    }

    /// In turns: sets who is still to act in this round, and in what order. Later rounds go by agility again.
    ///
    /// # Errors
    /// If a handle is bad or given twice, or no round is under way.
    pub fn set_initiative(&mut self, order: &[UnitId]) -> Result<(), Error> {
        let units: Vec<Who> = order.iter().map(|&unit| self.resolve(unit)).collect::<Result<_, _>>()?;
        let state = &mut self.world.state;
        if state.progress.turn.phase == Phase::StartRound {
            return Err(Error::not_now("no round of turns is under way"));
        } else if units.iter().collect::<std::collections::BTreeSet<_>>().len() < units.len() {
            return Err(Error::invalid("a unit is in the initiative order twice"));
        }
        state.initiative.truncate(state.progress.turn.next as usize);
        state.initiative.extend(units.into_iter());
        self.finish(Ok(()))?;
        self.note(true, || Input::SetInitiative { order: order.iter().map(|unit| unit.number()).collect() });
        Ok(())
    }
}
