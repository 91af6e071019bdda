//! Named formulas with arguments.

use crate::formulas::values;
use crate::harness::*;

fn game() -> Scene {
    let formulas = json!({
        "twice(x)": "x + x",
        "scaled(base, unit)": "base * unit.might",
        "via(who)": "scaled(10, who)",
        "has(who, state, tag)": "stacks_of(who, state) + has_tag(who, tag)",
        "stronger(side, than)": "count(side, each.might > than.might)",
        "pow(a, b)": "a - b",
        "x": "100",
    });
    turns(1)
        .set("formulas", formulas)
        .enemy("u", 2)
        .stat("a", "might", 2)
        .stat("t", "might", 3)
        .stat("u", "might", 4)
}

#[test]
fn an_argument_is_a_value_or_a_name() {
    let scene = game().holding("t", "s", field("tags", ["odd"]));
    let formulas =
        ["scaled(1 + 1, target)", "via(actor)", "twice(twice(x))", "has(target, s, odd)", "pow(5, 2)"];
    same!(values(scene, &formulas), [6, 20, 400, 2, 3]);
}

#[test]
fn each_as_an_argument_stays_the_callers() {
    // Two enemies are stronger than `a`, one than `t`, and none than `u`.
    same!(values(game(), &["sum(everyone, stronger(enemies, each))"]), [3]);
}

#[test]
fn dice_in_an_argument_are_rolled_once() {
    let played = game().first([damage("twice(1d100) + twice(1d1)")]).play();
    let totals = played.all("rolled", "total");
    same!([played.count("rolled"), played.hits()], [2, [2 * totals[0].as_u64().unwrap() + 2]]);
}

#[test]
fn a_formula_goes_by_its_name_in_overrides_and_saves() {
    let scene = game().first([damage("twice(4)")]);
    let content = peleja::Content::from_sources(&scene.sources().set("formulas.twice", "3 * x")).unwrap();
    same!(Played::of(&mut peleja::Battle::new(&content, 0).unwrap()).hits(), [12]);
    same!(scene.play_through_saves().hits(), [8]);
}
