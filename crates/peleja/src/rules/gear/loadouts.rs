//! Giving a newcomer what it brings with it.

use crate::content::model::Origin;
use crate::formula::Formula;
use crate::ids::{AbilityId, ItemId, KindId, ParamId, ResourceId, StatId, VersionId};
use crate::number::Number;
use crate::rules::{Application, Clock, Deed, Engine, Fallible, Space};
use crate::state::{CostChange, Given, Life, Tagged, Who};

/// The public [`Loadout`](crate::Loadout), with its names looked up.
pub(crate) struct Loadout {
    pub form: Option<KindId>,
    pub items: Option<Vec<ItemId>>,
    /// Each with whether it is granted or revoked.
    pub abilities: Vec<(AbilityId, bool)>,
    pub charges_spent: Vec<(AbilityId, u32)>,
    pub cooldowns: Vec<(AbilityId, Number)>,
    pub deck: Option<Vec<(AbilityId, CostChange)>>,
    pub resources: Vec<(ResourceId, Number)>,
    pub statuses: Vec<Carried>,
}

/// A unit of the scenario that comes from an earlier battle.
pub(crate) struct Veteran {
    pub unit: Who,
    pub stats: Vec<(StatId, Number)>,
    pub loadout: Loadout,
    pub has_fallen: bool,
}

pub(crate) struct Carried {
    pub version: VersionId,
    pub stacks: u32,
    pub duration: Number,
    /// Each is a constant.
    pub params: Vec<(ParamId, Formula)>,
    pub shield: Option<Number>,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The part that comes first: what the unit is.
    pub fn shape(&mut self, unit: Who, stats: &[(StatId, Number)], loadout: &Loadout) -> Fallible {
        if let Some(deck) = &loadout.deck {
            self.replace_deck(unit, deck)?;
        }
        if let Some(form) = loadout.form {
            self.change_kind(unit, form)?;
        }
        stats.iter().try_for_each(|&(stat, value)| self.set_base_stat(unit, stat, value))
    }

    /// It died in an earlier battle, so nothing reacts, and no boss counts it among its opponents.
    pub fn lay_out(&mut self, unit: Who) -> Fallible {
        if !self.original_kind(unit).commander {
            let state = &mut self.world.state;
            state.teams[usize::from(state.units[unit].team)].at_start -= 1;
            state.globals.tallies.at_start -= 1;
        }
        self.set_resource(unit, ResourceId::HEALTH, Number::ZERO);
        self.set_life(unit, Life::Dead);
        self.finish_death(unit)
    }

    /// The part that comes before the unit's resources are filled.
    pub fn put_on_loadout(&mut self, unit: Who, loadout: &Loadout) -> Fallible {
        self.equip_with(unit, loadout.items.as_deref().unwrap_or(&self.original_kind(unit).items))?;
        for status in &loadout.statuses {
            let result = self.put_on_carried(unit, status);
            self.blame(result, Some(Origin::Status(status.version)), unit)?;
        }
        for &(ability, is_granted) in &loadout.abilities {
            let place = self.place_for(unit, ability)?;
            let row = self.world.state.ability_row(unit, place);
            self.world.state.abilities[row].is_granted = Some(is_granted);
        }
        for &(ability, spent) in &loadout.charges_spent {
            let place = self.place_for(unit, ability)?;
            let row = self.world.state.ability_row(unit, place);
            self.world.state.abilities[row].charges_spent = spent;
        }
        if loadout.abilities.is_empty() { Ok(()) } else { self.settle_abilities(unit) }
    }

    fn put_on_carried(&mut self, unit: Who, status: &Carried) -> Fallible {
        let values_at = self.world.work.values.len();
        self.world.work.values.extend(status.params.iter().filter_map(|param| param.1.constant()));
        self.put_on(&Application {
            version: status.version,
            deed: Deed { actor: unit, target: unit, effect: Tagged::Nothing },
            stacks: status.stacks,
            duration: status.duration,
            params: &status.params,
            values_at,
            custom_data: None,
            given: Given::ByEffect,
            is_copy: false,
        })?;
        self.world.work.values.truncate(values_at);
        Ok(())
    }

    /// The part that comes after: what is left of its shields, cooldowns and resources.
    pub fn wear_down(&mut self, unit: Who, loadout: &Loadout) -> Fallible {
        // Instances are in the order that they were put on.
        let mut unmatched = self.world.state.instance_rows(unit);
        for status in &loadout.statuses {
            let rows = &self.world.state.instances.rows;
            let is_its =
                |&row: &usize| rows[row].version == status.version && rows[row].given == Given::ByEffect;
            let Some(row) = unmatched.clone().find(is_its) else { continue };
            unmatched.start = row + 1;
            if let Some(points) = status.shield {
                self.world.state.set_extra(row, self.status_at(row).summary.shield_at, points);
            }
        }
        for &(ability, left) in &loadout.cooldowns {
            let place = self.place_for(unit, ability)?;
            self.set_cooldown(unit, place, left);
        }
        for &(resource, value) in &loadout.resources {
            let maximum = self.maximum(unit, resource)?;
            self.set_resource(unit, resource, value.min(maximum));
        }
        Ok(())
    }
}
