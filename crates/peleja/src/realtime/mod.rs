//! Real time: ticks, wind-ups, projectiles and movement.

mod actions;
mod arena;
mod choice;
mod flights;
mod linear;
mod movement;
mod ranking;
mod roll_call;
mod separation;
mod space;
mod tree;

use crate::content::model::{Scenario, ScriptAction};
use crate::number::{Number, SCALE, Time};
use crate::point::Point;
use crate::rules::{Engine, Fallible, OrOverflow};
use crate::state::{Life, Order, Who};

/// What real time derives from the state, and its scratch space.
#[derive(Clone, Debug, Default)]
pub(crate) struct Realtime {
    space: space::Space,
    roll_call: roll_call::RollCall,
    /// The time of the tick before this one; below 0 in the first.
    previous: Time,
    /// The units that there were when this tick began. Those summoned since act from the next.
    present: usize,
    ranking: ranking::Ranking,
    /// The units that a pass has found to be due, by rank.
    due: Vec<Who>,
    steps: Vec<movement::Step>,
    moves: Vec<(Who, Point)>,
    touches: Vec<(Number, Who)>,
}

impl Engine<'_, Realtime> {
    fn time_of(&self, tick: u64) -> Fallible<Time> {
        Number(tick as i64).checked_scale(SCALE, self.content.rules.tick_rate.into()).or_overflow()
    }

    pub fn tick(&mut self, scenario: &Scenario) -> Fallible {
        let tick = self.world.state.progress.steps;
        let (time, next) = (self.time_of(tick)?, self.time_of(tick + 1)?);
        let progress = &mut self.world.state.progress;
        let previous = if tick == 0 { Number(-1) } else { progress.time };
        (progress.steps, progress.time) = (tick + 1, time);
        progress.round = u32::try_from(time.0 / self.content.rules.round_seconds.0 + 1).unwrap_or(u32::MAX);
        (self.arena.previous, self.world.work.now) = (previous, time);
        self.arena.present = self.world.state.units.len();
        let (airborne, regenerates) =
            (self.sweep_flights(), self.world.state.progress.tallies.anyone_regenerates);

        if tick == 0 {
            self.announce_battle_start()?;
        }
        self.run_passages(Life::Awaited)?;
        if regenerates && tick > 0 {
            self.world.state.everyone().try_for_each(|unit| self.regenerate(unit, previous, time))?;
        }
        self.run_timers(previous)?;
        self.run_passages(Life::Alive)?;
        self.watch_volatile()?;
        self.run_commands(scenario)?;
        let acting = self.world.state.progress.tallies.anyone_acts;
        if acting {
            self.release_due()?;
            self.choose_actions()?;
        }
        self.run_overdue_timers()?;
        self.world.work.now = time;
        self.fly(airborne)?;
        if acting {
            self.walk((!scenario.settings.host_moves).then_some(next))?;
        }
        if self.content.rules.solid_units && !scenario.settings.host_moves {
            self.separate()?;
        }
        self.conclude(&scenario.settings, next > scenario.settings.max_seconds)
    }

    /// The script entries that are due, and then what the host has submitted.
    fn run_commands(&mut self, scenario: &Scenario) -> Fallible {
        let time = self.world.state.progress.time;
        while let Some(entry) = scenario
            .script
            .get(self.world.state.progress.script_next as usize)
            .filter(|entry| entry.due <= time)
        {
            let state = &mut self.world.state;
            state.progress.script_next += 1;
            let actor = state
                .with_serial(entry.actor)
                .filter(|&actor| state.is_alive(actor) && !state.profiles[actor].unscripted);
            let (Some(actor), mark) = (actor, self.scripted_mark(entry.target)) else { continue };
            self.world.work.now = entry.due;
            match entry.action {
                ScriptAction::Use(ability) => self.command(Order { actor, ability, mark })?,
                ScriptAction::Effects(effects) => self.act(effects, actor, mark, false, 0)?,
            }
        }
        for place in 0..self.world.state.orders.len() {
            self.world.work.now = time;
            self.command(self.world.state.orders[place])?;
        }
        self.world.state.orders.truncate(0);
        Ok(())
    }
}
