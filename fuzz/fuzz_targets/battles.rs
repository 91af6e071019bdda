//! The input is 16-bit words: the generator's seed, the kind of battle, six edits of its content (0 for none),
//! and then the host's calls.

#![no_main]

use fastrand::Rng;
use libfuzzer_sys::fuzz_target;
use peleja::{Battle, Detail, Replay};
use peleja_fuzz::generator::generated;
use peleja_fuzz::generator::meddler::{meddle, minion};
use peleja_fuzz::{corpus, mutation, probing};

const EDITS: usize = 6;
const MOST_CALLS: usize = 48;

fn start(seed: u64, kind: u64, edits: &[u64]) -> Option<Battle> {
    let mut scene = match kind % 4 {
        0 | 1 => generated(seed),
        2 => generated(seed).set("ends", "never"),
        _ => generated(seed).set("ends", "never").set("movement", "host"),
    };
    mutation::edit_json(&mut scene.0, edits.iter().copied().filter(|edit| *edit != 0), false);
    let battle = Battle::new(&probing::load(&scene.sources())?, seed).ok()?;
    (!probing::is_crowded(&battle)).then_some(battle)
}

fn running_equals_stepping(battle: &Battle) {
    let (mut stepped, mut run) = (battle.clone(), battle.clone());
    if !battle.content().is_endless() && probing::play(&mut stepped, 110) {
        let failure = stepped.step().err().map(|error| error.to_string());
        assert_eq!(run.run().err().map(|error| error.to_string()), failure);
        assert!(run.checksum() == stepped.checksum(), "`run` differs: {:?}", run.difference(&stepped));
    }
}

/// One battle goes straight on and records. Its twin is rolled back in each call, and saved and loaded halfway.
fn meddle_with(battle: &mut Battle, seed: u64, calls: &[u64]) {
    let (mut twin, mut snapshot) = (battle.clone(), battle.snapshot());
    for (place, &call) in calls.iter().enumerate() {
        if probing::is_crowded(battle) {
            break;
        }
        if place == calls.len() / 2 {
            twin = probing::saved_and_loaded(&twin);
            probing::look_at(&twin);
            probing::preview(&twin);
        }
        twin.snapshot_into(&mut snapshot);
        drop(twin.step());
        twin.restore(&snapshot).expect("its own snapshot to be restored");
        let seen = [&mut twin, &mut *battle].map(|battle| meddle(battle, seed, call));
        assert_eq!(seen[0], seen[1], "call {place}: {:?}", twin.difference(battle));
    }
}

fn its_replay_verifies(battle: &Battle) {
    let bytes = battle.replay().expect("a recording").to_bytes();
    let replay = Replay::from_bytes(&bytes).expect("a battle's own replay to read");
    let mut playback = replay.play().expect("the replay to start");
    playback.set_detail(Detail::Off);
    while playback.advance().expect("the replay to verify") {}
    assert_eq!(playback.battle().checksum(), battle.checksum());
}

fn seed() {
    let input = |seed: u16| {
        let words = [seed, seed / 2].into_iter().chain([0; EDITS]).chain(1..=MOST_CALLS as u16 / 2);
        words.flat_map(u16::to_le_bytes).collect()
    };
    corpus::seed("battles", (0..64).map(input));
}

fuzz_target!(init: seed(), |input: &[u8]| {
    let words = input.as_chunks().0.iter().map(|word| u16::from_le_bytes(*word).into());
    let words: Vec<u64> = words.take(2 + EDITS + MOST_CALLS).collect();
    let Some((&[seed, kind, ref edits @ ..], calls)) = words.split_at_checked(2 + EDITS) else { return };
    let Some(mut battle) = start(seed, kind, edits) else { return };
    running_equals_stepping(&battle);
    battle.start_recording().expect("a new battle to record");
    // Enough units for the spatial index.
    if kind % 32 == 2 {
        let rng = &mut Rng::with_seed(seed);
        (0..100).for_each(|_| drop(battle.spawn(&minion(rng, 40))));
    }
    meddle_with(&mut battle, seed, calls);
    if kind % 3 == 0 {
        its_replay_verifies(&battle);
    }
});
