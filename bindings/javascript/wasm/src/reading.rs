//! Reading a battle. Rows are left in the module's memory, where `rows.g.ts` reads them in place.

use peleja_shared::{
    AbilityRow, ActionRow, ApproachRow, EventRow, Name, ProjectileRow, ResourceRow, Standing, StatusRow,
    UnitHandle, UnitRow, ZoneRow, number,
};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::whole;

/// Where a row is, or where a list's address and length are. It holds until the next call of its kind.
pub type Address = usize;

pub fn address<T: ?Sized>(value: &T) -> Address {
    std::ptr::from_ref(value).cast::<u8>().expose_provenance()
}

#[derive(Default)]
struct Shelf<Row> {
    rows: Vec<Row>,
    address_and_length: [usize; 2],
}

impl<Row> Shelf<Row> {
    fn show(&mut self) -> Address {
        self.address_and_length = [address(&self.rows[..]), self.rows.len()];
        address(&self.address_and_length)
    }
}

/// The latest answer of each kind.
#[derive(Default)]
pub struct Shelves {
    pub verdict: ActionRow,
    standing: Standing,
    unit: UnitRow,
    approach: ApproachRow,
    events: Shelf<EventRow>,
    units: Shelf<UnitRow>,
    projectiles: Shelf<ProjectileRow>,
    zones: Shelf<ZoneRow>,
    teams: Shelf<Name>,
    initiative: Shelf<UnitHandle>,
    resources: Shelf<ResourceRow>,
    statuses: Shelf<StatusRow>,
    abilities: Shelf<AbilityRow>,
    actions: Shelf<ActionRow>,
}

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

    pub fn events(&mut self) -> Address {
        self.shared.events(&mut self.shelves.events.rows);
        self.shelves.events.show()
    }

    pub fn units(&mut self) -> Address {
        self.shared.units(&mut self.shelves.units.rows);
        self.shelves.units.show()
    }

    pub fn projectiles(&mut self) -> Address {
        self.shared.projectiles(&mut self.shelves.projectiles.rows);
        self.shelves.projectiles.show()
    }

    pub fn zones(&mut self) -> Address {
        self.shared.zones(&mut self.shelves.zones.rows);
        self.shelves.zones.show()
    }

    pub fn teams(&mut self) -> Address {
        self.shared.teams(&mut self.shelves.teams.rows);
        self.shelves.teams.show()
    }

    pub fn initiative(&mut self) -> Address {
        self.shared.initiative(&mut self.shelves.initiative.rows);
        self.shelves.initiative.show()
    }

    pub fn resources(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shared.resources(unit, &mut self.shelves.resources.rows)?;
        Ok(self.shelves.resources.show())
    }

    pub fn statuses(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shared.statuses(unit, &mut self.shelves.statuses.rows)?;
        Ok(self.shelves.statuses.show())
    }

    pub fn abilities(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shared.abilities(unit, &mut self.shelves.abilities.rows)?;
        Ok(self.shelves.abilities.show())
    }

    pub fn actions(&mut self, unit: UnitHandle) -> Result<Address> {
        self.shared.actions(unit, &mut self.shelves.actions.rows)?;
        Ok(self.shelves.actions.show())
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

    pub fn explain_json(&self, unit: UnitHandle, stat: &str) -> Result<String> {
        Ok(self.shared.explain_json(unit, stat)?)
    }

    pub fn events_json(&self) -> String {
        self.shared.events_json()
    }

    pub fn state_json(&self) -> String {
        self.shared.state_json()
    }
}
