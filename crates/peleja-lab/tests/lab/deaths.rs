//! Where units die on a map.

use peleja::Content;
use peleja_lab::{Lab, Plan, Simulation, Tally};

use crate::support::{DUEL, assert_near, duel, lab, load_with, red_wins};

const MAP: (&str, &str) = ("map", r#"{"rows": ["....", "....", "...."]}"#);

/// Neither can move, so each dies where it starts.
fn duel_on_a_map() -> Content {
    let places = [("teams.red.ana.at", "[1, 2]"), ("teams.blue.bia.at", "[2, 2]")];
    load_with(DUEL, &[MAP, places[0], places[1]])
}

fn cells(simulation: &Simulation) -> Vec<(&str, &str, [u32; 2], u64)> {
    simulation.deaths_by_cell.iter().map(|it| (&*it.team, &*it.cell, it.at, it.deaths)).collect()
}

#[test]
fn each_death_is_counted_in_its_cell_for_its_team() {
    let simulation = lab().simulate(&duel_on_a_map(), Plan::new(1000)).unwrap();
    let [red, blue] = [0, 1].map(|team| simulation.teams[team].rate.wins);
    assert_eq!(cells(&simulation), [("red", "b3", [1, 2], blue), ("blue", "c3", [2, 2], red)]);
    assert_near(red as f64 / 1000.0, red_wins(0.3, 0.4), 0.05);
}

#[test]
fn in_real_time_a_death_counts_in_the_nearest_cell_and_the_deadliest_is_first() {
    let content = load_with(
        r#"{"mode": "realtime", "max_seconds": 5,
            "abilities": {"zap": {"cooldown": 0.1, "effects": [{"type": "damage", "amount": 10}]}},
            "units": {"imp": {"resources": {"health": 1}}},
            "teams": {"red": [{"id": "ana", "resources": {"health": 10}, "abilities": ["zap"]}],
                      "blue": [{"unit": "imp", "id": "a", "at": [1.5, 0.4]}, {"unit": "imp", "id": "b", "at": [2.6, 1.7]},
                               {"unit": "imp", "id": "c", "at": [2.9, 1.9]}]}}"#,
        &[MAP],
    );
    let simulation = lab().simulate(&content, Plan::new(10)).unwrap();
    assert_eq!(cells(&simulation), [("blue", "d3", [3, 2], 20), ("blue", "b1", [1, 0], 10)]);
}

#[test]
fn the_counts_are_the_same_on_any_threads_and_from_tallies_sent_as_json() {
    let (content, plan) = (duel_on_a_map(), Plan::new(300));
    let whole = Lab::new(1).unwrap().simulate(&content, plan).unwrap();
    assert_eq!(Lab::new(3).unwrap().simulate(&content, plan).unwrap(), whole);
    let mut tally = lab().tally(&content, plan, 1..300).unwrap();
    let sent = serde_json::to_string(&lab().tally(&content, plan, 0..1).unwrap()).unwrap();
    tally.merge(serde_json::from_str::<Tally>(&sent).unwrap()).unwrap();
    assert_eq!(tally.report().deaths_by_cell, whole.deaths_by_cell);
}

#[test]
fn a_report_with_no_map_has_no_cells() {
    let simulation = lab().simulate(&duel(&[]), Plan::new(20)).unwrap();
    assert!(serde_json::to_value(simulation).unwrap().get("deaths_by_cell").is_none());
}
