//! Who gives way to whom among solid units on a map, so that no gap is ever jammed by walkers.

use crate::ids::StatId;
use crate::point::Point;
use crate::rules::View;
use crate::state::Who;

impl View<'_> {
    /// Whether two solid units are in each other's way. On a map, fliers pass over walkers.
    #[inline]
    pub(super) fn collide(&self, unit: Who, other: Who) -> bool {
        self.state.map.is_none() || (self.gait(unit) == self.gait(other) && !self.slip_past(unit, other))
    }

    /// Two whose ways cross, if one of them is stuck.
    fn slip_past(&self, unit: Who, other: Who) -> bool {
        self.is_either_stuck(unit, other) && self.ways_cross(unit, other) == Some(true)
    }

    fn is_either_stuck(&self, unit: Who, other: Who) -> bool {
        self.state.course(unit).headway.squeezes || self.state.course(other).headway.squeezes
    }

    /// Whether `unit` is ahead of one that is going its way, and is not pushed by it. Otherwise two that come to a gap
    /// together would wedge each other there. A faster one does push, until either is stuck.
    #[inline]
    pub(super) fn has_right_of_way(&self, unit: Who, other: Who) -> bool {
        self.state.map.is_some() && self.leads(unit, other)
    }

    fn leads(&self, unit: Who, other: Who) -> bool {
        let state = self.state;
        let Some((own, its)) = state.course(unit).leg.zip(state.course(other).leg) else { return false };
        let speed = |unit| self.base_stat(unit, StatId::MOVE_SPEED);
        let [at, behind] = [unit, other].map(|unit| state.positions[unit]);
        let ahead = compare([behind, at], [at, own.to]).0 + compare([behind, at], [behind, its.to]).0;
        (ahead, state.luck[unit].key) > (0, state.luck[other].key)
            && self.ways_cross(unit, other) == Some(false)
            && (self.is_either_stuck(unit, other) || speed(unit) >= speed(other))
    }

    /// Going round a queue at a gap would lead away from the gap. With its goal in view, a unit looks for room beside it.
    #[inline]
    pub(super) fn queues_behind(&self, unit: Who, other: Who) -> bool {
        self.state.course(unit).leg.is_some_and(|leg| !leg.is_last)
            && self.ways_cross(unit, other) == Some(false)
    }

    /// Whether two are bound for different places, and head more than 45° apart. `None` unless both walk by routes.
    #[inline]
    fn ways_cross(&self, unit: Who, other: Who) -> Option<bool> {
        let (own, its) = (self.state.course(unit).leg?, self.state.course(other).leg?);
        let (ahead, aside) =
            compare([self.state.positions[unit], own.to], [self.state.positions[other], its.to]);
        Some(own.goal != its.goal && ahead <= aside)
    }
}

/// The dot product of two stretches, and the size of their cross product.
pub(super) fn compare(one: [Point; 2], other: [Point; 2]) -> (i128, i128) {
    let [[x, y], [u, v]] =
        [one, other].map(|[from, to]| [to.x.0 - from.x.0, to.y.0 - from.y.0].map(i128::from));
    (x * u + y * v, (x * v - y * u).abs())
}
