//! `peleja test`.

use std::io::Write;
use std::path::{Path, PathBuf};

use peleja::{Expectation, Sources};
use serde::Serialize;

use super::check::CheckReport;
use crate::files::{self, Overrides};
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal::{self, BAD, FAINT, GOOD, Inert, is_still_read};
use crate::watch::Watch;

/// Play scenarios and check their `expect` entries
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja test examples/cookbook
  peleja test examples/cookbook/thorns.json --verbose
  peleja test my-game --watch")]
pub struct Arguments {
    /// A scenario, or a folder with scenarios anywhere under it
    path: PathBuf,
    /// Show the expectations that are met too
    #[arg(long, short)]
    verbose: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    watch: Watch,
}

#[derive(Serialize)]
struct Tested {
    file: String,
    passed: bool,
    /// Why the scenario could not be loaded or played.
    error: Option<String>,
    expectations: Vec<Expectation>,
}

pub fn run(arguments: &Arguments) -> Finished {
    arguments.watch.or_once(&arguments.path, || test_all(arguments))
}

fn test_all(arguments: &Arguments) -> Finished {
    let mut scenarios = files::json_files(&arguments.path)?;
    // Files of definitions often do not load alone. They are checked as part of the scenarios that include them.
    scenarios.retain(|file| Sources::path(file).may_be_scenario());
    if scenarios.is_empty() {
        return Err(Problem::with_file(
            &arguments.path,
            "there is no scenario here: a scenario has \"mode\" and \"teams\"",
        ));
    }
    // Judged together, since the scenarios may share their definitions.
    crate::warnings::tell(
        CheckReport::of(&arguments.path, &arguments.overrides)?.warnings,
        Some(&arguments.path),
    );
    let mut out = terminal::output();
    let mut results = Vec::new();
    for file in &scenarios {
        let tested = test(file, &arguments.overrides);
        if !arguments.json {
            is_still_read(print(&mut out, &tested, arguments.verbose).and_then(|()| out.flush()))?;
        }
        results.push(tested);
    }
    let passed = results.iter().filter(|tested| tested.passed).count();
    let failed = results.len() - passed;
    if arguments.json {
        terminal::print_json(
            &serde_json::json!({ "passed": passed, "failed": failed, "scenarios": results }),
        )?;
    } else {
        is_still_read(writeln!(out, "\n{passed} passed, {failed} failed").and_then(|()| out.flush()))?;
    }
    Ok(exit_code(failed == 0))
}

fn test(file: &Path, overrides: &Overrides) -> Tested {
    let loaded = overrides.load_quietly(file).and_then(|content| files::scenario(content, file));
    let checked = loaded.and_then(|content| Ok(content.check_expectations()?));
    let (expectations, error) = match checked {
        Ok(expectations) => (expectations, None),
        Err(problem) => (Vec::new(), Some(problem.to_string())),
    };
    let passed = error.is_none() && expectations.iter().all(|expectation| expectation.passed);
    Tested { file: file.display().to_string(), passed, error, expectations }
}

fn print(out: &mut impl Write, tested: &Tested, verbose: bool) -> std::io::Result<()> {
    let mark = |passed| if passed { format!("{GOOD}ok{GOOD:#}  ") } else { format!("{BAD}FAIL{BAD:#}") };
    let met = tested.expectations.iter().filter(|expectation| expectation.passed).count();
    let all = tested.expectations.len();
    write!(out, "{} {}", mark(tested.passed), Inert(&tested.file))?;
    match &tested.error {
        Some(error) => error.lines().try_for_each(|line| write!(out, "\n     {}", Inert(line)))?,
        None if all == 0 => write!(out, " {FAINT}(plays to its end; it has no expectations){FAINT:#}")?,
        None => write!(out, " {FAINT}({met} of {all} expectations met){FAINT:#}")?,
    }
    writeln!(out)?;
    for expectation in tested.expectations.iter().filter(|expectation| verbose || !expectation.passed) {
        let description =
            expectation.description.as_ref().map(|text| format!("{text}: ")).unwrap_or_default();
        let subject = Inert(&expectation.subject);
        let place = Inert(&expectation.place);
        writeln!(
            out,
            "     {} {}{subject} {FAINT}({place}){FAINT:#}",
            mark(expectation.passed),
            Inert(description)
        )?;
        writeln!(
            out,
            "          expected {}, actual {}",
            Inert(&expectation.expected),
            Inert(&expectation.actual)
        )?;
    }
    Ok(())
}
