//! Names on the command line, spelt as loaded content spells them.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use unicode_normalization::UnicodeNormalization;

/// The arguments with their accents composed, but for paths, which most systems match byte for byte.
pub fn composed(root: Command, words: Vec<OsString>) -> Vec<OsString> {
    let is_composed = |word: &OsString| word.to_str().is_none_or(unicode_normalization::is_nfc);
    if words.iter().all(is_composed) {
        return words;
    }
    let matches = root.clone().try_get_matches_from(&words);
    let paths = matches.ok().and_then(|matches| paths(&root, &matches)).unwrap_or_default();
    let is_path = |word: &str| {
        let value = word.strip_prefix("--").and_then(|flag| flag.split_once('=')).map_or(word, |it| it.1);
        paths.iter().any(|path| path == value)
    };
    let spelt = |word: OsString| match word.to_str() {
        Some(text) if !is_path(text) => text.nfc().collect::<String>().into(),
        _ => word,
    };
    words.into_iter().map(spelt).collect()
}

fn paths(root: &Command, matches: &ArgMatches) -> Option<Vec<OsString>> {
    let (name, given) = matches.subcommand()?;
    let arguments = root.find_subcommand(name)?.get_arguments();
    let of_paths = arguments.filter(|it| it.get_value_parser().type_id() == TypeId::of::<PathBuf>());
    Some(of_paths.filter_map(|it| given.get_raw(it.get_id().as_str())).flatten().map(Into::into).collect())
}
