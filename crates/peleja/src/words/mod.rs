//! Battles and content in words. All wording is in the Fluent catalogues, a folder for each language.

mod advice;
mod cards;
mod catalogue;
mod events;
mod explanations;
mod names;
mod numbers;
mod questions;
mod refusals;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod tooltips;

pub use text::{Mention, Piece};

use crate::messages::Language;
use catalogue::Plural;
pub(crate) use catalogue::say;
use text::Text;
pub use tooltips::RestText;
