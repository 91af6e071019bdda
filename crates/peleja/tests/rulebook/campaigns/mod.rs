//! Campaigns.

mod carrying;
mod choices;
mod files;
mod playing;

use peleja::{Battle, Campaign, CampaignStep, Content, Number};
use serde_json::{Value, json};

fn merge(base: &mut Value, changes: Value) {
    match (base, changes) {
        (Value::Object(base), Value::Object(changes)) => {
            changes.into_iter().for_each(|(key, value)| merge(base.entry(key).or_insert(Value::Null), value));
        }
        (base, changes) => *base = changes,
    }
}

/// Two battles that Ana and Bia win by lasting a round against an idle ogre, with these changes.
fn quiet(changes: Value) -> Value {
    let mut file = json!({
        "mode": "turns", "rules": {"base_crit_chance": 0}, "endings": [{"round": 1, "winner": "heroes"}],
        "units": {"ana": {"resources": {"health": 100}}, "bia": {"resources": {"health": 40}}, "ogre": {"resources": {"health": 50}}},
        "teams": {"heroes": [{"unit": "ana"}, {"unit": "bia"}], "monsters": [{"unit": "ogre"}]},
        "battles": [{"teams": {}}, {"teams": {}}],
    });
    merge(&mut file, changes);
    file
}

/// The same, where the ogre does these things to a member in the first battle.
fn suffering(member: &str, effects: Value, changes: Value) -> Value {
    let mut file = quiet(changes);
    file["battles"][0]["script"] =
        json!([{"round": 1, "actor": "ogre", "target": member, "effects": effects}]);
    file
}

fn load(file: &Value) -> Content {
    Content::from_json(&file.to_string()).unwrap_or_else(|error| panic!("{error}"))
}

/// Steps on to the next battle.
fn next_battle(campaign: &mut Campaign) -> Battle {
    loop {
        match campaign.step().unwrap() {
            CampaignStep::Battle(battle) => return *battle,
            CampaignStep::Camped(_) | CampaignStep::Chose(..) => {}
            other => panic!("{other:?}"),
        }
    }
}

fn fight(campaign: &mut Campaign) -> Battle {
    let mut battle = next_battle(campaign);
    battle.run().unwrap();
    campaign.finish_battle(&battle).unwrap();
    battle
}

/// Before its first step.
fn second_battle(file: &Value) -> Battle {
    let mut campaign = Campaign::new(&load(file), 0).unwrap();
    fight(&mut campaign);
    next_battle(&mut campaign)
}

fn health(battle: &Battle, name: &str) -> Number {
    battle.unit_named(name).unwrap().health()
}

fn cards(battle: &Battle, name: &str) -> Vec<String> {
    let cards = battle.unit_named(name).unwrap().cards();
    let mut ids: Vec<_> = cards.iter().map(|card| card.ability.id().to_owned()).collect();
    ids.sort();
    ids
}

fn damage(amount: u32) -> Value {
    json!({"type": "damage", "amount": amount})
}

fn short_act() -> Content {
    Content::load(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/cookbook/short_act.json")).unwrap()
}
