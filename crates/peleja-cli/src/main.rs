//! The `peleja` command.

mod commands;
mod console;
mod files;
mod lab;
mod language;
mod lsp;
mod outputs;
mod players;
mod problem;
mod spelling;
mod telling;
mod terminal;
mod warnings;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Play, test and simulate battles written as data.
#[derive(Parser)]
#[command(name = "peleja", version)]
#[command(after_help = "Examples:
  peleja new my-game
  peleja run my-game/battle.json
  peleja check my-game --watch
  peleja help sim")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language: en or pt-BR [default: the system's, and English in JSON]
    // `language::choose` reads it before the parser does. Here it is checked, and gets its help.
    #[arg(long, value_name = "TAG", global = true, display_order = 900)]
    lang: Option<peleja::Language>,
}

#[derive(Subcommand)]
enum Command {
    New(commands::new::Arguments),
    Check(commands::check::Arguments),
    Run(commands::run::Arguments),
    Sim(commands::sim::Arguments),
    Sweep(commands::sweep::Arguments),
    Tune(commands::tune::Arguments),
    Compare(commands::compare::Arguments),
    Weights(commands::weights::Arguments),
    Matrix(commands::matrix::Arguments),
    Skill(commands::skill::Arguments),
    Coach(commands::coach::Arguments),
    Cards(commands::cards::Arguments),
    Test(commands::test::Arguments),
    Play(commands::play::Arguments),
    Replay(commands::replay::Arguments),
    Describe(commands::describe::Arguments),
    Schema(commands::schema::Arguments),
    Lsp(commands::lsp::Arguments),
    Completions(commands::completions::Arguments),
}

/// The commands and their flags, with their help in the language that is spoken.
fn interface() -> clap::Command {
    language::help::in_language(Arguments::command(), language::spoken())
}

fn main() -> ExitCode {
    files::survive_size_limits();
    let words = language::choose(std::env::args_os().collect());
    let words = spelling::composed(Arguments::command(), words);
    let command =
        match interface().try_get_matches_from(words).and_then(|given| Arguments::from_arg_matches(&given)) {
            Ok(arguments) => arguments.command,
            Err(error) => return problem::answer_for(&error).unwrap_or_else(problem::Problem::report),
        };
    let result = match command {
        Command::New(arguments) => commands::new::run(&arguments),
        Command::Check(arguments) => commands::check::run(&arguments),
        Command::Run(arguments) => commands::run::run(&arguments),
        Command::Sim(arguments) => commands::sim::run(&arguments),
        Command::Sweep(arguments) => commands::sweep::run(&arguments),
        Command::Tune(arguments) => commands::tune::run(&arguments),
        Command::Compare(arguments) => commands::compare::run(&arguments),
        Command::Weights(arguments) => commands::weights::run(&arguments),
        Command::Matrix(arguments) => commands::matrix::run(&arguments),
        Command::Skill(arguments) => commands::skill::run(&arguments),
        Command::Coach(arguments) => commands::coach::run(&arguments),
        Command::Cards(arguments) => commands::cards::run(&arguments),
        Command::Test(arguments) => commands::test::run(&arguments),
        Command::Play(arguments) => commands::play::run(&arguments),
        Command::Describe(arguments) => commands::describe::run(&arguments),
        Command::Replay(arguments) => commands::replay::run(&arguments),
        Command::Schema(_) => commands::schema::run(),
        Command::Lsp(_) => commands::lsp::run(),
        Command::Completions(arguments) => commands::completions::run(&arguments, interface()),
    };
    result.unwrap_or_else(problem::Problem::report)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_of_every_command_has_examples_that_parse() {
        let root = Arguments::command();
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            let help = command.get_after_help().map(ToString::to_string);
            let help = help.unwrap_or_else(|| panic!("`{name}` has no examples"));
            let examples: Vec<_> = help.split_once("Examples:\n").expect(name).1.lines().collect();
            assert!(!examples.is_empty(), "{name}");
            for example in examples {
                let words = shlex::split(example).unwrap();
                assert!(words[0] == "peleja" && (name == "peleja" || words[1] == name), "{example}");
                let parsed = Arguments::try_parse_from(words.iter().take_while(|word| *word != ">"));
                if let Some(error) = parsed.err().filter(clap::Error::use_stderr) {
                    panic!("{example}: {error}");
                }
            }
        }
    }
}
