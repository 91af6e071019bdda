//! What a game that hosts a battle can count on.

mod actions;
mod control;
mod corruption;
mod differences;
mod driving;
mod effects;
mod endless;
mod explanations;
mod fixtures;
mod handles;
mod inputs;
mod loadouts;
mod meddler;
mod movement;
mod patches;
mod previews;
mod recovery;
mod reloading;
mod replays;
mod rollback;
mod saves;
mod sharing;
mod showcase;
mod snapshots;
mod stored_content;
mod views;

use peleja::{Battle, Content, Control, Error, Failure, Number, Progress, Reason, Sources, UnitId};

use crate::harness::*;

/// Asserts that a call gave an error of this pattern, with these words in its message.
macro_rules! refuses {
    ($call:expr, $error:pat $(, $words:expr)?) => {
        match $call {
            Ok(_) => panic!("`{}` should be an error", stringify!($call)),
            Err(error) => {
                assert!(matches!(error, $error), "got {error:?}");
                $(assert!(error.to_string().contains($words), "`{error}` should say `{}`", $words);)?
            }
        }
    };
}
use refuses;

#[track_caller]
fn id(battle: &Battle, name: &str) -> UnitId {
    battle.unit_named(name).unwrap().id()
}

/// The battle of a scene, with the handles of `a` and `t`.
#[track_caller]
fn start(scene: &Scene) -> (Battle, UnitId, UnitId) {
    let battle = scene.battle();
    let (a, t) = (id(&battle, "a"), id(&battle, "t"));
    (battle, a, t)
}

/// The same, with `a` in the host's hands and, in turns, waited for.
#[track_caller]
fn in_hand(scene: &Scene) -> (Battle, UnitId, UnitId) {
    let (mut battle, a, t) = start(scene);
    battle.set_control(a, Control::Host).unwrap();
    if scene.in_turns() {
        assert_eq!(until_stopped(&mut battle), Progress::Waiting(a));
    }
    (battle, a, t)
}

#[track_caller]
fn until_stopped(battle: &mut Battle) -> Progress {
    loop {
        match battle.step().unwrap() {
            Progress::Running => {}
            stopped => return stopped,
        }
    }
}

/// The state after some steps, with their events.
#[track_caller]
fn steps(battle: &mut Battle, count: u32) -> Played {
    let mut events = Vec::new();
    for _ in 0..count {
        battle.step().unwrap();
        events.extend(events_of(battle));
    }
    Played(state_of(battle).set("events", events))
}

/// The state, with the events of the last call.
fn now(battle: &Battle) -> Played {
    Played(state_of(battle).set("events", events_of(battle)))
}

#[track_caller]
fn until_failure(battle: &mut Battle) -> Failure {
    loop {
        match battle.step() {
            Ok(Progress::Running) => {}
            Err(Error::Failed(failure)) => return *failure,
            other => panic!("expected a failed step, and got {other:?}"),
        }
    }
}

#[track_caller]
fn reason<T: std::fmt::Debug>(result: Result<T, Error>) -> Reason {
    match result {
        Err(Error::Refused(refusal)) => refusal.reason,
        other => panic!("expected a refusal, and got {other:?}"),
    }
}

#[track_caller]
fn number(text: &str) -> Number {
    text.parse().unwrap()
}

/// The battle's content with one value changed, as its next revision.
#[track_caller]
fn revised(battle: &Battle, path: &str, value: &str) -> Content {
    battle.content().revise(&battle.content().sources().set(path, value)).unwrap()
}

/// A definition of a unit to spawn, which does only what it is told.
fn dummy(health: i32) -> Value {
    json!({"resources": {"health": health}, "tactics": []})
}
