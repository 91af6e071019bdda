//! A party's way through a campaign's battles.

use godot::prelude::*;
use peleja_shared::{Campaign, Result, keyword};

use crate::content::PelejaContent;
use crate::values::{self, decoded};

/// One run through content that has `battles`. A `PelejaBattle` plays each with `start_from_campaign`, and ends it with
/// `finish_in_campaign`.
///
/// A call that fails returns `false` or something empty, and logs its error.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PelejaCampaign {
    pub(crate) campaign: Campaign,
    last_error: VarDictionary,
}

impl PelejaCampaign {
    fn of(campaign: Result<Campaign>) -> Option<Gd<Self>> {
        let campaign = campaign.inspect_err(|error| godot_error!("{error}")).ok()?;
        Some(Gd::from_object(Self { campaign, last_error: VarDictionary::new() }))
    }

    fn attempt<T>(&mut self, call: impl FnOnce(&mut Campaign) -> Result<T>) -> Option<T> {
        let result = call(&mut self.campaign);
        if let Err(error) = &result {
            godot_error!("{error}");
            self.last_error = values::error(error);
        }
        result.ok()
    }
}

#[godot_api]
impl PelejaCampaign {
    /// Starts with the party fresh. It is null if the content is not a campaign.
    #[func]
    fn start(content: Gd<PelejaContent>, seed: i64) -> Option<Gd<Self>> {
        let content = content.bind().loaded();
        Self::of(content.and_then(|content| Campaign::new(&content, seed.cast_unsigned())))
    }

    /// Goes on from what `save` gave. It is null if that does not fit the content.
    #[func]
    fn from_save(content: Gd<PelejaContent>, save: String) -> Option<Gd<Self>> {
        let content = content.bind().loaded();
        Self::of(content.and_then(|content| Campaign::load(&content, &save)))
    }

    /// Where it stands, without the content or a battle that is under way.
    #[func]
    fn save(&self) -> String {
        self.campaign.save()
    }

    /// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
    #[func]
    fn set_team_control(&mut self, team: String, control: String) -> bool {
        self.attempt(|campaign| campaign.set_team_control(&team, keyword(&control)?)).is_some()
    }

    /// Goes on to the next thing that happens. Its `type` is `battle`, `camped`, `chose`, `waiting` or `ended`.
    #[func]
    fn step(&mut self) -> VarDictionary {
        self.attempt(Campaign::step_json).map(|json| decoded(&json)).unwrap_or_default()
    }

    /// Takes the option at this place in the decision that the campaign is waiting for.
    #[func]
    fn decide(&mut self, option: u32) -> bool {
        self.attempt(|campaign| campaign.decide(option)).is_some()
    }

    /// The place of the option that this player would take, or -1 if the call fails.
    #[func]
    fn suggest(&mut self, player: String) -> i64 {
        self.attempt(|campaign| campaign.suggest(keyword(&player)?)).map_or(-1, i64::from)
    }

    /// `battles_won`, `won`, `lost`, the open `decision` if any, and the `party`, each with `name` and `alive`.
    #[func]
    fn get_state(&self) -> VarDictionary {
        decoded(&self.campaign.state_json())
    }

    /// The error of the latest call that failed; empty if none has.
    #[func]
    fn get_last_error(&self) -> VarDictionary {
        self.last_error.clone()
    }
}
