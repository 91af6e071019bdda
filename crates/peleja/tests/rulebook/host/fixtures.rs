//! Files of every format version that has been released still open, and play to what they did then.

use std::io::Write;
use std::path::PathBuf;

use peleja::{Mode, Replay};

use super::showcase::{self, MODES};
use super::*;

fn version_of(bytes: &[u8]) -> u32 {
    u32::from_le_bytes(bytes[8..12].try_into().unwrap())
}

/// The versions of saves and of replays that are written today.
fn present_versions() -> [u32; 2] {
    let mut battle = turns(1).battle();
    battle.start_recording().unwrap();
    [version_of(&battle.save()), version_of(&battle.replay().unwrap().to_bytes())]
}

fn path(format: &str, version: u32, mode: Mode, extension: &str) -> PathBuf {
    let name = format!("{format}-{version}-{}.{extension}", showcase::name(mode));
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", &name].iter().collect()
}

/// The bytes of a fixture, and its known result.
fn read(format: &str, version: u32, mode: Mode) -> (Vec<u8>, Value) {
    let [bytes, result] = ["bin", "json"].map(|extension| {
        let path = path(format, version, mode, extension);
        std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    });
    (bytes, serde_json::from_slice(&result).unwrap())
}

/// What must stay true in every later release, which may add events and fields.
fn result(battle: &Battle, events: Vec<Value>) -> Value {
    let played = Played(state_of(battle).set("events", events));
    let health: serde_json::Map<_, _> =
        battle.units().map(|unit| (unit.name().into(), json!(unit.health()))).collect();
    let damage: u64 = items(&played.hits()).iter().map(|amount| amount.as_u64().unwrap()).sum();
    json!({
        "ending": played.ending(), "steps": battle.steps(), "time": battle.time(), "health": health,
        "hits": played.count("damage"), "damage": damage, "expiries": played.count("status_expired"),
    })
}

fn result_of_save(bytes: &[u8]) -> Value {
    let mut battle = Battle::load(bytes).unwrap();
    let events = Played::of(&mut battle).events().to_vec();
    result(&battle, events)
}

fn result_of_replay(bytes: &[u8]) -> Value {
    let replay = Replay::from_bytes(bytes).unwrap();
    let (mut playback, mut events) = (replay.play().unwrap(), Vec::new());
    while playback.advance().unwrap() {
        events.extend(events_of(playback.battle()));
    }
    result(playback.battle(), events)
}

#[test]
fn a_save_of_every_version_plays_on_to_its_known_result() {
    for (version, mode) in (1..=present_versions()[0]).flat_map(|version| MODES.map(|mode| (version, mode))) {
        let (bytes, known) = read("save", version, mode);
        assert_eq!((version_of(&bytes), result_of_save(&bytes)), (version, known));
    }
}

#[test]
fn a_replay_of_every_version_verifies_and_ends_in_its_known_result() {
    for (version, mode) in (1..=present_versions()[1]).flat_map(|version| MODES.map(|mode| (version, mode))) {
        let (bytes, known) = read("replay", version, mode);
        assert_eq!((version_of(&bytes), result_of_replay(&bytes)), (version, known));
    }
}

#[test]
fn the_present_versions_are_written_as_their_fixtures_were() {
    let [save, replay] = present_versions();
    for mode in MODES {
        let (save, replay) = (read("save", save, mode).0, read("replay", replay, mode).0);
        assert!(Battle::load(&save).unwrap().save() == save, "saves have changed, and need a new version");
        assert!(
            Replay::from_bytes(&replay).unwrap().to_bytes() == replay,
            "replays have changed, and need a new version"
        );
    }
}

#[test]
fn the_saves_hold_projectiles_zones_summons_and_two_revisions() {
    for mode in MODES {
        let battle = Battle::load(&read("save", present_versions()[0], mode).0).unwrap();
        let revisions: Vec<_> =
            battle.units().flat_map(|unit| unit.statuses()).map(|status| status.revision()).collect();
        assert!(revisions.contains(&1) && revisions.contains(&2), "{mode:?}: {revisions:?}");
        assert!(battle.zones().count() > 0 && battle.units().any(|unit| unit.name().starts_with("wolf#")));
        assert_eq!((battle.projectiles().count() > 0, battle.outcome()), (mode == Mode::Realtime, None));
    }
}

/// It leaves alone the fixtures that exist.
#[test]
#[ignore = "writes files"]
fn write_the_missing_fixtures() {
    for mode in MODES {
        let mut battle = showcase::under_way(mode);
        let save = battle.save();
        battle.run().unwrap();
        let replay = battle.replay().unwrap().to_bytes();
        for (format, result, bytes) in
            [("save", result_of_save(&save), save), ("replay", result_of_replay(&replay), replay)]
        {
            let [binary, known] =
                ["bin", "json"].map(|extension| path(format, version_of(&bytes), mode, extension));
            if !binary.exists() {
                writeln!(std::fs::File::create(known).unwrap(), "{result:#}").unwrap();
                std::fs::write(binary, bytes).unwrap();
            }
        }
    }
}
