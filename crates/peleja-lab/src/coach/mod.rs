//! Learning short tactics from good play.
//!
//! The searching player plays some battles, and rows are fitted to what it chose. The same small changes that fitted them
//! are then tried in real battles, and kept where they win more.

mod changes;
mod lessons;
mod playbook;
mod practice;
mod scenario;
mod study;
mod terms;

use peleja::{Content, Control};
use serde::Serialize;
use serde_json::Value;

use crate::error::chosen_team;
use crate::wording::wording;
use crate::{Error, Failures, Lab, Lineup, Plan, WinRate};
use practice::Practice;
use scenario::Scenario;

/// The most battles that the searching player plays to be learnt from.
const MOST_LESSONS: u64 = 300;
/// Rows are fitted so many times over, since a fit can settle on a poor list.
const FITS: u64 = 4;
/// The seeds of the lessons and of practice are this far from those that the result is measured on.
const SEEDS_APART: u64 = 1 << 40;

/// Tactics that were learnt for a team, and what they are worth.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Coaching {
    /// The team that was coached.
    pub team: String,
    /// Who played each team while the coach watched.
    pub players: Lineup,
    /// The team on the tactics that it had.
    pub before: Measured,
    /// On the new tactics, and on seeds that they were not learnt from.
    pub coached: Measured,
    /// With the searching player.
    pub good_play: Measured,
    /// The units whose tactics have changed. There are none if nothing better was found.
    pub units: Vec<CoachedUnit>,
    /// The whole scenario with those tactics, as one file that includes nothing and expects nothing.
    #[serde(skip)]
    pub scenario: String,
    /// The battles that failed on the new tactics.
    #[serde(flatten)]
    pub failures: Failures,
    /// Whether the lab was stopped before it had finished.
    pub interrupted: bool,
}

/// A win rate, with the runs that it is from.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Measured {
    /// How many battles were played.
    pub runs: u64,
    /// The share that the team won.
    #[serde(flatten)]
    pub rate: WinRate,
}

/// One unit's new tactics.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CoachedUnit {
    /// The id of its definition.
    pub unit: String,
    /// Its rows, as content has them.
    pub tactics: Vec<Value>,
}

impl Lab {
    /// Learns tactics for a team, or for the first, from the searching player. The plan is for measuring the result.
    ///
    /// If this lab gives the team a searching player, that is the one learnt from. The work is bounded by a count, so the
    /// result is the same on any machine and any number of threads.
    ///
    /// # Errors
    /// If the content is not a scenario that ends, it has no such team, or the team's player does not search.
    pub fn coach(&self, content: &Content, team: Option<&str>, plan: Plan) -> Result<Coaching, Error> {
        crate::error::refuse_campaigns(content)?;
        let team = chosen_team(content, team)?;
        let teacher = self.players.given(&team).unwrap_or(Control::SEARCH);
        if !matches!(teacher, Control::Search { .. }) {
            return Err(Error::Invalid(wording!("teacher", teacher, team = format!("{team:?}"))));
        }
        let taught = self.with_players(self.players.clone().team(&team, teacher));
        let unaided = self.with_players(self.players.clone().team(&team, Control::Tactics));
        let plan = plan.brief(true).seed(plan.first_seed(content));
        let measure = |content: &Content| {
            let simulation = unaided.simulate(content, plan)?;
            let rate = simulation.teams.iter().find(|result| result.name == team).map(|result| result.rate);
            let measured = Measured { runs: simulation.runs, rate: rate.unwrap_or(WinRate::new(0, 0)) };
            Ok::<_, Error>((measured, simulation.failures))
        };
        let before = measure(content)?.0;

        let first_seed = plan.first_seed(content).wrapping_add(SEEDS_APART);
        let runs = taught.affordable_runs(content, MOST_LESSONS, 1);
        let (pupils, good_play) = taught.watch(content, &team, first_seed, runs);
        let reachable = Scenario::of(content.as_one_file(true)?, content, &team, &pupils);
        let given = reachable.playbook();
        let fits = self.each(0..FITS, |fit| study::fit(&pupils, &given, fit));
        let practice = Practice::new(&unaided, content, &reachable, &pupils, &team);
        let learnt = practice.improve(&given, &fits, first_seed.wrapping_add(SEEDS_APART));

        let whole = Scenario::of(content.as_one_file(false)?, content, &team, &pupils);
        let mut playbook = &learnt;
        let mut measured = measure(&Content::from_json(&whole.with(&pupils, playbook).to_string())?)?;
        // What only looked better in practice is not handed on.
        if measured.0.rate.win_rate < before.rate.win_rate && !self.monitor.is_stopped() {
            playbook = &given;
            measured = measure(content)?;
        }
        let changed = pupils.iter().zip(playbook).zip(&given).filter(|((_, rows), given)| rows != given);
        let units = changed
            .map(|((pupil, rows), _)| CoachedUnit { unit: pupil.id.clone(), tactics: pupil.written(rows) });
        Ok(Coaching {
            players: taught.players.lineup(content),
            before,
            coached: measured.0,
            good_play,
            units: units.collect(),
            scenario: scenario::laid_out(&whole.with(&pupils, playbook)),
            failures: measured.1,
            interrupted: self.monitor.is_stopped(),
            team,
        })
    }
}
