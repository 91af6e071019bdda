//! Telling a battle as it is played, for `run` and `replay`.

pub mod colors;
mod json;
mod log;

use std::io;

use peleja::{Battle, Detail};

use crate::language::Lang;
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal;
use json::Json;
use log::Log;

#[derive(clap::Args)]
pub struct Telling {
    /// Print the final state and every event as JSON
    #[arg(long)]
    pub json: bool,
    /// Break down every hit and heal
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    pub lang: Lang,
}

pub struct Teller {
    output: Output,
}

enum Output {
    Json(Json),
    Log(Box<Log>),
    /// The reader has gone, as with `| head`. The battle goes on, for its files and its exit code.
    Closed,
}

impl Telling {
    pub fn detail(&self) -> Detail {
        if self.explain { Detail::Explanations } else { Detail::Events }
    }

    pub fn begin(&self, battle: &Battle) -> Result<Teller, Problem> {
        let output = if self.json {
            Output::Json(Json::new())
        } else {
            let mut log = Box::new(Log::new(battle, self.lang.language));
            if is_still_read(log.introduce(battle))? { Output::Log(log) } else { Output::Closed }
        };
        Ok(Teller { output })
    }

    /// For a battle that failed while it was being set up, and so has no state.
    pub fn stillborn(&self, error: &peleja::Error) -> Finished {
        if self.json {
            terminal::print_json(&serde_json::json!({
                "outcome": "failed", "winner": null, "round": 1, "time": 0, "hash": "", "units": {},
                "error": error.to_string(), "events": [],
            }))?;
        }
        Err(error.clone().into())
    }
}

impl Teller {
    /// To be called after each step.
    pub fn hear(&mut self, battle: &Battle) -> Result<(), Problem> {
        let written = match &mut self.output {
            Output::Json(json) => json.hear(battle),
            Output::Log(log) => log.hear(battle),
            Output::Closed => Ok(()),
        };
        if !is_still_read(written)? {
            self.output = Output::Closed;
        }
        Ok(())
    }

    pub fn finish(self, battle: &Battle, failure: Option<&peleja::Error>) -> Finished {
        let (written, untold_failure) = match self.output {
            Output::Json(json) => (json.finish(battle, failure), None),
            Output::Log(log) => (log.finish(battle, failure.is_some()), failure),
            Output::Closed => (Ok(()), failure),
        };
        is_still_read(written)?;
        match untold_failure {
            Some(failure) => Err(Problem::Failed(failure.to_string())),
            None => Ok(exit_code(failure.is_none())),
        }
    }
}

fn is_still_read(written: io::Result<()>) -> io::Result<bool> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        other => other.map(|()| true),
    }
}
