//! The geometry of cells: their names, distances, lines and shapes. It knows no battle.
//!
//! Every rule here gives the mirrored answer on a mirrored map.

mod cell;
mod grid;
mod lines;
pub(crate) mod routes;
mod shape;

pub(crate) use cell::Cell;
pub use grid::Grid;
pub(crate) use grid::{Diagonals, Stand};
pub(crate) use lines::Crossing;
pub use shape::AreaShape;
pub(crate) use shape::{Coverage, Ray};
