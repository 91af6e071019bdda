//! The public [`Battle`]: it runs the engine in transactions, and turns its rows into handles, views and events.

mod camp;
mod checksum;
mod choices;
mod commands;
mod control;
mod difference;
mod error;
mod events;
mod expectations;
mod explanation;
mod failure;
mod gear;
mod handles;
mod host;
mod host_effect;
mod input;
mod loadout;
mod opening;
mod positions;
mod preview;
mod questions;
mod reload;
mod replay;
mod report;
mod setup;
mod snapshot;
mod spawn;
mod stored;
#[cfg(test)]
mod tests;
mod trial;
mod views;
mod walking;

pub use choices::Choice;
pub use commands::{Action, Command, Refusal, Rulings};
pub use control::{Manner, Stance};
pub use difference::Difference;
pub use error::Error;
pub use events::{
    Absorption, Cause, Dealt, Event, EventKind, Flowed, Held, Mark, RollPurpose, RollSite, Tallier,
};
pub use expectations::Expectation;
pub(crate) use expectations::{WinRate, add_up};
pub use explanation::{Explanation, Line};
pub use failure::Failure;
pub use handles::{Aim, Stat, StatKey, Target, UnitId};
pub use host_effect::Effect;
pub use input::{Input, Performed};
pub use loadout::{CarriedCard, CarriedStatus, Loadout};
pub use positions::Mover;
pub use preview::{Forecast, Preview, Spread};
pub use reload::{LiveStatuses, Patch};
pub use replay::{Change, Omission, Playback, Replay, Session};
pub use setup::Setup;
pub use snapshot::Snapshot;
pub use spawn::Spawn;
pub use stored::RULES_REVISION;
pub(crate) use trial::Trial;
pub use views::{
    Ability, ActionsLeft, Activity, Card, Intention, Map, NamedPlace, Projectile, Resource, Status, Team,
    Terrain, Unit, Zone,
};
pub use walking::{Destination, Route};

use std::sync::Arc;

use crate::clock::{Realtime, Turns};
use crate::content::Content;
use crate::content::model::{Control, Mode, Scenario};
use crate::messages::message;
use crate::number::Number;
use crate::players::Suggestion;
use crate::rules::{AurasHold, Clock, Engine, Fallible, Space, View, World};
use crate::space::{Cells, Plane};
use crate::state::{Ending, Journaled, State, Who};
use replay::Recording;

const STEPS_IN_A_TRANSACTION: u32 = 512;

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// One team was left: the one at this place in [`Battle::teams`].
    Win(usize),
    /// No team was left.
    Draw,
    /// The time limit was reached.
    Timeout,
}

/// Where a battle stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// A step was played, and there are more.
    Running,
    /// Nothing was played: it is the turn of a unit that the host controls. Use [`Battle::submit`] and
    /// [`Battle::end_turn`]. Or such a unit has a [question](Battle::question) to answer.
    Waiting(UnitId),
    /// The battle is over.
    Ended(Outcome),
}

/// How much a battle tells of what happens. It never changes a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Detail {
    /// Nothing, which is the fastest.
    Off,
    /// Events.
    #[default]
    Events,
    /// Events, with an [`Explanation`] of each hit and heal.
    Explanations,
}

/// One battle, in turns or in real time.
///
/// Every call that changes it happens whole or not at all. A clone goes on independently, and the handles of
/// the units that it had at the time work in both.
#[derive(Clone)]
pub struct Battle {
    content: Content,
    blueprint: Blueprint,
    world: World,
    /// What the clocks and the spaces derive from the state.
    turns: Turns,
    cells: Cells,
    realtime: Realtime,
    plane: Plane,
    /// Tells this battle's handles from those of others.
    tag: u32,
    /// The names that the host gave to units, by serial.
    labels: Vec<(u32, Arc<str>)>,
    /// What [`Unit::label`] calls the scenario's units, worked out when first asked.
    placed_labels: std::sync::OnceLock<Arc<views::PlacedLabels>>,
    /// Its units as placed, before the seed has a say. A reset starts from a copy.
    opening: Option<Arc<State>>,
    /// The same once they have all that they start with, by the first team's rank. `None` unless it is worth keeping.
    outfits: Option<[Option<Arc<State>>; 2]>,
    recording: Option<Recording>,
    /// The step that is waiting for an answer.
    pause: Option<Arc<questions::Pause>>,
    detail: Detail,
    /// What the searching player weighed before the last step.
    pub(crate) deliberations: Vec<Suggestion>,
    /// Whether anything has happened since it was set up.
    touched: bool,
}

/// What a battle was set up from.
#[derive(Clone)]
struct Blueprint {
    scenario: Arc<Scenario>,
    /// How many revisions the content had when it gave the scenario; `None` for a [`Setup`].
    revisions: Option<usize>,
}

/// Evaluates `$body` with `$engine` bound to an engine of the battle's mode. This is where a clock gets its space.
macro_rules! in_mode {
    ($battle:expr, |$engine:ident| $body:expr) => {{
        use $crate::rules::Engine;
        let content = $battle.content.compiled();
        let world = &mut $battle.world;
        if world.state.clock.is_realtime {
            let $engine =
                &mut Engine { content, world, clock: &mut $battle.realtime, space: &mut $battle.plane };
            $body
        } else {
            let $engine =
                &mut Engine { content, world, clock: &mut $battle.turns, space: &mut $battle.cells };
            $body
        }
    }};
}
use in_mode;

/// Plays up to `steps` steps, and tells whether it stopped short of them to wait for the host or a player.
/// It also stops when the balance lab has to look.
#[inline(never)]
fn play<C: Clock, S: Space>(engine: &mut Engine<C, S>, scenario: &Scenario, steps: u32) -> Fallible<bool> {
    for _ in 0..steps {
        if C::waits(&engine.view(), scenario) {
            return Ok(true);
        }
        engine.begin_change();
        C::step(engine, scenario)?;
        if engine.world.state.globals.ending.is_some() || engine.world.log.tallied.is_due {
            break;
        }
    }
    Ok(false)
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Places of units taken before this are no longer valid.
    #[inline]
    fn begin_change(&mut self) {
        let World { state, work, .. } = &mut *self.world;
        work.begin_step(state);
        if state.is_due_for_compaction() {
            state.compact(self.content, &mut work.picked);
            work.picked.clear();
            self.forget_derived();
        }
    }
}

impl Battle {
    /// Plays one tick in real time, and one boundary or action in turns. After the end it does nothing.
    /// The random and the searching player decide for their units first.
    ///
    /// # Errors
    /// [`Error::Failed`] if an effect fails. The battle is then as it was before the step, and would fail
    /// again: the [`Failure`] tells what to remove.
    #[inline]
    pub fn step(&mut self) -> Result<Progress, Error> {
        Ok(match self.perform(&Input::Step)? {
            Performed::Waiting(unit) => Progress::Waiting(unit),
            _ => self.outcome().map_or(Progress::Running, Progress::Ended),
        })
    }

    #[inline]
    fn perform_step(&mut self) -> Result<Performed, Error> {
        self.world.log.clear();
        if self.outcome().is_some() {
            return Ok(Performed::Nothing);
        }
        let waits = self.play(1)?;
        Ok(self.acting().filter(|_| waits).map_or(Performed::Done, |unit| Performed::Waiting(unit.id())))
    }

    /// Plays to the end, with no events. This is faster than stepping, and gives the same result.
    ///
    /// # Errors
    /// As [`Self::step`], with the battle as it was before the step that failed; and [`Error::NotNow`] if the
    /// battle never ends or comes to wait for the host.
    pub fn run(&mut self) -> Result<Outcome, Error> {
        if self.blueprint.scenario.settings.endless {
            return Err(Error::not_now(message!("endless_run")));
        }
        self.quietly(Self::play_until_waiting)?;
        self.outcome().ok_or_else(|| Error::not_now(message!("waiting_for_host")))
    }

    fn quietly(
        &mut self,
        play: impl FnOnce(&mut Self) -> Result<Progress, Error>,
    ) -> Result<Progress, Error> {
        let detail = self.detail();
        self.set_detail(Detail::Off);
        self.world.log.clear();
        let result = play(self);
        self.set_detail(detail);
        result
    }

    /// Many steps share one transaction, so that a row is journaled once for all of them. If one fails, they
    /// are played again one at a time, up to it.
    fn play_until_waiting(&mut self) -> Result<Progress, Error> {
        let mut one_at_a_time = self.recording.is_some() || self.may_be_asked();
        loop {
            while !one_at_a_time && self.outcome().is_none() {
                match self.play(STEPS_IN_A_TRANSACTION) {
                    Ok(false) => {}
                    Ok(true) if self.world.state.globals.tallies.has_players => break,
                    Ok(true) => match self.acting() {
                        Some(unit) => return Ok(Progress::Waiting(unit.id())),
                        None => break,
                    },
                    Err(Error::Interrupted) => return Err(Error::Interrupted),
                    Err(_) => one_at_a_time = true,
                }
            }
            match self.step()? {
                Progress::Running => {}
                stopped => return Ok(stopped),
            }
        }
    }

    fn play(&mut self, steps: u32) -> Result<bool, Error> {
        let result = self.play_uncommitted(steps);
        self.finish(result)
    }

    fn play_uncommitted(&mut self, steps: u32) -> Fallible<bool> {
        let scenario = &self.blueprint.scenario;
        in_mode!(self, |engine| play(engine, scenario, steps))
    }

    /// In turns: the unit whose turn it is, if the next step is its own to choose.
    pub(crate) fn chooser(&self) -> Option<Who> {
        self.view().chooser(&self.blueprint.scenario, |_| self.outcome().is_none())
    }

    /// Ends a transaction.
    fn finish<T>(&mut self, result: Fallible<T>) -> Result<T, Error> {
        let result = result.map_err(|fault| self.error_of(fault));
        if result.is_ok() {
            self.world.state.commit();
            self.touched = true;
        } else {
            self.undo();
        }
        self.world.work.now = self.world.state.globals.time;
        let state = &self.world.state;
        if self.labels.len() > state.units.len() {
            self.labels.retain(|label| state.with_serial(label.0).is_some());
        }
        result
    }

    /// The state has been replaced.
    fn forget_derived(&mut self) {
        self.turns.forget();
        self.world.work.auras_hold = AurasHold::NoLonger;
        self.realtime.forget();
        self.plane.forget();
        self.world.work.routes.distrust();
    }

    fn undo(&mut self) {
        self.world.state.roll_back();
        self.world.work.unwind();
        self.world.work.now = self.world.state.globals.time;
        self.world.log.clear();
        self.forget_derived();
        let next_serial = self.world.state.globals.next_serial;
        while self.labels.pop_if(|label| label.0 >= next_serial).is_some() {}
    }

    #[inline]
    pub(crate) fn view(&self) -> View<'_> {
        View::new(self.content.compiled(), &self.world)
    }

    /// How much the battle tells of what happens.
    pub fn detail(&self) -> Detail {
        self.detail
    }

    /// Sets how much the battle tells of what happens from now on.
    pub fn set_detail(&mut self, detail: Detail) {
        self.detail = detail;
        // A replay holds a digest of the events, even if the host reads none.
        self.world.log.recording = detail != Detail::Off || self.recording.is_some();
        self.world.log.explaining = detail == Detail::Explanations;
    }

    /// The content that it is playing by.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Turns or real time.
    pub fn mode(&self) -> Mode {
        self.blueprint.scenario.settings.mode
    }

    /// The seed that it was set up with.
    pub fn seed(&self) -> u64 {
        self.world.state.globals.seed
    }

    /// How many steps have been played.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.world.state.globals.steps
    }

    /// The work that its steps have done, which the rule `max_work` limits.
    pub fn work(&self) -> u64 {
        self.world.state.globals.work
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.world.state.globals.round.max(1)
    }

    /// In seconds: when the last tick happened, or when the round began.
    pub fn time(&self) -> Number {
        self.world.state.globals.time
    }

    /// How it ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.state.globals.ending.map(Outcome::of)
    }
}

impl Outcome {
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Win(team) => Self::Win(team.into()),
            Ending::Draw => Self::Draw,
            Ending::Timeout => Self::Timeout,
        }
    }
}

impl std::fmt::Debug for Battle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Battle");
        fields
            .field("mode", &self.mode())
            .field("seed", &self.seed())
            .field("steps", &self.steps())
            .finish_non_exhaustive()
    }
}
