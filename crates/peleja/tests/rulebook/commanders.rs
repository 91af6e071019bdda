//! Commanders, and resources that a team shares.

use crate::harness::*;

fn led(scene: Scene) -> Scene {
    scene.enemy("chief", 1).unit("chief", field("commander", true))
}

#[test]
fn nothing_is_aimed_at_a_commander_and_no_enemy_reaches_it() {
    for scene in both() {
        let scene =
            led(scene).holding("a", "storm", triggers([on("battle_start", [damage(1).to("all_enemies")])]));
        let scene = scene.first([damage(2), area(9, [damage("enemies_alive + 2")])]).on("chief");
        let scene = scene.knowing("a", "cut", does([damage(1)])).first("cut").on("chief");
        let scene = scene.knowing("t", "mend", field("target", "ally")).first("mend").by("t").on("chief");
        let played = scene.play_through_saves();
        same!([played.health("chief"), played.health("t")], [1000, 996]);
        same!(played.refusals(), ["bad_target", "bad_target"]);
    }
}

#[test]
fn a_commander_acts_and_does_not_keep_its_team_in_the_battle() {
    for scene in both_for(3) {
        let pray = does([heal(1)]).set("target", "self").set("charges", 1);
        let played = led(scene).using("chief", "pray", pray).round(2, [slay()]).play_through_saves();
        same!([played.all("heal", "target"), played.ending()], [["chief"], ["win", "blue"]]);
    }
}

#[test]
fn teammates_read_spend_and_change_a_shared_resource() {
    for scene in both() {
        let scene = led(scene).resource("chief", "mana", json!({"max": 10, "shared": true}));
        let bolt = does([damage("actor.mana")]).set("cost", field("mana", 4)).set("slot", "utility");
        let scene = scene.rule("actions", field("utility", 9));
        let scene = scene.knowing("t", "bolt", bolt).listing("a", "abilities", "bolt").first("bolt");
        let scene = scene.first([
            modify("mana", -2),
            damage(2).set("target_resource", "mana"),
            heal(1).set("target_resource", "mana"),
        ]);
        let played = scene.first("bolt").back().first("bolt").back().play_through_saves();
        same!([played.resource("chief", "mana"), played.health("a")], [3, 997]);
        same!(played.refusals(), ["cannot_pay", "cannot_pay"]);
    }
}

#[test]
fn health_cannot_be_shared() {
    turns(1).resource("a", "health", json!({"max": 9, "shared": true})).is_refused("cannot be `shared`");
}
