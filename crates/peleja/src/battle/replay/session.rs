//! A session of the console: a replay that is only ever added to or cut back.
//!
//! Its first frame has the content. Each other frame is one command: a chapter of the replay, with the state that
//! it left. So the session goes on from its last state under any later rules, and nothing is played again.

use super::{Chapter, Checkpoint, Replay, ReplayFile};
use crate::battle::stored::{Format, RULES_REVISION};
use crate::battle::{Battle, Error};
use crate::content::Content;
use crate::messages::message;

/// What the commands of one session share.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Session(Replay);

/// The frames of a session's file. What is left of one whose writing was stopped is not among them.
fn frames(bytes: &[u8]) -> Result<Vec<&[u8]>, Error> {
    let mut frames = Vec::new();
    let mut rest = bytes;
    let mut format = Format::SESSION;
    while frames.is_empty() || !format.is_unfinished(rest) {
        let after = match format.first(rest) {
            Ok((_, after)) => after,
            Err(error) if frames.is_empty() => return Err(error),
            Err(_) => return Err(format.damaged(message!("damage_to_command", number = frames.len() - 1))),
        };
        frames.push(&rest[..rest.len() - after.len()]);
        rest = after;
        format = Format::COMMAND;
    }
    Ok(frames)
}

fn chapter(frame: &[u8]) -> Result<Chapter, Error> {
    Format::COMMAND.whole(frame)?.read()
}

pub(super) fn as_replay(bytes: &[u8]) -> Result<ReplayFile, Error> {
    let frames = frames(bytes)?;
    let chapters = frames[1..].iter().map(|frame| chapter(frame)).collect::<Result<_, _>>()?;
    Ok(ReplayFile { chapters, ..Format::SESSION.whole(frames[0])?.read()? })
}

impl Session {
    /// A session that starts where `replay` does, and the first frame of its file.
    pub fn starting_as(replay: &Replay) -> (Self, Vec<u8>) {
        let mut start = replay.clone();
        start.truncate(0);
        (Self(start), Format::SESSION.write(&replay.head()))
    }

    /// Whether `bytes` start as a session's file does.
    pub fn is_in(bytes: &[u8]) -> bool {
        Format::SESSION.starts(bytes)
    }

    /// Whether `bytes` are what a console leaves when it is stopped before its first command is written.
    pub fn was_never_written(bytes: &[u8]) -> bool {
        Format::SESSION.is_unfinished(bytes) || frames(bytes).is_ok_and(|frames| frames.len() == 1)
    }

    /// The session, and the whole frames of its file.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the bytes are not a session, are damaged, or come from a newer release.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<&[u8]>), Error> {
        let frames = frames(bytes)?;
        Ok((Self(Replay::open(Format::SESSION.whole(frames[0])?.read()?)?), frames))
    }

    pub fn content(&self) -> &Content {
        &self.0.content
    }

    /// The frame for what `battle` has recorded, with the console's own `notes`. The recording then starts afresh.
    pub fn take_command(battle: &mut Battle, notes: String) -> Vec<u8> {
        let state = Some(battle.saved_state().into());
        let checkpoint = Checkpoint { calls: 0, rules: RULES_REVISION, state };
        let frame = Format::COMMAND
            .write(&Chapter { notes, ..Chapter::ending_in(&checkpoint, battle.recorded_calls()) });
        battle.start_recording().ok();
        frame
    }

    /// # Errors
    /// If `frame` is not that of a command.
    pub fn notes_in(frame: &[u8]) -> Result<String, Error> {
        Ok(chapter(frame)?.notes)
    }

    /// The battle as a command left it, recording.
    ///
    /// # Errors
    /// If `frame` is not that of one of this session's commands.
    pub fn battle_after(&self, frame: &[u8]) -> Result<Battle, Error> {
        let state = chapter(frame)?
            .state
            .ok_or_else(|| Format::SESSION.damaged(message!("damage_to_command_state")))?;
        let mut battle = Battle::unset(&self.0.content, self.0.blueprint.clone());
        battle.import(&state)?;
        battle.start_recording()?;
        Ok(battle)
    }
}
