//! Errors, numbers and JSON on their way to and from Python.

use peleja_shared::{Error, ErrorKind, Number, Position, Reason, UnitHandle, message_language, number};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

pub type Object<'py> = Bound<'py, PyAny>;

/// A failure on its way to being an exception.
pub struct Raised(PyErr);

pub type Result<T> = std::result::Result<T, Raised>;

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        raised.0
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Self(Python::attach(|py| exception(py, &error).map_or_else(|other| other, PyErr::from_value)))
    }
}

impl From<peleja_lab::Error> for Raised {
    fn from(error: peleja_lab::Error) -> Self {
        let kind = match error {
            peleja_lab::Error::Load(faults) => return Error::from(*faults).into(),
            peleja_lab::Error::NoScenario => ErrorKind::NoScenario,
            _ => ErrorKind::Invalid,
        };
        Error::new(kind, error.text(message_language())).into()
    }
}

fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Object<'py>> {
    let kind: &str = error.kind.into();
    let reason: Option<&str> = (error.reason != Reason::None).then(|| error.reason.into());
    let raised = py.import("peleja._errors")?.call_method1("PelejaError", (&error.message,))?;
    raised.setattr("kind", kind)?;
    raised.setattr("reason", reason)?;
    raised.setattr("actor", somebody(error.actor))?;
    raised.setattr("holder", somebody(error.holder))?;
    raised.setattr("details", decoded(py, &error.details_json())?)?;
    Ok(raised)
}

/// Raises what Python does for an unknown keyword, with the nearest right one.
#[pyfunction]
pub fn refuse_keyword(function: &str, keyword: &str, known: Vec<String>) -> PyResult<()> {
    let error = peleja_shared::unknown_key(&format!("the arguments of {function}()"), keyword, &known);
    Err(PyTypeError::new_err(error.message))
}

/// Sets the language of the engine's errors, warnings and expectations for the whole process: `en` or `pt-BR`.
#[pyfunction]
pub fn set_message_language(tag: &str) -> Result<()> {
    Ok(peleja_shared::set_message_language(tag)?)
}

pub fn internal(error: impl ToString) -> Error {
    Error::new(ErrorKind::Internal, error.to_string())
}

pub fn somebody(unit: UnitHandle) -> Option<UnitHandle> {
    (unit != 0).then_some(unit)
}

pub fn decoded<'py>(py: Python<'py>, json: &str) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (json,))
}

/// For a method that is not handed the interpreter.
pub fn document(json: &str) -> Result<Py<PyAny>> {
    Ok(Python::attach(|py| decoded(py, json).map(Bound::unbind))?)
}

pub fn encoded(value: &Bound<PyAny>) -> PyResult<String> {
    value.py().import("json")?.call_method1("dumps", (value,))?.extract()
}

pub fn exact(value: f64) -> Result<Number> {
    Ok(Number::from_millionths(number::from_f64(value)?))
}

pub fn position([x, y]: [f64; 2]) -> Result<Position> {
    Ok(Position::from_f64(x, y)?)
}

pub fn named_numbers(given: &Bound<PyMapping>) -> Result<Vec<(String, Number)>> {
    let pairs: Vec<(String, f64)> = given.items()?.extract()?;
    pairs.into_iter().map(|(name, value)| Ok((name, exact(value)?))).collect()
}
