//! Whose work a figure is.

use peleja_lab::{Plan, Simulation, UnitResult};
use serde_json::{Value, json};

use crate::support::*;

/// Plays a script of actor, target and effects in both modes. Ana and Bia are blue, and Ogre is red.
fn in_both_modes(definitions: &Value, bia: &Value, script: &[(&str, &str, Value)]) -> [Simulation; 2] {
    ["turns", "realtime"].map(|mode| {
        let entries = script.iter().zip(1..).map(|((actor, target, effects), when): (_, u32)| {
            json!({(if mode == "turns" { "round" } else { "at" }): when, "actor": actor, "target": target, "effects": effects})
        });
        let unit = |id: &str, mut fields: Value| {
fields["id"] = id.into();
fields["resources"] = json!({"health": 100});
            fields
        };
        let mut scenario = json!({
            "mode": mode, "max_rounds": 8, "max_seconds": 8, "rules": {"base_crit_chance": 0},
            "teams": {"blue": [unit("ana", json!({})), unit("bia", bia.clone())], "red": [unit("ogre", json!({}))]},
            "script": entries.collect::<Value>(),
        });
        scenario.as_object_mut().unwrap().extend(definitions.as_object().unwrap().clone());
        lab().simulate(&load(&scenario.to_string()), Plan::new(5)).unwrap()
    })
}

fn row<'a>(simulation: &'a Simulation, name: &str) -> &'a UnitResult {
    simulation.units.iter().find(|unit| unit.name == name).unwrap()
}

fn hit(amount: u32) -> Value {
    json!([{"type": "damage", "amount": amount}])
}

#[test]
fn damage_and_kills_on_ones_own_side_are_figures_of_their_own() {
    let script = [("ana", "ogre", hit(10)), ("ana", "ana", hit(30)), ("ana", "bia", hit(125))];
    for simulation in in_both_modes(&json!({}), &json!({}), &script) {
        let ana = row(&simulation, "ana");
        assert_eq!([ana.damage, ana.overkill, ana.kills], [10.0, 0.0, 0.0]);
        assert_eq!([ana.friendly_damage, ana.friendly_kills, ana.damage_taken], [130.0, 1.0, 30.0]);
        assert_eq!([ana.damage_sources[0].amount, ana.damage_types[0].amount], [10.0, 10.0]);
        assert_eq!(
            [ana.friendly_damage_sources[0].amount, ana.friendly_damage_sources[0].wasted],
            [130.0, 25.0]
        );
    }
}

#[test]
fn the_work_of_summons_and_of_their_summons_goes_back_to_the_unit_that_began_it() {
    let summon = |unit: &str, count: u32| json!([{"type": "summon", "unit": unit, "count": count}]);
    let definitions = json!({
        "abilities": {
            "whelp": {"target": "self", "charges": 1, "effects": summon("pup", 2)},
            "nip": {"charges": 1, "range": 99, "effects": hit(3)},
        },
        "units": {
            "wolf": {"resources": {"health": 5}, "abilities": ["whelp"]},
            "pup": {"resources": {"health": 5}, "abilities": ["nip"]},
        },
    });
    let script = [("ana", "ana", summon("wolf", 1)), ("bia", "bia", summon("pup", 1))];
    for simulation in in_both_modes(&definitions, &json!({}), &script) {
        let [ana, bia, pups] = ["ana", "bia", "pup"].map(|name| row(&simulation, name));
        assert_eq!([ana.damage, ana.summon_damage, bia.summon_damage, pups.damage], [0.0, 6.0, 3.0, 9.0]);
        let summons: Vec<_> = ana.summons.iter().map(|it| (&*it.unit, it.count, it.damage)).collect();
        assert_eq!(summons, [("pup", 2.0, 6.0), ("wolf", 1.0, 0.0)]);
        assert_eq!(pups.summoners, ["ana", "bia"]);
    }
}

fn shieldings(simulation: &Simulation) -> [f64; 2] {
    ["ana", "bia"].map(|name| row(simulation, name).shielding)
}

#[test]
fn a_shield_from_an_item_or_an_aura_is_credited_to_its_owner() {
    let definitions = json!({
        "items": {"buckler": {"shield": {"amount": 4}}},
        "statuses": {
            "ward": {"shield": {"amount": 7}},
            "banner": {"auras": [{"status_id": "ward", "affects": "allies"}]},
        },
    });
    let banner = json!([{"type": "apply_status", "status_id": "banner"}]);
    let script = [("ana", "ana", banner), ("ogre", "bia", hit(50)), ("ogre", "bia", hit(5))];
    for simulation in in_both_modes(&definitions, &json!({"items": ["buckler"]}), &script) {
        assert_eq!((shieldings(&simulation), row(&simulation, "bia").shielded), ([7.0, 4.0], 11.0));
        let source = &row(&simulation, "bia").shielding_sources[0];
        assert_eq!((&*source.kind, &*source.id, source.amount), ("item", "buckler", 4.0));
    }
}

/// Bia starts with a ward of 20, Ana then gives her more, and a hit of 25 follows.
#[test]
fn each_point_of_a_shield_that_two_gave_is_credited_to_its_own_giver() {
    let apply =
        |points: u32| json!({"type": "apply_status", "status_id": "ward", "params": {"points": points}});
    let raise = json!({"type": "modify_status", "status_id": "ward", "shield": 22});
    for (reapply, effect, expected) in [
        ("add", apply(10), [5.0, 20.0]),
        ("replace", apply(10), [10.0, 0.0]),
        ("highest", apply(10), [0.0, 20.0]),
        ("highest", apply(30), [25.0, 0.0]),
        ("replace", raise, [2.0, 20.0]),
    ] {
        let ward =
            json!({"params": {"points": 20}, "shield": {"amount": "params.points", "reapply": reapply}});
        let script = [("ana", "bia", json!([effect])), ("ogre", "bia", hit(25))];
        for simulation in
            in_both_modes(&json!({"statuses": {"ward": ward}}), &json!({"statuses": ["ward"]}), &script)
        {
            assert_eq!(shieldings(&simulation), expected, "{reapply}: {effect}");
        }
    }
}

#[test]
fn extra_attacks_are_counted_among_the_uses() {
    let content =
        duel(&[("rules.extra_attack_ratio", "2"), (RED_AIM, "0"), (BLUE_AIM, "0"), ("max_rounds", "3")]);
    let units = lab().simulate(&content, Plan::new(1)).unwrap().units;
    let uses: Vec<_> =
        units.iter().map(|unit| (unit.abilities[0].uses, unit.abilities[0].extra_attacks)).collect();
    assert_eq!(uses, [(6.0, 3.0), (3.0, 0.0)]);
}
