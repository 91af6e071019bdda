//! Units coming into a battle, dying and leaving.

mod arrivals;
mod deaths;
mod life_cycle;
mod outfitting;

pub(crate) use arrivals::*;
pub(crate) use deaths::*;
pub(crate) use outfitting::*;
