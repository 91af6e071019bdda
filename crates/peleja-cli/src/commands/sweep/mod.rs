//! `peleja sweep`.

mod spreadsheet;

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use peleja_lab::{Axis, BattleResult, Cell, Grid, Sweep, SweptAxis, WinRate};

use crate::lab::figures::{amount, bar, counted, interval, margin, or_dash, percent, whole};
use crate::lab::headlines::{Headlined, remarks};
use crate::lab::text_table::TextTable;
use crate::lab::{self, Answer, Ending, Options, STRONG};
use crate::language::{label, labels, say};
use crate::problem::Finished;
use crate::terminal::{FAINT, Inert};

const USUAL_RUNS: u64 = 2_000;

/// Tell what happens to the win rate as one or two values change
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja sweep examples/raid.json --vary units.tyrant.resources.health=1000..2000:200
  peleja sweep examples/raid.json --vary teams.monsters.imp.count=1,2,4 --vary units.imp.stats.agility=6..18:4
  peleja sweep examples/raid.json --vary units.mage.stats.crit_chance=0%..50% --csv > crits.csv")]
pub struct Arguments {
    /// The scenario or the campaign
    file: PathBuf,
    /// What to change: PATH=FROM..TO:STEP, or a list, PATH=A,B,C; give it twice for a grid
    #[arg(long, value_name = "PATH=VALUES", required = true)]
    vary: Vec<Axis>,
    /// Whose win rate to follow [default: the first team]
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// How many battles to play for each value; with --precision, the most [default: 2000, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Play until each win rate is known to within this much either way, such as 1%
    #[arg(long, value_name = "PERCENT", value_parser = lab::fraction)]
    precision: Option<f64>,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write the CSV with semicolons and decimal commas, as spreadsheets in Brazil and much of Europe expect
    #[arg(long, requires = "csv")]
    decimal_comma: bool,
    #[command(flatten)]
    options: Options,
}

impl Answer for Sweep {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario_or_campaign(&arguments.file)?;
    let grid = Grid::new(&content, &arguments.vary, arguments.team.as_deref())?;
    let plan = options.plan_to(arguments.precision, arguments.runs, USUAL_RUNS);
    let sweep = options.ask(|lab| lab.sweep(&grid, plan))?;
    options.tell(sweep, &content, &[options.run_command(&arguments.file)], |out, sweep| {
        if arguments.csv {
            return spreadsheet::write(out, sweep, arguments.decimal_comma);
        }
        sweep.headline().print(out, STRONG)?;
        match &sweep.axes[..] {
            [rows, columns] => print_grid(out, sweep, rows, columns),
            _ => print_line(out, sweep).and_then(|()| print_falls(out, sweep)),
        }
    })
}

fn rate_in(cell: &Cell, team: &str) -> Option<WinRate> {
    cell.simulation.team(team).map(|team| team.rate)
}

/// A value may add a team, so not all cells need have the same.
fn teams(sweep: &Sweep) -> Vec<&str> {
    let mut names = Vec::new();
    for team in sweep.cells.iter().flat_map(|cell| &cell.simulation.teams) {
        if !names.contains(&&*team.name) {
            names.push(&team.name);
        }
    }
    names
}

/// Those of a campaign, each once, since a value may rename or replace some.
fn battles(sweep: &Sweep) -> Vec<&BattleResult> {
    let mut seen = std::collections::HashSet::new();
    sweep
        .cells
        .iter()
        .flat_map(|cell| &cell.simulation.battles)
        .filter(|battle| seen.insert(&battle.id))
        .collect()
}

/// The share of a cell's campaigns that end at a battle.
fn falls_in(cell: &Cell, id: &str) -> Option<f64> {
    let battle = cell.simulation.battles.iter().find(|battle| battle.id == id)?;
    Some(battle.falls as f64 / cell.simulation.runs as f64)
}

fn print_falls(out: &mut dyn Write, sweep: &Sweep) -> io::Result<()> {
    let battles = battles(sweep);
    if battles.is_empty() {
        return Ok(());
    }
    write!(out, "\n{STRONG}{}{STRONG:#}", label("where-parties-fall"))?;
    let mut table = TextTable::default()
        .figures(sweep.axes.iter().map(|axis| &axis.path))
        .figures(battles.iter().map(|battle| &battle.display_name));
    for cell in &sweep.cells {
        let falls = battles.iter().map(|battle| or_dash(falls_in(cell, &battle.id), percent));
        table.row(cell.values.iter().map(|value| value.text().to_owned()).chain(falls));
    }
    table.print(out)
}

fn print_line(out: &mut dyn Write, sweep: &Sweep) -> io::Result<()> {
    let mut others = teams(sweep);
    others.retain(|team| *team != sweep.team);
    let length = sweep.cells.iter().find_map(|cell| cell.simulation.length.as_ref());
    let heading = length.map_or("seconds", |length| length.unit);
    let mut table = TextTable::default()
        .figures(sweep.axes.iter().map(|axis| &axis.path).chain([&sweep.team]))
        .words([""])
        .figures(labels(["interval-95"]))
        .figures(&others)
        .figures(labels(["draws", "timeouts", "failures"]))
        .figures(labels([heading, "runs"]));
    for cell in &sweep.cells {
        let simulation = &cell.simulation;
        let rate = rate_in(cell, &sweep.team);
        let share = |team: &str| rate_in(cell, team).map(|rate| percent(rate.win_rate)).unwrap_or_default();
        let mut row: Vec<_> = cell.values.iter().map(|value| value.text().to_owned()).collect();
        row.push(share(&sweep.team));
        row.extend(rate.map(|rate| [bar(rate.win_rate, 20), interval(&rate)]).unwrap_or_default());
        row.extend(others.iter().map(|team| share(team)));
        let undecided = [simulation.draws, simulation.timeouts, simulation.failures.count];
        row.extend(undecided.map(|runs| or_dash(runs as f64 / simulation.runs as f64, percent)));
        row.extend([
            or_dash(simulation.length.as_ref().map(|length| length.mean), amount),
            whole(simulation.runs),
        ]);
        table.row(row);
    }
    table.print(out)
}

fn print_grid(out: &mut dyn Write, sweep: &Sweep, rows: &SweptAxis, columns: &SweptAxis) -> io::Result<()> {
    let Some(fewest) = sweep.cells.iter().map(|cell| cell.simulation.runs).min() else { return Ok(()) };
    writeln!(out, "\n{}", say!("sweep-down", path = Inert(&rows.path)))?;
    writeln!(out, "{}", say!("sweep-across", path = Inert(&columns.path)))?;
    let mut table = TextTable::default().figures([""]).figures(&columns.labels);
    for (label, cells) in rows.labels.iter().zip(sweep.cells.chunks(columns.labels.len())) {
        let rates = cells.iter().map(|cell| rate_in(cell, &sweep.team).map(|rate| percent(rate.win_rate)));
        table.row([label.clone()].into_iter().chain(rates.map(Option::unwrap_or_default)));
    }
    table.print(out)?;
    let margin = margin(sweep.cells.iter().filter_map(|cell| rate_in(cell, &sweep.team)));
    let runs = if sweep.cells.iter().all(|cell| cell.simulation.runs == fewest) { "even" } else { "uneven" };
    let battles = counted(fewest, remarks::run_of(!battles(sweep).is_empty()));
    writeln!(out, "\n{FAINT}{}{FAINT:#}", say!("sweep-margin", runs, battles, margin))
}
