//! Units that show what they will do next.

use crate::harness::*;

/// `t` smashes while it is unhurt and the smash is ready, and otherwise pokes.
fn brute(scene: Scene) -> Scene {
    let scene = scene.knowing("t", "smash", does([damage(9)]).set("cooldown", "2 rounds")).knowing(
        "t",
        "poke",
        does([damage(1)]),
    );
    let rows = json!([{"use": "smash", "when": "actor.health == 1000"}, {"use": "poke"}]);
    scene.tactics("t", rows).unit("t", field("shows_intent", true))
}

#[test]
fn the_intent_is_shown_before_anyone_acts_and_again_as_each_of_its_turns_ends() {
    let played = brute(turns(3)).play_through_saves();
    same!(played.all("intended", "ability"), ["smash", "poke", "smash", "poke"]);
    same!(played.hits(), [9, 1, 9]);
    same!(
        items(&played.order(&["intended", "turn_started"]))[..4].to_vec(),
        ["intended", "turn_started", "turn_started", "intended"]
    );
    same!(played.unit("t")["intent"].clone(), json!({"ability": "poke", "target": "a"}));
}

#[test]
fn it_keeps_to_its_intent_when_its_tactics_would_now_choose_otherwise() {
    same!(brute(turns(1)).first([damage(5)]).play().hits(), [5, 9]);
}

#[test]
fn it_keeps_its_target_unless_that_is_no_longer_legal() {
    let scene = brute(turns(1)).ally("b", 0).resource("b", "health", 500);
    same!(scene.clone().first([damage(900)]).on("a").play().victims(), ["a", "b"]);
    same!(scene.first([slay()]).on("b").play().victims(), ["b", "a"]);
}

#[test]
fn an_intent_that_has_become_illegal_is_dropped() {
    let scene = brute(turns(1)).status("dazed", forbids("heavy"));
    let scene = scene.define("abilities", "smash", does([damage(9)]).set("tags", ["heavy"]));
    same!(scene.first([apply("dazed")]).play().hits(), [1]);
}

#[test]
fn in_real_time_the_intent_is_the_wind_up() {
    let scene = brute(realtime(0.5)).define("abilities", "smash", does([damage(9)]).set("windup", 1));
    same!(scene.play().unit("t")["intent"].clone(), json!({"ability": "smash", "target": "a"}));
}
