//! The `peleja` command.

mod commands;
mod files;
mod lab;
mod language;
mod problem;
mod telling;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Play, test and simulate battles written as data.
#[derive(Parser)]
#[command(name = "peleja", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(commands::run::Arguments),
    Sim(commands::sim::Arguments),
    Test(commands::test::Arguments),
    Replay(commands::replay::Arguments),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Run(arguments) => commands::run::run(&arguments),
        Command::Sim(arguments) => commands::sim::run(&arguments),
        Command::Test(arguments) => commands::test::run(&arguments),
        Command::Replay(arguments) => commands::replay::run(&arguments),
    };
    result.unwrap_or_else(problem::Problem::report)
}
