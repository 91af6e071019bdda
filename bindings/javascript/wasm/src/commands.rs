//! Orders. One is drafted in the battle and then used, so that it needs no object for the collector to track.

use peleja_shared::{self as shared, Aim, Order, Position, UnitHandle};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::numbers::whole;
use crate::reading::{Address, address};

#[derive(Default)]
pub struct Draft {
    actor: UnitHandle,
    ability: String,
    target: Option<Aim>,
    rolls: Vec<u32>,
    critical: Option<bool>,
    reaching: Option<Vec<UnitHandle>>,
}

impl Draft {
    pub fn target(&self) -> Aim {
        self.target.unwrap_or(Aim::Unit(0))
    }

    fn order(&self) -> Order<'_> {
        Order {
            rolls: &self.rolls,
            critical: self.critical,
            reaching: self.reaching.as_deref(),
            ..Order::new(self.actor, &self.ability, self.target())
        }
    }
}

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
        (self.draft.rolls, self.draft.critical, self.draft.reaching) = (rolls?, critical, reaching);
        Ok(())
    }

    pub fn check(&mut self) -> Result<Address> {
        self.shelves.verdict = self.shared.check(&self.draft.order())?;
        Ok(address(&self.shelves.verdict))
    }

    pub fn submit(&mut self) -> Result<()> {
        Ok(self.shared.submit(&self.draft.order())?)
    }

    pub fn queue(&mut self) -> Result<()> {
        Ok(self.shared.queue(&self.draft.order())?)
    }

    pub fn preview_json(&self) -> Result<String> {
        Ok(self.shared.preview_json(&self.draft.order())?)
    }

    pub fn end_turn(&mut self) -> Result<()> {
        Ok(self.shared.end_turn()?)
    }
}
