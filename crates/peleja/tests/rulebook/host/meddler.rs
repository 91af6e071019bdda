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
