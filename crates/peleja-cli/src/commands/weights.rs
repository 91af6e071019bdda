//! `peleja weights`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja::Number;
use peleja_lab::{Change, UnitWeights, Weighing, Weight, Weights};

use crate::lab::figures::{counted, given_percent, percent, points, signed_amount, span};
use crate::lab::table::{Table, print_list};
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::problem::Finished;
use crate::terminal::{FAINT, Inert};

/// Tell what one more point of each stat is worth to a unit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja weights examples/raid.json --unit mage
  peleja weights examples/raid.json --unit ranger --stat dexterity --stat agility=4 --runs 20000")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// A unit in the teams, or a whole team; may be repeated [default: the first team]
    #[arg(long, value_name = "NAME")]
    unit: Vec<String>,
    /// Weigh only this stat, by raising it by STEP if that is given; may be repeated
    #[arg(long, value_name = "NAME[=STEP]", value_parser = stat)]
    stat: Vec<(String, Option<Number>)>,
    /// How many battles to play for each stat
    #[arg(long, value_name = "N", default_value = "2000")]
    runs: NonZeroU64,
    #[command(flatten)]
    options: Options,
}

fn stat(text: &str) -> Result<(String, Option<Number>), peleja::ParseNumberError> {
    let Some((name, step)) = text.split_once('=') else { return Ok((text.trim().to_owned(), None)) };
    Ok((name.trim().to_owned(), Some(step.parse()?)))
}

impl Answer for Weights {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario(&arguments.file)?;
    let weighing = arguments.unit.iter().fold(Weighing::default(), Weighing::unit);
    let weighing = arguments.stat.iter().fold(weighing, |weighing, (name, step)| weighing.stat(name, *step));
    let weights = options.ask(|lab| lab.weights(&content, &weighing, options.plan(arguments.runs)))?;
    options.tell(&weights, |out| {
        weights.units.iter().try_for_each(|unit| print_unit(out, unit))?;
        writeln!(
            out,
            "{FAINT}Each stat was raised by its step, and the result divided by the points in that step."
        )?;
        writeln!(
            out,
            "Win rate is the team's, in percentage points; the rest is the unit's, in a battle.{FAINT:#}"
        )
    })
}

/// A value of the stat: as a percentage where a point is 1%.
fn written(weight: &Weight, value: Number) -> String {
    if weight.point == Number::ONE { value.to_string() } else { given_percent(value.to_f64()) }
}

fn print_unit(out: &mut dyn Write, unit: &UnitWeights) -> io::Result<()> {
    let name = Inert(&unit.name);
    let verdict =
        match unit.stats.first().filter(|best| !best.win_rate.noise && best.win_rate_per_point > 0.0) {
            Some(best) => format!(
                "For {name}, a point of {} is worth the most: {} on the win rate.",
                Inert(&best.stat),
                points(best.win_rate_per_point)
            ),
            None => format!("For {name}, no stat raises the win rate beyond noise."),
        };
    let (team, rate, battles) =
        (Inert(&unit.team), percent(unit.baseline.win_rate), counted(unit.runs, "battle"));
    writeln!(out, "{STRONG}{verdict}{STRONG:#}\nAs it is, team {team} wins {rate} of {battles}.")?;
    let mut table = Table::default()
        .words(["Stat"])
        .figures(["Base", "Step", "Point", "Win rate", "95% interval"])
        .words([""])
        .figures(["Damage", "Taken", "Healing"]);
    let (useful, useless): (Vec<_>, Vec<_>) = unit.stats.iter().partition(|weight| weight.matters);
    for weight in useful {
        let each = |change: &Change| match change.noise {
            true => "-".to_owned(),
            false => signed_amount(change.difference / weight.points),
        };
        let mut win_rate = weight.win_rate;
        let ends = [win_rate.low / weight.points, win_rate.high / weight.points];
        (win_rate.low, win_rate.high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        table.styled_row(
            if win_rate.noise { FAINT } else { Style::new() },
            [
                weight.stat.clone(),
                written(weight, weight.base),
                written(weight, weight.step),
                written(weight, weight.point),
                points(weight.win_rate_per_point),
                span(&win_rate, points),
                if win_rate.noise { "noise" } else { "" }.to_owned(),
                each(&weight.damage),
                each(&weight.damage_taken),
                each(&weight.healing),
            ],
        );
    }
    table.print(out)?;
    print_list(out, "Raised to no effect:", useless.iter().map(|weight| weight.stat.clone()))?;
    writeln!(out)
}
