//! `peleja check`.

mod report;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::files::Overrides;
use crate::lab::figures::counted;
use crate::language::{of_json, say, spoken};
use crate::problem::{Finished, UNUSABLE, exit_code};
use crate::terminal::{self, BAD, FAINT, GOOD, Inert, is_still_read};
use crate::watch::Watch;
pub use report::CheckReport;

/// Load content without playing it, and warn of what is probably not meant
#[derive(clap::Args)]
#[command(
    after_help = "To keep something on purpose, add \"allow_warnings\": [\"CODE\"] to its definition or its file.

Examples:
  peleja check my-game
  peleja check my-game/battle.json --watch
  peleja check examples --deny-warnings --json"
)]
pub struct Arguments {
    /// A scenario, a file of definitions, or a folder of either
    path: PathBuf,
    /// Exit with 1 if there is any warning
    #[arg(long)]
    deny_warnings: bool,
    /// Print the errors and warnings as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    watch: Watch,
}

pub fn run(arguments: &Arguments) -> Finished {
    arguments.watch.or_once(&arguments.path, || check(arguments))
}

fn check(arguments: &Arguments) -> Finished {
    let language = if arguments.json { of_json() } else { spoken() };
    let report = CheckReport::of(&arguments.path, &Overrides::default())?.in_language(language);
    if arguments.json {
        terminal::print_json(&report)?;
    } else {
        for error in &report.load_errors {
            is_still_read(writeln!(anstream::stderr(), "{}\n", error.render(true)))?;
        }
        let mut out = terminal::output();
        is_still_read(print(&mut out, &report).and_then(|()| out.flush()))?;
    }
    Ok(match report.errors.is_empty() {
        true => exit_code(!arguments.deny_warnings || report.warnings.is_empty()),
        false => ExitCode::from(UNUSABLE),
    })
}

fn print(out: &mut impl Write, report: &CheckReport) -> io::Result<()> {
    for warning in &report.warnings {
        writeln!(out, "{}\n", warning.render(true))?;
    }
    for file in &report.skipped {
        writeln!(out, "{FAINT}{}{FAINT:#}", say!("not-checked", file = Inert(file)))?;
    }
    let subject = match &report.checked[..] {
        [only] => Inert(only).to_string(),
        all => counted(all.len() as u64, "scenario"),
    };
    let errors = report.errors.len() as u64;
    let warnings = report.warnings.len() as u64;
    let style = if errors + warnings == 0 { GOOD } else { BAD };
    let errors = counted(errors, "error");
    let warnings = counted(warnings, "warning");
    let counts = format!("{style}{errors}, {warnings}{style:#}");
    writeln!(out, "{}", say!("checked", subject, counts))
}
