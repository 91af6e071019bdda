//! The built-in damage types and statuses, and the short form of statuses.

use crate::harness::*;

fn speeds(scene: Scene) -> Value {
    let played = scene.stat("t", "move_speed", 10).stat("t", "agility", 20).play();
    json!(["move_speed", "attack_speed", "agility"].map(|stat| played.stat("t", stat)))
}

fn short(id: &str, fields: Value) -> Scene {
    realtime(0.2).define("effects", id, fields.set("duration", 9)).first([apply(id)])
}

#[test]
fn each_built_in_status_has_its_length() {
    let length = |status| realtime(6).first([apply(status)]).play().all("status_expired", "time")[0].clone();
    let statuses =
        ["poison", "stacking_poison", "slow", "stun", "micro_stun", "freeze", "rage", "invulnerable"];
    same!(statuses.map(length), [5, 5, 2, 0.5, 0.1, 2, 5, 1]);
}

#[test]
fn each_built_in_status_has_its_tags() {
    let bits = mark(
        "has_tag(actor, debuff) + 2 * has_tag(actor, control) + 4 * has_tag(actor, buff) + 8 * has_tag(actor, poison) + 16 * has_tag(actor, slow) + 32 * has_tag(actor, stun) + 64 * has_tag(actor, freeze) + 128 * has_tag(actor, rage)",
    );
    let tags =
        |status| realtime(0.2).first([apply(status).to("self"), bits.clone()]).play().heals()[0].clone();
    same!(["poison", "slow", "stun", "freeze", "rage"].map(tags), [9, 17, 35, 67, 132]);
}

#[test]
fn frost_slows_poison_poisons_and_shock_stuns_in_real_time_only() {
    let applied = |scene: Scene| {
        let effects = ["physical", "magic", "frost", "poison", "shock"].map(|kind| typed(kind, 1));
        scene.first(effects).play().all("status_applied", "status_id")
    };
    same!(both().map(applied), [["slow", "poison"], ["slow", "poison", "stun"]]);
}

#[test]
fn poison_passes_shields_meets_its_resistance_and_does_not_renew_itself() {
    for scene in both_for(3) {
        let played = scene
            .holding("t", "ward", shield(500))
            .stat("t", "poison_resistance", 0.5)
            .first([apply("poison")])
            .play();
        same!([played.hits(), played.health("t")], [[10, 10, 10, 10, 10], 950]);
    }
}

#[test]
fn stacking_poison_counts_ten_stacks_and_ticks_beside_poison() {
    same!(
        realtime(1).first([apply("poison"), apply("stacking_poison").set("repeat", 12)]).play().hits(),
        [20, 200]
    );
}

#[test]
fn of_two_poisons_the_first_ticks_and_the_second_takes_over() {
    let scene = realtime(9).define(
        "effects",
        "venom",
        json!({"type": "POISON", "duration": 7, "tick_interval": 2, "damage_per_tick": 50}),
    );
    let played = scene.first([apply("poison")]).at(0.5, [apply("venom")]).play();
    same!([played.hits(), played.hit_times()], [[20, 20, 20, 20, 20, 50], [1, 2, 3, 4, 5, 6.5]]);
}

#[test]
fn slow_and_rage_scale_three_stats_and_multiply_together() {
    same!(speeds(realtime(0.2).first([apply("slow")])), [6.5, 0.65, 13]);
    same!(speeds(realtime(0.2).first([apply("rage")])), [14, 1.4, 28]);
    same!(speeds(realtime(0.2).first([apply("rage"), apply("slow")])), [9.1, 0.91, 18.2]);
}

#[test]
fn the_second_figure_of_slow_and_rage_is_for_attack_speed_and_agility() {
    same!(
        speeds(short("mud", json!({"type": "SLOW", "speed_reduction": 0.1, "attack_speed_reduction": 0.5}))),
        [9, 0.5, 10]
    );
    same!(speeds(short("fury", json!({"type": "RAGE", "attack_speed_bonus": 1}))), [14, 2, 40]);
}

#[test]
fn the_strength_of_a_slow_or_a_rage_is_its_larger_figure() {
    let mud = short("mud", json!({"type": "SLOW", "speed_reduction": 0.1, "attack_speed_reduction": 0.5}));
    same!(speeds(mud.first([apply("slow")])), [9, 0.5, 10]);
    same!(
        speeds(short("fury", json!({"type": "RAGE", "speed_bonus": 0.1})).first([apply("rage")])),
        [14, 1.4, 28]
    );
}

#[test]
fn slow_and_stun_keep_the_longer_time_while_rage_and_poison_take_the_new_one() {
    let left = |status| {
        realtime(1).at(1, [apply_for(status, 30), apply_for(status, 3)]).play().instances("t", "duration")[0]
            .clone()
    };
    same!(["slow", "stun", "freeze", "rage", "poison"].map(left), [30, 30, 30, 3, 3]);
}

#[test]
fn stun_and_freeze_stop_attack_speed() {
    same!(["STUN", "FREEZE"].map(|kind| speeds(short("s", effect(kind)))), [[10, 0, 20], [10, 0, 20]]);
}

#[test]
fn invulnerable_takes_no_damage_not_even_from_poison() {
    let scene = realtime(2)
        .first([apply("poison")])
        .at(0.5, [apply("invulnerable"), slay().to("self"), heal(1)])
        .by("t");
    let played = scene.play();
    same!([played.hit_times(), played.heals()], [[2], [1]]);
}

#[test]
fn a_users_status_replaces_the_built_in_one_everywhere() {
    same!(
        turns(1)
            .status("slow", boost("might", "flat", 3))
            .first([typed("frost", 1)])
            .play()
            .stat("t", "might"),
        3
    );
}
