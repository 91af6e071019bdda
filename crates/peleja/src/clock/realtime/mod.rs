//! Real time: ticks, wind-ups, projectiles and movement.

mod actions;
mod agenda;
mod answers;
mod choice;
mod detours;
mod flights;
mod footwork;
mod linear;
mod movement;
mod pace;
mod ranking;
mod regeneration;
mod routes;
mod separation;
mod stances;
mod timers;
mod traffic;
mod wake_list;

use crate::content::model::{Scenario, ScriptAction};
use crate::number::{Number, SCALE, Time};
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, OrOverflow, Space};
use crate::state::{Order, Who};

/// Tactics look around this often, whatever the tick rate.
const BEAT: Time = Time::from_millionths(50_000);

/// What real time derives from the state, and its scratch space.
#[derive(Clone, Debug, Default)]
pub(crate) struct Realtime {
    wake_list: wake_list::WakeList,
    /// The time of the tick before this one, or of the last beat since; below 0 in the first.
    previous: Time,
    agenda: agenda::Agenda,
    /// No unit has moved, come or grown since the projectiles were last planned.
    plans_hold: bool,
    ranking: ranking::Ranking,
    /// The units that a pass has found to be due, by rank.
    due: Vec<Who>,
    steps: Vec<movement::Step>,
    moves: Vec<(Who, Point)>,
    crowd: separation::Crowd,
    walks: routes::Walks,
    /// How far along its path a projectile touches each unit, with the unit's place in battle order. It is a stack,
    /// since a hit may launch another projectile.
    touches: Vec<(Number, u64, Who)>,
}

impl<S: Space> Engine<'_, Realtime, S> {
    fn time_of(&self, tick: u64) -> Fallible<Time> {
        Number(tick as i64).checked_scale(SCALE, self.content.rules.tick_rate.into()).or_overflow()
    }

    pub fn tick(&mut self, scenario: &Scenario) -> Fallible {
        let tick = self.world.state.globals.steps;
        let time = self.time_of(tick)?;
        let next = self.time_of(tick + 1)?;
        let globals = &mut self.world.state.globals;
        let previous = if tick == 0 { Number(-1) } else { globals.time };
        globals.steps = tick + 1;
        globals.time = time;
        globals.round = self.content.rules.round_at(time);
        self.clock.previous = previous;
        self.world.work.now = previous.max(Time::ZERO);
        self.sweep_flights();
        let is_on_a_map = self.world.state.map.is_some();
        if is_on_a_map {
            self.list_buildings()?;
        }
        if tick == 0 {
            self.announce_battle_start()?;
        }
        self.start_regenerating();

        let is_eventful = self.plan_tick(scenario)?;
        let is_over = is_eventful && self.play_moments(scenario)?;
        if !is_over {
            self.world.work.now = time;
            self.admit_arrivals()?;
        }
        self.regenerate_everyone()?;
        self.world.work.regenerated.clear();
        self.world.work.now = time;
        if is_eventful {
            if !is_over {
                self.run_timers_until(time)?;
            }
            self.close_timers();
        }
        if is_over {
            self.drop_what_lost_its_target()?
        } else {
            self.play_instant(scenario)?
        }

        if is_on_a_map && !scenario.settings.host_moves {
            self.move_on_the_map(next)?;
        } else {
            if self.world.state.globals.tallies.anyone_acts {
                self.walk((!scenario.settings.host_moves).then_some(next))?;
            }
            if self.content.rules.solid_units && !scenario.settings.host_moves {
                self.separate()?;
                self.notice_the_stuck(next)?;
            }
        }
        self.conclude(&scenario.settings, next > scenario.settings.max_seconds)?;
        self.tally_step(Who::NOBODY);
        self.count_upkeep();
        self.count_work(&scenario.settings)
    }

    /// What happens at the tick's own time, after its timers.
    #[inline]
    fn play_instant(&mut self, scenario: &Scenario) -> Fallible {
        self.end_lifetimes()?;
        self.watch_volatile()?;
        self.run_script(scenario)?;
        if !self.world.state.orders.is_empty() {
            self.follow_orders()?;
        }
        if self.world.state.globals.tallies.anyone_acts {
            self.release_due()?;
            self.choose_actions()?;
        }
        if self.world.state.flights.is_empty() { Ok(()) } else { self.fly() }
    }

    #[inline(never)]
    fn follow_orders(&mut self) -> Fallible {
        for place in 0..self.world.state.orders.len() {
            self.command(self.world.state.orders[place])?;
        }
        self.world.state.orders.truncate(0);
        Ok(())
    }

    /// All that is left of a tick in which the battle was decided before the tick's own time.
    #[cold]
    fn drop_what_lost_its_target(&mut self) -> Fallible {
        self.drop_windups_at_the_dead()?;
        self.fizzle_the_lost(self.clock.previous);
        Ok(())
    }

    #[inline]
    fn next_script_entry(&self, scenario: &Scenario) -> Time {
        scenario
            .script
            .get(self.world.state.globals.script_next as usize)
            .map_or(Time::NEVER, |entry| entry.due)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn run_script(&mut self, scenario: &Scenario) -> Fallible {
        while self.next_script_entry(scenario) <= self.world.work.now {
            let state = &mut self.world.state;
            let entry = &scenario.script[state.globals.script_next as usize];
            state.globals.script_next += 1;
            let Some(actor) = state.with_serial(entry.actor) else { continue };
            Realtime::regenerate_until_now(self, actor)?;
            if !self.world.state.is_alive(actor) || self.world.state.profiles[actor].unscripted {
                continue;
            }
            let mark = self.scripted_mark(entry.target);
            match entry.action {
                // Only a scenario in turns has these.
                ScriptAction::Walk(_) => {}
                ScriptAction::Use(ability) => self.command(Order { actor, ability, mark })?,
                ScriptAction::Effects(effects) => self.act(effects, actor, mark, false, 0)?,
            }
        }
        Ok(())
    }
}
