//! One view of the files of some [`Sources`], on the disk or in memory.

use std::io;
use std::sync::Arc;

use super::disk::Disk;
use super::names;
use crate::content::sources::{Root, Sources};
use crate::limits;
use crate::messages::message;

/// Stands in for the entry file when the entry is a folder.
const WHOLE_FOLDER: (&str, &str) = ("(folder)", r#"{"include": ["."]}"#);

pub(super) struct Store<'a> {
    sources: &'a Sources,
    disk: Option<Disk>,
    pub entry: String,
    entry_is_folder: bool,
}

impl<'a> Store<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let (disk, entry, entry_is_folder) = match &sources.root {
            Root::Memory(entry) => (None, entry.clone(), false),
            Root::Path(path) if path.is_dir() => (Some(Disk::new(path)), WHOLE_FOLDER.0.into(), true),
            Root::Path(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let mut disk = Disk::new(&path.with_file_name(""));
                disk.name_entry(&name, path);
                (Some(disk), name, false)
            }
        };
        Self { sources, disk, entry, entry_is_folder }
    }

    /// The name to show in messages.
    pub fn shown(&self, name: &str) -> String {
        self.disk.as_ref().map_or_else(|| name.into(), |disk| disk.shown(name))
    }

    pub fn read(&self, name: &str) -> io::Result<Arc<[u8]>> {
        let recorded = || self.sources.recorded.as_ref()?.files.get(name);
        let unsaved = || {
            let disk = self.disk.as_ref().filter(|_| !self.sources.unsaved.is_empty())?;
            self.sources.unsaved.get(&disk.path(name).canonicalize().ok()?)
        };
        let bytes = match (self.sources.files.get(name).or_else(recorded).or_else(unsaved), &self.disk) {
            (Some(bytes), _) => bytes.clone(),
            _ if self.entry_is_folder && name == self.entry => WHOLE_FOLDER.1.as_bytes().into(),
            (None, Some(disk)) => disk.read(name)?.into(),
            (None, None) => return Err(io::ErrorKind::NotFound.into()),
        };
        // A table that was within the limit can be past it once it is stored as JSON.
        let is_stored = self.sources.recorded.as_ref().is_some_and(|bundle| bundle.stored.is_some());
        if bytes.len() as u64 > limits::FILE_BYTES && !is_stored {
            Err(io::Error::other(message!("file_too_large")))
        } else {
            Ok(bytes)
        }
    }

    /// The files that `written` stands for in the `include` of the file `from`.
    pub fn find(&mut self, from: &str, written: &str) -> io::Result<Vec<String>> {
        let wanted = names::beside(from, written);
        let known = match (&mut self.disk, &self.sources.recorded) {
            (Some(disk), _) => disk.find(from, written),
            (None, Some(bundle)) => match bundle.includes.get(&(from.into(), written.into())) {
                Some(found) => Ok(found.clone()),
                None => Some(matching(&bundle.files, &wanted))
                    .filter(|found| !found.is_empty())
                    .ok_or(io::ErrorKind::NotFound.into()),
            },
            (None, None) => Err(io::ErrorKind::NotFound.into()),
        };
        let mut given = matching(&self.sources.files, &wanted);
        if given.is_empty() {
            return known;
        }
        given.extend(known.unwrap_or_default());
        given.sort();
        given.dedup();
        Ok(given)
    }

    /// What else could have been meant by the last part of `written`.
    pub fn neighbours(&self, from: &str, written: &str) -> Vec<String> {
        if let Some(disk) = &self.disk {
            return disk.neighbours(from, written);
        }
        let folder = names::beside(&names::beside(from, written), "");
        let prefix = names::under(&folder, "");
        let within =
            self.sources.files.keys().filter_map(|name| name.strip_prefix(&prefix)?.split('/').next());
        within.map(str::to_owned).collect()
    }
}

/// The file named `wanted`, or else the content files under it.
fn matching(files: &std::collections::BTreeMap<String, Arc<[u8]>>, wanted: &str) -> Vec<String> {
    if files.contains_key(wanted) {
        return vec![wanted.into()];
    }
    let prefix = names::under(wanted, "");
    let under =
        files.range(prefix.clone()..).map(|(name, _)| name).take_while(|name| name.starts_with(&prefix));
    under.filter(|name| names::is_content(&name[prefix.len()..])).cloned().collect()
}
