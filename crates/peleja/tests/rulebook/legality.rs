//! Why an action is refused, and action constraints.

use crate::harness::*;

fn refusal(scene: Scene) -> Value {
    scene.play().refusals()[0].clone()
}

#[test]
fn the_first_reason_that_applies_is_the_answer() {
    // The second use is wrong in every way. Each pass mends the first thing wrong with it.
    let reasons = [
        "constrained",
        "busy",
        "missing_catalyst",
        "no_charges",
        "on_cooldown",
        "cannot_pay",
        "bad_target",
        "condition_false",
        "out_of_range",
    ];
    for (mended, reason) in reasons.iter().enumerate() {
        let wrong = |name| reasons[mended..].contains(&name);
        let mut ability =
            does([damage(1)]).set("tags", ["song"]).set("cost", field("mana", 10)).set("range", 3);
        for (name, key, value) in [
            ("missing_catalyst", "catalyst", json!("staff")),
            ("no_charges", "charges", json!(1)),
            ("on_cooldown", "cooldown", json!(9)),
            ("condition_false", "condition", json!("time < 1")),
        ] {
            if wrong(name) {
                ability[key] = value;
            }
        }
        let scene = realtime(2).enemy("far", 50).ally("b", 50).resource(
            "a",
            "mana",
            if wrong("cannot_pay") { 10 } else { 20 },
        );
        let mut scene = scene
            .knowing("a", "x", ability)
            .knowing("a", "slow", does([mark(1)]).set("windup", 9))
            .status("mute", forbids("song"))
            .first("x");
        if wrong("busy") {
            scene = scene.at(0.5, "slow");
        }
        if wrong("constrained") {
            scene = scene.at(0.7, [apply("mute").to("self")]);
        }
        let refusals = scene.at(1, "x").on(if wrong("bad_target") { "b" } else { "far" }).play().refusals();
        same!(items(&refusals).last(), reason);
    }
}

#[test]
fn an_ability_that_the_unit_lacks_is_unknown_even_when_stunned() {
    for scene in both() {
        same!(
            refusal(
                scene
                    .define("abilities", "x", does([damage(1)]))
                    .first([apply("stun").to("self")])
                    .first("x")
            ),
            "unknown_ability"
        );
    }
}

#[test]
fn no_action_left_is_the_last_reason() {
    let scene = turns(1)
        .knowing("a", "x", does([damage(1)]).set("condition", "target.might == 0"))
        .enemy("u", 1)
        .stat("u", "might", 1);
    same!(
        scene.first("x").first("x").on("u").first("x").play().refusals(),
        ["condition_false", "no_action_left"]
    );
}

#[test]
fn a_refused_action_changes_nothing() {
    let ability = does([damage(1)]).with(json!({"cost": {"mana": 5}, "charges": 1, "cooldown": 60}));
    for scene in both() {
        let played = scene
            .resource("a", "mana", 5)
            .knowing("a", "x", ability.clone())
            .first("x")
            .on("a")
            .first("x")
            .play();
        same!(
            [
                played.refusals(),
                played.all("refused", "ability"),
                played.hits(),
                played.resource("a", "mana")
            ],
            [["bad_target"], ["x"], [1], 0]
        );
    }
}

#[test]
fn each_kind_of_target_takes_its_own_units() {
    let allowed = |kind: &str| {
        let scene = turns(1).ally("b", 0).ally("c", 0).enemy("u", 1).knowing(
            "a",
            "x",
            does([mark(1)]).set("target", kind),
        );
        let scene = scene.first([slay()]).on("c").first([slay()]).on("u");
        ["a", "b", "c", "t", "u"]
            .into_iter()
            .filter(|unit| scene.clone().first("x").on(*unit).play().count("used") == 1)
            .collect::<Value>()
    };
    same!(
        ["enemy", "ally", "self", "dead_ally", "dead_enemy"].map(allowed),
        [["t"], ["a", "b"], ["a"], ["c"], ["u"]]
    );
}

#[test]
fn an_ability_for_units_cannot_be_aimed_at_a_point() {
    same!(refusal(realtime(1).knowing("a", "x", does([damage(1)])).first("x").on([1, 0])), "bad_target");
}

#[test]
fn a_cost_in_health_cannot_take_the_last_point() {
    let after = |cost: i32| {
        turns(1).knowing("a", "x", does([damage(1)]).set("cost", field("health", cost))).first("x").play()
    };
    same!([after(999).health("a"), after(1000).refusals()], [1, ["cannot_pay"]]);
}

#[test]
fn paying_is_not_damage() {
    let scene = turns(1).holding("a", "s", shield(99).with(triggers([on("damage_taken", [mark(1)])])));
    let played = scene
        .knowing("a", "x", does([damage("actor.health")]).set("cost", field("health", 600)))
        .first("x")
        .play();
    same!([played.heals(), played.hits()], [[], [400]]);
}

#[test]
fn a_unit_cannot_pay_in_a_resource_that_it_lacks() {
    same!(
        refusal(
            turns(1)
                .resource("t", "mana", 9)
                .knowing("a", "x", does([damage(1)]).set("cost", field("mana", 1)))
                .first("x")
        ),
        "cannot_pay"
    );
}

#[test]
fn a_catalyst_is_any_item_of_that_kind() {
    let cast = |catalyst: Value| {
        let scene = turns(1).carrying("a", "oak", field("catalyst", "staff")).define(
            "items",
            "seal",
            field("catalyst", "seal"),
        );
        scene
            .knowing("a", "x", does([damage(1)]).set("tags", ["spell"]).set("catalyst", catalyst))
            .first("x")
            .play()
            .refusals()
    };
    same!([json!("staff"), json!("seal"), json!(null)].map(cast), [[], ["missing_catalyst"], []]);
}

#[test]
fn cost_cooldown_windup_and_range_are_formulas_on_the_actor() {
    let ability = json!({"cost": {"mana": "actor.might"}, "cooldown": "actor.might", "windup": "actor.might / 4", "range": "actor.might"});
    let played = realtime(9)
        .stat("a", "might", 2)
        .resource("a", "mana", 5)
        .place("t", 2, 0)
        .using("a", "x", does([damage(1)]).with(ability))
        .play();
    same!([played.hit_times(), played.resource("a", "mana")], [[0.5, 3], 1]);
}

#[test]
fn a_constraint_forbids_actions_with_all_its_required_tags_and_none_excluded() {
    let constraint = json!({"action_constraints": [{"required_action_tags": ["offensive", "loud"], "excluded_action_tags": ["holy"]}]});
    let used = |fields: Value| {
        turns(1)
            .holding("a", "s", constraint.clone())
            .using("a", "x", does([damage(1)]).with(fields))
            .play()
            .count("used")
    };
    same!(
        [
            field("tags", ["loud"]),
            field("tags", ["loud", "holy"]),
            field("tags", ["loud"]).set("slot", "utility"),
            plain()
        ]
        .map(used),
        [0, 1, 1, 1]
    );
}

#[test]
fn a_constraint_holds_only_while_its_condition_does() {
    let constraint = json!({"action_constraints": [{"condition": "round == 2"}]});
    same!(
        turns(3).holding("a", "s", constraint).using("a", "x", does([damage(1)])).play().all("used", "round"),
        [1, 3]
    );
}

#[test]
fn a_refusal_carries_the_constraints_text() {
    let scene = turns(1).holding("a", "s", json!({"action_constraints": [{"reason": "tongue-tied"}]}));
    let played = scene.knowing("a", "x", does([damage(1)])).first("x").play();
    assert!(
        played
            .events()
            .iter()
            .any(|event| event["reason"] == "constrained" && event.to_string().contains("tongue-tied"))
    );
}

#[test]
fn a_forced_target_is_the_newest_source_while_that_is_valid() {
    for scene in both_for(3) {
        let scene = scene
            .enemy("u", 5)
            .enemy("v", 6)
            .status("taunt", json!({"forces_target": true, "per_source": true}));
        let scene = scene
            .knowing("a", "x", does([damage(1)]))
            .first([apply("taunt")])
            .by("u")
            .on("a")
            .first([apply("taunt")])
            .by("v")
            .on("a");
        let played = scene
            .round(2, "x")
            .on("u")
            .round(2, "x")
            .on("v")
            .round(2, [slay().to("self")])
            .by("u")
            .round(3, [slay()])
            .on("v")
            .round(3, "x")
            .play();
        same!([played.refusals()[0], items(&played.all("used", "target")).last()], ["bad_target", "t"]);
    }
}

#[test]
fn tactics_obey_a_forced_target() {
    for scene in both_for(2) {
        let scene = scene.enemy("u", 5).status("taunt", field("forces_target", true)).using(
            "a",
            "x",
            does([damage(1)]).set("cooldown", 6),
        );
        same!(scene.at(1, [apply("taunt")]).by("u").on("a").play().victims(), ["t", "u"]);
    }
}

#[test]
fn a_false_condition_gives_the_abilitys_reason() {
    for scene in both() {
        let finisher = does([damage(1)]).set("condition", "target.health < 10").set("reason", "too healthy");
        let played = scene.knowing("a", "finish", finisher).first("finish").play();
        same!([played.refusals(), played.all("refused", "text")], [["condition_false"], ["too healthy"]]);
    }
}
