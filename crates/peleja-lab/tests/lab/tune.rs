use peleja::Content;
use peleja_lab::{Goal, Lab, Plan, Tuning, Verdict};

use crate::support::*;

fn goal(path: &str, range: &str, win_rate: f64) -> Goal {
    Goal::new(format!("{path}={range}").parse().unwrap(), "red", win_rate)
}

fn tune(content: &Content, goal: Goal) -> Tuning {
    lab().tune(content, &goal, Plan::new(10_000)).unwrap()
}

#[track_caller]
fn found(tuning: &Tuning) -> f64 {
    tuning.value.as_ref().unwrap_or_else(|| panic!("{tuning:#?}")).number().unwrap().to_f64()
}

/// Red has one strike, whose chance is this formula of its aim.
fn curve(formula: &str) -> Content {
    duel(&[("max_rounds", "1"), (CHANCE, formula)])
}

#[test]
fn it_finds_the_known_value_on_a_rising_curve_from_any_seed() {
    for seed in 0..4 {
        let tuning = tune(&duel(&[("seed", &format!("{seed}000000"))]), goal(RED_AIM, "0..1", 0.6));
        assert_near(found(&tuning), 0.375, 0.015);
        assert_near(tuning.win_rate.unwrap(), 0.6, 0.02);
    }
}

#[test]
fn it_finds_the_known_value_on_a_falling_curve() {
    assert_near(found(&tune(&duel(&[]), goal(BLUE_AIM, "100%..0%", 0.6))), 2.0 / 7.0, 0.02);
}

#[test]
fn it_finds_a_peak_that_both_ends_miss() {
    let tuning = tune(&curve("0.9 - abs(actor.aim - 57) / 8"), goal(RED_AIM, "0..100", 0.5));
    assert_near((found(&tuning) - 57.0).abs(), 3.2, 0.2);
}

#[test]
fn it_finds_the_right_stair_of_a_stepwise_curve() {
    let tuning = tune(&curve("floor(actor.aim / 7) / 10"), goal(RED_AIM, "0..1000", 0.6));
    assert!((42.0..49.0).contains(&found(&tuning)));
}

#[test]
fn the_answer_is_confirmed_on_seeds_that_the_search_did_not_use() {
    let tuning = tune(&duel(&[]), goal(RED_AIM, "0..1:0.025", 0.6));
    let closest = tuning.closest.unwrap();
    assert_eq!(closest.label, "0.375");
    assert!(tuning.probes.iter().all(|probe| probe.seed + probe.runs <= closest.seed));
    let again = lab().simulate(&duel(&[(RED_AIM, "0.375")]), Plan::new(10_000).seed(closest.seed)).unwrap();
    assert_eq!(Some(again.teams[0].rate.win_rate), tuning.win_rate);
}

/// Each of red's units has one strike, so red wins with 1 − 0.7 to the power of its count.
#[test]
fn a_count_is_searched_in_whole_numbers_and_can_jump_over_the_target() {
    let content = duel(&[("max_rounds", "1")]);
    let count = "teams.red.ana.count";
    assert_eq!(found(&tune(&content, goal(count, "1..30", 0.76))), 4.0);
    let tuning = tune(&content, goal(count, "1..30", 0.6));
    assert_eq!((tuning.verdict, tuning.value), (Verdict::Jumps, None));
    assert_eq!(tuning.jump.unwrap().map(|side| side.label), ["2", "3"]);
    assert_eq!(found(&tune(&content, goal(count, "1..30", 0.6).tolerance(0.06))), 3.0);
}

#[test]
fn a_target_out_of_reach_gives_no_value_and_names_the_closest() {
    let tuning = tune(&duel(&[]), goal(RED_AIM, "0..0.2", 0.6));
    assert_eq!((tuning.verdict, tuning.value, tuning.win_rate), (Verdict::OutOfReach, None, None));
    assert_near(tuning.closest.unwrap().rate.win_rate, red_wins(0.2, 0.4), 0.02);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let on =
        |threads| Lab::new(threads).unwrap().tune(&duel(&[]), &goal(RED_AIM, "0..1", 0.6), Plan::new(1000));
    assert_eq!(on(1).unwrap(), on(3).unwrap());
}

#[test]
fn a_stopped_search_claims_no_value() {
    let goal = goal(RED_AIM, "0.375..0.375", 0.6);
    let tuning = stopped_after(100, |lab| lab.tune(&duel(&[]), &goal, Plan::new(u64::MAX)).unwrap());
    assert_eq!((tuning.verdict, tuning.value), (Verdict::Interrupted, None));
    assert!(tuning.closest.is_some());
}

#[test]
fn every_other_crossing_is_found_and_narrowed() {
    let saw = curve("if(actor.aim < 20, 0.9, if(actor.aim < 26, 0.1, 0.9 - (actor.aim - 26) / 100))");
    let tuning = tune(&saw, goal(RED_AIM, "0..100:1", 0.5));
    assert_near(found(&tuning), 66.0, 1.0);
    let others: Vec<_> = tuning.other_crossings.iter().map(|it| [&it.from.label, &it.to.label]).collect();
    assert_eq!(others, [["19", "20"], ["25", "26"]]);
}

#[test]
fn luck_on_a_shelf_at_the_target_is_no_crossing() {
    let shelf = curve(
        "if(actor.aim < 20, 0.1, if(actor.aim < 80, 0.5 + (actor.aim - floor(actor.aim / 2) * 2 - 0.5) / 50, 0.9))",
    );
    assert_eq!(tune(&shelf, goal(RED_AIM, "0..100:1", 0.5)).other_crossings, []);
}

/// Red has one blow of 1d10, so it wins 50% against a health of 6 and 40% against 7.
#[test]
fn fractions_are_tried_only_where_they_play_differently() {
    let tuned = |amount: &str| {
        let blow = [("abilities.strike.effects.0.amount", amount), (CHANCE, "1")];
        let rules = [("max_rounds", "1"), ("rules.rounding", "none"), ("rules.base_crit_chance", "0")];
        let content = duel(&[&blow[..], &rules, &[("teams.red.ana.resources.health", "99")]].concat());
        tune(&content, goal("teams.blue.bia.resources.health", "2..9", 0.45))
    };
    let whole = tuned("1d10");
    assert!(whole.probes.iter().all(|probe| !probe.label.contains('.')), "{:?}", whole.probes);
    assert_eq!(whole.jump.unwrap().map(|side| side.label), ["6", "7"]);
    assert_near(found(&tuned("1d100 / 10")), 5.55, 0.2);
}

#[test]
fn health_is_kept_whole_under_rounding_even_where_a_formula_reads_its_fractions() {
    let content = curve("(actor.max_health - 2) / 5");
    let tuning = tune(&content, goal("units.duellist.resources.health", "2..7", 0.5));
    assert_eq!(tuning.jump.unwrap().map(|side| side.label), ["4", "5"]);
}
