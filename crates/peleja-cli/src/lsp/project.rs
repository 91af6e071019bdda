//! One thing that can be loaded: a scenario, a file of definitions, or a folder of them.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use peleja::editing::{self, Index, Place};
use peleja::{Content, LoadError, Sources, Warning};

use super::uris::real;
use crate::watch::content_files;

pub struct Project {
    /// With what the editor holds in place of the files.
    sources: Sources,
    /// The entry and what is included, as files and folders, even if they are missing.
    pub paths: Vec<PathBuf>,
    /// All that it loads.
    pub files: BTreeSet<PathBuf>,
    /// Whether its `paths` or `files` may have changed.
    pub is_outdated: bool,
    verdict: OnceCell<Result<Vec<Warning>, LoadError>>,
    index: OnceCell<Index>,
    content: OnceCell<Option<Content>>,
    /// For tooltips while it has errors.
    last_sound: Option<Sources>,
}

impl Project {
    /// `new_files` are open, and not yet on the disk. `earlier` is the same project before its paths changed.
    pub fn new(sources: Sources, new_files: &[&Path], earlier: Option<Self>) -> Self {
        let paths: Vec<_> = editing::paths(&sources).iter().map(|path| real(path)).collect();
        let is_included = |file: &&&Path| paths.iter().any(|path| file.starts_with(path));
        let mut files: BTreeSet<_> = files_in(&paths).collect();
        files.extend(new_files.iter().filter(is_included).map(|file| file.to_path_buf()));
        Self {
            sources,
            paths,
            files,
            is_outdated: false,
            verdict: OnceCell::new(),
            index: OnceCell::new(),
            content: OnceCell::new(),
            last_sound: earlier.and_then(|earlier| earlier.last_sound),
        }
    }

    /// Forgets what it knew of the files' texts.
    pub fn renew(&mut self, sources: Sources) {
        let earlier = std::mem::replace(&mut self.sources, sources);
        if self.verdict.take().is_some_and(|verdict| verdict.is_ok()) {
            self.last_sound = Some(earlier);
        }
        self.index.take();
        self.content.take();
    }

    pub fn is_checked(&self) -> bool {
        self.verdict.get().is_some()
    }

    /// What `peleja check` finds.
    pub fn verdict(&self) -> &Result<Vec<Warning>, LoadError> {
        self.verdict.get_or_init(|| self.sources.warnings())
    }

    /// Its places have real paths.
    pub fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::of(&self.sources);
            let mut real_paths = RealPaths::default();
            let mentions = index.mentions.iter_mut().map(|it| &mut it.place);
            let described = index.described.iter_mut().map(|it| &mut it.place);
            let unread = index.unread.iter_mut().map(|it| &mut it.1);
            mentions.chain(described).chain(unread).for_each(|place| real_paths.settle(place));
            index
        })
    }

    /// As it is, or else as it last was without errors.
    pub fn content(&self) -> Option<&Content> {
        let mut sources = [&self.sources].into_iter().chain(&self.last_sound);
        self.content.get_or_init(|| sources.find_map(|sources| Content::from_sources(sources).ok())).as_ref()
    }
}

/// The real paths of the content files that these files and folders stand for.
pub fn files_in(paths: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    paths.iter().flat_map(|path| content_files(path)).map(|file| real(&file))
}

#[derive(Default)]
pub struct RealPaths(HashMap<std::ffi::OsString, PathBuf>);

impl RealPaths {
    pub fn settle(&mut self, place: &mut Place) {
        if let Place::Text(file, _) | Place::Workbook(file) = place {
            *file = self.0.entry(file.as_os_str().into()).or_insert_with(|| real(file)).clone();
        }
    }
}
