//! A battle's forks, decisions and suggestions.

use pyo3::prelude::*;

use crate::battle::Battle;
use crate::orders::Unit;
use crate::rows::one;
use crate::values::{Object, Result};
use crate::waiting::interruptibly;

const _: () =
    assert!(peleja_shared::Control::DEFAULT_PLAYOUTS == 2000, "`suggest` shows it in its signature");

#[pymethods]
impl Battle {
    /// A copy with fresh luck, whose dice follow from `salt`. The unit ids given until now work in both.
    fn fork(&self, salt: u64) -> Self {
        Self(self.0.fork(salt))
    }

    /// Plays, with no events, until a unit of the host's has a decision to make or the battle ends. In either mode,
    /// the answer is then `waiting`, with that unit as `acting`.
    fn run_to_decision<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        let standing = interruptibly(py, || self.0.run_to_decision())??;
        one(py, &self.0, &standing)
    }

    /// What the searching player would have a unit do now, and then its other choices from better to worse. It plays
    /// out at most `playouts` forks with the GIL released, and changes nothing.
    #[pyo3(signature = (unit, playouts = 2000))]
    fn suggest<'py>(&self, py: Python<'py>, unit: Unit, playouts: u32) -> Result<Vec<Object<'py>>> {
        let unit = unit.within(&self.0)?;
        let mut copy = self.0.clone();
        let rows = interruptibly(py, || copy.suggest(unit, playouts))??;
        rows.iter().map(|row| one(py, &copy, row)).collect()
    }
}
