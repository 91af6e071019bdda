//! What a unit starts a life with, however it comes to one.

use crate::harness::*;

fn revive() -> Value {
    effect("revive").to(json!({"side": "all", "state": "dead"}))
}

fn summon() -> Value {
    effect("summon").set("unit", "wolf")
}

fn banner() -> Value {
    field("auras", [field("status_id", "hardy")])
}

/// What `read` finds of a wolf that is there from the start, of one that arrives, and of one that is summoned.
fn by_every_route(scene: &Scene, wolf: &Value, read: impl Fn(&Played, &str) -> Value) -> Value {
    let scene =
        scene.clone().define("units", "wolf", field("resources", field("health", 1000)).with(wolf.clone()));
    let placed = scene.clone().ally("w", 0).unit("w", wolf.clone());
    json!([
        read(&placed.clone().play(), "w"),
        read(&placed.unit("w", field("arrives_round", 2)).play(), "w"),
        read(&scene.first([summon()]).play(), "wolf#1"),
    ])
}

#[test]
fn the_order_of_items_and_statuses_does_not_decide_who_starts_alive() {
    for scene in both_for(2) {
        for section in ["items", "statuses"] {
            let scene = scene.clone().define(section, "curse", boost("max_health", "flat", -1000));
            let scene = scene.define(section, "belt", boost("max_health", "flat", 200));
            for worn in [["curse", "belt"], ["belt", "curse"]] {
                same!(by_every_route(&scene, &field(section, worn), Played::health), [200, 200, 200]);
            }
        }
    }
}

#[test]
fn a_start_reads_other_resources_as_they_start() {
    let (mana, zeal) =
        (json!({"max": 99, "start": "actor.zeal / 2"}), json!({"max": 99, "start": "actor.health / 25"}));
    for scene in both_for(2) {
        for resources in [json!({"mana": mana, "zeal": zeal}), json!({"zeal": zeal, "mana": mana})] {
            let read = |played: &Played, unit: &str| played.resource(unit, "mana");
            same!(by_every_route(&scene, &field("resources", resources), read), [20, 20, 20]);
        }
    }
}

#[test]
fn a_start_counts_the_units_listed_after_its_own() {
    for scene in both() {
        let scene = scene.resource("a", "mana", json!({"max": 9, "start": "enemies_alive"})).enemy("u", 1);
        same!(scene.play().resource("a", "mana"), 2);
    }
}

#[test]
fn a_starting_shield_reads_its_holder_with_everything_on() {
    for scene in both_for(2) {
        let scene = scene
            .status("ward", shield("holder.health / 10"))
            .status("belt", boost("max_health", "flat", 200));
        let read = |played: &Played, unit: &str| played.instances(unit, "shield")[0].clone();
        same!(by_every_route(&scene, &field("statuses", ["ward", "belt"]), read), [120, 120, 120]);
    }
}

#[test]
fn a_newcomer_is_filled_after_auras_reach_it() {
    for scene in both_for(2) {
        let scene = scene.status("hardy", boost("max_health", "flat", 50)).carrying("a", "banner", banner());
        same!(by_every_route(&scene, &plain(), Played::health), [1050, 1050, 1050]);
        same!(scene.ally("b", 0).first([slay()]).on("b").round(2, [revive()]).play().health("b"), 1050);
    }
}

#[test]
fn newcomers_that_come_together_are_filled_under_each_others_auras() {
    for scene in both_for(2) {
        let hardy = boost("max_health", "flat", 50).set("per_source", true);
        let wolf = json!({"resources": {"health": 100}, "items": ["banner"]});
        let scene = scene.status("hardy", hardy).define("items", "banner", banner()).define(
            "units",
            "wolf",
            wolf.clone(),
        );
        same!(scene.clone().first([summon().set("count", 2)]).play().health("wolf#1"), 200);
        let late = scene.ally("w", 0).unit("w", wolf.with(json!({"count": 2, "arrives_round": 2})));
        same!(late.play().health("w_1"), 200);
    }
}

#[test]
fn a_summon_that_has_died_keeps_its_passives_for_formulas() {
    for scene in both_for(2) {
        let sting = triggers([on("battle_start", [apply("poison").to("all_enemies")])]);
        let wolf = json!({"resources": {"health": 1}, "statuses": ["mastery"]});
        let scene = scene
            .status("mastery", boost("damage_dealt", "more", 2).with(sting))
            .define("units", "wolf", wolf);
        let played = scene.first([summon().set("effects", [modify("health", -1)])]).play();
        same!(played.hits(), [40, 40, 40, 40, 40]);
    }
}

#[test]
fn a_revival_restores_only_the_starting_statuses_and_stacks_held_at_death() {
    for scene in both() {
        let scene = scene.enemy("u", 1).holding("t", "lost", plain()).holding("t", "kept", plain());
        let scene = scene.holding("t", "worn", json!({"default_stacks": 3, "max_stacks": 3}));
        let wear = effect("modify_status").set("status_id", "worn").set("stacks", 2);
        let played = scene.first([remove("lost"), wear, slay(), revive()]).play();
        same!([played.held("t"), played.instances("t", "stacks")], [["kept", "worn"], [1, 2]]);
    }
}

#[test]
fn a_lifetime_passes_for_the_dead_too() {
    for scene in both_for(4) {
        let wolf = json!({"resources": {"health": 1}, "vital": true});
        let scene = scene.join("green", "g", 0, 0).define("units", "wolf", wolf);
        let scene = scene.first([summon().set("lifetime", 9).set("effects", [slay()])]);
        let leaves = |round| scene.clone().round(round, [revive()]).by("t").play().all("despawned", "round");
        same!([leaves(2), leaves(4)], [[if scene.in_turns() { 3 } else { 2 }], [4]]);
    }
}
