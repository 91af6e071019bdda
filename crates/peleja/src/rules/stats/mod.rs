//! Reading numbers: formulas, stats and their explanations.

mod formulas;
mod influences;
mod trace;

pub use trace::*;
