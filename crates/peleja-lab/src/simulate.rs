//! Who wins, and why.

use std::ops::Range;

use peleja::Content;

use crate::error::refuse_campaigns;
use crate::statistics::{WinRate, Z_95};
use crate::worker::Worker;
use crate::{Error, Lab, Plan, Simulation, Tally};

/// The runs before the precision is first looked at, and the fewest between two looks.
const RUNS_BETWEEN_LOOKS: u64 = 200;

impl Lab {
    /// Plays the scenario or the campaign many times.
    ///
    /// # Errors
    /// If the content is not a scenario that ends, or the plan has no runs or an impossible precision.
    pub fn simulate(&self, content: &Content, plan: Plan) -> Result<Simulation, Error> {
        self.admit_with_campaigns(content, plan)?;
        self.simulate_before(content, self.fitted(plan, content, 1), 0)
    }

    /// Plays only some of the plan's runs. The tallies of ranges that cover them all [merge](Tally::merge) into
    /// exactly what [`Self::simulate`] gives. The plan's precision and number of runs are left to
    /// [`Tally::next_runs`].
    ///
    /// # Errors
    /// If the content is not a scenario that ends.
    pub fn tally(&self, content: &Content, plan: Plan, runs: Range<u64>) -> Result<Tally, Error> {
        self.admit_with_campaigns(content, plan)?;
        self.play_runs(content, plan, runs)
    }

    /// Checks that the content is a scenario that ends, and that the players can play it.
    pub(crate) fn admit(&self, content: &Content, plan: Plan) -> Result<(), Error> {
        refuse_campaigns(content)?;
        self.admit_with_campaigns(content, plan)
    }

    pub(crate) fn admit_with_campaigns(&self, content: &Content, plan: Plan) -> Result<(), Error> {
        self.blank(content, plan)?;
        self.players.check(content)
    }

    pub(crate) fn blank(&self, content: &Content, plan: Plan) -> Result<Tally, Error> {
        Tally::blank(content, plan, &self.players)
    }

    /// The content may be a variant that lacks a team that the players name.
    pub(crate) fn play_runs(&self, content: &Content, plan: Plan, runs: Range<u64>) -> Result<Tally, Error> {
        let mut tally = self.blank(content, plan)?;
        self.monitor.expect_more(runs.end.saturating_sub(runs.start));
        self.extend(&mut tally, content, runs);
        Ok(tally)
    }

    /// `later` simulations of the same size are to follow, which only the progress needs to know.
    pub(crate) fn simulate_before(
        &self,
        content: &Content,
        plan: Plan,
        later: u64,
    ) -> Result<Simulation, Error> {
        plan.check()?;
        let mut tally = self.blank(content, plan)?;
        loop {
            let next = tally.next_runs(plan)?;
            if next.is_empty() || self.monitor.is_stopped() {
                return Ok(Simulation {
                    interrupted: !next.is_empty(),
                    precision: plan.precision,
                    ..tally.report()
                });
            }
            let needed = tally.goal(plan);
            self.monitor.expect_more((needed - next.start).saturating_add(needed.saturating_mul(later)));
            self.extend(&mut tally, content, next);
        }
    }

    pub(crate) fn extend(&self, tally: &mut Tally, content: &Content, runs: Range<u64>) {
        let blank = tally.emptied();
        self.spread(
            runs,
            || Worker::new(content, &blank),
            |worker, run| {
                worker.play(run);
            },
            |worker, played| tally.gather(worker, played),
        );
    }
}

impl Tally {
    /// For a tally of the first runs of a plan, or of none: the runs that [`Lab::simulate`] would play next, which
    /// are none once the plan is met. Merging those each time reaches a precision at the same run on any machines.
    ///
    /// # Errors
    /// If the plan has no runs or an impossible precision.
    pub fn next_runs(&self, plan: Plan) -> Result<Range<u64>, Error> {
        plan.check()?;
        let played = self.runs();
        // An early estimate is rough, so it is trusted only so far.
        let trusted = if plan.precision.is_some() { played.saturating_mul(8) } else { u64::MAX };
        Ok(played..self.goal(plan).min(trusted.max(RUNS_BETWEEN_LOOKS)).max(played))
    }

    /// It follows from whole ranges of runs, so where a simulation stops does not depend on the threads.
    fn goal(&self, plan: Plan) -> u64 {
        plan.precision.map_or(plan.runs, |precision| runs_needed(self, precision).min(plan.runs))
    }
}

/// How many runs should make every team's interval tight enough: no more than were played, if it is already.
fn runs_needed(tally: &Tally, precision: f64) -> u64 {
    let played = tally.runs();
    let needed_by = |wins: u64| {
        let rate = WinRate::new(wins, played);
        if played > 0 && rate.margin() <= precision {
            return played;
        }
        let middle = (rate.low + rate.high) / 2.0;
        let estimate = (Z_95 / precision) * (Z_95 / precision) * middle * (1.0 - middle);
        (estimate.ceil() as u64).max(played + RUNS_BETWEEN_LOOKS)
    };
    tally.wins.iter().map(|wins| needed_by(wins.runs)).max().unwrap_or(RUNS_BETWEEN_LOOKS)
}
