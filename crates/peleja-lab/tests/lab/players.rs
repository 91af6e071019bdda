use peleja::{Battle, Content, Control, Outcome};
use peleja_lab::{Contenders, Goal, Grid, Lab, Plan, Players, Weighing};

use crate::support::{DUEL, assert_near, lab, load_with};

const SEARCH: Control = Control::Search { playouts: 60 };
const AIM: &str = "teams.red.ana.stats.aim";

/// Red's tactics only ever wave, and its other ability is the duel's strike. So it wins 52% if it always strikes.
fn waving(overrides: &[(&str, &str)]) -> Content {
    let wave = r#""abilities": {"wave": {"effects": [{"type": "damage", "amount": 0}]}, "#;
    let order = [("teams.red.ana.abilities", r#"["wave", "strike"]"#)];
    load_with(&DUEL.replace(r#""abilities": {"#, wave), &[&order, overrides].concat())
}

fn red(player: Control) -> Lab {
    lab().with_players(Players::default().team("red", player))
}

#[test]
fn each_player_wins_as_often_as_its_choices_deserve() {
    let sure = waving(&[(AIM, "1")]);
    let rate = |player| red(player).simulate(&sure, Plan::new(1000)).unwrap().teams[0].rate.win_rate;
    assert_eq!(rate(Control::Tactics), 0.0);
    assert_near(rate(Control::Random), 0.5 / (1.0 - 0.5 * 0.6), 0.05);
    assert_eq!(rate(SEARCH), 1.0);
}

#[test]
fn a_result_does_not_depend_on_threads_and_a_run_plays_again_from_its_seed() {
    let content = waving(&[]);
    let players = Players::default().team("red", SEARCH).everyone(Control::Random);
    let on =
        |threads| Lab::new(threads).unwrap().with_players(players.clone()).simulate(&content, Plan::new(60));
    let simulation = on(1).unwrap();
    assert_eq!(simulation, on(3).unwrap());
    assert_eq!([simulation.players["red"], simulation.players["blue"]], [SEARCH, Control::Random]);
    let is_won = |&seed: &u64| {
        let mut battle = Battle::new(&content, seed).unwrap();
        players.take_over(&mut battle).unwrap();
        battle.run().unwrap() == Outcome::Win(0)
    };
    assert_eq!((0..60).filter(is_won).count() as u64, simulation.teams[0].rate.wins);
}

#[test]
fn tallies_merge_only_if_their_players_agree() {
    let (content, plan) = (waving(&[]), Plan::new(20));
    let mut tally = red(SEARCH).tally(&content, plan, 0..10).unwrap();
    assert!(tally.merge(lab().tally(&content, plan, 10..20).unwrap()).is_err());
    tally.merge(red(SEARCH).tally(&content, plan, 10..20).unwrap()).unwrap();
    assert_eq!(tally.report(), red(SEARCH).simulate(&content, plan).unwrap());
}

#[test]
fn every_question_is_played_by_the_players() {
    let (lab, content, plan) = (red(SEARCH), waving(&[]), Plan::new(100));
    let axis = || format!("{AIM}=0..1:1").parse().unwrap();
    let sweep = lab.sweep(&Grid::new(&content, &[axis()], None).unwrap(), plan).unwrap();
    assert_eq!(sweep.cells[1].simulation.teams[0].rate.wins, 100);
    let tuning = lab.tune(&content, &Goal::new(axis(), "red", 1.0), plan).unwrap();
    assert_eq!(tuning.win_rate, Some(1.0));
    let comparison = lab.compare(&content, &waving(&[(AIM, "1")]), plan).unwrap();
    assert_eq!(comparison.teams[0].win_rate.after, 1.0);
    let weighing = Weighing::default().stat("aim", Some("0.7".parse().unwrap()));
    let weights = lab.weights(&content, &weighing, plan).unwrap();
    assert_eq!(weights.units[0].stats[0].win_rate.after, 1.0);
    let matrix = lab.matrix(&waving(&[(AIM, "1")]), &Contenders::squads(["red", "blue"]), plan).unwrap();
    assert_eq!((&*matrix.standings[0].name, matrix.standings[0].rate.win_rate), ("red", 1.0));
    for players in [sweep.players, tuning.players, comparison.players, weights.players, matrix.players] {
        assert_eq!([players["red"], players["blue"]], [SEARCH, Control::Tactics]);
    }
}

#[test]
fn in_a_matrix_of_units_a_teams_player_gets_the_units_that_it_fields() {
    let text = DUEL.replace(r#""units": {"#, r#""units": {"rival": {"extends": "duellist"}, "#);
    let content = load_with(&text, &[("teams.blue.bia.unit", "rival")]);
    let matrix = |lab: Lab, content| lab.matrix(content, &Contenders::default(), Plan::new(1));
    let players = matrix(red(SEARCH), &content).unwrap().players;
    assert_eq!([players["duellist"], players["rival"]], [SEARCH, Control::Tactics]);
    let both = lab().with_players(Players::default().team("red", SEARCH).team("blue", Control::Random));
    assert!(matrix(both, &load_with(&text, &[])).unwrap_err().to_string().contains("different players"));
}

#[test]
fn a_wrong_team_or_player_is_refused() {
    let refusal = |team, player| {
        let lab = lab().with_players(Players::default().team(team, player));
        lab.simulate(&waving(&[]), Plan::new(1)).unwrap_err().to_string()
    };
    assert!(refusal("rde", SEARCH).contains("did you mean \"red\""));
    assert!(refusal("red", Control::Host).contains("host"));
    assert!(refusal("red", Control::Search { playouts: 0 }).contains("playouts"));
}

#[test]
fn the_usual_runs_shrink_with_the_cost_of_the_player() {
    let content = waving(&[]);
    let runs =
        |playouts, figures| red(Control::Search { playouts }).affordable_runs(&content, 1 << 40, figures);
    assert_eq!(red(Control::Random).affordable_runs(&content, 10_000, 1000), 10_000);
    let [cheap, costly, many] = [runs(200, 1), runs(20_000, 1), runs(200, 500)];
    assert!(cheap > 10 * costly && cheap > 10 * many, "{cheap} {costly} {many}");
    assert_eq!(runs(Control::MOST_PLAYOUTS, 1000), 10);
}
