//! `peleja matrix`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use peleja::{Mode, Number};
use peleja_lab::{Contenders, Match, Matrix};

use crate::lab::figures::{counted, margin, or_dash, percent, rough_percent};
use crate::lab::headlines::Headlined;
use crate::lab::text_table::TextTable;
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::language::{labels, say};
use crate::problem::Finished;
use crate::terminal::FAINT;

const USUAL_RUNS: u64 = 500;

/// With more contenders, columns are headed by rank and cells lose their decimals, to fit a terminal.
const MOST_IN_FULL: usize = 6;
/// A gap between the two sides' win rates is told if it is this many times the match's margin, which luck all but
/// never makes it.
const SIGNIFICANT_GAP: f64 = 4.0;

/// Play every unit or squad against every other, from both sides
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja matrix examples/raid.json
  peleja matrix examples/arena.json --units archer,raider,troll --count 3
  peleja matrix examples/arena.json --squads
  peleja matrix examples/games/brook/match.json --runs 50
  peleja matrix examples/raid.json --player search:100 --runs 20")]
pub struct Arguments {
    /// A scenario, or a file or folder of definitions
    file: PathBuf,
    /// These unit definitions, or all of them; the default, unless the file has three teams or more
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', num_args = 0..=1)]
    units: Option<Vec<String>>,
    /// These teams of the scenario, or all of them
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', num_args = 0..=1, conflicts_with_all = ["units", "count"])]
    squads: Option<Vec<String>>,
    /// How many of its unit each side has [default: 1]
    #[arg(long, value_name = "N")]
    count: Option<u32>,
    /// In real time with no map, how far apart the sides start [default: 10 for units, and as written for squads]
    #[arg(long, value_name = "LENGTH")]
    distance: Option<Number>,
    /// The mode to play in [default: the file's, or else turns]
    #[arg(long, value_parser = ["turns", "realtime"])]
    mode: Option<String>,
    /// How many battles each pair plays from each side [default: 500, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    #[command(flatten)]
    options: Options,
}

impl Answer for Matrix {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = crate::files::one_battle(options.overrides.load(&arguments.file)?, &arguments.file)?;
    let contenders = match (&arguments.units, &arguments.squads) {
        (Some(ids), _) => Contenders::units(ids.iter().map(|id| id.trim())),
        (_, Some(names)) => Contenders::squads(names.iter().map(|name| name.trim())),
        _ => Contenders::default(),
    };
    let mode =
        arguments.mode.as_deref().map(|mode| if mode == "turns" { Mode::Turns } else { Mode::Realtime });
    let contenders = mode.into_iter().fold(contenders, Contenders::mode);
    let contenders = arguments.count.into_iter().fold(contenders, Contenders::count);
    let contenders = arguments.distance.into_iter().fold(contenders, Contenders::distance);
    let matrix =
        options.ask(|lab| lab.matrix(&content, &contenders, options.plan(arguments.runs, USUAL_RUNS)))?;
    options.tell(matrix, &content, &[options.run_command(&arguments.file)], |out, matrix| {
        print_grid(out, matrix).and_then(|()| print_sides(out, matrix))
    })
}

fn print_grid(out: &mut dyn Write, matrix: &Matrix) -> io::Result<()> {
    matrix.headline().print(out, STRONG)?;
    if matrix.runs == 0 {
        return Ok(());
    }
    let in_full = matrix.standings.len() <= MOST_IN_FULL;
    let ranks = || matrix.standings.iter().zip(1..);
    let columns =
        ranks().map(|(it, rank): (_, u32)| if in_full { it.name.clone() } else { rank.to_string() });
    let mut table = TextTable::default()
        .figures([""])
        .words([""])
        .figures(labels(["wins", "undecided"]))
        .figures(columns);
    for (standing, rank) in ranks().filter(|(standing, _)| standing.runs > 0) {
        let undecided: u64 = standing.matches.iter().flatten().map(|it| it.draws + it.timeouts).sum();
        let cell = |played: &Option<Match>| match played {
            Some(played) if in_full => percent(played.rate.win_rate),
            Some(played) => rough_percent(played.rate.win_rate).replace('%', ""),
            None => "·".to_owned(),
        };
        let wins = percent(standing.rate.win_rate);
        let undecided = undecided as f64 / standing.runs as f64;
        // That of a squad names its allies too.
        let name = if matrix.contenders == "squads" { &standing.display_name } else { &standing.name };
        let start = [rank.to_string(), name.clone(), wins, or_dash(undecided, percent)];
        table.row(start.into_iter().chain(standing.matches.iter().map(cell)));
    }
    table.print(out)?;
    let matches = || matrix.standings.iter().flat_map(|standing| standing.matches.iter().flatten());
    let battles = counted(matches().map(|it| it.runs).max().unwrap_or(0), "battle");
    let margin = margin(matches().map(|it| it.rate));
    writeln!(out, "\n{FAINT}{}{FAINT:#}", say!("matrix-cells", battles, margin))
}

fn print_sides(out: &mut dyn Write, matrix: &Matrix) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["where-the-side-matters"]))
        .figures(labels(["as-first", "as-second"]));
    for (rank, standing) in matrix.standings.iter().enumerate() {
        for played in standing.matches.iter().skip(rank).flatten() {
            if (played.as_first - played.as_second).abs() > SIGNIFICANT_GAP * played.rate.margin() {
                let name = say!("against", one = standing.name, other = played.opponent);
                table.row([name, percent(played.as_first), percent(played.as_second)]);
            }
        }
    }
    table.print(out)
}
