//! The input is a save. One that loads is read, played on and rolled back.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use peleja::Battle;
use peleja_fuzz::generator::meddler::meddle;
use peleja_fuzz::{corpus, mutation, probing};

fn seed() {
    let fixtures = corpus::files("bin").filter(|bytes| Battle::load(bytes).is_ok());
    corpus::seed("saves", corpus::battles().map(|battle| battle.save()).chain(fixtures));
}

fuzz_target!(init: seed(), |input: &[u8]| {
    let Some(mut battle) = Battle::load(input).ok().filter(|battle| !probing::is_crowded(battle)) else { return };
    probing::look_at(&battle);
    probing::preview(&battle);
    let snapshot = battle.snapshot();
    probing::play(&mut battle, 12);
    let played = battle.checksum();
    battle.restore(&snapshot).expect("its own snapshot to be restored");
    probing::play(&mut battle, 12);
    assert_eq!(battle.checksum(), played, "it went another way after a restore");
    for call in 0..6 {
        meddle(&mut battle, played, call);
    }
    probing::look_at(&battle);
    battle.save();
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutation::stored(buffer, size, most, seed)
});
