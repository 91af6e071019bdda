//! One step: its scratch space, its records, how it fails and how it ends.

mod conclusion;
mod fault;
mod questions;
mod record;
mod tallying;
mod total_work;
mod workspace;

pub(crate) use fault::*;
pub use questions::*;
pub use record::*;
pub(crate) use tallying::*;
pub(crate) use workspace::*;
