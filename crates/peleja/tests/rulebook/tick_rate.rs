//! Totals do not depend on the tick rate.

use peleja::{Battle, Content};

use crate::generator::generated;
use crate::harness::*;
use crate::properties::seeds;

#[track_caller]
fn at_any_rate(scene: Scene, read: impl Fn(&Played) -> Value, expected: impl Into<Value>) {
    let expected = expected.into();
    for rate in [1, 2, 7, 20, 30, 100, 1000] {
        assert_eq!(read(&scene.clone().rule("tick_rate", rate).play()), expected, "at {rate} ticks a second");
    }
}

fn hits(played: &Played) -> Value {
    played.count("damage").into()
}

fn jab() -> Value {
    does([damage(1)])
}

#[test]
fn every_use_that_falls_due_within_a_tick_happens() {
    at_any_rate(realtime(2).using("a", "x", jab().set("cooldown", 0.02)), hits, 101);
    at_any_rate(realtime(2).using("a", "x", jab().set("windup", 0.02)), hits, 100);
    at_any_rate(realtime(2).using("a", "x", jab().set("windup", 0.07).set("cooldown", 0.06)), hits, 15);
    let beam = jab().set("channel", json!({"interval": 0.03, "pulses": 3})).set("cooldown", 0.3);
    at_any_rate(realtime(2).using("a", "x", beam), hits, 21);
    let slow = || jab().set("cooldown", 0.4);
    at_any_rate(realtime(2).using("a", "x", slow()).using("a", "y", slow()), hits, 11);
}

#[test]
fn tactics_use_an_ability_with_no_cooldown_or_windup_twenty_times_a_second() {
    at_any_rate(realtime(2).using("a", "x", jab()), hits, 41);
}

#[test]
fn and_none_more_than_a_thousand_times() {
    at_any_rate(
        realtime(1).using("a", "x", does([heal(1)]).set("cooldown", 0.000001)),
        |played| played.count("used").into(),
        1001,
    );
}

#[test]
fn tactics_notice_a_change_as_soon_at_any_rate() {
    let scene = realtime(3).using("a", "x", jab().set("cost", field("mana", 10)));
    at_any_rate(scene.resource("a", "mana", json!({"max": 12, "start": 0, "regen": 45})), hits, 13);
    let slayer = realtime(3).using("a", "x", does([slay()]).set("windup", 0.13));
    let scene = slayer.ally("b", 0).using("b", "y", does([slay()]).set("windup", 0.21));
    at_any_rate(scene.enemy("u", 2).unit("u", field("count", 40)), hits, 23);
}

#[test]
fn what_follows_an_impact_counts_from_its_exact_moment() {
    let burn = || [apply("burn")];
    let shots = [
        homing(burn()),
        linear("first", burn()),
        linear("pierce", burn()),
        linear("none", [area(1, burn())]),
    ];
    for shot in shots {
        let scene = realtime(3).place("t", 5.3, 0).status("burn", triggers([every(0.01, [damage(1)])]));
        at_any_rate(scene.clone().first([shot.clone()]), hits, 247);
        at_any_rate(scene.at(0.11, [shot]), hits, 236);
    }
}

#[test]
fn a_blow_counts_the_statuses_of_its_own_moment() {
    let scene = realtime(1)
        .using("a", "x", jab().set("cooldown", 0.11))
        .status("s", boost("damage_dealt", "flat", 1));
    at_any_rate(
        scene.clone().at(0.21, [apply_for("s", 0.235)]).back(),
        Played::hits,
        [1, 1, 2, 2, 2, 1, 1, 1, 1, 1],
    );
    let scene = scene.status("banner", field("auras", [field("status_id", "s")]));
    at_any_rate(
        scene.at(0.21, [apply_for("banner", 0.235)]).back(),
        Played::hits,
        [1, 1, 2, 2, 2, 1, 1, 1, 1, 1],
    );
}

#[test]
fn regeneration_follows_a_buff_to_the_moment_that_it_ends() {
    let scene =
        realtime(2).resource("t", "mana", json!({"max": 999, "start": 0, "regen": "10 + actor.might"}));
    let scene = scene.status("s", boost("might", "flat", 100)).at(0.13, [apply_for("s", 0.74)]);
    at_any_rate(scene, |played| played.resource("t", "mana"), 94);
}

#[test]
fn regeneration_before_a_wound_or_an_arrival_is_not_kept_for_after_it() {
    let troll = json!({"max": 1000, "regen": 100});
    at_any_rate(
        realtime(1).resource("t", "health", troll).at(0.63, [damage(500)]),
        |played| played.health("t"),
        537,
    );
    let late = json!({"arrives_at": 0.63, "resources": {"mana": {"max": 99, "start": 0, "regen": 100}}});
    at_any_rate(realtime(1).enemy("u", 1).unit("u", late), |played| played.resource("u", "mana"), 37);
}

#[test]
fn a_summon_acts_from_a_twentieth_of_a_second_after_it_comes_until_its_lifetime_ends() {
    let scene = realtime(2).define("abilities", "x", jab().set("cooldown", 0.1));
    let scene = scene.define("units", "wolf", json!({"resources": {"health": 1}, "abilities": ["x"]}));
    at_any_rate(scene.at(0.12, [effect("summon").set("unit", "wolf").set("lifetime", 0.66)]), hits, 7);
}

#[test]
fn the_earlier_blow_wins_and_the_battle_ends_there() {
    let scene = realtime(1).at(0.51, [delay(0.003, [slay()])]).back().at(0.512, [slay()]);
    at_any_rate(scene, Played::ending, ["win", "blue"]);
}

#[test]
fn where_nobody_walks_generated_battles_are_the_same_at_every_rate_that_divides_twenty() {
    let mut compared = 0;
    for seed in (1..seeds()).step_by(2) {
        let [Some(slow), Some(usual)] = [2, 20].map(|rate| {
            let scene = generated(seed).set("movement", "host").rule("tick_rate", rate);
            let played =
                Played::of(&mut Battle::new(&Content::from_json(&scene.0.to_string()).ok()?, seed).ok()?);
            let totals = [
                played.hits(),
                played.victims(),
                played.heals(),
                played.all("used", "ability"),
                played.ending(),
            ];
            played.0["error"].is_null().then_some(totals)
        }) else {
            continue;
        };
        assert_eq!(slow, usual, "seed {seed}");
        compared += 1;
    }
    assert!(compared * 4 > seeds());
}
