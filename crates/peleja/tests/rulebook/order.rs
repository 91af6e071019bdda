//! No order in a file decides a battle.

use peleja::{Battle, Content};

use crate::generator::generated;
use crate::harness::*;
use crate::properties::seeds;

/// What happened, in words that do not depend on how anything is numbered. Nothing, if it does not load and start.
fn story(scenario: &Value, seed: u64) -> Option<(Vec<Value>, Value)> {
    let played = Played::of(&mut Battle::new(&Content::from_json(&scenario.to_string()).ok()?, seed).ok()?);
    let mut units = played.0["units"].clone();
    units.as_object_mut()?.values_mut().for_each(|unit| unit["number"] = Value::Null);
    Some((played.events().to_vec(), units))
}

fn shuffle(map: &mut Value, rng: &mut fastrand::Rng) {
    let Some(map) = map.as_object_mut() else { return };
    let mut entries: Vec<_> = std::mem::take(map).into_iter().collect();
    let written = entries.clone();
    while entries.len() > 1 && entries == written {
        rng.shuffle(&mut entries);
    }
    map.extend(entries);
}

#[track_caller]
fn changes_no_battle(permute: impl Fn(&mut Value, &mut fastrand::Rng)) {
    let mut compared = 0;
    for seed in 0..seeds() {
        let mut scenario = generated(seed).0;
        let Some((events, units)) = story(&scenario, seed) else { continue };
        permute(&mut scenario, &mut fastrand::Rng::with_seed(seed));
        let (other_events, other_units) = story(&scenario, seed).expect("it still loads and starts");
        assert_eq!(events.iter().zip(&other_events).find(|(one, other)| one != other), None, "seed {seed}");
        assert_eq!((events.len(), units), (other_events.len(), other_units), "seed {seed}");
        compared += 1;
    }
    assert!(compared * 2 > seeds());
}

#[test]
fn the_order_of_teams_changes_no_event() {
    changes_no_battle(|scenario, rng| {
        // A unit that has changed team stands among its new teammates as the file lists it.
        if !scenario.to_string().contains("joins_source") {
            shuffle(&mut scenario["teams"], rng);
        }
    });
}

#[test]
fn the_order_of_definitions_and_resources_changes_no_event() {
    changes_no_battle(|scenario, rng| {
        for section in ["stats", "statuses", "abilities", "tables"] {
            shuffle(&mut scenario[section], rng);
        }
        let teams = scenario["teams"].as_object_mut().unwrap().values_mut();
        for entry in teams.flat_map(|team| team.as_array_mut().unwrap()) {
            entry.get_mut("resources").into_iter().for_each(|resources| shuffle(resources, rng));
        }
        shuffle(scenario, rng);
    });
}

/// `a` has two enemies that are alike in every way, on different teams.
fn between_two_teams() -> [Scene; 2] {
    both().map(|scene| scene.join("green", "g", 1, 0))
}

#[test]
fn a_tie_between_teams_goes_to_each_equally() {
    let one = || [damage(1)];
    for scene in between_two_teams() {
        let scenes = [
            scene.clone().using("a", "x", does(one())),
            scene.clone().using("a", "x", does(one())).tactics("a", json!([{"use": "x", "prefer": 1}])),
            scene.clone().first([damage(1).to(field("count", 1))]),
            scene.clone().first([damage(1).to(json!({"count": 1, "prefer": "target.health"}))]),
            scene.first([chain(1, 9, one())]).on([0, 0]),
        ];
        for scene in scenes {
            between(count(&scene.over_seeds(200, |played| played.victims()[0].clone()), "t"), 72, 128);
        }
    }
    let [_, scene] = between_two_teams();
    let victims = scene.first([linear("first", one())]).over_seeds(200, |played| played.victims()[0].clone());
    between(count(&victims, "t"), 72, 128);
}

#[test]
fn one_draw_settles_every_tie_of_a_battle_and_within_a_team_unit_order_stays() {
    for scene in between_two_teams() {
        let scene = scene.enemy("u", 1).first([damage(1).to("all_enemies").set("repeat", 2)]);
        let orders = scene.over_seeds(20, Played::victims);
        same!(
            count(&orders, ["t", "u", "g", "t", "u", "g"]) + count(&orders, ["g", "t", "u", "g", "t", "u"]),
            20
        );
    }
}
