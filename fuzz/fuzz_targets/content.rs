//! The first byte chooses the form: a JSON file, a CSV table, overrides, or the unpacked parts of a workbook.

#![no_main]

use std::io::{Cursor, Read, Write};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use peleja::{Battle, Section, Sources};
use peleja_fuzz::generator::generated;
use peleja_fuzz::{corpus, mutation, probing};
use serde_json::Value;
use zip::write::SimpleFileOptions;

const SECTIONS: [Section; 5] =
    [Section::Unit, Section::Ability, Section::Status, Section::Item, Section::DamageType];
const SHOWCASE: &str = include_str!("../../crates/peleja/tests/fixtures/showcase.json");
/// What the example tables extend and name.
const AROUND_A_TABLE: &str = r#"{
    "stats": {"força": 0},
    "units": {"monster": {"resources": {"health": 9, "mana": 5}, "tactics": [{"use": "strike"}], "abilities": ["strike"]}},
    "abilities": {"strike": {"effects": [{"type": "damage", "amount": 1}]}}
}"#;
const OVERRIDES: &str = "mode=realtime\nunits.ogre.stats.might=35%\nteams.monsters.0.count=3\n\
    abilities.arrow.effects.0.effects.0.amount=actor.might * 2\nstatuses.poison.tags=[\"a\"]\nrules.rounding=null";

fn with_table(name: &str, bytes: &[u8]) -> Sources {
    Sources::memory("game.json", r#"{"include": ["."]}"#).file("base.json", AROUND_A_TABLE).file(name, bytes)
}

/// Each part is its name, a zero byte, its text and another zero byte.
fn packed(parts: &[u8]) -> Option<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut pieces = parts.split(|byte| *byte == 0);
    while let (Some(name), Some(text)) = (pieces.next(), pieces.next()) {
        archive.start_file(String::from_utf8_lossy(name), options).ok()?;
        archive.write_all(text).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

fn unpacked(workbook: Vec<u8>) -> Option<Vec<u8>> {
    let (mut archive, mut parts) = (zip::ZipArchive::new(Cursor::new(workbook)).ok()?, Vec::new());
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).ok()?;
        let name = part.name_raw().to_vec();
        if !name.starts_with(b"docProps") && !name.starts_with(b"xl/theme") {
            parts.extend(name.into_iter().chain([0]));
            part.read_to_end(&mut parts).ok()?;
            parts.push(0);
        }
    }
    Some(parts)
}

fn sources(form: u8, bytes: &[u8]) -> Option<Sources> {
    Some(match form {
        b'c' => with_table("table.csv", bytes),
        b'x' => with_table("table.xlsx", &packed(bytes)?),
        b's' => String::from_utf8_lossy(bytes)
            .lines()
            .filter_map(|line| line.split_once('='))
            .fold(Sources::memory("game.json", SHOWCASE), |sources, (path, value)| sources.set(path, value)),
        _ => Sources::memory("game.json", bytes).file("more/base.json", AROUND_A_TABLE),
    })
}

fn json(bytes: &[u8]) -> Option<Value> {
    let lines = str::from_utf8(bytes).ok()?.lines().filter(|line| !line.trim_start().starts_with("//"));
    serde_json::from_str(&lines.collect::<String>()).ok()
}

fn seed() {
    let scenes = (0..6).map(|seed| generated(seed).0.to_string().into_bytes());
    let forms: [(u8, Vec<_>); 4] = [
        (b'j', corpus::files("json").chain(scenes).collect()),
        (b'c', corpus::files("csv").collect()),
        (b'x', corpus::files("xlsx").filter_map(unpacked).collect()),
        (b's', OVERRIDES.lines().chain([OVERRIDES]).map(Vec::from).collect()),
    ];
    for (form, files) in forms {
        corpus::seed("content", files.iter().map(|bytes| [&[form], &bytes[..]].concat()));
    }
}

fuzz_target!(init: seed(), |input: &[u8]| {
    let Some(sources) = input.split_first().and_then(|(form, bytes)| sources(*form, bytes)) else { return };
    let Some(content) = probing::load(&sources) else { return };
    probing::describe(&content, &SECTIONS);
    if let Some(mut battle) = Battle::new(&content, 1).ok().filter(|battle| !probing::is_crowded(battle)) {
        probing::play(&mut battle, 16);
        probing::look_at(&battle);
    }
});

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    match buffer.get(1..size).filter(|_| seed.is_multiple_of(2)).and_then(json) {
        Some(mut root) => {
            mutation::edit_json(&mut root, [seed.into()], true);
            mutation::replace(buffer, size, most, format!("j{root}").as_bytes())
        }
        None => fuzzer_mutate(buffer, size, most),
    }
});
