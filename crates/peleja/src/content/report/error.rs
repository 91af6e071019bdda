//! What a failed load answers.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet, Title};
use serde::Serialize;

/// Every fault that was found in some content. It displays as a report for the content's author.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct LoadError {
    diagnostics: Vec<Diagnostic>,
    #[serde(skip)]
    there_are_more: bool,
}

/// One fault, and where it is. Its texts hold no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub(super) file: String,
    pub(super) sheet: Option<String>,
    pub(super) line: u32,
    pub(super) column: u32,
    pub(super) message: String,
    pub(super) suggestion: Option<String>,
    pub(super) help: Option<String>,
    #[serde(skip)]
    pub(super) place: String,
    #[serde(skip)]
    pub(super) excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    pub line: String,
    pub underlined: Range<usize>,
}

impl Diagnostic {
    /// The file's path, or `--set` for an override.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The sheet's name, if the file is a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The line, or a spreadsheet's row, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The column in characters, or a spreadsheet's column, from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The nearest valid name, if a name is wrong and one is near.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    /// More that may help, such as what the field is for or where else the name is defined.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    pub(super) fn render(&self, title: Title<'_>, color: bool) -> String {
        let renderer = if color { Renderer::styled() } else { Renderer::plain() }.term_width(400);
        let snippet = self.excerpt.iter().map(|Excerpt { line, underlined }| {
            let snippet = Snippet::source(line).line_start(self.line as usize);
            snippet.annotation(AnnotationKind::Primary.span(underlined.clone()))
        });
        let suggestion = self.suggestion.as_ref().map(|name| format!("did you mean `{name}`?"));
        let helps = suggestion.into_iter().chain(self.help.clone()).map(|help| Level::HELP.message(help));
        let group = title.elements(snippet).elements(helps);
        let rendered = renderer.render(&[group]);
        // The renderer would count the column within the excerpt, which may be only part of its line.
        match rendered.split_once('\n').filter(|_| self.excerpt.is_some()) {
            Some((title, rest)) => {
                let margin = " ".repeat(self.line.to_string().len());
                format!("{title}\n{margin}--> {}\n{rest}", self.place)
            }
            None => format!("{rendered}\n --> {}", self.place),
        }
    }
}

impl LoadError {
    pub(super) fn new(diagnostics: Vec<Diagnostic>, there_are_more: bool) -> Self {
        Self { diagnostics, there_are_more }
    }

    /// The faults, in order of file and place: at least one, and at most 10,000.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The report, with each fault underlined in its line. `color` adds a terminal's colour codes.
    pub fn render(&self, color: bool) -> String {
        let rendered = |fault: &Diagnostic| fault.render(Level::ERROR.primary_title(&fault.message), color);
        let mut parts: Vec<_> = self.diagnostics.iter().map(rendered).collect();
        match parts.len() {
            count if self.there_are_more => parts.push(format!("These are the first {count} faults.")),
            count @ 2.. => parts.push(format!("{count} faults were found.")),
            _ => {}
        }
        parts.join("\n\n")
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

/// The report too, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "LoadError:\n{self}")
    }
}

impl std::error::Error for LoadError {}
