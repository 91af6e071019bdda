//! The searching player in turns.

use super::*;

fn heal(amount: i32) -> Value {
    json!({"slot": "defensive", "target": "self", "effects": [{"type": "heal", "amount": amount}]})
}

#[test]
fn it_wins_solved_fights_that_default_tactics_lose() {
    // With the best play the heroes win 87% and 78% of these.
    for (name, least) in [("solved/third_wheel", 12), ("solved/troll_bridge", 11)] {
        let content = example(name);
        let [plain, searching] =
            [Control::Tactics, Control::SEARCH].map(|control| wins(&content, control, 20));
        assert!(plain < 8 && searching >= least, "{name}: {plain} and {searching}");
    }
}

#[test]
fn a_choice_never_depends_on_the_true_seed() {
    for name in ["solved/long_odds", "solved/powder_keg", "solved/third_wheel"] {
        let content = example(name);
        let weighed = |seed| {
            let (battle, unit) = deciding(&content, seed);
            let considered = battle.suggest(unit, 200).unwrap().considered;
            let spelt = |option: &peleja::Considered| match &option.advice {
                peleja::Advice::Choice(choice) => {
                    (spelt(&battle, choice), option.playouts, option.win_chance)
                }
                _ => unreachable!(),
            };
            considered.iter().map(spelt).collect::<Vec<_>>()
        };
        (1..8).for_each(|seed| assert_eq!(weighed(seed), weighed(0), "{name}"));
    }
}

#[test]
fn it_cannot_call_a_coin_that_has_yet_to_be_tossed() {
    let guard = |tag: &str| json!({"effects": [{"type": "damage", "amount": 5}, {"type": "apply_status", "status_id": tag, "target": "self"}]});
    let blow = |tag: &str| json!({"tags": [tag], "effects": [{"type": "damage", "amount": 10}]});
    let abilities =
        json!({"duck": guard("high"), "jump": guard("low"), "cut": blow("high"), "sweep": blow("low")});
    let mut foe = fighter(10, &["cut", "sweep"]);
    foe["tactics"] = json!([{"use": "cut", "weight": 1}, {"use": "sweep", "weight": 1}]);
    let mut scenario = duel(abilities, fighter(10, &["duck", "jump"]), foe);
    scenario["statuses"] = json!({"high": {"immunities": ["high"]}, "low": {"immunities": ["low"]}});
    crate::harness::between(wins(&load(&scenario), search(30), 400), 160, 240);
}

#[test]
fn a_suggestion_tells_the_chance_of_winning_and_changes_nothing() {
    let shot = json!({"effects": [{"type": "damage", "amount": 10, "chance": "70%"}]});
    let scenario =
        duel(json!({"shot": shot, "slay": hit(10)}), fighter(10, &["shot"]), fighter(10, &["slay"]));
    let (battle, hero) = deciding(&load(&scenario), 0);
    let before = battle.checksum();
    let suggestion = battle.suggest(hero, 2_000).unwrap();
    assert!((suggestion.win_chance().to_f64() - 0.7).abs() < 0.1, "{suggestion:?}");
    assert_eq!(suggestion.considered[1].win_chance, peleja::Number::ZERO);
    assert!(suggestion.considered.iter().map(|option| option.playouts).sum::<u32>() <= 2_000);
    assert_eq!(battle.checksum(), before);
}

#[test]
fn any_budget_gives_a_choice() {
    let (battle, unit) = deciding(&example("raid"), 1);
    for playouts in 1..12 {
        let suggestion = battle.suggest(unit, playouts).unwrap();
        assert!(suggestion.choice().is_some());
        assert!(suggestion.considered.iter().map(|option| option.playouts).sum::<u32>() <= playouts);
    }
    assert!(matches!(battle.suggest(unit, 0), Err(peleja::Error::Invalid(_))));
    let idle = battle.units().find(|other| other.id() != unit).unwrap().id();
    assert!(matches!(battle.suggest(idle, 10), Err(peleja::Error::NotNow(_))));
}

#[test]
fn when_it_is_sure_to_win_it_finishes_the_fight() {
    let mut hero = fighter(100, &["rest", "poke", "slay"]);
    hero["resources"]["health"] = json!({"max": 100, "start": 80});
    let scenario = duel(json!({"rest": heal(10), "poke": hit(4), "slay": hit(10)}), hero, fighter(10, &[]));
    assert_eq!(advice(&scenario), "slay foe");
}

#[test]
fn when_it_is_sure_to_lose_it_does_what_harm_it_can() {
    let abilities = json!({"rest": heal(1), "poke": hit(1), "slash": hit(9), "slay": hit(100)});
    assert_eq!(
        advice(&duel(abilities, fighter(10, &["rest", "poke", "slash"]), fighter(100, &["slay"]))),
        "slash foe"
    );
}

#[test]
fn a_score_says_what_to_aim_for_when_winning_is_out_of_sight() {
    let pray = json!({"target": "self", "effects": [{"type": "modify_resource", "target_resource": "faith", "amount": 1}]});
    let mut hero = fighter(10, &["slash", "pray"]);
    hero["resources"]["faith"] = json!({"max": 99, "start": 0});
    let mut scenario = duel(json!({"slash": hit(9), "pray": pray}), hero, fighter(1_000, &[]));
    assert_eq!(advice(&scenario), "slash foe");
    scenario["rules"]["score"] = "sum(allies, each.faith)".into();
    assert_eq!(advice(&scenario), "pray hero");
}

#[test]
fn it_takes_the_other_side_to_follow_its_tactics_unless_that_side_searches() {
    // A lunge wins a round sooner, and is fatal against a foe who knows to punish it.
    let lunge = json!({"effects": [{"type": "damage", "amount": 5}, {"type": "apply_status", "status_id": "open", "target": "self"}]});
    let mut punish = hit(100);
    punish["condition"] = "stacks_of(target, open) > 0".into();
    let abilities = json!({"lunge": lunge, "slash": hit(4), "poke": hit(1), "punish": punish});
    let mut scenario = duel(abilities, fighter(20, &["slash", "lunge"]), fighter(10, &["poke", "punish"]));
    scenario["statuses"] = json!({"open": {}});
    let (mut battle, hero) = deciding(&load(&scenario), 0);
    let advice = |battle: &Battle| spelt(battle, battle.suggest(hero, 1_000).unwrap().choice().unwrap());
    assert_eq!(advice(&battle), "lunge foe");
    battle.set_team_control("foes", Control::SEARCH).unwrap();
    assert_eq!(advice(&battle), "slash foe");
}

#[test]
fn it_keeps_clear_of_an_action_that_would_fail_the_battle() {
    let abilities = json!({"curse": hit("60 / (target.agility - 9)"), "poke": hit(1)});
    assert_eq!(advice(&duel(abilities, fighter(10, &["curse", "poke"]), fighter(10, &[]))), "poke foe");
}

#[test]
fn a_player_ends_a_turn_that_could_go_on_for_ever() {
    let again =
        json!({"effects": [{"type": "damage", "amount": 1}, {"type": "extra_action", "target": "self"}]});
    let mut scenario = duel(json!({"again": again}), fighter(10, &["again"]), fighter(1_000, &[]));
    scenario["max_rounds"] = 1.into();
    for control in [Control::Random, search(20)] {
        let mut battle = played_by(&load(&scenario), 0, control);
        battle.run().unwrap();
        assert_eq!(battle.unit_named("foe").unwrap().health(), 900.into(), "{control}");
    }
}

#[test]
fn it_plays_a_fight_that_is_longer_than_it_can_see_and_one_with_a_crowd() {
    let mut long = duel(
        json!({"poke": hit(1), "slash": hit(3), "bite": hit(2)}),
        fighter(900, &["poke", "slash"]),
        fighter(900, &["bite"]),
    );
    long["ends"] = "never".into();
    assert_eq!(advice(&long), "slash foe");
    let mut crowd =
        duel(json!({"poke": hit(1), "slash": hit(9)}), fighter(9, &["poke", "slash"]), fighter(9, &["poke"]));
    crowd["teams"]["heroes"][0]["count"] = 4.into();
    crowd["teams"]["foes"][0]["count"] = 10.into();
    assert_eq!([Control::Tactics, search(40)].map(|control| wins(&load(&crowd), control, 2)), [0, 2]);
}

#[test]
fn with_next_to_no_budget_it_plays_as_its_tactics_would() {
    let content = example("raid");
    let ending = |control| {
        let mut battle = played_by(&content, 2, control);
        battle.run().unwrap();
        battle.units().map(|unit| unit.health()).collect::<Vec<_>>()
    };
    assert_eq!(ending(search(1))[4..], ending(Control::Tactics)[4..]);
}
