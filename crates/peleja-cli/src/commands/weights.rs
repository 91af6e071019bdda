//! `peleja weights`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja::Number;
use peleja_lab::{Change, UnitWeights, Weighing, Weights};

use crate::lab::figures::{noise_mark, points, signed_amount, span, stat_value};
use crate::lab::headlines::{Headlined, no_effect, whose_play};
use crate::lab::text_table::{TextTable, print_list};
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::language::{labels, say};
use crate::problem::Finished;
use crate::terminal::{FAINT, Inert};

const USUAL_RUNS: u64 = 2_000;

/// Tell what one more point of each stat is worth to a unit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja weights examples/raid.json --unit mage
  peleja weights examples/raid.json --unit ranger --stat dexterity --stat agility=4 --runs 20000")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// A unit in the teams, one that they summon, or a whole team; may be repeated [default: the first team]
    #[arg(long, value_name = "NAME")]
    unit: Vec<String>,
    /// Weigh only this stat, by raising it by STEP if that is given; may be repeated
    #[arg(long, value_name = "NAME[=STEP]", value_parser = stat)]
    stat: Vec<(String, Option<Number>)>,
    /// How many battles to play for each stat [default: 2000, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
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
    let weights =
        options.ask(|lab| lab.weights(&content, &weighing, options.plan(arguments.runs, USUAL_RUNS)))?;
    options.tell(weights, &content, &[options.run_command(&arguments.file)], |out, weights| {
        weights.units.iter().try_for_each(|unit| print_unit(out, unit))?;
        whose_play(&weights.players).iter().try_for_each(|players| writeln!(out, "{}", Inert(players)))?;
        writeln!(out, "{FAINT}{}", say!("weights-steps"))?;
        writeln!(out, "{}{FAINT:#}", say!("weights-whose"))
    })
}

fn print_unit(out: &mut dyn Write, unit: &UnitWeights) -> io::Result<()> {
    unit.headline().print(out, STRONG)?;
    let mut table = TextTable::default()
        .words(labels(["stat"]))
        .figures(labels(["base", "step", "point", "win-rate", "interval-95"]))
        .words([""])
        .figures(labels(["damage", "by-summons", "to-own-side", "taken", "healing", "shielding"]));
    for weight in unit.stats.iter().filter(|weight| weight.matters) {
        let each = |change: &Change| match change.noise {
            true => "-".to_owned(),
            false => signed_amount(change.difference / weight.points),
        };
        let mut win_rate = weight.win_rate;
        let ends = [win_rate.low / weight.points, win_rate.high / weight.points];
        win_rate.low = ends[0].min(ends[1]);
        win_rate.high = ends[0].max(ends[1]);
        table.styled_row(
            if win_rate.noise { FAINT } else { Style::new() },
            [
                weight.stat.clone(),
                stat_value(weight, weight.base),
                stat_value(weight, weight.step),
                stat_value(weight, weight.point),
                points(weight.win_rate_per_point),
                span(&win_rate, points),
                noise_mark(&win_rate),
                each(&weight.damage),
                each(&weight.summon_damage),
                each(&weight.friendly_damage),
                each(&weight.damage_taken),
                each(&weight.healing),
                each(&weight.shielding),
            ],
        );
    }
    table.print(out)?;
    if let Some((stats, caveat)) = no_effect(unit) {
        print_list(out, &format!("{}:", say!("no-effect")), stats.into_iter())?;
        writeln!(out, "  {FAINT}{caveat}{FAINT:#}")?;
    }
    writeln!(out)
}
