//! What one more point of each stat is worth to a unit.

use peleja::{Battle, Content, Number, Section, TeamEntry};
use serde::Serialize;

use crate::axis::changed;
use crate::error::chosen_team;
use crate::paired::{Asked, Subject, Version};
use crate::{Change, Error, Failures, Lab, Plan, Tally, WinRate};

/// The built-in stats that are shares or factors, beside the resistances.
const RATIOS: [&str; 5] =
    ["damage_multiplier", "damage_reduction", "crit_chance", "crit_multiplier", "attack_speed"];
const ONE_PERCENT: Number = Number::from_millionths(10_000);
/// One point seldom shows above the noise, so a ratio is raised by this many, and another stat by a tenth.
const POINTS_FOR_A_RATIO: i64 = 5;

/// Which units and stats to weigh. By default, every stat of each entry of the first team.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Weighing {
    units: Vec<String>,
    stats: Vec<(String, Option<Number>)>,
}

impl Weighing {
    /// Weighs the team entry that has this id or places the unit of this name, or each entry of this team.
    pub fn unit(mut self, name: impl Into<String>) -> Self {
        self.units.push(name.into());
        self
    }

    /// Weighs this stat, or the maximum of this resource, by raising it by `step` or else by the usual step.
    pub fn stat(mut self, name: impl Into<String>, step: Option<Number>) -> Self {
        self.stats.push((name.into(), step));
        self
    }
}

/// What stats are worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weights {
    /// The seed of run 0.
    pub seed: u64,
    /// One for each team entry.
    pub units: Vec<UnitWeights>,
    /// Whether it was stopped, and so lacks its last units or some runs.
    pub interrupted: bool,
    /// With any of the stats raised, or none.
    #[serde(flatten)]
    pub failures: Failures,
}

/// What stats are worth to the units of one team entry, which all get the rise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UnitWeights {
    /// The entry's id.
    pub name: String,
    /// Its team's name.
    pub team: String,
    /// How many battles were played for each stat.
    pub runs: u64,
    /// How often its team wins with nothing raised.
    pub baseline: WinRate,
    /// Those that change the win rate beyond noise first, each group by what a point is worth.
    pub stats: Vec<Weight>,
}

/// What raising one stat does. Each change is for the whole step, with a 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// The stat's name.
    pub stat: String,
    /// Its value before items and statuses.
    pub base: Number,
    /// One point of it: 0.01 for a share or a factor, and else 1.
    pub point: Number,
    /// How much it was raised by.
    pub step: Number,
    /// That in points.
    pub points: f64,
    /// The change in the team's win rate for each point, as a fraction.
    pub win_rate_per_point: f64,
    /// The change in the entry's damage in a battle for each point.
    pub damage_per_point: f64,
    /// Whether any figure differed in any battle.
    pub matters: bool,
    /// The team's win rate.
    pub win_rate: Change,
    /// The share of the entry's units that is not dead at the end.
    pub survival: Change,
    /// The damage that they deal.
    pub damage: Change,
    /// The damage that they take.
    pub damage_taken: Change,
    /// The healing that they do.
    pub healing: Change,
}

/// A stat to be raised.
struct Rise {
    stat: String,
    base: Number,
    point: Number,
    step: Number,
    overrides: [(String, String); 1],
    content: Content,
}

impl Lab {
    /// Raises each stat in turn, and plays that against the unchanged scenario on the same seeds.
    ///
    /// # Errors
    /// If the content is not a scenario that can be set up and ends, there is no such unit or stat, a step is
    /// 0, or the plan has no runs.
    pub fn weights(&self, content: &Content, weighing: &Weighing, plan: Plan) -> Result<Weights, Error> {
        let plan = plan.brief(false);
        let seed = Tally::blank(content, plan)?.frame.seed;
        let entries = chosen_entries(content, &weighing.units)?;
        let (mut units, mut failures) = (Vec::new(), Failures::default());
        for (done, entry) in entries.iter().enumerate().take_while(|_| !self.monitor.is_stopped()) {
            self.monitor.expect_more(plan.runs.saturating_mul((entries.len() - done) as u64));
            let rises = rises(content, entry, &weighing.stats, seed)?;
            let contents = [content].into_iter().chain(rises.iter().map(|rise| &rise.content));
            let subject = Subject { team: entry.team(), entry: Some(entry.id()) };
            let asked = Asked { teams: vec![entry.team()], subjects: vec![subject] };
            let versions = self.pair(&contents.cloned().collect::<Vec<_>>(), plan, &asked)?;
            let baseline = versions[0].tally.report();
            failures.add(&baseline.failures, &[]);
            let mut stats = Vec::new();
            for (rise, version) in rises.into_iter().zip(&versions[1..]) {
                failures.add(&Failures::of(&version.tally), &rise.overrides);
                stats.push(weight(rise, version));
            }
            stats.sort_by(|one, other| {
                let group = |weight: &Weight| (weight.win_rate.noise, !weight.matters);
                let worth = other.win_rate_per_point.total_cmp(&one.win_rate_per_point);
                group(one)
                    .cmp(&group(other))
                    .then(worth)
                    .then(other.damage_per_point.total_cmp(&one.damage_per_point))
            });
            if let Some(team) = baseline.team(entry.team()).filter(|_| baseline.runs > 0) {
                let (name, runs) = (entry.id().to_owned(), baseline.runs);
                units.push(UnitWeights { name, team: team.name.clone(), runs, baseline: team.rate, stats });
            }
        }
        let interrupted = units.len() < entries.len() || units.iter().any(|unit| unit.runs < plan.runs);
        Ok(Weights { seed, units, interrupted, failures })
    }
}

fn weight(rise: Rise, version: &Version) -> Weight {
    let (pairs, points) = (&version.pairs, rise.step.to_f64() / rise.point.to_f64());
    let win_rate = pairs.wins[0].rate();
    let own @ [survival, damage, damage_taken, healing] = pairs.subjects[0].map(|pairs| pairs.average(1));
    let others = [win_rate, pairs.draws.rate(), pairs.timeouts.rate(), pairs.length.average(1)];
    Weight {
        stat: rise.stat,
        base: rise.base,
        point: rise.point,
        step: rise.step,
        points,
        win_rate_per_point: win_rate.difference / points,
        damage_per_point: damage.difference / points,
        matters: own.iter().chain(&others).any(|change| !change.identical),
        win_rate,
        survival,
        damage,
        damage_taken,
        healing,
    }
}

fn chosen_entries<'a>(content: &'a Content, names: &[String]) -> Result<Vec<TeamEntry<'a>>, Error> {
    let entries = || content.team_entries().filter(|entry| entry.units().len() > 0);
    if names.is_empty() {
        let team = chosen_team(content, None)?;
        return Ok(entries().filter(|entry| entry.team() == team).collect());
    }
    let mut chosen = Vec::new();
    for name in names {
        let is_named = |entry: &TeamEntry| entry.id() == name || entry.units().any(|unit| unit.0 == name);
        let found: Vec<_> = match entries().find(is_named) {
            Some(entry) => vec![entry],
            None => entries().filter(|entry| entry.team() == name).collect(),
        };
        if found.is_empty() {
            return Err(Error::unknown("unit in the teams named", name, entries().map(|entry| entry.id())));
        }
        chosen.extend(found);
    }
    Ok(chosen)
}

fn rises(
    content: &Content,
    entry: &TeamEntry,
    asked: &[(String, Option<Number>)],
    seed: u64,
) -> Result<Vec<Rise>, Error> {
    let invalid = |error: peleja::Error| Error::invalid(error.to_string());
    let name = entry.units().next().map_or("", |unit| unit.0);
    let base_in =
        |content: &Content, stat: &str| Battle::new(content, seed)?.unit_named(name)?.base_stat(stat);
    let battle = Battle::new(content, seed).map_err(invalid)?;
    let unit = battle.unit_named(name).map_err(invalid)?;
    let teammates = content.team_entries().filter(|other| other.team() == entry.team());
    let row = teammates.take_while(|other| other.units().next().is_none_or(|unit| unit.0 != name)).count();
    let every_stat: Vec<_> = unit.stats().map(|(stat, _)| (stat.to_owned(), None)).collect();
    let mut rises = Vec::new();
    for (stat, step) in if asked.is_empty() { &every_stat } else { asked } {
        let stat = if unit.resource(stat).is_some() { format!("max_{stat}") } else { stat.clone() };
        let base = unit.base_stat(&*stat).map_err(invalid)?;
        let (point, usual) = point_and_step(content, &stat, base);
        let step = step.unwrap_or(usual);
        let raised = base.checked_add(step).filter(|_| step != Number::ZERO);
        let raised = raised
            .ok_or_else(|| Error::invalid(format!("{stat} cannot be weighed with a step of {step}")))?;
        let set = |value: Number| {
            let overrides = [(format!("teams.{}.{row}.stats.{stat}", entry.team()), value.to_string())];
            changed(content, &overrides).map(|content| (overrides, content))
        };
        let (mut overrides, mut content) = set(raised)?;
        // The rules may add to what is written, as they do to a boss's critical chance.
        let excess = base_in(&content, &stat).ok().and_then(|base| base.checked_sub(raised));
        if let Some(written) = excess.filter(|&it| it != Number::ZERO).and_then(|it| raised.checked_sub(it)) {
            (overrides, content) = set(written)?;
        }
        rises.push(Rise { stat, base, point, step, overrides, content });
    }
    Ok(rises)
}

fn point_and_step(content: &Content, stat: &str, base: Number) -> (Number, Number) {
    let resisted =
        stat.strip_suffix("_resistance").and_then(|id| content.definition(Section::DamageType, id));
    let size = base.millionths().saturating_abs();
    let one = Number::ONE.millionths();
    if RATIOS.contains(&stat) || resisted.is_some() || (0 < size && size < one) {
        return (ONE_PERCENT, Number::from_millionths(ONE_PERCENT.millionths() * POINTS_FOR_A_RATIO));
    }
    (Number::ONE, Number::from_millionths((size / 10 / one).max(1) * one))
}
