//! The search: a coarse scan, which finds a crossing whichever way the curve runs, and then bisection.

use std::collections::BTreeMap;

use peleja::Content;

use super::candidates::Candidates;
use super::{Goal, Probe};
use crate::axis::changed;
use crate::{Error, Failures, Lab, Plan, Tally, WinRate};

/// Each pass of the scan halves every gap. After this many it has up to 9 values, and looks for crossings.
const FIRST_PASSES: u32 = 3;
/// If there are none that help, it goes on to up to 33 values.
const MOST_PASSES: u32 = 5;
/// A value is played in doubling batches from this size, and left once it is clearly off target.
const FIRST_BATCH: u64 = 250;
/// Stricter than 95%, since it is asked many times and a wrong answer sends the search astray.
const CLEAR_DEVIATIONS: f64 = 3.5;
/// The search aims at this share of the tolerance, which leaves the rest for luck.
const AIM: f64 = 0.25;
/// A guess for the progress bar: how many plans' worth of runs are still to come.
const PLANS_AHEAD: u64 = 4;

pub(super) struct Search<'a> {
    lab: &'a Lab,
    content: &'a Content,
    goal: &'a Goal,
    plan: Plan,
    candidates: Candidates<'a>,
    /// By place, with the order in which they were tried: the earlier, the rounder.
    pub probes: BTreeMap<i128, (usize, Probe)>,
    pub failures: Failures,
}

impl<'a> Search<'a> {
    pub fn new(lab: &'a Lab, content: &'a Content, goal: &'a Goal, plan: Plan) -> Self {
        let (candidates, plan) = (Candidates::of(&goal.axis, content), plan.brief(true));
        Self { lab, content, goal, plan, candidates, probes: BTreeMap::new(), failures: Failures::default() }
    }

    pub fn run(&mut self) -> Result<(), Error> {
        let mut scanned = self.candidates.ends();
        for &place in &scanned {
            self.variant(place)?;
        }
        for pass in 1..=MOST_PASSES {
            let middles = scanned.windows(2).filter_map(|gap| self.candidates.between(gap[0], gap[1]));
            scanned.extend(middles.collect::<Vec<_>>());
            if pass == FIRST_PASSES || pass == MOST_PASSES {
                scanned.sort_unstable();
                scanned.iter().try_for_each(|&place| self.probe(place))?;
                self.bisect()?;
                if self.closest().is_some_and(|(_, probe)| self.goal.miss(probe) <= self.goal.tolerance) {
                    break;
                }
            }
            scanned.sort_unstable();
        }
        Ok(())
    }

    fn bisect(&mut self) -> Result<(), Error> {
        let aim = self.goal.tolerance * AIM;
        while !self.lab.monitor.is_stopped() && self.closest().is_some_and(|it| self.goal.miss(it.1) > aim) {
            let next = self.crossings().find_map(|[low, high]| self.candidates.between(low, high));
            let Some(place) = next else { break };
            self.probe(place)?;
        }
        Ok(())
    }

    /// The neighbours among the values tried that are on opposite sides of the target.
    pub fn crossings(&self) -> impl Iterator<Item = [i128; 2]> {
        let sides =
            self.probes.iter().map(|(&place, (_, probe))| (place, probe.rate.win_rate < self.goal.win_rate));
        sides
            .clone()
            .zip(sides.skip(1))
            .filter(|(low, high)| low.1 != high.1)
            .map(|(low, high)| [low.0, high.0])
    }

    pub fn closest(&self) -> Option<(i128, &Probe)> {
        let closest = self.probes.iter().min_by(|(_, one), (_, other)| {
            self.goal.miss(&one.1).total_cmp(&self.goal.miss(&other.1)).then(one.0.cmp(&other.0))
        });
        closest.map(|(&place, (_, probe))| (place, probe))
    }

    /// The end of the range that is nearer the target, if no value between is clearly nearer still.
    pub fn best_end(&self) -> Option<i128> {
        let ends = self.probes.first_key_value().into_iter().chain(self.probes.last_key_value());
        let (&place, (_, end)) =
            ends.min_by(|one, other| self.goal.miss(&one.1.1).total_cmp(&self.goal.miss(&other.1.1)))?;
        let closest = self.closest()?.1;
        (end.rate.low <= closest.rate.high && closest.rate.low <= end.rate.high).then_some(place)
    }

    fn probe(&mut self, place: i128) -> Result<(), Error> {
        if self.probes.contains_key(&place) || self.lab.monitor.is_stopped() {
            return Ok(());
        }
        self.lab.monitor.expect_more(self.plan.runs.saturating_mul(PLANS_AHEAD));
        let content = self.variant(place)?;
        let mut tally = Tally::blank(&content, self.plan)?;
        while tally.runs() < self.plan.runs && !self.lab.monitor.is_stopped() {
            let played = tally.runs();
            let end = played.saturating_mul(2).max(FIRST_BATCH).min(self.plan.runs);
            self.lab.extend(&mut tally, &content, played..end);
            if !self.goal.is_met_by(&WinRate::with_deviations(
                self.wins(&tally),
                tally.runs(),
                CLEAR_DEVIATIONS,
            )) {
                break;
            }
        }
        let (order, probe) = (self.probes.len(), self.record(place, &tally));
        self.probes.extend(probe.map(|probe| (place, (order, probe))));
        Ok(())
    }

    /// Plays a value in full, on the seeds that follow those of the search. `None` if that was cut short.
    pub fn confirm(&mut self, place: i128) -> Result<Option<Probe>, Error> {
        let content = self.variant(place)?;
        let fresh = self.plan.seed(self.plan.first_seed(&content).wrapping_add(self.plan.runs));
        let tally = self.lab.tally(&content, fresh, 0..self.plan.runs)?;
        Ok(self.record(place, &tally).filter(|probe| probe.runs == self.plan.runs))
    }

    fn overrides(&self, place: i128) -> [(String, String); 1] {
        [(self.goal.axis.path.clone(), self.candidates.value(place).text().to_owned())]
    }

    fn variant(&self, place: i128) -> Result<Content, Error> {
        changed(self.content, &self.overrides(place))
    }

    fn wins(&self, tally: &Tally) -> u64 {
        let mut teams = tally.frame.teams.iter().zip(&tally.wins);
        teams.find(|(team, _)| **team == self.goal.team).map_or(0, |(_, wins)| wins.runs)
    }

    fn record(&mut self, place: i128, tally: &Tally) -> Option<Probe> {
        self.failures.add(&Failures::of(tally), &self.overrides(place));
        let (value, runs) = (self.candidates.value(place), tally.runs());
        let (label, rate) = (value.text().to_owned(), WinRate::new(self.wins(tally), runs));
        (runs > 0).then_some(Probe { value, label, seed: tally.frame.seed, runs, rate })
    }
}
