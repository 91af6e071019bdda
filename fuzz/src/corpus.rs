//! The first inputs of each target, made from the examples, the fixtures and generated battles.

use std::fs;
use std::path::{Path, PathBuf};

use peleja::{Battle, Content};

use crate::generator::generated;
use crate::generator::meddler::meddle;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
/// Larger inputs slow the search more than they widen it.
const LARGEST_SEED: usize = 48 << 10;

/// Adds the inputs to the target's corpus, under names that leave out those it has.
pub fn seed(target: &str, inputs: impl IntoIterator<Item = Vec<u8>>) {
    let corpus = Path::new(FOLDER).join("corpus").join(target);
    fs::create_dir_all(&corpus).expect("a folder for the corpus");
    for input in inputs.into_iter().filter(|input| input.len() <= LARGEST_SEED) {
        let name = format!("seed-{:016x}", xxhash_rust::xxh3::xxh3_64(&input));
        fs::write(corpus.join(name), input).expect("a seed to be written");
    }
}

fn paths(extension: &str) -> Vec<PathBuf> {
    let mut waiting =
        ["../examples", "../crates/peleja/tests/fixtures"].map(|it| Path::new(FOLDER).join(it)).to_vec();
    let mut found = Vec::new();
    while let Some(path) = waiting.pop() {
        if let Ok(listing) = fs::read_dir(&path) {
            waiting.extend(listing.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// The examples and fixtures of one kind.
pub fn files(extension: &str) -> impl Iterator<Item = Vec<u8>> {
    paths(extension).into_iter().flat_map(fs::read)
}

/// Battles under way and recording: each example, and generated ones that a host has meddled with.
pub fn battles() -> impl Iterator<Item = Battle> {
    let recording = |content: Content| {
        let mut battle = Battle::new(&content, 1).ok()?;
        battle.start_recording().ok().map(|()| battle)
    };
    let examples =
        paths("json").into_iter().flat_map(Content::load).filter_map(recording).map(|mut battle| {
            (0..12).for_each(|_| drop(battle.step()));
            battle
        });
    let meddled = (0..40).filter_map(move |seed| {
        let mut battle = recording(Content::from_sources(&generated(seed).sources()).ok()?)?;
        (0..30).for_each(|call| drop(meddle(&mut battle, seed, call)));
        Some(battle)
    });
    examples.chain(meddled)
}
