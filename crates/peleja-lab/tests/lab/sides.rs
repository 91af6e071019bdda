//! Alliances, endings and changes of team, as the lab counts them.

use peleja_lab::{Contenders, Plan};

use crate::support::*;

/// An elf or a dwarf alone loses to the orc, and the two together beat it. The turtle outlasts anyone.
const ALLIED: &str = r#"{
  "mode": "turns", "max_rounds": 9, "rules": {"base_crit_chance": 0},
  "abilities": {"hit": {"effects": [{"type": "damage", "amount": 10}]}},
  "units": {"fighter": {"resources": {"health": 20}, "abilities": ["hit"]}},
  "teams": {
    "elves": [{"unit": "fighter", "id": "elf", "abilities": [], "deck": {"cards": {"hit": 1}}}],
    "orcs": [{"unit": "fighter", "id": "orc", "resources": {"health": 40}}],
    "dwarves": [{"unit": "fighter", "id": "dwarf"}],
    "turtles": [{"id": "turtle", "resources": {"health": 999}}]
  },
  "alliances": [["elves", "dwarves"]],
  "endings": [{"round": 5, "when": "is_alive(turtle)", "winner": "turtles"}]
}"#;

#[test]
fn allies_that_win_together_are_one_leader() {
    let content = load_with(ALLIED, &[("teams.turtles", "null"), ("endings", "[]")]);
    let result = lab().simulate(&content, Plan::new(20)).unwrap();
    assert_eq!(
        (result.leaders, result.alliances),
        (vec!["elves".into()], vec![vec!["elves".into(), "dwarves".into()]])
    );
}

#[test]
fn in_a_matrix_an_alliance_is_one_squad_and_a_match_has_the_endings_that_fit_it() {
    let matrix = lab().matrix(&load(ALLIED), &Contenders::default(), Plan::new(10)).unwrap();
    let standings: Vec<_> = matrix.standings.iter().map(|it| (&*it.display_name, it.rate.win_rate)).collect();
    assert_eq!(standings, [("turtles", 1.0), ("elves + dwarves", 0.5), ("orcs", 0.0)]);
}

#[test]
fn an_ending_that_names_nobody_holds_for_units_too() {
    let wall = r#"{"resources": {"health": 999}}"#;
    let content = load_with(
        &ALLIED.replace(r#""units": {"#, &format!(r#""units": {{"wall": {wall}, "#)),
        &[("endings", r#"[{"round": 1, "most": "actor.health"}]"#)],
    );
    let matrix = lab().matrix(&content, &Contenders::units(["wall", "fighter"]), Plan::new(10)).unwrap();
    assert_eq!((&*matrix.standings[0].name, matrix.standings[0].rate.win_rate), ("wall", 1.0));
}

#[test]
fn a_deck_meets_the_field_with_its_allies() {
    let study = lab().study_deck(&load(ALLIED), None, None, &[], Plan::new(4)).unwrap();
    let field: Vec<_> = study.field.iter().map(|it| (&*it.team, it.rate.win_rate)).collect();
    assert_eq!(field, [("turtles", 0.0), ("orcs", 1.0)]);
}

#[test]
fn what_a_charmed_unit_does_to_its_team_is_to_its_own_side() {
    let content = load(
        r#"{
      "mode": "turns", "max_rounds": 2, "rules": {"base_crit_chance": 0},
      "statuses": {"charmed": {"joins_source": true, "default_duration": "1 round"}},
      "abilities": {"club": {"effects": [{"type": "damage", "amount": "round"}]}},
      "teams": {"coven": [{"id": "witch", "resources": {"health": 100}, "stats": {"agility": 5}}],
                "monsters": [{"id": "ogre", "resources": {"health": 100}, "stats": {"agility": 4}, "abilities": ["club"]},
                             {"id": "goblin", "resources": {"health": 100}}]},
      "script": [{"round": 1, "actor": "witch", "target": "ogre", "effects": [{"type": "apply_status", "status_id": "charmed"}]}]
    }"#,
    );
    let units = lab().simulate(&content, Plan::new(3)).unwrap().units;
    assert_eq!((&*units[1].team, units[1].friendly_damage, units[1].damage), ("monsters", 1.0, 2.0));
    // Of the six turns that start, it is charmed as its own first one does.
    assert_near(units[1].turned_share, 1.0 / 6.0, 0.001);
    assert_eq!(units[2].turned_share, 0.0);
}
