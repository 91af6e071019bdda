//! Dice that are kept, that explode, and whose count is computed.

use peleja::{Command, Control, Progress};

use crate::harness::*;

fn totals(dice: &str) -> Vec<u64> {
    let played = turns(1).first([modify("health", format!("0 * {dice}")).set("repeat", 1000)]).play();
    items(&played.all("rolled", "total")).iter().map(|total| total.as_u64().unwrap()).collect()
}

#[test]
fn only_the_kept_dice_count() {
    // The means are 12.245 and 7.175, and the deviations of a sum of 1,000 are 90 and 149.
    between(totals("4d6kh3").iter().sum::<u64>() as usize, 11_885, 12_605);
    between(totals("2d20kl1").iter().sum::<u64>() as usize, 6_579, 7_771);
    assert_eq!(totals("3d6kh3"), totals("3d6"));
    assert_eq!(totals("2d20KH"), totals("2d20kh1"));
}

#[test]
fn an_exploding_die_never_stops_on_its_highest_face() {
    let totals = totals("1d6!");
    assert!(totals.iter().all(|total| total % 6 != 0));
    between(totals.iter().filter(|&&total| total > 6).count(), 120, 214);
}

#[test]
fn a_bang_before_an_equals_sign_is_a_comparison() {
    let effects = ["1d6!=3", "d6!=3", "1d6!==3", "d6! + 1", "1d6!!=3", "(2)d6kl1!"].map(damage);
    same!(
        turns(1).first(effects).play().all("rolled", "dice"),
        [null, null, "1d6!", "1d6!", "1d6!", "2d6!kl1"]
    );
}

#[test]
fn a_count_is_computed_for_each_unit_and_none_rolls_nothing() {
    for scene in both() {
        let scene = scene.enemy("u", 2).enemy("v", 3).enemy("w", 4);
        let scene =
            scene.stat("t", "might", 2.9).stat("u", "might", 5).stat("v", "might", 2).stat("w", "might", -1);
        let played = scene.first([damage("(target.might)d1").to("all_enemies")]).play();
        same!([played.hits(), played.all("rolled", "count")], [[2, 5, 2, 0], [2, 5]]);
    }
    same!(turns(1).first([damage("(3d1 + 1)d1kh9")]).play().all("rolled", "total"), [3, 4]);
    turns(1).first([damage("(actor.health + 1)d6")]).fails(&["dice in a roll"]);
}

#[test]
fn a_game_masters_total_must_be_one_that_the_dice_can_show() {
    let cases = [
        ("4d6kh3", 3, 19),
        ("2d20kl1", 1, 21),
        ("1d6!", 13, 12),
        ("2d2!", 4, 3),
        ("(actor.might)d6", 12, 13),
    ];
    for (dice, possible, impossible) in cases {
        let mut battle = turns(1).stat("a", "might", 2).knowing("a", "it", does([damage(dice)])).battle();
        let [a, t] = [0, 1].map(|place| battle.units().nth(place).unwrap().id());
        battle.set_control(a, Control::Host).unwrap();
        while matches!(battle.step().unwrap(), Progress::Running) {}
        assert!(battle.submit(&Command::new(a, "it", t).rolls([impossible])).is_err(), "{dice}");
        battle.submit(&Command::new(a, "it", t).rolls([possible])).unwrap();
        assert_eq!(battle.unit(t).unwrap().health(), (1000 - possible).into());
    }
}
