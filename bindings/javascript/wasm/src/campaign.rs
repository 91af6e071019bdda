//! A party's way through a campaign's battles.

use peleja_shared::{self as shared, keyword};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::content::Content;
use crate::errors::Result;
use crate::numbers::whole;

#[wasm_bindgen]
pub struct Campaign(shared::Campaign);

#[wasm_bindgen]
impl Campaign {
    pub fn start(content: &Content, seed: u64) -> Result<Self> {
        Ok(Self(shared::Campaign::new(&content.0, seed)?))
    }

    pub fn load(content: &Content, save: &str) -> Result<Self> {
        Ok(Self(shared::Campaign::load(&content.0, save)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn set_team_control(&mut self, team: &str, control: &str) -> Result<()> {
        Ok(self.0.set_team_control(team, keyword(control)?)?)
    }

    pub fn step_json(&mut self) -> Result<String> {
        Ok(self.0.step_json()?)
    }

    pub fn battle(&self) -> Result<Battle> {
        Ok(self.0.battle()?.into())
    }

    pub fn finish_battle(&mut self, battle: &Battle) -> Result<()> {
        Ok(self.0.finish_battle(&battle.shared)?)
    }

    pub fn decide(&mut self, option: f64) -> Result<()> {
        Ok(self.0.decide(whole(option, "`option`")?)?)
    }

    pub fn suggest(&self, player: &str) -> Result<u32> {
        Ok(self.0.suggest(keyword(player)?)?)
    }

    pub fn state_json(&self) -> String {
        self.0.state_json()
    }
}
