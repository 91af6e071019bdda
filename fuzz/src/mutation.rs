//! Changes that keep an input's frame whole, so that they reach what lies behind the parser.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

use crate::harness::tampering::{HEADER, resealed, with_body};

/// On each side of the limits, and at the ends of what a number holds.
const EXTREMES: &str = "0 1 -1 2 0.5 0.000001 -0.000001 0.001 0.0009 0.03 33 65 999 1000 1001 65536 999999 1000000 \
    -1000000 1000001 3000000 2147483648 4294967295 4294967296 9223372036854 -9223372036854";

/// The pointer to each value within `value`, and the nearest key above it.
fn places(value: &Value, pointer: &str, key: &str, found: &mut Vec<(String, String)>) {
    let mut visit = |step: &str, key: &str, inner: &Value| {
        let pointer = format!("{pointer}/{}", step.replace('~', "~0").replace('/', "~1"));
        places(inner, &pointer, key, found);
        found.push((pointer, key.to_owned()));
    };
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, inner)| visit(key, key, inner)),
        Value::Array(items) => {
            let key = format!("{key}[]");
            items.iter().enumerate().for_each(|(row, inner)| visit(&row.to_string(), &key, inner));
        }
        _ => {}
    }
}

/// Makes an edit for each seed. Most leave content that loads, unless it is `wild`.
pub fn edit_json(root: &mut Value, seeds: impl IntoIterator<Item = u64>, wild: bool) {
    let mut all = Vec::new();
    places(root, "", "", &mut all);
    for seed in seeds {
        edit(root, &all, &mut Rng::with_seed(seed), wild);
    }
}

fn edit(root: &mut Value, all: &[(String, String)], rng: &mut Rng, wild: bool) -> Option<()> {
    let (pointer, key) = rng.choice(all)?;
    let any_kind = wild && rng.u32(0..4) == 0;
    let alike: Vec<_> = all.iter().filter(|other| any_kind || other.1 == *key).collect();
    let donor = root.pointer(&rng.choice(alike)?.0)?.clone();
    let extreme = serde_json::from_str(rng.choice(EXTREMES.split(' ').collect::<Vec<_>>())?).ok()?;
    match (root.pointer_mut(pointer)?, donor, rng.u32(0..4)) {
        (value @ Value::Number(_), _, 0..3) => *value = extreme,
        (value, _, 0) if wild || key == "amount" || key == "value" => *value = extreme,
        (Value::Array(own), Value::Array(more), 0..2) => own.extend(more),
        (Value::Object(own), Value::Object(more), 0..2) => {
            own.extend(rng.choice(more.into_iter().collect::<Vec<_>>()))
        }
        (Value::Object(own), _, 2) if !own.is_empty() => {
            let gone = own.keys().nth(rng.usize(..own.len()))?.clone();
            own.shift_remove(&gone);
        }
        (value, donor, _) => *value = donor,
    }
    Some(())
}

/// Puts `bytes` in libFuzzer's buffer if they fit, and tells the size of what it then holds.
pub fn replace(buffer: &mut [u8], size: usize, most: usize, bytes: &[u8]) -> usize {
    match buffer.get_mut(..bytes.len()).filter(|_| bytes.len() <= most) {
        Some(start) => {
            start.copy_from_slice(bytes);
            bytes.len()
        }
        None => size.min(most),
    }
}

/// Mutates a save or a replay, and makes its hash right again.
pub fn stored(buffer: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let rng = &mut Rng::with_seed(seed.into());
    if size <= HEADER || rng.u32(0..64) == 0 {
        return fuzzer_mutate(buffer, size, most);
    }
    let mut bytes = buffer[..size].to_vec();
    let body = miniz_oxide::inflate::decompress_to_vec(&bytes[HEADER..]).ok();
    if let Some(mut file) = body.and_then(|body| rmp_serde::from_slice::<Value>(&body).ok()) {
        edit_json(&mut file, [rng.u64(..)], true);
        return replace(
            buffer,
            size,
            most,
            &with_body(&bytes, &rmp_serde::to_vec(&file).unwrap_or_default()),
        );
    }
    // Version 1 is not compressed, and has its content first.
    let mut tail = bytes.split_off(rng.usize(HEADER..size).max(rng.usize(HEADER..size)));
    let (length, room) = (tail.len(), tail.len() + 64);
    tail.resize(room, 0);
    let length = fuzzer_mutate(&mut tail, length, room);
    bytes.extend(&tail[..length]);
    replace(buffer, size, most, &resealed(bytes))
}
