//! How a unit moves, and when it gives up a target for a better one.

use super::Place;
use crate::formula::Formula;
use crate::number::Time;

/// One row of a unit's `footwork`. The first that holds decides, and with none the unit approaches.
#[derive(Clone, Debug)]
pub(crate) struct Footwork {
    /// This, `distance` and `to` read `actor`, and the nearest enemy as `target`.
    pub when: Option<Formula>,
    pub movement: Movement,
    /// How far it gets from the nearest enemy, or how near to `to`.
    pub distance: Option<Formula>,
    /// For [`Movement::GoTo`] and [`Movement::Advance`].
    pub to: Option<Place>,
    /// It uses what is in reach while it flees or is on its way.
    pub acts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Movement {
    /// It walks into range of its target.
    #[default]
    Approach,
    /// It stays where it is, and fights what it reaches.
    Hold,
    /// It approaches to use an ability, and otherwise backs away from the nearest enemy.
    KeepDistance,
    /// It runs from the nearest enemy, and then holds.
    Flee,
    /// It walks to a place, and then holds.
    GoTo,
    /// It approaches if it has a target, and otherwise walks to a place.
    Advance,
}

/// When a unit's tactics look again although they have a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Retarget {
    pub every: Option<Time>,
    pub when_hit: WhenHit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WhenHit {
    #[default]
    Keep,
    Look,
    Retaliate,
}
