//! Units, targets and orders as Python gives them.

use peleja_shared::{self as shared, Aim, Battle, UnitHandle};
use pyo3::prelude::*;

use crate::values::{Result, position};

#[derive(FromPyObject)]
pub enum Unit {
    #[pyo3(annotation = "UnitId")]
    Handle(UnitHandle),
    #[pyo3(annotation = "str")]
    Name(String),
}

impl Unit {
    pub fn within(&self, battle: &Battle) -> Result<UnitHandle> {
        match self {
            Self::Handle(handle) => Ok(*handle),
            Self::Name(name) => Ok(battle.unit_named(name)?),
        }
    }
}

pub fn handles(units: &[Unit], battle: &Battle) -> Result<Vec<UnitHandle>> {
    units.iter().map(|unit| unit.within(battle)).collect()
}

#[derive(FromPyObject)]
pub enum Target {
    #[pyo3(annotation = "UnitId | str")]
    Unit(Unit),
    #[pyo3(annotation = "tuple[float, float]")]
    Point([f64; 2]),
}

impl Target {
    pub fn within(&self, battle: &Battle) -> Result<Aim> {
        match self {
            Self::Unit(unit) => unit.within(battle).map(Aim::Unit),
            Self::Point(point) => position(*point).map(Aim::Point),
        }
    }
}

/// A `peleja.Order`.
#[derive(FromPyObject)]
pub struct Order {
    actor: Unit,
    ability: String,
    target: Target,
    rolls: Vec<u32>,
    critical: Option<bool>,
    reaching: Option<Vec<Unit>>,
}

impl Order {
    pub fn within(&self, battle: &Battle) -> Result<shared::Order<'_>> {
        Ok(shared::Order {
            rolls: self.rolls.clone(),
            critical: self.critical,
            reaching: self.reaching.as_deref().map(|units| handles(units, battle)).transpose()?,
            ..shared::Order::new(self.actor.within(battle)?, &self.ability, self.target.within(battle)?)
        })
    }
}
