//! Playing versions of a scenario on the same seeds, and pairing each one's figures with the first one's.

mod change;

pub use change::Change;
pub(crate) use change::Pairs;

use peleja::{Content, Outcome};

use crate::recorder::Row;
use crate::scale::ONE;
use crate::tally::Ending;
use crate::worker::{SummonRise, Worker};
use crate::{Error, Lab, Plan, Tally};

/// Units of one team whose figures are taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subject<'a> {
    pub team: &'a str,
    pub members: Members<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Members<'a> {
    /// The team entry with this id.
    Entry(&'a str),
    /// The summons of this definition.
    Summoned(&'a str),
    AllSummons,
}

impl<'a> Subject<'a> {
    pub fn entry(&self) -> Option<&'a str> {
        if let Members::Entry(id) = self.members { Some(id) } else { None }
    }

    fn includes(&self, team: &str, row: &Row) -> bool {
        let is_summon = row.tally.key.summoned;
        self.team == team
            && match self.members {
                Members::Entry(id) => row.entry.as_deref() == Some(id),
                Members::Summoned(unit) => is_summon && row.tally.key.name == unit,
                Members::AllSummons => is_summon,
            }
    }
}

/// One version of a scenario.
#[derive(Clone)]
pub(crate) struct Variant {
    pub content: Content,
    pub summon_rise: Option<SummonRise>,
}

impl Variant {
    pub fn of(content: &Content) -> Self {
        Self { content: content.clone(), summon_rise: None }
    }
}

/// A subject's damage, friendly damage, damage by summons, damage taken, healing and shielding.
const AMOUNTS: usize = 6;

/// The figures of one battle, or their sums over pairs of battles.
#[derive(Clone, Default)]
pub(crate) struct Figures<T> {
    /// For each team asked about.
    pub wins: Vec<T>,
    pub draws: T,
    pub timeouts: T,
    pub length: T,
    /// For each subject asked about: survival, and then the [`AMOUNTS`].
    pub subjects: Vec<[T; 1 + AMOUNTS]>,
}

impl<T: Clone + Default> Figures<T> {
    fn new(asked: &Asked) -> Self {
        let wins = vec![T::default(); asked.teams.len()];
        let subjects = vec![Default::default(); asked.subjects.len()];
        Self { wins, subjects, ..Self::default() }
    }

    fn all(&self) -> impl Iterator<Item = &T> {
        self.wins
            .iter()
            .chain([&self.draws, &self.timeouts, &self.length])
            .chain(self.subjects.as_flattened())
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let outcomes = [&mut self.draws, &mut self.timeouts, &mut self.length];
        self.wins.iter_mut().chain(outcomes).chain(self.subjects.as_flattened_mut())
    }
}

pub(crate) struct Asked<'a> {
    pub teams: Vec<&'a str>,
    pub subjects: Vec<Subject<'a>>,
}

/// One version's tally, and its figures paired with the first version's.
pub(crate) struct Version {
    pub tally: Tally,
    pub pairs: Figures<Pairs>,
}

/// One thread's share of one version.
struct Lane<'a> {
    worker: Worker<'a>,
    teams: &'a [String],
    /// For each of the recorder's rows, which subject it is part of.
    subject_of: Vec<Option<usize>>,
    /// Each subject's totals before the last battle, and after it.
    totals: [Vec<Totals>; 2],
    last: Figures<Option<i128>>,
    pairs: Figures<Pairs>,
}

/// Units fielded, units fallen, and then the [`AMOUNTS`].
type Totals = [i128; 2 + AMOUNTS];

impl<'a> Lane<'a> {
    fn new(variant: &'a Variant, blank: &'a Tally, asked: &Asked) -> Self {
        let mut worker = Worker::new(&variant.content, blank);
        worker.summon_rise = variant.summon_rise.as_ref();
        Self {
            worker,
            teams: &blank.frame.teams,
            subject_of: Vec::new(),
            totals: std::array::from_fn(|_| vec![Totals::default(); asked.subjects.len()]),
            last: Figures::new(asked),
            pairs: Figures::new(asked),
        }
    }

    fn play(&mut self, run: u64, asked: &Asked) {
        let ending = self.worker.play(run);
        let outcome = ending.map(|ending| ending.outcome);
        let whether = |is_so: bool| Some(ONE * i128::from(is_so));
        for (wins, &team) in self.last.wins.iter_mut().zip(&asked.teams) {
            *wins = whether(
                ending.is_some_and(|ending| ending.winners().any(|winner| self.teams[winner] == team)),
            );
        }
        self.last.draws = whether(outcome == Some(Outcome::Draw));
        self.last.timeouts = whether(outcome == Some(Outcome::Timeout));
        self.last.length = ending.map(|Ending { length, .. }| length.millionths().into());
        self.total_subjects(asked);
        let [before, after] = &self.totals;
        for ((figures, before), after) in self.last.subjects.iter_mut().zip(before).zip(after) {
            let [fielded, fallen, amounts @ ..]: Totals = std::array::from_fn(|at| after[at] - before[at]);
            figures[0] = ((fielded - fallen) * ONE).checked_div(fielded);
            figures[1..].copy_from_slice(&amounts.map(Some));
        }
    }

    fn total_subjects(&mut self, asked: &Asked) {
        let Some(recorder) = &self.worker.recorder else { return };
        for row in &recorder.rows[self.subject_of.len()..] {
            let team = &self.teams[row.tally.key.team];
            self.subject_of.push(asked.subjects.iter().position(|asked| asked.includes(team, row)));
        }
        self.totals.swap(0, 1);
        self.totals[1].fill(Totals::default());
        for (row, subject) in recorder.rows.iter().zip(&self.subject_of) {
            let unit = &row.tally;
            let Some(subject) = *subject else { continue };
            let fallen = i128::from(unit.deaths) - i128::from(unit.revivals);
            let work = &unit.work;
            let by_summons = unit.work_of_summons().damage;
            let amounts: [_; AMOUNTS] =
                [work.damage, work.friendly_damage, by_summons, unit.taken, work.healing, work.shielding];
            let own = [unit.fielded.into(), fallen].into_iter().chain(amounts.map(|amount| amount as i128));
            self.totals[1][subject].iter_mut().zip(own).for_each(|(total, own)| *total += own);
        }
    }
}

impl Lab {
    /// Every version plays the seeds of the first, and a stop leaves them all with the same runs.
    pub(crate) fn pair(
        &self,
        versions: &[Variant],
        plan: Plan,
        asked: &Asked,
    ) -> Result<Vec<Version>, Error> {
        plan.check()?;
        let plan = versions.first().map_or(plan, |first| plan.seed(plan.first_seed(&first.content)));
        let blanks =
            versions.iter().map(|it| self.blank(&it.content, plan)).collect::<Result<Vec<_>, _>>()?;
        let hire = || {
            versions.iter().zip(&blanks).map(|(variant, blank)| Lane::new(variant, blank, asked)).collect()
        };
        let play = |lanes: &mut Vec<Lane>, run| {
            let Some((first, others)) = lanes.split_first_mut() else { return };
            first.play(run, asked);
            for lane in others {
                lane.play(run, asked);
                for (pairs, (before, after)) in
                    lane.pairs.all_mut().zip(first.last.all().zip(lane.last.all()))
                {
                    if let (Some(before), Some(after)) = (before, after) {
                        pairs.count(*before, *after);
                    }
                }
            }
        };
        let unplayed = |blank: &Tally| Version { tally: blank.clone(), pairs: Figures::new(asked) };
        let mut gathered: Vec<_> = blanks.iter().map(unplayed).collect();
        self.spread(0..plan.runs, hire, play, |lanes, played| {
            for (version, lane) in gathered.iter_mut().zip(lanes) {
                version.pairs.all_mut().zip(lane.pairs.all()).for_each(|(sum, own)| sum.add(*own));
                version.tally.gather(lane.worker, played);
            }
        });
        Ok(gathered)
    }
}
