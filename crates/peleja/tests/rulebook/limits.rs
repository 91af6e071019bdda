//! The limits that a step can run into.

use crate::harness::*;

/// A number that only the running battle knows, so that loading cannot refuse it.
fn late(number: i64) -> String {
    format!("actor.might + {number}")
}

fn idle() -> Value {
    modify("health", 0)
}

fn repeated(outer: i32, effect: Value) -> Value {
    around("group", [effect]).set("repeat", outer)
}

#[test]
fn the_work_in_a_step_is_bounded_and_grows_with_the_living() {
    for scene in both() {
        scene.clone().first([repeated(90, idle().set("repeat", 1000))]).play();
        let heavy = scene.first([repeated(110, idle().set("repeat", 1000))]);
        heavy.clone().fails(&["work"]);
        heavy.enemy("u", 1).unit("u", field("count", 20)).play();
    }
}

#[test]
fn dice_and_timers_count_as_work() {
    turns(1).first([modify("health", "1000d6").set("repeat", 200)]).fails(&["work"]);
    let flicker = triggers([every(0.001, [idle()])]).set("stacking", "independent");
    turns(1).status("s", flicker).first([apply("s").set("repeat", 50)]).fails(&["work"]);
}

/// Each status applies the next when it arrives.
fn cascade(depth: i32) -> Scene {
    let link = |scene: Scene, index| {
        scene.status(&format!("s{index}"), triggers([on("applied", [apply(&format!("s{}", index + 1))])]))
    };
    (0..depth).fold(turns(1), link).status(&format!("s{depth}"), plain()).first([apply("s0")])
}

#[test]
fn reactions_go_thirty_two_deep() {
    same!(cascade(32).play().count("status_applied"), 33);
    cascade(33).fails(&["reactions", "32"]);
}

#[test]
fn a_status_that_breeds_for_ever_fails() {
    let breeder = triggers([on("applied", [apply("s")])]).set("stacking", "independent");
    turns(1).status("s", breeder).first([apply("s")]).fails(&["reactions"]);
}

#[test]
fn effects_inside_effects_are_bounded_through_reactions() {
    let deep = (0..20).fold(apply("s"), |inner, _| around("group", [inner]));
    let breeder = triggers([on("applied", [deep])]).set("stacking", "independent");
    turns(1).status("s", breeder).first([apply("s")]).fails(&["depth", "1000"]);
}

#[test]
fn a_delay_that_renews_itself_at_once_cannot_hang_a_step() {
    for scene in both() {
        let status = triggers([on("applied", [delay("holder.might", [apply("s")])])]);
        scene.status("s", status).first([apply("s")]).fails(&["work"]);
    }
}

#[test]
fn repeats_jumps_and_summons_stop_at_a_thousand() {
    for scene in both() {
        let scene = scene.define("units", "ant", json!({"resources": {"health": 1}}));
        let effects = |number| {
            [
                idle().set("repeat", late(number)),
                chain(late(number), 9, [idle()]),
                effect("summon").set("unit", "ant").set("count", late(number)),
            ]
        };
        scene.clone().first(effects(1000)).play();
        for effect in effects(1001) {
            scene.clone().first([effect]).fails(&["1000"]);
        }
    }
}

/// Runs with no events, of which there would be millions.
#[track_caller]
fn stopped_by(scene: Scene, limit: &str) -> peleja::Battle {
    let mut battle = scene.battle();
    let error = battle.run().unwrap_err().to_string();
    assert!(error.contains(limit), "{error}");
    battle
}

/// Does it 40,000 times in each tick.
fn piling(effect: Value) -> Scene {
    realtime(9).holding("a", "s", triggers([every(0.05, [repeated(40, effect.set("repeat", 1000))])]))
}

#[test]
fn summons_that_summon_stop_at_a_million_units() {
    let call = does([effect("summon").set("unit", "ant").set("count", 1000)]).set("target", "self");
    let ant = json!({"resources": {"health": 1}, "abilities": ["call"]});
    let scene = turns(9).define("units", "ant", ant).using("a", "call", call);
    assert_eq!(stopped_by(scene, "units (1000000)").units().count(), 999_002);
}

#[test]
fn at_most_a_million_projectiles_fly() {
    let shot = homing([idle()]).set("speed", 0.01).to("all_enemies");
    assert_eq!(stopped_by(piling(shot), "live projectiles (1000000)").projectiles().count(), 1_000_000);
}

#[test]
fn at_most_a_million_delays_wait() {
    let battle = stopped_by(piling(delay(99, [idle()])), "zones and delays (1000000)");
    same!(battle.time(), 1.25);
}

#[test]
fn projectiles_and_delays_that_breed_run_out_of_work() {
    for child in [homing([apply("s")]), delay(0.1, [apply("s")])] {
        let breeder = triggers([on("applied", [child.set("repeat", 2)])]);
        stopped_by(realtime(60).status("s", breeder).first([apply("s")]), "work in one step");
    }
}

/// `s0` takes two to the power of `depth` influences to read.
fn doubling_stats(depth: u32) -> Scene {
    let twice = |n: u32| influence(&format!("s{n}"), "flat", format!("min(holder.s{0}, holder.s{0})", n + 1));
    let scene = (0..=depth).fold(turns(1), |scene, n| scene.define("stats", &format!("s{n}"), 1));
    scene.carrying("a", "ladder", influences((0..depth).map(twice).collect::<Value>()))
}

#[test]
fn stats_that_read_stats_are_bounded_for_one_value_and_count_as_work() {
    stopped_by(doubling_stats(40).first([heal("actor.s0")]), "influences read for one stat (100000)");
    same!(doubling_stats(15).first([heal("actor.s0")]).play().heals(), [16]);
    stopped_by(doubling_stats(15).first([heal("actor.s0").set("repeat", 1000)]), "work in one step");
}

#[test]
fn a_holder_has_at_most_a_thousand_instances() {
    let scene = turns(1)
        .status("s", json!({"stacking": "independent", "max_instances": 1000}))
        .first([apply("s").set("repeat", 1000)]);
    same!(scene.first([apply("rage")]).fails(&["instances", "1000"]).count("status_applied"), 1000);
}

#[test]
fn a_turn_has_at_most_a_thousand_actions() {
    let played =
        turns(1).using("a", "again", does([effect("extra_action").to("self")])).fails(&["actions", "1000"]);
    same!(played.count("used"), 1000);
}

#[test]
fn a_projectile_needs_a_speed_above_zero() {
    realtime(1).first([homing([damage(1)]).set("speed", late(0))]).fails(&["speed"]);
}

#[test]
fn nothing_leaves_the_field() {
    realtime(1).first([effect("push").set("distance", late(1_000_000))]).fails(&["1000000"]);
}

#[test]
fn the_far_corners_of_the_field_can_be_measured() {
    let scene = realtime(9)
        .place("a", -600_000, -800_000)
        .place("t", 600_000, 800_000)
        .resource("t", "health", 9_000_000);
    let shot = linear("first", [damage("distance(actor, target)")]).set("speed", 1_000_000).set("radius", 1);
    same!(scene.first([shot]).play().hits(), [2_000_000]);
}
