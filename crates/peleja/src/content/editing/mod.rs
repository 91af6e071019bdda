//! What an editor asks about content, which may be half written.
//!
//! Each answer comes from a load whose report keeps `Notes`. So a name means here just what it means to the loader.

mod completion;
mod index;
mod notes;
mod outline;
mod spelling;

use std::ops::Range;
use std::path::PathBuf;

pub use completion::{Candidate, Completion, Sort, complete};
pub use index::{Described, Index, Mention, Symbol};
pub use notes::SymbolKind;
pub(crate) use notes::{CURSOR, Notes};
pub use outline::Outline;
#[cfg(feature = "spreadsheets")]
pub(super) use spelling::plain;
pub(super) use spelling::spelt;
pub use spelling::{Notation, can_be_a_name};

use super::compile;
use super::model::Compiled;
use super::read;
use super::report::Report;
use super::sources::Sources;

/// Where something is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// In the built-in content.
    BuiltIn,
    /// Somewhere in a binary file.
    Workbook(PathBuf),
    /// Bytes of a file's text as UTF-8, after any byte-order mark.
    Text(PathBuf, Range<usize>),
}

/// As [`Sources::paths`], with what is included by files that do not parse.
pub fn paths(sources: &Sources) -> Vec<PathBuf> {
    sources.paths_with(Report::taking_notes())
}

/// One load, and then one for each battle if it is a campaign.
fn loads(sources: &Sources) -> impl Iterator<Item = Report> {
    let (first, battles) = load(sources);
    let battle = move |number: usize| load(&sources.clone().set("battle", number.to_string())).0;
    [first].into_iter().chain((1..=battles).map(battle))
}

/// With the number of its battles.
fn load(sources: &Sources) -> (Report, usize) {
    let mut report = Report::taking_notes();
    let Some(reading) = read::read(sources, &mut report) else { return (report, 0) };
    let (compiled, _) = compile::compile(&reading, Compiled::default(), &mut report);
    (report, compiled.campaign.map_or(0, |campaign| campaign.battles.len()))
}
