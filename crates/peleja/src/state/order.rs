//! Battle order: the teams as they were drawn, and each team's units in unit order.
//!
//! Wherever units of different teams tie or take turns, it stands in for the order of the file, which must decide nothing.

use super::{State, Who};

impl State {
    #[inline]
    pub fn rank_of_team(&self, unit: Who) -> u16 {
        self.teams[usize::from(self.units[unit].team)].rank
    }

    /// A number that sorts units in battle order.
    #[inline]
    pub fn order_of(&self, unit: Who) -> u64 {
        order_key(self.rank_of_team(unit), unit)
    }

    /// Puts units in battle order.
    #[inline(never)]
    pub fn arrange(&self, units: &mut [Who]) {
        let is_inverted = |pair: &[Who]| self.order_of(pair[0]) > self.order_of(pair[1]);
        let Some(place) = units.windows(2).position(is_inverted) else { return };
        // Two teams that are each in order need only change places, and sorting what is sorted is one pass.
        units.rotate_left(place + 1);
        units.sort_unstable_by_key(|&unit| self.order_of(unit));
    }
}

#[inline]
pub(crate) fn order_key(rank: u16, unit: Who) -> u64 {
    u64::from(rank) << u32::BITS | u64::from(unit.0)
}
