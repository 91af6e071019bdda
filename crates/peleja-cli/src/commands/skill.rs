//! `peleja skill`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstyle::Style;
use peleja_lab::{Skill, Watch};

use crate::lab::figures::{amount, bar, interval, noise_mark, or_dash, percent, points, span, whole};
use crate::lab::headlines::{Headlined, player_name, skill as words};
use crate::lab::text_table::TextTable;
use crate::lab::{Answer, Ending, Options, STRONG};
use crate::language::{labels, say, word};
use crate::problem::Finished;
use crate::terminal::{BAD, FAINT, Inert};

const USUAL_RUNS: u64 = 2_000;

/// Tell whether playing well matters, and whether any ability is broken
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja skill examples/raid.json --team heroes
  peleja skill examples/raid.json --html skill.html
  peleja skill examples/raid.json --player heroes=search:2000 --runs 500")]
pub struct Arguments {
    /// The scenario
    file: PathBuf,
    /// Whose play to study [default: the first team]
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// How many battles to play for each win rate [default: as many as fit in about a minute, up to 2000]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU64>,
    #[command(flatten)]
    options: Options,
}

impl Answer for Skill {
    fn ending(&self) -> Ending<'_> {
        Ending { interrupted: self.interrupted, failures: &self.failures, succeeded: true }
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let options = &arguments.options;
    let content = options.overrides.load_scenario(&arguments.file)?;
    let plan = options.plan(arguments.runs, USUAL_RUNS);
    let mut skill = options.ask(|lab| lab.skill(&content, arguments.team.as_deref(), plan))?;
    let command = options.run_command(&arguments.file);
    let of_findings = skill.findings.iter_mut().map(|finding| &mut finding.watch);
    for watch in of_findings.chain(skill.abilities.iter_mut().flat_map(|ability| &mut ability.watch)) {
        watch.command = Some(command.clone().watching(watch).to_string());
    }
    options.tell(skill, &content, &[command], |out, skill| {
        skill.headline().print(out, STRONG)?;
        print_findings(out, skill)?;
        print_levels(out, skill)?;
        print_abilities(out, skill)?;
        writeln!(out, "\n{FAINT}{}{FAINT:#}", words::combinations(skill))
    })
}

fn command_of(watch: &Watch) -> Inert<&str> {
    Inert(watch.command.as_deref().unwrap_or_default())
}

fn print_findings(out: &mut dyn Write, skill: &Skill) -> io::Result<()> {
    for finding in &skill.findings {
        let [claim, evidence] = words::finding(finding).map(Inert);
        writeln!(out, "\n{BAD}{claim}{BAD:#}\n  {evidence}")?;
        writeln!(out, "  {FAINT}{}{FAINT:#}", say!("watch-one", watch = command_of(&finding.watch)))?;
    }
    Ok(())
}

fn print_levels(out: &mut dyn Write, skill: &Skill) -> io::Result<()> {
    let mut table = TextTable::default()
        .words(labels(["player"]))
        .figures(labels(["wins"]))
        .words([""])
        .figures(labels(["interval-95", "timeouts", "runs"]));
    for level in &skill.levels {
        table.row([
            player_name(level.player),
            percent(level.rate.win_rate),
            bar(level.rate.win_rate, 20),
            interval(&level.rate),
            or_dash(level.timeouts as f64 / level.runs as f64, percent),
            whole(level.runs),
        ]);
    }
    table.print(out)
}

fn print_abilities(out: &mut dyn Write, skill: &Skill) -> io::Result<()> {
    if skill.abilities.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", Inert(words::forbidding(skill)))?;
    let mut table = TextTable::default()
        .words(labels(["ability"]))
        .figures(labels(["uses", "with", "without", "change", "interval-95", "runs"]))
        .words([""]);
    for ability in &skill.abilities {
        let start = [ability.id.clone(), amount(ability.uses)];
        let Some(change) = &ability.forbidden else {
            table.row(start.into_iter().chain([String::new(), String::new(), word("not-measured")]));
            continue;
        };
        let figures = [
            percent(change.before),
            percent(change.after),
            points(change.difference),
            span(change, points),
            whole(ability.runs),
            noise_mark(change),
        ];
        table.styled_row(if change.noise { FAINT } else { Style::new() }, start.into_iter().chain(figures));
    }
    table.print(out)?;
    for (id, watch) in
        skill.abilities.iter().filter_map(|ability| Some((&ability.id, ability.watch.as_ref()?)))
    {
        writeln!(
            out,
            "  {FAINT}{}{FAINT:#}",
            say!("lost-for-want", ability = Inert(id), watch = command_of(watch))
        )?;
    }
    Ok(())
}
