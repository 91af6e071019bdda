//! What loads, and what each fault is told as.

mod definitions;
mod files;
mod formulas;
mod includes;
mod limits;
mod measures;
mod one_file;
mod overrides;
mod reports;
mod scenarios;
mod slips;

use peleja::{Content, Diagnostic, Sources};

fn faults_of(sources: &Sources) -> Vec<Diagnostic> {
    Content::from_sources(sources).err().map(|error| error.diagnostics().to_vec()).unwrap_or_default()
}

fn faults(text: &str) -> Vec<Diagnostic> {
    faults_of(&Sources::memory("game.json", text))
}

#[track_caller]
fn loads(text: &str) {
    assert_eq!(faults(text), []);
}

#[track_caller]
fn only(mut faults: Vec<Diagnostic>, message: &str) -> Diagnostic {
    assert!(faults.len() == 1 && faults[0].message().contains(message), "expected {message:?}: {faults:#?}");
    faults.remove(0)
}

/// The text has one fault, which says `message` and starts where the `§` is.
#[track_caller]
fn refused(marked: &str, message: &str) -> Diagnostic {
    let (before, after) = marked.split_once('§').expect("a § where the fault is");
    let fault = only(faults(&format!("{before}{after}")), message);
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let expected = (before.matches('\n').count() as u32 + 1, column as u32);
    assert_eq!((fault.line(), fault.column()), expected, "{fault:#?}");
    fault
}

fn status(fields: &str) -> String {
    format!(r#"{{"statuses": {{"s": {{{fields}}}}}}}"#)
}

fn trigger(fields: &str) -> String {
    status(&format!(r#""triggers": [{{{fields}}}]"#))
}

fn ability(fields: &str) -> String {
    format!(r#"{{"abilities": {{"a": {{{fields}}}}}}}"#)
}

fn effect(fields: &str) -> String {
    ability(&format!(r#""effects": [{{{fields}}}]"#))
}

fn amount(formula: &str) -> String {
    effect(&format!(r#""type": "damage", "amount": "{formula}""#))
}

/// A scenario with a unit `imp`, and these entries in the team `red`.
fn scenario(entries: &str, more: &str) -> String {
    let units = r#""units": {"imp": {"resources": {"health": 9}}}"#;
    format!(r#"{{"mode": "turns", {units}, "teams": {{"red": [{entries}]}}, {more}}}"#)
}
