use peleja_lab::{Contenders, Lab, Plan};

use crate::support::*;

const DUELLISTS: &str = r#"{
  "stats": {"aim": 0},
  "abilities": {"strike": {"effects": [{"type": "damage", "amount": 10, "chance": "actor.aim"}]}},
  "units": {
    "poor": {"resources": {"health": 10}, "abilities": ["strike"], "stats": {"aim": 0.2}},
    "good": {"extends": "poor", "stats": {"aim": 0.8}},
    "fair": {"extends": "poor", "stats": {"aim": 0.5}}
  }
}"#;

#[test]
fn every_unit_meets_every_other_at_its_true_odds_and_the_best_comes_first() {
    let on = |threads| {
        Lab::new(threads).unwrap().matrix(&load(DUELLISTS), &Contenders::default(), Plan::new(2000))
    };
    let matrix = on(2).unwrap();
    assert_eq!(matrix.standings.iter().map(|it| &it.name).collect::<Vec<_>>(), ["good", "fair", "poor"]);
    let aims = [0.8, 0.5, 0.2];
    for (standing, own) in matrix.standings.iter().zip(aims) {
        for (played, other) in standing.matches.iter().zip(aims) {
            assert_eq!(played.is_none(), own == other);
            let Some(played) = played else { continue };
            // Each is as likely to strike first.
            assert_near(
                played.rate.win_rate,
                (red_wins(own, other) + 1.0 - red_wins(other, own)) / 2.0,
                0.025,
            );
            assert_eq!(played.rate.wins + played.losses + played.timeouts, 4000);
        }
    }
    assert_eq!(matrix, on(3).unwrap());
}

/// A turret has one shot at whatever is within 7, and cannot walk.
fn turrets(teams: &str) -> peleja::Content {
    load(&format!(
        r#"{{"mode": "realtime", "max_seconds": 1, "teams": {teams},
        "abilities": {{"shoot": {{"range": 7, "effects": [{{"type": "damage", "amount": 10}}]}}}},
        "units": {{"post": {{"resources": {{"health": 10}}}}, "turret": {{"extends": "post", "abilities": ["shoot"]}}}}}}"#
    ))
}

#[test]
fn units_start_the_distance_apart() {
    let content = turrets(r#"{"a": [{"unit": "post"}], "b": [{"unit": "turret"}]}"#);
    let wins = |it: Contenders| lab().matrix(&content, &it, Plan::new(3)).unwrap().standings[0].rate.wins;
    assert_eq!(wins(Contenders::default()), 0);
    assert_eq!(wins(Contenders::default().distance(7.into())), 6);
}

#[test]
fn three_teams_are_squads_that_keep_their_changes_and_face_the_enemy_from_either_side() {
    let content = turrets(
        r#"{"west": [{"unit": "post", "id": "w", "at": [-50, 0]}], "east": [{"unit": "post", "id": "e", "at": [50, 0]}],
        "north": [{"unit": "post", "id": "gun", "abilities": ["shoot"], "at": [0, 496]}, {"unit": "post", "at": [0, 504]}]}"#,
    );
    let matrix =
        lab().matrix(&content, &Contenders::squads(["west", "north"]).distance(10.into()), Plan::new(3));
    let matrix = matrix.unwrap();
    let played = matrix.standings[0].matches[1].as_ref().unwrap();
    assert_eq!((&*matrix.standings[0].name, played.as_first, played.as_second), ("north", 1.0, 1.0));
    assert_eq!(lab().matrix(&content, &Contenders::default(), Plan::new(1)).unwrap().contenders, "squads");
}

#[test]
fn two_squads_meet_as_they_are_written() {
    for (place, wins) in [("[4, 3]", 2), ("[6.5, 3]", 0)] {
        let content =
            turrets(&format!(r#"{{"a": [{{"unit": "turret"}}], "b": [{{"unit": "post", "at": {place}}}]}}"#));
        let matrix = lab().matrix(&content, &Contenders::squads([""; 0]), Plan::new(1)).unwrap();
        assert_eq!(matrix.standings[0].rate.wins, wins);
    }
}

#[test]
fn too_few_or_unknown_contenders_are_refused() {
    let refusal = |it| lab().matrix(&load(DUELLISTS), &it, Plan::new(1)).unwrap_err().to_string();
    assert!(refusal(Contenders::units(["good"])).contains("at least two units"));
    assert!(refusal(Contenders::units(["good", "por"])).contains("did you mean \"poor\""));
}

#[test]
fn contenders_that_luck_could_swap_lead_together() {
    let twins = load(&DUELLISTS.replace("0.5", "0.8"));
    let mut matrix = lab().matrix(&twins, &Contenders::default(), Plan::new(300)).unwrap();
    matrix.leaders.sort();
    assert_eq!((matrix.leaders, matrix.trailers), (vec!["fair".into(), "good".into()], vec!["poor".into()]));
    assert_eq!((matrix.runs, matrix.pairs, matrix.pairs_finished), (1800, 3, 3));
}

#[test]
fn a_stopped_matrix_ranks_nobody() {
    let plan = Plan::new(u64::MAX / 8);
    let matrix =
        stopped_after(100, |lab| lab.matrix(&load(DUELLISTS), &Contenders::default(), plan).unwrap());
    assert!(matrix.interrupted && matrix.runs > 0 && matrix.leaders.is_empty() && matrix.trailers.is_empty());
    assert_eq!(matrix.pairs_finished, 0);
}

#[test]
fn a_bestiary_changes_no_result_and_cannot_all_contend() {
    let bestiary = |size: u32| {
        let unit =
            |it| format!(r#""u{it}": {{"resources": {{"health": {}}}, "abilities": ["hit"]}}"#, 5 + it);
        let units: Vec<_> = (0..size).map(unit).collect();
        let hit = r#""hit": {"effects": [{"type": "damage", "amount": "1d6"}]}"#;
        load(&format!(r#"{{"abilities": {{{hit}}}, "units": {{{}}}}}"#, units.join(",")))
    };
    let large = bestiary(301);
    let three = lab().matrix(&large, &Contenders::units(["u0", "u1", "u2"]), Plan::new(20)).unwrap();
    assert_eq!(three, lab().matrix(&bestiary(3), &Contenders::default(), Plan::new(20)).unwrap());
    let refusal = lab().matrix(&large, &Contenders::default(), Plan::new(1)).unwrap_err().to_string();
    assert!(refusal.contains("301 units are past the limit of 300"), "{refusal}");
}
