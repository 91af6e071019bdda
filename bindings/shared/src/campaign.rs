//! A party's way through a campaign's battles.

use peleja::{CampaignStep, Control};
use serde_json::json;

use crate::{Battle, Content, Result};

/// One run through content that has `battles`. Each method is the one of the same name on [`peleja::Campaign`].
#[derive(Clone)]
pub struct Campaign {
    engine: peleja::Campaign,
    /// What the last step gave: a battle to play, or the party after a rest or a reward.
    given: Option<peleja::Battle>,
}

impl Campaign {
    /// Starts with the party fresh.
    pub fn new(content: &Content, seed: u64) -> Result<Self> {
        Ok(Self { engine: peleja::Campaign::new(content.engine(), seed)?, given: None })
    }

    /// Goes on from a [save](Self::save).
    pub fn load(content: &Content, save: &str) -> Result<Self> {
        Ok(Self { engine: peleja::Campaign::load(content.engine(), save)?, given: None })
    }

    /// Where it stands, as text, without the content or a battle that is under way.
    pub fn save(&self) -> String {
        self.engine.save()
    }

    /// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
    pub fn set_team_control(&mut self, team: &str, control: Control) -> Result<()> {
        Ok(self.engine.set_team_control(team, control)?)
    }

    /// Goes on to the next thing that happens. Its `type` is `battle`, `camped`, `chose`, `waiting` or `ended`.
    pub fn step_json(&mut self) -> Result<String> {
        let step = self.engine.step()?;
        let told = match &step {
            CampaignStep::Battle(_) => {
                let due = self.engine.content().battles().nth(self.engine.battles_won());
                let (id, name) = due.map(|due| (due.id, due.display_name)).unzip();
                json!({"type": "battle", "id": id, "display_name": name})
            }
            CampaignStep::Camped(camp) => {
                json!({"type": "camped", "id": camp.id, "display_name": camp.display_name, "member": camp.member})
            }
            CampaignStep::Chose(decision, option) => {
                json!({"type": "chose", "decision": decision, "option": option})
            }
            CampaignStep::Waiting => json!({"type": "waiting", "decision": self.engine.decision()}),
            _ => json!({"type": "ended", "won": self.engine.is_won()}),
        };
        self.given = match step {
            CampaignStep::Battle(battle) => Some(*battle),
            CampaignStep::Camped(camp) => Some(camp.battle),
            _ => None,
        };
        Ok(told.to_string())
    }

    /// A copy of the battle that the last step gave. At any other time it is the party alone, to read; after a rest or
    /// a reward its events tell what happened.
    pub fn battle(&self) -> Result<Battle> {
        Ok(self.given.clone().map_or_else(|| self.engine.camp(), Ok)?.into())
    }

    /// Takes the party out of the battle that was due, once that is over.
    pub fn finish_battle(&mut self, battle: &Battle) -> Result<()> {
        self.engine.finish_battle(&battle.engine)?;
        self.given = None;
        Ok(())
    }

    /// Takes the option at this place in the decision that the campaign is waiting for.
    pub fn decide(&mut self, option: u32) -> Result<()> {
        Ok(self.engine.decide(option as usize)?)
    }

    /// The place of the option that this player would take.
    pub fn suggest(&self, player: Control) -> Result<u32> {
        Ok(self.engine.suggest(player)? as u32)
    }

    /// `battles_won`, `won`, `lost`, the open `decision` if any, and the `party`, each with `name` and `alive`.
    pub fn state_json(&self) -> String {
        let campaign = &self.engine;
        let party =
            campaign.party().iter().map(|member| json!({"name": member.name, "alive": member.is_alive()}));
        let state = json!({
            "battles_won": campaign.battles_won(),
            "won": campaign.is_won(),
            "lost": campaign.is_lost(),
            "decision": campaign.decision(),
            "party": party.collect::<Vec<_>>(),
        });
        state.to_string()
    }
}
