//! The command as its users run it: a module for each subcommand.

mod compare;
mod describe;
mod matrix;
mod output;
mod play;
mod replay;
mod run;
mod sim;
mod support;
mod sweep;
mod test;
mod tune;
mod weights;
