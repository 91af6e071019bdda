//! Collects the faults of a load, and the texts that they point into.

mod error;
mod locate;
mod nearest;
mod warning;

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

pub use error::{Diagnostic, LoadError};
pub(crate) use nearest::nearest_name;
pub(super) use warning::Finding;
pub use warning::Warning;

use super::read::{Node, Span};

const MOST_FAULTS: usize = 10_000;
/// Thousands of faults, each compared with thousands of names, would take minutes.
const MOST_COMPARISONS: usize = 200_000;
const MOST_LISTED: usize = 24;

/// A text that spans point into.
pub(super) struct Source {
    pub name: String,
    pub text: Rc<str>,
    pub layout: Layout,
}

pub(super) enum Layout {
    Lines,
    /// `PATH=VALUE`, with a path of this many bytes.
    Override(usize),
    /// A spreadsheet's cells, written out a row to a line.
    #[cfg(feature = "spreadsheets")]
    Cells {
        sheet: Option<String>,
        starts: Vec<CellStart>,
    },
}

#[cfg(feature = "spreadsheets")]
#[derive(Clone, Copy)]
pub(super) struct CellStart {
    /// In the source's text.
    pub offset: u32,
    pub row: u32,
    pub column: u32,
}

pub(super) struct Fault {
    span: Span,
    message: String,
    pub suggestion: Option<String>,
    pub help: Option<String>,
    /// Another place that has a part in it.
    pub see_also: Option<(&'static str, Span)>,
}

#[derive(Default)]
pub(super) struct Report {
    sources: Vec<Source>,
    faults: Vec<Fault>,
    /// An inherited fault is met once for each heir.
    seen: HashSet<(Span, String)>,
    comparisons: usize,
    overflowed: bool,
    /// Each path in an `include`, after the file that names it.
    pub includes: Vec<(String, String)>,
    /// Set for stored content, which a release has accepted already: it reads as it did then.
    pub lenient: bool,
    /// Set while stored content is opened. Whatever fault is found then comes from a check that is newer than it.
    forgives: bool,
    /// No release forgets a name or a field, so content with an unknown one is damaged or newer.
    has_unknowns: bool,
}

/// The faults that stored content had when it was opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forgiven(HashSet<(Span, String)>);

impl Report {
    /// For opening stored content.
    pub fn forgiving() -> Self {
        Self { forgives: true, ..Self::default() }
    }

    pub fn forgiven(&self) -> Forgiven {
        Forgiven(self.seen.clone())
    }

    /// From here on these are not faults, so that only a change to stored content can be refused.
    pub fn forgive(&mut self, faults: &Forgiven) {
        self.seen.extend(faults.0.iter().cloned());
    }

    /// The span of the whole text.
    pub fn add_source(&mut self, source: Source) -> Span {
        let span = Span { source: self.sources.len() as u32, start: 0, end: source.text.len() as u32 };
        self.sources.push(source);
        span
    }

    pub fn is_clean(&self) -> bool {
        self.faults.is_empty() || (self.forgives && !self.has_unknowns)
    }

    /// The fault, for adding details, unless it was known.
    pub fn add(&mut self, span: Span, message: impl Into<String>) -> Option<&mut Fault> {
        self.overflowed |= self.faults.len() == MOST_FAULTS;
        let message = message.into();
        if self.overflowed || !self.seen.insert((span, message.clone())) {
            return None;
        }
        self.faults.push(Fault { span, message, suggestion: None, help: None, see_also: None });
        self.faults.last_mut()
    }

    /// Adds a fault and gives `None`, which is what a reader answers when it has reported.
    pub fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Option<T> {
        self.add(span, message);
        None
    }

    /// Gives the last fault this help.
    #[cfg(feature = "spreadsheets")]
    pub fn advise(&mut self, help: &str) {
        if let Some(fault) = self.faults.last_mut() {
            fault.help = Some(help.into());
        }
    }

    pub fn clash(&mut self, span: Span, message: String, label: &'static str, other: Span) {
        if let Some(fault) = self.add(span, message) {
            fault.see_also = Some((label, other));
        }
    }

    /// Reports a name that is none of `candidates`, and gives the nearest of them.
    pub fn unknown<'a>(
        &mut self,
        span: Span,
        what: &str,
        name: &str,
        candidates: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        self.has_unknowns = true;
        self.add(span, format!("unknown {what} {}", Quoted(name)))?;
        let affordable = MOST_COMPARISONS.saturating_sub(self.comparisons).max(2 * MOST_LISTED);
        let candidates: Vec<_> = candidates.take(affordable + 1).collect();
        self.comparisons += candidates.len();
        if candidates.len() > affordable {
            return None;
        }
        let nearest = nearest_name(name, candidates.iter().copied());
        let fault = self.faults.last_mut()?;
        fault.suggestion = nearest.map(str::to_owned);
        if nearest.is_none() && (1..=MOST_LISTED).contains(&candidates.len()) {
            fault.help = Some(format!("expected {}", either(candidates.into_iter())));
        }
        nearest
    }

    /// The span of some bytes of a text value, which escapes may have moved.
    pub fn inside(&self, node: &Node, range: Range<usize>) -> Span {
        let written = &self.sources[node.span.source as usize].text[node.span.range()];
        match node.text() {
            Some(text) if text == written => node.span.part(range),
            Some(text) if written.starts_with('"') => node
                .span
                .part(written_offset(written, text, range.start)..written_offset(written, text, range.end)),
            _ => node.span,
        }
    }

    pub fn into_error(self) -> LoadError {
        LoadError::new(locate::diagnostics(&self.sources, self.faults), self.overflowed)
    }

    /// `file:line` for each span.
    pub fn places(&self, spans: &[Span]) -> Vec<String> {
        locate::places(&self.sources, spans)
    }
}

/// Where byte `offset` of `text` stands in the JSON string that spells it.
fn written_offset(written: &str, text: &str, offset: usize) -> usize {
    let mut at = 1;
    for character in text.get(..offset).unwrap_or(text).chars() {
        at += match written.as_bytes().get(at..) {
            Some([b'\\', b'u', ..]) => 6 * character.len_utf16(),
            Some([b'\\', ..]) => 2,
            _ => character.len_utf8(),
        };
    }
    written.floor_char_boundary(at)
}

/// A user's text in a message, cut if it is very long.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(120) {
            Some((cut, _)) => write!(formatter, "`{}…`", &self.0[..cut]),
            None => write!(formatter, "`{}`", self.0),
        }
    }
}

/// "`a`, `b` or `c`".
pub(super) fn either<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.map(|name| Quoted(name).to_string()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
