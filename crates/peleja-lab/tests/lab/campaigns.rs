//! Campaigns.

use peleja::{Content, Control};
use peleja_lab::{Goal, Lab, Plan, Players};

use crate::support::{assert_near, example, lab, load_with};

/// The bridge takes 10 health and kills one time in four. The pit kills one time in two, but for a party that has slept.
const CROSSING: &str = r#"{
  "mode": "turns", "rules": {"base_crit_chance": 0}, "constants": {"depth": 0.5},
  "endings": [{"round": 1, "winner": "party"}],
  "teams": {"party": [{"id": "ana", "resources": {"health": 40, "gold": 7}}]},
  "rests": {"march": {}, "sleep": {"effects": [{"type": "heal", "amount": 10}]}},
  "battles": [
    {"id": "bridge", "teams": {"trolls": [{"id": "troll", "resources": {"health": 1}}]}, "after": [{"one_of": ["march", "sleep"]}],
     "script": [{"round": 1, "actor": "troll", "target": "ana", "effects": [{"type": "damage", "amount": "if(1d4 == 1, 99, 10)"}]}]},
    {"id": "pit", "teams": {"bats": [{"id": "bat", "resources": {"health": 1}}]},
     "script": [{"round": 1, "actor": "bat", "target": "ana", "effects": [{"type": "damage", "amount": 35, "chance": "depth"}]}]}
  ]
}"#;

fn crossing() -> Content {
    load_with(CROSSING, &[])
}

#[test]
fn a_simulation_tells_where_parties_fall_and_what_is_left_of_them() {
    let simulation = lab().simulate(&crossing(), Plan::new(2000)).unwrap();
    for (team, rate) in [("party", 0.375), ("trolls", 0.25), ("bats", 0.375)] {
        assert_near(simulation.team(team).unwrap().rate.win_rate, rate, 0.035);
    }
    let [bridge, pit] = &simulation.battles[..] else { panic!() };
    assert_eq!((bridge.reached, pit.reached), (2000, bridge.rate.wins));
    assert_eq!(bridge.falls + pit.falls + pit.rate.wins, 2000);
    assert_near(pit.rate.win_rate, 0.5, 0.04);
    assert_eq!([bridge.health_before, bridge.health_after, pit.health_before], [1.0, 0.75, 0.75]);
    assert_eq!(bridge.members[0].resources, [("gold".into(), 7.0), ("health".into(), 30.0)].into());
    assert_eq!(simulation.deadliest_battle().unwrap().id, "pit");

    let mut fallen = peleja::Campaign::new(&crossing(), pit.falling_seed.unwrap()).unwrap();
    assert_eq!((fallen.run(|_, _| ()).unwrap(), fallen.battles_won()), (false, 1));
}

#[test]
fn it_tells_what_came_of_each_choice() {
    let random = lab().with_players(Players::default().team("party", Control::Random));
    let simulation = random.simulate(&crossing(), Plan::new(1000)).unwrap();
    let [march, sleep] = &simulation.battles[0].picks[..] else { panic!() };
    assert_eq!(march.taken + sleep.taken, simulation.battles[1].reached);
    assert_near(march.win_rate, 0.5, 0.08);
    assert_eq!(sleep.win_rate, 1.0);
}

#[test]
fn neither_threads_nor_the_splitting_of_runs_change_a_result() {
    let content = example("cookbook/short_act.json");
    let plan = Plan::new(60);
    let mut tally = lab().tally(&content, plan, 25..60).unwrap();
    let sent = serde_json::to_string(&lab().tally(&content, plan, 0..25).unwrap()).unwrap();
    tally.merge(serde_json::from_str(&sent).unwrap()).unwrap();
    assert_eq!(tally.report(), Lab::new(1).unwrap().simulate(&content, plan).unwrap());
}

#[test]
fn tuning_finds_the_value_for_the_whole_campaign() {
    let goal = Goal::new("constants.depth=0..1".parse().unwrap(), "party", 0.6).tolerance(0.03);
    let tuning = lab().tune(&crossing(), &goal, Plan::new(800)).unwrap();
    assert_near(tuning.value.unwrap().number().unwrap().to_f64(), 0.2, 0.08);
}

#[test]
fn a_searching_party_gets_fewer_runs() {
    let searching =
        lab().with_players(Players::default().team("heroes", Control::Search { playouts: 100_000 }));
    assert_eq!(searching.affordable_runs(&example("cookbook/short_act.json"), 10_000, 1), 10);
}
