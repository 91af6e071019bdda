//! Where content comes from.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::read::{is_content, normalized};
use super::report::{Forgiven, LoadError, Report, Warning};
use super::written::Assignment;

/// The files to load, and the values to change in them.
///
/// ```
/// use peleja::{Content, Sources};
///
/// let sources = Sources::memory("game.json", r#"{"include": ["units"]}"#)
///     .file("units/ogre.json", r#"{"units": {"ogre": {"resources": {"health": 300}}}}"#)
///     .set("units.ogre.stats.agility", "14");
/// let content = Content::from_sources(&sources)?;
/// # Ok::<(), peleja::LoadError>(())
/// ```
#[derive(Clone)]
pub struct Sources {
    pub(super) root: Root,
    pub(super) files: BTreeMap<String, Arc<[u8]>>,
    /// What an editor holds in place of files on the disk, by their real paths.
    pub(super) unsaved: BTreeMap<PathBuf, Arc<[u8]>>,
    /// An earlier load, which answers for whatever `files` lacks.
    pub(super) recorded: Option<Arc<Bundle>>,
    pub(super) overrides: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub(super) enum Root {
    Path(PathBuf),
    Memory(String),
}

impl Sources {
    fn at(root: Root) -> Self {
        Self { root, files: BTreeMap::new(), unsaved: BTreeMap::new(), recorded: None, overrides: Vec::new() }
    }

    /// A file on the disk and whatever it includes, or every content file under a folder.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self::at(Root::Path(path.into()))
    }

    /// An entry file in memory. It can include only what [`Self::file`] adds, and never reads the disk.
    pub fn memory(entry_name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self::at(Root::Memory(normalized(entry_name))).file(entry_name, bytes)
    }

    /// Adds a file that `include` can name, in place of any other of that name.
    ///
    /// With [`Self::path`], names are relative to the entry file's folder.
    #[must_use]
    pub fn file(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.files.insert(normalized(name), bytes.as_ref().into());
        self
    }

    /// Reads these bytes in place of the file on the disk at `real_path`, however that is reached.
    #[doc(hidden)]
    #[must_use]
    pub fn unsaved(mut self, real_path: PathBuf, bytes: Arc<[u8]>) -> Self {
        self.unsaved.insert(real_path, bytes);
        self
    }

    /// Changes one value, at a path such as `units.ogre.stats.agility` or `teams.heroes.0.count`.
    ///
    /// `value` is read as JSON, or else as text, so `14`, `35%` and `actor.might * 2` need no quotes. Built-in
    /// and inherited values can be changed too. A wrong path is reported by the load.
    #[must_use]
    pub fn set(mut self, path: impl Into<String>, value: impl Into<String>) -> Self {
        self.overrides.push((path.into(), value.into()));
        self
    }

    /// Whether including a folder takes the file at this path within it: a JSON file or a spreadsheet that is not
    /// hidden. It is for a game that gathers its files by itself.
    pub fn is_content_file(within_folder: &str) -> bool {
        is_content(within_folder)
    }

    /// False if the entry file is sound JSON with none of a scenario's fields, and so holds only definitions.
    #[doc(hidden)]
    pub fn may_be_scenario(&self) -> bool {
        super::read::may_be_scenario(self)
    }

    /// Loads the content, and finds what is valid but probably does not do what its author meant.
    ///
    /// ```
    /// let text = r#"{"items": {"ring": {"influences": [
    ///     {"channel": "damage_dealt", "bucket": "more", "value": "20%"}
    /// ]}}}"#;
    /// let warnings = peleja::Sources::memory("ring.json", text).warnings()?;
    /// assert_eq!(warnings[0].code(), "percent_multiplier");
    /// assert_eq!(warnings[0].diagnostic().line(), 2);
    /// # Ok::<(), peleja::LoadError>(())
    /// ```
    ///
    /// # Errors
    /// Every fault that the sources have.
    pub fn warnings(&self) -> Result<Vec<Warning>, LoadError> {
        super::warnings::find(self)
    }

    /// What to watch for changes: the entry, and each file or folder that is included, even if it is missing or
    /// broken. It is empty for sources in memory.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.paths_with(Report::default())
    }

    pub(super) fn paths_with(&self, mut report: Report) -> Vec<PathBuf> {
        let Root::Path(entry) = &self.root else { return Vec::new() };
        super::read::read(self, &mut report);
        let beside = |(from, written): (String, String)| {
            PathBuf::from(from).with_file_name("").join(written.replace('\\', "/"))
        };
        [entry.clone()].into_iter().chain(report.includes.into_iter().map(beside)).collect()
    }

    /// What `load` makes of each of a campaign's battles, or the faults of them all.
    pub(super) fn for_each_battle<T>(
        &self,
        count: usize,
        load: impl Fn(&Self) -> Result<T, LoadError>,
    ) -> Result<Vec<T>, LoadError> {
        let mut loaded = Vec::new();
        let mut errors = Vec::new();
        for number in 1..=count {
            match load(&self.clone().set("battle", number.to_string())) {
                Ok(battle) => loaded.push(battle),
                Err(error) => errors.push(error),
            }
        }
        errors.into_iter().reduce(LoadError::joined).map_or(Ok(loaded), Err)
    }

    pub(super) fn replaying(bundle: Arc<Bundle>) -> Self {
        let root = Root::Memory(bundle.entry.clone());
        let overrides = bundle.overrides.clone();
        Self { recorded: Some(bundle), overrides, ..Self::at(root) }
    }
}

impl fmt::Debug for Sources {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Sources");
        fields.field("root", &self.root).field("overrides", &self.overrides).finish_non_exhaustive()
    }
}

/// All that one revision was compiled from, with nothing of the machine that read it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bundle {
    pub entry: String,
    pub files: BTreeMap<String, Arc<[u8]>>,
    /// For a file and a path in its `include`, the files that the path stood for.
    pub includes: BTreeMap<(String, String), Vec<String>>,
    /// Those of stored content, which come before the overrides.
    pub assignments: Vec<Assignment>,
    pub overrides: Vec<(String, String)>,
    pub built_in: String,
    /// `Some` if it comes from a save or a replay.
    pub stored: Option<Forgiven>,
}
