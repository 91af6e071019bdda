//! One sentence that answers a question, and the notes under it.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

use crate::language::say;
use crate::terminal::Inert;

/// More names than this are counted, not listed.
const MOST_NAMED: usize = 4;

/// Its text is plain, and may hold users' text.
#[derive(Serialize)]
pub struct Headline {
    /// One sentence, cut around the part that a page stresses.
    parts: [String; 3],
    /// Sentences that go under it.
    pub(super) notes: Vec<String>,
}

pub trait Headlined {
    fn headline(&self) -> Headline;
}

impl Headline {
    pub(super) fn plain(sentence: impl Into<String>) -> Self {
        Self { parts: [sentence.into(), String::new(), String::new()], notes: Vec::new() }
    }

    /// `sentence` words it around the part that is stressed.
    pub(super) fn stressing(key: impl Into<String>, sentence: impl Fn(&str) -> String) -> Self {
        // Each language puts the key where it likes, and a user's text could imitate any marker. So the place is
        // where two wordings differ.
        let [mut opening, other] = ["0", "1"].map(sentence);
        let place = opening.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count();
        let closing = opening.split_off(place).chars().skip(1).collect();
        Self { parts: [opening, key.into(), closing], notes: Vec::new() }
    }

    pub(super) fn note(self, sentence: impl Into<String>) -> Self {
        self.notes([sentence.into()])
    }

    pub(super) fn notes(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(sentences);
        self
    }

    pub(super) fn sentence(&self) -> String {
        self.parts.concat()
    }

    pub fn print(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        writeln!(out, "{style}{}{style:#}", Inert(self.sentence()))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", Inert(note)))
    }
}

/// `a, b and c`.
pub(super) fn listed(names: &[String]) -> String {
    joined(names, |first, last| say!("list-and", first, last))
}

/// `a, b or c`.
pub(super) fn alternatives(names: &[String]) -> String {
    joined(names, |first, last| say!("list-or", first, last))
}

fn joined(names: &[String], join: fn(&str, &str) -> String) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if names.len() <= MOST_NAMED => join(&first.join(", "), last),
        _ => join(
            &names[..MOST_NAMED - 1].join(", "),
            &say!("list-others", others = names.len() + 1 - MOST_NAMED),
        ),
    }
}
