//! `peleja schema`.

use std::io::Write;
use std::process::ExitCode;

use crate::problem::Finished;
use crate::terminal;

/// Print a JSON Schema of content files, for completion in editors
#[derive(clap::Args)]
#[command(
    after_help = "Then begin each file with \"$schema\": \".schema.json\". The dot keeps it out of included folders.

Examples:
  peleja schema > .schema.json"
)]
pub struct Arguments {}

pub fn run() -> Finished {
    let mut out = terminal::output();
    writeln!(out, "{}", peleja::Content::json_schema())?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
