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

#[test]
fn a_shield_reads_its_holder_as_it_was_whatever_other_stat_is_live() {
    for others in 1..20 {
        let mut stats = json!({"might": 5});
        (0..others).for_each(|place| stats[format!("other_{place}")] = 0.into());
        let flat =
            |channel: &str, value: Value| json!([{"channel": channel, "bucket": "flat", "value": value}]);
        let scenario = json!({
            "mode": "turns", "max_rounds": 1, "stats": stats,
            "statuses": {
                "live": {"influences": flat(&format!("other_{}", others - 1), "holder.health".into())},
                "ward": {"influences": flat("might", 1.into()), "shield": {"amount": "holder.might"}}
            },
            "teams": {"red": [{"id": "a", "resources": {"health": 9}, "statuses": ["live"]}], "blue": [{"id": "b", "resources": {"health": 9}}]},
            "script": [{"round": 1, "actor": "a", "effects": [{"type": "apply_status", "status_id": "ward"}]}],
            "expect": [{"that": "shield_of(a) == 5 and a.might == 6"}]
        });
        let content = peleja::Content::from_json(&scenario.to_string()).unwrap();
        assert!(content.check_expectations().unwrap()[0].passed, "with {others} other stats");
    }
}
