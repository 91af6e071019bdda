//! A party's way through a campaign's battles.

use std::ffi::c_char;

use peleja_shared::{self as shared, Result, keyword};

use crate::battle::{Battle, give_battle, on};
use crate::content::{Content, content_at};
use crate::errors::{Code, guard};
use crate::handles::Registry;
use crate::memory::{answer, give_text, text};

/// One run through content that has `battles`.
pub struct Campaign(shared::Campaign);

static CAMPAIGNS: Registry<Campaign> = Registry::new("campaign");

fn give_campaign(campaign: shared::Campaign) -> *mut Campaign {
    CAMPAIGNS.add(Campaign(campaign))
}

fn on_campaign(campaign: *mut Campaign, body: impl FnOnce(&mut shared::Campaign) -> Result<()>) -> Code {
    guard(|| CAMPAIGNS.with(campaign, |found| body(&mut found.0)))
}

/// Starts a campaign with the party fresh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_new(
    content: *mut Content,
    seed: u64,
    campaign: *mut *mut Campaign,
) -> Code {
    guard(|| unsafe {
        answer(campaign, "campaign", || shared::Campaign::new(&content_at(content)?, seed).map(give_campaign))
    })
}

/// Goes on from what `peleja_campaign_save` gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_load(
    content: *mut Content,
    save: *const c_char,
    campaign: *mut *mut Campaign,
) -> Code {
    guard(|| unsafe {
        answer(campaign, "campaign", || {
            shared::Campaign::load(&content_at(content)?, text(save, "save")?).map(give_campaign)
        })
    })
}

/// Frees a campaign.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_campaign_free(campaign: *mut Campaign) -> Code {
    guard(|| CAMPAIGNS.remove(campaign))
}

/// Where it stands, as text, without the content or a battle that is under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_save(campaign: *mut Campaign, save: *mut *mut c_char) -> Code {
    on_campaign(campaign, |campaign| unsafe { answer(save, "save", || give_text(&campaign.save())) })
}

/// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_set_team_control(
    campaign: *mut Campaign,
    team: *const c_char,
    control: *const c_char,
) -> Code {
    on_campaign(campaign, |campaign| unsafe {
        campaign.set_team_control(text(team, "team")?, keyword(text(control, "control")?)?)
    })
}

/// Goes on to the next thing that happens. Its `type` is `battle`, `camped`, `chose`, `waiting` or `ended`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_step_json(campaign: *mut Campaign, json: *mut *mut c_char) -> Code {
    on_campaign(campaign, |campaign| unsafe { answer(json, "json", || give_text(&campaign.step_json()?)) })
}

/// A copy, for you to free, of the battle that the last step gave. At any other time it is the party alone, to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_battle(campaign: *mut Campaign, battle: *mut *mut Battle) -> Code {
    on_campaign(campaign, |campaign| unsafe {
        answer(battle, "battle", || campaign.battle().map(give_battle))
    })
}

/// Takes the party out of the battle that was due, once that is over.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_campaign_finish_battle(campaign: *mut Campaign, battle: *mut Battle) -> Code {
    on(battle, |battle| CAMPAIGNS.with(campaign, |campaign| campaign.0.finish_battle(battle)))
}

/// Takes the option at this place in the decision that the campaign is waiting for.
#[unsafe(no_mangle)]
pub extern "C" fn peleja_campaign_decide(campaign: *mut Campaign, option: u32) -> Code {
    on_campaign(campaign, |campaign| campaign.decide(option))
}

/// The place of the option that a player would take: `tactics`, `random`, `search`, or such as `search:500`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_suggest(
    campaign: *mut Campaign,
    player: *const c_char,
    option: *mut u32,
) -> Code {
    on_campaign(campaign, |campaign| unsafe {
        answer(option, "option", || campaign.suggest(keyword(text(player, "player")?)?))
    })
}

/// `battles_won`, `won`, `lost`, the open `decision` if any, and the `party`, each with `name` and `alive`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn peleja_campaign_state_json(campaign: *mut Campaign, json: *mut *mut c_char) -> Code {
    on_campaign(campaign, |campaign| unsafe { answer(json, "json", || give_text(&campaign.state_json())) })
}
