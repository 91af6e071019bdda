//! What is done to a battle from outside its rules.

mod interventions;
mod refitting;
mod weighing;

pub(crate) use interventions::Gear;
pub(crate) use refitting::*;
pub(crate) use weighing::*;
