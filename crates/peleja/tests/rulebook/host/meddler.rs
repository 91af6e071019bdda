//! The battles that the meddler's calls are made on.

use fastrand::Rng;

use super::*;
use crate::generator::generated;
use crate::generator::meddler::minion;
pub use crate::generator::meddler::{churn, meddle};

/// How many calls a property makes on each battle.
pub const CALLS: u64 = 120;

fn seeds() -> std::ops::Range<u64> {
    0..crate::properties::seeds() / 3
}

/// A new battle for each seed. Some are endless, and in some the host moves the units.
pub fn battles() -> impl Iterator<Item = (u64, Battle)> {
    seeds().filter_map(|seed| {
        let scene = match seed % 3 {
            0 => generated(seed),
            1 => generated(seed).set("ends", "never"),
            _ => generated(seed).set("ends", "never").set("movement", "host"),
        };
        Some((seed, Battle::new(&Content::from_sources(&scene.sources()).ok()?, seed).ok()?))
    })
}

/// Endless battles of over a hundred units, which is enough for the spatial index.
pub fn crowds() -> impl Iterator<Item = (u64, Battle)> {
    battles().filter(|(seed, _)| seed % 15 == 1).filter_map(|(seed, mut battle)| {
        let mut rng = Rng::with_seed(seed);
        for _ in 0..130 {
            battle.spawn(&minion(&mut rng, 40)).ok()?;
        }
        Some((seed, battle))
    })
}

/// Meddles alike with each battle and a twin that is also put through `detour`, which must leave no trace.
pub fn assert_twins_agree(mut detour: impl FnMut(&mut Battle, u64, u64)) {
    for (seed, mut battle) in battles() {
        let mut twin = battle.clone();
        for call in 0..CALLS {
            detour(&mut twin, seed, call);
            meddle_with_both(&mut twin, &mut battle, seed, call);
        }
    }
}

/// The same in crowds whose units come and go.
pub fn assert_crowded_twins_agree(mut detour: impl FnMut(&mut Battle, u64, u64)) {
    let mut replaced = 0;
    for (seed, mut battle) in crowds() {
        let mut twin = battle.clone();
        for call in 0..CALLS / 2 {
            if call % 4 == 0 {
                replaced += churn(&mut twin, seed, call).min(churn(&mut battle, seed, call));
            }
            detour(&mut twin, seed, call);
            meddle_with_both(&mut twin, &mut battle, seed, call);
        }
    }
    assert!(replaced > 300, "only {replaced} units were replaced");
}

fn meddle_with_both(twin: &mut Battle, battle: &mut Battle, seed: u64, call: u64) {
    let seen = [&mut *twin, &mut *battle].map(|battle| meddle(battle, seed, call));
    assert_eq!(seen[0], seen[1], "seed {seed}, call {call}: {:?}", twin.difference(battle));
}
