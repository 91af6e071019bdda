//! Where things are. A space knows no clock.

mod cells;
mod plane;

pub(crate) use cells::Cells;
pub(crate) use plane::Plane;
