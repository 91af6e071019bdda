//! Content: read from files, checked, and compiled into the dense form that the rules run on.

mod accents;
pub(crate) mod compile;
mod definitions;
pub mod editing;
mod library;
mod lineup;
mod loaded;
mod mentions;
pub(crate) mod model;
mod one_file;
mod pruning;
mod reach;
pub(crate) mod read;
mod report;
mod revision;
pub(crate) mod schema;
mod sources;
#[cfg(test)]
mod tests;
mod title;
mod variants;
mod warnings;
mod written;

pub(crate) use accents::composed;
pub(crate) use compile::Kind;
pub(crate) use definitions::Defined;
pub use definitions::{Definition, Section};
pub use lineup::TeamEntry;
pub use loaded::{CampaignBattle, Content};
pub(crate) use report::Forgiven;
pub use report::{Diagnostic, LoadError, Warning, nearest_name};
pub(crate) use revision::{Name, Revision};

pub(crate) use sources::Bundle;
pub use sources::Sources;
pub(crate) use title::title_of;
pub(crate) use written::Written;
