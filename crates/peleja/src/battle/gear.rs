//! A host's calls on a unit's items, abilities, form and params.

use super::host::change;
use super::{Battle, Error, Input, UnitId, error};
use crate::content::model::{Compiled, Identity};
use crate::ids::{ParamId, VersionId};
use crate::messages::message;
use crate::number::Number;
use crate::rules::Gear;
use crate::state::Life;

impl Battle {
    /// Puts an item on a unit, living or dead, in place of what is in its `slot`.
    ///
    /// # Errors
    /// If a handle or name is bad, the unit has not arrived, the battle is over, or an effect fails.
    pub fn equip(&mut self, unit: UnitId, item: &str) -> Result<(), Error> {
        self.perform(&Input::Equip { unit: self.number_of(unit)?, item: item.into() }).map(drop)
    }

    /// Takes one copy of an item off a unit, living or dead.
    ///
    /// # Errors
    /// As [`Self::equip`], and if the unit does not have the item.
    pub fn unequip(&mut self, unit: UnitId, item: &str) -> Result<(), Error> {
        self.perform(&Input::Unequip { unit: self.number_of(unit)?, item: item.into() }).map(drop)
    }

    /// Gives a unit an ability, until it is revoked. One that it had before keeps its cooldown and its spent charges.
    ///
    /// # Errors
    /// If a handle or name is bad, the unit has not arrived, the battle is over, or an effect fails.
    pub fn grant_ability(&mut self, unit: UnitId, ability: &str) -> Result<(), Error> {
        self.perform(&Input::GrantAbility { unit: self.number_of(unit)?, ability: ability.into() }).map(drop)
    }

    /// Takes an ability from a unit, whatever gave it.
    ///
    /// # Errors
    /// If a handle or name is bad, the unit has not arrived, the battle is over, or an effect fails.
    pub fn revoke_ability(&mut self, unit: UnitId, ability: &str) -> Result<(), Error> {
        self.perform(&Input::RevokeAbility { unit: self.number_of(unit)?, ability: ability.into() }).map(drop)
    }

    /// Turns a unit into one of the definition `form`. It keeps its handle, its name, its items and its share of health.
    ///
    /// # Errors
    /// If a handle or name is bad, the unit is not alive, the battle is over, or an effect fails.
    pub fn transform(&mut self, unit: UnitId, form: &str) -> Result<(), Error> {
        self.perform(&Input::Transform { unit: self.number_of(unit)?, form: form.into() }).map(drop)
    }

    /// Turns a unit back into what it was made from.
    ///
    /// # Errors
    /// As [`Self::transform`].
    pub fn transform_back(&mut self, unit: UnitId) -> Result<(), Error> {
        self.perform(&Input::TransformBack { unit: self.number_of(unit)? }).map(drop)
    }

    /// Sets a param of the status or item with this [number](super::Status::instance_id). Its shield and its strength
    /// stay as they were worked out when it was applied.
    ///
    /// # Errors
    /// If the handle is bad, the unit holds no such instance, that has no such param, the battle is over, or an effect
    /// fails.
    pub fn set_param(
        &mut self,
        unit: UnitId,
        instance: u64,
        param: &str,
        value: impl Into<Number>,
    ) -> Result<(), Error> {
        let unit = self.number_of(unit)?;
        self.perform(&Input::SetParam { unit, instance, param: param.into(), value: value.into() }).map(drop)
    }

    pub(super) fn perform_equip(&mut self, serial: u32, item: &str) -> Result<(), Error> {
        self.change_gear(serial, Gear::Equip(error::find(&self.content.compiled().items, "item", item)?))
    }

    pub(super) fn perform_unequip(&mut self, serial: u32, item: &str) -> Result<(), Error> {
        let content = self.content.compiled();
        let id = error::find(&content.items, "item", item)?;
        let held = self.world.state.instances_of(self.numbered(serial)?);
        if held.iter().all(|held| content.versions[held.version].identity != Identity::Item(id)) {
            return Err(Error::invalid(message!("item_not_held", item)));
        }
        self.change_gear(serial, Gear::Unequip(id))
    }

    pub(super) fn perform_grant_ability(&mut self, serial: u32, ability: &str) -> Result<(), Error> {
        let ability = error::find(&self.content.compiled().abilities, "ability", ability)?;
        self.change_gear(serial, Gear::Grant(ability))
    }

    pub(super) fn perform_revoke_ability(&mut self, serial: u32, ability: &str) -> Result<(), Error> {
        let ability = error::find(&self.content.compiled().abilities, "ability", ability)?;
        self.change_gear(serial, Gear::Revoke(ability))
    }

    pub(super) fn perform_transform(&mut self, serial: u32, form: Option<&str>) -> Result<(), Error> {
        let form = form.map(|form| error::find(&self.content.compiled().kinds, "unit", form)).transpose()?;
        if self.world.state.units[self.numbered(serial)?].life == Life::Dead {
            return Err(Error::not_now(message!("transform_of_the_dead")));
        }
        self.change_gear(serial, Gear::Transform(form))
    }

    fn change_gear(&mut self, serial: u32, gear: Gear) -> Result<(), Error> {
        if self.world.state.units[self.numbered(serial)?].life == Life::Awaited {
            return Err(Error::not_now(message!("gear_not_arrived")));
        }
        change!(self, |engine| engine.change_gear(engine.world.state.present(serial), gear))
    }

    pub(super) fn perform_set_param(
        &mut self,
        serial: u32,
        instance: u64,
        param: &str,
        value: Number,
    ) -> Result<(), Error> {
        let state = &self.world.state;
        let row = state.find_instance(self.numbered(serial)?, instance);
        let row =
            row.ok_or_else(|| Error::invalid(message!("no_such_instance", instance = instance.to_string())))?;
        let (place, _) = find_param(self.content.compiled(), state.instances.rows[row].version, param)?;
        change!(self, |engine| engine.set_param(engine.world.state.present(serial), instance, place, value))
    }
}

/// A param that a status or an item declares, and its place among them.
pub(super) fn find_param(
    content: &Compiled,
    version: VersionId,
    name: &str,
) -> Result<(u32, ParamId), Error> {
    let params = || content.versions[version].declared_params().iter().map(|param| param.0);
    let found = (0..).zip(params()).find(|&(_, param)| content.params.name(param) == name);
    found.ok_or_else(|| Error::unknown("param", name, params().map(|param| content.params.name(param))))
}
