//! Shields.

use crate::harness::*;

#[test]
fn a_shield_absorbs_until_it_is_used_up_and_then_goes() {
    for scene in both() {
        let played =
            scene.status("ward", shield(25)).first([apply("ward"), damage(10), damage(15), damage(4)]).play();
        same!(
            [played.all("damage", "absorbed"), played.health("t"), played.held("t")],
            [[10, 15, 0], 996, []]
        );
    }
}

#[test]
fn shields_absorb_after_reduction() {
    let scene = turns(1).stat("t", "damage_reduction", 0.5).holding("t", "ward", shield(30));
    same!(scene.first([damage(100)]).play().health("t"), 980);
}

#[test]
fn shields_are_used_by_priority_then_age() {
    let scene = turns(1)
        .status("old", shield(10))
        .status("new", shield(10))
        .status("top", shield(10).set("priority", 1));
    same!(scene.first([apply("old"), apply("new"), apply("top"), damage(25)]).play().held("t"), ["new"]);
}

#[test]
fn a_shield_absorbs_only_its_types() {
    let scene = turns(1).holding("t", "ward", json!({"shield": {"amount": 99, "absorbs": ["magic"]}}));
    same!(scene.first([damage(5), typed("magic", 7)]).play().all("damage", "absorbed"), [0, 7]);
}

#[test]
fn the_amount_is_evaluated_when_applied() {
    let scene =
        turns(1).stat("a", "might", 8).status("ward", shield("source.might * stacks").set("max_stacks", 5));
    let scene = scene.status("up", boost("might", "flat", 100));
    same!(
        scene.first([stack("ward", 2), apply("up").to("self"), damage(50)]).play().all("damage", "absorbed"),
        [16]
    );
}

#[test]
fn reapplying_replaces_adds_or_keeps_the_highest() {
    let left = |reapply: &str| {
        let ward =
            json!({"params": {"points": 30}, "shield": {"amount": "params.points", "reapply": reapply}});
        let smaller = apply("ward").set("params", field("points", 20));
        turns(1)
            .status("ward", ward)
            .first([apply("ward"), damage(5), smaller, mark("shield_of(actor)"), damage(99)])
            .play()
            .all("damage", "absorbed")[1]
            .clone()
    };
    same!(["replace", "add", "highest"].map(left), [20, 45, 25]);
}

#[test]
fn an_inactive_shield_absorbs_nothing() {
    let scene = turns(1).holding("t", "weak", shield(50).set("group", "wards"));
    let scene = scene.holding("t", "strong", json!({"group": "wards", "strength": 1}));
    same!(scene.first([damage("10 + shield_of(target)")]).play().health("t"), 990);
}
