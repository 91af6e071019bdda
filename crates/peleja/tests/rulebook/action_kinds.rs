//! A game's own kinds of action, and abilities that effects have a unit use.

use crate::harness::*;

fn with_kinds(scene: Scene) -> Scene {
    scene.rule("action_kinds", json!({"bonus": 1, "reaction": 1}))
}

/// `t` answers a direct hit with `effects`, once a round.
fn riposting(scene: Scene, effects: impl Into<Value>) -> Scene {
    let answer = effect("use_ability").set("ability", "riposte").to("self").set("on", "other");
    let riposte = does(effects).set("action", "reaction").set("triggered", true);
    with_kinds(scene).using("t", "riposte", riposte).holding(
        "t",
        "alert",
        triggers([on("hit_taken", [answer])]),
    )
}

#[test]
fn a_bonus_action_is_apart_from_the_main_one_and_comes_back_each_turn() {
    let scene = with_kinds(turns(2)).using("a", "cut", does([damage(9)]));
    let scene = scene.using("a", "jab", does([damage(1)]).set("action", "bonus"));
    same!(scene.clone().play_through_saves().hits(), [9, 1, 9, 1]);
    same!(scene.resource("a", "bonus", 2).play().hits(), [9, 1, 1, 9, 1, 1]);
}

#[test]
fn in_real_time_it_comes_back_over_a_round() {
    let jab = does([damage(1)]).set("action", "bonus");
    same!(with_kinds(realtime(13)).using("a", "jab", jab).play().hit_times(), [0, 6, 12]);
}

#[test]
fn a_free_action_takes_none() {
    let shout = does([damage(1)]).set("action", "free").set("charges", 3);
    same!(
        turns(1).using("a", "cut", does([damage(9)])).using("a", "shout", shout).play().hits(),
        [9, 1, 1, 1]
    );
}

#[test]
fn a_reaction_is_spent_out_of_turn_and_never_by_choice() {
    for scene in both_for(2) {
        let scene = riposting(scene, [damage(5)]).first([damage(1), damage(2)]).round(2, [damage(3)]);
        let played = scene.round(2, "riposte").back().play_through_saves();
        same!([played.hits(), played.refusals()], [[1, 5, 2, 3, 5], ["not_your_turn"]]);
    }
}

#[test]
fn a_stunned_unit_uses_nothing() {
    for scene in both() {
        same!(riposting(scene, [damage(5)]).first([apply("stun"), damage(1)]).play().hits(), [1]);
    }
}

#[test]
fn a_riposte_that_kills_stops_the_blows_that_were_to_follow() {
    for scene in both() {
        same!(riposting(scene, [slay()]).first([damage(1), damage(2)]).play().victims(), ["t", "a"]);
    }
}

#[test]
fn an_ally_that_is_told_to_attack_picks_the_weakest_enemy() {
    for scene in both() {
        let scene = scene.ally("b", 0).enemy("u", 2).resource("u", "health", 50).knowing(
            "b",
            "cut",
            does([damage(1)]),
        );
        let played = scene.first([effect("use_ability").set("ability", "cut").to("all_allies")]).play();
        same!([played.all("used", "actor"), played.victims()], [["b"], ["u"]]);
    }
}

#[test]
fn an_ability_that_uses_itself_fails_the_step() {
    let again = does([effect("use_ability").set("ability", "again").to("self")]);
    turns(1).using("a", "again", again).fails(&["limit"]);
}

#[test]
fn a_bad_kind_is_refused() {
    with_kinds(turns(1)).knowing("a", "jab", field("action", "bonsu")).is_refused("bonsu");
    turns(1).rule("action_kinds", field("main", 1)).is_refused("cannot name a kind of action");
}
