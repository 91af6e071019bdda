//! Drafting an order, and asking what it would do.

use peleja_shared::{self as shared, Aim, Position, UnitHandle};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::draft::Draft;
use crate::errors::Result;
use crate::numbers::whole;
use crate::shelves::{Address, address};

#[wasm_bindgen]
impl Battle {
    /// Starts a draft with no target and no rulings.
    pub fn draft(&mut self, actor: UnitHandle, ability: String) {
        self.draft = Draft { actor, ability, ..Draft::default() };
    }

    pub fn aim_at_unit(&mut self, unit: UnitHandle) {
        self.draft.target = Some(Aim::Unit(unit));
    }

    pub fn aim_at_point(&mut self, x: f64, y: f64) -> Result<()> {
        self.draft.target = Some(Aim::Point(Position::from_f64(x, y)?));
        Ok(())
    }

    pub fn rule(
        &mut self,
        rolls: &[f64],
        critical: Option<bool>,
        reaching: Option<Vec<UnitHandle>>,
    ) -> Result<()> {
        let rolls: shared::Result<_> = rolls.iter().map(|&total| whole(total, "a roll")).collect();
        self.draft.rolls = rolls?;
        self.draft.critical = critical;
        self.draft.reaching = reaching;
        Ok(())
    }

    pub fn check(&mut self) -> Result<Address> {
        self.shelves.verdict = self.shared.check(&self.draft.order())?;
        Ok(address(&self.shelves.verdict))
    }

    pub fn why_not(&self, language: &str) -> Result<Option<String>> {
        Ok(self.shared.why_not(&self.draft.order(), language)?)
    }

    pub fn preview_json(&self) -> Result<String> {
        Ok(self.shared.preview_json(&self.draft.order())?)
    }
}
