//! Units that take no orders from whoever plays their team.

use peleja::{Battle, Control};

use crate::harness::*;

fn controls(battle: &Battle) -> Vec<Control> {
    battle.units().map(|unit| unit.control()).collect()
}

fn with_a_pet(scene: Scene) -> Scene {
    scene.ally("pet", 1).unit("pet", field("autonomous", true))
}

#[test]
fn an_autonomous_unit_follows_its_tactics_whoever_plays_its_team() {
    for control in [Control::Random, Control::SEARCH, Control::Host] {
        let bite = does([damage(1)]).set("cooldown", 1);
        let mut battle = with_a_pet(realtime(2.5)).using("pet", "bite", bite).battle();
        battle.set_team_control("blue", control).unwrap();
        assert_eq!(controls(&battle), [control, Control::Tactics, Control::Tactics]);
        same!(Played::of(&mut battle).hit_times(), [0, 1, 2]);
    }
}

#[test]
fn an_autonomous_unit_that_is_summoned_or_changes_team_is_not_played_either() {
    for scene in both() {
        let wolf = json!({"autonomous": true, "resources": {"health": 5}});
        let scene =
            scene.define("units", "wolf", wolf).enemy("stray", 2).unit("stray", field("autonomous", true));
        let mut battle =
            scene.first([effect("summon").set("unit", "wolf"), effect("change_team")]).on("stray").battle();
        battle.set_team_control("blue", Control::Random).unwrap();
        battle.run().unwrap();
        let blue = battle.units().filter(|unit| unit.team().name() == "blue").map(|unit| unit.control());
        assert_eq!(blue.collect::<Vec<_>>(), [Control::Random, Control::Tactics, Control::Tactics]);
    }
}

#[test]
fn the_host_can_still_take_an_autonomous_unit_by_itself() {
    let mut battle = with_a_pet(turns(1)).battle();
    battle.set_control(battle.unit_named("pet").unwrap().id(), Control::Host).unwrap();
    battle.set_team_control("blue", Control::Random).unwrap();
    assert_eq!(controls(&battle), [Control::Random, Control::Host, Control::Tactics]);
}
