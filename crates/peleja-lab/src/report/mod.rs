//! What a tally says, in rates and averages.

mod battles;
mod deaths;
mod failures;
mod length;
mod units;

pub use battles::{BattleResult, MemberResult, PickResult};
pub use deaths::CellDeaths;
pub use failures::{FailedRun, Failures};
pub use length::{Bin, Length, Sample};
pub use units::{AbilityUse, Portion, Source, StatusUptime, SummonWork, UnitResult};

use std::cmp::Reverse;
use std::collections::BTreeSet;

use peleja::Mode;
use serde::{Serialize, Serializer};

use crate::statistics::level_with_first;
use crate::{Lineup, Tally, WinRate};

/// What many battles of one scenario came to, or many campaigns, each of which counts as its last battle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// Turns or real time.
    pub mode: Mode,
    /// The seed of run 0.
    pub seed: u64,
    /// How many battles were played.
    pub runs: u64,
    /// Who played each team.
    pub players: Lineup,
    /// Whether it was stopped before it had played them all.
    pub interrupted: bool,
    /// The precision that was asked for.
    pub precision: Option<f64>,
    /// The teams, as written. In JSON they are keyed by name.
    #[serde(serialize_with = "by_name")]
    pub teams: Vec<TeamResult>,
    /// The lists of teams that win together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alliances: Vec<Vec<String>>,
    /// The team that wins the most, and then any that luck alone could put behind it. Empty if nobody wins.
    /// An alliance goes by its first team.
    pub leaders: Vec<String>,
    /// The battles that left no team.
    pub draws: u64,
    /// The battles that reached the time limit.
    pub timeouts: u64,
    /// The battles in which a step failed.
    #[serde(flatten)]
    pub failures: Failures,
    /// How long the battles that did not fail were; `None` if there were none.
    pub length: Option<Length>,
    /// By team and then as written, with summons last. Empty for a brief plan.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<UnitResult>,
    /// The cells of the map in which units died: by team, and then the deadliest first. Empty for a brief plan.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deaths_by_cell: Vec<CellDeaths>,
    /// The ids of the abilities that some unit had and no unit used. `None` for a brief plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unused_abilities: Option<Vec<String>>,
    /// A campaign's battles, in order. A campaign has no `units`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub battles: Vec<BattleResult>,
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

impl Simulation {
    /// The battle of a campaign that ends the most runs, if any ends one. Of equals, it is the earliest.
    pub fn deadliest_battle(&self) -> Option<&BattleResult> {
        self.battles.iter().rev().filter(|battle| battle.falls > 0).max_by_key(|battle| battle.falls)
    }

    /// How the team of that name fared.
    pub fn team(&self, name: &str) -> Option<&TeamResult> {
        self.teams.iter().find(|team| team.name == name)
    }
}

fn leaders(teams: &[TeamResult], alliances: &[Vec<String>]) -> Vec<String> {
    let follows = |team: &TeamResult| alliances.iter().any(|alliance| alliance[1..].contains(&team.name));
    let mut winners: Vec<_> = teams.iter().filter(|team| team.rate.wins > 0 && !follows(team)).collect();
    winners.sort_by_key(|team| Reverse(team.rate.wins));
    level_with_first(winners.into_iter().map(|team| (&team.name, team.rate.interval())))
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
        let teams: Vec<_> = teams.collect();
        Simulation {
            mode: self.frame.mode,
            seed: self.frame.seed,
            runs,
            players: self.lineup(),
            interrupted: false,
            precision: None,
            leaders: leaders(&teams, &self.frame.alliances),
            alliances: self.frame.alliances.clone(),
            teams,
            draws: self.draws,
            timeouts: self.timeouts,
            failures: Failures::of(self),
            length: Length::of(self),
            battles: BattleResult::all_of(self),
            units: self.units.iter().map(|unit| UnitResult::of(unit, self)).collect(),
            deaths_by_cell: CellDeaths::all_of(self),
            unused_abilities: (!self.frame.brief).then(|| self.unused_abilities()),
        }
    }

    fn unused_abilities(&self) -> Vec<String> {
        let ids = |used: bool| -> BTreeSet<&String> {
            let abilities = self.units.iter().flat_map(|unit| &unit.abilities);
            abilities.filter(|tally| (tally.uses > 0) == used).map(|tally| &tally.ability.id).collect()
        };
        ids(false).difference(&ids(true)).map(|&id| id.clone()).collect()
    }
}
