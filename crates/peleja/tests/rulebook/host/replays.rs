//! Recording a battle and playing it again.

use peleja::{Command, Mode, Playback, Replay, Setup, Spawn};

use super::meddler::{CALLS, battles, meddle};
use super::*;

/// `a` hits for 10 in each of three rounds, and also for 7 in the last.
fn scene() -> Scene {
    turns(3).using("a", "hit", does([damage(10)])).round(3, [damage(7)])
}

fn recorded(scene: &Scene) -> Replay {
    let mut battle = scene.battle();
    battle.start_recording().unwrap();
    Played::of(&mut battle);
    battle.replay().unwrap()
}

fn to_the_end(mut playback: Playback) -> Result<Battle, Error> {
    while playback.advance()? {}
    Ok(playback.into_battle())
}

#[test]
fn a_replay_of_any_calls_verifies_and_ends_in_the_same_state() {
    for (seed, mut battle) in battles() {
        battle.start_recording().unwrap();
        (0..CALLS).for_each(|call| drop(meddle(&mut battle, seed, call)));
        let replay = Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
        let played =
            to_the_end(replay.play().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(state_of(&played), state_of(&battle), "seed {seed}");
    }
}

#[test]
fn playing_gives_the_events_again() {
    let replay = recorded(&scene());
    let (mut playback, mut events) = (replay.play().unwrap(), Vec::new());
    while playback.advance().unwrap() {
        events.extend(events_of(playback.battle()));
    }
    assert_eq!(events, scene().play().events());
}

#[test]
fn a_battle_set_up_in_code_is_recorded_with_its_spawns() {
    let content = turns(1).define("units", "imp", dummy(5)).content();
    let mut battle = Setup::new(Mode::Realtime, ["x"]).endless().start(&content, 1).unwrap();
    battle.start_recording().unwrap();
    battle.spawn(&Spawn::new("imp", "x").named("pet")).unwrap();
    let replay = Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
    same!(now(&to_the_end(replay.play().unwrap()).unwrap()).roster(), ["pet"]);
}

#[test]
fn recording_can_start_at_any_point_as_from_a_loaded_save() {
    for (seed, mut battle) in battles() {
        (0..CALLS / 3).for_each(|call| drop(meddle(&mut battle, seed, call)));
        let mut battle = Battle::load(&battle.save()).unwrap();
        battle.start_recording().unwrap();
        (CALLS / 3..CALLS / 2).for_each(|call| drop(meddle(&mut battle, seed, call)));
        let replay = Replay::from_bytes(&battle.replay().unwrap().to_bytes()).unwrap();
        let played =
            to_the_end(replay.play().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(
            [played.checksum(), replay.resume().unwrap().checksum()],
            [battle.checksum(); 2],
            "seed {seed}"
        );
    }
}

#[test]
fn a_recording_is_the_same_whether_or_not_the_host_reads_events() {
    let mut battle = scene().battle();
    battle.set_detail(peleja::Detail::Off);
    battle.start_recording().unwrap();
    assert_eq!(steps(&mut battle, 5).events().len(), 0);
    battle.run().unwrap();
    assert!(battle.replay().unwrap().to_bytes() == recorded(&scene()).to_bytes());
}

/// The recording of `scene`, as a release with other rules would have made it: its script's hit was 1 less than now.
fn recorded_under_other_rules(scene: &Scene, rules: u32) -> Replay {
    let bytes = tampering::with_content_edited(&recorded(scene).to_bytes(), "\"amount\":7", "\"amount\":8");
    let bytes = tampering::edited(&bytes, |file| {
        file["chapters"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|chapter| chapter["rules"] = rules.into());
    });
    Replay::from_bytes(&bytes).unwrap()
}

#[test]
fn verifying_stops_at_the_first_step_that_differs() {
    let replay = recorded_under_other_rules(&scene(), peleja::RULES_REVISION);
    // A round is 7 steps, and the script's hit follows the start of the third round and of its first turn.
    refuses!(
        to_the_end(replay.play().unwrap()),
        Error::Diverged { step: 17, .. },
        "its recording at step 17"
    );
}

#[test]
fn under_other_rules_it_says_that_they_differ_and_still_resumes_as_recorded() {
    let replay = recorded_under_other_rules(&scene(), 99);
    refuses!(
        to_the_end(replay.play().unwrap()),
        Error::Diverged { step: 17, rules: 99, .. },
        "the rules differ"
    );
    same!([replay.rules_revision(), now(&replay.resume().unwrap()).health("t")], [99, 963]);
}

#[test]
fn after_a_step_that_differs_it_goes_on_from_the_next_checkpoint() {
    let long = turns(200).using("a", "hit", does([damage(1)])).round(3, [damage(7)]);
    let replay = recorded_under_other_rules(&long, 99);
    let mut playback = replay.play().unwrap();
    while playback.advance().is_ok() {}
    assert!(playback.advance().unwrap());
    assert_eq!(playback.battle().steps(), 600);
    let battle = to_the_end(playback).unwrap();
    same!([now(&battle).health("t"), battle.replay().unwrap().calls()], [793, replay.calls()]);
}

#[test]
fn a_difference_that_no_event_shows_is_found_at_the_checkpoint() {
    let regenerating = turns(3).resource("t", "mana", json!({"max": 99, "start": 0, "regen": 2}));
    let bytes =
        tampering::with_content_edited(&recorded(&regenerating).to_bytes(), "\"regen\":2", "\"regen\":3");
    refuses!(to_the_end(Replay::from_bytes(&bytes).unwrap().play().unwrap()), Error::Diverged { .. });
}

#[test]
fn units_that_the_host_moves_on_smooth_paths_take_few_bytes() {
    let content = turns(1).define("units", "imp", dummy(5)).content();
    let mut battle = Setup::new(Mode::Realtime, ["x"]).host_moves().endless().start(&content, 1).unwrap();
    battle.start_recording().unwrap();
    let units: Vec<_> = (0..300).map(|_| battle.spawn(&Spawn::new("imp", "x")).unwrap()).collect();
    for tick in 0..1800 {
        for (&unit, place) in units.iter().zip(0..) {
            // In a game's own single floats, on curves of many sizes and speeds.
            let (size, angle) =
                (5.0 + place as f32 / 7.0, tick as f32 / 30.0 * (0.2 + place as f32 / 200.0) + place as f32);
            let at =
                peleja::Point::from_f64((size * angle.cos()).into(), (size * (angle * 0.7).sin()).into());
            battle.place(unit, at.unwrap()).unwrap();
        }
        battle.step().unwrap();
    }
    let bytes = battle.replay().unwrap().to_bytes();
    println!("{} bytes", bytes.len());
    assert!(bytes.len() < 2_000_000, "{} bytes", bytes.len());
    assert_eq!(
        to_the_end(Replay::from_bytes(&bytes).unwrap().play().unwrap()).unwrap().checksum(),
        battle.checksum()
    );
}

#[test]
fn changed_content_names_the_first_event_that_changed() {
    let (replay, changed) = (recorded(&scene()), |path, value| {
        Content::from_sources(&scene().sources().set(path, value)).unwrap()
    });
    let change = replay.first_change(&changed("script.0.effects.0.amount", "8")).unwrap().unwrap();
    same!([change.step, change.before.unwrap()["amount"], change.after.unwrap()["amount"]], [17, 7, 8]);
    assert_eq!(replay.first_change(&changed("stats.armour", "5")).unwrap(), None);
}

#[test]
fn under_changed_content_a_battle_of_steps_goes_on_to_its_own_end() {
    let replay = recorded(&scene().resource("t", "health", 10));
    let battle =
        to_the_end(replay.play_with(&scene().resource("t", "health", 20).content()).unwrap()).unwrap();
    same!([battle.winner(), battle.round()], ["blue", 2]);
}

#[test]
fn under_changed_content_a_persons_commands_are_given_again() {
    let (mut battle, a, t) = start(&scene());
    battle.start_recording().unwrap();
    battle.set_control(a, Control::Host).unwrap();
    while until_stopped(&mut battle) == Progress::Waiting(a) {
        battle.submit(&Command::new(a, "hit", t)).unwrap();
        battle.end_turn().unwrap();
    }
    // Under this content `t` acts too, so the commands fall at later steps.
    let changed =
        scene().define("abilities", "hit", does([damage(100)])).using("t", "poke", does([damage(1)]));
    let played = now(&to_the_end(battle.replay().unwrap().play_with(&changed.content()).unwrap()).unwrap());
    same!([played.health("t"), played.health("a"), played.ending()], [693, 997, ["timeout", null]]);
}

#[test]
fn truncating_undoes_and_the_battle_resumes_still_recording() {
    let (mut battle, a, t) = start(&scene());
    battle.start_recording().unwrap();
    battle.set_control(a, Control::Host).unwrap();
    until_stopped(&mut battle);
    let before = battle.checksum();
    battle.submit(&Command::new(a, "hit", t)).unwrap();
    let mut replay = battle.replay().unwrap();
    replay.truncate(replay.calls() - 1);

    let mut resumed = to_the_end(replay.play().unwrap()).unwrap();
    assert_eq!(resumed.checksum(), before);
    resumed.set_control(id(&resumed, "a"), Control::Tactics).unwrap();
    resumed.run().unwrap();
    same!(now(&to_the_end(resumed.replay().unwrap().play().unwrap()).unwrap()).health("t"), 963);
}

#[test]
fn a_recording_goes_back_with_a_snapshot_but_only_to_its_own_past() {
    let mut battle = scene().battle();
    let start = battle.snapshot();
    battle.step().unwrap();
    let unrecorded = battle.snapshot();
    battle.restore(&start).unwrap();
    battle.start_recording().unwrap();
    refuses!(battle.restore(&unrecorded), Error::NotNow(_), "own past");

    steps(&mut battle, 2);
    let early = battle.snapshot();
    steps(&mut battle, 2);
    let late = battle.snapshot();
    battle.restore(&early).unwrap();
    assert_eq!(battle.replay().unwrap().calls(), 2);
    refuses!(battle.restore(&late), Error::NotNow(_), "own past");
}
