//! A point has a position and no tags.

use crate::harness::*;

fn mortar(condition: &str) -> Scene {
    let blast = does([area(1, [damage(1)])]).set("target", "point").set("condition", condition);
    realtime(2).place("t", 8, 0).unit("t", field("tags", ["flying"])).knowing("a", "x", blast)
}

#[test]
fn a_condition_measures_the_distance_to_a_point() {
    for condition in ["distance(actor, target) >= 3", "distance(target, actor) >= 3"] {
        let played = mortar(condition).first("x").on([2, 0]).at(1, "x").on([8, 0]).play();
        same!([played.refusals(), played.hits()], [["condition_false"], [1]]);
    }
}

#[test]
fn a_point_lacks_the_tags_of_whoever_stands_on_it() {
    let played = mortar("not has_tag(target, flying)").first("x").at(1, "x").on([8, 0]).play();
    same!([played.refusals(), played.hit_times()], [["condition_false"], [1]]);
}

#[test]
fn an_effects_condition_reads_a_point_too() {
    let blast = |condition| area(1, [damage(1)]).set("condition", condition);
    let effects = [blast("distance(actor, target) == 1"), blast("has_tag(target, flying)")];
    same!(realtime(1).first(effects).on([1, 0]).play().hits(), [1]);
}

#[test]
fn at_release_the_distance_is_to_the_point_and_not_to_the_unit_that_stood_there() {
    let mut scene = mortar("distance(actor, target) >= 3 and target.health > 0");
    scene.0["abilities"]["x"]["windup"] = 1.into();
    same!(scene.first("x").at(0.5, [effect("push").set("distance", -7)]).play().count("used"), 1);
}
