//! Rows as the data classes of `peleja._rows`.

use peleja_shared::{self as shared, Battle, Field, Row, number};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::values::{Object, Result, somebody};

fn value<'py>(py: Python<'py>, battle: &Battle, field: Field) -> Result<Object<'py>> {
    Ok(match field {
        Field::Number(millionths) => number::to_f64(millionths).into_bound_py_any(py),
        Field::Whole(whole) => match i64::try_from(whole) {
            // The stable ABI makes a 128-bit integer in several steps.
            Ok(small) => small.into_bound_py_any(py),
            Err(_) => whole.into_bound_py_any(py),
        },
        Field::Flag(flag) => flag.into_bound_py_any(py),
        Field::Unit(unit) => somebody(unit).into_bound_py_any(py),
        Field::Text(name) => (name != 0).then_some(battle.name(name)?).into_bound_py_any(py),
        Field::Keyword(word) => word.into_bound_py_any(py),
        Field::Place(at) => (number::to_f64(at.x), number::to_f64(at.y)).into_bound_py_any(py),
    }?)
}

pub fn one<'py, R: Row>(py: Python<'py>, battle: &Battle, row: &R) -> Result<Object<'py>> {
    static CLASSES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let classes = CLASSES.get_or_try_init(py, || py.import("peleja._rows").map(Bound::unbind))?;
    let values: Vec<_> = row.fields().map(|(_, field)| value(py, battle, field)).collect::<Result<_>>()?;
    Ok(classes.bind(py).call_method1(R::NAME, PyTuple::new(py, values)?)?)
}

/// Each class with the names of the arguments that it is given, in order.
#[pyfunction]
pub fn row_fields() -> Vec<(&'static str, Vec<&'static str>)> {
    fn of<R: Row + Default>() -> (&'static str, Vec<&'static str>) {
        (R::NAME, R::default().fields().map(|(name, _)| name).collect())
    }
    vec![
        of::<shared::AbilityRow>(),
        of::<shared::ActionRow>(),
        of::<shared::ApproachRow>(),
        of::<shared::CardRow>(),
        of::<shared::ChoiceRow>(),
        of::<shared::DestinationRow>(),
        of::<shared::EventRow>(),
        of::<shared::ItemRow>(),
        of::<shared::ParamRow>(),
        of::<shared::PointRow>(),
        of::<shared::ProjectileRow>(),
        of::<shared::ResourceRow>(),
        of::<shared::SideRow>(),
        of::<shared::Standing>(),
        of::<shared::StatusRow>(),
        of::<shared::SuggestionRow>(),
        of::<shared::UnitRow>(),
        of::<shared::ZoneRow>(),
    ]
}
