//! What a failed load answers.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet, Title};
use serde::Serialize;

use super::locate::printable;
use crate::content::editing::Place;
use crate::messages::{Argument, Language, Message, message};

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
    pub(super) wording: Wording,
    #[serde(skip)]
    pub(super) excerpt: Option<Excerpt>,
    #[serde(skip)]
    pub(super) extent: Place,
    #[serde(skip)]
    pub(super) fix: Option<(Range<usize>, String)>,
}

/// What a diagnostic's texts are worded from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wording {
    pub language: Language,
    pub message: Message,
    pub help: Option<Message>,
    pub place: Message,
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

    /// Its kind, such as `unknown_name`, whatever the language. Later releases may add kinds.
    ///
    /// ```
    /// use peleja::{Argument, Content};
    ///
    /// let error = Content::from_json(r#"{"units": {"ogre": {}}}"#).unwrap_err();
    /// let fault = &error.diagnostics()[0];
    /// assert_eq!(fault.code(), "unit_without_health");
    /// assert_eq!(fault.arguments(), [("unit", Argument::Text("ogre".into()))]);
    /// ```
    pub fn code(&self) -> &'static str {
        self.wording.message.code()
    }

    /// The values in its message, each after its name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        self.wording.message.arguments()
    }

    /// The same, with its texts in `language`. A load gives them in English.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.wording.language = language;
        self.message = self.text(&self.wording.message);
        self.help = self.wording.help.as_ref().map(|help| self.text(help));
        self
    }

    pub(super) fn text(&self, message: &Message) -> String {
        printable(&message.text(self.wording.language))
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

    /// What an editor underlines.
    #[doc(hidden)]
    pub fn extent(&self) -> &Place {
        &self.extent
    }

    /// Where it is, in words.
    #[doc(hidden)]
    pub fn place(&self) -> String {
        self.text(&self.wording.place)
    }

    /// The bytes of its file to replace in order to take the suggestion, and what to write there.
    #[doc(hidden)]
    pub fn fix(&self) -> Option<&(Range<usize>, String)> {
        self.fix.as_ref()
    }

    fn helps(&self) -> impl Iterator<Item = String> {
        let suggestion = self.suggestion.as_ref().map(|name| self.text(&message!("did_you_mean", name)));
        suggestion.into_iter().chain(self.help.clone())
    }

    /// Without its line.
    fn render_tersely(&self, level: &str) -> String {
        let helps: String = self.helps().map(|help| format!("\n  = {help}")).collect();
        format!("{level}: {}\n --> {}{helps}", self.message, self.place())
    }

    pub(super) fn render(&self, title: Title<'_>, color: bool) -> String {
        let renderer = if color { Renderer::styled() } else { Renderer::plain() }.term_width(400);
        let snippet = self.excerpt.iter().map(|Excerpt { line, underlined }| {
            let snippet = Snippet::source(line).line_start(self.line as usize);
            snippet.annotation(AnnotationKind::Primary.span(underlined.clone()))
        });
        let level = Level::HELP.with_name(self.text(&message!("level_help")));
        let helps = self.helps().map(|help| level.clone().message(help));
        let place = self.place();
        let group = title.elements(snippet).elements(helps);
        let rendered = renderer.render(&[group]);
        // The renderer would count the column within the excerpt, which may be only part of its line.
        match rendered.split_once('\n').filter(|_| self.excerpt.is_some()) {
            Some((title, rest)) => {
                let margin = " ".repeat(self.line.to_string().len());
                format!("{title}\n{margin}--> {place}\n{rest}")
            }
            None => format!("{rendered}\n --> {place}"),
        }
    }
}

impl LoadError {
    /// With the faults of `other` that it lacks.
    pub(in crate::content) fn joined(mut self, other: Self) -> Self {
        let key = |fault: &Diagnostic| (fault.file.clone(), fault.line, fault.column, fault.message.clone());
        let known: std::collections::HashSet<_> = self.diagnostics.iter().map(key).collect();
        self.diagnostics.extend(other.diagnostics.into_iter().filter(|fault| !known.contains(&key(fault))));
        self.there_are_more |= other.there_are_more;
        self
    }

    pub(super) fn new(diagnostics: Vec<Diagnostic>, there_are_more: bool) -> Self {
        Self { diagnostics, there_are_more }
    }

    /// The faults, in order of file and place: at least one, and at most 10,000.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The same, with its texts in `language`. A load gives them in English.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.diagnostics = self.diagnostics.into_iter().map(|fault| fault.in_language(language)).collect();
        self
    }

    /// The report, with each fault underlined in its line. `color` adds a terminal's colour codes.
    pub fn render(&self, color: bool) -> String {
        let rendered = |fault: &Diagnostic| {
            let level = fault.text(&message!("level_error"));
            if cfg!(feature = "terse") {
                return fault.render_tersely(&level);
            }
            fault.render(Level::ERROR.with_name(level).primary_title(&fault.message), color)
        };
        let mut parts: Vec<_> = self.diagnostics.iter().map(rendered).collect();
        let summary = match parts.len() {
            count if self.there_are_more => Some(message!("first_faults", count)),
            count @ 2.. => Some(message!("count_of_faults", count)),
            _ => None,
        };
        parts.extend(summary.zip(self.diagnostics.first()).map(|(summary, first)| first.text(&summary)));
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
