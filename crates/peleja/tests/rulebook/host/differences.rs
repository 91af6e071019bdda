//! Naming the first place where two states differ.

use peleja::{Effect, Point, Spawn};

use super::*;

/// The difference that `change` makes, which the checksum must see too.
fn after(change: impl FnOnce(&mut Battle, UnitId, UnitId) -> Result<(), Error>) -> Value {
    let scene = realtime(9).define("units", "imp", dummy(5)).define("abilities", "roll", does([heal("1d6")]));
    let (mut ours, a, t) = start(&scene);
    ours.apply(a, t, &Effect::apply_status("stacking_poison", None, None)).unwrap();
    let mut theirs = ours.clone();
    change(&mut theirs, a, t).unwrap();
    let difference = ours.difference(&theirs);
    assert_eq!(difference.is_none(), ours.checksum() == theirs.checksum());
    json!(difference)
}

#[test]
fn equal_states_have_no_difference() {
    same!(after(|battle, a, _| battle.place(a, Point::new(0, 0))), null);
}

#[test]
fn the_first_unit_and_field_are_named_with_both_values() {
    same!(
        after(|battle, a, t| battle.apply(a, t, &Effect::damage(5, "magic"))),
        {"unit": "t", "field": "resources.health", "ours": "1000", "theirs": "995"}
    );
    same!(
        after(|battle, a, t| battle.apply(a, t, &Effect::modify_status("stacking_poison", Some(4), None))),
        {"unit": "t", "field": "statuses.0.stacks", "ours": "1", "theirs": "4"}
    );
    let both_moved =
        after(|battle, a, t| battle.place(t, Point::new(7, 7)).and(battle.place(a, Point::new(0, 2))));
    same!([both_moved["unit"], both_moved["field"]], ["a", "position.1"]);
}

#[test]
fn what_no_view_shows_is_found_too() {
    let rolled = after(|battle, a, _| battle.apply(a, a, &Effect::ability("roll")));
    assert!(rolled["unit"] == "a" && rolled["field"].as_str().unwrap().contains("luck"), "{rolled}");
}

#[test]
fn a_unit_that_only_one_side_has_is_named() {
    let spawned = after(|battle, _, _| battle.spawn(&Spawn::new("imp", "red")).map(drop));
    same!([spawned["unit"], spawned["field"], spawned["ours"]], ["imp#1", "the whole unit", "null"]);
}

#[test]
fn a_difference_outside_the_units_has_no_unit() {
    let ours = turns(1).battle();
    let mut theirs = ours.clone();
    theirs.step().unwrap();
    assert_eq!(ours.difference(&theirs).unwrap().to_string(), "globals.steps: 0 against 1");
}

#[test]
fn whenever_checksums_differ_a_difference_is_found() {
    for (seed, mut battle) in meddler::battles().take(10) {
        for call in 0..40 {
            let before = battle.clone();
            meddler::meddle(&mut battle, seed, call);
            let unseen = before.difference(&battle).is_none() && before.checksum() != battle.checksum();
            assert!(!unseen, "seed {seed}, call {call}");
        }
    }
}
