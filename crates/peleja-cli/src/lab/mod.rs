//! What the commands that play many battles share: their flags, their progress and their endings.

pub mod figures;
pub mod headlines;
mod names;
mod page;
mod progress_bar;
pub mod ranking;
mod shell;
pub mod text_table;
mod trial;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::Style;
use peleja::Content;
use peleja_lab::{FailedRun, Failing, Failures, Lab, Plan};

use crate::files::Overrides;
use crate::language::{of_json, say, spoken};
use crate::outputs::{self, Kind};
use crate::players::PlayerFlags;
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal::{self, BAD, Inert};
use headlines::remarks;
use names::{Named, Names};
pub use shell::{CommandLine, shell_path, shell_word};
pub use trial::WithTrial;

pub const STRONG: Style = Style::new().bold();
/// What shells report for a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Options {
    /// The seed of the first run, in place of the scenario's; each next run adds 1
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to play on; it never changes a result [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write the result as a web page with charts, which works offline
    #[arg(long, value_name = "OUT", value_parser = outputs::page)]
    html: Option<PathBuf>,
    #[command(flatten)]
    pub players: PlayerFlags,
    #[command(flatten)]
    pub overrides: Overrides,
}

/// How a command's battles went, whatever it was asking.
pub struct Ending<'a> {
    pub interrupted: bool,
    pub failures: &'a Failures,
    /// False if the command could not do what it was asked.
    pub succeeded: bool,
}

/// The result of a command.
pub trait Answer: page::Page + Named + Failing {
    fn ending(&self) -> Ending<'_>;

    /// The failed battles of each scenario that the command was given.
    fn failures_by_scenario(&self) -> Vec<&Failures> {
        vec![self.ending().failures]
    }
}

impl Options {
    /// With no `runs`, the usual number, or fewer if the players make them costly.
    pub fn plan(&self, runs: Option<NonZeroU64>, usual: u64) -> Plan {
        let plan = runs.map_or(Plan::up_to(usual), |runs| Plan::new(runs.get()));
        self.seed.into_iter().fold(plan, Plan::seed)
    }

    pub fn writes_a_page(&self) -> bool {
        self.html.is_some()
    }

    /// The start of a command that plays one battle of the scenario.
    pub fn run_command(&self, file: &Path) -> CommandLine {
        self.overrides.run_command(file)
    }

    /// With a precision, `runs` is only a cap.
    pub fn plan_to(&self, precision: Option<f64>, runs: Option<NonZeroU64>, usual: u64) -> Plan {
        match precision {
            Some(precision) => self.plan(runs.or(Some(NonZeroU64::MAX)), usual).precision(precision),
            None => self.plan(runs, usual),
        }
    }

    /// Puts a question to the lab, with progress on a terminal, and with Ctrl-C asking for what it has so far.
    pub fn ask<T>(&self, question: impl FnOnce(&Lab) -> Result<T, peleja_lab::Error>) -> Result<T, Problem> {
        let lab = Lab::new(self.threads.map_or(0, NonZeroUsize::get))?.with_players(self.players.players());
        let monitor = lab.monitor();
        let on_interrupt = move || {
            // A second Ctrl-C does not wait for the battles under way.
            if monitor.is_stopped() {
                std::process::exit(INTERRUPTED.into());
            }
            monitor.stop();
        };
        // Without the handler, Ctrl-C still ends the command in the usual way.
        ctrlc::set_handler(on_interrupt).ok();
        Ok(progress_bar::shown_during(&lab.monitor(), || question(&lab))?)
    }

    /// Prints the answer as JSON or through `print`, and then what went wrong on standard error.
    ///
    /// `scenarios` has the [`Self::run_command`] of each scenario that the command was given. The JSON has ids, and
    /// the page and `print` get the answer with the display names of `content`.
    pub fn tell<T: Answer>(
        &self,
        mut answer: T,
        content: &Content,
        scenarios: &[CommandLine],
        print: impl FnOnce(&mut dyn Write, &T) -> io::Result<()>,
    ) -> Finished {
        // Neither a closed pipe nor a page that cannot be written loses the other copy of the answer.
        answer.word_failures_in(of_json());
        let printed = if self.json { terminal::print_json(&answer) } else { Ok(()) };
        answer.word_failures_in(spoken());
        let mut failed = Vec::new();
        for (failures, command) in answer.failures_by_scenario().into_iter().zip(scenarios) {
            let example = |run: &FailedRun| [command.clone().failing(run).to_string(), run.message.clone()];
            failed.extend(failures.examples.iter().map(example));
        }
        if !self.json || self.writes_a_page() {
            answer.use_names(&Names::of(content));
        }
        let write = |path| {
            Kind::Page.may_write(path).and_then(|()| page::write(path, &answer, &scenarios[0], &failed))
        };
        let written = self.html.as_deref().map_or(Ok(()), write);
        printed?;
        if !self.json {
            let mut out = terminal::output();
            terminal::is_still_read(print(&mut out, &answer).and_then(|()| out.flush()))?;
        }
        let ending = answer.ending();
        terminal::is_still_read(ending.warn(&mut anstream::stderr(), &failed))?;
        written?;
        Ok(match ending.interrupted {
            true => ExitCode::from(INTERRUPTED),
            false => exit_code(ending.succeeded && ending.failures.count == 0),
        })
    }
}

impl Ending<'_> {
    /// `examples` has a command and a message for some of the failed battles.
    fn warn(&self, out: &mut impl Write, examples: &[[String; 2]]) -> io::Result<()> {
        if self.failures.count > 0 {
            let failed = remarks::failed(self.failures.count);
            writeln!(out, "\n{BAD}{failed}{BAD:#} {}", say!("to-see-one"))?;
        }
        for [command, message] in examples {
            writeln!(out, "  {}\n      {}", Inert(command), Inert(message))?;
        }
        if self.interrupted {
            let [label, meaning] = [say!("interrupted"), say!("interrupted-meaning")];
            writeln!(out, "\n{BAD}{label}:{BAD:#} {meaning}")?;
        }
        Ok(())
    }
}

/// Reads `60%`, `0.6`, `0,5%` and the like.
pub fn fraction(text: &str) -> Result<f64, String> {
    let number: peleja::Number = text.replace(',', ".").parse().map_err(|_| say!("not-a-fraction"))?;
    match number.to_f64() {
        fraction if (0.0..=1.0).contains(&fraction) => Ok(fraction),
        fraction if (0.0..=100.0).contains(&fraction) && !text.contains('%') => {
            Err(say!("fraction-or-percent", text = text.trim()))
        }
        _ => Err(say!("fraction-out-of-range")),
    }
}

impl From<peleja_lab::Error> for Problem {
    fn from(error: peleja_lab::Error) -> Self {
        match error {
            peleja_lab::Error::Load(error) => Self::Load(error),
            other => Self::Unusable(other.text(spoken())),
        }
    }
}
