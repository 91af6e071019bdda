//! Loaded content.

use std::path::PathBuf;

use peleja_shared::{self as shared, Battle, Mode, Setup, Sources, keyword};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyMapping;

use crate::values::{Object, Result, decoded};

type Mapping<'py> = Bound<'py, PyMapping>;

/// A game's definitions, and perhaps a scenario. It never changes.
#[pyclass(module = "peleja", frozen)]
pub struct Content(pub shared::Content);

#[derive(FromPyObject)]
enum File {
    #[pyo3(annotation = "str")]
    Text(PyBackedStr),
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
}

impl File {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl Content {
    fn compile(py: Python, mut sources: Sources, overrides: Option<&Mapping>) -> Result<Self> {
        if let Some(overrides) = overrides {
            let as_text = py.import("peleja._values")?.getattr("as_text")?;
            for (path, value) in overrides.items()?.extract::<Vec<(String, Object)>>()? {
                sources = sources.set(path, as_text.call1((value,))?.extract::<String>()?);
            }
        }
        Ok(Self(py.detach(|| shared::Content::load(&sources))?))
    }
}

#[pymethods]
impl Content {
    /// Loads a file and whatever it includes, or every content file under a folder.
    #[staticmethod]
    #[pyo3(signature = (path, *, overrides = None))]
    fn load(py: Python, path: PathBuf, overrides: Option<&Mapping>) -> Result<Self> {
        Self::compile(py, Sources::path(path), overrides)
    }

    /// Loads one file's text.
    #[staticmethod]
    #[pyo3(signature = (text, *, overrides = None))]
    fn from_json(py: Python, text: &str, overrides: Option<&Mapping>) -> Result<Self> {
        Self::compile(py, Sources::memory("content.json", text), overrides)
    }

    /// Loads `entry`, one of the files given by name, and never reads the disk.
    #[staticmethod]
    #[pyo3(signature = (entry, files, *, overrides = None))]
    fn from_files(py: Python, entry: &str, files: &Mapping, overrides: Option<&Mapping>) -> Result<Self> {
        let files: Vec<(String, File)> = files.items()?.extract()?;
        let files: Vec<_> = files.iter().map(|(name, file)| (name.as_str(), file.bytes())).collect();
        Self::compile(py, shared::sources(entry, false, &files)?, overrides)
    }

    /// The same files with more values changed by path. It reads nothing from the disk.
    fn with_overrides(&self, py: Python, overrides: &Mapping) -> Result<Self> {
        Self::compile(py, self.0.engine().sources(), Some(overrides))
    }

    /// Whether it has `mode` and `teams`.
    #[getter]
    fn is_scenario(&self) -> bool {
        self.0.engine().mode().is_some()
    }

    /// The scenario's `seed`.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.engine().seed()
    }

    /// How many times a second to step a real-time battle.
    #[getter]
    fn tick_rate(&self) -> u32 {
        self.0.engine().tick_rate()
    }

    /// The game time in one round.
    #[getter]
    fn round_seconds(&self) -> f64 {
        self.0.engine().round_seconds().to_f64()
    }

    /// What loads but probably does not do what its author meant: each has `code`, `message`, `file`, `line`,
    /// `column` and `help`.
    fn warnings<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        Ok(decoded(py, &py.detach(|| self.0.warnings_json())?)?)
    }

    /// A tooltip: what a definition does, in words made from its rules.
    #[pyo3(signature = (section, id, language = "en"))]
    fn describe(&self, section: &str, id: &str, language: &str) -> Result<String> {
        Ok(self.0.describe(keyword(section)?, id, language)?)
    }

    /// A definition's `id`, `display_name`, `description`, `color`, `icon`, `tags` and `metadata`.
    fn definition<'py>(&self, py: Python<'py>, section: &str, id: &str) -> Result<Object<'py>> {
        Ok(decoded(py, &self.0.definition_json(keyword(section)?, id)?)?)
    }

    /// A section's definitions, each as `definition` gives it.
    fn definitions<'py>(&self, py: Python<'py>, section: &str) -> Result<Object<'py>> {
        Ok(decoded(py, &self.0.definitions_json(keyword(section)?))?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Object<'py>, (Vec<u8>,))> {
        Ok((py.import("peleja._native")?.getattr("unpack")?, (pack(self)?,)))
    }
}

/// Content as bytes for another process: the save of a battle with no units, which holds all of its files.
#[pyfunction]
pub fn pack(content: &Content) -> Result<Vec<u8>> {
    Ok(Battle::empty(&content.0, &Setup::new(Mode::Turns, ["nobody"]), 0)?.save())
}

#[pyfunction]
pub fn unpack(py: Python, packed: &[u8]) -> Result<Content> {
    Ok(Content(py.detach(|| Battle::load(packed))?.content()))
}
