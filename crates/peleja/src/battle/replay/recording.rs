//! Recording the calls on a battle as they are made.

use std::sync::Arc;

use super::{Checkpoint, Entry, Input, Replay};
use crate::battle::checksum::hash_of;
use crate::battle::stored::RULES_REVISION;
use crate::battle::{Battle, Detail};

/// Checkpoints are at least this many steps apart, and further in a crowd, so that they stay a small part of the cost.
const STEPS_BETWEEN_CHECKPOINTS: u64 = 600;
const STEPS_FOR_EACH_UNIT: u64 = 4;

#[derive(Clone)]
pub(in crate::battle) struct Recording {
    /// Its last calls have no checkpoint yet.
    pub(super) replay: Replay,
    /// The checksum of the state that it started from.
    pub(super) start_checksum: u64,
    pub(super) checkpoint_step: u64,
}

/// A point in one battle's recording.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::battle) struct Position {
    pub calls: usize,
    /// A hash of all that led there.
    pub past: u64,
}

impl Recording {
    pub fn position(&self) -> Position {
        self.position_after(self.replay.entries.len())
    }

    fn position_after(&self, calls: usize) -> Position {
        Position {
            calls,
            past: self.replay.entries[..calls].last().map_or(self.start_checksum, |entry| entry.past),
        }
    }

    /// Goes back to `position`, at which the battle had `revisions` and had played `steps`. False if it has not been there.
    pub fn go_back(&mut self, position: Position, revisions: usize, steps: u64) -> bool {
        let is_past = position.calls <= self.replay.entries.len()
            && self.position_after(position.calls) == position
            && (position.calls > 0 || revisions == self.replay.content.revisions().len());
        if is_past {
            self.replay.truncate(position.calls);
            // One that was cut short says only which rules those calls were played under: the present ones.
            self.replay.checkpoints.pop_if(|last| last.state.is_none() && last.rules == RULES_REVISION);
            self.checkpoint_step = self.checkpoint_step.min(steps);
        }
        is_past
    }
}

impl Battle {
    /// Records every call that changes the battle from now on, for [`Self::replay`]. Any earlier recording is dropped.
    ///
    /// # Errors
    /// None: a recording can start at any point, as from a loaded save.
    pub fn start_recording(&mut self) -> Result<(), crate::Error> {
        let replay = Replay {
            content: self.content.clone(),
            blueprint: self.blueprint.clone(),
            seed: self.seed(),
            start: self.touched.then(|| Arc::new(self.saved_state())),
            entries: Vec::new(),
            checkpoints: Vec::new(),
        };
        self.record_after(replay);
        Ok(())
    }

    /// Goes on with a recording that ends in the battle's present state.
    pub(super) fn record_after(&mut self, replay: Replay) {
        self.recording =
            Some(Recording { replay, start_checksum: self.checksum(), checkpoint_step: self.steps() });
        self.set_detail(self.detail);
    }

    /// Puts the host's own text at this point of the recording, such as what a player typed, for
    /// [`Replay::bookmarks`]. It counts as a call and changes nothing.
    pub fn bookmark(&mut self, text: &str) {
        self.perform(&Input::Bookmark { text: text.to_owned() }).ok();
    }

    /// What has been recorded so far, or `None` if the battle is not recording.
    pub fn replay(&self) -> Option<Replay> {
        let mut replay = self.recording.as_ref()?.replay.clone();
        if replay.checkpoints.last().map_or(0, |last| last.calls) < replay.entries.len() {
            replay.checkpoints.push(self.checkpoint(replay.entries.len()));
        }
        Some(replay)
    }

    fn checkpoint(&self, calls: usize) -> Checkpoint {
        Checkpoint { calls, rules: RULES_REVISION, state: Some(Arc::new(self.saved_state())) }
    }

    /// To be called after each call that changed the battle, and after a step that failed.
    pub(in crate::battle) fn record(&mut self, input: &Input, failed: bool) {
        let Some(mut recording) = self.recording.take() else { return };
        let digest = if input.has_events(self.mode()) { self.digest_of_events() } else { 0 };
        // Only the digest needed them.
        if self.detail == Detail::Off {
            self.world.log.clear();
        }
        let past = hash_of(&(recording.position().past, input, digest));
        let replay = &mut recording.replay;
        replay.entries.push(Entry { input: input.clone(), failed, digest, past });
        let gap = STEPS_BETWEEN_CHECKPOINTS.max(STEPS_FOR_EACH_UNIT * self.world.state.units.len() as u64);
        if self.steps() >= recording.checkpoint_step + gap {
            replay.checkpoints.push(self.checkpoint(replay.entries.len()));
            recording.checkpoint_step = self.steps();
        }
        self.recording = Some(recording);
    }

    pub(super) fn recorded_calls(&self) -> &[Entry] {
        self.recording.as_ref().map_or(&[], |recording| &recording.replay.entries)
    }
}
