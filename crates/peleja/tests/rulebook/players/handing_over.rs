//! A unit or a team that a player has is saved, replayed and rolled back like any other.

use super::*;

/// The checksum after each of the next steps, up to the end or a failure.
fn trace(battle: &mut Battle, steps: usize) -> Vec<u64> {
    (0..steps)
        .map_while(|_| matches!(battle.step(), Ok(Progress::Running)).then(|| battle.checksum()))
        .collect()
}

fn all_played() -> impl Iterator<Item = (u64, Battle)> {
    generated(Control::Random).chain(generated(search(4)).take(16))
}

#[test]
fn a_player_is_written_as_the_command_line_has_it() {
    for text in ["tactics", "host", "random", "search", "search:50"] {
        assert_eq!(text.parse::<Control>().unwrap().to_string(), text);
    }
    assert_eq!(Control::player(" Search: 2000").unwrap(), Control::SEARCH);
    for text in ["host", "serch", "search:0", "search:1000001", "search:many", ""] {
        assert!(Control::player(text).is_err(), "{text}");
    }
}

#[test]
fn a_teams_player_gets_the_units_that_join_it() {
    let call = json!({"target": "self", "charges": 1, "effects": [{"type": "summon", "unit": "wolf"}]});
    let mut scenario = duel(json!({"call": call}), fighter(10, &["call"]), fighter(10, &[]));
    scenario["units"] = json!({"wolf": fighter(5, &[])});
    let mut battle = played_by(&load(&scenario), 0, Control::Random);
    battle.run().unwrap();
    assert_eq!(
        battle.units().map(|unit| unit.control()).collect::<Vec<_>>(),
        [Control::Random, Control::Tactics, Control::Random]
    );
    assert!(matches!(battle.set_team_control("heros", Control::Random), Err(peleja::Error::UnknownName(_))));
}

#[test]
fn the_random_player_tries_everything_and_differs_from_seed_to_seed() {
    let scenario = duel(
        json!({"poke": hit(0), "slay": hit(10)}),
        fighter(10, &["poke", "slay"]),
        fighter(10, &["slay"]),
    );
    crate::harness::between(wins(&load(&scenario), Control::Random, 400), 160, 240);
}

#[test]
fn an_expectation_can_name_its_players() {
    let mut scenario = duel(
        json!({"poke": hit(0), "slay": hit(10)}),
        fighter(10, &["poke", "slay"]),
        fighter(10, &["poke", "slay"]),
    );
    scenario["expect"] = json!([
        {"win_rate": "heroes", "runs": 5, "equals": 0},
        {"win_rate": "heroes", "runs": 5, "equals": 1, "player": "search:20"},
        {"win_rate": "foes", "runs": 5, "equals": 1, "player": {"heroes": "tactics", "foes": "search:20"}},
    ]);
    assert!(load(&scenario).check_expectations().unwrap().iter().all(|expectation| expectation.passed));
    for (player, complaint) in [(json!("host"), "is no player"), (json!({"heros": "search"}), "heroes")] {
        scenario["expect"][1]["player"] = player;
        assert!(Content::from_json(&scenario.to_string()).unwrap_err().to_string().contains(complaint));
    }
}

#[test]
fn a_battle_with_players_goes_on_the_same_after_a_save_a_rollback_or_with_no_shortcuts() {
    let mut compared = 0;
    for (seed, mut battle) in all_played() {
        trace(&mut battle, 25);
        let snapshot = battle.snapshot();
        let mut loaded = Battle::load(&battle.save()).unwrap();
        let mut slow = battle.clone();
        slow.forbid_shortcuts();
        let rest = trace(&mut battle, 60);
        battle.restore(&snapshot).unwrap();
        for (other, what) in
            [(&mut loaded, "a save"), (&mut slow, "no shortcuts"), (&mut battle, "a rollback")]
        {
            assert_eq!(trace(other, 60), rest, "seed {seed}, {what}");
        }
        compared += rest.len();
    }
    assert!(compared > 500, "only {compared} steps were compared");
}

#[test]
fn running_is_the_same_as_stepping() {
    for (seed, mut battle) in generated(Control::Random) {
        let mut stepped = battle.clone();
        trace(&mut stepped, 100_000);
        battle.run().ok();
        assert_eq!(battle.checksum(), stepped.checksum(), "seed {seed}");
    }
}

#[test]
fn a_replay_holds_what_the_players_decided_and_never_searches() {
    for (seed, mut battle) in all_played() {
        battle.start_recording().unwrap();
        trace(&mut battle, 80);
        let replay = peleja::Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
        let mut playback = replay.play().unwrap();
        while playback.advance().unwrap_or_else(|error| panic!("seed {seed}: {error}")) {
            assert!(playback.battle().deliberations().is_empty(), "seed {seed}");
        }
        assert_eq!(playback.battle().checksum(), battle.checksum(), "seed {seed}");
    }
}
