//! `peleja tune`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja::Content;
use peleja_lab::{Axis, Goal, Probe, Tuning, Verdict};

use crate::lab::figures::{bar, interval, percent, whole};
use crate::lab::headlines::Headlined;
use crate::lab::text_table::TextTable;
use crate::lab::{self, Answer, Ending, Options, STRONG, WithTrial};
use crate::language::{label, labels};
use crate::problem::Finished;
use crate::terminal::{BAD, GOOD};

const USUAL_RUNS: u64 = 10_000;

/// Find the value that gives a team a win rate; exits 1 if none does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja tune examples/raid.json --vary units.tyrant.resources.health=1000..2000 --team heroes --win-rate 60%
  peleja tune examples/raid.json --vary teams.monsters.imp.count=0..8 --win-rate 25% --tolerance 10%")]
pub struct Arguments {
    /// The scenario or the campaign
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
    /// How many battles to play for a value near the target, and again to confirm the answer [default: 10000, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Make no trial of good play
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    options: Options,
}

impl Answer for WithTrial<Tuning> {
    fn ending(&self) -> Ending<'_> {
        let succeeded = self.answer.verdict == Verdict::Reached;
        Ending { interrupted: self.is_interrupted, failures: &self.answer.failures, succeeded }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario_or_campaign(&arguments.file)?;
    let team = arguments.team.as_deref().or(content.team_names().next()).unwrap_or_default();
    let goal = Goal::new(arguments.vary.clone(), team, arguments.win_rate).tolerance(arguments.tolerance);
    let plan = options.plan(arguments.runs, USUAL_RUNS);
    let report = options.ask(|lab| {
        let tuning = lab.tune(&content, &goal, plan)?;
        let mut trial = None;
        if let Some(closest) = tuning.closest.as_ref().filter(|_| !arguments.brief) {
            let tuned = Content::from_sources(&content.sources().set(&tuning.path, &closest.label))?;
            trial = lab.good_play(&tuned, Some(team), plan)?;
        }
        Ok(WithTrial::new(tuning, trial, lab))
    })?;
    options.tell(report, &content, &[options.run_command(&arguments.file)], |out, report| {
        let tuning = &report.answer;
        let style = match tuning.verdict {
            Verdict::Reached => GOOD,
            Verdict::Interrupted => STRONG,
            _ => BAD,
        };
        report.headline().print(out, style)?;
        tuning.closest.iter().try_for_each(|closest| print_search(out, tuning, closest))
    })
}

fn print_search(out: &mut dyn Write, tuning: &Tuning, closest: &Probe) -> io::Result<()> {
    write!(out, "\n{}:", label("the-search"))?;
    let mut table = TextTable::default()
        .figures([&tuning.path, &tuning.team])
        .words([""])
        .figures(labels(["interval-95", "runs"]));
    for Probe { value, label, rate, runs, .. } in &tuning.probes {
        let style = if *value == closest.value { STRONG } else { Style::new() };
        table.styled_row(
            style,
            [label.clone(), percent(rate.win_rate), bar(rate.win_rate, 20), interval(rate), whole(*runs)],
        );
    }
    table.print(out)
}
