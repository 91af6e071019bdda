//! Running to a decision, and listing what is legal there.

use super::*;

fn listed(battle: &Battle, unit: UnitId) -> Vec<String> {
    let mut choices = Vec::new();
    battle.choices(unit, &mut choices).unwrap();
    choices.iter().map(|choice| spelt(battle, choice)).collect()
}

fn with_a_potion() -> Value {
    let potion = json!({"slot": "utility", "target": "self", "effects": [{"type": "heal", "amount": 5}]});
    duel(json!({"slash": hit(1), "potion": potion}), fighter(10, &["slash", "potion"]), fighter(10, &[]))
}

#[test]
fn the_choices_are_each_legal_ability_on_each_target_and_then_ending_the_turn() {
    let (mut battle, hero) = deciding(&load(&with_a_potion()), 0);
    assert_eq!(listed(&battle, hero), ["slash foe", "potion hero", "pass"]);
    let mut choices = Vec::new();
    for left in [&["potion hero", "pass"][..], &["pass"], &[]] {
        battle.choices(hero, &mut choices).unwrap();
        battle.choose(&choices[0]).unwrap();
        assert_eq!(listed(&battle, hero), left);
    }
    assert_eq!(battle.run_to_decision().unwrap(), Progress::Waiting(hero));
    assert_eq!(battle.round(), 2);
}

#[test]
fn in_real_time_a_decision_is_the_next_tick_after_which_the_hosts_unit_can_act() {
    let mut scenario = duel(json!({"slash": hit(1)}), fighter(10, &["slash"]), fighter(10, &[]));
    scenario["mode"] = "realtime".into();
    scenario["abilities"]["slash"]["cooldown"] = 2.into();
    let (mut battle, hero) = deciding(&load(&scenario), 0);
    let mut choices = Vec::new();
    battle.choices(hero, &mut choices).unwrap();
    battle.choose(&choices[0]).unwrap();
    assert_eq!(battle.run_to_decision().unwrap(), Progress::Waiting(hero));
    assert_eq!(battle.time().to_string(), "2.05");
}

#[test]
fn a_battle_that_never_ends_stops_when_no_decision_comes() {
    let mut scenario = with_a_potion();
    scenario["ends"] = "never".into();
    let mut battle = Battle::new(&load(&scenario), 0).unwrap();
    assert_eq!(battle.run_to_decision().unwrap(), Progress::Running);
    assert_eq!(battle.round(), 12);
}

#[test]
fn a_choice_is_listed_if_and_only_if_it_is_legal() {
    let mut compared = 0;
    for (seed, mut battle) in generated(Control::Host) {
        let mut choices = Vec::new();
        for turn in 0..12 {
            let Ok(Progress::Waiting(actor)) = battle.run_to_decision() else { break };
            if battle.choices(actor, &mut choices).is_err() {
                break;
            }
            if battle.question().is_some() {
                battle.choose(&choices[0]).ok();
                continue;
            }
            // On a map only a few of the points and walks are listed.
            if battle.map().is_some() {
                for choice in &choices {
                    let refused = matches!(battle.clone().choose(choice), Err(peleja::Error::Refused(_)));
                    assert!(!refused, "seed {seed}: {choice:?}");
                }
                battle.choose(&choices[turn % choices.len()]).ok();
                continue;
            }
            let mut legal = Vec::new();
            for ability in battle.unit(actor).unwrap().abilities().map(|ability| ability.definition().id()) {
                let is_legal = |unit: &peleja::Unit| {
                    battle.check(&peleja::Command::new(actor, ability, unit.id())).is_ok()
                };
                legal
                    .extend(battle.units().filter(is_legal).map(|unit| format!("{ability} {}", unit.name())));
            }
            legal.push("pass".to_owned());
            assert_eq!(listed(&battle, actor), legal, "seed {seed}");
            compared += legal.len() - 1;
            battle.choose(&choices[turn % choices.len()]).ok();
        }
    }
    assert!(compared > 200, "only {compared} choices were compared");
}

#[test]
fn forking_and_playing_by_choices_allocates_nothing_when_warm() {
    let (battle, _) = deciding(&example("raid"), 1);
    let mut fork = battle.fork(0);
    let mut choices = Vec::new();
    let mut play = || {
        battle.fork_into(&mut fork, 1);
        while let Progress::Waiting(unit) = fork.run_to_decision().unwrap() {
            fork.choices(unit, &mut choices).unwrap();
            fork.choose(&choices[0]).unwrap();
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
