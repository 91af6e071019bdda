//! `peleja compare`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja_lab::{Change, Comparison, Failures};

use crate::files::assignment;
use crate::lab::figures::{amount, noise_mark, percent, points, signed_amount, span};
use crate::lab::headlines::Headlined;
use crate::lab::text_table::TextTable;
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::language::{labels, say, word};
use crate::problem::Finished;
use crate::terminal::FAINT;

const USUAL_RUNS: u64 = 10_000;

/// Tell what a patch changed, by playing both versions on the same seeds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja compare old/raid.json new/raid.json
  peleja compare examples/raid.json --patch units.mage.stats.intelligence=75")]
pub struct Arguments {
    /// The scenario as it was
    before: PathBuf,
    /// The scenario as it is now [default: BEFORE]
    #[arg(required_unless_present = "patch")]
    after: Option<PathBuf>,
    /// Change a value in the second version only, where --set changes both; may be repeated
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment)]
    patch: Vec<(String, String)>,
    /// How many battles each version plays [default: 10000, or fewer with a searching player]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    /// Compare only wins and battle length, which is faster
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    options: Options,
}

impl Answer for Comparison {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }

    fn failures_by_scenario(&self) -> Vec<&Failures> {
        vec![&self.before.failures, &self.after.failures]
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let before = options.overrides.load_scenario(&arguments.before)?;
    let unpatched = options.overrides.load_scenario(arguments.after.as_ref().unwrap_or(&arguments.before))?;
    let patched =
        arguments.patch.iter().fold(unpatched.sources(), |sources, (path, value)| sources.set(path, value));
    let after = if arguments.patch.is_empty() { unpatched } else { crate::files::load(&patched)? };
    let plan = options.plan(arguments.runs, USUAL_RUNS).brief(arguments.brief);
    let comparison = options.ask(|lab| lab.compare(&before, &after, plan))?;
    let commands = [
        options.run_command(&arguments.before),
        options.run_command(arguments.after.as_ref().unwrap_or(&arguments.before)).settings(&arguments.patch),
    ];
    options.tell(comparison, &after, &commands, |out, comparison| {
        print_headline(out, comparison)?;
        print_outcomes(out, comparison)?;
        print_units(out, comparison)
    })
}

fn print_headline(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    comparison.headline().print(out, STRONG)?;
    let before = comparison.before.failures.count;
    let after = comparison.after.failures.count;
    if before + after > 0 {
        writeln!(out, "{}", say!("failed-before-and-after", before, after))?;
    }
    Ok(())
}

/// How a figure is written, and how its difference is.
type Notation = (fn(f64) -> String, fn(f64) -> String);
const RATE: Notation = (percent, points);
const AVERAGE: Notation = (amount, signed_amount);

fn add_row(
    table: &mut TextTable,
    names: impl IntoIterator<Item = String>,
    change: &Change,
    (figure, signed): Notation,
) {
    let ending = match change {
        Change { identical: true, .. } => [String::new(), String::new(), word("same")],
        _ => [signed(change.difference), span(change, signed), noise_mark(change)],
    };
    let style = if change.noise { FAINT } else { Style::new() };
    table.styled_row(
        style,
        names.into_iter().chain([figure(change.before), figure(change.after)]).chain(ending),
    );
}

fn print_outcomes(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let mut table = TextTable::default()
        .words([""])
        .figures(labels(["before", "after", "change", "interval-95"]))
        .words([""]);
    for team in &comparison.teams {
        add_row(&mut table, [say!("team-wins", team = team.name)], &team.win_rate, RATE);
    }
    for (name, change) in [("draws", &comparison.draws), ("timeouts", &comparison.timeouts)] {
        if change.before + change.after > 0.0 {
            add_row(&mut table, [word(name)], change, RATE);
        }
    }
    if let Some((change, length)) = comparison.length.as_ref().zip(comparison.before.length.as_ref()) {
        add_row(&mut table, [word(length.unit)], change, AVERAGE);
    }
    table.print(out)
}

fn print_units(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["unit", ""]))
        .figures(labels(["before", "after", "change", "interval"]))
        .words([""]);
    for unit in &comparison.units {
        let mut name = unit.name.clone().unwrap_or_else(|| say!("summons-of", team = unit.team));
        let figures = [
            ("survival", &unit.survival, RATE),
            ("damage", &unit.damage, AVERAGE),
            ("damage-by-summons", &unit.summon_damage, AVERAGE),
            ("damage-to-own-side", &unit.friendly_damage, AVERAGE),
            ("damage-taken", &unit.damage_taken, AVERAGE),
            ("healing", &unit.healing, AVERAGE),
            ("shielding", &unit.shielding, AVERAGE),
        ];
        for (figure, change, notation) in figures.into_iter().filter(|figure| !figure.1.identical) {
            add_row(&mut table, [std::mem::take(&mut name), word(figure)], change, notation);
        }
    }
    table.print(out)?;
    if !table.is_empty() {
        writeln!(out, "\n{FAINT}{}{FAINT:#}", say!("joint-intervals"))?;
    }
    Ok(())
}
