//! `peleja coach`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use peleja::{Content, Sources};
use peleja_lab::Coaching;

use crate::files;
use crate::lab::figures::{bar, interval, percent, whole};
use crate::lab::headlines::{Headlined, coach as words};
use crate::lab::text_table::TextTable;
use crate::lab::{Answer, CommandLine, Ending, Options, STRONG};
use crate::language::{labels, say};
use crate::problem::{Finished, Problem};
use crate::terminal::Inert;

const USUAL_RUNS: u64 = 10_000;

/// Learn short tactics from good play, and write a scenario that has them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja coach examples/solved/troll_bridge.json --team heroes --out coached.json
  peleja coach examples/raid.json --out coached.json --player heroes=search:300")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// Whose tactics to learn [default: the first team]
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// Where to write the scenario with the new tactics, as one file that includes nothing
    #[arg(long, value_name = "NEW.json")]
    out: PathBuf,
    /// How many battles to play on the old tactics and on the new [default: 10000]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    #[command(flatten)]
    options: Options,
}

impl Answer for Coaching {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

/// The first line of a coached file. Its number tells whether the file has been edited since.
fn heading(scenario: &str) -> Option<String> {
    let fingerprint = Content::from_json(scenario).ok()?.fingerprint();
    Some(format!("// Written by `peleja coach` ({fingerprint:016x}).\n"))
}

fn is_as_coached(path: &Path) -> bool {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    heading(&text).is_some_and(|heading| text.starts_with(&heading))
}

/// Nothing is replaced but a coached file that nobody has edited, and nothing is added to what the scenario includes.
fn check_destination(out: &Path, file: &Path) -> Result<(), Problem> {
    let real = files::real_path(out);
    let is_included =
        |included: &PathBuf| included.canonicalize().is_ok_and(|included| real.starts_with(included));
    let found = out.metadata().ok();
    let cause = if found.as_ref().is_some_and(|found| found.is_dir()) {
        say!("coach-folder")
    } else if !real.parent().is_some_and(Path::is_dir) {
        say!("output-without-folder")
    } else if Sources::path(file).paths().iter().any(is_included) {
        say!("coach-included")
    } else if found.is_some_and(|found| {
        found.is_file() && found.len() > 0 && (found.permissions().readonly() || !is_as_coached(out))
    }) {
        say!("coach-edited")
    } else {
        return Ok(());
    };
    Err(Problem::with_file(out, cause))
}

pub fn run(Arguments { file, team, out, runs, options }: &Arguments) -> Finished {
    let content = options.overrides.load_scenario(file)?;
    check_destination(out, file)?;
    let coaching =
        options.ask(|lab| lab.coach(&content, team.as_deref(), options.plan(*runs, USUAL_RUNS)))?;
    let text = heading(&coaching.scenario).unwrap_or_default() + &coaching.scenario;
    // Half-learnt tactics are printed, and do not replace an earlier run's.
    let write = || check_destination(out, file).and_then(|()| files::write_atomically(out, text.as_bytes()));
    let written = (!coaching.interrupted).then(write);
    // The other teams are played as they were measured.
    let mut others = coaching.players.clone();
    others.remove(&coaching.team);
    let watch = CommandLine::new("run", out).players(&others);
    let told = options.tell(coaching, &content, &[CommandLine::new("run", out)], |terminal, coaching| {
        coaching.headline().print(terminal, STRONG)?;
        print_rates(terminal, coaching)?;
        print_tactics(terminal, coaching)?;
        match written {
            Some(Ok(())) => writeln!(terminal, "\n{}", say!("watch-them", watch = Inert(watch))),
            _ => Ok(()),
        }
    });
    written.transpose().and(told)
}

fn print_rates(out: &mut dyn Write, coaching: &Coaching) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["player"]))
        .figures(labels(["rate"]))
        .words([""])
        .figures(labels(["interval-95", "runs"]));
    for (name, measured) in words::rates(coaching) {
        let rate = &measured.rate;
        table.row([
            name,
            percent(rate.win_rate),
            bar(rate.win_rate, 20),
            interval(rate),
            whole(measured.runs),
        ]);
    }
    table.print(out)
}

fn print_tactics(out: &mut dyn Write, coaching: &Coaching) -> io::Result<()> {
    for unit in &coaching.units {
        writeln!(out, "\n{STRONG}{}{STRONG:#}", Inert(&unit.unit))?;
        unit.tactics.iter().try_for_each(|row| writeln!(out, "  {}", Inert(words::row(row))))?;
    }
    Ok(())
}
