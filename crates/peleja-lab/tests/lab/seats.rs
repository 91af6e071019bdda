//! Matches on a map, and between commanders.

use peleja::Content;
use peleja_lab::{Contenders, Matrix, Plan};

use crate::support::*;

/// A general's one card hurts the enemy's tower by the general's `might`, but only from the hill, which is the
/// western side's `camp`. Each tower stands on a spot of its team's, and the healthier one wins.
const SIEGE: &str = r#"{
  "mode": "realtime", "max_seconds": 2, "stats": {"might": 0},
  "map": {"rows": ["^.#.."], "legend": {"^": {"id": "hill"}},
          "spots": {"gate": {"west": "b1", "east": "d1"}, "middle": "c1"},
          "regions": {"camp": [{"from": "a1", "team": "west"}, {"from": "e1", "team": "east"}], "all": {"from": "a1", "to": "e1"}}},
  "abilities": {
    "deploy": {"target": "point", "region": "camp", "charges": 1,
               "effects": [{"type": "summon", "unit": "gun", "stats": {"might": "actor.might"}}]},
    "lob": {"charges": 1, "ignores_sight": true, "condition": "has_tag(target, tower)",
            "effects": [{"type": "damage", "amount": "actor.might + 3 * stands_in(actor, hill)", "can_crit": false}]}
  },
  "units": {
    "gun": {"resources": {"health": 50}, "stats": {"might": 1}, "abilities": ["lob"]},
    "tower": {"tags": ["tower"], "resources": {"health": 100}},
    "weak": {"commander": true, "resources": {"health": 1}, "stats": {"might": 1}, "deck": {"cards": {"deploy": 1}}},
    "fair": {"extends": "weak", "stats": {"might": 2}},
    "strong": {"extends": "weak", "stats": {"might": 9}}
  },
  "teams": {"west": [{"unit": "weak", "id": "w"}, {"unit": "tower", "id": "west_tower", "at": "gate"}],
            "east": [{"unit": "weak", "id": "e"}, {"unit": "tower", "id": "east_tower", "at": "gate"}]},
  "endings": [{"at": 1, "most": "sum(allies, each.health, has_tag(each, tower))"}]
}"#;

fn played(content: &Content, contenders: Contenders) -> Matrix {
    lab().matrix(content, &contenders, Plan::new(2)).unwrap()
}

fn ranking(matrix: &Matrix) -> Vec<(&str, f64)> {
    matrix.standings.iter().map(|it| (&*it.name, it.rate.win_rate)).collect()
}

/// The win rates of a contender against another, from the first side and from the second.
fn by_side(matrix: &Matrix, name: &str, opponent: &str) -> [f64; 2] {
    let standing = matrix.standings.iter().find(|it| it.name == name).unwrap();
    let played = standing.matches.iter().flatten().find(|it| it.opponent == opponent).unwrap();
    [played.as_first, played.as_second]
}

fn with_a_third_team(team: &str) -> Content {
    load(&SIEGE.replace(r#""at": "gate"}]},"#, &format!(r#""at": "gate"}}], "north": {team}}},"#)))
}

#[test]
fn commanders_contend_by_default_and_each_leads_both_sides_with_their_towers_and_regions() {
    let matrix = played(&load(SIEGE), Contenders::default());
    assert_eq!(ranking(&matrix), [("strong", 1.0), ("weak", 0.25), ("fair", 0.25)]);
    assert_eq!(by_side(&matrix, "weak", "fair"), [1.0, 0.0]);
}

#[test]
fn commanders_keep_their_sides_with_no_map_too() {
    let changes = [
        ("map", "null"),
        ("teams.west.1.at", "[0, 0]"),
        ("teams.east.1.at", "[5, 0]"),
        ("abilities.deploy.region", "null"),
    ];
    let matrix = played(&load_with(SIEGE, &changes), Contenders::default());
    assert_eq!(ranking(&matrix), [("strong", 1.0), ("fair", 0.5), ("weak", 0.0)]);
}

#[test]
fn on_a_map_other_units_stand_alone_where_each_side_starts() {
    let changes = [
        ("teams.east.0.at", "e1"),
        ("endings", r#"[{"at": 1, "most": "allies_alive * stands_in(actor, hill)"}]"#),
    ];
    let matrix = played(&load_with(SIEGE, &changes), Contenders::units(["gun", "tower"]).count(2));
    assert_eq!(by_side(&matrix, "gun", "tower"), [1.0, 0.0]);
}

#[test]
fn two_squads_stay_where_they_are_written_and_more_take_the_first_two_places() {
    let matrix = played(&load(SIEGE), Contenders::squads([""; 0]));
    assert_eq!(by_side(&matrix, "west", "east"), [1.0, 1.0]);
    let content = with_a_third_team(r#"[{"unit": "fair"}, {"unit": "tower"}]"#);
    let matrix = played(&content, Contenders::default());
    assert_eq!([by_side(&matrix, "north", "west"), by_side(&matrix, "east", "west")], [[1.0, 0.0]; 2]);
}

#[test]
fn a_deck_meets_each_of_a_field_on_a_map_that_names_them_all() {
    let content = with_a_third_team(r#"[{"unit": "strong"}, {"unit": "tower", "at": "e1"}]"#);
    let study = lab().study_deck(&content, None, None, &[], Plan::new(1)).unwrap();
    let field: Vec<_> = study.field.iter().map(|it| (&*it.team, it.rate.win_rate)).collect();
    assert_eq!(field, [("east", 1.0), ("north", 1.0)]);
}

#[test]
fn a_distance_and_a_side_with_no_place_are_refused_on_a_map() {
    let refusal = |content, it| lab().matrix(&content, &it, Plan::new(1)).unwrap_err().to_string();
    assert!(refusal(load(SIEGE), Contenders::default().distance(3.into())).contains("sets the distance"));
    let empty = load_with(SIEGE, &[("teams.east", "[]")]);
    assert!(refusal(empty, Contenders::default()).contains("has no units"));
}
