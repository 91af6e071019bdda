//! Replays: a battle's content and start, each call that changed it with a digest of its events, and checkpoints of
//! its state.

mod digest;
mod file;
mod placings;
mod playback;
mod recording;
mod session;
mod sharing;

pub(super) use file::{Chapter, ReplayFile};
pub use playback::{Change, Omission, Playback};
pub(super) use recording::{Position, Recording};
pub use session::Session;

use std::sync::Arc;

use super::stored::{RULES_REVISION, saved};
use super::{Blueprint, Input};
use crate::content::Content;

/// In place of a revision of the rules, for calls that have no digests.
pub(super) const UNVERIFIABLE: u32 = 0;

#[derive(Clone)]
struct Entry {
    input: Input,
    failed: bool,
    digest: u32,
    /// A hash of it and of the calls before it, by which a snapshot knows its own past. It is not stored.
    past: u64,
}

/// The end of a stretch of calls.
#[derive(Clone)]
struct Checkpoint {
    /// How many there are up to here.
    calls: usize,
    /// The revision of the rules that the stretch was played under.
    rules: u32,
    /// `None` where a replay was cut short.
    state: Option<Arc<saved::State>>,
}

/// A recorded battle, with everything needed to play it again.
#[derive(Clone)]
pub struct Replay {
    /// As it was at the start, before any reload.
    content: Content,
    blueprint: Blueprint,
    seed: u64,
    /// `None` if it starts as the battle is set up.
    start: Option<Arc<saved::State>>,
    entries: Vec<Entry>,
    /// The last is at the end.
    checkpoints: Vec<Checkpoint>,
}

impl Replay {
    /// The content that the battle started with.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// How many calls were recorded.
    pub fn calls(&self) -> usize {
        self.entries.len()
    }

    /// Each recorded call.
    pub fn inputs(&self) -> impl ExactSizeIterator<Item = &Input> {
        self.entries.iter().map(|entry| &entry.input)
    }

    /// Each [bookmark](super::Battle::bookmark), with the number of calls before it.
    pub fn bookmarks(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entries.iter().enumerate().filter_map(|(calls, entry)| match &entry.input {
            Input::Bookmark { text } => Some((calls, text.as_str())),
            _ => None,
        })
    }

    /// The earliest [revision of the rules](RULES_REVISION) that any of it was played under. `None` for a replay of
    /// format version 1, which cannot be verified.
    pub fn rules_revision(&self) -> Option<u32> {
        let earliest = self.checkpoints.iter().map(|checkpoint| checkpoint.rules).min();
        Some(earliest.unwrap_or(RULES_REVISION)).filter(|&rules| rules != UNVERIFIABLE)
    }

    /// Keeps only the first calls, which undoes the rest.
    pub fn truncate(&mut self, calls: usize) {
        self.entries.truncate(calls);
        let kept = self.checkpoints.partition_point(|checkpoint| checkpoint.calls <= calls);
        let cut = self.checkpoints.get(kept).map(|cut| Checkpoint { calls, rules: cut.rules, state: None });
        self.checkpoints.truncate(kept);
        if self.checkpoints.last().map_or(0, |last| last.calls) < calls {
            self.checkpoints.extend(cut);
        }
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Replay")
            .field("seed", &self.seed)
            .field("calls", &self.calls())
            .finish_non_exhaustive()
    }
}
