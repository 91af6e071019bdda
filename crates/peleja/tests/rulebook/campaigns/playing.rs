//! A campaign from its start to its end: seeds, saves, replays and expectations.

use peleja::{Control, Replay};

use super::*;

fn checksums(content: &Content, seed: u64) -> Vec<u64> {
    let mut all = Vec::new();
    Campaign::new(content, seed).unwrap().run(|_, battle| all.push(battle.checksum())).unwrap();
    all
}

#[test]
fn one_seed_gives_the_whole_campaign() {
    let content = short_act();
    assert_eq!(checksums(&content, 3), checksums(&short_act(), 3));
    assert!(checksums(&content, 3).iter().all(|sum| !checksums(&content, 4).contains(sum)));
}

#[test]
fn it_ends_at_the_first_battle_that_the_party_does_not_win() {
    let file = quiet(
        json!({"battles": [{"teams": {}}, {"teams": {}, "endings": [], "max_rounds": 2}, {"teams": {}}]}),
    );
    let mut campaign = Campaign::new(&load(&file), 0).unwrap();
    assert!(!campaign.run(|_, _| ()).unwrap());
    assert_eq!((campaign.battles_won(), campaign.is_lost()), (1, true));
    assert!(matches!(campaign.step().unwrap(), CampaignStep::Ended));
}

#[test]
fn it_takes_back_only_the_battle_that_it_is_at_and_once_that_is_over() {
    let mut campaign = Campaign::new(&load(&quiet(json!({}))), 0).unwrap();
    let unplayed = next_battle(&mut campaign);
    assert!(campaign.finish_battle(&unplayed).unwrap_err().to_string().contains("not over"));
    let first = fight(&mut campaign);
    assert!(campaign.finish_battle(&first).unwrap_err().to_string().contains("not the battle"));
}

#[test]
fn saving_the_campaign_and_each_battle_at_every_step_changes_nothing() {
    let content = short_act();
    let mut campaign = Campaign::new(&content, u64::MAX).unwrap();
    let mut all = Vec::new();
    loop {
        campaign = Campaign::load(&content, &campaign.save()).unwrap();
        match campaign.step().unwrap() {
            CampaignStep::Battle(battle) => {
                let mut battle = Battle::load(&battle.save()).unwrap();
                battle.run().unwrap();
                all.push(battle.checksum());
                campaign.finish_battle(&battle).unwrap();
            }
            CampaignStep::Ended => break,
            _ => {}
        }
    }
    assert_eq!(all, checksums(&content, u64::MAX));
}

#[test]
fn a_save_that_does_not_fit_is_refused() {
    let content = short_act();
    let saved: Value = serde_json::from_str(&Campaign::new(&content, 0).unwrap().save()).unwrap();
    for changes in [
        json!({"won": 4}),
        json!({"won": u64::MAX, "is_lost": true}),
        json!({"party": []}),
        json!({"party": [{"name": "hero", "loadout": {"items": ["lost"]}}]}),
        json!({"tasks": [{"rest": "sleep", "member": 9, "seed": "1", "answers": [], "asked": 0}]}),
        json!({"decision": {"topic": null, "options": [], "by_tactics": 0}}),
    ] {
        let mut saved = saved.clone();
        merge(&mut saved, changes);
        assert!(Campaign::load(&content, &saved.to_string()).is_err(), "{saved}");
    }
}

#[test]
fn a_later_battle_with_a_corpse_in_it_replays_alone() {
    let file = suffering(
        "bia",
        json!([damage(99)]),
        json!({
            "abilities": {"hit": {"effects": [{"type": "damage", "amount": "1d6"}]}}, "units": {"ana": {"abilities": ["hit"]}},
        }),
    );
    let mut battle = second_battle(&file);
    battle.start_recording().unwrap();
    battle.set_team_control("heroes", Control::Search { playouts: 10 }).unwrap();
    battle.run().unwrap();
    let replay = Replay::from_bytes(&battle.replay().unwrap().for_sharing().unwrap().to_bytes()).unwrap();
    let mut playback = replay.play().unwrap();
    while playback.advance().unwrap() {}
    assert_eq!(health(playback.battle(), "ogre"), health(&battle, "ogre"));
}

#[test]
fn expectations_are_of_a_battle_or_of_the_whole() {
    let blow = |amount| json!([{"round": 1, "actor": "ogre", "target": "ana", "effects": [{"type": "damage", "amount": amount}]}]);
    let file = quiet(json!({
        "teams": {"heroes": [{"unit": "ana"}]}, "rests": {"toll": {"effects": [damage(1)]}},
        "battles": [
            {"teams": {}, "script": blow("30"), "after": ["toll"], "expect": [{"value": "ana.health", "equals": 70}]},
            {"teams": {}, "script": blow("99"), "expect": [{"win_rate": "monsters", "equals": 1, "runs": 3}]},
            {"teams": {}, "expect": [{"that": true}, {"win_rate": "heroes", "equals": 0, "runs": 3}]},
        ],
        "expect": [{"winner": "heroes"}, {"winner": "monsters"}, {"events": {"type": "damage"}, "equals": 3}],
    }));
    let results = load(&file).check_expectations().unwrap();
    assert_eq!(
        results.iter().map(|it| it.passed).collect::<Vec<_>>(),
        [true, true, false, true, false, true, true]
    );
    assert_eq!(results[2].actual, "the campaign ended at battle_2");
}

#[test]
fn a_shared_replay_tells_nothing_of_the_other_battles() {
    let file = quiet(json!({
        "abilities": {"wade": {"effects": [{"type": "damage", "amount": "1 + stacks_of(actor, mud)"}]}},
        "units": {"ana": {"abilities": ["wade"]}, "dragon": {"resources": {"health": 900}}},
        "items": {"crown": {}}, "rewards": {"hoard": {"effects": [{"type": "equip", "item": "crown"}]}},
        "battles": [{"teams": {}}, {"id": "lair", "teams": {"monsters": [{"unit": "dragon"}]}, "after": ["hoard"],
                                    "map": {"rows": ["...", "..~"], "legend": {"~": {"id": "mud"}}}}],
    }));
    let sources = load(&file)
        .sources()
        .set("battles.lair.max_rounds", "3")
        .set("teams.monsters.ogre.resources.health", "7");
    let mut battle = next_battle(&mut Campaign::new(&Content::from_sources(&sources).unwrap(), 0).unwrap());
    battle.start_recording().unwrap();
    battle.run().unwrap();
    let shared = Replay::from_bytes(&battle.replay().unwrap().for_sharing().unwrap().to_bytes()).unwrap();
    let body = String::from_utf8_lossy(&crate::harness::tampering::inflated(&shared.to_bytes())).into_owned();
    assert!(
        body.contains("ogre")
            && ["dragon", "lair", "hoard", "crown"].iter().all(|secret| !body.contains(secret)),
        "{body}"
    );
    let mut playback = shared.play().unwrap();
    while playback.advance().unwrap() {}
    assert_eq!(health(playback.battle(), "ogre"), 6.into());
}
