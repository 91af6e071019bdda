//! What holds for any content, shown on generated scenarios. `PELEJA_SEEDS` sets how many.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use peleja::{Battle, Content, Detail, Progress};

use crate::generator::{SABOTAGE, effect_positions, generated, has_map, mixes_everything, sabotaged};
use crate::harness::*;

pub fn seeds() -> u64 {
    std::env::var("PELEJA_SEEDS").map_or(120, |text| text.parse().expect("PELEJA_SEEDS is a whole number"))
}

/// Each seed's generated content, if it loads.
pub static CONTENTS: LazyLock<Vec<(u64, Content)>> =
    LazyLock::new(|| (0..seeds()).filter_map(|seed| Some((seed, load(&generated(seed))?))).collect());

fn load(scene: &Scene) -> Option<Content> {
    Content::from_json(&scene.0.to_string()).inspect_err(|error| println!("{error}")).ok()
}

/// A new battle for each content. A starting status can fail, and then there is none.
fn battles() -> impl Iterator<Item = (u64, &'static Content, Battle)> {
    CONTENTS.iter().filter_map(|(seed, content)| Some((*seed, content, Battle::new(content, *seed).ok()?)))
}

/// The checksum after each step, and the error that stopped the battle, if one did.
fn trace(battle: &mut Battle) -> (Vec<u64>, Option<String>) {
    let mut checksums = vec![battle.checksum()];
    loop {
        let progress = battle.step();
        checksums.push(battle.checksum());
        if !matches!(progress, Ok(Progress::Running)) {
            return (checksums, progress.err().map(|error| error.to_string()));
        }
    }
}

#[test]
fn generated_scenarios_load_do_things_and_sometimes_fail() {
    assert!(battles().count() as u64 * 10 >= seeds() * 9, "only {} load and start", battles().count());
    let (mut steps, mut busy, mut seen) = (0, 0, BTreeSet::new());
    let mut failed = 0;
    for (_, _, mut battle) in battles() {
        loop {
            let progress = battle.step();
            let events = events_of(&battle);
            steps += 1;
            busy += usize::from(
                events.iter().any(|event| !event["amount"].is_null() || !event["status_id"].is_null()),
            );
            seen.extend(events.iter().map(|event| event["type"].as_str().unwrap().to_owned()));
            failed += u64::from(progress.is_err());
            if !matches!(progress, Ok(Progress::Running)) {
                break;
            }
        }
    }
    println!(
        "{} battles, {failed} failed; {steps} steps, {busy} changed a resource or a status",
        battles().count()
    );
    assert!(busy * 5 > steps && failed * 30 > seeds() && failed * 3 < seeds());
    let expected = "round_started turn_started turn_ended windup_started used refused interrupted launched impact fizzled \
        damage heal resource_changed status_applied status_changed status_expired status_removed immune cancelled redirected \
        dodged died spawned despawned revived pushed zone_started zone_ended rolled cards_moved card_changed intended ended team_changed turn_changed \
        moved terrain_changed";
    same!(expected.split(' ').filter(|kind| !seen.contains(*kind)).collect::<Value>(), []);
}

#[test]
fn gear_cards_and_changes_of_side_meet_on_one_unit_and_outlive_a_save_at_every_step() {
    let mut modes = BTreeSet::new();
    for (seed, _, mut battle) in battles().filter(|(seed, ..)| mixes_everything(*seed)) {
        let mut seen = BTreeSet::new();
        loop {
            let mut loaded = Battle::load(&battle.save()).unwrap();
            let progress = battle.step().ok();
            assert_eq!((loaded.step().ok(), loaded.checksum()), (progress, battle.checksum()), "seed {seed}");
            let events = events_of(&battle).into_iter().filter(|event| event["target"] == "red0");
            seen.extend(events.map(|event| event["type"].as_str().unwrap().to_owned()));
            if progress != Some(Progress::Running) || battle.steps() > 25 {
                break;
            }
        }
        if ["equipped", "transformed", "cards_moved", "team_changed"].iter().all(|kind| seen.contains(*kind))
        {
            modes.insert(seed % 2);
        }
    }
    assert_eq!(modes.len(), 2);
}

#[test]
fn the_same_seed_gives_the_same_battle_even_after_a_reset() {
    for (seed, content, mut battle) in battles() {
        let first = trace(&mut battle);
        let Ok(mut other) = Battle::new(content, seed + 1) else { continue };
        // Leaves another battle's traces for the reset to clear.
        let _ = other.run();
        assert_ne!(other.checksum(), battle.checksum(), "seed {seed}");
        other.reset(seed).unwrap();
        assert_eq!(trace(&mut other), first, "seed {seed}");
        assert_eq!(state_of(&other), state_of(&battle), "seed {seed}");
    }
}

#[test]
fn a_reset_that_copies_what_units_start_with_gives_the_same_battle() {
    for (seed, content, mut battle) in battles().take(40) {
        battle.expect_many_resets();
        for seed in seed..seed + 5 {
            let anew = Battle::new(content, seed).and_then(|mut anew| anew.run().map(|_| anew.checksum()));
            let copied = battle.reset(seed).and_then(|()| battle.run().map(|_| battle.checksum()));
            assert_eq!(copied.ok(), anew.ok(), "seed {seed}");
        }
    }
}

#[test]
fn running_to_the_end_equals_stepping() {
    for (seed, content, mut battle) in battles() {
        let (checksums, error) = trace(&mut battle);
        let mut other = Battle::new(content, seed).unwrap();
        assert_eq!(other.run().err().map(|error| error.to_string()), error, "seed {seed}");
        assert_eq!(Some(&other.checksum()), checksums.last(), "seed {seed}");
    }
}

#[test]
fn no_shortcut_changes_a_result() {
    for (seed, _, mut battle) in battles() {
        // Some shortcuts are taken only when nobody listens.
        battle.set_detail(Detail::Off);
        let with_shortcuts = trace(&mut battle);
        battle.forbid_shortcuts();
        battle.reset(seed).unwrap();
        assert_eq!(trace(&mut battle), with_shortcuts, "seed {seed}");
    }
}

#[test]
fn the_level_of_detail_changes_nothing() {
    for (seed, _, mut battle) in battles() {
        let first = trace(&mut battle);
        for detail in [Detail::Off, Detail::Explanations] {
            battle.reset(seed).unwrap();
            battle.set_detail(detail);
            assert_eq!(trace(&mut battle), first, "seed {seed}");
        }
    }
}

#[test]
fn resources_stay_within_bounds_and_the_dead_hold_nothing() {
    for (seed, content, mut battle) in battles() {
        let mut steps = 0;
        while let Ok(Progress::Running) = battle.step() {
            steps += 1;
            let state = state_of(&battle);
            for (id, unit) in
                state["units"].as_object().unwrap().iter().filter(|(_, unit)| unit["arrived"] != false)
            {
                for (name, amount) in unit["resources"].as_object().unwrap() {
                    let maximum = unit["stats"][format!("max_{name}")].as_f64().unwrap().max(0.0);
                    assert!(
                        (0.0..=maximum).contains(&amount.as_f64().unwrap()),
                        "seed {seed}, step {steps}, {id}: {unit}"
                    );
                }
                assert_eq!(
                    unit["alive"],
                    unit["resources"]["health"] != 0
                        || items(&unit["statuses"]).iter().any(|held| held["status_id"] == "dying"),
                    "seed {seed}, step {steps}, {id}: {unit}"
                );
                assert!(
                    unit["alive"] == true || items(&unit["statuses"]).is_empty(),
                    "seed {seed}, step {steps}, {id}: {unit}"
                );
            }
        }
        let mut unwatched = Battle::new(content, seed).unwrap();
        let _ = unwatched.run();
        assert_eq!(unwatched.checksum(), battle.checksum(), "seed {seed}: looking at a battle changed it");
    }
}

#[test]
fn on_a_map_nobody_stands_in_a_wall_and_in_turns_no_two_share_a_cell() {
    let mut modes = BTreeSet::new();
    for (seed, _, mut battle) in battles().filter(|(seed, ..)| has_map(*seed)) {
        modes.insert(seed % 2);
        while let Ok(Progress::Running) = battle.step() {
            let map = battle.map().unwrap();
            let cells: Vec<_> = battle.units().flat_map(|unit| map.cells_under(unit)).collect();
            let walled = cells.iter().find(|&&cell| map.terrain(cell).blocks_flying);
            assert_eq!(walled, None, "seed {seed}, step {}", battle.steps());
            let distinct: BTreeSet<_> = cells.iter().map(|&cell| map.cell_name(cell)).collect();
            assert!(seed % 2 == 1 || distinct.len() == cells.len(), "seed {seed}, step {}", battle.steps());
        }
    }
    assert_eq!(modes.len(), 2);
}

/// Plays to the first failure, if there is one, and returns its error after checking that it left no trace.
fn fail_cleanly(content: &Content, seed: u64) -> Option<String> {
    let mut battle = Battle::new(content, seed).ok()?;
    let (checksums, error) = trace(&mut battle);
    let error = error?;
    // The twin stops just short of the step that failed.
    let mut twin = Battle::new(content, seed).unwrap();
    (2..checksums.len()).for_each(|_| assert!(twin.step().is_ok()));
    for _ in 0..2 {
        assert_eq!(battle.checksum(), twin.checksum(), "seed {seed}: {error}");
        assert_eq!(state_of(&battle), state_of(&twin), "seed {seed}: {error}");
        assert_eq!(battle.events().count(), 0, "seed {seed}: {error}");
        assert_eq!(battle.step().err().map(|again| again.to_string()).as_ref(), Some(&error), "seed {seed}");
    }
    Some(error)
}

#[test]
fn a_failed_step_changes_nothing() {
    assert!(CONTENTS.iter().filter_map(|(seed, content)| fail_cleanly(content, *seed)).count() > 0);
}

#[test]
fn a_failure_after_any_effect_changes_nothing() {
    let (mut tried, mut reached) = (0, 0);
    for seed in 0..seeds() / 20 {
        for position in 0..effect_positions(seed) {
            let error = load(&sabotaged(seed, position)).and_then(|content| fail_cleanly(&content, seed));
            tried += 1;
            reached += usize::from(error.is_some_and(|error| error.contains(SABOTAGE)));
        }
    }
    assert!(reached * 4 > tried, "only {reached} of {tried} injected failures were reached");
}

/// For comparing two builds, when a change must alter no result.
#[test]
#[ignore = "writes files"]
fn write_the_generated_scenarios() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated");
    std::fs::create_dir_all(&folder).unwrap();
    for seed in 0..seeds() {
        std::fs::write(folder.join(format!("{seed}.json")), generated(seed).0.to_string()).unwrap();
    }
}
