//! Units that choose their next action in advance, and show it as an intent.

use super::Turns;
use crate::content::model::{Origin, Tactic};
use crate::number::Time;
use crate::rules::{Engine, Fallible, Record, Space};
use crate::state::{Decider, Mark, Plan, Turn, Who};

impl<S: Space> Engine<'_, Turns, S> {
    /// As a round starts, for those that have not been able to choose until now.
    #[inline(never)]
    pub(super) fn make_missing_plans(&mut self) -> Fallible {
        for place in 0..self.world.state.initiative.len() {
            let unit = self.world.state.initiative[place];
            if self.world.state.profiles[unit].plan.is_none() {
                self.make_plan(unit, self.world.work.now)?;
            }
        }
        Ok(())
    }

    /// As a unit's turn ends, so that even slower units see the plan before it is carried out.
    #[inline(never)]
    pub(super) fn plan_next_turn(&mut self, unit: Who) -> Fallible {
        self.world.state.profiles[unit].plan = None;
        self.make_plan(unit, self.world.state.globals.time.saturating_add(self.content.rules.round_seconds))
    }

    /// Asks the unit's tactics as if it had a fresh turn at that time.
    fn make_plan(&mut self, actor: Who, time: Time) -> Fallible {
        let state = &self.world.state;
        if !self.kind(actor).shows_intent
            || state.units[actor].decider != Decider::Tactics
            || !state.is_alive(actor)
        {
            return Ok(());
        }
        let fresh = Turn {
            actions: self.allowance(actor),
            extra_attack: false,
            walked: Time::ZERO,
            ..state.globals.turn
        };
        let turn = std::mem::replace(&mut self.world.state.globals.turn, fresh);
        let now = std::mem::replace(&mut self.world.work.now, time);
        let chosen = self.row_by_tactics(actor, true)?;
        self.world.state.globals.turn = turn;
        self.world.work.now = now;
        if let Some((place, target)) = chosen.map(|(row, target)| (row.place, target)) {
            self.world.state.profiles[actor].plan =
                Some(Plan { place, target: self.world.state.profiles[target].serial });
            self.record(|engine| Record::Intended {
                actor,
                ability: engine.ability_at(actor, place).0,
                target,
            });
        }
        Ok(())
    }

    /// What the unit has planned, on another target if its own is no longer legal.
    pub(super) fn planned_row(&mut self, actor: Who, may_walk: bool) -> Fallible<Option<(Tactic, Who)>> {
        let state = &self.world.state;
        let Some(Plan { place, target }) =
            state.profiles[actor].plan.filter(|_| state.globals.turn.actions_taken == 0)
        else {
            return Ok(None);
        };
        let ability = self.ability_at(actor, place).0;
        let planned = state.with_serial(target).unwrap_or_default();
        let target = match self.view().refusal::<Turns, S>(actor, ability, Mark::unit(planned)) {
            Ok(None) => Ok(planned),
            Ok(Some(_)) => self.target_for(actor, &Tactic::plain(ability, place), may_walk),
            Err(fault) => Err(fault),
        };
        let target = self.blame(target, Some(Origin::Ability(ability)), actor)?;
        Ok(target.is_somebody().then(|| (Tactic::plain(ability, place), target)))
    }
}
