//! Asking what a unit may do.

use peleja::{Command, Effect, Point};

use super::*;

/// Each ability with its own refusal, and each of its targets with theirs.
fn menu(battle: &Battle, unit: UnitId) -> Value {
    let row = |action: &peleja::Action| {
        let targets = action.targets.iter().map(|(target, refusal)| {
            json!([battle.unit(*target).unwrap(), refusal.as_ref().map(|refusal| refusal.reason)])
        });
        json!([
            action.ability,
            action.refusal.as_ref().map(|refusal| refusal.reason),
            targets.collect::<Value>()
        ])
    };
    battle.actions(unit).unwrap().iter().map(row).collect()
}

#[test]
fn each_ability_lists_the_side_that_it_is_meant_for() {
    for scene in both() {
        let scene = scene
            .ally("b", 0)
            .enemy("u", 2)
            .knowing("a", "hit", does([damage(1)]))
            .knowing("a", "mend", does([heal(1)]).to("ally"))
            .knowing("a", "rest", does([heal(1)]).to("self"));
        let (battle, a, _) = in_hand(&scene);
        same!(
            menu(&battle, a),
            [
                ["hit", null, [["t", null], ["u", null]]],
                ["mend", null, [["a", null], ["b", null]]],
                ["rest", null, [["a", null]]]
            ]
        );
    }
}

#[test]
fn each_target_has_its_own_reason_and_the_ability_the_one_nearest_to_legal() {
    let scene = realtime(1)
        .place("t", 9, 0)
        .enemy("hidden", 1)
        .enemy("tough", 1)
        .stat("tough", "armour", 5)
        .holding("hidden", "fog", field("untargetable", true))
        .knowing("a", "hit", does([damage(1)]).set("range", 2).set("condition", "target.armour == 0"));
    let (battle, a, _) = in_hand(&scene);
    same!(
        menu(&battle, a),
        [[
            "hit",
            "out_of_range",
            [["t", "out_of_range"], ["hidden", "bad_target"], ["tough", "condition_false"]]
        ]]
    );
}

#[test]
fn an_ability_with_nobody_to_aim_at_has_a_bad_target() {
    let scene = turns(1).ally("b", 0).knowing("a", "raise", does([effect("revive")]).to("dead_ally"));
    let (mut battle, a, _) = in_hand(&scene);
    same!(menu(&battle, a), [["raise", "bad_target", []]]);
    battle.apply(a, id(&battle, "b"), &Effect::damage(1000, "physical")).unwrap();
    same!(menu(&battle, a), [["raise", null, [["b", null]]]]);
}

#[test]
fn an_ability_aimed_at_a_point_is_legal_with_no_enemy_in_range() {
    let bomb = does([area(1, [damage(1)])]).to("point").set("range", 3);
    let (battle, a, _) = in_hand(&realtime(1).place("t", 9, 0).knowing("a", "bomb", bomb));
    same!(menu(&battle, a), [["bomb", null, [["t", "out_of_range"]]]]);
    assert!(battle.actions(a).unwrap()[0].at_point);
    battle.check(&Command::new(a, "bomb", Point::new(3, 0))).unwrap();
    assert_eq!(reason(battle.check(&Command::new(a, "bomb", Point::new(3, 1)))), Reason::OutOfRange);
}

#[test]
fn a_constraint_is_named_with_its_text() {
    let gag = json!({"action_constraints": [{"required_action_tags": ["action"], "reason": "Gagged"}]});
    let (battle, a, t) = in_hand(&turns(1).holding("a", "gag", gag).knowing("a", "hit", does([damage(1)])));
    same!(battle.actions(a).unwrap()[0].refusal, {"reason": "constrained", "status_id": "gag", "text": "Gagged"});
    refuses!(battle.check(&Command::new(a, "hit", t)), Error::Refused(_), "constrained (\"Gagged\")");
}

#[test]
fn a_refused_command_changes_nothing() {
    let scene = turns(1)
        .resource("a", "mana", 5)
        .knowing("a", "dear", does([damage(1)]).set("cost", field("mana", 6)))
        .knowing("t", "theirs", does([damage(1)]));
    let (mut battle, a, t) = in_hand(&scene);
    let checksum = battle.checksum();
    let reasons = [(a, "dear", t), (a, "theirs", t), (t, "theirs", a)]
        .map(|(actor, ability, target)| reason(battle.submit(&Command::new(actor, ability, target))));
    same!(reasons, ["cannot_pay", "unknown_ability", "not_your_turn"]);
    refuses!(battle.submit(&Command::new(a, "deer", t)), Error::UnknownName(_), "did you mean \"dear\"");
    assert_eq!(battle.checksum(), checksum);
}

#[test]
fn what_is_listed_as_legal_is_what_a_command_may_do() {
    let (mut legal, mut refused) = (0, 0);
    for (seed, mut battle) in meddler::battles() {
        for call in 0..40 {
            meddler::meddle(&mut battle, seed, call);
            let Some(unit) = battle.acting().or(battle.units().next()) else { continue };
            for action in battle.actions(unit.id()).unwrap_or_default() {
                for (target, refusal) in action.targets {
                    let checked = battle.check(&Command::new(unit.id(), action.ability.id(), target));
                    *if refusal.is_none() { &mut legal } else { &mut refused } += 1;
                    let checked = checked.is_err().then(|| reason(checked));
                    assert_eq!(checked, refusal.map(|refusal| refusal.reason), "seed {seed}, call {call}");
                }
            }
        }
    }
    assert!(legal > 100 && refused > 100, "{legal} legal, {refused} refused");
}
