//! A file that is cut short, damaged, foreign or newer gets a clear error: never a panic or a huge allocation.

use fastrand::Rng;
use peleja::{Command, Replay};

use super::showcase::{self, MODES};
use super::*;
use crate::harness::tampering::{HEADER, after_the_content, overwrite, resealed};

/// Far more than these small battles need.
const MOST_BYTES: u64 = 32 << 20;

/// Opens a file, and plays on.
type Opener = fn(&[u8]) -> Result<(), Error>;
type File = (Vec<u8>, Opener);

fn files() -> Vec<File> {
    let of = |battle: Battle| -> [File; 2] {
        [(battle.save(), play_save), (battle.replay().unwrap().to_bytes(), play_replay)]
    };
    MODES.map(showcase::under_way).into_iter().flat_map(of).collect()
}

fn play_save(bytes: &[u8]) -> Result<(), Error> {
    let mut battle = Battle::load(bytes)?;
    for step in 0..40 {
        if step % 20 == 0 {
            look_at(&battle);
        }
        match battle.step() {
            Ok(Progress::Waiting(_)) => drop(battle.end_turn()),
            Ok(_) => drop(events_of(&battle)),
            Err(_) => break,
        }
    }
    battle.save();
    Ok(())
}

fn look_at(battle: &Battle) {
    state_of(battle);
    for unit in battle.units().take(3) {
        std::hint::black_box((unit.label(), unit.activity(), unit.approach()));
        for action in battle.actions(unit.id()).unwrap_or_default().iter().take(1) {
            let target = action.targets.first().map_or(unit.id(), |target| target.0);
            battle.preview(&Command::new(unit.id(), action.ability.id(), target)).ok();
        }
    }
}

fn play_replay(bytes: &[u8]) -> Result<(), Error> {
    let replay = Replay::from_bytes(bytes)?;
    // Unverified, the calls after the damaged one are played too.
    let mut unverified = replay.play_with(replay.content())?;
    while unverified.advance().unwrap_or(false) {}
    let mut playback = replay.play()?;
    while playback.advance()? {}
    Ok(())
}

#[test]
fn whole_files_open() {
    files().iter().for_each(|(bytes, open)| open(bytes).unwrap());
}

#[test]
fn every_truncation_is_an_error() {
    for (bytes, open) in files() {
        for length in 0..bytes.len() {
            refuses!(
                open(&bytes[..length]),
                Error::Unreadable(_),
                if length < 8 { "not a Peleja" } else { "cut short" }
            );
        }
    }
}

#[test]
fn every_truncation_is_an_error_even_with_the_hash_made_right() {
    for (bytes, open) in files() {
        for length in HEADER..bytes.len() {
            refuses!(open(&resealed(bytes[..length].to_vec())), Error::Unreadable(_), "damaged");
        }
    }
}

#[test]
fn a_flipped_bit_in_any_byte_or_an_added_byte_is_an_error() {
    for (mut bytes, open) in files() {
        for place in 0..bytes.len() {
            bytes[place] ^= 1 << (place % 8);
            refuses!(open(&bytes), Error::Unreadable(_));
            bytes[place] ^= 1 << (place % 8);
        }
        bytes.push(0);
        refuses!(open(&bytes), Error::Unreadable(_), "damaged");
    }
}

#[test]
fn a_foreign_file_is_told_for_what_it_is() {
    let files = files();
    refuses!(Battle::load(&files[1].0), Error::Unreadable(_), "a Peleja replay, not a save");
    refuses!(Replay::from_bytes(&files[0].0), Error::Unreadable(_), "a Peleja save, not a replay");
    refuses!(Battle::load(br#"{"mode": "turns", "teams": {}}"#), Error::Unreadable(_), "not a Peleja save");
    refuses!(Replay::from_bytes(&[0xff; 64]), Error::Unreadable(_), "not a Peleja replay");
}

#[test]
fn a_newer_file_says_so() {
    for (mut bytes, open) in files() {
        bytes[8] += 1;
        refuses!(open(&bytes), Error::Unreadable(_), "from a newer release");
    }
}

/// Opens each damaged file with its hash made right. Some must be refused and some played, or this shows nothing.
fn survive(open: Opener, damaged: impl Iterator<Item = (String, Vec<u8>)>) {
    let (mut played, mut refused, mut panicked) = (0, 0, Vec::new());
    for (damage, bytes) in damaged {
        let bytes = resealed(bytes);
        let counted = allocation_counter::measure(|| match std::panic::catch_unwind(|| open(&bytes)) {
            Ok(Ok(()) | Err(Error::Diverged { .. })) => played += 1,
            Ok(Err(_)) => refused += 1,
            Err(_) => panicked.push(damage.clone()),
        });
        assert!(counted.bytes_max < MOST_BYTES, "{damage}: {counted:?}");
    }
    assert!(panicked.is_empty(), "{panicked:?}");
    assert!(played > 0 && refused > 0, "{played} played, {refused} refused");
}

#[test]
fn random_damage_with_the_hash_made_right_never_panics_or_takes_much_memory() {
    for (whole, open) in files() {
        let damage = |seed| {
            let (mut bytes, mut rng) = (whole.clone(), Rng::with_seed(seed));
            let from = if seed % 4 == 0 { HEADER } else { after_the_content(&whole) };
            for _ in 0..rng.u32(1..=3) {
                let place = rng.usize(from..bytes.len());
                match rng.u32(0..4) {
                    0 => bytes[place] ^= 1 << rng.u32(0..8),
                    1 => overwrite(&mut bytes, place, rng.u64(..) >> rng.u32(0..64)),
                    _ => overwrite(&mut bytes, place, rng.u64(0..12)),
                }
            }
            (format!("seed {seed}"), bytes)
        };
        survive(open, (0..crate::properties::seeds()).map(damage));
    }
}

#[test]
fn a_length_that_the_file_does_not_have_takes_no_memory() {
    for (whole, open) in files() {
        // The number of revisions, the length of the entry's name, and the number of files.
        for place in [HEADER, HEADER + 1, HEADER + 2 + "showcase.json".len()] {
            for length in [u32::MAX.into(), u64::MAX >> 1] {
                let mut bytes = whole.clone();
                overwrite(&mut bytes, place, length);
                let bytes = resealed(bytes);
                let counted =
                    allocation_counter::measure(|| refuses!(open(&bytes), Error::Unreadable(_), "damaged"));
                assert!(counted.bytes_max < MOST_BYTES, "{counted:?}");
            }
        }
        let mut bytes = whole.clone();
        bytes[12..20].fill(0xff);
        refuses!(open(&bytes), Error::Unreadable(_), "cut short");
    }
}

/// With `PELEJA_SEEDS=10000` it tries every number of each file at every extreme.
#[test]
fn nor_does_a_number_at_an_extreme() {
    // Signed numbers are zigzagged, so the last two are their least and their greatest.
    const EXTREMES: [u64; 7] = [0, 1, 5, u16::MAX as u64, u32::MAX as u64, u64::MAX - 1, u64::MAX];
    for (whole, open) in files() {
        let numbers = (after_the_content(&whole)..whole.len()).filter(|place| whole[place - 1] & 0x80 == 0);
        let mut cases: Vec<_> = numbers.flat_map(|place| EXTREMES.map(|value| (place, value))).collect();
        Rng::with_seed(1).shuffle(&mut cases);
        let damage = |&(place, value)| {
            let mut bytes = whole.clone();
            overwrite(&mut bytes, place, value);
            (format!("{value} at {place}"), bytes)
        };
        survive(open, cases.iter().take(crate::properties::seeds() as usize * 2).map(damage));
    }
}
