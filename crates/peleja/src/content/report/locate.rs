//! Turns spans into lines, columns and excerpts.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::{Diagnostic, Excerpt, Wording};
use super::{Extents, Layout, PendingDiagnostic, Source};
use crate::content::editing::{Place, spelt};
use crate::content::read::Span;
use crate::messages::{Argument, Language, Message, message};
use crate::sorting::SortStably;

/// The characters shown on each side of a fault, and of the fault itself.
const CONTEXT: usize = 50;
const UNDERLINED: usize = 80;

/// The line and column where each span starts, found in one pass over each text.
fn positions(sources: &[Source], spans: impl Iterator<Item = Span>) -> BTreeMap<Span, (u32, u32)> {
    let mut positions: BTreeMap<_, _> = spans.map(|span| (span, (1, 1))).collect();
    let mut source = 0;
    let mut offset = 0;
    let mut position = (1, 1);
    for (span, found) in &mut positions {
        #[cfg(feature = "spreadsheets")]
        if let Layout::Cells { starts, .. } = &sources[span.source as usize].layout {
            let cell = starts[..starts.partition_point(|cell| cell.offset <= span.start)].last();
            *found = cell.map_or((1, 1), |cell| (cell.row, cell.column));
            continue;
        }
        if span.source != source {
            source = span.source;
            offset = 0;
            position = (1, 1);
        }
        for character in sources[source as usize].text[offset..span.range().start].chars() {
            position = if character == '\n' { (position.0 + 1, 1) } else { (position.0, position.1 + 1) };
        }
        offset = span.range().start;
        *found = position;
    }
    positions
}

/// A position, as its author would look for it.
fn described(source: &Source, (line, column): (u32, u32)) -> Message {
    let file = &source.name;
    #[cfg(feature = "spreadsheets")]
    if let Layout::Cells { sheet, .. } = &source.layout {
        return match sheet {
            Some(sheet) => message!("place_in_workbook", file, sheet, row = line, column = letters(column)),
            None => message!("place_in_table", file, row = line, column = letters(column)),
        };
    }
    if source.text.is_empty() {
        message!("place_in_file", file)
    } else {
        message!("place_in_text", file, line, column)
    }
}

/// A, B… Z, AA, AB…
#[cfg(feature = "spreadsheets")]
fn letters(column: u32) -> String {
    let Some(place) = column.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(place / 26), char::from(b'A' + (place % 26) as u8))
}

pub(super) fn places(sources: &[Source], spans: &[Span]) -> Vec<String> {
    let positions = positions(sources, spans.iter().copied());
    spans.iter().map(|span| format!("{}:{}", sources[span.source as usize].name, positions[span].0)).collect()
}

pub(super) fn diagnostics(sources: &[Source], mut faults: Vec<PendingDiagnostic>) -> Vec<Diagnostic> {
    faults.sort_stably(|fault| fault.span);
    let spans = faults.iter().flat_map(|fault| [Some(fault.span), fault.see_also.map(|(_, span)| span)]);
    let positions = positions(sources, spans.flatten());
    let mut extents = Extents::new(sources);
    let diagnostic = |fault: PendingDiagnostic| {
        let fix = fix(&fault, &mut extents);
        let source = &sources[fault.span.source as usize];
        let (line, column) = positions[&fault.span];
        let see_also = fault.see_also.map(|(other, span)| {
            message!("see_also", other, place = described(&sources[span.source as usize], positions[&span]))
        });
        let sheet = match &source.layout {
            #[cfg(feature = "spreadsheets")]
            Layout::Cells { sheet, .. } => sheet.as_deref(),
            _ => None,
        };
        let range = fault.span.range();
        let suggestion = fault.suggestion.map(|name| match source.layout {
            Layout::Override(path) if range.end <= path => {
                format!("{}{name}{}", &source.text[..range.start], &source.text[range.end..path])
            }
            _ => name,
        });
        let wording = Wording {
            language: Language::English,
            message: fault.message,
            help: fault.help.or(see_also),
            place: described(source, (line, column)),
        };
        let unworded = Diagnostic {
            file: printable(&source.name),
            sheet: sheet.map(printable),
            wording,
            line,
            column,
            message: String::new(),
            suggestion: suggestion.as_deref().map(printable),
            help: None,
            extent: extents.place(fault.span),
            fix,
            excerpt: (!source.text.is_empty()).then(|| excerpt(&source.text, fault.span)),
        };
        unworded.in_language(Language::English)
    };
    faults.into_iter().map(diagnostic).collect()
}

fn fix(fault: &PendingDiagnostic, extents: &mut Extents<'_>) -> Option<(Range<usize>, String)> {
    let suggestion = fault.notation.write(fault.suggestion.as_ref()?);
    let is_cell = extents.is_cell(fault.span);
    let part = fault.message.arguments().iter().find_map(|(_, argument)| match argument {
        Argument::Text(wrong) => spelt(extents.text(fault.span), wrong, fault.notation, is_cell),
        _ => None,
    })?;
    let Place::Text(_, range) = extents.place(fault.span.part(part.range)) else { return None };
    let quoted = serde_json::Value::from(&*suggestion).to_string();
    Some((range, if is_cell { suggestion.into() } else { quoted[1..quoted.len() - 1].into() }))
}

fn excerpt(text: &str, span: Span) -> Excerpt {
    let on_the_line = |character: &char| !matches!(character, '\n' | '\r');
    let mut earlier = text[..span.range().start].chars().rev().take_while(on_the_line);
    let before: Vec<_> = earlier.by_ref().take(CONTEXT).collect();
    let is_cut = before.len() == CONTEXT && earlier.next().is_some();
    let before: String = is_cut.then_some('…').into_iter().chain(before.into_iter().rev()).collect();
    let marked: String = text[span.range()].chars().take_while(on_the_line).take(UNDERLINED).collect();
    let mut later = text[span.range().start + marked.len()..].chars().take_while(on_the_line);
    let mut after: String = later.by_ref().take(CONTEXT).collect();
    after.extend(later.next().map(|_| '…'));
    let [before, marked, after] = [before, marked, after].map(|part| printable(&part));
    Excerpt { underlined: before.len()..before.len() + marked.len(), line: before + &marked + &after }
}

/// Without the characters that could drive a terminal or reorder its text.
pub(super) fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}
