//! Reading numbers: formulas, stats and their explanations.

mod aggregates;
mod computing;
mod formulas;
mod influences;
mod trace;

pub(crate) use aggregates::Visit;
pub use trace::*;
