//! `peleja play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::console::{self, Console, Opening, Words};
use crate::files::Overrides;
use crate::language::spoken;
use crate::problem::Finished;

/// Run a turn battle at the table, as its game master
#[derive(clap::Args)]
#[command(after_help = "The session is saved after every command, and the same command line resumes it.
With input or output piped, it takes a command on each line; `help` lists them.

Examples:
  peleja play examples/raid.json
  peleja play examples/raid.json --new --seed 7
  peleja play examples/raid.session.replay")]
pub struct Arguments {
    /// The scenario, the campaign, or a saved session
    file: PathBuf,
    /// Where the session is kept [default: beside the scenario, as NAME.session.replay]
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// Start over, and keep the earlier session under a numbered name
    #[arg(long)]
    new: bool,
    /// The seed [default: a new one for each session]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut console = Console::open(&Opening {
        file: &arguments.file,
        save: arguments.save.as_deref(),
        seed: arguments.seed,
        overrides: &arguments.overrides,
        start_over: arguments.new,
        words: Words(spoken()),
    })?;
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        console::screen::run(&mut console)?;
        Ok(ExitCode::SUCCESS)
    } else {
        console::lines::run(&mut console)
    }
}
