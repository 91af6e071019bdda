//! What all effects share: targets, order, conditions and tags.

use crate::harness::*;

fn squads(scene: Scene) -> Scene {
    scene.ally("b", 0).enemy("u", 1).join("green", "g", 2, 0)
}

#[test]
fn an_effect_reaches_the_units_that_its_target_names() {
    for scene in both() {
        let reached = |target| squads(scene.clone()).first([damage(1).to(target)]).play().victims();
        same!(
            ["target", "self", "all_enemies", "all_allies"].map(reached),
            [["t"], ["a"], ["t", "u", "g"], ["a", "b"]]
        );
    }
}

#[test]
fn each_effect_runs_on_all_its_units_before_the_next_starts() {
    for scene in both() {
        let played = scene.enemy("u", 1).first([area(5, [damage(1), damage(2)])]).play();
        same!([played.hits(), played.victims()], [[1, 1, 2, 2], ["t", "u", "t", "u"]]);
    }
}

#[test]
fn a_list_runs_to_its_end_even_if_the_actor_dies() {
    let played = turns(1).ally("b", 0).first([slay().to("self"), damage(7)]).play();
    same!([played.health("a"), played.health("t")], [0, 993]);
}

#[test]
fn a_condition_is_judged_for_each_unit() {
    let scene = squads(turns(1)).stat("u", "might", 1);
    same!(
        scene.first([damage(1).to("all_enemies").set("condition", "target.might == 0")]).play().victims(),
        ["t", "g"]
    );
}

#[test]
fn chance_is_drawn_for_each_unit() {
    let seen = turns(1)
        .enemy("u", 1)
        .first([damage(1).to("all_enemies").set("chance", "50%")])
        .over_seeds(200, Played::victims);
    for reached in [&["t"][..], &["u"], &["t", "u"], &[]] {
        between(count(&seen, reached), 25, 75);
    }
}

#[test]
fn a_chance_of_one_is_certain_and_of_zero_is_never() {
    let effects = [
        damage(1).set("chance", 1),
        damage(2).set("chance", 0),
        damage(3).set("chance", "actor.agility"),
        damage(4).set("chance", "-actor.agility"),
    ];
    same!(count(&turns(1).first(effects).over_seeds(50, Played::hits), [1, 3]), 50);
}

#[test]
fn an_effect_has_its_abilitys_tags_at_any_depth() {
    for scene in both() {
        let mastery = influences([
            influence("damage_dealt", "flat", 100).set("required_tags", ["fire", "damage", "physical"])
        ]);
        let ability = does([homing([area(2, [damage(1).set("on_hit", [damage(2)])])])]).set("tags", ["fire"]);
        same!(
            scene.holding("a", "s", mastery).knowing("a", "x", ability).first("x").play().hits(),
            [101, 102]
        );
    }
}

#[test]
fn a_statuss_effects_do_not_have_the_tags_of_the_ability_that_applied_it() {
    let scene = turns(1).holding(
        "a",
        "s",
        influences([influence("damage_dealt", "flat", 100).set("required_tags", ["fire"])]),
    );
    let scene = scene.status("burn", triggers([on("applied", [damage(1)])])).knowing(
        "a",
        "x",
        does([apply("burn")]).set("tags", ["fire"]),
    );
    same!(scene.first("x").play().hits(), [1]);
}

fn hiding(scene: Scene) -> Scene {
    scene.enemy("u", 2).enemy("v", 3).holding("u", "hidden", field("untargetable", true))
}

#[test]
fn other_teams_cannot_reach_the_untargetable() {
    for scene in both() {
        let reached = |effect| hiding(scene.clone()).first([effect]).play().victims();
        let everyone = [
            damage(1).to("all_enemies"),
            area(9, [damage(1)]),
            chain(5, 9, [damage(1)]),
            damage(1).to(plain()),
        ];
        same!(everyone.map(reached), vec![["t", "v"]; 4]);
    }
    same!(hiding(realtime(1)).first([linear("pierce", [damage(1)])]).on([5, 0]).play().victims(), ["t", "v"]);
}

#[test]
fn other_teams_cannot_aim_at_the_untargetable_but_its_own_can() {
    for scene in both() {
        let scene = hiding(scene).knowing("a", "hit", does([damage(1)])).knowing(
            "t",
            "mend",
            does([heal(1)]).set("target", "ally"),
        );
        let played = scene.first("hit").on("u").first("mend").by("t").on("u").play();
        same!([played.refusals(), played.all("heal", "target")], [["bad_target"], ["u"]]);
    }
}

#[test]
fn statuses_still_work_on_the_untargetable() {
    let scene =
        turns(1).status("hidden", field("untargetable", true)).first([apply("poison"), apply("hidden")]);
    same!(scene.play().health("t"), 900);
    let scene = turns(1).holding("a", "hidden", field("untargetable", true)).holding(
        "t",
        "thorns",
        triggers([on("damage_taken", [damage(3).to("other")])]),
    );
    same!(scene.first([damage(1)]).play().health("a"), 997);
}

#[test]
fn an_ability_stops_reaching_a_target_that_turns_untargetable_midway() {
    let scene = turns(1).status("hidden", field("untargetable", true)).holding(
        "t",
        "vanish",
        triggers([on("damage_taken", [apply("hidden").to("self")])]),
    );
    same!(scene.knowing("a", "flurry", does([damage(1), damage(2)])).first("flurry").play().hits(), [1]);
}
