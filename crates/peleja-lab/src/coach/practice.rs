//! Trying changes to a playbook in real battles, and keeping those that win more.
//!
//! Every playbook meets the same seeds, and one that falls behind is dropped after a few of them.

use fastrand::Rng;
use peleja::{Battle, Content, Unit};

use super::changes::{below, shortenings};
use super::lessons::Pupil;
use super::playbook::{Playbook, length};
use super::scenario::Scenario;
use crate::Lab;
use crate::cost::SECOND;

const EFFORT: u64 = 20 * SECOND;
/// Loading a playbook's scenario counts as this much work.
const LOADING: u64 = SECOND / 1_000;
/// The seeds that a playbook must be better on: as many as let so many playbooks play them all, within these bounds.
const FULL_TRIALS: u64 = 150;
const SEEDS: std::ops::RangeInclusive<u64> = 20..=6_000;
/// It is first looked at after this part of them, and then each time that they have doubled.
const FIRST_LOOK: usize = 64;
const CHANGES_AT_ONCE: u64 = 8;
/// Practice ends early after so many changes in a row that do not help.
const PATIENCE: u64 = 1_600;
/// What each thing to read must add to the score.
const PRICE_OF_LENGTH: f64 = 0.0015;
/// The share of a battle's score that is for the enemies' health, which shows progress before any win does.
const FOR_DAMAGE: f64 = 0.15;

pub(super) struct Practice<'a> {
    lab: &'a Lab,
    scenario: &'a Scenario,
    pupils: &'a [Pupil],
    team: &'a str,
    work_of_a_battle: u64,
    seeds: usize,
}

/// A playbook, with its score on each seed.
struct Tried {
    playbook: Playbook,
    scores: Vec<f64>,
}

impl Tried {
    fn price(&self) -> f64 {
        PRICE_OF_LENGTH * self.playbook.iter().map(|rows| length(rows)).sum::<usize>() as f64
    }

    /// How much better it is than another, on the seeds that it has played; and the standard error of that.
    fn gain_over(&self, other: &Self) -> (f64, f64) {
        let count = self.scores.len() as f64;
        let gaps = || self.scores.iter().zip(&other.scores).map(|(own, theirs)| own - theirs);
        let mean = gaps().sum::<f64>() / count;
        let error = gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f64>().sqrt() / count;
        (mean - self.price() + other.price(), error)
    }
}

impl<'a> Practice<'a> {
    pub fn new(
        lab: &'a Lab,
        content: &Content,
        scenario: &'a Scenario,
        pupils: &'a [Pupil],
        team: &'a str,
    ) -> Self {
        let work_of_a_battle = lab.work_of_a_battle(content, EFFORT / SEEDS.start()).unwrap_or(EFFORT);
        let seeds = (EFFORT / FULL_TRIALS / work_of_a_battle).clamp(*SEEDS.start(), *SEEDS.end()) as usize;
        Self { lab, scenario, pupils, team, work_of_a_battle, seeds }
    }

    fn score(&self, battle: &mut Battle, seed: u64) -> Result<f64, peleja::Error> {
        battle.reset(seed)?;
        self.lab.players.take_over(battle)?;
        let enemies_health = |battle: &Battle| {
            let enemies = battle.units().filter(|unit| unit.team().name() != self.team);
            enemies.map(|unit: Unit| unit.health().to_f64()).sum::<f64>()
        };
        let at_first = enemies_health(battle);
        battle.run()?;
        Ok(match battle.teams().any(|side| side.name() == self.team && side.has_won()) {
            true => 1.0,
            false => FOR_DAMAGE * (1.0 - enemies_health(battle) / at_first.max(1.0)).max(0.0),
        })
    }

    /// Plays the seeds, but no further than it takes to fall behind `holder`. It plays none if its formulas do not load.
    fn try_out(&self, playbook: Playbook, first_seed: u64, holder: Option<&Tried>) -> Tried {
        let text = self.scenario.with(self.pupils, &playbook).to_string();
        let mut tried = Tried { playbook, scores: Vec::new() };
        let Some(mut battle) =
            Content::from_json(&text).ok().and_then(|content| Battle::new(&content, first_seed).ok())
        else {
            return tried;
        };
        let mut next_look = (self.seeds / FIRST_LOOK).max(*SEEDS.start() as usize / 2);
        while tried.scores.len() < self.seeds && !self.lab.monitor.is_stopped() {
            let seed = first_seed.wrapping_add(tried.scores.len() as u64);
            // A battle that fails is worse than one that is lost.
            tried.scores.push(self.score(&mut battle, seed).unwrap_or(-1.0));
            if tried.scores.len() == next_look {
                next_look *= 2;
                if holder
                    .map(|holder| tried.gain_over(holder))
                    .is_some_and(|(gain, error)| gain + error / 2.0 <= 0.0)
                {
                    break;
                }
            }
        }
        tried
    }

    /// Puts the best of some playbooks in the holder's place, if it is clearly better. Tells whether, and the work that it took.
    fn challenge(&self, holder: &mut Tried, playbooks: &[Playbook], first_seed: u64) -> (bool, u64) {
        let try_out = |place: u64| self.try_out(playbooks[place as usize].clone(), first_seed, Some(holder));
        let tried = self.lab.each(0..playbooks.len() as u64, try_out);
        let work =
            tried.iter().map(|tried| LOADING + tried.scores.len() as u64 * self.work_of_a_battle).sum();
        let finishers = tried.into_iter().filter(|tried| tried.scores.len() == self.seeds);
        let leads = finishers
            .map(|tried| (tried.gain_over(holder), tried))
            .map(|((gain, error), tried)| (gain - error, tried));
        let best = leads.filter(|(lead, _)| *lead > 0.0).max_by(|one, other| one.0.total_cmp(&other.0));
        (best.map(|(_, better)| *holder = better).is_some(), work)
    }

    /// The best that it can make of what the team was `given`, or of the `fits`.
    pub fn improve(&self, given: &Playbook, fits: &[Playbook], first_seed: u64) -> Playbook {
        let tried = self.lab.monitor.unless_given_up(|| self.try_out(given.clone(), first_seed, None));
        let Some(mut holder) = tried else { return given.clone() };
        let coached: Vec<_> =
            (0..self.pupils.len()).filter(|&pupil| self.scenario.has_a_place_for(pupil)).collect();
        if holder.scores.len() < self.seeds || coached.is_empty() {
            return holder.playbook;
        }
        let with = |playbook: &Playbook, pupil: usize, rows| {
            let mut changed = playbook.clone();
            changed[pupil] = rows;
            changed
        };
        let placed = |fit: &Playbook| {
            coached.iter().fold(given.clone(), |so_far, &pupil| with(&so_far, pupil, fit[pupil].clone()))
        };
        let mut spent =
            self.challenge(&mut holder, &fits.iter().map(placed).collect::<Vec<_>>(), first_seed).1;
        let mut dice = Rng::with_seed(first_seed);
        let mut in_vain = 0;
        let mut played = 0;
        while spent < EFFORT && in_vain < PATIENCE && !self.lab.monitor.is_stopped() {
            let change = |_| {
                let pupil = coached[below(&mut dice, coached.len())];
                with(&holder.playbook, pupil, self.pupils[pupil].changed(&holder.playbook[pupil], &mut dice))
            };
            let changes: Vec<_> = (0..CHANGES_AT_ONCE).map(change).collect();
            let (has_helped, work) = self.challenge(&mut holder, &changes, first_seed);
            in_vain = if has_helped { 0 } else { in_vain + CHANGES_AT_ONCE };
            spent += work;
            played += CHANGES_AT_ONCE;
            self.lab.monitor.expect_more(played * EFFORT.saturating_sub(spent) / spent.max(1));
        }
        for &pupil in &coached {
            while holder.playbook[pupil] != given[pupil] && spent < EFFORT * 3 / 2 {
                let shorter = shortenings(&holder.playbook[pupil])
                    .into_iter()
                    .map(|rows| with(&holder.playbook, pupil, rows));
                let shorter: Vec<_> = shorter.collect();
                let (has_helped, work) = self.challenge(&mut holder, &shorter, first_seed);
                spent += work;
                if !has_helped {
                    break;
                }
            }
        }
        holder.playbook
    }
}
