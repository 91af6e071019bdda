//! The public items of a Rust library.

use crate::{HERE, List, Result, cargo};

/// The compiler gives these traits to nearly everything, and which it gives changes with its version.
const UNLISTED: [&str; 5] =
    ["::Freeze for", "Unpin for", "UnwindSafe for", "::StructuralPartialEq for", "::TrivialClone for"];
/// The line of their trait says as much.
const DERIVED: [&str; 9] = [
    "::clone(",
    "::fmt(",
    "::eq(",
    "::cmp(",
    "::partial_cmp(",
    "::hash<",
    "::default(",
    "::serialize<",
    "::deserialize<",
];

pub fn list(library: &str) -> Result<List> {
    let folder = format!("{HERE}/target/rustdoc");
    let mut rustdoc = cargo();
    rustdoc.args(["rustdoc", "--lib", "--package", library, "--target-dir", &folder]);
    // Rustdoc's JSON is not yet stable. A new Rust may need a newer `public-api` to read it.
    rustdoc.env("RUSTC_BOOTSTRAP", "1").args(["--", "-Z", "unstable-options", "--output-format", "json"]);
    if !rustdoc.status()?.success() {
        return Err(format!("rustdoc failed on {library}").into());
    }
    let json = format!("{folder}/doc/{}.json", library.replace('-', "_"));
    let items = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let lines = items.items().map(|item| without_modules(&item.to_string()));
    let is_listed = |line: &String| !UNLISTED.iter().chain(&DERIVED).any(|part| line.contains(part));
    Ok(lines.filter(is_listed).collect())
}

/// Keeps only the crate of each path, so that moving a type between private modules changes nothing.
fn without_modules(line: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    let shorten = |path: &str| {
        let parts: Vec<_> = path.split("::").collect();
        match parts.iter().position(|part| part.starts_with(char::is_uppercase)) {
            Some(name @ 2..) => [&parts[..1], &parts[name..]].concat().join("::"),
            _ => path.to_owned(),
        }
    };
    line.split_inclusive(|letter| !is_in_path(letter)).map(shorten).collect()
}

#[test]
fn a_path_keeps_its_crate_and_loses_its_modules() {
    assert_eq!(
        without_modules(
            "pub fn peleja_lab::Grid::new(&peleja::content::loaded::Content) -> core::option::Option<u8>"
        ),
        "pub fn peleja_lab::Grid::new(&peleja::Content) -> core::Option<u8>"
    );
}
