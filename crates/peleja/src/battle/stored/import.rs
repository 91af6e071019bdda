//! Building the tables from a stored state.

use super::resolve::{self, Pending, Rows, WholeUnit};
use super::{saved, validation};
use crate::battle::{Battle, Error, in_mode};
use crate::content::model::Settings;
use crate::ids::{DenseId, StatId};
use crate::messages::message;
use crate::number::{Number, Time};
use crate::rules::{Clock, Engine, Fallible, Space};
use crate::state::*;

impl Battle {
    /// Puts a stored state in place of the battle's, which is lost even if this fails.
    pub(in crate::battle) fn import(&mut self, saved: &saved::State) -> Result<(), Error> {
        let damaged = || {
            Error::Unreadable(
                message!("damaged", format = "file", cause = message!("damage_to_state")).into(),
            )
        };
        let rows = resolve::resolve(saved, &self.content, &self.blueprint.scenario.settings)
            .filter(|rows| validation::is_sound(rows, self.content.compiled(), self.mode()))
            .ok_or_else(damaged)?;
        self.clear();
        let label = |unit: &saved::Unit| Some((unit.number, unit.name.as_deref()?.into()));
        self.labels = saved.units.iter().filter_map(label).collect();
        let result = in_mode!(self, |engine| engine.import(&rows, &self.blueprint.scenario.settings));
        self.finish(result)?;
        self.pause = saved.pause.clone().map(Into::into);
        if saved.pause.as_ref().is_some_and(|pause| !self.is_sound(pause)) { Err(damaged()) } else { Ok(()) }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    fn import(&mut self, rows: &Rows, settings: &Settings) -> Fallible {
        let state = &mut self.world.state;
        state.globals = rows.globals;
        state.teams.extend(rows.teams.iter().copied());
        state.ally(&settings.alliances);
        state.initiative.extend(rows.initiative.iter().copied());
        state.orders.extend(rows.orders.iter().copied());
        state.set_cell_changes(rows.cell_changes.clone());
        let tallies = &mut state.globals.tallies;
        tallies.at_start = rows.teams.iter().map(|team| team.at_start).sum();
        tallies.has_players = rows
            .teams
            .iter()
            .any(|team| Decider::of(team.control).0.is_player() || team.next_review.is_some());
        tallies.flights = rows.projectiles.len() as u32;
        tallies.timed_effects = rows.timed_effects.len() as u32;
        self.draw_teams(settings);
        self.check_room(rows.units.len())?;

        rows.units.iter().for_each(|whole| self.import_unit(whole));
        for flight in &rows.projectiles {
            let deferred = self.keep(flight, flight.row.deferred);
            let pierced = self.world.state.numbers.store(&flight.pierced);
            self.world.state.flights.push(Flight { deferred, pierced, ..flight.row });
        }
        for timed_effect in &rows.timed_effects {
            let deferred = self.keep(timed_effect, timed_effect.row.deferred);
            self.world.state.timed_effects.push(TimedEffect { deferred, ..timed_effect.row });
        }
        self.world.work.begin_step(&self.world.state);
        for unit in self.world.state.everyone() {
            let result = self.derive_unit(unit);
            self.blame(result, None, unit)?;
        }
        Ok(())
    }

    fn keep<Row>(&mut self, pending: &Pending<Row>, deferred: Deferred) -> Deferred {
        let state = &mut self.world.state;
        Deferred {
            scope: state.scopes.store(pending.scope.as_slice()),
            values: state.numbers.store(&pending.values),
            ..deferred
        }
    }

    fn import_unit(&mut self, whole: &WholeUnit) {
        let overrides = self.world.state.numbers.store(&whole.base_stats);
        let unit =
            self.add_rows(whole.row, Profile { overrides, ..whole.profile }, whole.position, whole.luck);
        let kind = self.kind(unit);
        let state = &mut self.world.state;
        for (def, value) in state.resources_of(unit, self.content).zip(&whole.resources) {
            state.set_resource(unit, def.resource, value.unwrap_or(Number::ZERO));
        }
        for &(resource, maximum) in whole.maximums.iter().filter(|_| self.content.follows_maximums) {
            let cell = state.known_maximum_cell(unit, resource);
            state.resources[cell] = maximum;
        }
        state.globals.tallies.anyone_regenerates |=
            state.resources_of(unit, self.content).any(|def| def.regen.is_some());
        let (own, gained) = whole.abilities.split_at(kind.abilities.len());
        let rows = state.ability_rows(unit);
        state.abilities.write_range(rows).copy_from_slice(own);
        for &ability in gained {
            state.add_ability(unit, ability);
        }
        for &card in &whole.cards {
            // A reload may have taken it out of the deck.
            if state.abilities_of(unit).iter().all(|row| row.id != card.ability) {
                state.add_ability(unit, AbilityState::of_card(card.ability));
            }
            state.add_card(unit, card);
        }
        for (place, kept) in whole.tactics.iter().enumerate() {
            let row = state.tactic_row(unit, place);
            state.tactics[row] = *kept;
        }
        for (instance, extras) in &whole.statuses {
            let extras = state.numbers.store(extras).start;
            state.add_instance(unit, Instance { extras, ..*instance });
        }
        state.intents[unit] = whole.intent;
        state.activities[unit] = whole.activity;
        state.set_course(unit, whole.course);
        state.timers[unit] = Time::ZERO;
        state.globals.tallies.anyone_acts |= whole.intent.is_busy();
        self.wake_up(unit);
    }

    fn derive_unit(&mut self, unit: Who) -> Fallible {
        let own = self.original_kind(unit).own_traits() | self.kind(unit).form_traits();
        let traits = own | self.view().traits_of_instances(unit);
        self.world.state.units[unit].traits = traits;
        if !self.world.state.instances_of(unit).is_empty()
            || self.world.state.profiles[unit].overrides.len > 0
            || self.world.state.profiles[unit].original_kind.is_some()
        {
            (0..self.content.stats.len()).try_for_each(|stat| self.store_stat(unit, StatId::at(stat)))?;
        }
        Ok(())
    }
}
