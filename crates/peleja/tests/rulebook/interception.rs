//! Triggers that run before something happens.

use crate::harness::*;

fn change(amount: impl Into<Value>) -> Value {
    effect("change").set("amount", amount)
}

fn guarded(scene: Scene, occasion: &str, effects: impl Into<Value>) -> Scene {
    scene.holding("t", "guard", triggers([before(occasion, effects)]))
}

#[test]
fn damage_is_intercepted_after_reduction_and_before_rounding_and_shields() {
    for scene in both() {
        let scene = guarded(scene, "damage_taken", [change("event.amount * 10 + 0.5")])
            .stat("t", "damage_reduction", 0.5)
            .holding("t", "ward", shield(6));
        let played = scene.first([damage(3)]).play();
        same!([played.hits(), played.health("t")], [[16], 990]);
    }
}

#[test]
fn the_dealer_intercepts_before_the_taker() {
    let scene = guarded(turns(1), "damage_taken", [change("event.amount * 2")]).holding(
        "a",
        "s",
        triggers([before("damage_dealt", [change("event.amount + 1")])]),
    );
    same!(scene.first([damage(10)]).play().hits(), [22]);
}

#[test]
fn a_changed_amount_is_still_not_below_zero() {
    let played = guarded(turns(1), "damage_taken", [change("event.amount - 50")])
        .first([modify("health", -100), damage(10)])
        .play();
    same!([played.hits(), played.health("t")], [[0], 900]);
}

#[test]
fn what_is_cancelled_does_not_happen_and_no_later_trigger_hears_of_it() {
    for scene in both() {
        let later = triggers([before("damage_taken", [mark(1)]), on("hit_taken", [mark(2)])]);
        let played = guarded(scene, "damage_taken", [effect("cancel")])
            .holding("t", "later", later)
            .first([damage(5).set("on_hit", [mark(3)])])
            .play();
        same!([played.hits(), played.heals(), played.count("cancelled")], [[], [], 1]);
    }
}

#[test]
fn tag_filters_choose_what_is_intercepted() {
    let scene = turns(1).holding(
        "t",
        "s",
        triggers([before("damage_taken", [effect("cancel")]).set("required_tags", ["magic"])]),
    );
    same!(scene.first([typed("magic", 1), damage(2)]).play().hits(), [2]);
}

#[test]
fn healing_is_intercepted_before_rounding() {
    for scene in both() {
        same!(
            guarded(scene, "healed", [change("event.amount * 10")]).first([heal(0.25)]).play().heals(),
            [3]
        );
    }
}

#[test]
fn a_status_can_be_changed_as_it_arrives() {
    for scene in both() {
        let scene =
            guarded(scene, "status", [change("event.amount + 1").set("duration", "event.duration / 2")]);
        let played = scene
            .status("s", field("max_stacks", 9))
            .first([stack("s", 2).set("duration", 60), damage("duration_of(target, s)")])
            .play();
        same!([played.instances("t", "stacks"), played.hits()], [[1, 3], [30]]);
    }
}

#[test]
fn a_status_is_intercepted_after_immunities_and_by_its_own_tags() {
    let spend = effect("modify_status").set("stacks", "stacks - 1");
    let charm = triggers([before("status", [effect("cancel"), spend]).set("required_tags", ["debuff"])])
        .with(json!({"max_stacks": 9, "immunities": ["stun"]}));
    let played = realtime(0.2)
        .holding("t", "charm", charm)
        .first([apply("stun"), apply("rage"), apply("slow"), apply("poison")])
        .play();
    same!(played.held("t"), ["rage", "poison"]);
}

#[test]
fn death_can_be_cancelled_changed_or_healed_away() {
    for scene in both() {
        let left = |effect| {
            let played = guarded(scene.clone(), "death", [effect])
                .holding("a", "s", triggers([on("kill", [damage(1).to("self")])]))
                .first([slay()])
                .play();
            json!([played.health("t"), played.count("died"), played.health("a")])
        };
        same!(
            [effect("cancel"), change(40), heal(7).to("self"), damage(0).to("other")].map(left),
            [[1, 0, 1000], [40, 0, 1000], [7, 0, 1000], [0, 1, 999]]
        );
    }
}

#[test]
fn death_by_modify_resource_is_intercepted_too() {
    same!(
        guarded(turns(1), "death", [effect("cancel")]).first([modify("health", -5000)]).play().health("t"),
        1
    );
}

fn to_a_friend() -> Value {
    effect("redirect").to(json!({"side": "allies", "where": "not same(target, holder)"}))
}

#[test]
fn a_redirected_hit_meets_the_new_units_own_defences() {
    for scene in both() {
        let scene = guarded(scene.enemy("u", 1).enemy("v", 1), "damage_taken", [to_a_friend()])
            .stat("t", "damage_reduction", 0.8)
            .stat("u", "damage_reduction", 0.5);
        let own = boost("damage_taken", "flat", 20)
            .with(triggers([before("damage_taken", [change("event.amount + 1")])]));
        let played = scene.holding("u", "own", own).first([damage(100)]).play();
        same!([played.victims(), played.hits(), played.count("redirected")], [["u"], [61], 1]);
    }
}

#[test]
fn nothing_is_redirected_twice() {
    let scene =
        guarded(turns(1).enemy("u", 1), "damage_taken", [to_a_friend()]).listing("u", "statuses", "guard");
    same!(scene.first([damage(5)]).play().victims(), ["u"]);
}

#[test]
fn a_redirect_that_picks_nobody_changes_nothing() {
    same!(guarded(turns(1), "damage_taken", [to_a_friend()]).first([damage(5)]).play().victims(), ["t"]);
}

#[test]
fn healing_and_statuses_can_be_redirected() {
    let back = effect("redirect").to("other");
    same!(guarded(turns(1), "healed", [back.clone()]).first([heal(5)]).play().all("heal", "target"), ["a"]);
    same!(
        guarded(turns(1), "status", [back]).first([apply("rage")]).play().all("status_applied", "target"),
        ["a"]
    );
}

#[test]
fn a_dodge_before_damage_cancels_the_hit() {
    for scene in both() {
        let evasive = guarded(scene.clone(), "damage_taken", [effect("dodge")]);
        let blind = scene.holding("a", "blind", triggers([before("damage_dealt", [effect("dodge")])]));
        for scene in [evasive, blind] {
            let scene = scene.holding("t", "x", triggers([on("dodged", [mark(1)])])).holding(
                "a",
                "y",
                triggers([on("missed", [mark(2)])]),
            );
            let played = scene.first([damage(5)]).play();
            same!(
                [
                    played.hits(),
                    played.all("dodged", "actor"),
                    played.all("dodged", "target"),
                    played.heals()
                ],
                [[], ["a"], ["t"], [1, 2]]
            );
        }
    }
}

#[test]
fn a_unit_killed_by_its_own_interception_dies_once() {
    let played =
        guarded(turns(1), "damage_taken", [modify("health", -5000).to("self")]).first([slay()]).play();
    same!([played.all("died", "target"), played.hits()], [["t"], []]);
}

#[test]
fn the_attackers_triggers_run_once_for_a_hit_and_their_change_carries_through_a_redirect() {
    for scene in both() {
        let doubling = before("damage_dealt", [effect("change").set("amount", "event.amount * 2"), mark(1)]);
        let guarded = before(
            "damage_taken",
            [effect("redirect").to(json!({"side": "allies", "where": "target.might"}))],
        );
        let scene = scene.enemy("guard", 1).stat("guard", "might", 1).stat("guard", "damage_reduction", 0.25);
        let scene = scene.stat("t", "damage_reduction", 0.5).holding("t", "guarded", triggers([guarded]));
        let played = scene.holding("a", "charged", triggers([doubling])).first([damage(100)]).play();
        same!([played.victims(), played.hits(), played.heals()], [["guard"], [150], [1]]);
    }
}
