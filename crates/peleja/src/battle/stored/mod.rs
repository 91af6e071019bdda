//! The battle outside memory: its portable form, which checksums, saves and reloading share.

mod envelope;
mod import;
mod portable;
mod validation;

pub(super) use envelope::Format;
pub(super) use portable::{Owned, export};

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::{Battle, Error, Stage};
use crate::content::model::Settings;
use crate::content::{Bundle, Content};

/// The content and the set-up, which saves and replays both start with.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Origins {
    revisions: Vec<Arc<Bundle>>,
    stage: StoredStage,
}

#[derive(Clone, Serialize, Deserialize)]
enum StoredStage {
    /// The scenario of the content when it had this many revisions.
    Scenario(u32),
    Custom(Settings),
}

impl Origins {
    pub fn of(content: &Content, stage: &Stage) -> Self {
        let custom = || StoredStage::Custom(stage.scenario.settings.clone());
        let stage = stage.revisions.map_or_else(custom, |count| StoredStage::Scenario(count as u32));
        Self { revisions: content.revisions().to_vec(), stage }
    }

    pub fn open(&self) -> Result<(Content, Stage), Error> {
        let content = compile(&self.revisions)?;
        let stage = match &self.stage {
            StoredStage::Custom(settings) => Stage::custom(settings.clone())?,
            &StoredStage::Scenario(count) => {
                let (count, all) = (count as usize, &self.revisions);
                let first = if count < all.len() { compile(&all[..count])? } else { content.clone() };
                Stage {
                    scenario: first.compiled().scenario.clone().ok_or(Error::NoScenario)?,
                    revisions: Some(count),
                }
            }
        };
        Ok((content, stage))
    }
}

fn compile(revisions: &[Arc<Bundle>]) -> Result<Content, Error> {
    if revisions.is_empty() {
        return Err(Error::Unreadable("the file is damaged: it has no content".into()));
    }
    Ok(Content::from_revisions(revisions.iter().map(|bundle| (**bundle).clone()).collect())?)
}

#[derive(Serialize, Deserialize)]
struct Save<State> {
    origins: Origins,
    labels: Vec<(u32, Arc<str>)>,
    state: State,
}

/// Hashes bytes as `postcard` writes them, a few at a time, so it gathers them first.
struct Hashing {
    hasher: Xxh3Default,
    pending: [u8; 256],
    len: usize,
}

impl postcard::ser_flavors::Flavor for Hashing {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.len >= self.pending.len() {
            self.hasher.update(&self.pending);
            self.len = 0;
        }
        self.pending[self.len] = byte;
        self.len += 1;
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.hasher.update(&self.pending[..self.len]);
        Ok(self.hasher.digest())
    }
}

impl Battle {
    /// A hash of the whole state, the same on every platform. Two battles of the same content with the same
    /// checksum will go on identically. It does not allocate.
    pub fn checksum(&self) -> u64 {
        let hashing = Hashing { hasher: Xxh3Default::new(), pending: [0; 256], len: 0 };
        postcard::serialize_with_flavor(&export(self.content.compiled(), &self.world.state), hashing)
            .unwrap_or_default()
    }

    /// The battle and its content as versioned bytes, which every later release can load.
    pub fn save(&self) -> Vec<u8> {
        let state = export(self.content.compiled(), &self.world.state);
        Format::SAVE.write(&Save {
            origins: Origins::of(&self.content, &self.stage),
            labels: self.labels.clone(),
            state,
        })
    }

    /// A battle that goes on exactly as the saved one would have. It has handles of its own: find its units
    /// by name or by number.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the bytes are not a save, are damaged, or come from a newer release.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let save: Save<Owned> = Format::SAVE.read(bytes)?;
        let (content, stage) = save.origins.open()?;
        let mut battle = Self::unset(&content, stage);
        let next_serial = save.state.progress.next_serial;
        let labelled = save.labels.is_sorted_by(|a, b| a.0 < b.0)
            && save.labels.iter().all(|label| label.0 < next_serial);
        if !labelled || !validation::is_sound(&save.state, content.compiled(), &battle.stage.scenario) {
            return Err(Error::Unreadable("the save is damaged: its state does not fit its content".into()));
        }
        battle.labels = save.labels;
        battle.import(&save.state, None)?;
        Ok(battle)
    }
}
