//! The command as its users run it: a module for each subcommand.

mod describe;
mod replay;
mod run;
mod support;
mod test;
