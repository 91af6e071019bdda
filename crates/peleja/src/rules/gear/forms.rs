//! Transforming a unit: it stays the same unit, and takes another definition.

use crate::content::model::{Identity, UnitDef};
use crate::ids::{KindId, ResourceId, StatId};
use crate::limits;
use crate::number::Number;
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Reason, Record, Space, View};
use crate::state::{Given, Intent, LACKED, Stance, TacticState, Who};

impl View<'_> {
    /// The base maximum of a resource that a transformed unit keeps from its original definition.
    #[cold]
    pub fn kept_maximum(&self, original: KindId, stat: StatId) -> Option<Number> {
        self.content.stats[stat].caps?;
        self.content.kinds[original].stats.iter().find(|given| given.0 == stat).map(|given| given.1)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// With no `form` it goes back. With no `health` it keeps its share of the maximum.
    pub fn transform(&mut self, deed: Deed, form: Option<KindId>, health: Option<Number>) -> Fallible {
        let unit = deed.target;
        let original = self.world.state.original_kind(unit);
        let form = form.unwrap_or(original);
        if form == self.world.state.units[unit].kind {
            return Ok(());
        }
        let old = self.kind(unit);
        let old_maximum = self.maximum(unit, ResourceId::HEALTH)?;
        self.drop_plans(unit);
        self.change_kind(unit, form)?;
        let new = self.kind(unit);
        let original_def = self.original_kind(unit);
        let arriving = new
            .resources
            .iter()
            .filter(|def| !old.has_resource(def.resource) && !original_def.has_resource(def.resource));
        // The new form's statuses may read them before their maximums are known.
        arriving.clone().for_each(|def| self.set_resource(unit, def.resource, Number::ZERO));
        self.swap_starting_statuses(unit, old)?;
        for def in &old.resources {
            if !new.has_resource(def.resource) && !original_def.has_resource(def.resource) {
                self.set_resource(unit, def.resource, LACKED);
            }
        }
        for def in arriving {
            self.fill_resource(unit, def)?;
        }
        let health = self.health_in_new_form(unit, health, old_maximum)?;
        self.set_resource(unit, ResourceId::HEALTH, health);
        self.note_maximums(unit)?;
        self.record(|_| Record::Transformed { deed, form, reverted: form == original, health });
        self.after_gear_change(unit)
    }

    /// They are about abilities and rows of tactics whose places are going to change.
    fn drop_plans(&mut self, unit: Who) {
        if self.world.state.intents[unit].is_busy() {
            self.interrupt(unit, Reason::UnknownAbility);
        }
        let state = &mut self.world.state;
        if state.is_alive(unit) {
            state.intents[unit] = Intent::IDLE;
        }
        state.activities[unit].place = 0;
        state.profiles[unit].stance = Stance::default();
        state.profiles[unit].plan = None;
    }

    /// Gives a unit the base stats, abilities and tactics of a definition.
    pub fn change_kind(&mut self, unit: Who, form: KindId) -> Fallible {
        let new = &self.content.kinds[form];
        for (wanted, &ability) in (0..).zip(&new.abilities) {
            // Rows only change places, so no cooldown or charge is refunded.
            let place = self.place_for(unit, ability)?;
            let state = &mut self.world.state;
            let rows = state.ability_row(unit, wanted)..state.ability_row(unit, place) + 1;
            let rows = state.abilities.write_range(rows);
            rows.rotate_right(1);
            rows[0].is_card |= wanted as usize >= new.first_card();
        }
        // The old definition's abilities count as gained from now on.
        if self.world.state.abilities_of(unit).len() > new.abilities.len() + limits::COUNT as usize {
            return Err(Limit::GainedAbilities.into());
        }
        self.clear_tactics(unit, new.tactics.len());
        let state = &mut self.world.state;
        state.profiles[unit].original_kind = Some(state.original_kind(unit)).filter(|&kind| kind != form);
        state.units[unit].kind = form;
        state.units[unit].traits |= new.form_traits();
        self.world.work.auras_hold = crate::rules::AurasHold::NoLonger;
        let tallies = &mut state.globals.tallies;
        tallies.anyone_has_gained = true;
        tallies.anyone_acts = true;
        tallies.anyone_shows_intent |= new.shows_intent;
        tallies.anyone_regenerates |= new.resources.iter().any(|def| def.regen.is_some());
        self.content.stats.iter().try_for_each(|(stat, _)| self.store_stat(unit, stat))?;
        self.settle_abilities(unit)
    }

    /// Gives the unit that many fresh rows of tactics.
    fn clear_tactics(&mut self, unit: Who, rows: usize) {
        let held = self.kind(unit).tactics.len();
        let state = &mut self.world.state;
        let room = held.max(state.profiles[unit].tactic_room as usize);
        if rows > room {
            state.units[unit].first_tactic = state.tactics.len() as u32;
            state.tactics.extend(std::iter::repeat_n(TacticState::default(), rows));
        }
        state.profiles[unit].tactic_room = room.max(rows) as u32;
        let first = state.tactic_row(unit, 0);
        state.tactics.write_range(first..first + rows).fill(TacticState::default());
    }

    /// Those that both definitions list stay as they are.
    fn swap_starting_statuses(&mut self, unit: Who, old: &UnitDef) -> Fallible {
        let new = self.kind(unit);
        for row in self.world.state.instance_rows(unit).rev() {
            let is_listed =
                matches!(self.status_at(row).identity, Identity::Status(id) if new.statuses.contains(&id));
            if self.world.state.instances.rows[row].given == Given::AtStart && !is_listed {
                self.discard(unit, row)?;
            }
        }
        for &status in new.statuses.iter().filter(|status| !old.statuses.contains(status)) {
            let version = self.content.statuses[status];
            let stacks = self.content.versions[version].default_stacks;
            self.put_on_silently(version, unit, unit, Given::AtStart, stacks)?;
        }
        Ok(())
    }

    /// Only a maximum of 0 kills, and that is for the clamp that follows.
    fn health_in_new_form(
        &mut self,
        unit: Who,
        given: Option<Number>,
        old_maximum: Number,
    ) -> Fallible<Number> {
        let had = self.world.state.resource(unit, ResourceId::HEALTH).unwrap_or_default();
        if had == Number::ZERO {
            return Ok(had);
        }
        let maximum = self.maximum(unit, ResourceId::HEALTH)?;
        let health = match given {
            Some(health) => self.view().rounded(health, &mut ())?,
            None => self.scaled_share(had, old_maximum.max(had), maximum)?,
        };
        Ok(health.min(maximum).max(had.min(Number::ONE)))
    }
}
