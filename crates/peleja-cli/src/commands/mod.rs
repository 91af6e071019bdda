//! A module for each subcommand: its arguments and its printing.

pub mod cards;
pub mod check;
pub mod coach;
pub mod compare;
pub mod completions;
pub mod describe;
pub mod lsp;
pub mod matrix;
pub mod new;
pub mod play;
pub mod replay;
pub mod run;
pub mod schema;
pub mod sim;
pub mod skill;
pub mod sweep;
pub mod test;
pub mod tune;
pub mod weights;
