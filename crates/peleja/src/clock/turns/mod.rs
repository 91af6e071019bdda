//! Turn mode: rounds, initiative and turns.

mod actions;
mod answers;
mod extra_attacks;
mod footwork;
mod goals;
mod muster;
mod order;
mod plans;
mod shots;
mod targets;
mod timers;
mod vantages;
mod walking;

use crate::content::model::{Actions, Boundary, Scenario, UnitRole};
use crate::number::{Number, Time};
use crate::rules::{Engine, Fallible, OrOverflow, Record, Space};
use crate::state::{Doing, Life, Phase, Turn, Who};

/// What turns derive from the state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turns {
    muster: muster::Muster,
}

impl<S: Space> Engine<'_, Turns, S> {
    /// Plays one boundary or one action.
    #[cfg_attr(for_speed, inline(always))]
    pub fn step(&mut self, scenario: &Scenario) -> Fallible {
        let turn = &self.world.state.globals.turn;
        let phase = turn.phase;
        let unit = turn.unit;
        let mut last = false;
        let mut turn_of = Who::NOBODY;
        self.world.state.globals.steps += 1;
        if phase == Phase::Acting {
            let row = self.world.state.units[unit];
            let fights = row.life == Life::Alive && !self.world.state.has_lost(unit);
            let scripted = self.view().next_scripted(scenario).filter(|_| row.life == Life::Alive);
            match scripted {
                Some(place) => self.follow_script(scenario, place, unit)?,
                None if fights && self.take_action(unit, &self.content.kinds[row.kind])? => {}
                None => self.end_turn()?,
            }
        } else if phase == Phase::StartRound {
            self.start_round(scenario)?;
        } else if let Some(unit) = self.next_in_line() {
            turn_of = unit;
            self.start_turn(unit)?;
            if self.view().next_scripted(scenario).is_some() {
                self.keep_script_to_first_turn(unit);
            }
        } else {
            last = self.end_round(scenario)?;
        }
        self.conclude(&scenario.settings, last)?;
        self.tally_step(turn_of);
        self.count_work(&scenario.settings)
    }

    /// Plays a step that the host or a player has chosen, in place of the tactics of the unit whose turn it is.
    #[inline]
    pub fn step_by_choice(
        &mut self,
        scenario: &Scenario,
        choice: impl FnOnce(&mut Self) -> Fallible,
    ) -> Fallible {
        self.world.state.globals.steps += 1;
        choice(self)?;
        self.conclude(&scenario.settings, false)?;
        self.tally_step(Who::NOBODY);
        self.count_work(&scenario.settings)
    }

    #[inline(never)]
    fn start_round(&mut self, scenario: &Scenario) -> Fallible {
        let globals = &mut self.world.state.globals;
        globals.time =
            self.content.rules.round_seconds.checked_scale(globals.round.into(), 1).or_overflow()?;
        globals.round = globals.round.checked_add(1).or_overflow()?;
        while scenario.script.get(globals.script_next as usize).is_some_and(|entry| entry.due < globals.time)
        {
            globals.script_next += 1;
        }
        let first = globals.round == 1;
        self.world.work.now = globals.time;
        self.record(|_| Record::RoundStarted);
        if first {
            self.announce_battle_start()?;
        }
        self.admit_arrivals()?;
        self.cross(Boundary::StartRound, None)?;
        self.settle_auras()?;
        self.order_round()?;
        self.find_agility_to_outpace();
        self.world.state.globals.turn = Turn { phase: Phase::NextTurn, ..Turn::default() };
        if self.world.state.globals.tallies.anyone_shows_intent {
            self.make_missing_plans()?;
        }
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    fn start_turn(&mut self, unit: Who) -> Fallible {
        let mut actions = self.allowance(unit);
        let state = &mut self.world.state;
        if state.profiles[unit].extra_actions != Actions::default() {
            actions = actions.plus(std::mem::take(&mut state.profiles[unit].extra_actions));
        }
        let globals = &mut state.globals;
        globals.turn = Turn {
            phase: Phase::Acting,
            next: globals.turn.next,
            unit,
            actions,
            extra_attack: true,
            actions_taken: 0,
            last_instance: globals.last_instance,
            script_next: globals.script_next,
            walked: Number::ZERO,
            has_just_walked: false,
        };
        let time = globals.time;
        let regenerates = globals.tallies.anyone_regenerates;
        self.record(|_| Record::TurnStarted(unit));
        if regenerates {
            self.regenerate(unit, time, time.saturating_add(self.content.rules.round_seconds))?;
        }
        if self.world.state.anyone_has_cards() {
            self.draw_hand(unit)?;
        }
        self.cross(Boundary::StartActivation, Some(unit))?;
        if self.world.state.intents[unit].doing == Doing::Channelling {
            self.pulse_channel(unit)?;
        }
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    fn allowance(&self, unit: Who) -> Actions {
        let rules = &self.content.rules;
        let state = &self.world.state;
        if self.kind(unit).role != UnitRole::Boss {
            return rules.actions;
        }
        let opponents = state.globals.tallies.at_start
            - state.total_of_side(state.units[unit].team, |team| team.at_start);
        rules.boss_actions.iter().rfind(|row| row.0 <= opponents).map_or(rules.actions, |row| row.1)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn end_turn(&mut self) -> Fallible {
        let unit = self.world.state.globals.turn.unit;
        // From here on, extra actions are for its next turn.
        self.world.state.globals.turn.phase = Phase::NextTurn;
        self.cross(Boundary::EndActivation, Some(unit))?;
        self.pass_turn_time(unit)?;
        if self.world.state.anyone_has_cards() {
            self.discard_hand(unit)?;
        }
        if self.world.state.globals.tallies.anyone_shows_intent {
            self.plan_next_turn(unit)?;
        }
        self.record(|_| Record::TurnEnded(unit));
        Ok(())
    }

    /// Tells whether it was the last round.
    #[inline(never)]
    fn end_round(&mut self, scenario: &Scenario) -> Fallible<bool> {
        // From here on, changes to turns are for the next round.
        self.world.state.globals.turn.phase = Phase::StartRound;
        self.cross(Boundary::EndRound, None)?;
        self.run_timed_effects()?;
        self.end_lifetimes()?;
        self.count_upkeep();
        self.count_looks_of_newcomers();
        let globals = &mut self.world.state.globals;
        globals.turn = Turn::default();
        Ok(globals.round >= scenario.settings.max_rounds)
    }
}

impl Actions {
    fn plus(self, more: Self) -> Self {
        Self { main: self.main.saturating_add(more.main), utility: self.utility.saturating_add(more.utility) }
    }
}

/// The whole rounds in a length of time.
fn whole_rounds(seconds: Time, round_seconds: Time) -> Time {
    Number(seconds.0 - seconds.0 % round_seconds.0)
}
