use peleja_lab::{Lab, Plan};

use crate::support::*;

#[test]
fn a_file_compared_with_itself_shows_nothing() {
    let comparison = lab().compare(&example("raid.json"), &example("raid.json"), Plan::new(50)).unwrap();
    assert!(!comparison.changed && !comparison.units.is_empty());
    assert!(comparison.changes().all(|change| change.identical && change.noise && change.difference == 0.0));
}

#[test]
fn the_intervals_cover_the_true_differences_95_percent_of_the_time() {
    let lab = lab();
    let before = duel(&[]);
    let after = duel(&[(RED_AIM, "0.45")]);
    let compare = |seed| lab.compare(&before, &after, Plan::new(300).seed(seed).brief(true)).unwrap();
    let wins = red_wins(0.45, 0.4) - red_wins(0.3, 0.4);
    let rounds = 1.0 / ends(0.45, 0.4) - 1.0 / ends(0.3, 0.4);
    let covers = |change: peleja_lab::Change, truth| (change.low..=change.high).contains(&truth);
    assert_covers_95_percent(|seed| covers(compare(seed).teams[0].win_rate, wins));
    assert_covers_95_percent(|seed| covers(compare(seed).length.unwrap(), rounds));
}

#[test]
fn paired_seeds_show_a_change_that_two_simulations_would_not() {
    let comparison =
        lab().compare(&duel(&[]), &duel(&[(RED_AIM, "0.31"), ("seed", "99")]), Plan::new(2000)).unwrap();
    assert!(comparison.after.teams[0].rate.low < comparison.before.teams[0].rate.high);
    assert!(comparison.changed && comparison.teams[0].win_rate.low > 0.0);
}

/// Luck follows a unit's name, so a new name changes the battles and not their odds.
#[test]
fn other_luck_with_the_same_odds_is_marked_as_noise() {
    let lab = lab();
    let before = duel(&[]);
    let after = duel(&[("teams.red.ana.id", "eva")]);
    assert_covers_95_percent(|seed| {
        let change =
            lab.compare(&before, &after, Plan::new(200).seed(seed).brief(true)).unwrap().teams[0].win_rate;
        assert!(!change.identical);
        change.noise
    });
    let comparison = lab.compare(&before, &after, Plan::new(10)).unwrap();
    assert_eq!([comparison.removed, comparison.added], [["red.ana"], ["red.eva"]]);
}

#[test]
fn a_units_changes_are_those_between_the_two_simulations() {
    let before = duel(&[]);
    let after = duel(&[(RED_AIM, "0.6")]);
    let plan = Plan::new(1000);
    let comparison = lab().compare(&before, &after, plan).unwrap();
    assert_eq!(comparison, Lab::new(5).unwrap().compare(&before, &after, plan).unwrap());
    assert_eq!(comparison.after, lab().simulate(&after, plan).unwrap());
    let ana = &comparison.units[0];
    let alone = &comparison.after.units[0];
    assert_eq!((ana.damage.after, Some(ana.survival.after)), (alone.damage, alone.survival));
    assert_near(ana.damage.difference, 10.0 * (red_wins(0.6, 0.4) - red_wins(0.3, 0.4)), 0.5);
    assert!(!ana.damage.noise && ana.healing.identical);
}

#[test]
fn one_pair_of_battles_proves_nothing() {
    let comparison = lab().compare(&duel(&[(RED_AIM, "0")]), &duel(&[(RED_AIM, "1")]), Plan::new(1)).unwrap();
    assert!(!comparison.changed);
}

#[test]
fn a_changed_ability_that_nobody_uses_is_named_and_no_other() {
    let before = load(
        r#"{"mode": "turns", "max_rounds": 1,
        "abilities": {"jab": {"effects": []}, "wish": {"condition": 0, "effects": []}, "dream": {"extends": "wish"},
                      "idle": {"condition": 0, "effects": []}, "lost": {"effects": []}},
        "teams": {"a": [{"id": "ana", "resources": {"health": 1}, "abilities": ["wish", "dream", "idle", "jab"]}],
                  "b": [{"id": "bia", "resources": {"health": 1}}]}}"#,
    );
    let patch = |sources: peleja::Sources, id| sources.set(format!("abilities.{id}.cooldown"), "12");
    let after =
        peleja::Content::from_sources(&["jab", "wish", "lost"].into_iter().fold(before.sources(), patch));
    for brief in [false, true] {
        let comparison = lab().compare(&before, after.as_ref().unwrap(), Plan::new(20).brief(brief)).unwrap();
        assert_eq!(comparison.changed_but_unused, ["dream", "lost", "wish"]);
    }
}

#[test]
fn a_change_in_damage_to_ones_own_side_is_told_as_that() {
    let recoil = |amount| {
        format!(r#"[{{"type": "damage", "amount": {amount}, "target": "self", "can_crit": false}}]"#)
    };
    let [before, after] =
        [1, 3].map(|it| duel(&[("abilities.strike.effects", &recoil(it)), ("max_rounds", "1")]));
    let ana = &lab().compare(&before, &after, Plan::new(5)).unwrap().units[0];
    assert_eq!((ana.friendly_damage.difference, ana.damage.identical), (2.0, true));
}
