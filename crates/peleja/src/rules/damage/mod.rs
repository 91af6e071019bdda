//! What changes a resource: hits, healing, shields and regeneration.

mod healing;
mod hits;
mod interception;
mod maximums;
mod regeneration;
mod resources;
mod sharing;
mod shields;

pub(crate) use hits::*;
pub(crate) use interception::*;
