//! `peleja lsp`.

use crate::language;
use crate::problem::Finished;

/// Serve an editor with errors, completion, hover and rename, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "An editor starts this itself.

Examples:
  peleja lsp")]
pub struct Arguments {
    /// Editors pass this. There is no other transport
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run() -> Finished {
    crate::lsp::serve(language::asked(), language::system())
}
