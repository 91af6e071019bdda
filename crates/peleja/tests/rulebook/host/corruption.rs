//! A file that is cut short, damaged, foreign or newer gets a clear error: never a panic or a huge allocation.

use fastrand::Rng;
use peleja::{Command, Replay};

use super::fixtures::fixtures;
use super::showcase::{self, MODES};
use super::*;
use crate::harness::tampering::{HEADER, edited, inflated, resealed, unpacked, with_body};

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

fn files_of_version_1() -> Vec<File> {
    let first = |name| fixtures(name).remove(0).1;
    vec![
        (first("save-1-realtime"), play_save),
        (first("save-1-turns"), play_save),
        (first("replay-1-setup"), play_replay),
    ]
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
        let body = inflated(&bytes);
        for length in (0..body.len()).step_by(97) {
            refuses!(open(&with_body(&bytes, &body[..length])), Error::Unreadable(_), "damaged");
        }
        refuses!(open(&resealed(bytes[..bytes.len() / 2].to_vec())), Error::Unreadable(_), "damaged");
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
fn random_damage_to_a_file_of_version_1_never_panics_or_takes_much_memory() {
    for (whole, open) in files_of_version_1() {
        // The built-in content is the last text before the state or the calls.
        let after_the_content = whole.windows(3).rposition(|text| text == b"\n}\n").unwrap() + 3;
        let damage = |seed| {
            let (mut bytes, mut rng) = (whole.clone(), Rng::with_seed(seed));
            let place = rng.usize(if seed % 4 == 0 { HEADER } else { after_the_content }..bytes.len());
            bytes[place] = if rng.bool() { bytes[place] ^ 1 << rng.u32(0..8) } else { rng.u8(0..12) };
            (format!("seed {seed}"), bytes)
        };
        survive(open, (0..crate::properties::seeds() / 2).map(damage));
    }
}

#[test]
fn nor_does_an_edit_to_the_definitions_inside_a_file() {
    const WORDS: [&str; 8] = ["0", "-1", "null", "[]", "{}", "\"x\"", "99999999", "0.000001"];
    for (whole, open) in files() {
        let damage = |seed| {
            let (mut rng, mut change) = (Rng::with_seed(seed), String::new());
            let bytes = edited(&whole, |file| {
                let text = &mut file["origins"]["revisions"][0]["content"]["documents"][0];
                let mut definitions: Value = serde_json::from_str(text.as_str().unwrap()).unwrap();
                let (path, word) = (rng.choice(paths(&definitions)).unwrap(), rng.choice(WORDS).unwrap());
                *definitions.pointer_mut(&path).unwrap() = serde_json::from_str(word).unwrap();
                (*text, change) = (definitions.to_string().into(), format!("{word} at {path}"));
            });
            (change, bytes)
        };
        survive(open, (0..crate::properties::seeds() / 2).map(damage));
    }
}

#[test]
fn a_length_that_the_file_does_not_have_takes_no_memory() {
    for (whole, open) in files() {
        // A list, a map and a text of 2³² − 1 items, as the revisions and as a field that is not known.
        for (field, marker) in
            [&b"revisions"[..], b"something"].into_iter().flat_map(|it| [0xdd, 0xdf, 0xdb].map(|m| (it, m)))
        {
            let body = [&b"\x81\xa7origins\x81\xa9"[..], field, &[marker, 0xff, 0xff, 0xff, 0xff]].concat();
            let bytes = with_body(&whole, &body);
            let counted =
                allocation_counter::measure(|| refuses!(open(&bytes), Error::Unreadable(_), "damaged"));
            assert!(counted.bytes_max < MOST_BYTES, "{counted:?}");
        }
        let nested = [&b"\x81\xa1x"[..], &[0x91; 100_000]].concat();
        refuses!(open(&with_body(&whole, &nested)), Error::Unreadable(_), "damaged");
        let mut bytes = whole.clone();
        bytes[12..20].fill(0xff);
        refuses!(open(&bytes), Error::Unreadable(_), "cut short");
    }
}

/// The JSON pointer of everything inside `value`.
fn paths(value: &Value) -> Vec<String> {
    let parts: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, part)| (key.clone(), part)).collect(),
        _ => value
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(at, part)| (at.to_string(), part))
            .collect(),
    };
    let under = |(key, part): (String, &Value)| {
        [String::new()].into_iter().chain(paths(part)).map(move |rest| format!("/{key}{rest}"))
    };
    parts.into_iter().flat_map(under).collect()
}

/// With `PELEJA_SEEDS=20000` it tries every number of each file at every extreme.
#[test]
fn nor_does_a_number_at_an_extreme() {
    let extremes =
        [json!(0), json!(5), json!(-1), json!(u16::MAX), json!(u32::MAX), json!(i64::MIN), json!(i64::MAX)];
    for (whole, open) in files() {
        let file = unpacked(&whole);
        let numbers = paths(&file).into_iter().filter(|path| file.pointer(path).unwrap().is_number());
        let mut cases: Vec<_> =
            numbers.flat_map(|path| extremes.clone().map(|value| (path.clone(), value))).collect();
        Rng::with_seed(1).shuffle(&mut cases);
        let damage = |(path, value): &(String, Value)| {
            (
                format!("{value} at {path}"),
                edited(&whole, |file| *file.pointer_mut(path).unwrap() = value.clone()),
            )
        };
        survive(open, cases.iter().take(crate::properties::seeds() as usize).map(damage));
    }
}
