//! Exact counts over ranges of runs.

mod battles;
mod deaths;
mod sums;
mod units;

pub(crate) use battles::BattleTally;
pub(crate) use deaths::Deaths;
pub(crate) use sums::add_fields;
pub(crate) use units::{
    AbilityTally, Flow, FlowKey, FlowKind, Named, StatusTally, SummonTally, UnitKey, UnitTally, Work,
};

use std::collections::BTreeMap;
use std::ops::Range;

use peleja::{Battle, Content, Control, Mode, Number, Outcome, Team};
use serde::{Deserialize, Serialize};

use crate::wording::{Wording, wording};
use crate::{Error, Lineup, Plan, Players};

/// How many different messages of failed battles are kept.
pub(crate) const MESSAGES_KEPT: usize = 5;

/// What some runs of one scenario came to, in integers. Its size does not grow with the number of runs.
///
/// It can be serialised to send it to another process of the same release. It is not a format for storage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) frame: Setup,
    /// The runs that it covers: sorted, and with gaps between them.
    ranges: Vec<Range<u64>>,
    /// By team.
    pub(crate) wins: Vec<Occurrences>,
    pub(crate) draws: u64,
    pub(crate) timeouts: u64,
    pub(crate) failures: u64,
    /// The earliest run with each message, earliest first.
    pub(crate) messages: Vec<(u64, Wording)>,
    /// By millionths of a round or second.
    pub(crate) lengths: BTreeMap<i64, Occurrences>,
    pub(crate) units: Vec<UnitTally>,
    pub(crate) deaths: Deaths,
    /// Those of a campaign.
    pub(crate) battles: Vec<BattleTally>,
}

/// What two tallies must agree on to be merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub content: u64,
    pub mode: Mode,
    pub tick_rate: u32,
    pub teams: Vec<String>,
    pub alliances: Vec<Vec<String>>,
    /// By team.
    pub players: Vec<Control>,
    pub seed: u64,
    pub brief: bool,
    /// For a campaign: each battle's id, display name and mode.
    pub battles: Vec<(String, String, Mode)>,
}

/// How a battle that did not fail came out.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    /// A bit for each team that is allied with the winner.
    pub allies: u64,
    /// In rounds or in seconds; of a campaign, in battles.
    pub length: Number,
}

impl Ending {
    /// `place_of` gives a team's place in the tally.
    pub fn of(battle: &Battle, outcome: Outcome, length: Number, place_of: impl Fn(Team) -> usize) -> Self {
        let allies = battle.winner().into_iter().flat_map(|winner| winner.allies());
        let allies = allies
            .filter_map(|ally| 1_u64.checked_shl(place_of(ally) as u32))
            .fold(0, |all, ally| all | ally);
        Self {
            outcome: battle.winner().map_or(outcome, |winner| Outcome::Win(place_of(winner))),
            allies,
            length,
        }
    }

    pub fn winners(self) -> impl Iterator<Item = usize> {
        let first = if let Outcome::Win(team) = self.outcome { Some(team) } else { None };
        let last_ally = (u64::BITS - self.allies.leading_zeros()) as usize;
        first.into_iter().chain((0..last_ally).filter(move |team| self.allies >> team & 1 != 0))
    }
}

/// How many runs had something, and the earliest that did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Occurrences {
    pub runs: u64,
    pub first: Option<u64>,
}

impl Occurrences {
    fn add(&mut self, other: Self) {
        self.runs = self.runs.saturating_add(other.runs);
        self.first = self.first.into_iter().chain(other.first).min();
    }
}

impl Tally {
    pub(crate) fn blank(content: &Content, plan: Plan, players: &Players) -> Result<Self, Error> {
        let mode = content.mode().ok_or(Error::NoScenario)?;
        if content.is_endless() {
            return Err(Error::Invalid(wording!("endless")));
        }
        let alliances = content.sides().into_iter().filter(|side| side.len() > 1);
        Ok(Self::within(Setup {
            alliances: alliances.map(|side| side.into_iter().map(str::to_owned).collect()).collect(),
            content: content.fingerprint(),
            mode,
            tick_rate: content.tick_rate(),
            teams: content.team_names().map(str::to_owned).collect(),
            players: content.team_names().map(|team| players.of(team)).collect(),
            seed: plan.first_seed(content),
            brief: plan.brief || content.is_campaign(),
            battles: content
                .battles()
                .map(|it| (it.id.into(), it.display_name.into(), it.scenario.mode().unwrap_or(mode)))
                .collect(),
        }))
    }

    fn within(frame: Setup) -> Self {
        Self {
            wins: vec![Occurrences::default(); frame.teams.len()],
            battles: vec![BattleTally::default(); frame.battles.len()],
            frame,
            ranges: Vec::new(),
            draws: 0,
            timeouts: 0,
            failures: 0,
            messages: Vec::new(),
            lengths: BTreeMap::new(),
            units: Vec::new(),
            deaths: Deaths::default(),
        }
    }

    pub(crate) fn emptied(&self) -> Self {
        Self::within(self.frame.clone())
    }

    /// How many runs it covers.
    pub fn runs(&self) -> u64 {
        self.ranges.iter().map(|range| range.end.saturating_sub(range.start)).fold(0, u64::saturating_add)
    }

    /// Adds the runs of another tally. Any order of merging gives the same tally.
    ///
    /// # Errors
    /// If the other is of different content, other players, another first seed or another level of detail, or if
    /// both have the same run. This one is then unchanged.
    pub fn merge(&mut self, other: Self) -> Result<(), Error> {
        if self.frame != other.frame {
            return Err(Error::Invalid(wording!("unlike-tallies")));
        }
        let overlap = |own: &Range<u64>| {
            let shared = other.ranges.iter().map(|range| own.start.max(range.start)..own.end.min(range.end));
            shared.into_iter().find(|shared| !shared.is_empty())
        };
        if let Some(shared) = self.ranges.iter().find_map(overlap) {
            return Err(Error::Invalid(wording!("overlapping-tallies", run = shared.start)));
        }
        self.add(other);
        Ok(())
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.cover(other.ranges);
        self.wins.iter_mut().zip(other.wins).for_each(|(own, other)| own.add(other));
        add_fields!(self, other, draws, timeouts, failures);
        other.messages.into_iter().for_each(|(run, message)| self.keep_message(run, message));
        other
            .lengths
            .into_iter()
            .for_each(|(length, seen)| self.lengths.entry(length).or_default().add(seen));
        self.battles.iter_mut().zip(other.battles).for_each(|(own, other)| own.add(other));
        self.deaths.add(other.deaths);
        units::merge(&mut self.units, other.units);
    }

    pub(crate) fn cover(&mut self, ranges: impl IntoIterator<Item = Range<u64>>) {
        self.ranges.extend(ranges.into_iter().filter(|range| !range.is_empty()));
        self.ranges.sort_by_key(|range| range.start);
        self.ranges.dedup_by(|later, earlier| {
            let touches = earlier.end == later.start;
            if touches {
                earlier.end = later.end;
            }
            touches
        });
    }

    pub(crate) fn lineup(&self) -> Lineup {
        self.frame.teams.iter().cloned().zip(self.frame.players.iter().copied()).collect()
    }

    pub(crate) fn seed_of(&self, run: u64) -> u64 {
        self.frame.seed.wrapping_add(run)
    }

    pub(crate) fn count_ending(&mut self, run: u64, ending: Ending) {
        let seen = Occurrences { runs: 1, first: Some(run) };
        match ending.outcome {
            Outcome::Win(_) => ending.winners().for_each(|team| self.wins[team].add(seen)),
            Outcome::Timeout => self.timeouts += 1,
            _ => self.draws += 1,
        }
        self.lengths.entry(ending.length.millionths()).or_default().add(seen);
    }

    pub(crate) fn count_failure(&mut self, run: u64, message: Wording) {
        self.failures += 1;
        self.keep_message(run, message);
    }

    fn keep_message(&mut self, run: u64, message: Wording) {
        match self.messages.iter_mut().find(|kept| kept.1 == message) {
            Some(kept) => kept.0 = kept.0.min(run),
            None => self.messages.push((run, message)),
        }
        self.messages.sort();
        self.messages.truncate(MESSAGES_KEPT);
    }
}
