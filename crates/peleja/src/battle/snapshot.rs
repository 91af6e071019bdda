//! Snapshots, for rollback.

use std::sync::Arc;

use super::checksum::checksum_of;
use super::questions::Pause;
use super::replay::{Position, Recording};
use super::{Battle, Blueprint, Error};
use crate::content::Content;
use crate::messages::message;
use crate::state::{Journaled, State};

/// A copy of a battle's state, to go back to. Once it and the battle have grown to size, neither taking nor
/// restoring it allocates.
#[derive(Clone, Default)]
pub struct Snapshot {
    state: State,
    labels: Vec<(u32, Arc<str>)>,
    /// The battle's tag, content and blueprint; `None` until a snapshot is taken into this.
    of: Option<(u32, Content, Blueprint)>,
    pause: Option<Arc<Pause>>,
    touched: bool,
    /// Where the recording was, if there was one.
    recorded: Option<Position>,
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Snapshot").field("steps", &self.state.globals.steps).finish_non_exhaustive()
    }
}

impl Snapshot {
    /// What [`Battle::save`] would have given when it was taken. `None` for a default one.
    pub fn save(&self) -> Option<Vec<u8>> {
        let (tag, content, blueprint) = self.of.as_ref()?;
        let mut battle = Battle { tag: *tag, ..Battle::unset(content, blueprint.clone()) };
        battle.restore(self).ok()?;
        Some(battle.save())
    }
}

/// Spares the reference counts when the two are the same, as they nearly always are. Tells whether they differed.
fn share(into: &mut Content, from: &Content) -> bool {
    let differs = !std::ptr::eq(into.compiled(), from.compiled());
    if differs {
        *into = from.clone();
    }
    differs
}

impl Battle {
    /// A new snapshot.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.snapshot_into(&mut snapshot);
        snapshot
    }

    /// Takes a snapshot into an old one, reusing its memory.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        snapshot.state.copy_from(&self.world.state);
        snapshot.labels.clone_from(&self.labels);
        let new = || (self.tag, self.content.clone(), self.blueprint.clone());
        let (tag, content, blueprint) = snapshot.of.get_or_insert_with(new);
        *tag = self.tag;
        share(content, &self.content);
        if !Arc::ptr_eq(&blueprint.scenario, &self.blueprint.scenario) {
            *blueprint = self.blueprint.clone();
        }
        snapshot.pause.clone_from(&self.pause);
        snapshot.touched = self.touched;
        snapshot.recorded = self.recording.as_ref().map(Recording::position);
    }

    /// Goes back to a snapshot, and to the content that the battle had then, which undoes any reload since.
    /// A recording goes back with it.
    /// The handles of units added since then are stale, or name the units that are added in their place.
    ///
    /// # Errors
    /// If the snapshot is of another battle; or if this one is recording, and the snapshot is not of its past.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        let (_, content, blueprint) =
            snapshot.of.as_ref().filter(|of| of.0 == self.tag).ok_or(Error::ForeignHandle)?;
        if let Some(recording) = &mut self.recording {
            // A snapshot from before the recording is of its past only if it is of the state that it started from.
            let start = || Position {
                calls: 0,
                past: checksum_of(content, &snapshot.state, snapshot.pause.as_deref()),
            };
            let position = snapshot.recorded.unwrap_or_else(start);
            if !recording.go_back(position, content.revisions().len(), snapshot.state.globals.steps) {
                return Err(Error::not_now(message!("snapshot_not_in_recording")));
            }
        }
        if share(&mut self.content, content) {
            self.blueprint = blueprint.clone();
            self.placed_labels.take();
            self.opening = None;
            self.outfits = None;
        }
        self.world.state.copy_from(&snapshot.state);
        self.labels.clone_from(&snapshot.labels);
        self.pause.clone_from(&snapshot.pause);
        self.touched = snapshot.touched;
        self.deliberations.clear();
        self.world.work.now = snapshot.state.globals.time;
        self.world.log.clear();
        self.forget_derived();
        Ok(())
    }

    /// As [`Self::restore`], from a save of this battle or of the one that it was loaded from. Its handles stay good.
    ///
    /// # Errors
    /// Those of [`Self::load`]; if the save has another seed, mode or teams; or if this battle is recording.
    pub fn restore_save(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let loaded = Self::load(bytes)?;
        let has_same_teams =
            loaded.blueprint.scenario.settings.teams == self.blueprint.scenario.settings.teams;
        if (loaded.seed(), loaded.mode()) != (self.seed(), self.mode()) || !has_same_teams {
            return Err(Error::ForeignHandle);
        } else if self.recording.is_some() {
            return Err(Error::not_now(message!("snapshot_not_in_recording")));
        }
        self.restore(&Self { tag: self.tag, ..loaded }.snapshot())
    }
}
