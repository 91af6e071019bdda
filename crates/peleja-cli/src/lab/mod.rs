//! What the commands that play many battles share: their flags, their progress and their endings.

pub mod figures;
pub mod headlines;
mod page;
mod progress_bar;
mod shell;
pub mod text_table;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::Style;
use peleja_lab::{Failures, Lab, Plan};

use crate::files::Overrides;
use crate::outputs::{self, Kind};
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal::{self, BAD, Inert};
use headlines::remarks;
pub use shell::shell_word;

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
pub trait Answer: page::Page {
    fn ending(&self) -> Ending<'_>;
}

impl Options {
    pub fn plan(&self, runs: NonZeroU64) -> Plan {
        self.seed.into_iter().fold(Plan::new(runs.get()), Plan::seed)
    }

    /// With a precision, `runs` is only a cap.
    pub fn plan_to(&self, precision: Option<f64>, runs: Option<NonZeroU64>, usual: NonZeroU64) -> Plan {
        match precision {
            Some(precision) => self.plan(runs.unwrap_or(NonZeroU64::MAX)).precision(precision),
            None => self.plan(runs.unwrap_or(usual)),
        }
    }

    /// Puts a question to the lab, with progress on a terminal, and with Ctrl-C asking for what it has so far.
    pub fn ask<T>(&self, question: impl FnOnce(&Lab) -> Result<T, peleja_lab::Error>) -> Result<T, Problem> {
        let lab = Lab::new(self.threads.map_or(0, NonZeroUsize::get))?;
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
    pub fn tell<T: Answer>(
        &self,
        answer: &T,
        print: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Finished {
        // Neither a closed pipe nor a page that cannot be written loses the other copy of the answer.
        let write = |path| Kind::Page.may_write(path).and_then(|()| page::write(path, answer));
        let written = self.html.as_deref().map_or(Ok(()), write);
        if self.json {
            terminal::print_json(answer)?;
        } else {
            let mut out = terminal::output();
            terminal::is_still_read(print(&mut out).and_then(|()| out.flush()))?;
        }
        let ending = answer.ending();
        terminal::is_still_read(ending.warn(&mut anstream::stderr()))?;
        written?;
        Ok(match ending.interrupted {
            true => ExitCode::from(INTERRUPTED),
            false => exit_code(ending.succeeded && ending.failures.count == 0),
        })
    }
}

impl Ending<'_> {
    fn warn(&self, out: &mut impl Write) -> io::Result<()> {
        if self.failures.count > 0 {
            let failed = remarks::failed(self.failures.count);
            writeln!(out, "\n{BAD}{failed}{BAD:#} To see one, add to your `peleja run` command:")?;
        }
        for failed in &self.failures.examples {
            write!(out, "  --seed {}", failed.seed)?;
            for (path, value) in &failed.overrides {
                write!(out, " --set {}", Inert(shell_word(&format!("{path}={value}"))))?;
            }
            writeln!(out, "\n      {}", Inert(&failed.message))?;
        }
        if self.interrupted {
            let [label, meaning] = remarks::INTERRUPTED;
            writeln!(out, "\n{BAD}{label}:{BAD:#} {meaning}")?;
        }
        Ok(())
    }
}

/// Reads `60%`, `0.6`, `0,5%` and the like.
pub fn fraction(text: &str) -> Result<f64, String> {
    let number: peleja::Number = text.replace(',', ".").parse().map_err(|_| "write it like 60% or 0.6")?;
    match number.to_f64() {
        fraction if (0.0..=1.0).contains(&fraction) => Ok(fraction),
        fraction if (0.0..=100.0).contains(&fraction) && !text.contains('%') => {
            Err(format!("it is a fraction from 0 to 1; did you mean {}%?", text.trim()))
        }
        _ => Err("it must be from 0% to 100%".to_owned()),
    }
}

impl From<peleja_lab::Error> for Problem {
    fn from(error: peleja_lab::Error) -> Self {
        match error {
            peleja_lab::Error::Load(error) => Self::Load(error),
            other => Self::Unusable(other.to_string()),
        }
    }
}
