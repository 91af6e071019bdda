//! The content's warnings, told briefly before it is played. `check` tells them in full.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use peleja::{Sources, Warning};

use crate::lab::CommandLine;
use crate::lab::figures::counted;
use crate::language::{say, spoken};
use crate::terminal::{DOUBTFUL, FAINT, Inert};

pub const UNUSED: &str = "unused";
const MOST_LINES: usize = 10;

/// A command can load the same files more than once, as `compare` does.
static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub fn tell_of(sources: &Sources) {
    let warnings = sources.warnings().unwrap_or_default();
    // Finding the paths reads the files again.
    if warnings.iter().any(|warning| warning.code() != UNUSED) {
        tell(warnings, sources.paths().first().map(PathBuf::as_path));
    }
}

/// `path` is what to give to `check`. Content that a replay or a session holds has none.
pub fn tell(mut warnings: Vec<Warning>, path: Option<&Path>) {
    // It changes no result, and the command, a game master or another scenario may be about to use it.
    warnings.retain(|warning| warning.code() != UNUSED);
    let mut told = TOLD.lock().unwrap_or_else(PoisonError::into_inner);
    let mut lines: Vec<_> = warnings.into_iter().map(line).filter(|line| told.insert(line.clone())).collect();
    let check =
        path.map_or(say!("check-originals"), |path| format!("`{}`", Inert(CommandLine::new("check", path))));
    let advice = match lines.len().saturating_sub(MOST_LINES) {
        _ if lines.is_empty() => return,
        0 => say!("warnings-advice", check),
        more => say!("warnings-left-out", check, warnings = counted(more as u64, "warning")),
    };
    lines.truncate(MOST_LINES);
    // A standard error that nobody reads is no reason not to play.
    writeln!(anstream::stderr(), "{}\n{FAINT}{advice}{FAINT:#}", lines.join("\n")).ok();
}

fn line(warning: Warning) -> String {
    let warning = warning.in_language(spoken());
    let at = warning.diagnostic();
    let sheet = at.sheet().map(|sheet| format!(":{sheet}")).unwrap_or_default();
    let text = format!("{}{sheet}:{}:{}: {}", at.file(), at.line(), at.column(), at.message());
    format!("{DOUBTFUL}{}[{}]{DOUBTFUL:#}: {}", say!("warning"), warning.code(), Inert(text))
}
