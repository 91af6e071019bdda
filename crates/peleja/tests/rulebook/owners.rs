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

#[test]
fn the_owner_is_in_the_state_and_in_its_checksum() {
    let summoned_by = |owner: &str| {
        let call = does([effect("summon").set("unit", "wolf")]);
        let scene = turns(1).ally("b", 0).define("units", "wolf", json!({"resources": {"health": 9}}));
        let mut battle = scene.knowing("a", "call", call).battle();
        let [owner, place] = [owner, "t"].map(|name| battle.unit_named(name).unwrap().id());
        battle.apply(owner, place, &peleja::Effect::ability("call")).unwrap();
        (state_of(&battle)["units"]["wolf#1"]["owner"].clone(), battle.checksum())
    };
    let [one, other] = ["a", "b"].map(summoned_by);
    same!([one.0, other.0], ["a", "b"]);
    assert_ne!(one.1, other.1);
}
