//! Cards: their piles, picking among them, and playing them.

mod choosing;
mod picking;
mod piles;
mod playing;

pub(crate) use picking::Which;
pub(crate) use piles::{Destination, Placing};
