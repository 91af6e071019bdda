//! A player's own random numbers, which use up none of a battle's luck.

use crate::state::{State, mix};

pub(crate) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// For the random player, which must differ from seed to seed. The searching player never uses these.
    pub fn of_the_battle(state: &State, place: u32) -> Self {
        let globals = &state.globals;
        Self::new(
            mix(mix(!globals.salt.unwrap_or(globals.seed)).wrapping_add(globals.steps)) ^ u64::from(place),
        )
    }

    /// From 0 up to `bound`, exclusive.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        ((u128::from(mix(self.0)) * bound as u128) >> 64) as usize
    }
}
