//! What a patch changed.

use std::collections::BTreeSet;

use peleja::Content;
use serde::Serialize;

use crate::paired::{Asked, Members, Subject, Variant};
use crate::wording::wording;
use crate::{Change, Error, Failures, Lab, Lineup, Plan, Simulation, UnitResult};

/// How two versions of a scenario differ when both play the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The seed of run 0.
    pub seed: u64,
    /// How many battles each version played.
    pub runs: u64,
    /// Who played each team.
    pub players: Lineup,
    /// Whether it was stopped before it had played them all.
    pub interrupted: bool,
    /// Whether any difference is more than noise.
    pub changed: bool,
    /// The teams that both versions have, with 95% intervals.
    pub teams: Vec<TeamChange>,
    /// The share of draws.
    pub draws: Change,
    /// The share of timeouts.
    pub timeouts: Change,
    /// The average length; `None` if the versions' modes differ.
    pub length: Option<Change>,
    /// The team entries that both versions have, and the summons of each team. Empty for a brief plan.
    ///
    /// Among so many figures some would pass for changes by luck, so their intervals are widened to hold all
    /// together 95% of the time.
    pub units: Vec<UnitChange>,
    /// The teams and entries that only the second version has, as `team` or `team.id`.
    pub added: Vec<String>,
    /// Those that only the first version has.
    pub removed: Vec<String>,
    /// The ids of the abilities that the versions define differently and that nobody used in either, so that the
    /// change to what they do was not measured.
    pub changed_but_unused: Vec<String>,
    /// Of both versions. [`Self::before`] and [`Self::after`] tell whose they are.
    #[serde(flatten)]
    pub failures: Failures,
    /// The first version by itself.
    pub before: Simulation,
    /// The second version by itself.
    pub after: Simulation,
}

/// How a team's win rate changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TeamChange {
    /// Its key in `teams`.
    pub name: String,
    /// In fractions.
    pub win_rate: Change,
}

/// How the average battle changed for the units of a team entry, together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UnitChange {
    /// Its team's name.
    pub team: String,
    /// The entry's id; `None` for the team's summons.
    pub name: Option<String>,
    /// The share that is not dead at the end.
    pub survival: Change,
    /// The damage dealt to enemies.
    pub damage: Change,
    /// The damage dealt to themselves and to their team.
    pub friendly_damage: Change,
    /// The damage that their summons deal to enemies.
    pub summon_damage: Change,
    /// The damage taken.
    pub damage_taken: Change,
    /// The healing done.
    pub healing: Change,
    /// What the shields that they give absorb.
    pub shielding: Change,
}

impl Lab {
    /// Plays both versions on the seeds of the first. Teams are matched by name, and their entries by id.
    ///
    /// # Errors
    /// If either is not a scenario that ends, they have no team in common, or the plan has no runs.
    pub fn compare(&self, before: &Content, after: &Content, plan: Plan) -> Result<Comparison, Error> {
        let teams: Vec<_> =
            before.team_names().filter(|team| after.team_names().any(|it| it == *team)).collect();
        if teams.is_empty() && before.mode().is_some() && after.mode().is_some() {
            return Err(Error::Invalid(wording!("no-common-team")));
        }
        let versions = [before, after];
        versions.iter().try_for_each(|version| crate::error::refuse_campaigns(version))?;
        versions.iter().try_for_each(|version| self.blank(version, plan).map(drop))?;
        self.players.check_among(&versions.iter().flat_map(|it| it.team_names()).collect::<Vec<_>>())?;
        let plan = versions.iter().fold(plan, |least, version| Plan {
            runs: least.runs.min(self.fitted(plan, version, 2).runs),
            ..least
        });
        let subjects = if plan.brief { Vec::new() } else { shared_subjects(before, after, &teams) };
        let asked = Asked { teams, subjects };
        self.monitor.expect_more(plan.runs);
        let versions = self.pair(&[before, after].map(Variant::of), plan, &asked)?;
        let first = versions[0].tally.report();
        let second = versions[1].tally.report();
        let pairs = &versions[1].pairs;

        let summons =
            |team: &str| first.units.iter().chain(&second.units).any(|it| it.summoned && it.team == team);
        let mut subjects: Vec<_> = asked.subjects.iter().zip(&pairs.subjects).collect();
        subjects.retain(|(subject, _)| subject.entry().is_some() || summons(subject.team));
        let units = subjects.iter().map(|(subject, pairs)| {
            let [survival, damage, friendly_damage, summon_damage, damage_taken, healing, shielding] =
                pairs.map(|it| it.average(subjects.len() * pairs.len()));
            let team = subject.team.to_owned();
            let name = subject.entry().map(str::to_owned);
            UnitChange {
                team,
                name,
                survival,
                damage,
                friendly_damage,
                summon_damage,
                damage_taken,
                healing,
                shielding,
            }
        });
        let teams = asked.teams.iter().zip(&pairs.wins);
        let mut failures = first.failures.clone();
        failures.add(&second.failures, &[]);
        let mut comparison = Comparison {
            seed: first.seed,
            runs: first.runs,
            players: self.players.lineup_of(before.team_names().chain(after.team_names())),
            interrupted: first.runs < plan.runs,
            changed: false,
            teams: teams
                .map(|(&name, wins)| TeamChange { name: name.to_owned(), win_rate: wins.rate() })
                .collect(),
            draws: pairs.draws.rate(),
            timeouts: pairs.timeouts.rate(),
            length: (first.mode == second.mode).then(|| pairs.length.average(1)),
            units: units.collect(),
            added: only_in(after, before),
            removed: only_in(before, after),
            changed_but_unused: Vec::new(),
            failures,
            before: first,
            after: second,
        };
        let changed = comparison.changes().any(|change| !change.noise);
        comparison.changed = changed;
        comparison.changed_but_unused = self.changed_but_unused([before, after], &comparison, plan)?;
        Ok(comparison)
    }

    fn changed_but_unused(
        &self,
        versions: [&Content; 2],
        comparison: &Comparison,
        plan: Plan,
    ) -> Result<Vec<String>, Error> {
        let mut unused = versions[0].abilities_changed_in(versions[1]);
        let mut strike_out = |units: &[UnitResult]| {
            let abilities = units.iter().flat_map(|unit| &unit.abilities);
            let used: BTreeSet<_> = abilities.filter(|it| it.uses > 0.0).map(|it| &it.id).collect();
            unused.retain(|id| !used.contains(id));
            !unused.is_empty()
        };
        let mut any_left = strike_out(&comparison.before.units) && strike_out(&comparison.after.units);
        // A brief plan counts no uses, so its battles are played again in detail, until each has been seen.
        let detailed = plan.brief(false).seed(comparison.seed);
        let mut seen = 0_u64;
        while plan.brief && any_left && seen < comparison.runs {
            let runs = seen..seen.saturating_mul(8).clamp(1, comparison.runs);
            for version in versions {
                any_left = strike_out(&self.play_runs(version, detailed, runs.clone())?.report().units);
            }
            seen = runs.end;
        }
        let is_known = comparison.runs > 0 && !(plan.brief && self.monitor.is_stopped());
        Ok(if is_known { unused } else { Vec::new() })
    }
}

impl Comparison {
    /// Every figure that was compared.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        let units = self.units.iter().flat_map(|it| {
            let damages = [&it.damage, &it.friendly_damage, &it.summon_damage, &it.damage_taken];
            [&it.survival].into_iter().chain(damages).chain([&it.healing, &it.shielding])
        });
        let teams = self.teams.iter().map(|team| &team.win_rate);
        teams.chain([&self.draws, &self.timeouts]).chain(&self.length).chain(units)
    }
}

/// Two entries can share an id, and are then one subject.
fn entries(content: &Content) -> Vec<Subject<'_>> {
    let mut subjects = Vec::new();
    for entry in content.team_entries().filter(|entry| entry.units().len() > 0) {
        let subject = Subject { team: entry.team(), members: Members::Entry(entry.id()) };
        if !subjects.contains(&subject) {
            subjects.push(subject);
        }
    }
    subjects
}

fn shared_subjects<'a>(before: &'a Content, after: &'a Content, teams: &[&'a str]) -> Vec<Subject<'a>> {
    let earlier = entries(before);
    let later = entries(after);
    let of_team = |&team: &&'a str| {
        let shared = earlier.iter().filter(|subject| subject.team == team && later.contains(subject));
        shared.copied().chain([Subject { team, members: Members::AllSummons }]).collect::<Vec<_>>()
    };
    teams.iter().flat_map(of_team).collect()
}

fn only_in(content: &Content, other: &Content) -> Vec<String> {
    let has_team = |team: &str| other.team_names().any(|it| it == team);
    let others = entries(other);
    let teams = content.team_names().filter(|team| !has_team(team)).map(str::to_owned);
    let units =
        entries(content).into_iter().filter(|subject| has_team(subject.team) && !others.contains(subject));
    teams
        .chain(units.map(|subject| format!("{}.{}", subject.team, subject.entry().unwrap_or_default())))
        .collect()
}
