//! `peleja test`.

use std::io::Write;
use std::path::{Path, PathBuf};

use peleja::{Content, Error, Expectation, Language, Sources};
use serde::Serialize;

use super::check::CheckReport;
use crate::files::{self, Overrides};
use crate::lab::figures::whole;
use crate::language::{of_json, say, spoken};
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
        return Err(Problem::with_file(&arguments.path, say!("no-scenarios")));
    }
    // Judged together, since the scenarios may share their definitions.
    crate::warnings::tell(
        CheckReport::of(&arguments.path, &arguments.overrides)?.warnings,
        Some(&arguments.path),
    );
    let mut out = terminal::output();
    let language = if arguments.json { of_json() } else { spoken() };
    let mut results = Vec::new();
    for file in &scenarios {
        let tested = test(file, &arguments.overrides, language);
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
        let totals = say!("test-totals", passed = whole(passed as u64), failed = whole(failed as u64));
        is_still_read(writeln!(out, "\n{totals}").and_then(|()| out.flush()))?;
    }
    Ok(exit_code(failed == 0))
}

fn test(file: &Path, overrides: &Overrides, language: Language) -> Tested {
    let loaded = Content::from_sources(&overrides.over(Sources::path(file))).map_err(Error::from);
    let checked = loaded.and_then(|content| {
        content.mode().ok_or(Error::NoScenario)?;
        content.check_expectations()
    });
    let (expectations, error) = match checked {
        Ok(found) => (found.into_iter().map(|it| it.in_language(language)).collect(), None),
        Err(error @ Error::NoScenario) => {
            (Vec::new(), Some(format!("{}: {}", file.display(), error.text(language))))
        }
        Err(error) => (Vec::new(), Some(error.text(language))),
    };
    let passed = error.is_none() && expectations.iter().all(|expectation| expectation.passed);
    Tested { file: file.display().to_string(), passed, error, expectations }
}

fn print(out: &mut impl Write, tested: &Tested, verbose: bool) -> std::io::Result<()> {
    let [good, bad] = [say!("test-passed"), say!("test-failed")];
    let mark = |passed| if passed { format!("{GOOD}{good}{GOOD:#}  ") } else { format!("{BAD}{bad}{BAD:#}") };
    let met = tested.expectations.iter().filter(|expectation| expectation.passed).count();
    let all = tested.expectations.len();
    write!(out, "{} {}", mark(tested.passed), Inert(&tested.file))?;
    match &tested.error {
        Some(error) => error.lines().try_for_each(|line| write!(out, "\n     {}", Inert(line)))?,
        None if all == 0 => write!(out, " {FAINT}({}){FAINT:#}", say!("no-expectations"))?,
        None => write!(out, " {FAINT}({}){FAINT:#}", say!("expectations-met", met, count = all))?,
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
        let found = say!("expected-and-actual", expected = expectation.expected, actual = expectation.actual);
        writeln!(out, "          {}", Inert(found))?;
    }
    Ok(())
}
