//! A battle's state, to go back to.

use pyo3::prelude::*;

use crate::values::Object;

/// A copy of a battle's state, for `Battle.restore`.
#[pyclass(module = "peleja", frozen)]
pub struct Snapshot(pub Kept);

pub enum Kept {
    State(Box<peleja_shared::Snapshot>),
    /// One that has been through `pickle`.
    Save(Vec<u8>),
}

#[pymethods]
impl Snapshot {
    /// It never changes, so it is its own copy.
    fn __copy__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(slf: Py<Self>, _memo: Object) -> Py<Self> {
        slf
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        let save = match &self.0 {
            Kept::State(snapshot) => snapshot.save().unwrap_or_default(),
            Kept::Save(save) => save.clone(),
        };
        Ok((py.import("peleja._native")?.getattr("unpack_snapshot")?, (save,)))
    }
}

#[pyfunction]
pub fn unpack_snapshot(save: &[u8]) -> Snapshot {
    Snapshot(Kept::Save(save.to_vec()))
}
