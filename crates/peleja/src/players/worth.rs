//! What the end of a playout is worth to a team.
//!
//! Winning is nearly all of it. The rest tells a near miss from a rout and a clean win from a slow one, which gives a search
//! something to climb, and keeps it playing sensibly when the outcome is no longer in doubt.

use std::sync::Arc;

use super::fractions::{ONE, thousandths, times};
use crate::battle::Battle;
use crate::content::model::Scenario;
use crate::ids::{ResourceId, StatId};
use crate::number::Time;
use crate::rules::View;
use crate::state::{Ending, Life, State, Who};

/// In turns and in real time, a win that takes so many more steps has half the bonus for speed.
const STEPS_THAT_HALVE_HASTE: [u64; 2] = [16, 200];
/// The first playouts show how widely the content's `score` swings.
const PLAYOUTS_TO_SCALE_THE_SCORE: i128 = 16;

/// Each is from 0 to [`ONE`]. The default is for a playout that fails, so a player keeps clear of what would fail the battle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    pub win_chance: i64,
    /// The enemies' health that is gone, or else the content's `score`.
    progress: i64,
    /// How soon the team won, and with how much health.
    style: i64,
}

impl Worth {
    /// What decides between two choices.
    pub fn value(self) -> i64 {
        self.blend(thousandths(100), thousandths(20))
    }

    /// What a search learns from. It leans more on the margins, which vary less than the outcome does.
    pub fn lesson(self) -> i64 {
        self.blend(thousandths(270), thousandths(130))
    }

    fn blend(self, of_progress: i64, of_style: i64) -> i64 {
        times(self.win_chance, ONE - of_progress - of_style)
            + times(self.progress, of_progress)
            + times(self.style, of_style)
    }
}

/// From 0 to [`ONE`].
#[cfg_attr(for_speed, inline(always))]
pub(super) fn share_left(view: &View, unit: Who, resource: ResourceId, maximum: StatId) -> i64 {
    let left = view.state.resource(unit, resource).unwrap_or_default().0;
    let most = view.stat(unit, maximum).unwrap_or_default().0;
    (left / (most / ONE).max(1)).min(ONE)
}

/// The shares of their health that a team's side and its enemies have left. Summons come and go, and nothing hurts a
/// commander, so they do not count.
pub(crate) fn health_left(view: &View, team: u16) -> [i64; 2] {
    let state = view.state;
    let mut sums = [(0_i64, 0_i64); 2];
    let camp = state.camp(team);
    let counts = |&unit: &Who| !state.profiles[unit].summoned && !state.units[unit].is_commander();
    for unit in state.everyone().filter(counts) {
        let (left, most) = &mut sums[usize::from(!camp.has(state.home_team(unit)))];
        let stands = matches!(state.units[unit].life, Life::Alive | Life::Awaited) && !state.has_lost(unit);
        let health = state.resource(unit, ResourceId::HEALTH).filter(|_| stands).unwrap_or_default();
        *left = left.saturating_add(health.0);
        *most = most.saturating_add(view.stat(unit, StatId::MAX_HEALTH).unwrap_or_default().0);
    }
    sums.map(|(left, most)| (left / (most / ONE).max(1)).min(ONE))
}

/// Judges the playouts of one decision for one team.
pub(super) struct Judge {
    pub team: u16,
    scenario: Arc<Scenario>,
    first_step: u64,
    first_time: Time,
    first_health: [i64; 2],
    /// How long the battle had left, or what stands for that in one that never ends.
    time_left: Time,
    first_score: i128,
    /// The total of the swings of the score that have been seen, and how many they are.
    swings: (i128, i128),
}

fn score(view: &View, team: u16) -> Option<i128> {
    let formula = view.content.rules.score.as_ref()?;
    let state = view.state;
    let members = state.everyone().filter(|&unit| state.units[unit].team == team);
    let actor = members.min_by_key(|&unit| !state.is_alive(unit))?;
    view.value_for(formula, actor).ok().map(|score| score.0.into())
}

impl Judge {
    pub fn new(battle: &Battle, team: u16) -> Self {
        let view = &battle.view();
        Self {
            team,
            scenario: battle.scenario(),
            first_step: view.state.globals.steps,
            first_time: view.state.globals.time,
            first_health: health_left(view, team),
            time_left: battle.time_left(),
            first_score: score(view, team).unwrap_or(0),
            swings: (0, 0),
        }
    }

    /// A battle that was cut short is a race between the enemies' health, the team's own and the clock, each running out as
    /// fast as it has in this playout. So what an action did counts for as much in a long fight as in a short one.
    /// The clock is on the team's side if one of the scenario's endings would give it the battle when time is up.
    fn outlook(&self, view: &View, [own, theirs]: [i64; 2]) -> i64 {
        let state = view.state;
        let pace = |at_first: i64, left: i64| {
            i128::from((at_first - left).max(0)) * i128::from(ONE) / i128::from(left.max(1))
        };
        let clock = pace(self.time_left.0, self.time_left.0 - (state.globals.time.0 - self.first_time.0));
        let paces = [pace(self.first_health[1], theirs), pace(self.first_health[0], own), clock];
        let [winning, dying, stalling] = paces.map(|pace| pace.min(u32::MAX.into()).pow(2));
        let in_the_end = view.ending_by_rule(&self.scenario.settings, Time::NEVER).unwrap_or_default();
        let lasting = if self.is_a_win(state, in_the_end) { stalling } else { 0 };
        ((winning + lasting) * i128::from(ONE) / (winning + dying + stalling).max(1)) as i64
    }

    fn is_a_win(&self, state: &State, ending: Option<Ending>) -> bool {
        matches!(ending, Some(Ending::Win(winner)) if state.camp(self.team).has(winner))
    }

    pub fn worth(&mut self, view: &View) -> Worth {
        let [own, theirs] = health_left(view, self.team);
        let scored = score(view, self.team).map(|score| self.scaled(score));
        let is_won = self.is_a_win(view.state, view.state.globals.ending);
        let win_chance = match view.state.globals.ending {
            Some(_) => ONE * i64::from(is_won),
            None => scored.unwrap_or_else(|| self.outlook(view, [own, theirs])),
        };
        let style = times(win_chance, (scored.unwrap_or(own) + self.haste(view.state)) / 2);
        Worth { win_chance, progress: scored.filter(|_| !is_won).unwrap_or(ONE - theirs), style }
    }

    fn haste(&self, state: &State) -> i64 {
        let halving = STEPS_THAT_HALVE_HASTE[usize::from(state.clock.is_realtime)];
        (ONE as u64 * halving / (halving + state.globals.steps - self.first_step)) as i64
    }

    /// A score has no unit, so it counts by how far it has moved against how far it usually does.
    fn scaled(&mut self, score: i128) -> i64 {
        let swing = score - self.first_score;
        let (total, count) = &mut self.swings;
        if *count < PLAYOUTS_TO_SCALE_THE_SCORE && swing != 0 {
            *total += swing.abs();
            *count += 1;
        }
        let usual = (*total / (*count).max(1)).max(1);
        ONE / 2 + (i128::from(ONE / 2) * swing / (swing.abs() + usual)) as i64
    }
}
