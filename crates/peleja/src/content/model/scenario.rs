//! A battle as it is set up: teams, script and expectations.

use serde::{Deserialize, Serialize};

use super::{Control, EffectList, Mode};
use crate::formula::Formula;
use crate::ids::{AbilityId, KindId};
use crate::number::{Number, Time};
use crate::point::Point;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub mode: Mode,
    pub max_rounds: u32,
    pub max_seconds: Time,
    /// `"movement": "host"`.
    pub host_moves: bool,
    /// `"ends": "never"`.
    pub endless: bool,
    pub teams: Vec<Box<str>>,
    /// Places among the teams. Format version 1, which stored the settings as they are here, had none of these three.
    #[serde(skip)]
    pub alliances: Vec<Vec<u16>>,
    #[serde(skip)]
    pub endings: Vec<EndRule>,
    #[serde(skip)]
    pub map: Option<std::sync::Arc<super::MapDef>>,
}

/// A row of `endings`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EndRule {
    /// It counts once this moment has been played.
    pub from: Option<Time>,
    pub when: Option<Formula>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Winner(u16),
    /// The side for which this is highest wins. It reads only `actor`.
    Most(Formula),
    Draw,
}

impl Settings {
    pub const DEFAULT_MAX_ROUNDS: u32 = 100;
    pub const DEFAULT_MAX_SECONDS: Time = Number(300 * crate::number::SCALE);

    pub fn named_alliances(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.alliances.iter().map(|alliance| alliance.iter().map(|&team| &*self.teams[usize::from(team)]))
    }

    /// The team that a win of this team goes by: the first of its alliance, or else itself.
    pub fn leader_of(&self, team: u16) -> u16 {
        self.alliances.iter().find(|alliance| alliance.contains(&team)).map_or(team, |alliance| alliance[0])
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scenario {
    pub settings: Settings,
    pub seed: u64,
    /// In unit order, with every `count` written out.
    pub placements: Vec<Placement>,
    pub entries: Vec<Entry>,
    /// For making other scenarios from this one.
    pub written_endings: Vec<serde_json::Value>,
    pub written_map_places: Option<serde_json::Value>,
    /// Sorted by `due`, and otherwise as written.
    pub script: Vec<ScriptEntry>,
    pub expectations: Vec<Expectation>,
}

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub name: Box<str>,
    pub kind: KindId,
    pub team: u32,
    pub at: Point,
    /// 0 for a unit that is there from the start. Here and below, round N is (N − 1) × `round_seconds`.
    pub arrives: Time,
}

/// A team entry. The rules need only its placements.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Named by the entry's id. It stands for the entry even if the `count` is 0.
    pub first: Placement,
    /// Places in the placements.
    pub placed: std::ops::Range<usize>,
    /// As JSON.
    pub written: Box<str>,
}

#[derive(Clone, Debug)]
pub(crate) struct ScriptEntry {
    pub due: Time,
    /// A place in the placements.
    pub actor: u32,
    pub target: ScriptTarget,
    pub action: ScriptAction,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ScriptTarget {
    Unit(u32),
    Point(Point),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ScriptAction {
    Use(AbilityId),
    Effects(EffectList),
    Walk(Point),
}

#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    /// `file:line`.
    pub place: Box<str>,
    pub description: Option<Box<str>>,
    pub moment: Moment,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    End,
    AfterSeconds(Time),
    AfterRound(u32),
}

/// Inclusive; `equals` sets both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: Option<Number>,
    pub max: Option<Number>,
}

#[derive(Clone, Debug)]
pub(crate) enum Measure {
    That {
        text: Box<str>,
        formula: Formula,
    },
    Value {
        text: Box<str>,
        formula: Formula,
        bounds: Bounds,
    },
    /// The number of events whose JSON has all of `fields` (in snake case), or the total of their field `sum`.
    Events {
        fields: serde_json::Map<String, serde_json::Value>,
        sum: Option<Box<str>>,
        bounds: Bounds,
    },
    Winner(u32),
    WinRate {
        team: u32,
        runs: u32,
        /// Teams, each with who plays it.
        players: Box<[(u32, Control)]>,
        bounds: Bounds,
    },
}
