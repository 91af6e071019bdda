//! A battle: setting it up, playing it, changing it from outside, and storing it.

use peleja::{LiveStatuses, Number};

use crate::names::Names;
use crate::reading::id;
use crate::{
    Aim, Content, Control, Detail, Effect, Error, ErrorKind, Millionths, Position, Result, Setup, Snapshot,
    Spawn, Standing, UnitHandle,
};

/// One battle. Each method is the one of the same name on [`peleja::Battle`], which tells more.
///
/// A clone goes on independently, and the handles and names given until then work in both.
#[derive(Clone)]
pub struct Battle {
    pub(crate) engine: peleja::Battle,
    pub(crate) names: Names,
}

impl From<peleja::Battle> for Battle {
    fn from(engine: peleja::Battle) -> Self {
        Self { engine, names: Names::default() }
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

    /// Sets how much the battle tells of what happens.
    pub fn set_detail(&mut self, detail: Detail) {
        self.engine.set_detail(detail);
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

    /// Runs an effect now, as a direct action of `actor`.
    pub fn apply(&mut self, actor: UnitHandle, target: Aim, effect: &Effect) -> Result<()> {
        Ok(self.engine.apply(id(actor)?, target.checked()?, effect)?)
    }

    /// Adds a unit.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<UnitHandle> {
        Ok(self.engine.spawn(spawn)?.to_bits())
    }

    /// Takes a unit out of the battle. Its handle goes stale.
    pub fn despawn(&mut self, unit: UnitHandle) -> Result<()> {
        Ok(self.engine.despawn(id(unit)?)?)
    }

    /// Puts a unit somewhere.
    pub fn place(&mut self, unit: UnitHandle, at: Position) -> Result<()> {
        Ok(self.engine.place(id(unit)?, at.into())?)
    }

    /// Says that a projectile has hit a unit, by the game's own collisions.
    pub fn report_hit(&mut self, projectile: u64, unit: UnitHandle) -> Result<()> {
        Ok(self.engine.report_hit(projectile, id(unit)?)?)
    }

    /// Sets who decides what a unit does.
    pub fn set_control(&mut self, unit: UnitHandle, control: Control) -> Result<()> {
        Ok(self.engine.set_control(id(unit)?, control)?)
    }

    /// Gives a unit its own base value of a stat.
    pub fn set_base_stat(&mut self, unit: UnitHandle, stat: &str, value: Millionths) -> Result<()> {
        Ok(self.engine.set_base_stat(id(unit)?, stat, Number::from_millionths(value))?)
    }

    /// Stops everything that a unit has set going, which is the way past a step that it makes fail.
    pub fn halt(&mut self, unit: UnitHandle) -> Result<()> {
        Ok(self.engine.halt(id(unit)?)?)
    }

    /// In turns: sets who is still to act in this round, and in what order.
    pub fn set_initiative(&mut self, order: &[UnitHandle]) -> Result<()> {
        let order: Vec<_> = order.iter().copied().map(id).collect::<Result<_>>()?;
        Ok(self.engine.set_initiative(&order)?)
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

    /// Records every call that changes the battle from now on, in place of any earlier recording.
    pub fn start_recording(&mut self) -> Result<()> {
        Ok(self.engine.start_recording()?)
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
