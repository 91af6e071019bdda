use peleja_lab::{Plan, Weighing};

use crate::support::*;

#[test]
fn a_point_is_worth_the_slope_of_the_true_curve_and_a_stat_that_nothing_reads_is_worth_nothing() {
    let weights = lab().weights(&duel(&[]), &Weighing::default(), Plan::new(3000)).unwrap();
    let [ana] = &weights.units[..] else { panic!("{weights:?}") };
    // One more point of health takes a second blow to kill.
    assert_eq!(ana.stats[0].stat, "max_health");
    assert_eq!(ana.leaders, ["max_health"]);
    let aim = ana.stats.iter().find(|weight| weight.stat == "aim").unwrap();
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

#[test]
fn a_usual_step_that_rounding_loses_is_enlarged_and_a_given_one_is_not() {
    let content = duel(&[(CHANCE, "actor.aim + floor(actor.charm / 3) / 10")]);
    let charm = |step| {
        let weights =
            lab().weights(&content, &Weighing::default().stat("charm", step), Plan::new(3000)).unwrap();
        weights.units[0].stats[0].clone()
    };
    let usual = charm(None);
    let given = charm(Some(1.into()));
    assert_eq!((usual.lost_step, usual.step), (Some(1.into()), 4.into()));
    assert_near(usual.win_rate_per_point, (red_wins(0.4, 0.4) - red_wins(0.3, 0.4)) / 4.0, 0.005);
    assert_eq!((given.lost_step, given.step, given.matters), (None, 1.into(), false));
}

#[test]
fn stats_that_are_worth_the_same_lead_together() {
    let step = Some("0.5".parse().unwrap());
    let weighing = Weighing::default()
        .stat("damage_reduction", step)
        .stat("physical_resistance", step)
        .stat("charm", None);
    let weights = lab().weights(&duel(&[]), &weighing, Plan::new(500)).unwrap();
    assert_eq!(weights.units[0].leaders, ["damage_reduction", "physical_resistance"]);
}

/// Each side's druid summons a wolf, with a `bite.power` of its own, and blue has another wolf from the start.
const PACKS: &str = r#"{
  "mode": "turns", "max_rounds": 2, "max_seconds": 2, "rules": {"base_crit_chance": 0},
  "stats": {"bite.power": 0, "fang": 0},
  "abilities": {
    "bite": {"charges": 1, "range": 99, "effects": [{"type": "damage", "amount": "actor.fang"}]},
    "call": {"target": "self", "charges": 1, "effects": [{"type": "summon", "unit": "wolf", "stats": {"fang": "actor.fang * 3"}}]}
  },
  "units": {
    "wolf": {"resources": {"health": 900}, "abilities": ["bite"]},
    "druid": {"resources": {"health": 100}, "stats": {"fang": 10}, "abilities": ["call"]}
  },
  "teams": {"blue": [{"unit": "druid", "id": "ana"}, {"unit": "wolf", "id": "rex"}], "red": [{"unit": "druid", "id": "bia"}]}
}"#;

#[test]
fn a_teams_summons_are_weighed_from_what_their_summoner_gives_them_and_nobody_else_gets_the_rise() {
    for mode in ["turns", "realtime"] {
        let content = load(&PACKS.replace("turns", mode));
        let weigh = |weighing: Weighing| {
            lab().weights(&content, &weighing.stat("fang", None), Plan::new(20)).unwrap().units
        };
        let [ana, rex, wolf] = &weigh(Weighing::default())[..] else { panic!("{mode}") };
        assert_eq!([ana.summoned, rex.summoned, wolf.summoned], [false, false, true]);
        let fang = &wolf.stats[0];
        assert_eq!((fang.base, fang.step, fang.damage_per_point), (30.into(), 3.into(), 1.0));
        assert!(fang.damage_taken.identical);
        assert_eq!(ana.stats[0].summon_damage.difference, 3.0);
        let teams: Vec<_> =
            weigh(Weighing::default().unit("wolf")).into_iter().map(|unit| unit.team).collect();
        assert_eq!(teams, ["blue", "red"]);
    }
}

#[test]
fn a_stat_or_a_resource_may_have_a_dot_in_its_name() {
    let content = load(&PACKS.replace(r#""health": 100"#, r#""health": 100, "dark.mana": 50"#));
    let weights = lab().weights(&content, &Weighing::default(), Plan::new(2)).unwrap();
    for unit in &weights.units {
        assert!(unit.stats.iter().any(|weight| weight.stat == "bite.power"), "{}", unit.name);
    }
    let weighing = Weighing::default().unit("ana").stat("dark.mana", Some(5.into()));
    let mana = &lab().weights(&content, &weighing, Plan::new(2)).unwrap().units[0].stats[0];
    assert_eq!((&*mana.stat, mana.base), ("max_dark.mana", 50.into()));
}
