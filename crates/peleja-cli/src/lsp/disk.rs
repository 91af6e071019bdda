//! The files on the disk that could be content. They are looked at again and again, since not every editor tells
//! of changes, and none tells of those outside its folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use peleja::Sources;
use peleja::editing::Outline;
use walkdir::{DirEntry, WalkDir};

use super::uris::real;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// In a huge folder, the pause is this many times as long as the look.
const IDLE_FACTOR: u32 = 20;
/// Other tools fill these with JSON. What a project includes from them is still followed.
const FOREIGN_FOLDERS: [&str; 2] = ["node_modules", "target"];
/// The engine reads no larger file.
const LARGEST_FILE: u64 = 64 << 20;

type Stamp = (u64, Option<SystemTime>);

#[derive(Default)]
pub struct Disk {
    /// With its outline, if it is JSON.
    files: BTreeMap<PathBuf, (Stamp, Option<Outline>)>,
    /// `None` if a look is due.
    next_look: Option<Instant>,
}

pub struct Change {
    pub file: PathBuf,
    /// It has come or gone.
    pub changes_folders: bool,
    pub changes_outline: bool,
}

pub fn is_json(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json") || end.eq_ignore_ascii_case("jsonc"))
}

/// The JSON files under a folder, down to a depth.
pub fn json_files(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let is_entered = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_own_folder = || !name.starts_with('.') && !FOREIGN_FOLDERS.contains(&&*name);
        entry.depth() == 0
            || if entry.file_type().is_dir() { is_own_folder() } else { Sources::is_content_file(&name) }
    };
    let entries = WalkDir::new(folder).max_depth(depth).into_iter().filter_entry(is_entered).flatten();
    let files = entries.filter(|entry| is_json(entry.path()));
    files.map(|entry| if entry.path_is_symlink() { real(entry.path()) } else { entry.into_path() })
}

impl Disk {
    pub fn time_to_next_look(&self) -> Duration {
        self.next_look.map_or(Duration::ZERO, |due| due.saturating_duration_since(Instant::now()))
    }

    pub fn look_soon(&mut self) {
        self.next_look = None;
    }

    pub fn outlines(&self) -> impl Iterator<Item = (&Path, &Outline)> {
        self.files.iter().filter_map(|(file, (_, outline))| Some((&**file, outline.as_ref()?)))
    }

    /// What has changed since the last look. `list` gives the real paths of the files that matter.
    pub fn look(&mut self, list: impl FnOnce() -> BTreeSet<PathBuf>) -> Vec<Change> {
        let started = Instant::now();
        let stamps: Vec<_> = list().into_iter().filter_map(|file| Some((stamp(&file)?, file))).collect();
        let pause = BETWEEN_LOOKS.max(started.elapsed() * IDLE_FACTOR);
        let mut earlier = std::mem::take(&mut self.files);
        let mut changes = Vec::new();
        for (stamp, file) in stamps {
            let outline = match earlier.remove(&file) {
                Some((known, outline)) if known == stamp => outline,
                known => {
                    let outline = outline(&file, stamp);
                    let changes_outline = known.as_ref().is_none_or(|(_, known)| *known != outline);
                    changes.push(Change {
                        file: file.clone(),
                        changes_folders: known.is_none(),
                        changes_outline,
                    });
                    outline
                }
            };
            self.files.insert(file, (stamp, outline));
        }
        let gone =
            earlier.into_keys().map(|file| Change { file, changes_folders: true, changes_outline: true });
        changes.extend(gone);
        self.next_look = Some(Instant::now() + pause);
        changes
    }

    /// Takes a file as it is now, if it is new here. A project has just been found to load it.
    pub fn meet(&mut self, file: &Path) {
        if let Some(stamp) = stamp(file).filter(|_| !self.files.contains_key(file)) {
            self.files.insert(file.into(), (stamp, outline(file, stamp)));
        }
    }
}

fn stamp(file: &Path) -> Option<Stamp> {
    file.metadata().ok().filter(|about| about.is_file()).map(|about| (about.len(), about.modified().ok()))
}

fn outline(file: &Path, (length, _): Stamp) -> Option<Outline> {
    let bytes = (is_json(file) && length <= LARGEST_FILE).then(|| std::fs::read(file).ok())??;
    Some(Outline::of(&bytes))
}
