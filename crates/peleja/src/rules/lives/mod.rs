//! Units coming into a battle, dying and leaving.

mod allegiance;
mod arrivals;
mod deaths;
mod downed;
mod life_cycle;
mod outfitting;

pub(crate) use arrivals::*;
pub(crate) use deaths::*;
pub(crate) use outfitting::*;
