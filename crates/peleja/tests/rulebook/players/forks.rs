//! A fork is a copy with fresh luck.

use super::*;
use crate::harness::between;

fn long_shot() -> Content {
    let shot = json!({"effects": [{"type": "damage", "amount": 10, "chance": "25%"}]});
    load(&duel(json!({"shot": shot}), fighter(10, &["shot"]), fighter(10, &[])))
}

fn shot_lands(mut battle: Battle, hero: UnitId) -> bool {
    let foe = battle.unit_named("foe").unwrap().id();
    battle.submit(&peleja::Command::new(hero, "shot", foe)).unwrap();
    battle.outcome().is_some()
}

#[test]
fn a_clone_knows_the_coming_dice_and_a_fork_does_not() {
    let content = long_shot();
    let mut foreseen = [0, 0];
    let mut landed = [0, 0];
    for seed in 0..2_000 {
        let (battle, hero) = deciding(&content, seed);
        for (place, copy) in [battle.clone(), battle.fork(seed)].into_iter().enumerate() {
            if shot_lands(copy, hero) {
                foreseen[place] += 1;
                landed[place] += usize::from(shot_lands(battle.clone(), hero));
            }
        }
    }
    assert_eq!(landed[0], foreseen[0]);
    between(foreseen[1], 420, 580);
    between(landed[1], 80, 170);
}

#[test]
fn a_forks_dice_follow_from_its_salt_and_owe_nothing_to_the_seed() {
    let content = long_shot();
    let shots = |seed| {
        let (battle, hero) = deciding(&content, seed);
        (0..64).map(|salt| shot_lands(battle.fork(salt), hero)).collect::<Vec<_>>()
    };
    assert!(shots(0).contains(&true) && shots(0).contains(&false));
    (1..10).for_each(|seed| assert_eq!(shots(seed), shots(0)));
}

#[test]
fn a_fork_keeps_the_order_of_turns_that_was_drawn() {
    let team = |id: &str| json!([{"id": id, "count": 4, "resources": {"health": 1}}]);
    let content = load(&json!({"mode": "turns", "teams": {"red": team("ant"), "blue": team("bee")}}));
    let order_in_round_2 = |mut battle: Battle| {
        while battle.round() < 2 {
            battle.step().unwrap();
        }
        battle.initiative().map(|unit| unit.name().into_owned()).collect::<Vec<_>>()
    };
    let orders = [1, 2].map(|seed| {
        let battle = Battle::new(&content, seed).unwrap();
        (0..8).for_each(|salt| {
            assert_eq!(order_in_round_2(battle.fork(salt)), order_in_round_2(battle.clone()))
        });
        order_in_round_2(battle)
    });
    assert_ne!(orders[0], orders[1]);
}

#[test]
fn a_fork_is_saved_and_replayed_with_its_own_luck() {
    for name in ["raid", "arena"] {
        let mut battle = Battle::new(&example(name), 3).unwrap();
        (0..40).for_each(|_| drop(battle.step()));
        let mut fork = battle.fork(9);
        let mut loaded = Battle::load(&fork.save()).unwrap();
        fork.start_recording().unwrap();
        [&mut battle, &mut fork, &mut loaded].into_iter().for_each(|it| assert!(it.run().is_ok()));
        assert_eq!(loaded.checksum(), fork.checksum());
        assert_ne!(battle.checksum(), fork.checksum());
        let replay = fork.replay().unwrap();
        let mut playback = replay.play().unwrap();
        while playback.advance().unwrap() {}
        assert_eq!(playback.battle().checksum(), fork.checksum());
    }
}

#[test]
fn forking_into_another_battle_gives_the_same_fork() {
    let (battle, _) = deciding(&example("raid"), 1);
    for mut other in [Battle::new(&long_shot(), 0).unwrap(), battle.fork(1)] {
        other.run_to_decision().unwrap();
        battle.fork_into(&mut other, 5);
        assert_eq!(other.checksum(), battle.fork(5).checksum());
    }
}
