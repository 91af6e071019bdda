//! One report on all the scenarios under a path, which may share their definitions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use peleja::{Diagnostic, Language, LoadError, Sources, Warning};
use serde::Serialize;

use crate::files::{self, Overrides};
use crate::language::say;
use crate::problem::Problem;
use crate::warnings::UNUSED;
use crate::watch::content_files;

/// Warnings that something is missing, which any scenario that loads the file can supply.
const NEED_EVERY_SCENARIO: [&str; 2] = [UNUSED, "tag_never_given"];

#[derive(Default, Serialize)]
pub struct CheckReport {
    /// The scenarios; or the path itself, if it has none.
    pub checked: Vec<String>,
    /// Files that no scenario includes.
    pub skipped: Vec<String>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Warning>,
    /// Those that have an error which no earlier one had.
    #[serde(skip)]
    pub load_errors: Vec<LoadError>,
}

/// A place, by whatever path its file was reached, and what is said of it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Remark {
    file: PathBuf,
    place: (Option<String>, u32, u32),
    subject: String,
}

#[derive(Default)]
struct RealPaths(HashMap<PathBuf, PathBuf>);

impl RealPaths {
    fn of(&mut self, path: &Path) -> PathBuf {
        self.0
            .entry(path.into())
            .or_insert_with(|| path.canonicalize().unwrap_or_else(|_| path.into()))
            .clone()
    }

    fn remark(&mut self, at: &Diagnostic, subject: &str) -> Remark {
        let place = (at.sheet().map(str::to_owned), at.line(), at.column());
        Remark { file: self.of(Path::new(at.file())), place, subject: subject.into() }
    }
}

impl CheckReport {
    pub fn of(path: &Path, overrides: &Overrides) -> Result<Self, Problem> {
        let mut report = Self::default();
        let mut real = RealPaths::default();
        let mut loads = HashMap::<PathBuf, usize>::new();
        let mut votes = HashMap::<Remark, usize>::new();
        let mut warnings = Vec::new();
        let mut errors = HashSet::new();
        for entry in entries(path)? {
            let sources = overrides.over(Sources::path(&entry));
            report.checked.push(entry.display().to_string());
            let loaded = sources.paths().into_iter().flat_map(|path| content_files(&path));
            for file in loaded.map(|file| real.of(&file)).collect::<HashSet<_>>() {
                *loads.entry(file).or_default() += 1;
            }
            match sources.warnings() {
                Ok(found) => found.into_iter().for_each(|warning| {
                    let remark = real.remark(warning.diagnostic(), warning.code());
                    let votes = votes.entry(remark.clone()).or_default();
                    *votes += 1;
                    warnings.extend((*votes == 1).then_some((remark, warning)));
                }),
                Err(error) => {
                    let known = report.errors.len();
                    let is_new = |fault: &&Diagnostic| errors.insert(real.remark(fault, fault.message()));
                    report.errors.extend(error.diagnostics().iter().filter(is_new).cloned());
                    report.load_errors.extend((report.errors.len() > known).then_some(error));
                }
            }
        }
        let root = real.of(path);
        for (remark, warning) in warnings {
            let is_unanimous = loads.get(&remark.file).is_none_or(|loads| votes[&remark] >= *loads);
            let is_refuted = NEED_EVERY_SCENARIO.contains(&warning.code()) && !is_unanimous;
            // Scenarios that were not asked about may use what lies outside the path.
            let may_be_shared = warning.code() == UNUSED && !remark.file.starts_with(&root);
            report.warnings.extend((!is_refuted && !may_be_shared).then_some(warning));
        }
        // A scenario that does not load may hide some of what it includes.
        if report.errors.is_empty() {
            let skipped = content_files(path).filter(|file| !loads.contains_key(&real.of(file)));
            report.skipped = skipped.map(|file| file.display().to_string()).collect();
        }
        Ok(report)
    }

    pub fn in_language(self, language: Language) -> Self {
        Self {
            errors: self.errors.into_iter().map(|it| it.in_language(language)).collect(),
            warnings: self.warnings.into_iter().map(|it| it.in_language(language)).collect(),
            load_errors: self.load_errors.into_iter().map(|it| it.in_language(language)).collect(),
            ..self
        }
    }
}

/// What to load. Files of definitions often do not load alone, so they go with their scenarios or all together.
fn entries(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut scenarios = files::json_files(path)?;
    scenarios.retain(|file| Sources::path(file).may_be_scenario());
    match content_files(path).next() {
        None => Err(Problem::with_file(path, say!("no-content"))),
        Some(_) if scenarios.is_empty() => Ok(vec![path.into()]),
        Some(_) => Ok(scenarios),
    }
}
