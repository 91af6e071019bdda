//! Loaded content, and its revisions.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::model::Compiled;
use super::report::{LoadError, Report};
use super::sources::{Bundle, Sources};
use super::{compile, read};

/// A game's definitions, and perhaps a scenario: checked, compiled and immutable.
///
/// Clones share one copy, so any number of battles on any number of threads can use it.
///
/// ```
/// let error = peleja::Content::from_json(r#"{"statuses": {"bleed": {"max_stack": 5}}}"#).unwrap_err();
/// assert_eq!(error.diagnostics()[0].suggestion(), Some("max_stacks"));
/// ```
#[derive(Clone)]
pub struct Content(Arc<Shared>);

struct Shared {
    compiled: Compiled,
    /// Oldest first, and never empty.
    revisions: Vec<Arc<Bundle>>,
}

impl Content {
    /// Loads a file and whatever it includes, or every content file under a folder.
    ///
    /// # Errors
    /// Every fault that the files have.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::from_sources(&Sources::path(path.as_ref()))
    }

    /// Loads one file's text. It cannot include others.
    ///
    /// # Errors
    /// Every fault that the text has.
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        Self::from_sources(&Sources::memory("content.json", text))
    }

    /// Loads from the disk or from memory, with any overrides.
    ///
    /// # Errors
    /// Every fault that the sources have.
    pub fn from_sources(sources: &Sources) -> Result<Self, LoadError> {
        Self::build(sources, Compiled::default(), Vec::new())
    }

    /// Loads `sources` as the next revision of this content, which a running battle can change to.
    ///
    /// The sources must be complete. What they no longer define is kept for the battles that still use it,
    /// but they cannot refer to it.
    ///
    /// # Errors
    /// Every fault that the sources have. This content is never changed.
    pub fn revise(&self, sources: &Sources) -> Result<Self, LoadError> {
        Self::build(sources, self.0.compiled.clone(), self.0.revisions.clone())
    }

    /// The latest revision's files and overrides, in memory. Loading them reads nothing from the disk.
    pub fn sources(&self) -> Sources {
        Sources::replaying(self.0.revisions.last().cloned().unwrap_or_default())
    }

    /// A hash of the files and overrides of all its revisions, to tell whether two machines have the same content.
    pub fn fingerprint(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&postcard::to_allocvec(self.revisions()).unwrap_or_default())
    }

    fn build(
        sources: &Sources,
        earlier: Compiled,
        mut revisions: Vec<Arc<Bundle>>,
    ) -> Result<Self, LoadError> {
        let mut report = Report::default();
        let Some(reading) = read::read(sources, &mut report) else { return Err(report.into_error()) };
        let compiled = compile::compile(&reading, earlier, &mut report);
        if !report.is_clean() {
            return Err(report.into_error());
        }
        revisions.push(Arc::new(reading.bundle));
        Ok(Self(Arc::new(Shared { compiled, revisions })))
    }

    /// Compiles what [`Self::revisions`] gave, to the same dense ids.
    pub(crate) fn from_revisions(bundles: Vec<Bundle>) -> Result<Self, LoadError> {
        let mut all = bundles.into_iter().map(|bundle| Sources::replaying(Arc::new(bundle)));
        let first = all.next().unwrap_or_else(|| Sources::replaying(Arc::default()));
        all.try_fold(Self::from_sources(&first)?, |content, sources| content.revise(&sources))
    }

    /// This content with further revisions, as [`Self::revisions`] gave them.
    pub(crate) fn revised_by(&self, bundles: &[Arc<Bundle>]) -> Result<Self, LoadError> {
        bundles
            .iter()
            .try_fold(self.clone(), |content, bundle| content.revise(&Sources::replaying(bundle.clone())))
    }

    #[inline]
    pub(crate) fn compiled(&self) -> &Compiled {
        &self.0.compiled
    }

    pub(crate) fn revisions(&self) -> &[Arc<Bundle>] {
        &self.0.revisions
    }

    /// Whether this is `earlier`, or a revision of it.
    pub(crate) fn descends_from(&self, earlier: &Self) -> bool {
        // `Arc` compares addresses first, so related contents never compare their files.
        self.revisions().starts_with(earlier.revisions())
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = self.0.revisions.last().map_or("", |bundle| &bundle.entry);
        let mut fields = formatter.debug_struct("Content");
        fields.field("entry", &entry).field("revision", &self.0.compiled.revision).finish_non_exhaustive()
    }
}
