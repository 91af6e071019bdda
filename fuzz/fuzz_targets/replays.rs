//! The input is a replay. One that reads is played as recorded, and then unverified, which gets past a changed call.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use peleja::{Detail, Playback, Replay};
use peleja_fuzz::{corpus, mutation, probing};

const MOST_CALLS: usize = 80;

fn seed() {
    let fixtures = corpus::files("bin").filter(|bytes| Replay::from_bytes(bytes).is_ok());
    let recorded = corpus::battles().filter_map(|battle| battle.replay()).map(|replay| replay.to_bytes());
    corpus::seed("replays", recorded.chain(fixtures));
}

fn play(mut playback: Playback, calls: usize) {
    playback.set_detail(Detail::Explanations);
    for _ in 0..calls.min(MOST_CALLS) {
        if probing::is_crowded(playback.battle()) {
            return;
        }
        if !playback.advance().unwrap_or(false) {
            break;
        }
        probing::tell_events(playback.battle());
    }
    probing::look_at(playback.battle());
}

fuzz_target!(init: seed(), |input: &[u8]| {
    let Ok(replay) = Replay::from_bytes(input) else { return };
    assert!(replay.bookmarks().all(|(calls, _)| calls < replay.calls()));
    for playback in [replay.play(), replay.play_with(replay.content())].into_iter().flatten() {
        play(playback, replay.calls() + 2);
    }
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutation::stored(buffer, size, most, seed)
});
