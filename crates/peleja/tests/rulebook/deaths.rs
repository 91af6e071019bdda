//! The dead are dead, and every death is answered.

use crate::harness::*;

fn spend() -> Value {
    effect("modify_status").set("stacks", "status.stacks - 1")
}

fn raise() -> Value {
    effect("revive").to(json!({"side": "all", "state": "dead"}))
}

fn thorny(scene: Scene) -> Scene {
    scene.ally("b", 0).holding("t", "thorns", triggers([on("damage_taken", [damage(500).to("other")])]))
}

#[test]
fn an_attacker_killed_by_a_reaction_lands_no_more_blows_by_any_route() {
    let blow = || [damage(1)];
    for scene in both_for(2) {
        for last in [
            damage(1),
            area(5, blow()),
            chain(2, 5, blow()),
            homing(blow()),
            linear("first", blow()),
            delay(1, blow()),
        ] {
            let played =
                thorny(scene.clone()).first([damage(1).set("repeat", 3), last, apply("rage")]).play();
            same!(
                [played.some("damage", "amount", "actor", "a"), played.count("status_applied")],
                [[1, 1], 1]
            );
        }
    }
}

#[test]
fn a_blow_does_not_land_if_the_attacker_is_killed_before_it() {
    for scene in both() {
        let scene = scene.ally("b", 0).holding(
            "t",
            "riposte",
            triggers([before("damage_taken", [slay().to("other")])]),
        );
        same!(scene.first([damage(1)]).play().victims(), ["a"]);
    }
}

#[test]
fn a_shot_already_in_flight_lands_whole() {
    let scene = realtime(2).ally("b", 0).place("t", 10, 0).first([homing([damage(1), damage(2)])]);
    same!(scene.at(0.5, [slay()]).back().play().some("damage", "amount", "actor", "a"), [1, 2]);
}

#[test]
fn one_that_kills_itself_still_goes_off() {
    for scene in both() {
        same!(scene.ally("b", 0).first([slay().to("self"), damage(7)]).play().health("t"), 993);
    }
}

#[test]
fn an_aura_ends_with_its_holder_before_the_next_effect_unless_another_gives_it() {
    for scene in both() {
        let scene = scene.enemy("u", 1).status("ward", boost("damage_reduction", "flat", 0.5));
        let scene = scene.carrying("t", "icon", field("auras", [field("status_id", "ward")]));
        let scene = scene.first([slay(), damage(100).to("all_enemies")]);
        same!(scene.clone().play().health("u"), 900);
        same!(scene.listing("u", "items", "icon").play().health("u"), 950);
    }
}

#[test]
fn a_team_that_has_lost_takes_no_more_actions_until_its_vital_unit_lives_again() {
    for scene in both_for(3) {
        let scene = scene.enemy("guard", 1).join("green", "g", 0, 0).unit("t", field("vital", true));
        let scene = scene.using("guard", "x", does([damage(1)]).set("cooldown", 6)).first([slay()]);
        let scene = scene.round(2, "x").by("guard").on("a");
        let played = scene.clone().play();
        same!([played.count("used"), played.refusals()], [0, ["dead"]]);
        same!(scene.round(3, [raise()]).play().all("used", "round"), [3]);
    }
}

#[test]
fn a_team_that_has_lost_stops_walking_and_releases_nothing() {
    let scene = realtime(3)
        .enemy("guard", 9)
        .join("green", "g", 0, 0)
        .unit("t", field("vital", true))
        .at(0.5, [slay()]);
    let walker =
        scene.clone().stat("guard", "move_speed", 2).using("guard", "x", does([damage(1)]).set("range", 1));
    same!(walker.play().position("guard"), [8, 0]);
    same!(scene.using("guard", "x", does([damage(1)]).set("windup", 1)).play().count("used"), 0);
}

#[test]
fn a_delay_ends_with_the_life_that_it_was_aimed_at() {
    for scene in both_for(4) {
        let scene = scene.enemy("u", 9).first([delay(18, [damage(7), mark(1)]), slay()]).round(2, [raise()]);
        let played = scene.play();
        same!([played.health("t"), played.heals()], [1000, []]);
    }
}

#[test]
fn a_delayed_area_or_chain_starts_where_its_target_fell_even_if_that_has_risen_and_moved() {
    let effects = [area("target.might + 1", [damage(1)]), chain(1, 1, [damage(2)])];
    let scene = realtime(3).enemy("u", 2).first([delay(2, effects), slay()]);
    for scene in [scene.clone(), scene.at(1, [raise(), effect("push").set("distance", 20)])] {
        let played = scene.play();
        same!([played.some("damage", "amount", "target", "u"), played.count("damage")], [[1, 2], 3]);
    }
}

#[test]
fn a_delay_made_at_or_after_a_death_is_for_what_comes_next() {
    for scene in both_for(3) {
        let rise = || [delay(6, [effect("revive")]).to("self")];
        for trigger in [on("death", rise()), before("death", rise())] {
            let scene = scene.clone().enemy("u", 1).holding("t", "s", triggers([trigger]));
            same!(scene.first([slay()]).play().health("t"), 1000);
        }
    }
}

#[test]
fn one_lethal_hit_spends_one_spare_life() {
    let spares = [
        before("death", [effect("change").set("amount", 30), spend()]),
        before("death", [heal(30).to("self"), spend()]),
        on("death", [effect("revive").set("health", 30).to("self"), spend()]),
    ];
    for scene in both() {
        for spare in spares.clone().map(|spare| triggers([spare])) {
            let scene = scene.clone().holding("t", "x", spare.clone()).holding("t", "y", spare);
            let played = scene.first([slay()]).play();
            same!([played.health("t"), played.held("t")], [30, ["y"]]);
        }
    }
}

#[test]
fn a_death_trigger_can_spend_its_own_instance() {
    for scene in both() {
        for spending in [spend(), remove("s").to("self")] {
            let phoenix = triggers([on("death", [spending, effect("revive").to("self")])]);
            let played = scene.clone().holding("t", "s", phoenix).first([slay(), slay()]).play();
            same!([played.count("revived"), played.health("t")], [1, 0]);
        }
    }
}

#[test]
fn a_death_during_its_own_death_trigger_is_answered_after_it() {
    for scene in both() {
        let phoenix = triggers([on("death", [effect("revive").to("self"), slay().to("self"), spend()])]);
        let scene = scene.holding("t", "s", phoenix.with(json!({"default_stacks": 3, "max_stacks": 3})));
        let played = scene.first([slay()]).play();
        same!([played.count("revived"), played.count("died"), played.health("t")], [3, 4, 0]);
    }
}

/// `t` and a line of 999 more behind it.
fn dominoes(scene: Scene) -> Scene {
    scene.enemy("u", 2).unit("u", json!({"count": 999, "spacing": [1, 0]})).first([slay()])
}

#[test]
fn a_chain_of_deaths_or_kills_goes_through_a_thousand_units() {
    let next = |side| [slay().to(json!({"side": side, "where": "target.health > 0", "count": 1}))];
    for scene in both() {
        for bomb in [on("death", next("allies")), before("death", next("allies"))] {
            let scene =
                dominoes(scene.clone()).holding("t", "s", triggers([bomb])).listing("u", "statuses", "s");
            same!(scene.play().count("died"), 1000);
        }
        let reaper = dominoes(scene).holding("a", "s", triggers([on("kill", next("enemies"))]));
        same!(reaper.play().count("died"), 1000);
    }
}
