//! What one more point of each stat is worth to a unit.

mod rises;
mod subjects;

use peleja::{Content, Number};
use serde::Serialize;

use crate::paired::{Asked, Variant, Version};
use crate::statistics::level_with_first;
use crate::tally::Work;
use crate::{Change, Error, Failures, Lab, Lineup, Plan, Tally, WinRate};
use rises::Rise;
use subjects::Weighed;

/// If the usual step changes nothing, rounding or a threshold may have lost it, so these multiples of it are tried.
const ENLARGEMENTS: [i32; 4] = [2, 4, 8, 16];

/// Which units and stats to weigh. By default, every stat of each entry and summon of the first team.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Weighing {
    units: Vec<String>,
    stats: Vec<(String, Option<Number>)>,
}

impl Weighing {
    /// Weighs the team entry that has this id or places the unit of this name, and the summons of the
    /// definition with this id; or else each entry and summon of this team.
    pub fn unit(mut self, name: impl Into<String>) -> Self {
        self.units.push(name.into());
        self
    }

    /// Weighs this stat, or the maximum of this resource, by raising it by `step` or else by the usual step.
    pub fn stat(mut self, name: impl Into<String>, step: Option<Number>) -> Self {
        self.stats.push((name.into(), step));
        self
    }

    /// About how many versions of the scenario it plays, before the summons and the stats are known.
    fn figures(&self, content: &Content) -> u64 {
        const USUAL_STATS: usize = 12;
        let first_team = content.team_names().next();
        let entries = content.team_entries().filter(|entry| Some(entry.team()) == first_team).count();
        let units = if self.units.is_empty() { entries } else { self.units.len() };
        let stats = if self.stats.is_empty() { USUAL_STATS } else { self.stats.len() };
        (units * (1 + stats)) as u64
    }
}

/// What stats are worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weights {
    /// The seed of run 0.
    pub seed: u64,
    /// Who played each team.
    pub players: Lineup,
    /// One for each team entry, and for each definition that a team summons.
    pub units: Vec<UnitWeights>,
    /// Whether it was stopped, and so lacks its last units or some runs.
    pub interrupted: bool,
    /// With any of the stats raised, or none.
    #[serde(flatten)]
    pub failures: Failures,
}

/// What stats are worth to the units of one team entry, or to a team's summons of one definition. They all get the
/// rise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UnitWeights {
    /// The entry's id, or that of the summons' definition.
    pub name: String,
    /// Whether they are summons.
    pub summoned: bool,
    /// Its team's name.
    pub team: String,
    /// How many battles were played for each stat.
    pub runs: u64,
    /// How often its team wins with nothing raised.
    pub baseline: WinRate,
    /// The battles that left no team, with nothing raised.
    pub draws: u64,
    /// Those that reached the time limit.
    pub timeouts: u64,
    /// The stat whose point is worth the most, and then any that luck alone could put behind it. Only those that
    /// raise the win rate beyond noise count.
    pub leaders: Vec<String>,
    /// Those that change the win rate beyond noise first, each group by what a point is worth.
    pub stats: Vec<Weight>,
}

/// What raising one stat does. Each change is for the whole step, with a 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// The stat's name.
    pub stat: String,
    /// Its value before items and statuses; for summons, that of the first one.
    pub base: Number,
    /// One point of it: 0.01 for a share or a factor, and else 1.
    pub point: Number,
    /// How much it was raised by.
    pub step: Number,
    /// The usual step, if that changed nothing and [`Self::step`] is therefore larger.
    pub lost_step: Option<Number>,
    /// The step in points.
    pub points: f64,
    /// The change in the team's win rate for each point, as a fraction.
    pub win_rate_per_point: f64,
    /// The change in the entry's damage in a battle for each point.
    pub damage_per_point: f64,
    /// Whether any figure differed in any battle. If not, a step past this one still might matter.
    pub matters: bool,
    /// The team's win rate.
    pub win_rate: Change,
    /// The share of the entry's units that is not dead at the end.
    pub survival: Change,
    /// The damage that they deal to enemies.
    pub damage: Change,
    /// The damage that they deal to themselves and to their team.
    pub friendly_damage: Change,
    /// The damage that their summons deal to enemies.
    pub summon_damage: Change,
    /// The damage that they take.
    pub damage_taken: Change,
    /// The healing that they do.
    pub healing: Change,
    /// What the shields that they give absorb.
    pub shielding: Change,
}

/// A weight, and the battles that failed in measuring it.
type Measure = (Weight, Failures);

impl Lab {
    /// Raises each stat in turn, and plays that against the unchanged scenario on the same seeds. If the usual
    /// step changes nothing, it is doubled until it does, up to 16 times its size.
    ///
    /// # Errors
    /// If the content is not a scenario that can be set up and ends, there is no such unit or stat, a step is
    /// 0, or the plan has no runs.
    pub fn weights(&self, content: &Content, weighing: &Weighing, plan: Plan) -> Result<Weights, Error> {
        plan.check()?;
        self.admit(content, plan)?;
        let seed = plan.first_seed(content);
        let plan = self.fitted(plan, content, weighing.figures(content)).brief(false).seed(seed);
        let chosen = self.chosen_units(content, &weighing.units, plan)?;
        let mut units = Vec::new();
        let mut failures = Failures::default();
        for (done, weighed) in chosen.iter().enumerate().take_while(|_| !self.monitor.is_stopped()) {
            self.monitor.expect_more(plan.runs.saturating_mul((chosen.len() - done) as u64));
            let rises = weighed.rises(&weighing.stats)?;
            let (baseline, mut measures) = self.measure(weighed, &rises, plan)?;
            self.enlarge_lost_steps(weighed, &rises, &mut measures, plan)?;
            failures.add(&Failures::of(&baseline), &[]);
            measures.iter().for_each(|(_, failed)| failures.add(failed, &[]));
            units.extend(ranked(weighed, &baseline, measures.into_iter().map(|it| it.0).collect()));
        }
        let players = self.players.lineup(content);
        Ok(Weights { seed, players, units, interrupted: self.monitor.is_stopped(), failures })
    }

    /// The tally with nothing raised, and what each rise does.
    fn measure(&self, weighed: &Weighed, rises: &[Rise], plan: Plan) -> Result<(Tally, Vec<Measure>), Error> {
        let raised = rises.iter().map(|rise| rise.variant.clone());
        let variants: Vec<_> = [Variant::of(weighed.content)].into_iter().chain(raised).collect();
        let asked = Asked { teams: vec![weighed.team], subjects: vec![weighed.subject()] };
        let mut versions = self.pair(&variants, plan, &asked)?;
        let baseline = versions.remove(0).tally;
        let measures = rises.iter().zip(&versions).map(|(rise, version)| {
            let mut failures = Failures::default();
            failures.add(&Failures::of(&version.tally), &rise.overrides);
            (weight(rise, version, &baseline), failures)
        });
        let measures = measures.collect();
        Ok((baseline, measures))
    }

    /// Where the usual step changed nothing, takes the smallest enlarged one that matters, or else the largest.
    fn enlarge_lost_steps(
        &self,
        weighed: &Weighed,
        rises: &[Rise],
        measures: &mut [Measure],
        plan: Plan,
    ) -> Result<(), Error> {
        let mut open: Vec<_> =
            (0..rises.len()).filter(|&at| rises[at].is_usual && !measures[at].0.matters).collect();
        // Most stats that do nothing are read by nothing, which the largest step shows at once.
        for times in ENLARGEMENTS.into_iter().rev() {
            let enlarged = |&at: &usize| {
                let step = rises[at].step.checked_mul(times.into())?;
                Some((at, weighed.rise(&rises[at].stat, Some(step)).ok()?))
            };
            let (places, larger): (Vec<_>, Vec<_>) = open.iter().filter_map(enlarged).unzip();
            if larger.is_empty() {
                continue;
            }
            let (baseline, found) = self.measure(weighed, &larger, plan)?;
            for (at, (weight, failures)) in places.into_iter().zip(found) {
                // Nobody asked for this step, so it is dropped if it makes battles fail or was cut short.
                if failures.count > baseline.failures || baseline.runs() < plan.runs {
                    continue;
                }
                open.retain(|&other| other != at || weight.matters);
                if weight.matters || !measures[at].0.matters {
                    measures[at] = (Weight { lost_step: Some(rises[at].step), ..weight }, failures);
                }
            }
        }
        Ok(())
    }
}

fn weight(rise: &Rise, version: &Version, baseline: &Tally) -> Weight {
    let pairs = &version.pairs;
    let points = rise.step.to_f64() / rise.point.to_f64();
    let win_rate = pairs.wins[0].rate();
    let own @ [survival, damage, friendly_damage, summon_damage, damage_taken, healing, shielding] =
        pairs.subjects[0].map(|pairs| pairs.average(1));
    let others = [win_rate, pairs.draws.rate(), pairs.timeouts.rate(), pairs.length.average(1)];
    Weight {
        stat: rise.stat.clone(),
        base: rise.base,
        point: rise.point,
        step: rise.step,
        lost_step: None,
        points,
        win_rate_per_point: win_rate.difference / points,
        damage_per_point: damage.difference / points,
        matters: own.iter().chain(&others).any(|change| !change.identical)
            || works(&version.tally).ne(works(baseline)),
        win_rate,
        survival,
        damage,
        friendly_damage,
        summon_damage,
        damage_taken,
        healing,
        shielding,
    }
}

/// A stat can change only what others do, as one that an aura reads does.
fn works(tally: &Tally) -> impl Iterator<Item = Work> {
    tally.units.iter().map(|unit| unit.work)
}

/// `None` if no battle was played.
fn ranked(weighed: &Weighed, baseline: &Tally, mut stats: Vec<Weight>) -> Option<UnitWeights> {
    stats.sort_by(|one, other| {
        let group = |weight: &Weight| (weight.win_rate.noise, !weight.matters);
        let worth = other.win_rate_per_point.total_cmp(&one.win_rate_per_point);
        group(one)
            .cmp(&group(other))
            .then(worth)
            .then(other.damage_per_point.total_cmp(&one.damage_per_point))
    });
    let helpful = stats.iter().filter(|weight| !weight.win_rate.noise && weight.win_rate_per_point > 0.0);
    let intervals = helpful.map(|Weight { stat, win_rate, points, .. }| {
        let [one, other] = [win_rate.low / points, win_rate.high / points];
        (stat, [one.min(other), one.max(other)])
    });
    let baseline = Some(baseline.report()).filter(|baseline| baseline.runs > 0)?;
    Some(UnitWeights {
        name: weighed.name.to_owned(),
        summoned: weighed.entry.is_none(),
        team: weighed.team.to_owned(),
        runs: baseline.runs,
        baseline: baseline.team(weighed.team)?.rate,
        draws: baseline.draws,
        timeouts: baseline.timeouts,
        leaders: level_with_first(intervals),
        stats,
    })
}
