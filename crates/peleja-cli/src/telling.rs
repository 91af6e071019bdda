//! Telling a battle as it is played, for `run` and `replay`.

pub mod campaign;
pub mod colors;
mod json;
mod log;

use std::path::{Path, PathBuf};

use peleja::{Battle, Detail, Event, EventKind};
use peleja_viewer::Recorder;

use crate::language::{of_json, spoken};
use crate::outputs::{self, Kind};
use crate::problem::{Finished, Problem, exit_code};
use crate::terminal::{self, is_still_read};
use json::Json;
use log::Log;

#[derive(Clone, clap::Args)]
pub struct PrintOptions {
    /// Print the final state and every event as JSON
    #[arg(long)]
    pub json: bool,
    /// Break down every hit and heal
    #[arg(long)]
    pub explain: bool,
    /// Also write a web page that plays the battle back, offline
    #[arg(long, value_name = "OUT", value_parser = outputs::page)]
    pub html: Option<PathBuf>,

    /// The JSON is part of a larger object, and so does not end the line.
    #[arg(skip)]
    pub is_nested: bool,
}

pub struct BattlePrinter {
    output: Output,
    explain: bool,
    page: Option<(PathBuf, Recorder)>,
}

enum Output {
    Json(Json),
    Log(Box<Log>),
    /// The reader has gone, as with `| head`. The battle goes on, for its files and its exit code.
    Closed,
}

impl PrintOptions {
    pub fn detail(&self) -> Detail {
        if self.explain || self.html.is_some() { Detail::Explanations } else { Detail::Events }
    }

    /// `file` is the scenario or the replay, which gives the page its title.
    pub fn begin(&self, battle: &Battle, file: &Path) -> Result<BattlePrinter, Problem> {
        let output = if self.json {
            Output::Json(Json::new(self.is_nested))
        } else {
            let mut log = Box::new(Log::new(battle, spoken()));
            if is_still_read(log.introduce(battle))? { Output::Log(log) } else { Output::Closed }
        };
        let title = file.file_stem().unwrap_or_default().to_string_lossy();
        let page = self.html.clone().map(|path| (path, Recorder::new(battle, &title, spoken())));
        Ok(BattlePrinter { output, explain: self.explain, page })
    }

    /// For a battle that failed while it was being set up, and so has no state.
    pub fn report_failed_setup(&self, error: &peleja::Error) -> Finished {
        if self.json {
            terminal::print_json(&serde_json::json!({
                "outcome": "failed", "winner": null, "round": 1, "time": 0, "hash": "", "units": {},
                "error": error.text(of_json()), "events": [],
            }))?;
        }
        Err(error.clone().into())
    }
}

impl BattlePrinter {
    /// To be called after each step.
    pub fn record(&mut self, battle: &Battle) -> Result<(), Problem> {
        if let Some((_, recorder)) = &mut self.page {
            recorder.record(battle);
        }
        let events = battle.events().map(|event| if self.explain { event } else { unexplained(event) });
        let written = match &mut self.output {
            Output::Json(json) => json.record(events),
            Output::Log(log) => log.record(events),
            Output::Closed => Ok(()),
        };
        if !is_still_read(written)? {
            self.output = Output::Closed;
        }
        Ok(())
    }

    /// Puts a failed step on the page.
    pub fn record_failure(&mut self, failure: Option<&peleja::Error>) {
        if let Some(((_, recorder), failure)) = self.page.as_mut().zip(failure) {
            recorder.record_failure(failure);
        }
    }

    pub fn finish(mut self, battle: &Battle, failure: Option<&peleja::Error>) -> Finished {
        self.record_failure(failure);
        let (written, untold_failure) = match self.output {
            Output::Json(json) => (json.finish(battle, failure), None),
            Output::Log(log) => (log.finish(battle, failure.is_some()), failure),
            Output::Closed => (Ok(()), failure),
        };
        if let Some((path, recorder)) = self.page {
            Kind::Page.write(&path, recorder.to_html().as_bytes())?;
        }
        is_still_read(written)?;
        match untold_failure {
            Some(failure) => Err(Problem::Failed(failure.clone())),
            None => Ok(exit_code(failure.is_none())),
        }
    }
}

/// A page needs explanations, and that must not change what is printed.
fn unexplained(mut event: Event) -> Event {
    if let EventKind::Damage { explanation, .. } | EventKind::Heal { explanation, .. } = &mut event.kind {
        *explanation = None;
    }
    event
}
