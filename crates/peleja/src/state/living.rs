//! Who is alive on each side, as masks, so that a search passes over the dead and the other side at no cost.

use super::{BLOCK, Camp, Life, State, Who, places_in};
use crate::content::model::Side;
use crate::ids::DenseId;

impl State {
    /// For each block of units `living` has a mask for each team, and then one for all of them.
    #[cfg_attr(for_speed, inline(always))]
    fn masks_each(&self) -> usize {
        self.teams.len() + 1
    }

    /// To be called when a unit's rows have been added.
    pub fn make_room_for_living(&mut self) {
        let missing = self.units.len().div_ceil(BLOCK) * self.masks_each() - self.living.len();
        self.living.extend(std::iter::repeat_n(0, missing));
    }

    /// Adds a living unit to the masks, or takes it from them.
    #[inline]
    pub fn flip_living(&mut self, unit: Who) {
        let first = unit.index() / BLOCK * self.masks_each();
        for place in [usize::from(self.units[unit].team), self.teams.len()] {
            *self.living.write(first + place) ^= 1 << (unit.index() % BLOCK);
        }
    }

    /// To be called when units have changed places.
    pub(super) fn list_living_anew(&mut self) {
        let len = self.units.len().div_ceil(BLOCK) * self.masks_each();
        self.living.truncate(len);
        self.living.write_range(0..len).fill(0);
        for unit in self.everyone() {
            if self.units[unit].life == Life::Alive {
                self.flip_living(unit);
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn living_in(&self, block: usize, camp: Camp, side: Side) -> u64 {
        let first = block * self.masks_each();
        let own = || camp.fold_teams(0, |own, team| own | self.living[first + team]);
        let all = || self.living[first + self.teams.len()];
        match side {
            Side::Allies => own(),
            Side::Enemies => all() ^ own(),
            Side::All => all(),
        }
    }

    /// In unit order.
    #[cfg_attr(for_speed, inline(always))]
    pub fn living_of(&self, camp: Camp, side: Side) -> impl Iterator<Item = Who> {
        (0..self.units.len().div_ceil(BLOCK)).flat_map(move |block| {
            places_in(self.living_in(block, camp, side)).map(move |place| Who::at(block * BLOCK + place))
        })
    }
}
