//! Battles in which a step failed.

use peleja::{Control, Language};
use serde::Serialize;

use crate::tally::MESSAGES_KEPT;
use crate::{Lineup, Tally, Wording};

/// The battles in which a step failed. Nobody wins them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Failures {
    /// How many. In JSON it is `failures`.
    #[serde(rename = "failures")]
    pub count: u64,
    /// The earliest with each message, for the first five messages. In JSON it is `failed`.
    #[serde(rename = "failed")]
    pub examples: Vec<FailedRun>,
}

/// A battle in which a step failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FailedRun {
    /// The seed that plays it again.
    pub seed: u64,
    /// What failed, and where.
    pub message: String,
    /// The paths and values that the lab had changed in the content, which playing it again needs too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<(String, String)>,
    /// The teams that did not follow their tactics, and who played them.
    #[serde(skip_serializing_if = "Lineup::is_empty")]
    pub players: Lineup,
    #[serde(skip)]
    wording: Wording,
}

impl FailedRun {
    pub(crate) fn new(
        seed: u64,
        wording: Wording,
        overrides: Vec<(String, String)>,
        players: Lineup,
    ) -> Self {
        Self { seed, message: wording.to_string(), overrides, players, wording }
    }
}

impl Failures {
    pub(crate) fn set_language(&mut self, language: Language) {
        self.examples.iter_mut().for_each(|example| example.message = example.wording.text(language));
    }

    pub(crate) fn of(tally: &Tally) -> Self {
        let example = |(run, message): &(u64, Wording)| {
            let players = tally.lineup().into_iter().filter(|(_, player)| *player != Control::Tactics);
            FailedRun::new(tally.seed_of(*run), message.clone(), Vec::new(), players.collect())
        };
        Self { count: tally.failures, examples: tally.messages.iter().map(example).collect() }
    }

    /// Takes in those of a variant of the content.
    pub(crate) fn add(&mut self, other: &Self, overrides: &[(String, String)]) {
        self.count = self.count.saturating_add(other.count);
        for example in &other.examples {
            let is_new = self.examples.iter().all(|kept| kept.message != example.message);
            if is_new && self.examples.len() < MESSAGES_KEPT {
                let overrides = [&example.overrides, overrides].concat();
                self.examples.push(FailedRun { overrides, ..example.clone() });
            }
        }
    }
}
