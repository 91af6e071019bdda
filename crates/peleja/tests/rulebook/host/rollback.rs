//! A sync test of GGRS, which goes back seven frames in every frame and compares checksums.

use std::collections::BTreeSet;

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use peleja::{Command, Mode, Point, Snapshot, Spawn};

use super::*;

const FRAMES: u32 = 300;

struct Session;

impl ggrs::Config for Session {
    type Input = u8;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Snapshot;
    type Address = ();
}

fn input(frame: u32, player: usize) -> u8 {
    fastrand::Rng::with_seed(u64::from(frame) * 2 + player as u64).u8(0..32)
}

fn new_game() -> Battle {
    let sources = showcase::battle(Mode::Realtime).content().sources().set("ends", "never");
    let mut battle = Battle::new(&Content::from_sources(&sources).unwrap(), 5).unwrap();
    battle.start_recording().unwrap();
    battle
}

/// Plays one frame, and tells the types of its events.
fn advance(battle: &mut Battle, inputs: [u8; 2]) -> Vec<Value> {
    let (archer, ogre) = (id(battle, "archer"), id(battle, "ogre"));
    for (input, team) in inputs.into_iter().zip(["heroes", "monsters"]) {
        let newest = battle.units().filter(|unit| unit.name().contains('#')).last().map(|unit| unit.id());
        match (input, newest) {
            (0..4, _) => {
                battle.spawn(&Spawn::new("wolf", team).at(Point::new(6, u32::from(input)))).map(drop)
            }
            (4..7, Some(newest)) => battle.despawn(newest),
            (7, _) => battle.queue(&Command::new(archer, "arrow", ogre)),
            (8..12, _) => battle.place(archer, Point::new(0, u32::from(input) - 8)),
            _ => Ok(()),
        }
        .unwrap();
    }
    battle.step().unwrap();
    events_of(battle).iter().map(|event| event["type"].clone()).collect()
}

/// Tells the battle, the types of its events and how often it was rolled back.
fn sync_test(
    mut advance: impl FnMut(&mut Battle, [u8; 2]) -> Vec<Value>,
) -> Result<(Battle, BTreeSet<String>, u32), GgrsError> {
    let mut session = SessionBuilder::<Session>::new()
        .with_num_players(2)?
        .with_check_distance(7)
        .start_synctest_session()?;
    let (mut battle, mut seen, mut rollbacks) = (new_game(), BTreeSet::new(), 0);
    for frame in 0..FRAMES {
        for player in 0..2 {
            session.add_local_input(player, input(frame, player))?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(battle.snapshot()), Some(battle.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    battle.restore(&cell.data().unwrap()).unwrap();
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let types = advance(&mut battle, [inputs[0].0, inputs[1].0]);
                    seen.extend(types.iter().map(|kind| kind.as_str().unwrap().to_owned()));
                }
            }
        }
    }
    Ok((battle, seen, rollbacks))
}

#[test]
fn rolling_back_every_frame_across_spawns_projectiles_and_expiries_stays_in_sync() {
    let (battle, seen, rollbacks) = sync_test(advance).unwrap();
    let wanted =
        ["spawned", "despawned", "launched", "impact", "fizzled", "status_expired", "zone_ended", "died"];
    same!(wanted.into_iter().filter(|kind| !seen.contains(*kind)).collect::<Value>(), []);
    assert_eq!(rollbacks, FRAMES - 8);

    let mut straight = new_game();
    (0..FRAMES).for_each(|frame| drop(advance(&mut straight, [input(frame, 0), input(frame, 1)])));
    assert_eq!(battle.difference(&straight), None);
    assert!(battle.replay().unwrap().to_bytes() == straight.replay().unwrap().to_bytes());
}

#[test]
fn the_sync_test_catches_a_game_that_keeps_state_outside_the_snapshot() {
    let mut calls = 0;
    let result = sync_test(|battle, inputs| {
        calls += 1;
        battle.place(id(battle, "mage"), Point::new(calls, 0)).unwrap();
        advance(battle, inputs)
    });
    assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
}
