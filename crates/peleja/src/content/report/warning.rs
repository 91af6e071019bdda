//! What is valid, but probably not meant.

use std::fmt;

use annotate_snippets::Level;
use serde::Serialize;

use super::{Diagnostic, PendingDiagnostic, Report, locate};
use crate::content::read::Span;
use crate::content::schema::keywords::WARNING;
use crate::content::warnings::NEED_EVERY_SCENARIO;
use crate::messages::{Language, Message, message};
use crate::sorting::SortStably;

/// Something in valid content that probably does not do what its author meant. It displays as a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    code: &'static str,
    #[serde(flatten)]
    diagnostic: Diagnostic,
}

impl Warning {
    /// Its kind, such as `short_cooldown`, as `allow_warnings` names it. Later releases may add kinds.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Whether it says that something is missing, which any scenario that loads its file could supply.
    #[doc(hidden)]
    pub fn needs_every_scenario(&self) -> bool {
        NEED_EVERY_SCENARIO.iter().any(|code| WARNING.word(*code) == self.code)
    }

    /// Where it is and why. Its help says what to write instead.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// The same, with its texts in `language`.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { diagnostic: self.diagnostic.in_language(language), ..self }
    }

    /// The report, with the place underlined in its line. `color` adds a terminal's colour codes.
    pub fn render(&self, color: bool) -> String {
        let level = Level::WARNING.with_name(self.diagnostic.text(&message!("level_warning")));
        self.diagnostic.render(level.primary_title(self.diagnostic.message()).id(self.code), color)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

/// A warning whose line is not yet known.
pub(crate) struct Finding {
    pub code: &'static str,
    pub span: Span,
    pub message: Message,
    pub help: Message,
}

impl Report {
    /// In order of file and place.
    pub fn into_warnings(self, mut findings: Vec<Finding>) -> Vec<Warning> {
        findings.sort_stably(|finding| finding.span);
        let parts = |Finding { code, span, message, help }| {
            (code, PendingDiagnostic { help: Some(help), ..PendingDiagnostic::new(span, message) })
        };
        let (codes, faults): (Vec<_>, Vec<_>) = findings.into_iter().map(parts).unzip();
        let diagnostics = locate::diagnostics(&self.sources, faults);
        codes.into_iter().zip(diagnostics).map(|(code, diagnostic)| Warning { code, diagnostic }).collect()
    }
}
