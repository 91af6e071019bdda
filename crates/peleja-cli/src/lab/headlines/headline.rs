//! One sentence that answers a question, and the notes under it.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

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
        Self::stressing(sentence, "", "")
    }

    pub(super) fn stressing(
        opening: impl Into<String>,
        key: impl Into<String>,
        closing: impl Into<String>,
    ) -> Self {
        Self { parts: [opening.into(), key.into(), closing.into()], notes: Vec::new() }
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

/// `a, b and c`, with `joint` for the `and`.
pub(super) fn listed(names: &[String], joint: &str) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if names.len() <= MOST_NAMED => format!("{} {joint} {last}", first.join(", ")),
        _ => {
            format!("{} {joint} {} others", names[..MOST_NAMED - 1].join(", "), names.len() + 1 - MOST_NAMED)
        }
    }
}
