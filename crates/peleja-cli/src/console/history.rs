//! The commands of a session: saving each one, and going back and forth among them.

use std::path::PathBuf;

use peleja::{Content, Error, Session};

use super::campaign::{self, Journey};
use super::encounter::Encounter;
use super::log::Log;
use super::notes::Notes;
use super::session_file::{self, SessionFile, Unsaved};
use super::words::{Words, say};
use crate::problem::Problem;

/// The file's first frame has the content, and its second the table as it was set up.
const FRAMES_BEFORE_COMMANDS: usize = 2;

pub struct History {
    session: Session,
    /// The campaign that its battle is part of.
    campaign: Option<Content>,
    pub file: SessionFile,
    /// The whole session's.
    pub log: Log,
    /// The frames that each `undo` took away, the latest last.
    undone: Vec<Vec<Vec<u8>>>,
    words: Words,
}

impl History {
    pub fn open(session: Session, file: SessionFile, words: Words) -> Result<(Self, Encounter), Error> {
        let is_in_a_campaign = Notes::in_frame(file.frame(file.frames() - 1))?.journey.is_some();
        let campaign = is_in_a_campaign.then(|| campaign::whole_of(session.content())).transpose()?;
        let mut history = Self { session, campaign, file, log: Log::new(words), undone: Vec::new(), words };
        for frame in 1..history.file.frames() {
            history.log.add_command(&Notes::in_frame(history.file.frame(frame))?.log);
        }
        let encounter = history.encounter_after(history.file.frame(history.file.frames() - 1))?;
        Ok((history, encounter))
    }

    /// For a table that has just been set up, to be kept at `path`, where `there` was read. Nothing is written yet.
    pub fn starting(
        mut table: Encounter,
        path: PathBuf,
        there: Vec<u8>,
        words: Words,
    ) -> Result<(Self, Encounter), Error> {
        let (session, head) = Session::starting_as(&table.battle.replay().expect("a table's battle records"));
        Self::open(session, SessionFile::new(path, &[head, table.take_command().0], there), words)
    }

    pub fn content(&self) -> &Content {
        self.session.content()
    }

    fn encounter_after(&self, frame: &[u8]) -> Result<Encounter, Error> {
        let Notes { settings, journey, .. } = Notes::in_frame(frame)?;
        let mut encounter = Encounter::resumed(self.session.battle_after(frame)?, settings, self.words);
        let journey =
            self.campaign.as_ref().zip(journey).map(|(content, stored)| Journey::load(content, &stored));
        encounter.journey = journey.transpose()?;
        Ok(encounter)
    }

    /// Moves the file aside for a session of the campaign's next battle. Gives its table, and where the last one is kept.
    pub fn follow_with(&mut self, next: Encounter) -> Result<(Encounter, PathBuf), String> {
        let path = self.file.path.clone();
        let started = Self::starting(next, path.clone(), Vec::new(), self.words);
        let (mut history, encounter) = started.map_err(|error| self.words.error(&error))?;
        self.change(self.file.frames(), &[])?;
        let aside =
            session_file::set_aside(&path).map_err(|cause| say!(self.words, "unsaved", cause = cause))?;
        if let Err(unsaved) = history.file.tidy() {
            // Another console may have begun a session there meanwhile.
            if !path.exists() {
                std::fs::rename(&aside, &path).ok();
            }
            return Err(self.save_error_text(unsaved));
        }
        *self = history;
        Ok((encounter, aside))
    }

    fn change(&mut self, kept: usize, added: &[Vec<u8>]) -> Result<(), String> {
        self.file.change(kept, added).map_err(|unsaved| self.save_error_text(unsaved))
    }

    pub fn save_error_text(&self, unsaved: Unsaved) -> String {
        let path = self.file.path.display();
        match unsaved {
            Unsaved::ChangedElsewhere => say!(self.words, "changed-elsewhere", path = path),
            Unsaved::Failed(error) => {
                say!(self.words, "unsaved", cause = Problem::unwritable(&self.file.path, &error))
            }
        }
    }

    /// Saves the command that `encounter` has just played.
    pub fn add(&mut self, encounter: &mut Encounter) -> Result<(), String> {
        let (frame, told) = encounter.take_command();
        self.change(self.file.frames(), &[frame])?;
        self.log.add_command(&told);
        self.undone.clear();
        Ok(())
    }

    /// The table before the last `count` commands, and those commands, the latest first.
    pub fn undo(&mut self, count: usize) -> Result<(Encounter, Vec<String>), String> {
        let frames = self.file.frames();
        let words = self.words;
        let commands = frames - FRAMES_BEFORE_COMMANDS;
        if count > commands {
            return Err(say!(words, "undo-too-far", count = commands));
        }
        let kept = frames - count;
        let undone: Vec<_> = (kept..frames).map(|frame| self.file.frame(frame).to_vec()).collect();
        let typed = undone.iter().rev().map(|frame| Ok(Notes::in_frame(frame)?.command));
        let typed = typed.collect::<Result<_, Error>>().map_err(|error| words.error(&error))?;
        let encounter =
            self.encounter_after(self.file.frame(kept - 1)).map_err(|error| words.error(&error))?;
        self.change(kept, &[])?;
        self.log.drop_commands(count);
        self.undone.push(undone);
        Ok((encounter, typed))
    }

    /// The table as it was before the last `undo`, and its last command.
    pub fn redo(&mut self) -> Result<(Encounter, String), String> {
        let words = self.words;
        let frames = self.undone.last().cloned().ok_or_else(|| say!(words, "nothing-to-redo"))?;
        let notes = frames.iter().map(|frame| Notes::in_frame(frame)).collect::<Result<Vec<_>, _>>();
        let mut notes = notes.map_err(|error| words.error(&error))?;
        let last = frames.last().map_or(self.file.frame(self.file.frames() - 1), Vec::as_slice);
        let encounter = self.encounter_after(last).map_err(|error| words.error(&error))?;
        self.change(self.file.frames(), &frames)?;
        notes.iter().for_each(|notes| self.log.add_command(&notes.log));
        self.undone.pop();
        Ok((encounter, notes.pop().unwrap_or_default().command))
    }
}
