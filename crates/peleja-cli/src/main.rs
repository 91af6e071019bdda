//! The `peleja` command.

mod commands;
mod console;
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
    Sweep(commands::sweep::Arguments),
    Tune(commands::tune::Arguments),
    Compare(commands::compare::Arguments),
    Weights(commands::weights::Arguments),
    Matrix(commands::matrix::Arguments),
    Test(commands::test::Arguments),
    Play(commands::play::Arguments),
    Replay(commands::replay::Arguments),
    Describe(commands::describe::Arguments),
}

fn main() -> ExitCode {
    files::survive_size_limits();
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) => return problem::answer_for(&error).unwrap_or_else(problem::Problem::report),
    };
    let result = match command {
        Command::Run(arguments) => commands::run::run(&arguments),
        Command::Sim(arguments) => commands::sim::run(&arguments),
        Command::Sweep(arguments) => commands::sweep::run(&arguments),
        Command::Tune(arguments) => commands::tune::run(&arguments),
        Command::Compare(arguments) => commands::compare::run(&arguments),
        Command::Weights(arguments) => commands::weights::run(&arguments),
        Command::Matrix(arguments) => commands::matrix::run(&arguments),
        Command::Test(arguments) => commands::test::run(&arguments),
        Command::Play(arguments) => commands::play::run(&arguments),
        Command::Describe(arguments) => commands::describe::run(&arguments),
        Command::Replay(arguments) => commands::replay::run(&arguments),
    };
    result.unwrap_or_else(problem::Problem::report)
}
