//! A scenario's own ways to end, and leaving the battle.

use peleja::{Control, Outcome};

use crate::harness::*;

fn ends(scene: Scene, rows: Value) -> Value {
    let played = scene.set("endings", rows).play_through_saves();
    json!([played.0["outcome"], played.0["winner"], played.0["round"]])
}

#[test]
fn a_team_can_win_by_lasting_through_a_round() {
    for scene in both_for(4) {
        let rows = json!([{"round": 2, "winner": "red"}]);
        same!(ends(scene.clone(), rows.clone()), ["win", "red", 2]);
        same!(ends(scene.round(2, [slay()]), rows), ["win", "blue", 2]);
    }
}

#[test]
fn falling_in_the_last_moment_is_not_lasting() {
    let doomed = triggers([boundary("end_round", [slay()])]);
    same!(
        ends(turns(3).holding("t", "doom", doomed), json!([{"round": 1, "winner": "red"}])),
        ["win", "blue", 1]
    );
}

#[test]
fn the_side_with_the_most_wins_at_the_limit_and_a_tie_is_sudden_death() {
    let rows = json!([{"round": 1, "most": "allies_alive"}]);
    for scene in both_for(4) {
        let scene = scene.ally("b", 0);
        same!(ends(scene.clone(), rows.clone()), ["win", "blue", 1]);
        let level = scene.enemy("u", 1);
        same!(ends(level.clone(), rows.clone()), ["timeout", null, 4]);
        same!(ends(level.round(3, [slay()]).on("b"), rows.clone()), ["win", "red", 3]);
    }
}

#[test]
fn an_ending_at_the_time_limit_comes_before_the_timeout() {
    same!(ends(turns(2), json!([{"round": 2, "draw": true}])), ["draw", null, 2]);
    same!(ends(realtime(1.02), json!([{"at": 1.02, "winner": "red"}])), ["win", "red", 1]);
}

#[test]
fn the_first_ending_that_decides_counts() {
    let hurt = "t.health < 1000";
    let rows = json!([{"when": "a.health < 9", "draw": true}, {"when": hurt, "winner": "blue"}, {"when": hurt, "winner": "red"}]);
    for scene in both_for(3) {
        same!(ends(scene.round(2, [damage(1)]), rows.clone()), ["win", "blue", 2]);
    }
}

#[test]
fn a_unit_leaves_without_dying_and_an_ending_can_reward_that() {
    for scene in both() {
        let scene = scene.holding("t", "bomb", triggers([on("death", [damage(5).to("other")])]));
        let scene = scene.first([effect("leave")]);
        let played = scene.clone().play_through_saves();
        same!(
            [played.order(&["died", "despawned", "damage"]), played.ending()],
            [["despawned"], ["win", "blue"]]
        );
        same!(ends(scene, json!([{"when": "has_left(t)", "winner": "red"}])), ["win", "red", 1]);
    }
}

#[test]
fn a_unit_can_flee_in_place_of_dying() {
    for scene in both() {
        let coward = triggers([before("death", [effect("leave").to("self")])]);
        let played = scene.holding("t", "coward", coward).first([slay()]).play_through_saves();
        same!([played.count("died"), played.roster()], [0, ["a"]]);
    }
}

#[test]
fn the_searching_player_goes_for_the_ending() {
    // Its tactics would strike, and lose the race.
    let scene = turns(9)
        .using("a", "strike", does([damage(100)]))
        .using("a", "guard", does([heal(300)]).set("target", "self"))
        .using("t", "maul", does([damage(300)]))
        .set("endings", json!([{"round": 5, "winner": "blue"}]));
    same!(scene.clone().play().ending(), ["win", "red"]);
    let mut battle = scene.battle();
    battle.set_team_control("blue", Control::Search { playouts: 300 }).unwrap();
    assert_eq!(battle.run().unwrap(), Outcome::Win(0));
}

#[test]
fn a_bad_ending_is_refused() {
    let with = |row: Value| turns(1).set("endings", [row]);
    with(json!({"winner": "blue"})).is_refused("`when`");
    with(json!({"round": 1})).is_refused("`winner`");
    with(json!({"round": 1, "winner": "bleu"})).is_refused("bleu");
    with(json!({"when": "nobody.health", "draw": true})).is_refused("nobody");
}

#[test]
fn a_game_can_spawn_every_unit_of_a_scenario_with_endings() {
    let frame = r#"{"mode": "turns", "units": {"elf": {"resources": {"health": 1}}},
        "teams": {"guards": [], "raiders": []}, "endings": [{"round": 3, "winner": "guards"}]}"#;
    let mut battle = peleja::Battle::new(&peleja::Content::from_json(frame).unwrap(), 1).unwrap();
    for team in ["guards", "raiders"] {
        battle.spawn(&peleja::Spawn::new("elf", team)).unwrap();
    }
    battle.run().unwrap();
    assert_eq!((battle.winner().map(|team| team.name()), battle.round()), (Some("guards"), 3));
}
