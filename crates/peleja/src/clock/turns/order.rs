//! The order of a round's turns, and effects that change it.

use std::cmp::Reverse;

use super::Turns;
use crate::content::model::TurnOrder;
use crate::ids::{DenseId, StatId};
use crate::limits;
use crate::number::Number;
use crate::rules::{Engine, Fallible, Limit, OrOverflow, Space, TurnChange, World};
use crate::state::{Life, Phase, Scope, State, Who};

impl<S: Space> Engine<'_, Turns, S> {
    #[inline]
    pub(super) fn order_round(&mut self) -> Fallible {
        let rules = &self.content.rules;
        let is_by_agility = rules.initiative.is_none() && rules.turn_order == TurnOrder::EachRound;
        if self.world.work.no_shortcuts || !is_by_agility || !self.initiative_stands() {
            self.draw_up_initiative()?;
        }
        if self.world.state.globals.tallies.turns_are_owed { self.settle_owed_turns() } else { Ok(()) }
    }

    /// Whether the last round's order is still right without the dead, as it is in most.
    #[inline]
    fn initiative_stands(&mut self) -> bool {
        let state = &mut self.world.state;
        let turns = (state.globals.tallies.living + state.globals.tallies.commanders) as usize;
        if state.initiative.len() > turns {
            let State { initiative, units, .. } = state;
            initiative.retain(|_, unit| units.get(unit.index()).is_some_and(|it| it.life == Life::Alive));
        }
        let mut ahead = (Reverse(Number::NEVER), 0);
        for &unit in state.initiative.iter() {
            let agility = if state.is_alive(unit) { state.stored_stat(unit, StatId::AGILITY) } else { None };
            let Some(agility) = agility else { return false };
            let rank = (Reverse(agility), state.luck[unit].key);
            if rank <= std::mem::replace(&mut ahead, rank) {
                return false;
            }
        }
        state.initiative.len() == turns
    }

    #[inline(never)]
    fn draw_up_initiative(&mut self) -> Fallible {
        self.for_each_where(State::is_alive, Self::rank)?;
        let World { state, work, .. } = &mut *self.world;
        work.ranked.sort_unstable();
        state.initiative.truncate(0);
        state.initiative.extend(work.ranked.drain(..).map(|ranked| ranked.2));
        Ok(())
    }

    /// Enters each of a unit's turns of the round in the ranking.
    fn rank(&mut self, unit: Who) -> Fallible {
        let order = self.content.rules.turn_order;
        let kept = self.world.state.profiles[unit].pace.initiative.filter(|_| order == TurnOrder::Once);
        let initiative = kept.map_or_else(|| self.initiative_of(unit), Ok)?;
        match order {
            TurnOrder::Gauge => return self.fill_gauge(unit, initiative.max(Number::ZERO)),
            TurnOrder::Once => self.world.state.profiles[unit].pace.initiative = Some(initiative),
            TurnOrder::EachRound => {}
        }
        self.world.work.ranked.push((Reverse(initiative), self.world.state.luck[unit].key, unit));
        Ok(())
    }

    fn initiative_of(&mut self, unit: Who) -> Fallible<Number> {
        let Some(formula) = &self.content.rules.initiative else {
            return self.view().stat(unit, StatId::AGILITY);
        };
        let rolls = self.world.work.rolls.len();
        let initiative =
            self.compute(formula, &Scope { rolls_at: rolls as u32, ..Scope::of(unit, Who::NOBODY) });
        self.world.work.rolls.truncate(rolls);
        initiative
    }

    /// The gauge fills evenly through the round, so a turn ranks by the share of the round that is left when it is earned.
    fn fill_gauge(&mut self, unit: Who, gain: Number) -> Fallible {
        let size = self.content.rules.gauge_size;
        let held = self.world.state.profiles[unit].pace.initiative.unwrap_or_default();
        // A reload may have left more in it than it holds.
        let mut level = held.clamp(Number::ZERO, Number(size.0 - 1)).checked_add(gain).or_overflow()?;
        while level >= size {
            level = level.saturating_sub(size);
            self.check_turns(self.world.work.ranked.len() + 1)?;
            let left = level.checked_div(gain).or_overflow()?;
            self.world.work.ranked.push((Reverse(left), self.world.state.luck[unit].key, unit));
        }
        self.world.state.profiles[unit].pace.initiative = Some(level);
        Ok(())
    }

    fn check_turns(&self, turns: usize) -> Fallible {
        let most = limits::COUNT + limits::TURNS_FOR_EACH_UNIT * self.world.state.globals.tallies.living;
        if turns > most as usize { Err(Limit::Turns.into()) } else { Ok(()) }
    }

    #[cold]
    fn settle_owed_turns(&mut self) -> Fallible {
        self.world.state.globals.tallies.turns_are_owed = false;
        self.for_each_where(State::is_alive, |engine, unit| {
            let pace = engine.world.state.profiles[unit].pace;
            if pace.places_later != 0 && engine.move_turn(unit, 0, pace.places_later)? {
                engine.world.state.profiles[unit].pace.places_later = 0;
            } else {
                // A slow gauge may have given it no turn to move.
                engine.world.state.globals.tallies.turns_are_owed |= pace.places_later != 0;
            }
            Ok(())
        })?;
        self.for_each_where(State::is_alive, |engine, unit| {
            match engine.world.state.profiles[unit].pace.extra_turns {
                0 => Ok(()),
                turns => {
                    engine.world.state.profiles[unit].pace.extra_turns = 0;
                    engine.insert_turns(unit, 0, turns.into())
                }
            }
        })
    }

    #[inline]
    pub(super) fn next_in_line(&mut self) -> Option<Who> {
        let state = &mut self.world.state;
        while let Some(&unit) = state.initiative.get(state.globals.turn.next as usize) {
            state.globals.turn.next += 1;
            if !state.is_alive(unit) {
                continue;
            } else if state.profiles[unit].pace.turns_to_skip == 0 {
                return Some(unit);
            }
            state.profiles[unit].pace.turns_to_skip -= 1;
        }
        None
    }

    /// A round's script entries run once, however many turns their actor has in it.
    #[cold]
    pub(super) fn keep_script_to_first_turn(&mut self, unit: Who) {
        let state = &mut self.world.state;
        if state.initiative.iter().take(state.globals.turn.next as usize - 1).any(|&earlier| earlier == unit)
        {
            state.globals.turn.script_next = u32::MAX;
        }
    }

    pub(super) fn change_turn(&mut self, unit: Who, how: TurnChange, count: u32) -> Fallible {
        let turn = self.world.state.globals.turn;
        let next = (turn.phase != Phase::StartRound).then_some(turn.next as usize);
        let mut pace = self.world.state.profiles[unit].pace;
        let turns = count.min(u16::MAX.into()) as u16;
        match (how, next) {
            (TurnChange::Skip, _) => pace.turns_to_skip = pace.turns_to_skip.saturating_add(turns),
            (TurnChange::Grant, Some(next)) => return self.insert_turns(unit, next, count as usize),
            (TurnChange::Grant, None) => pace.extra_turns = pace.extra_turns.saturating_add(turns),
            (TurnChange::Delay | TurnChange::Hasten, _) => {
                let places = i32::try_from(count).unwrap_or(i32::MAX);
                let later = if how == TurnChange::Delay { places } else { -places };
                if next.map_or(Ok(false), |next| self.move_turn(unit, next, later))? {
                    return Ok(());
                }
                pace.places_later = pace.places_later.saturating_add(later);
            }
        }
        self.world.state.profiles[unit].pace = pace;
        self.world.state.globals.tallies.turns_are_owed = true;
        Ok(())
    }

    /// Moves the unit's first turn from the place `from` on past so many living units' turns, and tells if it has one.
    fn move_turn(&mut self, unit: Who, from: usize, later: i32) -> Fallible<bool> {
        self.spend(self.world.state.initiative.len() as u32 / limits::LOOKS_FOR_ONE_WORK)?;
        let state = &mut self.world.state;
        let to_come = from..state.initiative.len();
        let Some(place) = to_come.clone().find(|&place| state.initiative[place] == unit) else {
            return Ok(false);
        };
        let counts = |&other: &usize| state.is_alive(state.initiative[other]);
        let places = later.unsigned_abs() as usize;
        if later > 0 {
            let last = (place + 1..to_come.end).filter(counts).take(places).last().unwrap_or(place);
            state.initiative.write_range(place..last + 1).rotate_left(1);
        } else {
            let first = (from..place).rev().filter(counts).take(places).last().unwrap_or(place);
            state.initiative.write_range(first..place + 1).rotate_right(1);
        }
        Ok(true)
    }

    fn insert_turns(&mut self, unit: Who, place: usize, turns: usize) -> Fallible {
        let end = self.world.state.initiative.len().saturating_add(turns);
        self.check_turns(end)?;
        self.spend((end - place) as u32 / limits::LOOKS_FOR_ONE_WORK)?;
        let initiative = &mut self.world.state.initiative;
        initiative.extend(std::iter::repeat_n(unit, turns));
        initiative.write_range(place..end).rotate_right(turns);
        Ok(())
    }
}
