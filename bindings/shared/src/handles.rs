//! Between the engine's units and their 64-bit handles.

use peleja::{Unit, UnitId};

use crate::{Error, Result, UnitHandle};

#[inline]
pub(crate) fn handle<'a>(unit: impl Into<Option<Unit<'a>>>) -> UnitHandle {
    unit.into().map_or(0, |unit| unit.id().to_bits())
}

pub(crate) fn id(unit: UnitHandle) -> Result<UnitId> {
    if unit == 0 { Err(Error::invalid("the unit handle is null")) } else { Ok(UnitId::from_bits(unit)) }
}

pub(crate) fn ids(units: &[UnitHandle]) -> Result<Vec<UnitId>> {
    units.iter().copied().map(id).collect()
}
