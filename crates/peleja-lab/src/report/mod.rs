//! What a tally says, in rates and averages.

mod length;
mod units;

pub use length::{Bin, Length, Sample};
pub use units::{AbilityUse, Portion, Source, StatusUptime, UnitResult};

use std::collections::BTreeSet;

use peleja::Mode;
use serde::{Serialize, Serializer};

use crate::{Tally, WinRate};

/// What many battles of one scenario came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// Turns or real time.
    pub mode: Mode,
    /// The seed of run 0.
    pub seed: u64,
    /// How many battles were played.
    pub runs: u64,
    /// Whether it was stopped before it had played them all.
    pub interrupted: bool,
    /// The precision that was asked for.
    pub precision: Option<f64>,
    /// The teams, as written. In JSON they are keyed by name.
    #[serde(serialize_with = "by_name")]
    pub teams: Vec<TeamResult>,
    /// The battles that left no team.
    pub draws: u64,
    /// The battles that reached the time limit.
    pub timeouts: u64,
    /// The battles in which a step failed.
    pub failures: u64,
    /// The earliest failed battle with each message, for the first five messages.
    pub failed: Vec<FailedRun>,
    /// How long the battles that did not fail were; `None` if there were none.
    pub length: Option<Length>,
    /// By team and then as written, with summons last. Empty for a brief plan.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<UnitResult>,
    /// The ids of the abilities that some unit had and no unit used. `None` for a brief plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unused_abilities: Option<Vec<String>>,
}

/// How a team fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TeamResult {
    /// Its key in `teams`.
    pub name: String,
    /// How often it won.
    #[serde(flatten)]
    pub rate: WinRate,
    /// The seed of the first battle that it won.
    pub winning_seed: Option<u64>,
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
}

fn by_name<S: Serializer>(teams: &[TeamResult], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(teams.iter().map(|team| (&team.name, team)))
}

impl Tally {
    /// Its rates, averages and intervals.
    pub fn report(&self) -> Simulation {
        let runs = self.runs();
        let teams = self.frame.teams.iter().zip(&self.wins).map(|(name, wins)| TeamResult {
            name: name.clone(),
            rate: WinRate::new(wins.runs, runs),
            winning_seed: wins.first.map(|run| self.seed_of(run)),
        });
        Simulation {
            mode: self.frame.mode,
            seed: self.frame.seed,
            runs,
            interrupted: false,
            precision: None,
            teams: teams.collect(),
            draws: self.draws,
            timeouts: self.timeouts,
            failures: self.failures,
            failed: self.failed(&[]),
            length: Length::of(self),
            units: self.units.iter().map(|unit| UnitResult::of(unit, self)).collect(),
            unused_abilities: (!self.frame.brief).then(|| self.unused_abilities()),
        }
    }

    pub(crate) fn failed(&self, overrides: &[(String, String)]) -> Vec<FailedRun> {
        let failed = |(run, message): &(u64, String)| FailedRun {
            seed: self.seed_of(*run),
            message: message.clone(),
            overrides: overrides.to_vec(),
        };
        self.messages.iter().map(failed).collect()
    }

    fn unused_abilities(&self) -> Vec<String> {
        let ids = |used: bool| -> BTreeSet<&String> {
            let abilities = self.units.iter().flat_map(|unit| &unit.abilities);
            abilities.filter(|tally| (tally.uses > 0) == used).map(|tally| &tally.ability.id).collect()
        };
        ids(false).difference(&ids(true)).map(|&id| id.clone()).collect()
    }
}
