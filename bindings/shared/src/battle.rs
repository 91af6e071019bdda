//! A battle: setting it up, playing it, and storing it.

use peleja::{Choice, LiveStatuses};

use crate::names::Names;
use crate::{Content, Error, ErrorKind, Result, Setup, Snapshot, Spawn, Standing, UnitHandle};

/// One battle. Each method is the one of the same name on [`peleja::Battle`], which tells more.
///
/// A clone goes on independently, and the handles and names given until then work in both.
#[derive(Clone)]
pub struct Battle {
    pub(crate) engine: peleja::Battle,
    pub(crate) names: Names,
    /// Only to reuse its memory.
    pub(crate) choices: Vec<Choice>,
}

impl From<peleja::Battle> for Battle {
    fn from(engine: peleja::Battle) -> Self {
        Self { engine, names: Names::default(), choices: Vec::new() }
    }
}

impl Battle {
    /// Sets up the content's scenario.
    pub fn new(content: &Content, seed: u64) -> Result<Self> {
        Ok(peleja::Battle::new(content.engine(), seed)?.into())
    }

    /// A battle with no units yet, for the game to fill with [`Self::spawn`].
    pub fn empty(content: &Content, setup: &Setup, seed: u64) -> Result<Self> {
        Ok(setup.start(content.engine(), seed)?.into())
    }

    /// The engine's battle, for what has no flat form.
    pub fn engine(&self) -> &peleja::Battle {
        &self.engine
    }

    /// The content that it is playing by, to [revise](Content::revise).
    pub fn content(&self) -> Content {
        self.engine.content().clone().into()
    }

    /// Starts over with another seed. Old unit handles are then foreign, and names stay.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        Ok(self.engine.reset(seed)?)
    }

    /// Plays one tick in real time, and one boundary or action in turns.
    pub fn step(&mut self) -> Result<Standing> {
        self.engine.step()?;
        Ok(self.standing())
    }

    /// Plays to the end, with no events.
    pub fn run(&mut self) -> Result<Standing> {
        self.engine.run()?;
        Ok(self.standing())
    }

    /// Adds a unit.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitHandle> {
        Ok(self.engine.spawn(spawn)?.to_bits())
    }

    /// Goes on under other content. The statuses that were applied in play keep their old definitions, unless
    /// `upgrade_statuses` is set.
    pub fn reload(&mut self, content: &Content, upgrade_statuses: bool) -> Result<()> {
        Ok(self.engine.reload_with(content.engine(), live_statuses(upgrade_statuses))?)
    }

    /// Takes a snapshot, reusing the memory of an old or a default one.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        self.engine.snapshot_into(snapshot);
    }

    /// Goes back to a snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        Ok(self.engine.restore(snapshot)?)
    }

    /// Goes back to a snapshot that was saved.
    pub fn restore_save(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.engine.restore_save(bytes)?)
    }

    /// A hash of the whole state, the same on every platform.
    pub fn checksum(&self) -> u64 {
        self.engine.checksum()
    }

    /// The battle and its content as bytes that load on every platform.
    pub fn save(&self) -> Vec<u8> {
        self.engine.save()
    }

    /// A saved battle. It has handles of its own: find its units by name or by number.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Ok(peleja::Battle::load(bytes)?.into())
    }

    /// Loads a save under the game's present content: [`Self::load`], and then [`Self::reload`].
    pub fn load_with(bytes: &[u8], content: &Content, upgrade_statuses: bool) -> Result<Self> {
        Ok(peleja::Battle::load_with(bytes, content.engine(), live_statuses(upgrade_statuses))?.into())
    }

    /// What has been recorded so far, as a file for `peleja replay` or [`Self::from_replay`].
    pub fn replay(&self) -> Result<Vec<u8>> {
        let replay = self.engine.replay().map(|replay| replay.to_bytes());
        replay.ok_or_else(|| Error::new(ErrorKind::NotNow, "the battle is not recording"))
    }

    /// The battle as a recording left it, still recording.
    pub fn from_replay(bytes: &[u8]) -> Result<Self> {
        crate::replays::resume(bytes).map(Self::from)
    }
}

fn live_statuses(upgrade: bool) -> LiveStatuses {
    if upgrade { LiveStatuses::Upgrade } else { LiveStatuses::Keep }
}
