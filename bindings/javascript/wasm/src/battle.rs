//! Setting a battle up, playing it and storing it.

use peleja_shared::{self as shared, keyword};
use wasm_bindgen::prelude::*;

use crate::content::Content;
use crate::draft::Draft;
use crate::errors::Result;
use crate::numbers::{exact, whole};
use crate::shelves::{Address, Shelves};

#[wasm_bindgen]
pub struct Battle {
    pub(crate) shared: shared::Battle,
    pub(crate) shelves: Shelves,
    pub(crate) draft: Draft,
}

impl From<shared::Battle> for Battle {
    fn from(shared: shared::Battle) -> Self {
        Self { shared, shelves: Shelves::default(), draft: Draft::default() }
    }
}

#[wasm_bindgen]
pub struct Setup(shared::Setup);

#[wasm_bindgen]
impl Setup {
    pub fn of(
        mode: &str,
        teams: Vec<String>,
        max_rounds: Option<f64>,
        max_seconds: Option<f64>,
        host_moves: bool,
        endless: bool,
    ) -> Result<Self> {
        let mut setup = shared::Setup::new(keyword(mode)?, teams);
        if let Some(rounds) = max_rounds {
            setup = setup.max_rounds(whole(rounds, "maxRounds")?);
        }
        if let Some(seconds) = max_seconds {
            setup = setup.max_seconds(exact(seconds)?);
        }
        if host_moves {
            setup = setup.host_moves();
        }
        Ok(Self(if endless { setup.endless() } else { setup }))
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Snapshot(shared::Snapshot);

#[wasm_bindgen]
impl Snapshot {
    pub fn blank() -> Self {
        Self::default()
    }
}

#[wasm_bindgen]
impl Battle {
    pub fn start(content: &Content, seed: u64) -> Result<Self> {
        Ok(shared::Battle::new(&content.0, seed)?.into())
    }

    pub fn empty(content: &Content, setup: Setup, seed: u64) -> Result<Self> {
        Ok(shared::Battle::empty(&content.0, &setup.0, seed)?.into())
    }

    pub fn load(save: &[u8]) -> Result<Self> {
        Ok(shared::Battle::load(save)?.into())
    }

    pub fn load_with(save: &[u8], content: &Content, upgrade_statuses: bool) -> Result<Self> {
        Ok(shared::Battle::load_with(save, &content.0, upgrade_statuses)?.into())
    }

    pub fn from_replay(replay: &[u8]) -> Result<Self> {
        Ok(shared::Battle::from_replay(replay)?.into())
    }

    pub fn copy(&self) -> Self {
        self.shared.clone().into()
    }

    pub fn content(&self) -> Content {
        Content(self.shared.content())
    }

    pub fn reload(&mut self, content: &Content, upgrade_statuses: bool) -> Result<()> {
        Ok(self.shared.reload(&content.0, upgrade_statuses)?)
    }

    pub fn reset(&mut self, seed: u64) -> Result<()> {
        Ok(self.shared.reset(seed)?)
    }

    pub fn step(&mut self) -> Result<Address> {
        self.shared.step()?;
        Ok(self.standing())
    }

    pub fn run(&mut self) -> Result<Address> {
        self.shared.run()?;
        Ok(self.standing())
    }

    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        self.shared.snapshot_into(&mut snapshot.0);
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        Ok(self.shared.restore(&snapshot.0)?)
    }

    pub fn checksum(&self) -> String {
        format!("{:016x}", self.shared.checksum())
    }

    pub fn save(&self) -> Vec<u8> {
        self.shared.save()
    }

    pub fn replay(&self) -> Result<Vec<u8>> {
        Ok(self.shared.replay()?)
    }
}
