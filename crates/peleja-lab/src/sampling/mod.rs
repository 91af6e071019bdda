//! As many battles as fit in a budget of work, each followed from one team's side.

mod seen;

use peleja::Content;

use crate::cost::{Allowance, FEWEST_RUNS, rounded_down};
use crate::{Lab, WinRate};
pub(crate) use seen::{Seen, Spotter};

/// Battles to play: `runs` of them from `seed`, or as many as take about `budget`.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    pub content: &'a Content,
    pub team: &'a str,
    pub seed: u64,
    pub runs: u64,
    pub budget: u64,
    /// Whether a battle is given up once a unit of the team has acted without bound.
    pub stops_at_repeats: bool,
}

/// The battles of an [`Order`], by run.
#[derive(Default)]
pub(crate) struct Battles {
    pub seen: Vec<Seen>,
    pub work: u64,
}

impl Battles {
    pub fn runs(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn count(&self, is_counted: impl Fn(&Seen) -> bool) -> u64 {
        self.seen.iter().filter(|seen| is_counted(seen)).count() as u64
    }

    pub fn win_rate(&self) -> WinRate {
        WinRate::new(self.count(|seen| seen.is_won), self.runs())
    }

    pub fn uses_of(&self, ability: &str) -> u64 {
        self.seen.iter().filter_map(|seen| seen.uses.get(ability)).sum()
    }
}

impl Lab {
    /// Plays in growing waves, each sized by what the earlier ones cost. A wave that overdraws the budget by a
    /// quarter is cut short and dropped whole, so the battles that are kept do not depend on the threads.
    pub(crate) fn sample(&self, order: Order) -> Battles {
        let mut battles = Battles::default();
        let Some(plain) = self.plain_work(order.content, order.budget) else {
            return Battles { work: order.budget, ..battles };
        };
        let spotter = Spotter { order, players: &self.players, plain };
        loop {
            let played = battles.runs();
            let wave = played..next_wave_end(&battles, order);
            if wave.is_empty() {
                return battles;
            }
            let most = order.budget.saturating_add(order.budget / 4).saturating_sub(battles.work);
            let allowance = Allowance::new(most, &self.monitor);
            let seen =
                self.each(wave, |run| (!allowance.has_run_out()).then(|| spotter.follow(run, &allowance)));
            if allowance.has_run_out() {
                return Battles { work: order.budget, ..battles };
            }
            battles.seen.extend(seen.into_iter().flatten());
            battles.work += allowance.spent();
        }
    }

    /// The budget for a decision, from `least` to the default, at which `runs` battles that `team` searches take about
    /// `budget`. `None` if not even a few would fit at the least.
    pub(crate) fn affordable_playouts(&self, order: Order, least: u32) -> Option<u32> {
        let cheapest = self.with_player(order.team, peleja::Control::Search { playouts: least });
        let each = cheapest.work_of_a_battle(order.content, order.budget / FEWEST_RUNS)?;
        let playouts = (order.budget / order.runs).saturating_mul(least.into()) / each;
        Some(rounded_down(playouts).clamp(least.into(), peleja::Control::DEFAULT_PLAYOUTS.into()) as u32)
    }
}

fn next_wave_end(battles: &Battles, order: Order) -> u64 {
    const FIRST_WAVE: u64 = 2;
    const GROWTH: u64 = 4;
    let played = battles.runs();
    if played == 0 {
        return FIRST_WAVE.min(order.runs);
    }
    let affordable = order.budget / (battles.work / played).max(1);
    let round = if affordable > 2 * FEWEST_RUNS { affordable - affordable % 10 } else { affordable };
    round.min(played.saturating_mul(GROWTH)).min(order.runs)
}
