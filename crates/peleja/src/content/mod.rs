//! Content: read from files, checked, and compiled into the dense form that the rules run on.

mod compile;
mod definitions;
mod library;
mod lineup;
mod loaded;
pub(crate) mod model;
mod read;
mod report;
mod schema;
mod sources;
#[cfg(test)]
mod tests;
mod title;
mod warnings;

pub(crate) use definitions::Defined;
pub use definitions::{Definition, Section};
pub use lineup::TeamEntry;
pub use loaded::Content;
pub(crate) use report::nearest_name;
pub use report::{Diagnostic, LoadError, Warning};
pub(crate) use sources::Bundle;
pub use sources::Sources;
pub(crate) use title::title_of;
