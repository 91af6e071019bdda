//! Telling a battle as it is played, for `run` and `replay`.

use peleja::{Battle, Detail};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::problem::{Finished, Problem, exit_code};
use crate::terminal;

#[derive(clap::Args)]
pub struct Telling {
    /// Print the final state and every event as JSON
    #[arg(long)]
    pub json: bool,
    /// Break down every hit and heal
    #[arg(long)]
    explain: bool,
}

pub struct Teller {
    events: Vec<Box<RawValue>>,
}

#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    state: serde_json::Map<String, serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    events: &'a [Box<RawValue>],
}

impl Telling {
    pub fn detail(&self) -> Detail {
        if self.explain { Detail::Explanations } else { Detail::Events }
    }

    pub fn begin(&self, _battle: &Battle) -> Result<Teller, Problem> {
        Ok(Teller { events: Vec::new() })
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
        for event in battle.events() {
            self.events.push(serde_json::value::to_raw_value(&event)?);
        }
        Ok(())
    }

    pub fn finish(self, battle: &Battle, failure: Option<&peleja::Error>) -> Finished {
        let state = serde_json::to_value(battle.state())?;
        let mut state = state.as_object().cloned().unwrap_or_default();
        if failure.is_some() {
            state["outcome"] = "failed".into();
        }
        terminal::print_json(&Told { state, error: failure.map(ToString::to_string), events: &self.events })?;
        Ok(exit_code(failure.is_none()))
    }
}
