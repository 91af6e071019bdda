//! `peleja sim`.

mod battles;
mod units;

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use peleja::{Battle, Mode};
use peleja_lab::{Length, Simulation};

use crate::lab::figures::{bar, given_percent, interval, marked, percent, range, whole, widest_margin};
use crate::lab::headlines::{Headlined, remarks};
use crate::lab::text_table::TextTable;
use crate::lab::{self, Answer, CommandLine, Ending, Options, STRONG, WithTrial};
use crate::language::{labels, say, word};
use crate::problem::Finished;
use crate::terminal::{FAINT, Inert};
use crate::watch::Watch;

const USUAL_RUNS: u64 = 10_000;

/// Play many battles, and tell who wins and why
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja sim examples/raid.json
  peleja sim examples/raid.json --precision 0.5% --brief
  peleja sim examples/arena.json --runs 1000 --set teams.horde.raider.count=5
  peleja sim examples/raid.json --player heroes=search:200 --runs 100
  peleja sim my-game/battle.json --brief --watch")]
pub struct Arguments {
    /// The scenario or the campaign
    file: PathBuf,
    /// How many battles to play; with --precision, the most [default: 10000, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Play until each win rate is known to within this much either way, such as 0.5%
    #[arg(long, value_name = "PERCENT", value_parser = lab::fraction)]
    precision: Option<f64>,
    /// Count only wins and battle length, and make no trial of good play, which is faster
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    watch: Watch,
}

impl Answer for WithTrial<Simulation> {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.is_interrupted, failures: &self.answer.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    arguments.watch.or_once(&arguments.file, || simulate(arguments))
}

fn simulate(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario_or_campaign(&arguments.file)?;
    let plan = options.plan_to(arguments.precision, arguments.runs, USUAL_RUNS).brief(arguments.brief);
    let mut report = options.ask(|lab| {
        let simulation = lab.simulate(&content, plan)?;
        let trial = if arguments.brief { None } else { lab.good_play(&content, None, plan)? };
        Ok(WithTrial::new(simulation, trial, lab))
    })?;
    if options.writes_a_page() && !report.answer.deaths_by_cell.is_empty() {
        let battle = Battle::new(&content, report.answer.seed).ok();
        report.map = battle.and_then(|battle| serde_json::to_value(battle.map()?).ok());
    }
    let command = options.run_command(&arguments.file);
    options.tell(report, &content, std::slice::from_ref(&command), |out, report| {
        let simulation = &report.answer;
        report.headline().print(out, STRONG)?;
        print_outcomes(out, simulation)?;
        if !simulation.battles.is_empty() {
            return battles::print(out, simulation, command.clone().players(&simulation.players));
        }
        if let Some(length) = &simulation.length {
            print_length(out, length, simulation.mode, command.clone().players(&simulation.players))?;
        }
        units::print(out, simulation)
    })
}

fn print_outcomes(out: &mut dyn Write, simulation: &Simulation) -> io::Result<()> {
    let mut table = TextTable::default().words(labels(["team"])).figures(labels([
        "wins",
        "rate",
        "interval-95",
        "wins-with-seed",
    ]));
    for team in &simulation.teams {
        let rate = &team.rate;
        let seed = team.winning_seed.map_or("-".to_owned(), |seed| seed.to_string());
        table.row([team.name.clone(), whole(rate.wins), percent(rate.win_rate), interval(rate), seed]);
    }
    let others = [
        ("draws", simulation.draws),
        ("timeouts", simulation.timeouts),
        ("failures", simulation.failures.count),
    ];
    for (name, runs) in others.into_iter().filter(|other| other.1 > 0) {
        table.row([format!("({})", word(name)), whole(runs), percent(runs as f64 / simulation.runs as f64)]);
    }
    table.print(out)?;
    let widest = widest_margin(simulation.teams.iter().map(|team| team.rate));
    match simulation.precision.filter(|&precision| widest > precision) {
        Some(precision) => {
            writeln!(out, "\n{}", say!("too-few-runs", precision = given_percent(precision)))
        }
        None => Ok(()),
    }
}

fn print_length(out: &mut dyn Write, length: &Length, mode: Mode, command: CommandLine) -> io::Result<()> {
    let Length { unit, percentile_5, percentile_95, shortest, median, longest, .. } = length;
    let watch = Inert(command.flag("seed", median.seed));
    write!(out, "\n{STRONG}{}{STRONG:#}", remarks::average_length(length.mean, unit))?;
    if shortest.length == longest.length {
        writeln!(out, ", {}", say!("all-that-long"))?;
        return writeln!(out, "  {FAINT}{}{FAINT:#}", say!("watch-one", watch));
    }
    writeln!(out, ", {}", say!("most-last", low = marked(percentile_5), high = marked(percentile_95)))?;
    let tallest = length.histogram.iter().map(|bin| bin.runs).max().unwrap_or(1) as f64;
    let all = length.histogram.iter().map(|bin| bin.runs).sum::<u64>() as f64;
    let heading = if mode == Mode::Turns { "rounds" } else { "seconds" };
    let mut table = TextTable::default().figures(labels([heading, "battles"])).words([""]);
    for bin in &length.histogram {
        let last = if mode == Mode::Turns { bin.to - 1.0 } else { bin.to };
        let span = if last == bin.from { marked(last) } else { range(marked(bin.from), marked(last)) };
        table.row([span, percent(bin.runs as f64 / all), bar(bin.runs as f64 / tallest, 30)]);
    }
    table.print(out)?;
    let mut table = TextTable::default().words(labels(["battle"])).figures(labels([heading, "seed"]));
    for (name, sample) in [("shortest", shortest), ("median", median), ("longest", longest)] {
        table.row([word(name), marked(sample.length), sample.seed.to_string()]);
    }
    table.print(out)?;
    writeln!(out, "  {FAINT}{}{FAINT:#}", say!("watch-the-median", watch))
}
