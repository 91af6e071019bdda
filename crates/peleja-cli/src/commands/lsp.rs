//! `peleja lsp`.

use peleja::Language;

use crate::problem::Finished;

/// Serve an editor with errors, completion, hover and rename, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "An editor starts this itself.

Examples:
  peleja lsp")]
pub struct Arguments {
    /// The language: en or pt-BR
    #[arg(long = "lang", value_name = "TAG")]
    language: Option<Language>,
    /// Editors pass this. There is no other transport
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(arguments: &Arguments) -> Finished {
    crate::lsp::serve(arguments.language, Language::default())
}
