//! Rests, rewards and who chooses among them.

use std::collections::BTreeSet;

use peleja::{Control, Topic};

use super::*;

fn heal(amount: impl Into<Value>) -> Value {
    json!([{"type": "heal", "amount": amount.into()}])
}

/// After the first battle, with the host to decide.
fn waiting(file: &Value, seed: u64) -> Campaign {
    let mut campaign = Campaign::new(&load(file), seed).unwrap();
    fight(&mut campaign);
    campaign.set_team_control("heroes", Control::Host).unwrap();
    assert!(matches!(campaign.step().unwrap(), CampaignStep::Waiting));
    campaign
}

fn options(campaign: &Campaign) -> Vec<String> {
    let text =
        |pick: &peleja::Pick| [pick.id.clone(), pick.member.clone()].map(Option::unwrap_or_default).join("/");
    campaign.decision().unwrap().options.iter().map(text).collect()
}

#[test]
fn a_rest_is_for_every_member_of_whom_its_condition_holds() {
    let hit = json!([{"type": "damage", "amount": 30, "target": "all_enemies"}]);
    let after = |condition| {
        let rests = json!({"nap": {"condition": condition, "effects": heal("actor.max_health / 10")}});
        let battle = second_battle(&suffering("ana", hit.clone(), json!({"rests": rests, "after": ["nap"]})));
        [health(&battle, "ana"), health(&battle, "bia")]
    };
    assert_eq!(after(json!(null)), [80, 14].map(Number::from));
    assert_eq!(after(json!("actor.health < 20")), [70, 14].map(Number::from));
}

#[test]
fn a_choice_offers_each_rest_once_each_reward_for_each_member_and_perhaps_nothing() {
    let file = quiet(json!({
        "rests": {"nap": {}, "never": {"condition": false}}, "rewards": {"gem": {"prefer": "100 - actor.health"}},
        "after": [{"one_of": ["nap", "never", "gem"], "optional": true}],
    }));
    let mut campaign = waiting(&file, 0);
    assert_eq!(options(&campaign), ["nap/", "gem/ana", "gem/bia", "/"]);
    assert_eq!(campaign.decision().unwrap().by_tactics, 2);
    assert!(campaign.decide(4).is_err());
    campaign.decide(1).unwrap();
    let CampaignStep::Camped(camp) = campaign.step().unwrap() else { panic!() };
    assert_eq!((&*camp.id, &*camp.member), ("gem", "ana"));
    assert!(matches!(campaign.step().unwrap(), CampaignStep::Battle(_)));
}

#[test]
fn among_offers_so_many_by_the_seed() {
    let file = quiet(
        json!({"rests": {"a": {}, "b": {}, "c": {}}, "after": [{"one_of": ["a", "b", "c"], "among": 2}]}),
    );
    let offers: BTreeSet<_> = (0..20).map(|seed| options(&waiting(&file, seed)).concat()).collect();
    assert_eq!(Vec::from_iter(offers), ["a/b/", "a/c/", "b/c/"]);
}

#[test]
fn between_battles_cards_are_gained_upgraded_and_removed_for_good() {
    let effects = json!([
        {"type": "create_cards", "one_of": ["bolt", "ward"], "among": 2, "optional": true},
        {"type": "modify_cards", "upgrade": true, "count": 1},
        {"type": "move_cards", "to": "exhaust", "count": 1},
    ]);
    let file = quiet(json!({
        "abilities": {"jab": {"upgrade": "stab"}, "stab": {}, "bolt": {}, "ward": {}, "dud": {}},
        "units": {"ana": {"deck": {"cards": {"jab": 2, "dud": 1}, "draw": 0}}},
        "rewards": {"forge": {"condition": "actor.health == 100", "effects": effects}},
        "battles": [{"teams": {}, "after": ["forge"]}, {"teams": {}}, {"teams": {}}],
    }));
    let mut campaign = waiting(&file, 0);
    assert_eq!(options(&campaign), ["bolt/ana", "ward/ana", "/ana"]);
    campaign.decide(1).unwrap();
    assert!(matches!(campaign.step().unwrap(), CampaignStep::Waiting));
    let mut campaign = Campaign::load(campaign.content(), &campaign.save()).unwrap();
    assert_eq!(campaign.decision().unwrap().topic, Some(Topic::Exhaust));
    campaign.decide(options(&campaign).iter().position(|option| option == "dud/ana").unwrap()).unwrap();
    campaign.set_team_control("heroes", Control::Tactics).unwrap();
    fight(&mut campaign);
    assert_eq!(cards(&next_battle(&mut campaign), "ana"), ["jab", "stab", "ward"]);
}

/// Ana dies two battles later unless she rests, which tactics would not.
fn with_a_trap(amount: &str) -> Value {
    let blow = |amount| json!([{"round": 1, "actor": "ogre", "target": "ana", "effects": [{"type": "damage", "amount": amount}]}]);
    quiet(json!({
        "teams": {"heroes": [{"unit": "ana"}]}, "rests": {"idle": {}, "wander": {}, "sleep": {"effects": heal(50)}},
        "battles": [{"teams": {}, "script": blow("50"), "after": [{"one_of": ["idle", "wander", "sleep"]}]},
                    {"teams": {}}, {"teams": {}, "script": blow(amount)}],
    }))
}

#[test]
fn the_search_chooses_for_the_rest_of_the_campaign() {
    let content = load(&with_a_trap("60"));
    let wins = |player| {
        let is_won = |&seed: &u64| {
            let mut campaign = Campaign::new(&content, seed).unwrap();
            campaign.set_team_control("heroes", player).unwrap();
            campaign.run(|_, _| ()).unwrap()
        };
        (0..30).filter(is_won).count()
    };
    assert_eq!([wins(Control::Tactics), wins(Control::Search { playouts: 20 })], [0, 30]);
    assert!((3..20).contains(&wins(Control::Random)));
}

#[test]
fn the_search_never_knows_the_luck_to_come() {
    let mut file = with_a_trap("60");
    file["rests"] = json!({"idle": {"effects": heal("1d20")}, "wander": {"effects": heal("1d20")}, "sleep": {"effects": heal("1d20")}});
    let picks: BTreeSet<_> =
        (0..12).map(|seed| waiting(&file, seed).suggest(Control::Search { playouts: 6 }).unwrap()).collect();
    assert_eq!(picks.len(), 1);
}

#[test]
fn between_battles_a_hand_is_never_full() {
    let effects = json!([{"type": "create_cards", "card": "jab"}, {"type": "modify_cards", "upgrade": true}]);
    let file = quiet(json!({
        "abilities": {"jab": {"upgrade": "stab"}, "stab": {}, "dud": {}},
        "units": {"ana": {"deck": {"cards": {"dud": 2}, "draw": 0, "hand_limit": 2}}},
        "rewards": {"forge": {"condition": "actor.health == 100", "effects": effects}},
        "battles": [{"teams": {}, "after": ["forge"]}, {"teams": {}}],
    }));
    let mut campaign = Campaign::new(&Content::from_json(&file.to_string()).unwrap(), 0).unwrap();
    fight(&mut campaign);
    assert_eq!(cards(&next_battle(&mut campaign), "ana"), ["dud", "dud", "stab"]);
}
