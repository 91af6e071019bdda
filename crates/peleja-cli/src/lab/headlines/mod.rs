//! The answer of each balance command in words, for the terminal and for its page alike.
//!
//! A headline says no more than was measured. What would mislead without a caveat has it in the same sentence.

mod cards;
pub mod coach;
mod compare;
mod good_play;
mod headline;
mod matrix;
mod players;
pub mod remarks;
mod sim;
pub mod skill;
mod sweep;
mod tune;
mod undecided;
mod weights;

pub use headline::Headlined;
pub use players::{player_name, whose_play};
pub use weights::{no_effect, weighed_name};
