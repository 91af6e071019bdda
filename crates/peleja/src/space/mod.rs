//! Where things are. A space knows no clock.

mod nowhere;
mod plane;

pub(crate) use nowhere::Nowhere;
pub(crate) use plane::Plane;
