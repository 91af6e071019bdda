//! Units that come and go: summons, revival, reinforcements and vital units.

use crate::harness::*;

fn kennel(scene: Scene) -> Scene {
    let wolf = json!({"resources": {"health": 50}, "stats": {"might": 2}, "abilities": ["bite"]});
    scene.define("units", "wolf", wolf).define(
        "abilities",
        "bite",
        does([damage("actor.might")]).set("cooldown", 6),
    )
}

fn summon() -> Value {
    effect("summon").set("unit", "wolf")
}

#[test]
fn summoned_units_join_the_actors_team_and_act_from_the_next_round_or_tick() {
    let hits = |scene: Scene| {
        let played = kennel(scene).first([summon().set("count", 2)]).play();
        same!([played.all("spawned", "target"), played.victims()], [["wolf#1", "wolf#2"], ["t", "t"]]);
        played.hit_times()
    };
    same!([turns(2), realtime(1)].map(hits), [[6, 6], [0.05, 0.05]]);
}

#[test]
fn they_stand_evenly_on_a_circle_around_where_the_target_stands_or_lay() {
    let played = kennel(realtime(0.2))
        .enemy("u", 99)
        .place("t", 10, 0)
        .first([slay(), summon().set("count", 4).set("spread", 2)])
        .play();
    let places = json!(["wolf#1", "wolf#2", "wolf#3", "wolf#4"].map(|wolf| played.position(wolf)));
    same!([[12, 0], [10, 2], [8, 0], [10, -2]].map(|place| count(&places, place)), [1, 1, 1, 1]);
}

#[test]
fn a_summon_replaces_base_values_and_runs_its_effects_on_the_newcomers() {
    for scene in both() {
        let fields = json!({"stats": {"might": "actor.agility"}, "resources": {"health": "actor.health / 2"}, "effects": [modify("health", -1)]});
        let played = kennel(scene).first([summon().with(fields)]).play();
        same!(
            [played.stat("wolf#1", "might"), played.stat("wolf#1", "max_health"), played.health("wolf#1")],
            [100, 500, 499]
        );
    }
}

#[test]
fn a_summoned_unit_leaves_without_dying_when_its_lifetime_ends() {
    for scene in both_for(3) {
        let scene = kennel(scene).status("howl", triggers([on("death", [mark(1)])]));
        let played = scene.first([summon().set("lifetime", 6).set("effects", [apply("howl")])]).play();
        same!(
            [played.all("despawned", "time"), played.count("died"), played.heals(), played.roster()],
            [[6], 0, [], ["a", "t"]]
        );
    }
}

#[test]
fn a_summoned_unit_leaves_when_it_dies_and_its_name_is_not_used_again() {
    for scene in both_for(2) {
        let played = kennel(scene).first([summon().set("effects", [slay()])]).round(2, [summon()]).play();
        same!([played.all("died", "target"), played.roster()], [["wolf#1"], ["a", "t", "wolf#2"]]);
    }
}

#[test]
fn a_status_outlives_the_summoned_unit_that_gave_it() {
    for scene in both_for(5) {
        let scene = kennel(scene).define(
            "abilities",
            "bite",
            does([apply("bleed"), modify("health", -99).to("self")]),
        );
        let scene = scene.status(
            "bleed",
            triggers([boundary("end_round", [damage("source.might")])]).with(counting("end_round", 3)),
        );
        let stranger = summon().with(json!({"stats": {"might": 70}, "effects": [apply_for("stun", -1)]}));
        let played = scene.first([summon()]).round(3, [stranger]).play();
        same!([played.hits(), played.all("damage", "actor")], [[2, 2, 2], ["wolf#1", "wolf#1", "wolf#1"]]);
    }
}

#[test]
fn units_summoned_at_death_keep_their_team_in_the_battle() {
    for scene in both() {
        let played = kennel(scene)
            .holding("t", "split", triggers([on("death", [summon().to("self")])]))
            .first([slay()])
            .play();
        same!([played.ending(), played.count("spawned")], [["timeout", null], 1]);
    }
}

#[test]
fn battle_start_fires_for_a_summoned_unit() {
    let scene = kennel(turns(1)).status("howl", triggers([on("battle_start", [damage(1)])]));
    let scene = scene.define("units", "wolf", json!({"resources": {"health": 5}, "statuses": ["howl"]}));
    same!(scene.first([summon()]).play().victims(), ["wolf#1"]);
}

#[test]
fn revive_brings_a_unit_back_with_its_permanent_starting_statuses() {
    for scene in both() {
        let scene = scene
            .holding("t", "giant", boost("max_health", "flat", 200))
            .holding("t", "brief", field("default_duration", 99))
            .status("gift", plain());
        let played = scene.clone().first([apply("gift"), slay(), effect("revive")]).play();
        same!([played.health("t"), played.held("t"), played.unit("t")["alive"]], [1200, ["giant"], true]);
        same!(
            scene
                .first([slay(), effect("revive").set("health", "target.max_health / 10"), effect("revive")])
                .play()
                .count("revived"),
            1
        );
    }
}

#[test]
fn a_revived_unit_has_the_health_given_and_acts_again() {
    for scene in both_for(3) {
        let scene = scene.enemy("u", 1).using("t", "x", does([damage(1)]).set("cooldown", 6)).carrying(
            "t",
            "ring",
            triggers([every(6, [mark(1)])]),
        );
        let played =
            scene.first([modify("health", -5000)]).round(2, [effect("revive").set("health", 30)]).play();
        same!([played.health("t"), items(&played.hit_times()).last()], [30, 12]);
        assert!(played.count("heal") > 0, "its item ticks again");
    }
}

#[test]
fn tactics_find_a_dead_ally() {
    for scene in both() {
        let scene =
            scene.ally("b", 5).using("a", "raise", does([effect("revive")]).set("target", "dead_ally"));
        same!(scene.first([slay()]).on("b").play().all("revived", "target"), ["b"]);
    }
}

#[test]
fn a_team_has_lost_while_its_vital_unit_is_dead() {
    for scene in both() {
        let scene = scene.enemy("u", 1).unit("t", field("vital", true));
        same!(scene.clone().first([slay()]).play().ending(), ["win", "blue"]);
        same!(scene.first([slay(), effect("revive")]).play().ending(), ["timeout", null]);
    }
}

#[test]
fn a_team_has_not_lost_while_a_reinforcement_is_on_its_way() {
    for scene in both_for(3) {
        let arrival = if scene.in_turns() { field("arrives_round", 3) } else { field("arrives_at", 12) };
        let scene =
            scene.enemy("u", 1).unit("u", arrival).using("u", "x", does([damage(1)]).set("cooldown", 6));
        let played = scene.first([modify("health", -5000).to("all_enemies")]).play();
        same!([played.ending(), played.hit_times(), played.health("u")], [["timeout", null], [12], 1000]);
    }
}

#[test]
fn a_reinforcement_between_ticks_counts_from_when_it_was_due() {
    let scene = realtime(2).rule("tick_rate", 1).enemy("u", 1).unit("u", field("arrives_at", 0.25));
    same!(scene.holding("u", "s", field("default_duration", 5)).play().instances("u", "duration"), [3.25]);
}

#[test]
fn an_expectation_names_a_summon_as_events_do() {
    let claims = ["wolf#1.health == 9 and 'imp#2'.health == 4", "not is_alive(wolf#2)", "wolf#3.health == 9"];
    let scene = turns(1)
        .define("units", "wolf", field("resources", field("health", 9)))
        .define("units", "imp", field("resources", field("health", 4)))
        .first(["wolf", "imp"].map(|unit| effect("summon").set("unit", unit)))
        .set("expect", claims.map(|claim| field("that", claim)));
    let results = scene.content().check_expectations().unwrap();
    assert_eq!(results.iter().map(|result| result.passed).collect::<Vec<_>>(), [true, true, false]);
    assert!(results[2].actual.contains("has not come"));
}
