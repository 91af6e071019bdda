//! Chance: every draw that the rules make, and what can answer in its place.

mod chance;
mod exploration;
mod odds;

pub(crate) use chance::*;
pub(crate) use exploration::*;
