//! Collects the faults of a load, and the texts that they point into.

mod error;
mod extents;
mod locate;
mod nearest;
mod warning;

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

pub use error::{Diagnostic, LoadError};
pub(super) use extents::Extents;
use extents::{aligned, string_letters};
pub use nearest::nearest_name;
pub(super) use warning::Finding;
pub use warning::Warning;

use super::editing::{Notation, Notes};
use super::read::{Node, Span};
use crate::messages::{Message, message};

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
        /// The text and the separator of a CSV file.
        csv: Option<(Rc<str>, u8)>,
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

/// A fault whose line is not yet known.
pub(crate) struct PendingDiagnostic {
    span: Span,
    message: Message,
    pub suggestion: Option<String>,
    /// How the suggestion would be written there.
    pub notation: Notation,
    pub help: Option<Message>,
    /// Another place that has a part in it, after its variant of the message `see_also`.
    pub see_also: Option<(&'static str, Span)>,
}

impl PendingDiagnostic {
    fn new(span: Span, message: Message) -> Self {
        Self { span, message, suggestion: None, notation: Notation::Text, help: None, see_also: None }
    }
}

#[derive(Default)]
pub(crate) struct Report {
    sources: Vec<Source>,
    faults: Vec<PendingDiagnostic>,
    /// An inherited fault is met once for each heir.
    seen: HashSet<(Span, Message)>,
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
    /// Kept only for an editor.
    pub(super) notes: Option<Box<Notes>>,
}

/// The faults that stored content had when it was opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forgiven(HashSet<(Span, Message)>);

impl Report {
    /// For opening stored content.
    pub fn forgiving() -> Self {
        Self { forgives: true, ..Self::default() }
    }

    /// For an editor. Such a load goes on past files that cannot be read, so its faults mean little.
    pub fn taking_notes() -> Self {
        // Nobody reads its suggestions.
        Self { notes: Some(Box::default()), comparisons: MOST_COMPARISONS, ..Self::default() }
    }

    #[inline]
    pub fn takes_notes(&self) -> bool {
        self.notes.is_some()
    }

    /// Of its faults.
    pub fn count(&self) -> usize {
        self.faults.len()
    }

    pub(super) fn extents(&self) -> Extents<'_> {
        Extents::new(&self.sources)
    }

    pub fn forgiven(&self) -> Forgiven {
        Forgiven(self.seen.clone())
    }

    /// From here on these are not faults, so that only a change to stored content can be refused.
    pub fn forgive(&mut self, faults: &Forgiven) {
        self.seen.extend(faults.0.iter().cloned());
    }

    /// The span of the whole text.
    pub(super) fn add_source(&mut self, source: Source) -> Span {
        let span = Span { source: self.sources.len() as u32, start: 0, end: source.text.len() as u32 };
        self.sources.push(source);
        span
    }

    pub fn is_clean(&self) -> bool {
        self.faults.is_empty() || (self.forgives && !self.has_unknowns)
    }

    /// The fault, for adding details, unless it was known.
    pub fn add(&mut self, span: Span, message: Message) -> Option<&mut PendingDiagnostic> {
        self.overflowed |= self.faults.len() == MOST_FAULTS;
        if self.overflowed || !self.seen.insert((span, message.clone())) {
            return None;
        }
        self.faults.push(PendingDiagnostic::new(span, message));
        self.faults.last_mut()
    }

    /// Adds a fault and gives `None`, which is what a reader answers when it has reported.
    pub fn refuse<T>(&mut self, span: Span, message: Message) -> Option<T> {
        self.add(span, message);
        None
    }

    /// Gives the last fault this help.
    pub fn advise(&mut self, help: Message) {
        if let Some(fault) = self.faults.last_mut() {
            fault.help = Some(help);
        }
    }

    pub fn clash(&mut self, span: Span, message: Message, label: &'static str, other: Span) {
        if let Some(fault) = self.add(span, message) {
            fault.see_also = Some((label, other));
        }
    }

    /// Reports a name that is none of `candidates`, and gives the nearest of them. `kind` is a variant of the
    /// message `noun`.
    pub fn unknown<'a>(
        &mut self,
        span: Span,
        kind: &str,
        name: &str,
        candidates: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        self.unknown_as(span, message!("unknown_name", kind, name), name, candidates)
    }

    /// The same, with a message of its own.
    pub fn unknown_as<'a>(
        &mut self,
        span: Span,
        message: Message,
        name: &str,
        candidates: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        self.has_unknowns = true;
        if self.has_cursor(name) {
            self.offer_names(name, candidates);
            return None;
        }
        self.add(span, message)?;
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
            fault.help = Some(message!("expected_one_of", choices = candidates));
        }
        nearest
    }

    /// As [`Self::unknown_as`], where a list of the names would only mislead.
    pub fn unknown_unlisted<'a>(
        &mut self,
        span: Span,
        message: Message,
        name: &str,
        candidates: impl Iterator<Item = &'a str>,
    ) {
        let known = self.faults.len();
        self.unknown_as(span, message, name, candidates);
        self.faults[known..].iter_mut().for_each(|fault| fault.help = None);
    }

    /// The faults after the first `known` are in a formula.
    pub fn mark_in_formula(&mut self, known: usize) {
        self.faults[known..].iter_mut().for_each(|fault| fault.notation = Notation::Formula);
    }

    /// The span of some bytes of a text value, which escapes may have moved.
    pub fn inside(&self, node: &Node, range: Range<usize>) -> Span {
        let written = &self.sources[node.span.source as usize].text[node.span.range()];
        match node.text() {
            // A formula that is being typed is closed past its end.
            Some(text) if text == written => {
                node.span.part(range.start.min(text.len())..range.end.min(text.len()))
            }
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
    aligned(string_letters(written), text.get(..offset).unwrap_or(text)).unwrap_or(written.len())
}
