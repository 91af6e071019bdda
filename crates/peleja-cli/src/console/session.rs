//! The session file: a replay, written again after every command.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use peleja::{Content, Mode, Replay};

use super::table::{self, Table};
use super::words::{Words, say};
use crate::files::{self, Overrides};
use crate::problem::Problem;

/// What `peleja play` was asked to open.
pub struct Opening<'a> {
    /// A scenario or a session.
    pub file: &'a Path,
    pub save: Option<&'a Path>,
    pub seed: Option<u64>,
    pub overrides: &'a Overrides,
    pub afresh: bool,
    pub words: Words,
}

pub struct SessionFile {
    pub path: PathBuf,
    /// What the file held when this console last read or wrote it.
    known: Option<Vec<u8>>,
}

impl SessionFile {
    pub fn save(&mut self, table: &Table, words: Words) -> Result<(), String> {
        let unsaved = |problem: Problem| say!(words, "unsaved", cause = problem);
        if read(&self.path).map_err(unsaved)?.is_some_and(|bytes| Some(bytes) != self.known) {
            return Err(say!(words, "changed-elsewhere", path = self.path.display()));
        }
        let bytes = table.replay().to_bytes();
        files::write_atomically(&self.path, &bytes).map_err(unsaved)?;
        self.known = Some(bytes);
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.known.is_some()
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    match files::read_stored(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(|error| Problem::with_file(path, error)),
    }
}

impl Opening<'_> {
    /// The table, its file, and a line that says what was opened.
    pub fn open(&self) -> Result<(Table, SessionFile, String), Problem> {
        let is_stored = |bytes: &Vec<u8>| bytes.starts_with(files::STORED_MARK);
        match files::read_stored(self.file).ok().filter(is_stored) {
            Some(bytes) => self.open_session(bytes),
            None => self.open_scenario(&self.overrides.load_scenario(self.file)?),
        }
    }

    fn open_session(&self, bytes: Vec<u8>) -> Result<(Table, SessionFile, String), Problem> {
        let replay = Replay::from_bytes(&bytes).map_err(|error| Problem::with_file(self.file, error))?;
        if table::bookmarks(&replay).is_empty() {
            return Err(self.refusal(self.file, "only-a-replay"));
        }
        let table = Table::from_replay(&replay, self.words)?;
        let reseeded = self.seed.is_some_and(|seed| seed != table.battle.seed());
        if self.afresh || reseeded || !self.overrides.is_empty() {
            return Err(self.refusal(self.file, "session-is-fixed"));
        }
        let path = self.save.unwrap_or(self.file);
        let known = read(path)?;
        if known.as_ref().is_some_and(|known| *known != bytes) {
            return Err(self.refusal(path, "in-the-way"));
        }
        Ok((
            table,
            SessionFile { path: path.into(), known },
            say!(self.words, "resumed", path = path.display()),
        ))
    }

    fn open_scenario(&self, content: &Content) -> Result<(Table, SessionFile, String), Problem> {
        if content.mode() != Some(Mode::Turns) {
            return Err(self.refusal(self.file, "real-time"));
        }
        let path = self.save.map_or_else(|| self.file.with_extension("session.replay"), PathBuf::from);
        let start = |seed| Table::new(content, self.seed.unwrap_or(seed), self.words);
        let mut greeting = say!(self.words, "started", path = path.display());
        let Some(bytes) = read(&path)? else {
            return Ok((start(content.seed())?, SessionFile { path, known: None }, greeting));
        };
        let replay = Replay::from_bytes(&bytes).ok().filter(|replay| !table::bookmarks(replay).is_empty());
        let replay = replay.ok_or_else(|| self.refusal(&path, "in-the-way"))?;
        if self.afresh {
            let table = start(content.seed())?;
            greeting =
                format!("{greeting} {}", say!(self.words, "set-aside", path = set_aside(&path)?.display()));
            return Ok((table, SessionFile { path, known: None }, greeting));
        }
        let table = Table::from_replay(&replay, self.words)?;
        let origins = |mut replay: Replay| {
            replay.truncate(0);
            replay.to_bytes()
        };
        if table.battle.outcome().is_some() {
            return Err(self.refusal(&path, "session-finished"));
        } else if origins(start(table.battle.seed())?.replay()) != origins(replay) {
            return Err(self.refusal(&path, "session-differs"));
        }
        greeting = say!(self.words, "resumed", path = path.display());
        Ok((table, SessionFile { path, known: Some(bytes) }, greeting))
    }

    fn refusal(&self, path: &Path, key: &str) -> Problem {
        Problem::with_file(path, say!(self.words, key))
    }
}

/// Moves `raid.session.replay` to the first free `raid.session.N.replay`.
fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let numbered = (1..u32::MAX).map(|number| path.with_extension(format!("{number}.replay")));
    let free = numbered.into_iter().find(|other| other.symlink_metadata().is_err()).unwrap_or_default();
    std::fs::rename(path, &free).map_err(|error| Problem::with_file(path, error))?;
    Ok(free)
}
