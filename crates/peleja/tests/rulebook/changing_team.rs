//! Changing team, for a time or for good.

use peleja::Control;

use crate::harness::*;

fn with_charm(scene: Scene) -> Scene {
    scene.status("charm", json!({"joins_source": true, "default_duration": 5}))
}

#[test]
fn a_charmed_unit_fights_its_own_team_until_the_status_ends() {
    for scene in both_for(2) {
        let cut = does([damage(1)]).set("cooldown", 6);
        let played = with_charm(scene)
            .enemy("u", 2)
            .using("t", "cut", cut)
            .first([apply("charm")])
            .play_through_saves();
        same!([played.victims(), played.all("team_changed", "team")], [["u", "a"], ["blue", "red"]]);
    }
}

#[test]
fn a_charm_defeats_nobody_and_saves_nobody() {
    for scene in both() {
        let scene = with_charm(scene).first([apply("charm")]);
        same!(scene.clone().play().ending(), ["timeout", null]);
        same!(scene.first([slay().to("self")]).play().ending(), ["win", "red"]);
    }
}

#[test]
fn a_dispel_or_a_death_sends_it_home() {
    for scene in both() {
        for end in [dispel(), slay()] {
            let played = with_charm(scene.clone()).first([apply("charm"), end]).play();
            same!(played.unit("t")["team"], "red");
        }
    }
}

#[test]
fn a_change_for_good_outlasts_a_charm_and_can_end_the_battle() {
    for scene in both() {
        let played =
            with_charm(scene).first([apply("charm"), effect("change_team"), dispel()]).play_through_saves();
        same!([played.unit("t")["team"], played.ending()], ["blue", ["win", "blue"]]);
    }
}

#[test]
fn whoever_plays_the_new_team_plays_the_unit_until_it_goes_home() {
    let mut battle = with_charm(realtime(9)).first([apply("charm")]).battle();
    let unit = battle.unit_named("t").unwrap().id();
    battle.set_control(unit, Control::Host).unwrap();
    battle.step().unwrap();
    assert_eq!(battle.unit(unit).unwrap().control(), Control::Tactics);
    battle.run().unwrap();
    assert_eq!(battle.unit(unit).unwrap().control(), Control::Host);
}
