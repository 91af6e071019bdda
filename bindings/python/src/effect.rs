//! What a host can do to a unit directly.

use peleja_shared as shared;
use pyo3::prelude::*;

use crate::values::{Object, Result, exact, internal};

/// Something for `Battle.apply` to do. It goes through the same rules as an effect in a file.
#[pyclass(module = "peleja", frozen)]
pub struct Effect(pub shared::Effect);

#[pymethods]
impl Effect {
    /// All the effects of an ability, free of its legality, cost and cooldown.
    #[staticmethod]
    fn ability(id: &str) -> Self {
        Self(shared::Effect::ability(id))
    }

    /// A direct hit.
    #[staticmethod]
    #[pyo3(signature = (amount, damage_type = "physical"))]
    fn damage(amount: f64, damage_type: &str) -> Result<Self> {
        Ok(Self(shared::Effect::damage(exact(amount)?, damage_type)))
    }

    /// Damage that is no one's blow, as from a trap: it takes no bonuses and is never critical.
    #[staticmethod]
    #[pyo3(signature = (amount, damage_type = "physical"))]
    fn hazard(amount: f64, damage_type: &str) -> Result<Self> {
        Ok(Self(shared::Effect::hazard(exact(amount)?, damage_type)))
    }

    /// Healing.
    #[staticmethod]
    fn heal(amount: f64) -> Result<Self> {
        Ok(Self(shared::Effect::heal(exact(amount)?)))
    }

    /// Adds to a resource, or takes from it, with no modifiers.
    #[staticmethod]
    fn modify_resource(resource: &str, amount: f64) -> Result<Self> {
        Ok(Self(shared::Effect::modify_resource(resource, exact(amount)?)))
    }

    /// Applies a status. A duration is in the status's own unit, and -1 is permanent.
    #[staticmethod]
    #[pyo3(signature = (id, *, stacks = None, duration = None))]
    fn apply_status(id: &str, stacks: Option<u32>, duration: Option<f64>) -> Result<Self> {
        Ok(Self(shared::Effect::apply_status(id, stacks, duration.map(exact).transpose()?)))
    }

    /// Sets the stacks or the duration of a status that the target has.
    #[staticmethod]
    #[pyo3(signature = (id, *, stacks = None, duration = None))]
    fn modify_status(id: &str, stacks: Option<u32>, duration: Option<f64>) -> Result<Self> {
        Ok(Self(shared::Effect::modify_status(id, stacks, duration.map(exact).transpose()?)))
    }

    /// Removes every instance of a status.
    #[staticmethod]
    fn remove_status(id: &str) -> Self {
        Self(shared::Effect::remove_status(id))
    }

    /// Brings back a dead unit, with this much health or else all of it.
    #[staticmethod]
    #[pyo3(signature = (health = None))]
    fn revive(health: Option<f64>) -> Result<Self> {
        Ok(Self(shared::Effect::revive(health.map(exact).transpose()?)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Object<'py>, (Vec<u8>,))> {
        let packed = serde_json::to_vec(&self.0).map_err(internal)?;
        Ok((py.import("peleja._native")?.getattr("unpack_effect")?, (packed,)))
    }
}

#[pyfunction]
pub fn unpack_effect(packed: &[u8]) -> Result<Effect> {
    Ok(Effect(serde_json::from_slice(packed).map_err(internal)?))
}
