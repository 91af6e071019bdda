//! Turns spans into bytes of the files as they are written, which a table's source is not.

use std::ops::Range;

use unicode_normalization::char::decompose_canonical;

use super::{Layout, Source};
use crate::content::editing::Place;
use crate::content::read::Span;

pub(in crate::content) struct Extents<'a> {
    sources: &'a [Source],
    /// For each CSV file that has been asked about, where each cell of each row starts.
    #[cfg(feature = "spreadsheets")]
    cells: foldhash::HashMap<u32, Vec<Vec<usize>>>,
}

impl<'a> Extents<'a> {
    pub(super) fn new(sources: &'a [Source]) -> Self {
        Self {
            sources,
            #[cfg(feature = "spreadsheets")]
            cells: Default::default(),
        }
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.sources[span.source as usize].text.get(span.range()).unwrap_or_default()
    }

    pub fn is_cell(&self, span: Span) -> bool {
        !matches!(self.sources[span.source as usize].layout, Layout::Lines | Layout::Override(_))
    }

    pub fn place(&mut self, span: Span) -> Place {
        let file = self.sources[span.source as usize].name.clone().into();
        match self.range(span) {
            _ if span.is_built_in() => Place::BuiltIn,
            Some(range) => Place::Text(file, range),
            None => Place::Workbook(file),
        }
    }

    /// `None` in a workbook.
    fn range(&mut self, span: Span) -> Option<Range<usize>> {
        #[cfg(feature = "spreadsheets")]
        if let Source { text, layout: Layout::Cells { starts, csv, .. }, .. } =
            &self.sources[span.source as usize]
        {
            use crate::content::read::{cell_letters, cell_starts};
            let (written, separator) = csv.as_ref()?;
            let rows = self.cells.entry(span.source).or_insert_with(|| cell_starts(written, *separator));
            let cell = starts[..starts.partition_point(|cell| cell.offset <= span.start)].last()?;
            let start = *rows.get(cell.row as usize - 1)?.get(cell.column as usize - 1)?;
            let offset = |at: u32| {
                let read = text.get(cell.offset as usize..at as usize).unwrap_or_default();
                start + aligned(cell_letters(&written[start..]), read).unwrap_or(written.len() - start)
            };
            return Some(offset(span.start)..offset(span.end));
        }
        Some(span.range())
    }
}

/// Where the letter stands that follows `read`. The `letters` are those that it was read from, each after its offset,
/// and their accents may have been composed since.
pub(super) fn aligned(mut letters: impl Iterator<Item = (usize, char)>, read: &str) -> Option<usize> {
    let parts = |letter| {
        let mut count = 0;
        decompose_canonical(letter, |_| count += 1);
        count
    };
    let mut left: isize = read.chars().map(parts).sum();
    letters.find_map(|(offset, letter)| {
        let is_past = left <= 0;
        left -= parts(letter);
        is_past.then_some(offset)
    })
}

/// The letters of a JSON string, from after its opening quote, each after its offset.
pub(super) fn string_letters(written: &str) -> impl Iterator<Item = (usize, char)> {
    let mut at = 1;
    std::iter::from_fn(move || {
        let rest = written.get(at..)?;
        let first = rest.chars().next()?;
        let unescaped = |length: usize| {
            let text: String = serde_json::from_str(&format!("\"{}\"", rest.get(..length)?)).ok()?;
            Some((text.chars().next()?, length))
        };
        // `\n`, `\u00e7`, or a pair of surrogates.
        let escape = (first == '\\').then(|| [2, 6, 12].into_iter().find_map(unescaped)).flatten();
        let (letter, length) = escape.unwrap_or((first, first.len_utf8()));
        at += length;
        Some((at - length, letter))
    })
}
