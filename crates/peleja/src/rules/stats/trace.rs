//! Explanations. The code that computes a number is generic over a tracer, which is `()` when nobody asks.

use serde::Serialize;

use crate::ids::{StatId, VersionId};
use crate::number::Number;
use crate::rules::Log;
use crate::state::{Run, Who};

/// What one line of an explanation does. Each says what the line's `value` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// The amount as written, or a stat's base.
    Base,
    /// An influence that adds the value.
    Add,
    /// An influence that adds the value as a share of what came into its bucket.
    AddPercent,
    /// An influence that multiplies by the value.
    Multiply,
    /// An influence that replaces everything with the value.
    Override,
    /// The skill's bonus, as a share.
    Bonus,
    /// The actor's `damage_multiplier`.
    Multiplier,
    /// The actor's `crit_multiplier`.
    Critical,
    /// Reduction and resistance added up, where the rules then clamp them.
    Clamped,
    /// The share that reduction and resistance take off.
    Reduction,
    /// What `before` triggers made of it.
    Intercepted,
    /// Rounding, and the floor of 0; the value is the difference.
    Rounding,
    /// What a shield absorbed.
    Shield,
    /// What the resource had no room for: overkill, or healing past the maximum.
    Excess,
    /// The share of the reduction that is ignored. The line of the reduction, which follows, has what is left.
    Penetration,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub stage: Stage,
    pub value: Number,
    pub result: Number,
    /// The stat that this line helps to derive, and whose it is.
    pub stat: Option<(Who, StatId)>,
    pub status: Option<VersionId>,
    pub influence: Option<u32>,
    pub giver: Who,
}

impl Line {
    #[inline]
    pub fn new(stage: Stage, value: Number, result: Number) -> Self {
        Self { stage, value, result, stat: None, status: None, influence: None, giver: Who::NOBODY }
    }
}

pub(crate) trait Tracer: Default {
    const LISTENS: bool = false;
    /// Nobody wants an explanation, and neither unit has anything that could change or answer the hit.
    const BARE: bool = false;

    #[inline]
    fn note(&mut self, _line: impl FnOnce() -> Line) {}

    #[inline]
    fn file(self, _log: &mut Log) -> Run {
        Run::default()
    }
}

impl Tracer for () {}

/// Lets the compiler drop, from the same code, every question whose answer is known to be no.
#[derive(Default)]
pub(crate) struct Bare;

impl Tracer for Bare {
    const BARE: bool = true;
}

impl Tracer for Vec<Line> {
    const LISTENS: bool = true;

    fn note(&mut self, line: impl FnOnce() -> Line) {
        self.push(line());
    }

    fn file(self, log: &mut Log) -> Run {
        let run = Run { start: log.lines.len() as u32, len: self.len() as u32 };
        log.lines.extend(self);
        run
    }
}
