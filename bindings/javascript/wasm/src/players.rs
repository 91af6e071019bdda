//! Forks, decisions and suggestions.

use peleja_shared::{Control, UnitHandle};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::whole;
use crate::shelves::{Address, address, show};

#[wasm_bindgen]
impl Battle {
    pub fn fork(&self, salt: u64) -> Self {
        self.shared.fork(salt).into()
    }

    pub fn run_to_decision(&mut self) -> Result<Address> {
        self.shelves.standing = self.shared.run_to_decision()?;
        Ok(address(&self.shelves.standing))
    }

    pub fn suggest(&mut self, unit: UnitHandle, playouts: Option<f64>) -> Result<Address> {
        let playouts = playouts.map_or(Ok(Control::DEFAULT_PLAYOUTS), |given| whole(given, "`playouts`"))?;
        self.shelves.suggestion = self.shared.suggest(unit, playouts)?;
        Ok(show(&self.shelves.suggestion, &mut self.shelves.shown))
    }
}
