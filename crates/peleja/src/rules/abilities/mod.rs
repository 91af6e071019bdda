//! Abilities: whether a unit may use one, choosing one, and using it.

mod acting;
mod footwork;
mod gaining;
mod legality;
mod moves;
mod range;
mod tactics;

pub(crate) use footwork::Manoeuvre;
pub use legality::*;
pub(crate) use moves::*;
pub(crate) use tactics::*;
