//! `peleja._native`, the part of the Python package that is not written in Python.
//!
//! Its types are in `native.pyi.in`, from which `peleja/_native.pyi` is generated.

mod battle;
#[path = "calls.g.rs"]
#[rustfmt::skip]
mod calls;
mod campaign;
mod content;
mod effect;
mod env;
mod lab;
mod orders;
mod players;
mod rows;
mod snapshot;
mod values;
mod waiting;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::battle::Battle;
    #[pymodule_export]
    use crate::campaign::Campaign;
    #[pymodule_export]
    use crate::content::{Content, pack, unpack};
    #[pymodule_export]
    use crate::effect::{Effect, unpack_effect};
    #[pymodule_export]
    use crate::env::Episodes;
    #[pymodule_export]
    use crate::lab::{Grid, Tally, affordable_runs, simulate};
    #[pymodule_export]
    use crate::rows::row_fields;
    #[pymodule_export]
    use crate::snapshot::{Snapshot, unpack_snapshot};
    #[pymodule_export]
    use crate::values::{refuse_keyword, set_message_language};

    #[pymodule_export]
    const VERSION: &str = peleja_shared::VERSION;
}
