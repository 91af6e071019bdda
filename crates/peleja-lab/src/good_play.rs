//! A quick look at what a team wins with good play, for a team whose tactics nobody wrote.

use peleja::{Content, Control};
use serde::Serialize;

use crate::cost::{FEWEST_RUNS, SECOND};
use crate::error::chosen_team;
use crate::sampling::Order;
use crate::{Error, Lab, Plan, WinRate};

/// About two seconds: in the small fights that get a trial, the search's own thinking adds much to the work that is counted.
const BUDGET: u64 = SECOND * 5 / 4;
/// The search gets as many playouts as leave room for this many battles, which give about ±8 percentage points.
const RUNS_WANTED: u64 = 120;
const MOST_RUNS: u64 = 1_000;
/// With fewer, the search would not deserve to be called good.
const FEWEST_PLAYOUTS: u32 = 100;

/// A short trial of the searching player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoodPlay {
    /// Whom it played.
    pub team: String,
    /// Whether the battles are too large or too long for a trial, so that it has no result.
    pub skipped: bool,
    /// The search, with the budget that there was room for.
    pub player: Option<Control>,
    /// The seed of run 0.
    pub seed: u64,
    /// How many battles were played.
    pub runs: u64,
    /// How often the team won them.
    #[serde(flatten)]
    pub rate: Option<WinRate>,
}

impl Lab {
    /// Hands a team, or else the first team, to the searching player for about two seconds of one core's work. That
    /// is counted and never timed, so the result repeats. It plays no more than the plan's runs, or 10.
    ///
    /// It is `None` if the team has a player, or no real choices that are left to default tactics, or if the lab is
    /// stopped; and for a campaign.
    ///
    /// # Errors
    /// If the content is not a scenario that ends, or there is no such team.
    pub fn good_play(
        &self,
        content: &Content,
        team: Option<&str>,
        plan: Plan,
    ) -> Result<Option<GoodPlay>, Error> {
        self.admit_with_campaigns(content, plan)?;
        let team = chosen_team(content, team)?;
        if content.is_campaign()
            || self.players.given(&team).is_some()
            || !leaves_choices_to_default_tactics(content, &team)
        {
            return Ok(None);
        }
        let seed = plan.first_seed(content);
        let order =
            Order { content, team: &team, seed, runs: RUNS_WANTED, budget: BUDGET, stops_at_repeats: false };
        self.monitor.expect_more(RUNS_WANTED);
        let player =
            self.affordable_playouts(order, FEWEST_PLAYOUTS).map(|playouts| Control::Search { playouts });
        let order = Order { runs: plan.runs.clamp(FEWEST_RUNS, MOST_RUNS), ..order };
        let battles = player.map(|player| self.with_player(&team, player).sample(order));
        let battles = battles.filter(|battles| battles.runs() >= FEWEST_RUNS);
        Ok((!self.monitor.is_stopped()).then(|| GoodPlay {
            team,
            skipped: battles.is_none(),
            player: player.filter(|_| battles.is_some()),
            seed,
            runs: battles.as_ref().map_or(0, |battles| battles.runs()),
            rate: battles.map(|battles| battles.win_rate()),
        }))
    }
}

/// A unit with no written tactics has a choice of abilities; or nobody's are written, and there is a choice of targets.
fn leaves_choices_to_default_tactics(content: &Content, team: &str) -> bool {
    let fielded = content.team_entries().filter(|entry| entry.units().len() > 0);
    let (own, others): (Vec<_>, Vec<_>) = fielded.partition(|entry| entry.team() == team);
    let (written, unwritten): (Vec<_>, Vec<_>) =
        own.into_iter().partition(|entry| entry.has_written_tactics());
    let most_abilities =
        unwritten.iter().map(|entry| entry.abilities().count() + entry.cards().count()).max().unwrap_or(0);
    let enemies: usize = others.iter().map(|entry| entry.units().len()).sum();
    most_abilities > 1 || (most_abilities == 1 && enemies > 1 && written.is_empty())
}
