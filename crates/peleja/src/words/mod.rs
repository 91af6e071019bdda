//! Battles and content in words. All wording is in the Fluent catalogues, a folder for each language.

mod catalogue;
mod events;
mod explanations;
mod language;
mod names;
mod numbers;
mod refusals;
#[cfg(test)]
mod tests;
mod text;
mod tooltips;

pub use language::{Language, ParseLanguageError};
pub use text::{Mention, Piece};

use catalogue::{Plural, say};
use text::Text;
