use peleja_lab::{Plan, Weighing};

use crate::support::*;

#[test]
fn a_point_is_worth_the_slope_of_the_true_curve_and_a_stat_that_nothing_reads_is_worth_nothing() {
    let weights = lab().weights(&duel(&[]), &Weighing::default(), Plan::new(3000)).unwrap();
    let [ana] = &weights.units[..] else { panic!("{weights:?}") };
    // One more point of health takes a second blow to kill.
    assert_eq!(ana.stats[0].stat, "max_health");
    let aim = &ana.stats[1];
    assert_eq!((&*aim.stat, aim.point.to_f64(), aim.points), ("aim", 0.01, 5.0));
    assert_near(aim.win_rate_per_point, (red_wins(0.35, 0.4) - red_wins(0.3, 0.4)) / 5.0, 0.003);
    let charm = ana.stats.iter().find(|weight| weight.stat == "charm").unwrap();
    assert!(!charm.matters && charm.win_rate_per_point == 0.0);
}

#[test]
fn a_resource_is_weighed_by_its_maximum_for_the_units_own_team() {
    let weighing = Weighing::default().unit("bia").stat("health", Some(10.into()));
    let weights =
        lab().weights(&duel(&[("rules.base_crit_chance", "0")]), &weighing, Plan::new(4000)).unwrap();
    let health = &weights.units[0].stats[0];
    assert_eq!((&*weights.units[0].team, &*health.stat), ("blue", "max_health"));
    // Red must land a blow, and then another with blue to strike first.
    assert_near(health.win_rate.after, 1.0 - red_wins(0.3, 0.4) * 0.6 * red_wins(0.3, 0.4), 0.02);
}

#[test]
fn a_bosss_critical_chance_rises_by_the_step_and_no_more() {
    let boss = duel(&[
        ("teams.red.ana.role", "boss"),
        (RED_AIM, "1"),
        (BLUE_AIM, "0"),
        ("max_rounds", "1"),
        ("teams.blue.bia.resources.health", "99"),
    ]);
    let weights =
        lab().weights(&boss, &Weighing::default().stat("crit_chance", None), Plan::new(10_000)).unwrap();
    // A critical hit deals 5 more.
    assert_near(weights.units[0].stats[0].damage_per_point, 0.05, 0.008);
}

#[test]
fn a_wrong_unit_or_stat_names_the_nearest() {
    let refusal = |weighing| lab().weights(&duel(&[]), &weighing, Plan::new(1)).unwrap_err().to_string();
    assert!(refusal(Weighing::default().unit("anna")).contains("did you mean \"ana\""));
    assert!(refusal(Weighing::default().stat("charms", None)).contains("did you mean \"charm\""));
}
