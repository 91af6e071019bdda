//! What the party takes from one battle to the next.

use peleja::{Mode, Setup, Spawn};

use super::*;

#[test]
fn health_carries_unless_the_campaign_says_not() {
    let after = |carry| {
        health(&second_battle(&suffering("ana", json!([damage(30)]), json!({"carry": carry}))), "ana")
    };
    assert_eq!([after(json!({})), after(json!({"health": false}))], [70, 100].map(Number::from));
}

#[test]
fn resources_that_regenerate_start_afresh_and_the_rest_carry() {
    let drain = ["mana", "energy"]
        .map(|name| json!({"type": "modify_resource", "target_resource": name, "amount": -4}));
    let after = |carry| {
        let units = json!({"ana": {"resources": {"mana": 10, "energy": {"max": 10, "regen": 0}}}});
        let battle = second_battle(&suffering(
            "ana",
            json!(drain),
            json!({"units": units, "carry": {"resources": carry}}),
        ));
        ["mana", "energy"].map(|name| battle.unit_named("ana").unwrap().resource(name).unwrap())
    };
    assert_eq!(after(json!(null)), [6, 10].map(Number::from));
    assert_eq!(after(json!(true)), [6, 6].map(Number::from));
    assert_eq!(after(json!(["energy"])), [10, 6].map(Number::from));
    assert_eq!(after(json!(false)), [10, 10].map(Number::from));
}

#[test]
fn charges_stay_spent_and_cooldowns_end_unless_the_campaign_says_otherwise() {
    let after = |carry| {
        let battle = second_battle(&quiet(json!({
            "abilities": {"smite": {"charges": 3, "cooldown": "5 rounds", "effects": [damage(1)]}},
            "units": {"ana": {"abilities": ["smite"]}}, "carry": carry,
        })));
        let smite = battle.unit_named("ana").unwrap().ability("smite").unwrap();
        (smite.charges(), smite.cooldown())
    };
    assert_eq!(after(json!({})), (Some(2), 0.into()));
    assert_eq!(after(json!({"charges": false, "cooldowns": true})), (Some(3), 30.into()));
}

#[test]
fn items_and_gained_abilities_carry_or_go_back_to_how_they_were() {
    let gifts = json!([{"type": "equip", "item": "sword"}, {"type": "grant_ability", "ability": "bolt"}]);
    let after = |carry| {
        let battle = second_battle(&suffering(
            "ana",
            gifts.clone(),
            json!({
                "items": {"club": {"slot": "hand"}, "sword": {"slot": "hand"}}, "abilities": {"bolt": {"effects": [damage(1)]}},
                "units": {"ana": {"items": ["club"]}}, "carry": carry,
            }),
        ));
        let ana = battle.unit_named("ana").unwrap();
        (ana.items().map(|item| item.id().to_owned()).collect::<Vec<_>>(), ana.ability("bolt").is_some())
    };
    assert_eq!(after(json!({})), (vec!["sword".to_owned()], true));
    assert_eq!(after(json!({"items": false, "abilities": false})), (vec!["club".to_owned()], false));
}

fn statuses(battle: &Battle) -> Vec<(String, u32)> {
    battle
        .unit_named("ana")
        .unwrap()
        .statuses()
        .map(|it| (it.definition().id().to_owned(), it.stacks()))
        .collect()
}

#[test]
fn a_battles_statuses_end_with_it_but_for_those_that_are_carried() {
    let hexes = ["curse", "hex"].map(|id| json!({"type": "apply_status", "status_id": id, "stacks": 2}));
    let after = |carry| {
        let definitions = json!({"curse": {"max_stacks": 5}, "hex": {"max_stacks": 5}});
        statuses(&second_battle(&suffering(
            "ana",
            json!(hexes),
            json!({"statuses": definitions, "carry": {"statuses": carry}}),
        )))
    };
    assert_eq!(after(json!(null)), []);
    assert_eq!(after(json!(["curse"])), [("curse".to_owned(), 2)]);
    assert_eq!(after(json!(true)).len(), 2);
}

#[test]
fn a_rests_permanent_status_lasts_and_its_timed_one_is_for_the_next_battle() {
    let gifts = ["level", "blessing"].map(|id| json!({"type": "apply_status", "status_id": id}));
    let content = load(&quiet(json!({
        "statuses": {"level": {}, "blessing": {"default_duration": "9 rounds"}}, "rests": {"shrine": {"effects": gifts}},
        "battles": [{"teams": {}, "after": ["shrine"]}, {"teams": {}}, {"teams": {}}],
    })));
    let mut campaign = Campaign::new(&content, 0).unwrap();
    let held = [(); 3].map(|()| statuses(&fight(&mut campaign)).len());
    assert_eq!(held, [0, 2, 1]);
}

fn with_a_deck(carry: Value) -> Value {
    let meddling = json!([
        {"type": "create_cards", "card": "wound", "target": "target"},
        {"type": "modify_cards", "upgrade": true, "from": "draw", "target": "target"},
        {"type": "modify_cards", "add_cost": -1, "from": "draw", "target": "target"},
    ]);
    suffering(
        "ana",
        meddling,
        json!({
            "abilities": {"jab": {"cost": {"health": 3}, "upgrade": "stab"}, "stab": {"cost": {"health": 3}}, "wound": {"condition": false}},
            "units": {"ana": {"deck": {"cards": {"jab": 2}, "draw": 0}}}, "carry": {"cards": carry},
        }),
    )
}

#[test]
fn what_a_battle_does_to_a_deck_is_undone_but_for_the_cards_that_are_carried() {
    assert_eq!(cards(&second_battle(&with_a_deck(json!(null))), "ana"), ["jab", "jab"]);
    assert_eq!(cards(&second_battle(&with_a_deck(json!(["wound"]))), "ana"), ["jab", "jab", "wound"]);
    let battle = second_battle(&with_a_deck(json!(true)));
    assert_eq!(cards(&battle, "ana"), ["stab", "stab", "wound"]);
    let first = battle.unit_named("ana").unwrap().cards()[0];
    assert_eq!((first.pile, first.cost), ("draw", Some(2.into())));
}

#[test]
fn a_host_takes_a_deck_to_another_battle_in_a_loadout() {
    let content = load(&with_a_deck(json!(null)));
    let first = fight(&mut Campaign::new(&content, 0).unwrap());
    let stored = serde_json::to_value(first.unit_named("ana").unwrap().loadout()).unwrap();
    assert_eq!(
        stored["deck"],
        json!([{"id": "stab", "add_cost": -1}, {"id": "stab", "add_cost": -1}, {"id": "wound"}])
    );
    let mut next = Setup::new(Mode::Turns, ["us", "them"]).start(first.content(), 1).unwrap();
    let spawn =
        |loadout| Spawn::new("ana", "us").named("ana").loadout(serde_json::from_value(loadout).unwrap());
    let too_many = json!({"deck": vec![json!({"id": "jab"}); 1_001]});
    assert!(next.spawn(&spawn(too_many)).unwrap_err().to_string().contains("1,000"));
    next.spawn(&spawn(stored)).unwrap();
    assert_eq!(cards(&next, "ana"), ["stab", "stab", "wound"]);
    assert_eq!(Battle::load(&next.save()).unwrap().checksum(), next.checksum());
}

#[test]
fn a_form_ends_with_the_battle_and_leaves_its_share_of_health() {
    let change = json!([{"type": "transform", "unit": "bear"}, damage(200)]);
    let after = |form| {
        let bear = json!({"bear": {"resources": {"health": 400, "fury": 5}}});
        let battle = second_battle(&suffering(
            "ana",
            change.clone(),
            json!({"units": bear, "carry": {"form": form, "resources": true}}),
        ));
        (battle.unit_named("ana").unwrap().is_transformed(), health(&battle, "ana"))
    };
    assert_eq!([after(false), after(true)], [(false, 50.into()), (true, 200.into())]);
}

#[test]
fn the_dead_stay_dead_unless_the_carry_or_a_rest_raises_them() {
    let after = |changes| second_battle(&suffering("bia", json!([damage(99)]), changes));
    let battle = after(json!({}));
    assert!(!battle.unit_named("bia").unwrap().is_alive());
    assert_eq!(battle.teams().next().unwrap().living(), 1);
    assert_eq!(health(&after(json!({"carry": {"fallen": "actor.max_health / 4"}})), "bia"), 10.into());
    let raise = json!({"type": "revive", "health": 7, "target": {"side": "allies", "state": "dead"}});
    assert_eq!(
        health(&after(json!({"rewards": {"temple": {"effects": [raise]}}, "after": ["temple"]})), "bia"),
        7.into()
    );
}

#[test]
fn the_downed_get_up_with_1_health_or_as_the_carry_says() {
    let after = |downed| {
        let battle = second_battle(&suffering(
            "bia",
            json!([damage(99)]),
            json!({
                "statuses": {"dying": {"downed": true}}, "units": {"bia": {"when_downed": "dying"}},
                "carry": {"downed": downed, "statuses": true},
            }),
        ));
        let bia = battle.unit_named("bia").unwrap();
        (bia.is_alive(), bia.health(), bia.statuses().count())
    };
    assert_eq!(after(json!(null)), (true, 1.into(), 0));
    assert_eq!(after(json!(12)), (true, 12.into(), 0));
    assert_eq!(after(json!(0)), (false, 0.into(), 0));
}

#[test]
fn a_member_that_leaves_rejoins_as_it_was() {
    let battle = second_battle(&suffering(
        "bia",
        json!([damage(10), {"type": "leave", "target": "target"}]),
        json!({}),
    ));
    assert_eq!(health(&battle, "bia"), 40.into());
}

#[test]
fn a_reward_that_raises_a_maximum_fills_a_resource_that_is_not_carried() {
    let battle = second_battle(&quiet(json!({
        "items": {"belt": {"influences": [{"channel": "max_health", "bucket": "flat", "value": 20}]}},
        "rewards": {"belt": {"effects": [{"type": "equip", "item": "belt"}]}}, "after": ["belt"], "carry": {"health": false},
    })));
    assert_eq!([health(&battle, "ana"), health(&battle, "bia")], [120, 40].map(Number::from));
}
