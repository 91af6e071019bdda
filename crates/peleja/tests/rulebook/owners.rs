//! A summon knows who summoned it.

use crate::harness::*;

fn with_wolf(scene: Scene) -> Scene {
    let loyal = triggers([every(6, [heal("owner.might").to("owner")])]);
    let wolf = json!({"resources": {"health": 9}, "stats": {"might": 2}, "statuses": ["loyal"]});
    let scene = scene.ally("b", 0).stat("a", "might", 7).status("loyal", loyal).define("units", "wolf", wolf);
    scene.first([effect("summon").set("unit", "wolf")])
}

#[test]
fn formulas_read_the_owner_and_effects_reach_it() {
    for scene in both_for(2) {
        let played = with_wolf(scene).play_through_saves();
        same!([played.all("heal", "target"), played.heals()], [["a"], [7]]);
    }
}

#[test]
fn a_unit_with_no_owner_in_the_battle_is_its_own() {
    for scene in both_for(2) {
        let played = with_wolf(scene).first([effect("leave").to("owner")]).play_through_saves();
        same!([played.all("heal", "target"), played.heals()], [["wolf#1"], [2]]);
    }
}
