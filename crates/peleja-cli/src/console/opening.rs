//! Starting a session, or finding one to go on with.

use std::path::{Path, PathBuf};

use peleja::{Battle, Content, Mode, Replay, Session};

use super::campaign::{self, Journey};
use super::conversion;
use super::encounter::Encounter;
use super::history::History;
use super::session_file::{self, SessionFile};
use super::words::{Words, say};
use crate::files::{self, Overrides};
use crate::lab::shell_path;
use crate::problem::Problem;

/// What `peleja play` was asked to open.
pub struct Opening<'a> {
    /// A scenario or a session.
    pub file: &'a Path,
    pub save: Option<&'a Path>,
    pub seed: Option<u64>,
    pub overrides: &'a Overrides,
    pub start_over: bool,
    pub words: Words,
}

pub struct Opened {
    pub history: History,
    pub encounter: Encounter,
    /// Says what was opened.
    pub greeting: String,
    /// The recorded commands that had to be left out.
    pub omissions: Vec<String>,
}

/// A session that has been read, and not yet written to.
struct Found {
    history: History,
    encounter: Encounter,
    repair: Repair,
    omissions: Vec<String>,
}

impl Found {
    fn is_of(&self, content: &Content) -> bool {
        let scenario = match &self.encounter.journey {
            Some(journey) => content.battles().nth(journey.place).map(|battle| battle.scenario),
            None => Some(content),
        };
        scenario.is_some_and(|scenario| self.history.content().is_written_like(scenario))
    }
}

enum Repair {
    Nothing,
    Convert,
    DropUnfinishedCommand,
}

impl Opening<'_> {
    pub fn open(&self) -> Result<Opened, Problem> {
        if let Some(path) = self.save.filter(|path| files::names_content(path)) {
            return Err(self.refusal(path, "content-name"));
        }
        let is_stored = |bytes: &Vec<u8>| bytes.starts_with(files::STORED_MARK);
        match session_file::read(self.file).ok().filter(is_stored) {
            Some(bytes) => self.open_session(&bytes),
            None => self.open_scenario(&self.overrides.load_scenario_or_campaign(self.file)?),
        }
    }

    /// The session in `bytes`, to be kept at `path`, where `there` was read. `None` if it is only a replay.
    fn find(&self, bytes: &[u8], path: &Path, there: Vec<u8>) -> Result<Option<Found>, peleja::Error> {
        let is_in_place = there == bytes;
        let (session, file, repair, omissions) = if Session::is_in(bytes) {
            let (session, frames) = Session::read(bytes)?;
            let is_whole = frames.iter().map(|frame| frame.len()).sum::<usize>() == bytes.len();
            let repair = if is_whole { Repair::Nothing } else { Repair::DropUnfinishedCommand };
            (session, SessionFile::new(path.into(), &frames, there), repair, Vec::new())
        } else {
            let Some(new) = conversion::convert(&Replay::from_bytes(bytes)?, self.words)? else {
                return Ok(None);
            };
            (new.session, SessionFile::new(path.into(), &new.frames, there), Repair::Convert, new.omissions)
        };
        let (history, encounter) = History::open(session, file, self.words)?;
        Ok(Some(Found {
            history,
            encounter,
            repair: if is_in_place { repair } else { Repair::Nothing },
            omissions,
        }))
    }

    fn open_session(&self, bytes: &[u8]) -> Result<Opened, Problem> {
        let path = self.save.unwrap_or(self.file);
        let there = session_file::read(path)?;
        let is_free = there == bytes || Session::was_never_written(&there);
        let found = self
            .find(bytes, path, there)
            .map_err(|error| Problem::with_file(self.file, error.text(self.words.0)))?;
        let found = found.ok_or_else(|| self.refusal(self.file, "only-a-replay"))?;
        if self.start_over || self.is_reseeded(&found) || !self.overrides.is_empty() {
            return Err(self.refusal(self.file, "session-is-fixed"));
        } else if !is_free {
            return Err(self.refusal(path, "in-the-way"));
        }
        crate::warnings::tell_of(&found.history.content().sources());
        Ok(self.resume(found))
    }

    fn open_scenario(&self, content: &Content) -> Result<Opened, Problem> {
        let is_in_turns = |battle: &Content| battle.mode() == Some(Mode::Turns);
        let scenarios = content.battles().map(|battle| battle.scenario);
        if !scenarios.chain((!content.is_campaign()).then_some(content)).all(is_in_turns) {
            let run = self.overrides.run_command(self.file);
            let command = self.seed.into_iter().fold(run, |run, seed| run.flag("seed", seed));
            return Err(Problem::with_file(self.file, say!(self.words, "real-time", command = command)));
        }
        let path = self.save.map_or_else(|| self.file.with_extension("session.replay"), PathBuf::from);
        let there = session_file::read(&path)?;
        if Session::was_never_written(&there) {
            // An empty file may be the game master's own doing, but this is a stopped console's.
            if there.starts_with(files::STORED_MARK) && std::fs::remove_file(&path).is_ok() {
                return self.start(content, path, Vec::new());
            }
            return self.start(content, path, there);
        }
        let found = self.find(&there, &path, there.clone()).ok().flatten();
        let found = found.ok_or_else(|| self.refusal(&path, "in-the-way"))?;
        if self.start_over {
            let mut opened = self.start(content, path.clone(), Vec::new())?;
            let aside = say!(self.words, "set-aside", path = session_file::set_aside(&path)?.display());
            opened.greeting = format!("{} {aside}", opened.greeting);
            Ok(opened)
        } else if campaign::is_finished(&found.encounter) {
            Err(self.refusal(&path, "session-finished"))
        } else if self.is_reseeded(&found) || !found.is_of(content) {
            Err(self.refusal(&path, "session-differs"))
        } else {
            Ok(self.resume(found))
        }
    }

    fn is_reseeded(&self, found: &Found) -> bool {
        self.seed.is_some_and(|seed| seed != found.encounter.seed())
    }

    /// Nothing is written until there is a command to save.
    fn start(&self, content: &Content, path: PathBuf, there: Vec<u8>) -> Result<Opened, Problem> {
        // A table that always rolled the same would know its dice by heart. This many digits are easy to type again.
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (journey, battle) = match content.is_campaign() {
            true => Journey::start(content, seed).map(|(journey, battle)| (Some(journey), battle))?,
            false => (None, Battle::new(content, seed)?),
        };
        let greeting = say!(self.words, "started", path = path.display(), seed = seed.to_string());
        let table = Encounter::new(battle, journey, self.words)?;
        let (history, encounter) = History::starting(table, path, there, self.words)?;
        Ok(Opened { history, encounter, greeting, omissions: Vec::new() })
    }

    /// If a repair cannot be written now, as in a folder that is read-only, the first command tries again.
    fn resume(&self, Found { mut history, encounter, repair, omissions }: Found) -> Opened {
        let file = &mut history.file;
        let seed = encounter.seed().to_string();
        let mut greeting = vec![say!(self.words, "resumed", path = file.path.display(), seed = seed)];
        match repair {
            Repair::Nothing => {}
            Repair::Convert => {
                greeting.extend(
                    file.convert().ok().map(|kept| say!(self.words, "converted", path = kept.display())),
                );
            }
            Repair::DropUnfinishedCommand => {
                file.tidy().ok();
                greeting.push(say!(self.words, "unfinished-command"));
            }
        }
        if !omissions.is_empty() {
            greeting.push(say!(self.words, "omissions", count = omissions.len()));
        }
        Opened { history, encounter, greeting: greeting.join(" "), omissions }
    }

    fn refusal(&self, path: &Path, key: &str) -> Problem {
        Problem::with_file(path, say!(self.words, key, path = shell_path(path)))
    }
}
