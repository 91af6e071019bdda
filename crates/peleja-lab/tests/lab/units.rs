use peleja::{Battle, Content, EventKind, Progress};
use peleja_lab::{Plan, UnitResult};

use crate::support::*;

fn units<const COUNT: usize>(content: &Content) -> [UnitResult; COUNT] {
    lab().simulate(content, Plan::new(7)).unwrap().units.try_into().unwrap()
}

/// The ogre is stunned in round 1, hits in round 2, and dies in round 3.
const BRAWL: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "statuses": {"ward": {"shield": {"amount": 5}}},
  "abilities": {
    "slash": {"effects": [{"type": "damage", "amount": 40, "damage_type": "magic"}]},
    "daze": {"slot": "utility", "charges": 1, "effects": [{"type": "apply_status", "status_id": "stun"}]},
    "mend": {"slot": "utility", "target": "self", "condition": "round == 3 and enemies_alive > 0",
             "effects": [{"type": "heal", "amount": 50}]},
    "wish": {"condition": 0, "effects": []},
    "club": {"effects": [{"type": "damage", "amount": 20}]}
  },
  "teams": {
    "heroes": [{"id": "knight", "resources": {"health": 80}, "stats": {"agility": 5}, "statuses": ["ward"],
                "abilities": ["daze", "mend", "wish", "slash"]}],
    "monsters": [{"id": "ogre", "resources": {"health": 100}, "abilities": ["club"]}]
  }
}"#;

#[test]
fn damage_is_what_health_and_shields_lost_and_the_rest_is_overkill() {
    let [knight, ogre] = units(&load(BRAWL));
    assert_eq!(
        (knight.damage, knight.overkill, knight.kills, knight.survival),
        (100.0, 20.0, 1.0, Some(1.0))
    );
    assert_eq!((knight.damage_taken, knight.shielded), (20.0, 5.0));
    assert_eq!((ogre.damage, ogre.damage_taken, ogre.survival), (20.0, 100.0, Some(0.0)));
    let source = &knight.damage_sources[0];
    let portion = &knight.damage_types[0];
    assert_eq!((&*source.kind, &*source.id, source.hits, source.amount), ("ability", "slash", 3.0, 100.0));
    assert_eq!((&*portion.id, portion.amount), ("magic", 100.0));
}

#[test]
fn healing_is_what_health_gained_and_the_rest_is_overhealing() {
    let [knight, _] = units(&load(BRAWL));
    assert_eq!((knight.healing, knight.overhealing, knight.healing_taken), (15.0, 35.0, 15.0));
    assert_eq!(knight.healing_sources[0].id, "mend");
}

#[test]
fn in_turns_uptime_counts_everyones_turns_and_being_unable_counts_ones_own() {
    let [knight, ogre] = units(&load(BRAWL));
    assert_eq!((ogre.time_unable, ogre.unable_share), (1.0, 0.5));
    assert_eq!(
        (&*ogre.statuses[0].id, ogre.statuses[0].applications, ogre.statuses[0].uptime),
        ("stun", 1.0, 0.2)
    );
    assert_eq!((&*knight.statuses[0].id, knight.statuses[0].uptime), ("ward", 0.8));
}

#[test]
fn an_ability_that_nobody_uses_is_named() {
    assert_eq!(lab().simulate(&load(BRAWL), Plan::new(3)).unwrap().unused_abilities.unwrap(), ["wish"]);
}

#[test]
fn in_real_time_uptime_and_being_unable_count_seconds_and_a_status_deals_for_its_source() {
    let [caster, victim] = units(&load(
        r#"{"mode": "realtime", "max_seconds": 10,
        "teams": {"a": [{"id": "caster", "resources": {"health": 1}}], "b": [{"id": "victim", "resources": {"health": 999}}]},
        "script": [{"at": 1, "actor": "caster", "target": "victim", "effects": [
            {"type": "apply_status", "status_id": "freeze"}, {"type": "apply_status", "status_id": "poison"}]}]}"#,
    ));
    assert_eq!((victim.time_unable, victim.unable_share), (2.0, 0.2));
    let uptimes: Vec<_> = victim.statuses.iter().map(|status| (&*status.id, status.uptime)).collect();
    assert_eq!(uptimes, [("poison", 0.5), ("freeze", 0.2)]);
    assert_eq!((&*caster.damage_sources[0].kind, caster.damage), ("status", 100.0));
}

#[test]
fn the_critical_rate_is_the_critical_chance() {
    let content = duel(&[("teams.red.ana.stats.crit_chance", "25%"), (RED_AIM, "1")]);
    assert_near(
        lab().simulate(&content, Plan::new(10_000)).unwrap().units[0].crit_rate.unwrap(),
        0.25,
        0.015,
    );
}

#[test]
fn a_few_units_have_a_row_each_and_a_crowd_shares_one() {
    let [_, first, second] = units(&duel(&[("teams.blue.bia.count", "2")]));
    assert_eq!([first.name, second.name], ["bia_1", "bia_2"]);
    let [_, crowd] = units(&duel(&[("teams.blue.bia.count", "9")]));
    assert_eq!((&*crowd.name, crowd.count), ("bia", 9.0));
}

#[test]
fn summons_share_a_row_for_each_definition_and_a_latecomer_counts_once_it_arrives() {
    let [_, wolves, _, late, never] = units(&load(
        r#"{"mode": "turns", "max_rounds": 3,
        "units": {"wolf": {"resources": {"health": 5}}},
        "abilities": {"call": {"target": "self", "effects": [{"type": "summon", "unit": "wolf"}]}},
        "teams": {"a": [{"id": "druid", "resources": {"health": 1}, "abilities": ["call"]}],
                  "b": [{"unit": "wolf"}, {"unit": "wolf", "id": "late", "arrives_round": 2},
                        {"unit": "wolf", "id": "never", "arrives_round": 9}]}}"#,
    ));
    assert_eq!(
        (&*wolves.name, wolves.summoned, wolves.count, wolves.survival),
        ("wolf", true, 3.0, Some(1.0))
    );
    assert_eq!((late.count, never.count, never.survival), (1.0, 0.0, None));
}

/// The lab looks at a unit only when an event tells it to. This looks at every unit after every step.
#[test]
fn uptime_agrees_with_looking_at_every_moment_of_every_example() {
    let recipes =
        std::fs::read_dir(format!("{}/../../examples/cookbook", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let recipes = recipes.map(|file| format!("cookbook/{}", file.unwrap().file_name().display()));
    let mut compared = 0;
    for file in
        recipes.filter(|file| file.ends_with(".json")).chain(["raid.json".into(), "arena.json".into()])
    {
        let content = example(&file);
        let content = content.battles().next().map_or(&content, |first| first.scenario).clone();
        let Ok(simulation) = lab().simulate(&content, Plan::new(1)) else { continue };
        let mut battle = Battle::new(&content, content.seed()).unwrap();
        let mut moments = Vec::new();
        while battle.step().unwrap() == Progress::Running {
            let starts_turn =
                battle.events().any(|event| matches!(event.kind, EventKind::TurnStarted { .. }));
            let counts = starts_turn || simulation.mode == peleja::Mode::Realtime;
            for unit in battle.units().filter(|unit| counts && unit.is_alive()) {
                let held =
                    unit.statuses().filter(|it| it.is_active()).map(|it| it.definition().id().to_owned());
                moments.push((unit.name().into_owned(), held.collect::<Vec<_>>()));
            }
        }
        for unit in simulation.units.iter().filter(|unit| !unit.summoned && unit.count == 1.0) {
            let own: Vec<_> = moments.iter().filter(|moment| moment.0 == unit.name).collect();
            assert!(
                own.iter().flat_map(|it| &it.1).all(|id| unit.statuses.iter().any(|it| it.id == *id)),
                "{file}"
            );
            for status in &unit.statuses {
                let held = own.iter().filter(|moment| moment.1.contains(&status.id)).count();
                assert_eq!(
                    status.uptime,
                    held as f64 / own.len().max(1) as f64,
                    "{file}: {} on {}",
                    status.id,
                    unit.name
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_hidden_status_has_no_uptime() {
    let [_, holder] = units(&load(
        r#"{"mode": "realtime", "max_seconds": 1, "statuses": {"tally": {"hidden": true}},
        "teams": {"a": [{"id": "a", "resources": {"health": 1}}], "b": [{"id": "b", "resources": {"health": 9}}]},
        "script": [{"at": 0, "actor": "a", "target": "b", "effects": [
            {"type": "apply_status", "status_id": "tally"}, {"type": "apply_status", "status_id": "slow"}]}]}"#,
    ));
    assert_eq!(holder.statuses.iter().map(|status| &*status.id).collect::<Vec<_>>(), ["slow"]);
}

#[test]
fn a_battle_that_fails_counts_once_what_happened_before_the_step_that_failed() {
    let content = load(
        r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0, "extra_attack_ratio": null},
  "abilities": {"jab": {"effects": [{"type": "damage", "amount": "6 / (3 - round)"}]}},
  "teams": {
    "red": [{"id": "ana", "resources": {"health": 10}, "abilities": ["jab"]}],
    "blue": [{"id": "bia", "resources": {"health": 100}}]
  }
}"#,
    );
    let [ana, _] = units(&content);
    assert_eq!((ana.abilities[0].uses, ana.damage), (2.0, 9.0));
}
