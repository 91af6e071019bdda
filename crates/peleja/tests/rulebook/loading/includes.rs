use std::fs;
use std::path::PathBuf;

use super::*;

const NEEDS_MIGHT: &str = r#""abilities": {"a": {"range": "actor.might"}}"#;
const MIGHT: &str = r#"{"stats": {"might": 1}}"#;

fn including(paths: &str) -> String {
    format!(r#"{{"include": [{paths}], {NEEDS_MIGHT}}}"#)
}

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&root);
    for (name, text) in files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), text).unwrap();
    }
    root
}

#[test]
fn paths_are_relative_to_the_including_file_and_a_file_reached_twice_loads_once() {
    let entry = including(r#""../lib", "..\\lib\\deep\\might.json", ".""#);
    let files = [
        ("play/game.json", entry.as_str()),
        ("lib/loop.json", r#"{"include": ["deep/might.json", "../play/game.json"]}"#),
        ("lib/deep/might.json", MIGHT),
        ("lib/notes.txt", "not content"),
        ("lib/.backup.json", MIGHT),
    ];
    Content::load(folder("relative", &files).join("play/game.json")).unwrap();
    let memory =
        files.iter().fold(Sources::memory(files[0].0, &entry), |all, (name, text)| all.file(name, text));
    assert_eq!(faults_of(&memory), []);
}

#[test]
fn a_folder_is_read_in_order_of_bytes_and_an_id_cannot_be_defined_twice() {
    let root = folder("sorted", &[("lib/a.json", MIGHT), ("lib/B.json", MIGHT)]);
    let fault = only(faults_of(&Sources::path(&root)), "`might` is defined twice");
    assert!(fault.file().ends_with("a.json") && fault.help().unwrap().ends_with("B.json:1:12"), "{fault:?}");
    let twice = r#"{"statuses": {"s": {}}, "effects": {§"s": {"type": "STUN", "duration": 1}}}"#;
    refused(twice, "defined twice");
}

#[cfg(unix)]
#[test]
fn links_that_loop_are_harmless_and_only_regular_files_are_read() {
    let root = folder("links", &[("game.json", &including(r#""lib""#)), ("lib/might.json", MIGHT)]);
    for (target, link) in [("..", "lib/up"), ("might.json", "lib/again.json"), ("knot.json", "lib/knot.json")]
    {
        std::os::unix::fs::symlink(target, root.join(link)).unwrap();
    }
    let _socket = std::os::unix::net::UnixListener::bind(root.join("lib/s.json")).unwrap();
    Content::load(root.join("game.json")).unwrap();
    only(faults_of(&Sources::path(root.join("lib/s.json"))), "not a regular file");
}

#[test]
fn a_missing_file_is_the_only_fault_and_names_the_nearest() {
    let root =
        folder("missing", &[("game.json", &including(r#""lib/mihgt.json""#)), ("lib/might.json", MIGHT)]);
    let fault = only(faults_of(&Sources::path(root.join("game.json"))), "there is no file or folder");
    assert_eq!((fault.column(), fault.suggestion()), (14, Some("lib/might.json")));
}

#[test]
fn content_from_memory_cannot_read_the_disk_or_learn_what_is_on_it() {
    let root = folder("memory", &[("game.json", "{}"), ("might.json", MIGHT)]);
    let from_disk = Content::load(root.join("game.json")).unwrap();
    let entry = root.join("mod.json").display().to_string();
    let absolute = ["might.json", "mihgt.json", ""].map(|name| format!("{:?}", root.join(name)));
    // The tests run in the crate's folder.
    let relative =
        [r#""might.json""#, r#""tests/fixtures""#, r#""../../examples/raid.json""#, r#""Cargo.tom""#];
    for path in absolute.iter().map(String::as_str).chain(relative) {
        let text = including(path);
        let added = from_disk.sources().file("game.json", &text);
        for sources in [Sources::memory("mod.json", &text), Sources::memory(&entry, &text), added] {
            let revised = from_disk.revise(&sources).map(drop).unwrap_err();
            assert_eq!(revised.diagnostics(), faults_of(&sources));
            // The mod's own folder holds the mod, and nothing else is seen in it.
            let fault = only(faults_of(&sources), "");
            assert!(
                ["there is no file", "unknown stat"].iter().any(|it| fault.message().contains(it)),
                "{fault:?}"
            );
            assert_eq!(fault.suggestion(), None);
        }
    }
}

#[test]
fn the_sources_of_loaded_content_need_no_disk() {
    let root = folder("replay", &[("game.json", &including(r#""lib""#)), ("lib/might.json", MIGHT)]);
    let sources = Content::load(root.join("game.json")).unwrap().sources();
    fs::remove_dir_all(root).unwrap();
    assert_eq!(faults_of(&sources.clone().set("stats.might", "2")), []);
    only(faults_of(&sources.file("lib/more.json", MIGHT)), "defined twice");
}

#[test]
fn a_file_past_64_mib_is_refused() {
    let path = folder("large", &[("game.json", "")]).join("game.json");
    fs::File::options().write(true).open(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    only(faults_of(&Sources::path(path)), "64 MiB");
}

#[test]
fn included_files_that_disagree_on_a_rule_need_the_including_file_to_settle_it() {
    let with = |own: &str, first: &str| {
        let entry = format!(r#"{{"include": ["a.json", "b.json"], "rules": {{{own}}}}}"#);
        let second = r#"{"rules": {"max_damage_reduction": 0.5}}"#;
        faults_of(&Sources::memory("game.json", entry).file("a.json", first).file("b.json", second))
    };
    let other = r#"{"rules": {"MaxDamageReduction": 0.6}}"#;
    assert_eq!(only(with("", other), "disagree on `max_damage_reduction`").file(), "b.json");
    assert_eq!(with(r#""max_damage_reduction": 0.7"#, other), []);
    assert_eq!(with("", r#"{"rules": {"max_damage_reduction": "50%"}}"#), []);
    assert_eq!(with("", r#"{"include": ["b.json"], "rules": {"max_damage_reduction": 0.6}}"#), []);
}

#[test]
fn only_the_entry_file_is_a_scenario() {
    let other = r#"{"mode": "realtime", "teams": {"x": [{"unit": "nobody"}]}, "stats": {"might": 1}}"#;
    assert_eq!(faults_of(&Sources::memory("game.json", including(r#"".""#)).file("other.json", other)), []);
}
