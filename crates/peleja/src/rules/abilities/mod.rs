//! Abilities: whether a unit may use one, choosing one, and using it.

mod acting;
mod gaining;
mod legality;
mod moves;
mod range;
mod tactics;

pub use legality::*;
pub(crate) use moves::*;
pub(crate) use tactics::*;
