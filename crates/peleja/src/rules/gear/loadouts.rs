//! Giving a newcomer what it brings with it.

use crate::content::model::Origin;
use crate::formula::Formula;
use crate::ids::{AbilityId, ItemId, KindId, ParamId, ResourceId, VersionId};
use crate::number::Number;
use crate::rules::{Application, Clock, Deed, Engine, Fallible, Space};
use crate::state::{Given, Tagged, Who};

/// The public [`Loadout`](crate::Loadout), with its names looked up.
pub(crate) struct Loadout {
    pub form: Option<KindId>,
    pub items: Option<Vec<ItemId>>,
    /// Each with whether it is granted or revoked.
    pub abilities: Vec<(AbilityId, bool)>,
    pub charges_spent: Vec<(AbilityId, u32)>,
    pub resources: Vec<(ResourceId, Number)>,
    pub statuses: Vec<Carried>,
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

    /// The part that comes after: what is left of its shields and resources.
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
        for &(resource, value) in &loadout.resources {
            let maximum = self.maximum(unit, resource)?;
            self.world.state.set_resource(unit, resource, value.min(maximum));
        }
        Ok(())
    }
}
