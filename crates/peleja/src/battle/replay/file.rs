//! A replay as a file holds it: its calls in chapters, each ending in a checkpoint.

use std::sync::Arc;

use super::placings::Placings;
use super::{Checkpoint, Entry, Input, Replay, session};
use crate::battle::Error;
use crate::battle::stored::{self, Format, Origins, saved, stored};
use crate::messages::message;

stored! {
    struct ReplayFile (origins: Origins) {
        seed: u64,
        /// Unless it starts as the battle is set up.
        start: Option<Arc<saved::State>>,
        chapters: Vec<Chapter>,
    }
}

stored! {
    struct Chapter (
        /// The revision of the rules that it was played under.
        rules: u32,
    ) {
        /// All but the placings, and the digest of each one's events.
        calls: Vec<Input>,
        digests: Vec<u32>,
        /// The places of the calls that failed, in order.
        failures: Vec<u32>,
        placings: Placings,
        /// After the last call.
        state: Option<Arc<saved::State>>,
        /// In a session, what the console keeps of the command.
        notes: String,
    }
}

impl Chapter {
    /// Of calls, each with whether it failed and its digest.
    pub fn of<'a>(calls: impl Iterator<Item = (&'a Input, bool, u32)> + Clone) -> Self {
        let placing =
            |input: &Input| if let Input::Place { unit, at } = *input { Some((unit, at)) } else { None };
        let mut chapter =
            Self { placings: Placings::of(calls.clone().map(|call| placing(call.0))), ..Self::default() };
        for (input, failed, digest) in calls.filter(|call| placing(call.0).is_none()) {
            chapter.failures.extend(failed.then_some(chapter.calls.len() as u32));
            chapter.calls.push(input.clone());
            chapter.digests.push(digest);
        }
        chapter
    }

    pub(super) fn ending_in(checkpoint: &Checkpoint, entries: &[Entry]) -> Self {
        let calls = entries.iter().map(|entry| (&entry.input, entry.failed, entry.digest));
        Self { rules: checkpoint.rules, state: checkpoint.state.clone(), ..Self::of(calls) }
    }

    /// `None` if its parts do not fit together.
    fn add_to(self, replay: &mut Replay) -> Option<()> {
        let mut runs = self.placings.into_runs()?.into_iter();
        let mut placings = || {
            let run = runs.next().into_iter().flatten();
            run.map(|(unit, at)| Entry {
                input: Input::Place { unit, at },
                failed: false,
                digest: 0,
                past: 0,
            })
        };
        for (place, input) in self.calls.into_iter().enumerate() {
            replay.entries.extend(placings());
            let failed = self.failures.binary_search(&(place as u32)).is_ok();
            replay.entries.push(Entry { input, failed, digest: *self.digests.get(place)?, past: 0 });
        }
        replay.entries.extend(placings());
        replay.checkpoints.push(Checkpoint {
            calls: replay.entries.len(),
            rules: self.rules,
            state: self.state,
        });
        Some(())
    }
}

impl Replay {
    /// One self-contained, versioned file, which every later release can play.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut first = 0;
        let chapter = |checkpoint: &Checkpoint| {
            let calls = std::mem::replace(&mut first, checkpoint.calls)..checkpoint.calls;
            Chapter::ending_in(checkpoint, &self.entries[calls])
        };
        let mut chapters: Vec<_> = self.checkpoints.iter().map(chapter).collect();
        // One that was cut short gets its final state while the rules are still those that it was played under.
        if let Some(last) = chapters.last_mut().filter(|last| last.state.is_none())
            && self.rules_revision().is_some()
        {
            last.state = self.resume().ok().map(|battle| Arc::new(battle.saved_state()));
        }
        Format::REPLAY.write(&ReplayFile { chapters, ..self.head() })
    }

    /// All but the calls.
    pub(super) fn head(&self) -> ReplayFile {
        let origins = Origins::of(&self.content, &self.blueprint);
        ReplayFile { origins, seed: self.seed, start: self.start.clone(), chapters: Vec::new() }
    }

    /// Reads what [`Self::to_bytes`] wrote, or a session of the console.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the bytes are not a replay, are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let is_session = Format::SESSION.starts(bytes);
        Self::open(if is_session { session::as_replay(bytes)? } else { stored::read_replay(bytes)? })
    }

    pub(super) fn open(file: ReplayFile) -> Result<Self, Error> {
        let (content, blueprint) = file.origins.open()?;
        let mut replay = Self {
            content,
            blueprint,
            seed: file.seed,
            start: file.start,
            entries: Vec::new(),
            checkpoints: Vec::new(),
        };
        for chapter in file.chapters {
            chapter.add_to(&mut replay).ok_or_else(|| Format::REPLAY.damaged(message!("damage_to_calls")))?;
        }
        Ok(replay)
    }
}
