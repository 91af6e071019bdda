//! What a number should be.

mod candidates;
mod goal;
mod search;

use peleja::Content;
use serde::Serialize;

use crate::error::chosen_team;
use crate::wording::wording;
use crate::{Error, Failures, Lab, Lineup, Plan, Value};
pub use goal::{Crossing, Goal, Probe};
use search::Search;

/// About how many times a search plays its plan's runs.
const PLANS_IN_A_SEARCH: u64 = 8;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// On fresh seeds, the value's 95% interval comes within the tolerance of the target.
    Reached,
    /// Every value tried is on the same side of the target.
    OutOfReach,
    /// The win rate leaps over the target between two neighbouring values.
    Jumps,
    /// A value seemed near enough, and fresh seeds disagreed.
    Unconfirmed,
    /// It was stopped.
    Interrupted,
}

/// The answer to a [`Goal`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// How it ended.
    pub verdict: Verdict,
    /// The value that reaches the target; `None` unless the verdict is [`Verdict::Reached`].
    pub value: Option<Value>,
    /// The team's win rate with that value, on fresh seeds.
    pub win_rate: Option<f64>,
    /// What was changed.
    pub path: String,
    /// Whose win rate.
    pub team: String,
    /// Who played each team.
    pub players: Lineup,
    /// The win rate that was asked for.
    pub target: f64,
    /// How far from it is near enough.
    pub tolerance: f64,
    /// The best value found, whatever the verdict. It was played on fresh seeds, unless the search was stopped.
    pub closest: Option<Probe>,
    /// For [`Verdict::Jumps`]: the values on each side of the leap, played on fresh seeds.
    pub jump: Option<[Probe; 2]>,
    /// Where else the win rate goes from clearly one side of the target to clearly the other, along the axis.
    pub other_crossings: Vec<Crossing>,
    /// What the search played, along the axis. Those far from the target have few runs.
    pub probes: Vec<Probe>,
    /// Whether its runs are campaigns.
    #[serde(skip)]
    pub is_of_a_campaign: bool,
    /// With any of the values.
    #[serde(flatten)]
    pub failures: Failures,
}

impl Lab {
    /// Searches for the value that gives the win rate, and confirms it on as many fresh seeds as the plan has runs.
    ///
    /// A range with no step is searched to a thousandth of its width or finer, or in whole numbers where the
    /// content takes no others or plays them alike. Round values are tried first.
    ///
    /// # Errors
    /// If there is no such team, the content does not load with a value or is not a scenario that ends, the win
    /// rate or the tolerance is not from 0 to 1, or the plan has no runs.
    pub fn tune(&self, content: &Content, goal: &Goal, plan: Plan) -> Result<Tuning, Error> {
        plan.check()?;
        self.admit_with_campaigns(content, plan)?;
        if ![goal.win_rate, goal.tolerance].iter().all(|fraction| (0.0..=1.0).contains(fraction)) {
            return Err(Error::Invalid(wording!("goal")));
        }
        let team = chosen_team(content, Some(&goal.team))?;
        let mut search = Search::new(self, content, goal, self.fitted(plan, content, PLANS_IN_A_SEARCH));
        search.run()?;
        let conclusion = conclude(&mut search, goal)?;
        let other_crossings = match &conclusion {
            Some((_, _, Some(jump))) => search.other_crossings(jump)?,
            Some((_, answer, None)) => search.other_crossings(std::slice::from_ref(answer))?,
            None => Vec::new(),
        };
        let (verdict, closest, jump) = match conclusion.filter(|_| !self.monitor.is_stopped()) {
            Some((verdict, closest, jump)) => (verdict, Some(closest), jump),
            None => (Verdict::Interrupted, search.closest().map(|(_, probe)| probe.clone()), None),
        };
        let found = closest.as_ref().filter(|_| verdict == Verdict::Reached);
        Ok(Tuning {
            verdict,
            value: found.map(|probe| probe.value.clone()),
            win_rate: found.map(|probe| probe.rate.win_rate),
            path: goal.axis.path.clone(),
            team,
            players: self.players.lineup(content),
            target: goal.win_rate,
            tolerance: goal.tolerance,
            closest,
            jump,
            other_crossings,
            probes: search.probes.into_values().map(|(_, probe)| probe).collect(),
            is_of_a_campaign: content.is_campaign(),
            failures: search.failures,
        })
    }
}

type Conclusion = (Verdict, Probe, Option<[Probe; 2]>);

/// `None` if the lab was stopped.
fn conclude(search: &mut Search, goal: &Goal) -> Result<Option<Conclusion>, Error> {
    let Some((place, found)) = search.closest() else { return Ok(None) };
    let seemed_near = goal.miss(found) <= goal.tolerance;
    let crossing =
        search.crossings().min_by_key(|sides| sides[0].abs_diff(place).min(sides[1].abs_diff(place)));
    // Far from the target a value has few runs, and luck alone can put it ahead of the end of the range.
    let place = search.best_end().filter(|_| crossing.is_none() && !seemed_near).unwrap_or(place);
    let Some(closest) = search.confirm(place)? else { return Ok(None) };
    Ok(match crossing {
        _ if goal.is_met_by(&closest.rate) => Some((Verdict::Reached, closest, None)),
        _ if seemed_near => Some((Verdict::Unconfirmed, closest, None)),
        None => Some((Verdict::OutOfReach, closest, None)),
        Some([low, high]) => {
            let mut side =
                |side| if side == place { Ok(Some(closest.clone())) } else { search.confirm(side) };
            side(low)?.zip(side(high)?).map(|(low, high)| {
                let all = [&closest, &low, &high].into_iter();
                let best =
                    all.min_by(|one, other| goal.miss(one).total_cmp(&goal.miss(other))).unwrap_or(&closest);
                match goal.is_met_by(&best.rate) {
                    true => (Verdict::Reached, best.clone(), None),
                    false => (Verdict::Jumps, best.clone(), Some([low, high])),
                }
            })
        }
    })
}
