//! What could be written at a place.
//!
//! A mark is put there, which makes an unknown name. The candidates are those that the load would suggest for it.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use super::notes::{Notes, Offer};
use super::{CURSOR, Notation, loads};
use crate::content::read::{is_in_a_string, is_table};
use crate::content::sources::Sources;
use crate::formula::is_in_word;
use crate::messages::Language;

/// What kind of word a candidate is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// The key of a field.
    Field,
    /// One of the format's own words.
    Keyword,
    /// `true` or `false`.
    Flag,
    /// A function of formulas.
    Function,
    /// A file or a folder.
    File,
    /// Any other name.
    Name,
}

/// One thing that could be written.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// What kind of word it is.
    pub sort: Sort,
    /// The word.
    pub name: String,
    /// The word with the quotes that it needs there.
    pub written: String,
    about: Option<&'static str>,
}

impl Candidate {
    pub(crate) fn new(sort: Sort, name: &str) -> Self {
        Self { sort, name: name.into(), written: String::new(), about: None }
    }

    pub(crate) fn described(sort: Sort, name: &str, about: &'static str) -> Self {
        Self { about: Some(about), ..Self::new(sort, name) }
    }

    /// What the field reference says of it.
    pub fn about(&self, language: Language) -> Option<&'static str> {
        self.about.map(|about| language.description(about))
    }
}

/// The candidates for one place.
#[derive(Clone, Debug)]
pub struct Completion {
    /// The bytes that a candidate replaces.
    pub range: Range<usize>,
    /// Each once.
    pub candidates: Vec<Candidate>,
}

/// What could stand at byte `offset` of a file's `text`. `with` gives the sources in which the file has another text.
pub fn complete(
    file: &Path,
    text: &str,
    offset: usize,
    with: impl FnOnce(&str) -> Sources,
) -> Option<Completion> {
    let (before, after) = text.split_at_checked(offset)?;
    let sources = with(&format!("{before}{CURSOR}{after}"));
    let Offer { typed, notation, mut candidates } =
        loads(&sources).find_map(|report| offer(*report.notes?))?;
    let mut seen = HashSet::new();
    candidates.retain(|candidate| !candidate.name.contains(CURSOR) && seen.insert(candidate.name.clone()));

    let typed_before = typed.chars().take_while(|letter| *letter != CURSOR).count();
    let start = before.char_indices().rev().take(typed_before).last().map_or(offset, |(start, _)| start);
    let end = text.len() - after.trim_start_matches(is_in_word).len();
    let is_json = !is_table(&file.to_string_lossy());
    let lacks_quotes = is_json && !is_in_a_string(text, offset);
    let notation = if text[..start].ends_with('\'') { Notation::Text } else { notation };
    for candidate in &mut candidates {
        let name = notation.write(&candidate.name);
        let quoted = serde_json::Value::from(&*name).to_string();
        candidate.written = match candidate.sort {
            _ if !is_json => name.into(),
            Sort::Flag => name.into(),
            Sort::Field if lacks_quotes => format!("{quoted}: "),
            _ if lacks_quotes => quoted,
            _ => quoted[1..quoted.len() - 1].into(),
        };
    }
    Some(Completion { range: start..end, candidates })
}

/// Where any name is allowed, as for a tag, those of its kind that are written elsewhere.
fn offer(notes: Notes) -> Option<Offer> {
    notes.offer.or_else(|| {
        let marked = notes.names.iter().find(|note| !note.is_definition && note.name.contains(CURSOR))?;
        let of_its_kind = notes.names.iter().filter(|note| note.kind == marked.kind);
        let derived = notes.roots.keys().filter(|(kind, _)| *kind == marked.kind).map(|(_, name)| name);
        let names = of_its_kind.map(|note| &note.name).chain(derived);
        let candidates = names.map(|name| Candidate::new(Sort::Name, name)).collect();
        Some(Offer { typed: marked.name.to_string(), notation: marked.notation, candidates })
    })
}
