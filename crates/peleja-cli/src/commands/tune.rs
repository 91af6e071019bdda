//! `peleja tune`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja_lab::{Axis, Goal, Probe, Tuning, Verdict};

use crate::lab::figures::{bar, counted, given_percent, interval, percent, whole};
use crate::lab::table::Table;
use crate::lab::{self, Answer, Ending, Options, STRONG};
use crate::problem::Finished;
use crate::terminal::{BAD, GOOD, Inert};

/// Find the value that gives a team a win rate; exits 1 if none does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja tune examples/raid.json --vary units.tyrant.resources.health=1000..2000 --team heroes --win-rate 60%
  peleja tune examples/raid.json --vary teams.monsters.imp.count=0..8 --win-rate 25% --tolerance 10%")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// What to change: PATH=FROM..TO, with :STEP to try only those steps
    #[arg(long, value_name = "PATH=FROM..TO")]
    vary: Axis,
    /// Whose win rate [default: the first team]
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// The win rate to reach, such as 60%
    #[arg(long, value_name = "PERCENT", value_parser = lab::fraction)]
    win_rate: f64,
    /// How far from it is near enough
    #[arg(long, value_name = "PERCENT", value_parser = lab::fraction, default_value = "1%")]
    tolerance: f64,
    /// How many battles to play for a value near the target, and again to confirm the answer
    #[arg(long, value_name = "N", default_value = "10000")]
    runs: NonZeroU64,
    #[command(flatten)]
    options: Options,
}

impl Answer for Tuning {
    fn ending(&self) -> Ending<'_> {
        let (interrupted, succeeded) =
            (self.verdict == Verdict::Interrupted, self.verdict == Verdict::Reached);
        Ending { interrupted, failures: &self.failures, succeeded }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario(&arguments.file)?;
    let team = arguments.team.as_deref().or(content.team_names().next()).unwrap_or_default();
    let goal = Goal::new(arguments.vary.clone(), team, arguments.win_rate).tolerance(arguments.tolerance);
    let tuning = options.ask(|lab| lab.tune(&content, &goal, options.plan(arguments.runs)))?;
    options.tell(&tuning, |out| match &tuning.closest {
        Some(closest) => {
            print_verdict(out, &tuning, closest).and_then(|()| print_search(out, &tuning, closest))
        }
        None => Ok(()),
    })
}

fn print_verdict(out: &mut dyn Write, tuning: &Tuning, closest: &Probe) -> io::Result<()> {
    let (path, team, target) = (Inert(&tuning.path), Inert(&tuning.team), given_percent(tuning.target));
    let (value, rate) = (Inert(&closest.label), percent(closest.rate.win_rate));
    let result = format!(
        "{rate} of {} (95% interval {})",
        counted(closest.runs, "fresh battle"),
        interval(&closest.rate)
    );
    let none =
        format!("{BAD}No value of {path} in this range gives team {team} a win rate of {target}.{BAD:#}");
    match (tuning.verdict, &tuning.jump) {
        (Verdict::Reached, _) => {
            writeln!(out, "{GOOD}Set {path} to {value}.{GOOD:#}")?;
            writeln!(out, "Team {team} then wins {result}; the target is {target}.")
        }
        (Verdict::OutOfReach, _) => {
            let side = if closest.rate.win_rate < tuning.target { "less" } else { "more" };
            let values = counted(tuning.probes.len() as u64, "value");
            writeln!(out, "{none}\nIt wins {side} often than that with all {values} tried.")?;
            writeln!(out, "The closest is {value}, with {result}.")?;
            writeln!(out, "Widen the range, or vary something else.")
        }
        (_, Some(sides)) => {
            let [low, high] =
                sides.each_ref().map(|it| format!("{} at {}", percent(it.rate.win_rate), Inert(&it.label)));
            writeln!(out, "{none}\nThe win rate jumps over it, from {low} to {high}.")?;
            writeln!(out, "Take one of those, and tune something finer from there.")
        }
        (Verdict::Unconfirmed, _) => {
            writeln!(
                out,
                "{BAD}No value of {path} was confirmed to give team {team} a win rate of {target}.{BAD:#}"
            )?;
            writeln!(out, "{value} seemed to, but then won {result}. Try more --runs.")
        }
        _ => writeln!(
            out,
            "{STRONG}The closest so far is {value}, with {rate}. It is not confirmed.{STRONG:#}"
        ),
    }
}

fn print_search(out: &mut dyn Write, tuning: &Tuning, closest: &Probe) -> io::Result<()> {
    write!(out, "\nThe search:")?;
    let mut table =
        Table::default().figures([&tuning.path, &tuning.team]).words([""]).figures(["95% interval", "Runs"]);
    for Probe { value, label, rate, runs, .. } in &tuning.probes {
        let style = if *value == closest.value { STRONG } else { Style::new() };
        table.styled_row(
            style,
            [label.clone(), percent(rate.win_rate), bar(rate.win_rate, 20), interval(rate), whole(*runs)],
        );
    }
    table.print(out)
}
