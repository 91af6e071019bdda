//! Finds and reads files on the disk.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::names;
use crate::content::accents::{composed, decomposed};
use crate::limits;
use crate::messages::message;
use crate::sorting::SortStably;

/// Gives each file one portable name, however many paths lead to it.
pub(super) struct Disk {
    /// The entry's folder, as the user wrote it.
    base: PathBuf,
    paths: HashMap<String, PathBuf>,
    names: HashMap<PathBuf, String>,
    folders: HashMap<PathBuf, Vec<String>>,
}

impl Disk {
    pub fn new(base: &Path) -> Self {
        Self { base: base.into(), paths: HashMap::new(), names: HashMap::new(), folders: HashMap::new() }
    }

    /// Makes sure that a file which includes the entry does not load it again.
    pub fn name_entry(&mut self, name: &str, path: &Path) {
        self.paths.insert(name.into(), path.into());
        self.names.extend(path.canonicalize().map(|real| (real, name.into())));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.paths.get(name).cloned().unwrap_or_else(|| self.base.join(name))
    }

    pub fn shown(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path(name);
        // Opening a pipe or a device could wait for ever.
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other(message!("not_a_regular_file")));
        }
        if metadata.len() > limits::FILE_BYTES {
            return Err(io::Error::other(message!("file_too_large")));
        }
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The files that `written` stands for in the file `from`.
    pub fn find(&mut self, from: &str, written: &str) -> io::Result<Vec<String>> {
        let path = self.beside(from, written);
        let real = path.canonicalize()?;
        let name = if Path::new(written).is_absolute() {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        } else {
            names::beside(from, written)
        };
        if !real.is_dir() {
            return Ok(vec![self.register(name, path)?]);
        }
        if let Some(known) = self.folders.get(&real) {
            return Ok(known.clone());
        }
        let found = content_files(&path)?.into_iter();
        let found = found.map(|(within, path)| self.register(names::under(&name, &within), path));
        let found = found.collect::<io::Result<Vec<_>>>()?;
        self.folders.insert(real, found.clone());
        Ok(found)
    }

    /// What is in the folder where `written` was looked for.
    pub fn neighbours(&self, from: &str, written: &str) -> Vec<String> {
        let folder = Path::new(".").join(self.beside(from, written));
        let listing = folder.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let mut found: Vec<_> = listing.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        found.sort();
        found
    }

    fn beside(&self, from: &str, written: &str) -> PathBuf {
        let folder = self.path(from).with_file_name("");
        let at = |written: &str| folder.join(written.replace('\\', "/")).components().collect::<PathBuf>();
        // A name that came from a Mac has its accents as separate characters, and other systems tell the two apart.
        let spellings: [String; 3] =
            [written.into(), composed(written).into(), String::from_iter(decomposed(written))];
        spellings
            .iter()
            .map(|spelling| at(spelling))
            .find(|path| path.exists())
            .unwrap_or_else(|| at(written))
    }

    fn register(&mut self, mut name: String, path: PathBuf) -> io::Result<String> {
        let real = path.canonicalize()?;
        if let Some(known) = self.names.get(&real) {
            return Ok(known.clone());
        }
        // Links and absolute paths can give two files the same name.
        while self.paths.contains_key(&name) {
            name.insert_str(0, "_/");
        }
        self.names.insert(real, name.clone());
        self.paths.insert(name.clone(), path);
        Ok(name)
    }
}

/// Each content file under `folder` and its path from there, sorted by the bytes of that.
fn content_files(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    let mut visited = HashSet::new();
    let mut waiting = vec![(String::new(), folder.to_path_buf())];
    while let Some((within, folder)) = waiting.pop() {
        if !visited.insert(folder.canonicalize()?) {
            continue;
        }
        let mut listing = fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()?;
        listing.sort_stably(|entry| std::cmp::Reverse(entry.file_name()));
        for entry in listing {
            let name = names::under(&within, &entry.file_name().to_string_lossy());
            let path = entry.path();
            if path.is_dir() && !names::is_hidden(&name) {
                waiting.push((name, path));
            } else if path.is_file() && names::is_content(&name) {
                found.push((name, path));
            }
        }
    }
    found.sort();
    Ok(found)
}
