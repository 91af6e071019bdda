//! Every unit or squad against every other.

mod contenders;
mod field;
mod seats;

use peleja::{Content, Control};
use serde::Serialize;

use crate::statistics::{level_with_first, ratio};
use crate::worker::Worker;
use crate::{Error, Failures, Lab, Lineup, Plan, Simulation, WinRate};
pub use contenders::Contenders;
use field::Field;

/// Who beats whom.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matrix {
    /// `units` or `squads`.
    pub contenders: &'static str,
    /// How many of its unit each contender has. It is 1 for squads.
    pub count: u32,
    /// Who played each contender.
    pub players: Lineup,
    /// The best first.
    pub standings: Vec<Standing>,
    /// The contender that wins the most, and then any that luck alone could put behind it. Empty if nobody wins,
    /// or if it was stopped, since the contenders have then not met the same opponents.
    pub leaders: Vec<String>,
    /// The same for the contender that wins the least.
    pub trailers: Vec<String>,
    /// The pairs of contenders.
    pub pairs: usize,
    /// Those that played all their battles.
    pub pairs_finished: usize,
    /// The battles of all the matches.
    pub runs: u64,
    /// Those that left no team.
    pub draws: u64,
    /// Those that reached the time limit.
    pub timeouts: u64,
    /// Whether it was stopped, and so lacks some matches or runs.
    pub interrupted: bool,
    /// In any match.
    #[serde(flatten)]
    pub failures: Failures,
}

/// One contender's results: a row of the matrix.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The unit's id, or the team's name.
    pub name: String,
    /// The unit's display name, or the team's name.
    pub display_name: String,
    /// All its battles.
    pub runs: u64,
    /// How often it won them.
    #[serde(flatten)]
    pub rate: WinRate,
    /// In the order of the standings, with `None` for itself and for a match that was not played.
    pub matches: Vec<Option<Match>>,
}

/// One contender's results against another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Match {
    /// The other's name.
    pub opponent: String,
    /// The battles from both sides.
    pub runs: u64,
    /// How often it won them.
    #[serde(flatten)]
    pub rate: WinRate,
    /// Its win rate as the first team, which in real time starts in the west.
    pub as_first: f64,
    /// Its win rate as the second team.
    pub as_second: f64,
    /// The battles that the other won.
    pub losses: u64,
    /// The battles that left no team.
    pub draws: u64,
    /// The battles that reached the time limit.
    pub timeouts: u64,
}

impl Match {
    /// For the team that is first in `home` and second in `away`.
    fn of(home: &Simulation, away: &Simulation) -> Self {
        let first = home.teams[0].rate;
        let second = away.teams[1].rate;
        let runs = home.runs + away.runs;
        Self {
            opponent: home.teams[1].name.clone(),
            runs,
            rate: WinRate::new(first.wins + second.wins, runs),
            as_first: first.win_rate,
            as_second: second.win_rate,
            losses: home.teams[1].rate.wins + away.teams[0].rate.wins,
            draws: home.draws + away.draws,
            timeouts: home.timeouts + away.timeouts,
        }
    }
}

impl Lab {
    /// Plays each pair of contenders for the plan's runs from each side, without the scenario's script.
    /// On a map, and for commanders, the contenders take the places of the scenario's first two sides.
    /// An alliance is one contender, and a match has the endings that name only its own teams and units.
    ///
    /// # Errors
    /// If a name is unknown, there are fewer than two contenders or more than 300, a match does not load, or the plan has no runs.
    pub fn matrix(&self, content: &Content, contenders: &Contenders, plan: Plan) -> Result<Matrix, Error> {
        plan.check()?;
        crate::error::refuse_campaigns(content)?;
        let field = Field::new(content, contenders)?;
        self.with_players(field.players(&self.players)?).play_matrix(content, &field, plan)
    }

    fn play_matrix(&self, content: &Content, field: &Field, plan: Plan) -> Result<Matrix, Error> {
        let size = field.formations.len();
        let pairs = (0..size).flat_map(|one| (one + 1..size).map(move |other| (one, other)));
        let mut matches_by_pair = vec![vec![None; size]; size];
        let mut failures = Failures::default();
        let mut seed = plan.first_seed(content);
        let mut finished = 0;
        let all = size * (size - 1) / 2;
        let plan = self.fitted_to_matches(plan, field, 2 * all as u64)?;
        self.monitor.expect_more(plan.runs.saturating_mul(all as u64));
        for (one, other) in pairs.take_while(|_| !self.monitor.is_stopped()) {
            let overrides = [field.overrides(one, other), field.overrides(other, one)];
            let [home, away] = self.play_both(
                &[field.content_with(&overrides[0])?, field.content_with(&overrides[1])?],
                plan,
                &mut seed,
            )?;
            failures.add(&home.failures, &overrides[0]);
            failures.add(&away.failures, &overrides[1]);
            finished += usize::from(home.runs == plan.runs);
            if home.runs > 0 {
                matches_by_pair[one][other] = Some(Match::of(&home, &away));
                matches_by_pair[other][one] = Some(Match::of(&away, &home));
            }
        }
        let of = if field.of_squads { "squads" } else { "units" };
        let standings = ranked(field, matches_by_pair);
        let interrupted = finished < all;
        let can_rank = !interrupted && standings[0].rate.wins > 0;
        let ranks = standings.iter().filter(|_| can_rank).map(|it| (&it.name, it.rate.interval()));
        // Each match is in the standings of both its contenders.
        let matches = || standings.iter().flat_map(|standing| standing.matches.iter().flatten());
        let total = |count: fn(&Match) -> u64| matches().map(count).sum::<u64>() / 2;
        Ok(Matrix {
            contenders: of,
            count: field.count,
            players: self.players.lineup_of(field.formations.iter().map(|formation| &*formation.name)),
            leaders: level_with_first(ranks.clone()),
            trailers: level_with_first(ranks.rev()),
            pairs: all,
            pairs_finished: finished,
            runs: total(|played| played.runs),
            draws: total(|played| played.draws),
            timeouts: total(|played| played.timeouts),
            standings,
            interrupted,
            failures,
        })
    }

    /// All matches have the same runs, or the standings would lean to the cheap ones. The costliest of a few decides.
    fn fitted_to_matches(&self, plan: Plan, field: &Field, figures: u64) -> Result<Plan, Error> {
        const MATCHES_SAMPLED: usize = 4;
        let size = field.formations.len();
        let searches =
            |&one: &usize| matches!(self.players.of(&field.formations[one].name), Control::Search { .. });
        let mut runs = plan.runs;
        for one in (0..size).filter(searches).take(MATCHES_SAMPLED) {
            let content = field.content_with(&field.overrides(one, (one + 1) % size))?;
            runs = runs.min(self.fitted(plan, &content, figures).runs);
        }
        Ok(Plan { runs, ..plan })
    }

    /// Each side of each match has seeds of its own, since the intervals take the battles to be independent.
    fn play_both(&self, sides: &[Content; 2], plan: Plan, seed: &mut u64) -> Result<[Simulation; 2], Error> {
        let mut blank = |content| {
            let first = std::mem::replace(seed, seed.wrapping_add(plan.runs));
            self.blank(content, plan.brief(true).seed(first))
        };
        let blanks = [blank(&sides[0])?, blank(&sides[1])?];
        let mut tallies = blanks.clone();
        let hire = || [0, 1].map(|side| Worker::new(&sides[side], &blanks[side]));
        let play = |workers: &mut [Worker; 2], run| {
            for worker in workers {
                worker.play(run);
            }
        };
        self.spread(0..plan.runs, hire, play, |workers, played| {
            tallies.iter_mut().zip(workers).for_each(|(tally, worker)| tally.gather(worker, played));
        });
        Ok(tallies.map(|tally| tally.report()))
    }
}

fn ranked(field: &Field, mut matches_by_pair: Vec<Vec<Option<Match>>>) -> Vec<Standing> {
    let total = |row: &Vec<Option<Match>>| {
        row.iter().flatten().fold((0, 0), |(wins, runs), it| (wins + it.rate.wins, runs + it.runs))
    };
    let totals: Vec<(u64, u64)> = matches_by_pair.iter().map(total).collect();
    let share = |contender: usize| ratio(totals[contender].0 as f64, totals[contender].1 as f64);
    let mut order: Vec<_> = (0..matches_by_pair.len()).collect();
    order.sort_by(|&one, &other| share(other).total_cmp(&share(one)));
    let standings = order.iter().map(|&row| Standing {
        name: field.formations[row].name.clone(),
        display_name: field.formations[row].display_name.clone(),
        runs: totals[row].1,
        rate: WinRate::new(totals[row].0, totals[row].1),
        matches: order.iter().map(|&column| matches_by_pair[row][column].take()).collect(),
    });
    standings.collect()
}
