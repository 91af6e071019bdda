//! The battle outside memory: saves, and what replays share with them.

mod cards;
mod effects;
mod envelope;
mod export;
mod import;
mod origins;
mod resolve;
pub(super) mod saved;
mod unpacking;
mod validation;
mod version_1;

pub(super) use effects::effects_before;
pub(super) use envelope::Format;
pub(super) use origins::{Origins, Revision};
pub(super) use saved::stored;

use super::replay::ReplayFile;
use super::{Battle, Error, LiveStatuses};
use crate::content::Content;

/// The revision of the rules that this release plays by. It goes up with each release that corrects a rule, and a
/// replay that was recorded under another may play differently.
pub const RULES_REVISION: u32 = 2;

stored! {
    struct SaveFile (origins: Origins, state: saved::State) {
        /// Those that it was played under, for a later release that has to adapt its state.
        rules: u32,
    }
}

fn read_save(bytes: &[u8]) -> Result<SaveFile, Error> {
    match Format::SAVE.whole(bytes)? {
        frame if frame.version == 1 => version_1::save(frame.body),
        frame => frame.read(),
    }
}

pub(super) fn read_replay(bytes: &[u8]) -> Result<ReplayFile, Error> {
    match Format::REPLAY.whole(bytes)? {
        frame if frame.version == 1 => version_1::replay(frame.body),
        frame => frame.read(),
    }
}

impl Battle {
    /// The battle and its content as versioned bytes, which every later release can load.
    pub fn save(&self) -> Vec<u8> {
        let state = self.saved_state();
        let origins = Origins::used_by(&state, &self.content, &self.blueprint);
        Format::SAVE.write(&SaveFile { origins, state, rules: RULES_REVISION })
    }

    /// A battle that goes on as the saved one would have, under the content that it was saved with. It has handles
    /// of its own: find its units by name or by number.
    ///
    /// # Errors
    /// [`Error::Unreadable`] if the bytes are not a save, are damaged, or come from a newer release.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let save = read_save(bytes)?;
        let (content, blueprint) = save.origins.open()?;
        let mut battle = Self::unset(&content, blueprint);
        battle.import(&save.state)?;
        Ok(battle)
    }

    /// Loads a save under the game's present content, so that a patch reaches it: [`Self::load`], and then
    /// [`Self::reload_with`].
    ///
    /// # Errors
    /// Those of either.
    pub fn load_with(bytes: &[u8], content: &Content, statuses: LiveStatuses) -> Result<Self, Error> {
        let mut battle = Self::load(bytes)?;
        battle.reload_with(content, statuses)?;
        Ok(battle)
    }
}
