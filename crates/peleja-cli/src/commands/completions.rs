//! `peleja completions`.

use std::io::Write;
use std::process::ExitCode;

use clap_complete::Shell;

use crate::problem::Finished;
use crate::terminal;

/// Print a script that makes a shell complete commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja completions bash > ~/.local/share/bash-completion/completions/peleja
  peleja completions zsh > ~/.zfunc/_peleja
  peleja completions fish > ~/.config/fish/completions/peleja.fish
  peleja completions powershell > peleja.ps1")]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut command: clap::Command) -> Finished {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    let mut out = terminal::output();
    clap_complete::generate(arguments.shell, &mut command, "peleja", &mut script);
    out.write_all(&script)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
