//! A module for each subcommand: its arguments and its printing.

pub mod replay;
pub mod run;
pub mod sim;
pub mod test;
