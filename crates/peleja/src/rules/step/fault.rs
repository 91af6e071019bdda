//! Why a step fails, in a form that costs nothing until one does.

use crate::content::model::Origin;
use crate::formula::Arithmetic;
use crate::ids::{ResourceId, VersionId};
use crate::state::{Tagged, Who};

use crate::rules::{Clock, Engine, Space};

pub(crate) type Fallible<T = ()> = Result<T, Fault>;

/// As wide as the other payloads of a [`Fault`], which is then returned in two registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(crate) enum Limit {
    Work,
    TotalWork,
    Reactions,
    Depth,
    StatWork,
    Jumps,
    Repeats,
    Summons,
    Actions,
    Turns,
    GainedAbilities,
    Cards,
    Instances,
    Units,
    StatCells,
    Projectiles,
    TimedEffects,
    ChangedCells,
    Coordinates,
    Speed,
    Dice,
    Interval,
}

/// With a narrower tag, a small result and its fault would be packed into one word, and each `?` would have to
/// take that apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub(crate) enum Fault {
    Overflow,
    DivisionByZero,
    NegativeRoot,
    /// Arithmetic failed in an influence or a constraint of this status.
    OverflowIn(VersionId),
    DivisionByZeroIn(VersionId),
    NegativeRootIn(VersionId),
    Lacks(ResourceId),
    /// A formula read a unit where there is none, such as the target of something aimed at a point.
    NoUnit,
    /// An expectation named a summon that is not in the battle.
    NoSummon,
    Past(Limit),
    /// A roll that the host gave is not one that the dice can show.
    ImpossibleRoll,
    /// Evaluation cannot draw, so it stops at dice that are not yet rolled and is run again.
    Unrolled(u32),
    /// The step has come to a question for the host or a player.
    Unanswered,
    /// The host has asked for the call to stop.
    Interrupted,
}

impl Fault {
    #[cold]
    pub fn inside(self, status: VersionId) -> Self {
        match self {
            Self::Overflow => Self::OverflowIn(status),
            Self::DivisionByZero => Self::DivisionByZeroIn(status),
            Self::NegativeRoot => Self::NegativeRootIn(status),
            other => other,
        }
    }
}

impl From<Arithmetic> for Fault {
    #[inline]
    fn from(error: Arithmetic) -> Self {
        match error {
            Arithmetic::Overflow => Self::Overflow,
            Arithmetic::DivisionByZero => Self::DivisionByZero,
            Arithmetic::NegativeRoot => Self::NegativeRoot,
        }
    }
}

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::Past(limit)
    }
}

pub(crate) trait OrOverflow<T> {
    fn or_overflow(self) -> Fallible<T>;
}

impl<T> OrOverflow<T> for Option<T> {
    #[inline]
    fn or_overflow(self) -> Fallible<T> {
        self.ok_or(Fault::Overflow)
    }
}

/// Where a fault came from. The innermost place to claim it keeps it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blame {
    /// `None` is the unit's own definition.
    pub origin: Option<Origin>,
    pub effect: Tagged,
    pub unit: Who,
    pub actor: Who,
    /// The holder of the status whose trigger it was.
    pub holder: Who,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline]
    pub fn blame<T>(&mut self, result: Fallible<T>, origin: Option<Origin>, unit: Who) -> Fallible<T> {
        if result.is_err() {
            self.lay_blame(origin, unit);
        }
        result
    }

    #[cold]
    fn lay_blame(&mut self, origin: Option<Origin>, unit: Who) {
        let holder = if matches!(origin, Some(Origin::Status(_))) { unit } else { Who::NOBODY };
        self.world.work.blame.get_or_insert(Blame {
            origin,
            effect: Tagged::Nothing,
            unit,
            actor: unit,
            holder,
        });
    }

    /// Goes deeper. The caller takes the levels off again, unless the step fails.
    #[inline]
    pub fn descend(&mut self, levels: u32) -> Fallible {
        self.world.work.depth += levels;
        if self.world.work.depth > crate::limits::DEPTH { Err(Limit::Depth.into()) } else { Ok(()) }
    }

    #[inline]
    pub fn spend(&mut self, work: u32) -> Fallible {
        self.world.work.budget -= i64::from(work);
        if self.world.work.budget < 0 { Err(Limit::Work.into()) } else { Ok(()) }
    }
}
