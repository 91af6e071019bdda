//! Forks, choices, and the random and the searching player.

mod choices;
mod forks;
mod handing_over;
mod search;
mod stances;

use peleja::{Battle, Choice, Content, Control, Progress, UnitId};

use crate::harness::{Value, json};

/// A hero with these abilities against a foe with its own. The hero is the quicker.
fn duel(abilities: Value, hero: Value, foe: Value) -> Value {
    let unit = |id: &str, agility: i32, mut fields: Value| {
        fields["id"] = id.into();
        fields["stats"]["agility"] = agility.into();
        json!([fields])
    };
    json!({
        "mode": "turns", "max_rounds": 10, "rules": {"base_crit_chance": 0}, "abilities": abilities,
        "teams": {"heroes": unit("hero", 10, hero), "foes": unit("foe", 9, foe)}
    })
}

fn fighter(health: i32, abilities: &[&str]) -> Value {
    json!({"resources": {"health": health}, "abilities": abilities})
}

fn hit(amount: impl Into<Value>) -> Value {
    json!({"effects": [{"type": "damage", "amount": amount.into()}]})
}

#[track_caller]
fn load(scenario: &Value) -> Content {
    Content::from_json(&scenario.to_string()).unwrap_or_else(|error| panic!("{error}"))
}

fn example(name: &str) -> Content {
    Content::load(format!("{}/../../examples/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A battle in which the first team is played by `control`.
fn played_by(content: &Content, seed: u64, control: Control) -> Battle {
    let mut battle = Battle::new(content, seed).unwrap();
    battle.set_team_control(content.team_names().next().unwrap(), control).unwrap();
    battle
}

/// At the first decision of the first team.
#[track_caller]
fn deciding(content: &Content, seed: u64) -> (Battle, UnitId) {
    let mut battle = played_by(content, seed, Control::Host);
    let Progress::Waiting(unit) = battle.run_to_decision().unwrap() else { panic!("no decision came") };
    (battle, unit)
}

fn search(playouts: u32) -> Control {
    Control::Search { playouts }
}

/// In how many of the first seeds the first team wins.
fn wins(content: &Content, control: Control, seeds: u64) -> usize {
    (0..seeds)
        .filter(|&seed| played_by(content, seed, control).run().unwrap() == peleja::Outcome::Win(0))
        .count()
}

/// As in `slash foe`, or `pass`.
fn spelt(battle: &Battle, choice: &Choice) -> String {
    match choice.ability.as_ref().zip(choice.target) {
        Some((ability, target)) => format!("{ability} {}", battle.unit(target).unwrap().name()),
        None => "pass".to_owned(),
    }
}

/// What the searching player would do at the first decision.
fn advice(scenario: &Value) -> String {
    let (battle, unit) = deciding(&load(scenario), 0);
    spelt(&battle, battle.suggest(unit, 400).unwrap().choice().unwrap())
}

/// Generated scenarios that play to their end in few steps, with every team handed to `control`.
fn generated(control: Control) -> impl Iterator<Item = (u64, Battle)> {
    crate::properties::CONTENTS.iter().filter_map(move |(seed, content)| {
        let mut battle = Battle::new(content, *seed).ok()?;
        let mut plain = battle.clone();
        plain.run().ok().filter(|_| plain.steps() < 200 && plain.units().count() < 12)?;
        content.team_names().for_each(|team| battle.set_team_control(team, control).unwrap());
        Some((*seed, battle))
    })
}
