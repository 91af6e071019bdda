//! The commands of a session: saving each one, and going back and forth among them.

use peleja::{Error, Session};
use serde::{Deserialize, Serialize};

use super::log::{Log, StoredLog};
use super::session_file::{SessionFile, Unsaved};
use super::table::{Customs, Table};
use super::words::{Words, say};

/// What a session keeps of a command, beside the engine's calls and state. It is stored, so a new field needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// As it was typed. It is empty for the start of the session.
    pub command: String,
    /// As they are once the command is done.
    #[serde(flatten)]
    pub customs: Customs,
    /// What the table was told. Under later rules, playing the command again might tell something else.
    pub log: StoredLog,
}

impl Notes {
    pub fn of(command: &str, customs: &Customs, log: &Log) -> String {
        let notes = Self { command: command.into(), customs: customs.clone(), log: log.stored() };
        serde_json::to_string(&notes).unwrap_or_default()
    }

    fn in_frame(frame: &[u8]) -> Result<Self, Error> {
        let damaged = |error| Error::Unreadable(format!("the session is damaged: {error}").into());
        serde_json::from_str(&Session::notes_in(frame)?).map_err(damaged)
    }
}

/// The file's first frame has the content, and its second the table as it was set up.
const FRAMES_BEFORE_COMMANDS: usize = 2;

pub struct History {
    session: Session,
    pub file: SessionFile,
    /// The whole session's.
    pub log: Log,
    /// The frames that each `undo` took away, the latest last.
    undone: Vec<Vec<Vec<u8>>>,
    words: Words,
}

impl History {
    pub fn open(session: Session, file: SessionFile, words: Words) -> Result<(Self, Table), Error> {
        let mut history = Self { session, file, log: Log::new(words), undone: Vec::new(), words };
        for frame in 1..history.file.frames() {
            history.log.add_command(&Notes::in_frame(history.file.frame(frame))?.log);
        }
        let table = history.table_after(history.file.frame(history.file.frames() - 1))?;
        Ok((history, table))
    }

    pub fn content(&self) -> &peleja::Content {
        self.session.content()
    }

    fn table_after(&self, frame: &[u8]) -> Result<Table, Error> {
        Ok(Table::resumed(self.session.battle_after(frame)?, Notes::in_frame(frame)?.customs, self.words))
    }

    fn change(&mut self, kept: usize, added: &[Vec<u8>]) -> Result<(), String> {
        self.file.change(kept, added).map_err(|unsaved| self.excuse(unsaved))
    }

    pub fn excuse(&self, unsaved: Unsaved) -> String {
        let path = self.file.path.display();
        match unsaved {
            Unsaved::ChangedElsewhere => say!(self.words, "changed-elsewhere", path = path),
            Unsaved::Failed(error) => {
                say!(self.words, "unsaved", cause = format_args!("{path}: cannot be written: {error}"))
            }
        }
    }

    /// Saves the command that `table` has just played.
    pub fn add(&mut self, table: &mut Table) -> Result<(), String> {
        let (frame, told) = table.take_command();
        self.change(self.file.frames(), &[frame])?;
        self.log.add_command(&told);
        self.undone.clear();
        Ok(())
    }

    /// The table before the last `count` commands, and those commands, the latest first.
    pub fn undo(&mut self, count: usize) -> Result<(Table, Vec<String>), String> {
        let (frames, words) = (self.file.frames(), self.words);
        let commands = frames - FRAMES_BEFORE_COMMANDS;
        if count > commands {
            return Err(say!(words, "undo-too-far", count = commands));
        }
        let kept = frames - count;
        let undone: Vec<_> = (kept..frames).map(|frame| self.file.frame(frame).to_vec()).collect();
        let typed = undone.iter().rev().map(|frame| Ok(Notes::in_frame(frame)?.command));
        let typed = typed.collect::<Result<_, Error>>().map_err(|error| words.error(&error))?;
        let table = self.table_after(self.file.frame(kept - 1)).map_err(|error| words.error(&error))?;
        self.change(kept, &[])?;
        self.log.drop_commands(count);
        self.undone.push(undone);
        Ok((table, typed))
    }

    /// The table as it was before the last `undo`, and its last command.
    pub fn redo(&mut self) -> Result<(Table, String), String> {
        let words = self.words;
        let frames = self.undone.last().cloned().ok_or_else(|| say!(words, "nothing-to-redo"))?;
        let notes = frames.iter().map(|frame| Notes::in_frame(frame)).collect::<Result<Vec<_>, _>>();
        let mut notes = notes.map_err(|error| words.error(&error))?;
        let last = frames.last().map_or(self.file.frame(self.file.frames() - 1), Vec::as_slice);
        let table = self.table_after(last).map_err(|error| words.error(&error))?;
        self.change(self.file.frames(), &frames)?;
        notes.iter().for_each(|notes| self.log.add_command(&notes.log));
        self.undone.pop();
        Ok((table, notes.pop().unwrap_or_default().command))
    }
}
