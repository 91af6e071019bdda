//! Building the tables from the portable form, for the same content or for a revision of it.

use super::portable::{Owned, Pending, WholeUnit};
use crate::battle::{Battle, Error, in_mode};
use crate::content::model::{Compiled, Traits};
use crate::ids::{DenseId, StatId};
use crate::number::{Number, Time};
use crate::rules::{Arena, Engine, Fallible};
use crate::state::*;

impl Battle {
    /// `earlier` is the content that the state was of, if this battle's is a revision of that.
    pub(in crate::battle) fn import(
        &mut self,
        saved: &Owned,
        earlier: Option<&Compiled>,
    ) -> Result<(), Error> {
        self.clear();
        let result = in_mode!(self, |engine| engine.import(saved, earlier));
        self.finish(result)
    }
}

impl<A: Arena> Engine<'_, A> {
    fn import(&mut self, saved: &Owned, earlier: Option<&Compiled>) -> Fallible {
        let state = &mut self.world.state;
        state.progress = Progress { tallies: Tallies::default(), ..saved.progress };
        state.teams.extend(saved.teams.iter().copied());
        state.initiative.extend(saved.initiative.iter().copied());
        state.orders.extend(saved.orders.iter().copied());
        let tallies = &mut state.progress.tallies;
        tallies.at_start = saved.teams.iter().map(|team| team.at_start).sum();
        (tallies.flights, tallies.errands) = (saved.projectiles.len() as u32, saved.errands.len() as u32);
        self.check_room(saved.units.len())?;

        let mut extras = saved.extras.iter();
        for whole in &saved.units {
            let unit = self.import_unit(whole, earlier.unwrap_or(self.content));
            for (instance, extras) in whole.statuses.iter().zip(&mut extras) {
                let extras = self.world.state.numbers.store(extras).start;
                self.world.state.add_instance(unit, Instance { extras, ..*instance });
            }
        }
        for flight in &saved.projectiles {
            let (deferred, pierced) =
                (self.keep(flight, flight.row.deferred), self.world.state.numbers.store(&flight.pierced));
            self.world.state.flights.push(Flight { deferred, pierced, ..flight.row });
        }
        for errand in &saved.errands {
            let deferred = self.keep(errand, errand.row.deferred);
            self.world.state.errands.push(Errand { deferred, ..errand.row });
        }
        self.world.work.begin_step(&self.world.state);
        for unit in self.world.state.everyone() {
            let result = self.derive_unit(unit);
            self.blame(result, None, unit)?;
        }
        for unit in self.world.state.everyone().filter(|_| earlier.is_some()) {
            let result = self.adapt_unit(unit);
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

    /// Abilities are matched by id, since a revision may have added, dropped or reordered them.
    fn import_unit(&mut self, whole: &WholeUnit, earlier: &Compiled) -> Who {
        let overrides = self.world.state.numbers.store(&whole.base_stats);
        let unit =
            self.add_rows(whole.row, Profile { overrides, ..whole.profile }, whole.position, whole.luck);
        let (kind, was, state) = (self.kind(unit), &earlier.kinds[whole.row.kind], &mut self.world.state);
        for def in &kind.resources {
            state.set_resource(
                unit,
                def.resource,
                whole.resources.get(def.resource.index()).copied().unwrap_or(LACKED),
            );
        }
        let (mut intent, mut activity) = (whole.intent, whole.activity);
        let place_now =
            |before: usize| kind.abilities.iter().position(|ability| *ability == was.abilities[before]);
        for (before, used) in whole.abilities.iter().enumerate() {
            if let Some(row) = place_now(before).map(|place| state.ability_row(unit, place as u32)) {
                state.abilities[row] = *used;
            }
        }
        let same_tactics =
            kind.tactics.iter().map(|row| row.ability).eq(was.tactics.iter().map(|row| row.ability));
        for (place, kept) in whole.tactics.iter().enumerate().filter(|_| same_tactics) {
            let row = state.tactic_row(unit, place);
            state.tactics[row] = *kept;
        }
        match intent.is_busy().then(|| place_now(activity.place as usize)) {
            Some(Some(place)) => activity.place = place as u32,
            None if same_tactics => {}
            _ => intent = Intent::IDLE,
        }
        (state.intents[unit], state.activities[unit], state.timers[unit]) = (intent, activity, Time::ZERO);
        state.progress.tallies.anyone_acts |= intent.is_busy();
        self.rouse(unit);
        unit
    }

    fn derive_unit(&mut self, unit: Who) -> Fallible {
        let traits =
            self.view().active(unit).fold(Traits::NONE, |all, (_, status)| all | status.summary.traits);
        self.world.state.units[unit].traits = traits;
        if !self.world.state.instances_of(unit).is_empty()
            || self.world.state.profiles[unit].overrides.len > 0
        {
            (0..self.content.stats.len()).try_for_each(|stat| self.store_stat(unit, StatId::at(stat)))?;
        }
        Ok(())
    }

    /// Fills the resources that a revision gave the unit, and applies its new maxima and speed.
    fn adapt_unit(&mut self, unit: Who) -> Fallible {
        for def in &self.kind(unit).resources {
            if self.world.state.resource(unit, def.resource).is_none() {
                self.world.state.set_resource(unit, def.resource, Number::ZERO);
                self.fill_resource(unit, def)?;
            }
        }
        self.with_reactions(|engine| engine.watch(unit))
    }
}
