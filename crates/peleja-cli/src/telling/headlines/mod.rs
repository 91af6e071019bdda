//! The answer of each balance command in words, for the terminal and for its page alike.
//!
//! A headline says no more than was measured. What would mislead without a caveat has it in the same sentence.

mod compare;
mod matrix;
mod sim;
mod sweep;
mod tune;
mod weights;

use std::io::{self, Write};

use anstyle::Style;
use peleja_lab::Simulation;
use serde::Serialize;

use crate::lab::figures::percent;
use crate::terminal::Inert;

pub use weights::{no_effect, weighed_name};

/// More names than this are counted, not listed.
const MOST_NAMED: usize = 4;

/// Its text is plain, and may hold users' text.
#[derive(Serialize)]
pub struct Headline {
    /// One sentence, cut around the part that a page stresses.
    parts: [String; 3],
    /// Sentences that go under it.
    notes: Vec<String>,
}

pub trait Headlined {
    fn headline(&self) -> Headline;
}

impl Headline {
    fn plain(sentence: impl Into<String>) -> Self {
        Self::stressing(sentence, "", "")
    }

    fn stressing(opening: impl Into<String>, key: impl Into<String>, closing: impl Into<String>) -> Self {
        Self { parts: [opening.into(), key.into(), closing.into()], notes: Vec::new() }
    }

    fn note(self, sentence: impl Into<String>) -> Self {
        self.notes([sentence.into()])
    }

    fn notes(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(sentences);
        self
    }

    fn sentence(&self) -> String {
        self.parts.concat()
    }

    pub fn print(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        writeln!(out, "{style}{}{style:#}", Inert(self.sentence()))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", Inert(note)))
    }
}

/// `a, b and c`, with `joint` for the `and`.
fn listed(names: &[String], joint: &str) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if names.len() <= MOST_NAMED => format!("{} {joint} {last}", first.join(", ")),
        _ => {
            format!("{} {joint} {} others", names[..MOST_NAMED - 1].join(", "), names.len() + 1 - MOST_NAMED)
        }
    }
}

/// The battles that nobody won.
#[derive(Clone, Copy)]
struct Undecided {
    runs: u64,
    timeouts: u64,
    draws: u64,
    failures: u64,
}

impl Undecided {
    fn of<'a>(simulations: impl IntoIterator<Item = &'a Simulation>) -> Self {
        let none = Self { runs: 0, timeouts: 0, draws: 0, failures: 0 };
        simulations.into_iter().fold(none, |sum, it| Self {
            runs: sum.runs + it.runs,
            timeouts: sum.timeouts + it.timeouts,
            draws: sum.draws + it.draws,
            failures: sum.failures + it.failures.count,
        })
    }

    fn count(self) -> u64 {
        self.timeouts + self.draws + self.failures
    }

    fn are_most(self) -> bool {
        self.count() > 0 && self.count() >= self.runs - self.count()
    }

    fn share(self) -> String {
        percent(self.count() as f64 / self.runs as f64)
    }

    /// `timeouts`, or `3.0% timeouts and 1.0% draws`.
    fn causes(self) -> String {
        let mut causes =
            vec![(self.timeouts, "timeouts"), (self.draws, "draws"), (self.failures, "failures")];
        causes.retain(|cause| cause.0 > 0);
        let with_share =
            |(runs, name): &(u64, &str)| format!("{} {name}", percent(*runs as f64 / self.runs as f64));
        match causes[..] {
            [(_, only)] => only.to_owned(),
            _ => listed(&causes.iter().map(with_share).collect::<Vec<_>>(), "and"),
        }
    }

    /// `whose` are the battles, as in `the battles`. `None` if somebody won each.
    fn sentence(self, whose: &str) -> Option<String> {
        (self.count() > 0).then(|| format!("{} of {whose} are undecided ({}).", self.share(), self.causes()))
    }

    /// Where most battles are undecided, that is the answer, and what else was found goes under it.
    fn qualify(self, whose: &str, found: Headline) -> Headline {
        match self.sentence(whose) {
            Some(sentence) if self.are_most() => {
                Headline::plain(sentence).note(found.sentence()).notes(found.notes)
            }
            sentence => found.notes(sentence),
        }
    }
}
