//! Teams, scripts, outcomes and the shape of results.

use crate::harness::*;

#[test]
fn one_team_left_wins_none_is_a_draw_and_the_limit_is_a_timeout() {
    for scene in both() {
        same!(scene.clone().first([slay()]).play().ending(), ["win", "blue"]);
        same!(scene.clone().first([slay(), slay().to("self")]).play().ending(), ["draw", null]);
        same!(scene.join("green", "g", 0, 0).first([slay()]).play().ending(), ["timeout", null]);
    }
}

#[test]
fn the_outcome_is_judged_after_each_step() {
    same!(turns(5).first([slay()]).first([slay().to("self")]).play().ending(), ["win", "blue"]);
    same!(realtime(5).first([slay()]).first([slay().to("self")]).play().ending(), ["draw", null]);
}

#[test]
fn the_last_round_and_the_last_second_are_played_in_full() {
    same!(
        turns(2).holding("t", "s", triggers([boundary("end_round", [damage(500)])])).play().ending(),
        ["win", "blue"]
    );
    same!(realtime(2).at(2, [slay()]).play().ending(), ["win", "blue"]);
    same!(realtime(2).at(2.01, [slay()]).play().ending(), ["timeout", null]);
}

#[test]
fn the_default_limits_are_a_hundred_rounds_and_five_minutes() {
    let unlimited = |mut scene: Scene| {
        scene.0.as_object_mut().unwrap().retain(|name, _| !name.starts_with("max_"));
        let played = scene.play();
        json!([played.0["round"], played.0["time"]])
    };
    same!(both().map(unlimited), [[100, 594], [51, 300]]);
}

#[test]
fn a_battle_that_has_ended_stays_as_it_is() {
    let mut battle = turns(3).first([slay()]).battle();
    battle.run().unwrap();
    let checksum = battle.checksum();
    assert!(matches!(battle.step(), Ok(peleja::Progress::Ended(_))));
    same!([battle.checksum(), events_of(&battle)], [checksum, []]);
}

#[test]
fn a_team_entry_starts_from_its_unit_with_maps_merged_and_lists_replaced() {
    let goblin = json!({"resources": {"health": 9}, "stats": {"might": 1, "armour": 2}, "statuses": ["x"]});
    let teams = json!({"blue": [{"unit": "goblin"}], "red": [{"unit": "goblin", "id": "chief", "stats": {"might": 5}, "statuses": ["y"]}]});
    let played = turns(1)
        .status("x", plain())
        .status("y", plain())
        .define("units", "goblin", goblin)
        .set("teams", teams)
        .play();
    same!(
        [
            played.roster(),
            played.stat("chief", "might"),
            played.stat("chief", "armour"),
            played.held("chief")
        ],
        [["goblin", "chief"], 5, 2, ["y"]]
    );
}

#[test]
fn count_numbers_the_units_and_spacing_lines_them_up() {
    let played = realtime(0.2).unit("t", json!({"count": 3, "spacing": [0, 2]})).play();
    same!([played.roster(), played.position("t_3")], [["a", "t_1", "t_2", "t_3"], [1, 4]]);
}

#[test]
fn a_script_entry_runs_in_its_actors_turn_before_tactics() {
    let scene = turns(1).using("a", "x", does([mark(2)])).first([mark(3)]).back().first([mark(1)]);
    same!(scene.play().heals(), [1, 2, 3]);
}

#[test]
fn scripted_effects_are_free_of_legality_and_spend_no_action() {
    same!(
        turns(1).holding("a", "s", forbids("action")).first([damage(1)]).first([damage(2)]).play().hits(),
        [1, 2]
    );
}

#[test]
fn a_script_entry_targets_its_actor_by_default() {
    same!(
        turns(1).set("script", json!([{"round": 1, "actor": "t", "effects": [damage(1)]}])).play().victims(),
        ["t"]
    );
}

#[test]
fn the_entry_of_a_dead_actor_is_skipped() {
    for scene in both() {
        let played = scene
            .enemy("u", 1)
            .knowing("t", "x", does([mark(1)]))
            .first([slay()])
            .first("x")
            .back()
            .first([mark(2)])
            .back()
            .play();
        same!([played.heals(), played.refusals()], [[], []]);
    }
}

#[test]
fn events_say_what_happened_when_and_to_whom() {
    for scene in both_for(3) {
        let played = scene.knowing("a", "x", does([typed("frost", 7)])).round(2, "x").play();
        assert!(played.events().iter().all(|event| event["type"].is_string()
            && event["round"].is_number()
            && event["time"].is_number()));
        let fields = |kind, names: &[&str]| {
            names.iter().map(|name| played.all(kind, name)[0].clone()).collect::<Value>()
        };
        same!(fields("used", &["round", "time", "actor", "ability", "target"]), [2, 6, "a", "x", "t"]);
        same!(
            fields("damage", &["actor", "target", "amount", "absorbed", "crit", "damage_type"]),
            ["a", "t", 7, 0, false, "frost"]
        );
        same!(
            [
                fields("status_applied", &["target", "status_id"]),
                fields("status_expired", &["target", "status_id"])
            ],
            [["t", "slow"], ["t", "slow"]]
        );
        same!(
            played.order(&["used", "damage", "status_applied", "ended"]),
            ["used", "damage", "status_applied", "ended"]
        );
    }
}
