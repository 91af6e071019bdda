//! Reading a battle.

use peleja_shared::{Name, UnitHandle, number};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::whole;
use crate::shelves::{Address, address, show};

#[wasm_bindgen]
impl Battle {
    pub fn standing(&mut self) -> Address {
        self.shelves.standing = self.shared.standing();
        address(&self.shelves.standing)
    }

    pub fn unit(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shelves.unit = self.shared.unit(unit)?;
        Ok(address(&self.shelves.unit))
    }

    pub fn approach(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shelves.approach = self.shared.approach(unit)?;
        Ok(address(&self.shelves.approach))
    }

    pub fn teams(&mut self) -> Address {
        self.shared.teams(&mut self.shelves.lists.teams);
        show(&self.shelves.lists.teams, &mut self.shelves.shown)
    }

    pub fn initiative(&mut self) -> Address {
        self.shared.initiative(&mut self.shelves.lists.initiative);
        show(&self.shelves.lists.initiative, &mut self.shelves.shown)
    }

    pub fn name(&self, name: Name) -> Result<String> {
        Ok(self.shared.name(name)?.to_owned())
    }

    pub fn unit_named(&self, name: &str) -> Result<UnitHandle> {
        Ok(self.shared.unit_named(name)?)
    }

    pub fn unit_numbered(&self, number: f64) -> Result<UnitHandle> {
        Ok(self.shared.unit_numbered(whole(number, "a unit's number")?)?)
    }

    pub fn unit_name(&self, unit: UnitHandle) -> Result<String> {
        Ok(self.shared.unit_name(unit)?.into_owned())
    }

    pub fn unit_label(&self, unit: UnitHandle) -> Result<String> {
        Ok(self.shared.unit_label(unit)?.into_owned())
    }

    pub fn stat(&self, unit: UnitHandle, stat: &str) -> Result<f64> {
        Ok(number::to_f64(self.shared.stat(unit, stat)?))
    }

    pub fn has_tag(&self, unit: UnitHandle, tag: &str) -> Result<bool> {
        Ok(self.shared.has_tag(unit, tag)?)
    }

    pub fn narrate(&self, language: &str) -> Result<String> {
        Ok(self.shared.narrate(language)?)
    }

    pub fn definition_json(&self, unit: UnitHandle) -> Result<String> {
        Ok(self.shared.definition_json(unit)?)
    }

    pub fn unusable_json(&self, unit: UnitHandle, language: &str) -> Result<String> {
        Ok(self.shared.unusable_json(unit, language)?)
    }

    pub fn question_json(&self, language: &str) -> Result<String> {
        Ok(self.shared.question_json(language)?)
    }

    pub fn explain_json(&self, unit: UnitHandle, stat: &str) -> Result<String> {
        Ok(self.shared.explain_json(unit, stat)?)
    }

    pub fn loadout_json(&self, unit: UnitHandle) -> Result<String> {
        Ok(self.shared.loadout_json(unit)?)
    }

    pub fn events_json(&self) -> String {
        self.shared.events_json()
    }

    pub fn state_json(&self) -> String {
        self.shared.state_json()
    }
}
