//! Abilities: whether a unit may use one, choosing one, and using it.

mod acting;
mod legality;
mod range;
mod tactics;

pub use legality::*;
pub(crate) use tactics::*;
