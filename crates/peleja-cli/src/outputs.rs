//! What an output flag may replace: nothing but an earlier output of its own kind.
//!
//! A flag is checked as it is read, with [`page`] or [`replay`] as its parser, so a slip shows before anything is
//! played. Content is safe by any path to it, since content that loads is neither empty, a page nor a replay.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::files;
use crate::language::{say, system_cause};
use crate::problem::Problem;

/// Enough of a file's start to tell its kind.
const HEAD_BYTES: u64 = 512;
pub const REPLAY_MARK: &[u8] = b"PELEJArp";
/// Every page of every release has this line near its top, and a page written by hand does not.
const PAGE_MARK: &str = "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
                         script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">";

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Replay,
}

/// Reads the value of `--html`.
pub fn page(text: &str) -> Result<PathBuf, String> {
    Kind::Page.destination(text)
}

/// Reads the value of `--record`.
pub fn replay(text: &str) -> Result<PathBuf, String> {
    Kind::Replay.destination(text)
}

/// Refuses a command whose input and outputs are not all different files. A device can take any number of them.
pub fn keep_apart(input: &Path, outputs: &[&Option<PathBuf>]) -> Result<(), Problem> {
    let mut taken = vec![input];
    for output in outputs.iter().filter_map(|output| output.as_deref()) {
        if let Some(other) = taken.iter().find(|other| is_one_file(output, other)) {
            let cause = say!("output-in-use", path = other.display());
            return Err(Problem::with_file(output, cause));
        }
        taken.push(output);
    }
    Ok(())
}

fn is_one_file(output: &Path, other: &Path) -> bool {
    match output.metadata() {
        // Comparing opens both, and opening a pipe could wait for ever.
        Ok(found) => {
            found.is_file() && other.is_file() && same_file::is_same_file(output, other).unwrap_or(false)
        }
        Err(_) => files::real_path(output) == files::real_path(other),
    }
}

impl Kind {
    fn destination(self, text: &str) -> Result<PathBuf, String> {
        let path = files::destination(text)?;
        self.objection(&path).map_or(Ok(path), Err)
    }

    /// To be called again just before writing, since a file can appear while the battles are played.
    pub fn may_write(self, path: &Path) -> Result<(), Problem> {
        self.objection(path).map_or(Ok(()), |objection| Err(Problem::with_file(path, objection)))
    }

    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.may_write(path)?;
        files::write_atomically(path, bytes)
    }

    fn objection(self, path: &Path) -> Option<String> {
        let found = path.metadata().ok().filter(Metadata::is_file)?;
        let cause = match self.reason_to_keep(path, &found) {
            Ok(reason) => reason?,
            Err(error) => say!("output-locked", cause = system_cause(&error)),
        };
        Some(say!("output-kept", cause))
    }

    fn reason_to_keep(self, path: &Path, found: &Metadata) -> io::Result<Option<String>> {
        // A file is replaced by renaming another over it, which its own permissions would not stop.
        if found.permissions().readonly() {
            return Ok(Some(say!("output-read-only")));
        }
        let mut head = Vec::new();
        File::options().read(true).write(true).open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        Ok(match self {
            _ if head.is_empty() => None,
            _ if may_be_session(path, &head) => Some(say!("output-is-session")),
            Self::Page => (!is_page(&head)).then(|| say!("output-not-a-page")),
            Self::Replay => (!head.starts_with(REPLAY_MARK)).then(|| say!("output-not-a-replay")),
        })
    }
}

fn is_page(head: &[u8]) -> bool {
    head.starts_with(b"<!doctype html>") && String::from_utf8_lossy(head).contains(PAGE_MARK)
}

/// A session of version 1 is a replay with bookmarks, so a replay that cannot be read may be one.
fn may_be_session(path: &Path, head: &[u8]) -> bool {
    let is_plain_replay =
        || files::read_replay_quietly(path).is_ok_and(|replay| replay.bookmarks().next().is_none());
    peleja::Session::is_in(head) || (head.starts_with(REPLAY_MARK) && !is_plain_replay())
}
