//! What the searching player tells of a decision.

use super::fractions::ONE;
use super::racing::Trials;
use crate::battle::{Choice, Stance, UnitId};
use crate::number::{Number, SCALE};

/// A decision, as the searching player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// Whom it is for: one unit, or in real time a group that shares a stance.
    pub units: Vec<UnitId>,
    /// What it weighed, never nothing. The first is what it would do, and the rest follow by how long they stayed in the running.
    pub considered: Vec<Considered>,
}

/// One of the things that the searching player weighed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Considered {
    /// What to do.
    pub advice: Advice,
    /// How many playouts tried it. With few, the chance is rough; with none, it is 0 and means nothing.
    pub playouts: u32,
    /// The estimated chance, from 0 to 1, that the unit's team wins after it.
    pub win_chance: Number,
}

/// Something for a unit to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// One action, or none.
    Choice(Choice),
    /// A way to behave from now on. Only [`Battle::deliberations`](crate::Battle::deliberations) has these.
    Stance(Stance),
}

impl Suggestion {
    pub(super) fn new(units: Vec<UnitId>, ranked: &[Trials], advice: impl Fn(usize) -> Advice) -> Self {
        let considered = |trials: &Trials| Considered {
            advice: advice(trials.option),
            playouts: trials.all_playouts(),
            win_chance: Number(trials.win_chance() * SCALE / ONE),
        };
        Self { units, considered: ranked.iter().map(considered).collect() }
    }

    /// The best choice, for [`Battle::choose`](crate::Battle::choose). It is `None` only for a stance.
    pub fn choice(&self) -> Option<&Choice> {
        match &self.considered.first()?.advice {
            Advice::Choice(choice) => Some(choice),
            Advice::Stance(_) => None,
        }
    }

    /// The estimated chance, from 0 to 1, that the unit's team wins if it follows the suggestion.
    pub fn win_chance(&self) -> Number {
        self.considered.first().map_or(Number::ZERO, |best| best.win_chance)
    }
}
