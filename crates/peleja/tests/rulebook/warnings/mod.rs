//! What each warning is given for, and the near forms that are left alone.

mod allowing;
mod catalysts;
mod influences;
mod positions;
mod resistances;
mod rounding;
mod stuns;
mod tactics;
mod tags;
mod timing;
mod unused;

use peleja::{Sources, Warning};

fn warnings(text: &str) -> Vec<Warning> {
    Sources::memory("game.json", text).warnings().unwrap()
}

#[track_caller]
fn silent(text: &str) {
    assert_eq!(warnings(text), []);
}

/// The text has one warning, which starts where the `§` is, and whose message or help says `words`.
#[track_caller]
fn warns(marked: &str, code: &str, words: &str) {
    let (before, after) = marked.split_once('§').expect("a § where the warning is");
    let found = warnings(&format!("{before}{after}"));
    let [warning] = &found[..] else { panic!("expected one {code}: {found:#?}") };
    let at = warning.diagnostic();
    let column = before.rsplit('\n').next().unwrap().chars().count() as u32 + 1;
    let line = before.matches('\n').count() as u32 + 1;
    assert_eq!(
        (warning.code(), at.file(), at.line(), at.column()),
        (code, "game.json", line, column),
        "{warning}"
    );
    assert_eq!(at.code(), code);
    assert!(format!("{} {}", at.message(), at.help().unwrap()).contains(words), "no {words:?} in {warning}");
}

/// A battle of one `hero`, with these fields, and these sections beside it.
fn battle(mode: &str, hero: &str, sections: &str) -> String {
    format!(
        r#"{{"mode": "{mode}",
        "teams": {{"red": [{{"id": "hero", "resources": {{"health": 9, "mana": 9}}, {hero}}}]}},
        {sections}}}"#
    )
}

/// The hero holds the status `s`.
fn status(mode: &str, fields: &str, sections: &str) -> String {
    battle(mode, r#""statuses": ["s"]"#, &format!(r#""statuses": {{"s": {{{fields}}}}}, {sections}"#))
}

/// The hero has the ability `a`.
fn ability(mode: &str, fields: &str, sections: &str) -> String {
    battle(mode, r#""abilities": ["a"]"#, &format!(r#""abilities": {{"a": {{{fields}}}}}, {sections}"#))
}

fn influence(channel: &str, bucket: &str, value: &str) -> String {
    format!(r#""influences": [{{"channel": "{channel}", "bucket": "{bucket}", "value": {value}}}]"#)
}
