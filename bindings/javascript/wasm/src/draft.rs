//! An order is drafted in the battle and then used, so that it needs no object for the collector to track.

use peleja_shared::{Aim, Order, UnitHandle};

#[derive(Default)]
pub struct Draft {
    pub actor: UnitHandle,
    pub ability: String,
    pub target: Option<Aim>,
    pub rolls: Vec<u32>,
    pub critical: Option<bool>,
    pub reaching: Option<Vec<UnitHandle>>,
}

impl Draft {
    pub fn target(&self) -> Aim {
        self.target.unwrap_or(Aim::Unit(0))
    }

    pub fn order(&self) -> Order<'_> {
        Order {
            rolls: self.rolls.clone(),
            critical: self.critical,
            reaching: self.reaching.clone(),
            ..Order::new(self.actor, &self.ability, self.target())
        }
    }
}
