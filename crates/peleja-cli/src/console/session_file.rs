//! The session's file. It is only ever added to or cut back, under a lock, so a command costs the same however long
//! the session is, and two consoles never write over each other.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::files;
use crate::problem::Problem;

/// Why a change to the file was not made.
pub enum Unsaved {
    ChangedElsewhere,
    Failed(io::Error),
}

impl From<io::Error> for Unsaved {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct SessionFile {
    pub path: PathBuf,
    /// The session's frames, one after another.
    bytes: Vec<u8>,
    /// Where each frame ends.
    ends: Vec<usize>,
    /// What the file holds, where that is not `bytes`: nothing yet, an unfinished frame too, or the session in an
    /// earlier format.
    found: Option<Vec<u8>>,
}

/// The file's bytes if it is a stored file, and only its start otherwise. None if there is no such file.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let locked = || {
        let file = File::open(path)?;
        lock(file.lock_shared())?;
        files::read_stored_from(&file)
    };
    match locked() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other.map_err(|error| Problem::unreadable(path, &error)),
    }
}

/// Some network drives have no locks. The check for another console's changes still works there.
fn lock(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
}

/// The first of `NAME.1.replay`, `NAME.2.replay` and so on that is free. `mark` goes before the number.
fn free_name(path: &Path, mark: &str) -> PathBuf {
    let mut numbered = (1..u32::MAX).map(|number| path.with_extension(format!("{mark}{number}.replay")));
    numbered.find(|other| other.symlink_metadata().is_err()).unwrap_or_default()
}

/// Moves `raid.session.replay` to the first free `raid.session.N.replay`.
pub fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let moved = || {
        let file = File::open(path)?;
        lock(file.lock())?;
        let free = free_name(path, "");
        fs::rename(path, &free).map(|()| free)
    };
    moved().map_err(|error| Problem::unreadable(path, &error))
}

impl SessionFile {
    /// For a session of these frames, at a path where `found` was read.
    pub fn new(path: PathBuf, frames: &[impl AsRef<[u8]>], found: Vec<u8>) -> Self {
        let mut file = Self { path, bytes: Vec::new(), ends: Vec::new(), found: None };
        frames.iter().for_each(|frame| file.push(frame.as_ref()));
        file.found = (found != file.bytes).then_some(found);
        file
    }

    fn push(&mut self, frame: &[u8]) {
        self.bytes.extend_from_slice(frame);
        self.ends.push(self.bytes.len());
    }

    pub fn exists(&self) -> bool {
        self.found.as_ref().is_none_or(|found| !found.is_empty())
    }

    pub fn frames(&self) -> usize {
        self.ends.len()
    }

    fn start_of(&self, frame: usize) -> usize {
        self.ends[..frame].last().copied().unwrap_or(0)
    }

    pub fn frame(&self, frame: usize) -> &[u8] {
        &self.bytes[self.start_of(frame)..self.ends[frame]]
    }

    /// Keeps the first `kept` frames, and adds `added`. The file is on the disk when this returns.
    pub fn change(&mut self, kept: usize, added: &[Vec<u8>]) -> Result<(), Unsaved> {
        if self.is_in_an_earlier_format() {
            self.convert()?;
        }
        let was_there = self.path.exists();
        let mut file = self.locked(self.start_of(kept - 1))?;
        let end = self.start_of(kept);
        let unwritten = match &self.found {
            Some(found) if !found.starts_with(&self.bytes[..end]) => 0,
            _ => end,
        };
        let written =
            write_from(&mut file, unwritten, &[&self.bytes[unwritten..end], &added.concat()].concat());
        if written.is_err() && !was_there {
            fs::remove_file(&self.path).ok();
        } else if written.is_err() {
            // As on a full disk. Half a frame would be passed over, but it would look like another console's work.
            let before = self.found.as_ref().unwrap_or(&self.bytes);
            write_from(&mut file, unwritten, &before[unwritten..]).ok();
        }
        written?;
        self.found = None;
        self.bytes.truncate(end);
        self.ends.truncate(kept);
        added.iter().for_each(|frame| self.push(frame));
        Ok(())
    }

    /// The file, locked, if from `offset` on it is as this console left it.
    fn locked(&self, offset: usize) -> Result<File, Unsaved> {
        let opened =
            File::options().read(true).write(true).create(!self.exists()).truncate(false).open(&self.path);
        let mut file = match opened {
            Err(error) if error.kind() == ErrorKind::NotFound && self.exists() => {
                return Err(Unsaved::ChangedElsewhere);
            }
            other => other?,
        };
        lock(file.lock())?;
        let (known, offset) = self.found.as_ref().map_or((&self.bytes, offset), |found| (found, 0));
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(offset as u64))?;
        (&file).take((known.len() - offset) as u64 + 1).read_to_end(&mut tail)?;
        // While this console waited for the lock, another may have moved the file aside or converted it.
        let is_still_there = self.path.metadata().is_ok_and(|found| found.len() == known.len() as u64);
        if is_still_there && tail == known[offset..] { Ok(file) } else { Err(Unsaved::ChangedElsewhere) }
    }

    fn is_in_an_earlier_format(&self) -> bool {
        self.found.as_ref().is_some_and(|found| found.starts_with(crate::outputs::REPLAY_MARK))
    }

    /// Replaces a session of an earlier format, and tells where the original is kept.
    pub fn convert(&mut self) -> Result<PathBuf, Unsaved> {
        let _lock = self.locked(0)?;
        let real = files::real_path(&self.path);
        let original = self.found.as_deref().unwrap_or_default();
        // Each is made whole under this name first. What a stopped console left there is written over.
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let draft = real.with_file_name(format!(".{name}.converting"));
        let put = |bytes: &[u8], path: &Path| {
            let written = File::create(&draft).and_then(|mut file| {
                file.set_permissions(real.metadata()?.permissions())?;
                write_from(&mut file, 0, bytes)
            });
            written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
        };
        let first = real.with_extension("original.1.replay");
        let is_kept = fs::read(&first).is_ok_and(|kept| kept == original);
        let kept = if is_kept { first } else { free_name(&real, "original.") };
        if !is_kept {
            put(original, &kept)?;
        }
        put(&self.bytes, &real)?;
        self.found = None;
        Ok(kept)
    }

    /// Cuts off what a stopped console left of a frame.
    pub fn tidy(&mut self) -> Result<(), Unsaved> {
        self.change(self.frames(), &[])
    }
}

fn write_from(file: &mut File, offset: usize, bytes: &[u8]) -> io::Result<()> {
    file.set_len(offset as u64)?;
    file.seek(SeekFrom::Start(offset as u64))?;
    file.write_all(bytes)?;
    file.sync_data()
}
