//! Files of every format version that has been released still open, whole.
//!
//! Each `.bin` file has beside it what the release that wrote it said of it. Those of version 1 were written by
//! af73989, from `showcase.json` and the `campaign` folder.

use std::path::PathBuf;

use peleja::{RULES_REVISION, Replay};

use super::showcase::{self, MODES};
use super::*;

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures"].iter().collect()
}

fn version_of(bytes: &[u8]) -> u32 {
    u32::from_le_bytes(bytes[8..12].try_into().unwrap())
}

/// The name, the bytes and the known result of each fixture whose name starts so.
pub fn fixtures(start: &str) -> Vec<(String, Vec<u8>, Value)> {
    let mut names: Vec<_> =
        std::fs::read_dir(folder()).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    let names = names.iter().filter_map(|name| name.to_str()?.strip_suffix(".bin"));
    let read = |name: &str| {
        let [bytes, known] =
            ["bin", "json"].map(|end| std::fs::read(folder().join(format!("{name}.{end}"))).unwrap());
        (name.to_owned(), bytes, serde_json::from_slice(&known).unwrap())
    };
    let found: Vec<_> = names.filter(|name| name.starts_with(start)).map(read).collect();
    assert!(!found.is_empty(), "no fixture starts with {start}");
    found
}

/// A later release may add fields.
#[track_caller]
pub fn assert_has(found: &Value, known: &Value, place: &str) {
    match known {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| assert_has(&found[key], it, &format!("{place}.{key}")))
        }
        Value::Array(known) => {
            known
                .iter()
                .enumerate()
                .for_each(|(at, it)| assert_has(&found[at], it, &format!("{place}.{at}")));
            assert_eq!(items(found).len(), known.len(), "{place}");
        }
        _ => assert_eq!(found, known, "{place}"),
    }
}

/// The events of a replay, and the battle that it ends in.
fn played(replay: &Replay) -> (Vec<Value>, Battle) {
    let (mut playback, mut events) = (replay.play().unwrap(), Vec::new());
    while playback.advance().unwrap() {
        events.extend(events_of(playback.battle()));
    }
    playback.play_on();
    while playback.advance().unwrap() {}
    (events, playback.into_battle())
}

#[test]
fn each_version_has_saves_and_replays_in_both_modes() {
    for version in 1..=version_of(&turns(1).battle().save()) {
        for (format, mode) in
            ["save", "replay"].into_iter().flat_map(|format| MODES.map(|mode| (format, mode)))
        {
            let found = fixtures(&format!("{format}-{version}-{}", showcase::name(mode)));
            assert_eq!(version_of(&found[0].1), version);
        }
    }
}

#[test]
fn a_save_of_every_version_still_opens_in_the_state_that_it_was_left_in() {
    for (name, bytes, known) in fixtures("save-") {
        let mut battle = Battle::load(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_has(&state_of(&battle), &known["state"], &name);
        assert_eq!(Battle::load(&battle.save()).unwrap().checksum(), battle.checksum(), "{name}");
        assert!(steps(&mut battle, 60).count("damage") > 0, "{name}");
    }
}

#[test]
fn a_replay_of_version_1_still_opens_and_plays_to_the_end_of_its_battle() {
    for (name, bytes, _) in fixtures("replay-1") {
        let replay = Replay::from_bytes(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(replay.rules_revision(), None);
        let battle = played(&replay).1;
        assert_eq!(battle.outcome().is_none(), name.ends_with("setup"), "{name}");
        // What has been played again is a replay like any other.
        assert_eq!(played(&battle.replay().unwrap()).1.checksum(), battle.checksum(), "{name}");
    }
}

#[test]
fn a_later_replay_still_opens_and_ends_in_its_recorded_state_under_any_rules() {
    for (name, bytes, known) in fixtures("replay-2") {
        let replay = Replay::from_bytes(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_has(&state_of(&replay.resume().unwrap()), &known["state"], &name);
        let mut playback = replay.play().unwrap();
        loop {
            match playback.advance() {
                Ok(true) => {}
                Ok(false) => break,
                Err(Error::Diverged { rules, .. }) => {
                    assert!(rules < RULES_REVISION, "{name}: raise RULES_REVISION")
                }
                Err(other) => panic!("{name}: {other}"),
            }
        }
        assert_eq!(playback.battle().outcome(), replay.resume().unwrap().outcome(), "{name}");
    }
}

#[test]
fn a_save_goes_on_as_it_did_until_it_meets_a_corrected_rule() {
    for (name, bytes, known) in fixtures("save-") {
        let count = known["steps"].as_u64().unwrap_or(0) as u32;
        let known = known.get("events").cloned().unwrap_or(json!([]));
        let mut events = steps(&mut Battle::load(&bytes).unwrap(), count).events().to_vec();
        events.truncate(items(&known).len());
        assert_has(&events.into(), &known, &name);
    }
}

#[test]
fn a_replay_of_version_1_gives_the_same_events_until_it_meets_a_corrected_rule() {
    for (name, bytes, known) in fixtures("replay-1") {
        let mut events = played(&Replay::from_bytes(&bytes).unwrap()).0;
        events.truncate(items(&known["events"]).len());
        assert_has(&events.into(), &known["events"], &name);
    }
}

#[test]
fn a_cell_inside_a_file_of_version_1_keeps_the_value_that_it_had() {
    let converted = Battle::load(&fixtures("save-1-campaign-turns")[0].1).unwrap().save();
    let state = now(&Battle::load(&converted).unwrap());
    // The cells are `1.200`, `(5)` and `2020-01-05`, and the lower half of a merged 12.
    same!(["wage", "debt", "born"].map(|stat| state.stat("sentry_1", stat)), [1.2, 5, 2014]);
    same!([state.stat("bear", "might"), state.stat("boar", "might")], [12, 4]);
}

#[test]
fn a_corpse_in_a_save_of_version_1_is_revived_with_its_passives() {
    // A generated battle, in which `red0` started with `s0` and is dead.
    let mut battle = Battle::load(&std::fs::read(folder().join("corpse-1.bin")).unwrap()).unwrap();
    let healer = battle.units().find(|unit| unit.is_alive()).unwrap().id();
    let corpse = battle.unit_named("red0").unwrap().id();
    battle.apply(healer, corpse, &peleja::Effect::revive(None)).unwrap();
    let revived = battle.unit(corpse).unwrap();
    let statuses: Vec<_> =
        revived.statuses().map(|status| (status.definition().id(), status.is_active())).collect();
    assert_eq!(statuses, [("s0", true)]);
}

#[test]
fn the_saves_hold_projectiles_zones_summons_and_two_revisions() {
    for name in ["save-1-turns", "save-1-realtime", "save-2-turns", "save-2-realtime"] {
        let battle = Battle::load(&fixtures(name)[0].1).unwrap();
        assert!(
            battle.units().flat_map(|unit| unit.statuses()).any(|status| status.revision() == 2),
            "{name}"
        );
        assert!(battle.zones().count() > 0 && battle.units().any(|unit| unit.name().starts_with("wolf#")));
        assert_eq!((battle.projectiles().count() > 0, battle.outcome()), (name.ends_with("realtime"), None));
    }
}

/// It leaves alone the fixtures that exist.
#[test]
#[ignore = "writes files"]
fn write_the_missing_fixtures() {
    let write = |name: String, bytes: Vec<u8>, battle: &Battle| {
        let (path, mut state) =
            (folder().join(name.replace('#', &version_of(&bytes).to_string())), state_of(battle));
        if !path.with_extension("bin").exists() {
            state.as_object_mut().unwrap().remove("hash");
            std::fs::write(path.with_extension("json"), format!("{}\n", json!({"state": state}))).unwrap();
            std::fs::write(path.with_extension("bin"), bytes).unwrap();
        }
    };
    for mode in MODES {
        let (mut battle, mode) = (showcase::under_way(mode), showcase::name(mode));
        write(format!("save-#-{mode}"), battle.save(), &battle);
        battle.run().unwrap();
        write(format!("replay-#-{mode}"), battle.replay().unwrap().to_bytes(), &battle);
        let campaign = Battle::load(&fixtures(&format!("save-1-campaign-{mode}"))[0].1).unwrap();
        write(format!("save-#-campaign-{mode}"), campaign.save(), &campaign);
    }
}
