//! The search: a coarse scan, which finds a crossing whichever way the curve runs, and then bisection.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use peleja::Content;

use super::candidates::Candidates;
use super::goal::{Crossing, Goal, Probe};
use crate::axis::changed;
use crate::{Error, Failures, Lab, Plan, Tally, WinRate};

/// Each pass of the scan halves every gap. After this many it has up to 9 values, and looks for crossings.
const FIRST_PASSES: u32 = 3;
/// It goes on to up to 33 values if none of those helps.
const MOST_PASSES: u32 = 5;
/// Stricter than 95%, since it is asked many times and a wrong answer sends the search astray.
const CLEAR_DEVIATIONS: f64 = 3.5;
/// The search aims at this share of the tolerance, which leaves the rest for luck.
const AIM: f64 = 0.25;
/// With the scan, this places a crossing to about a thousandth of the range.
const HALVINGS_OF_ANOTHER_CROSSING: u32 = 5;
/// A guess for the progress bar: how many plans' worth of runs are still to come.
const PLANS_AHEAD: u64 = 4;

/// How freely the search spends battles.
struct Effort {
    /// A value is played in doubling batches from this size, and left once it is clearly off target.
    first_batch: u64,
    /// Values that play alike in this many battles are taken to be the same.
    runs_to_tell_apart: u64,
    /// The passes of the scan that looks for other crossings.
    last_passes: u32,
    /// Whether it goes on when the runs cannot tell the closest value from the target.
    aims_within_noise: bool,
}

const THOROUGH: Effort =
    Effort { first_batch: 250, runs_to_tell_apart: 2_000, last_passes: MOST_PASSES, aims_within_noise: true };
/// For the searching player, whose battles cost thousands of times more.
const THRIFTY: Effort =
    Effort { first_batch: 25, runs_to_tell_apart: 50, last_passes: FIRST_PASSES, aims_within_noise: false };

pub(super) struct Search<'a> {
    lab: &'a Lab,
    content: &'a Content,
    goal: &'a Goal,
    plan: Plan,
    effort: Effort,
    candidates: Candidates<'a>,
    /// By place, with the order in which they were tried: the earlier, the rounder.
    pub probes: BTreeMap<i128, (usize, Probe)>,
    /// By whole number, whether the fractions up to the next one play differently.
    fractions_matter: BTreeMap<i128, bool>,
    pub failures: Failures,
}

impl<'a> Search<'a> {
    pub fn new(lab: &'a Lab, content: &'a Content, goal: &'a Goal, plan: Plan) -> Self {
        let candidates = Candidates::of(&goal.axis, content);
        let plan = plan.brief(true);
        Self {
            lab,
            content,
            goal,
            plan,
            effort: if lab.players.most_playouts(content) == 0 { THOROUGH } else { THRIFTY },
            candidates,
            probes: BTreeMap::new(),
            fractions_matter: BTreeMap::new(),
            failures: Failures::default(),
        }
    }

    pub fn run(&mut self) -> Result<(), Error> {
        for place in self.candidates.ends() {
            self.variant(place)?;
        }
        for passes in [FIRST_PASSES, MOST_PASSES] {
            self.scan(passes)?;
            self.bisect()?;
            if self.is_within(self.goal.tolerance) {
                break;
            }
        }
        Ok(())
    }

    fn scan(&mut self, passes: u32) -> Result<(), Error> {
        let mut scanned = self.candidates.ends();
        for _ in 0..passes {
            for gap in scanned.clone().windows(2) {
                scanned.extend(self.between([gap[0], gap[1]])?);
            }
            scanned.sort_unstable();
        }
        scanned.into_iter().try_for_each(|place| self.probe(place))
    }

    fn bisect(&mut self) -> Result<(), Error> {
        while !self.lab.monitor.is_stopped() && !self.is_within(self.goal.tolerance * AIM) {
            let crossings: Vec<_> = self.crossings().collect();
            let mut places = crossings.into_iter().filter_map(|gap| self.between(gap).transpose());
            let Some(place) = places.next() else { break };
            self.probe(place?)?;
        }
        Ok(())
    }

    fn is_within(&self, miss: f64) -> bool {
        self.closest().is_some_and(|(_, probe)| {
            let is_all_known = !self.effort.aims_within_noise && probe.runs == self.plan.runs;
            let noise = if is_all_known { probe.rate.margin() / 2.0 } else { 0.0 };
            self.goal.miss(probe) <= miss.max(noise)
        })
    }

    /// The place to try between two others, if any is worth it.
    fn between(&mut self, [low, high]: [i128; 2]) -> Result<Option<i128>, Error> {
        if let Some(fractions) = self.candidates.fractions_between(low, high) {
            if !self.fractions_matter.contains_key(&low) {
                let matter = !self.play_alike(fractions)?;
                self.fractions_matter.insert(low, matter);
            }
            if !self.fractions_matter[&low] {
                return Ok(None);
            }
        }
        Ok(self.candidates.between(low, high))
    }

    /// Whether these values give the same winners and lengths on the same seeds, as those of an amount that
    /// is then rounded do.
    fn play_alike(&self, places: [i128; 3]) -> Result<bool, Error> {
        let mut first = None;
        for place in places {
            let Ok(content) = self.variant(place) else { return Ok(true) };
            let tally = self.lab.play_runs(
                &content,
                self.plan,
                0..self.plan.runs.min(self.effort.runs_to_tell_apart),
            )?;
            let outcomes = (tally.wins, tally.lengths);
            if *first.get_or_insert_with(|| outcomes.clone()) != outcomes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Scans the whole range finely, and narrows in on each crossing but the one that holds all of `answer`.
    pub fn other_crossings(&mut self, answer: &[Probe]) -> Result<Vec<Crossing>, Error> {
        self.scan(self.effort.last_passes)?;
        // Among words, no value is between two others.
        if self.probes.values().any(|(_, probe)| probe.value.number().is_none()) {
            return Ok(Vec::new());
        }
        // Near the target, luck alone puts values on both sides of it, so only those clearly off it count.
        let clear = self.probes.iter().filter(|(_, (_, probe))| !self.goal.is_met_by(&probe.rate));
        let stretches: Vec<_> = self.changes_of_side(clear).collect();
        let mut others = Vec::new();
        for [start, end] in stretches {
            let holds = |own: &Probe| self.probes.range(start..=end).any(|(_, it)| it.1.value == own.value);
            if !answer.iter().all(holds) {
                others.extend(self.narrow(start..=end)?);
            }
        }
        Ok(others)
    }

    fn narrow(&mut self, stretch: RangeInclusive<i128>) -> Result<Option<Crossing>, Error> {
        for halvings_left in (0..=HALVINGS_OF_ANOTHER_CROSSING).rev() {
            let Some(gap) = self.changes_of_side(self.probes.range(stretch.clone())).next() else { break };
            match self.between(gap)?.filter(|_| halvings_left > 0) {
                Some(place) => self.probe(place)?,
                None => {
                    let [from, to] = gap.map(|place| self.probes[&place].1.clone());
                    return Ok(Some(Crossing { from, to }));
                }
            }
        }
        Ok(None)
    }

    /// The neighbours among the values tried that are on opposite sides of the target.
    pub fn crossings(&self) -> impl Iterator<Item = [i128; 2]> {
        self.changes_of_side(self.probes.iter())
    }

    fn changes_of_side<'b>(
        &self,
        probes: impl Iterator<Item = (&'b i128, &'b (usize, Probe))> + Clone,
    ) -> impl Iterator<Item = [i128; 2]> {
        let sides = probes.map(|(&place, (_, probe))| (place, probe.rate.win_rate < self.goal.win_rate));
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
        let mut tally = self.lab.blank(&content, self.plan)?;
        while tally.runs() < self.plan.runs && !self.lab.monitor.is_stopped() {
            let played = tally.runs();
            let end = played.saturating_mul(2).max(self.effort.first_batch).min(self.plan.runs);
            self.lab.extend(&mut tally, &content, played..end);
            if !self.goal.is_met_by(&WinRate::with_deviations(
                self.wins(&tally),
                tally.runs(),
                CLEAR_DEVIATIONS,
            )) {
                break;
            }
        }
        let order = self.probes.len();
        let probe = self.record(place, &tally);
        self.probes.extend(probe.map(|probe| (place, (order, probe))));
        Ok(())
    }

    /// Plays a value in full, on the seeds that follow those of the search. `None` if that was cut short.
    pub fn confirm(&mut self, place: i128) -> Result<Option<Probe>, Error> {
        let content = self.variant(place)?;
        let fresh = self.plan.seed(self.plan.first_seed(&content).wrapping_add(self.plan.runs));
        let tally = self.lab.play_runs(&content, fresh, 0..self.plan.runs)?;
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
        let value = self.candidates.value(place);
        let runs = tally.runs();
        let label = value.text().to_owned();
        let rate = WinRate::new(self.wins(tally), runs);
        let seed = tally.frame.seed;
        let draws = tally.draws;
        let timeouts = tally.timeouts;
        (runs > 0).then_some(Probe { value, label, seed, runs, rate, draws, timeouts })
    }
}
