//! The command as its users run it: a module for each subcommand.

mod check;
mod coach;
mod compare;
mod completions;
mod describe;
mod good_play;
mod headlines;
mod matrix;
mod new;
mod output;
mod play;
mod players;
mod released;
mod replacing;
mod replay;
mod run;
mod sim;
mod skill;
mod spelling;
mod support;
mod sweep;
mod test;
mod tune;
mod warnings;
mod watch;
mod weights;
