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
fn recording_starts_before_anything_happens() {
    let mut battle = scene().battle();
    battle.step().unwrap();
    refuses!(battle.start_recording(), Error::NotNow(_), "before anything");
    assert!(battle.replay().is_none());
}

#[test]
fn verifying_stops_at_the_first_step_that_differs() {
    let mut bytes = recorded(&scene()).to_bytes();
    let amount = bytes.windows(10).position(|text| text == b"\"amount\":7").unwrap();
    bytes[amount + 9] = b'8';
    let replay = Replay::from_bytes(&tampering::resealed(bytes)).unwrap();
    // A round is 7 steps, and the script's hit follows the start of the third round and of its first turn.
    refuses!(to_the_end(replay.play().unwrap()), Error::Diverged { step: 17, .. }, "at step 17");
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
