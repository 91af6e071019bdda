//! A unit's random streams.

use std::cmp::Reverse;

use serde::Serialize;

use super::{State, Who};
use crate::number::Number;

/// What a random number is drawn for. Separate streams keep one change to the content from shifting all luck.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Critical,
    Chance,
    Dice,
    Choice,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Luck {
    /// From the seed and the unit's name. It also ranks the unit wherever the order is drawn.
    pub key: u64,
    /// What its draws come from: the key, or in a fork the salt and the unit's serial.
    #[serde(skip)]
    pub stream: u64,
    pub draws: [u32; 4],
}

/// The SplitMix64 finaliser.
#[inline]
pub fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Luck {
    pub fn new(key: u64) -> Self {
        Self { key, stream: key, draws: [0; 4] }
    }

    /// A number from 0 up to `bound`, exclusive.
    #[cfg_attr(for_speed, inline(always))]
    pub fn below(&mut self, purpose: Purpose, bound: u64) -> u64 {
        let draws = &mut self.draws[purpose as usize];
        *draws = draws.wrapping_add(1);
        let position = (purpose as u64) << 32 | u64::from(*draws);
        self.draw_at(position, bound)
    }

    /// The same for cards. Few units have any, so their draws are counted elsewhere.
    pub fn for_cards(&self, draws: u32, bound: u64) -> u64 {
        self.draw_at((self.draws.len() as u64) << 32 | u64::from(draws), bound)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn draw_at(&self, position: u64, bound: u64) -> u64 {
        let bits = mix(self.stream.wrapping_add(position.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        ((u128::from(bits) * u128::from(bound)) >> 64) as u64
    }
}

pub(crate) fn salted_stream(salt: u64, serial: u32) -> u64 {
    mix(salt.wrapping_add(mix(serial.into())))
}

impl State {
    /// Has all coming draws follow from `salt` alone.
    #[inline]
    pub fn salt_luck(&mut self, salt: u64) {
        // With the steps, forks of one battle at two moments differ even if their salts do not.
        let salt = mix(mix(salt).wrapping_add(self.globals.steps));
        self.globals.salt = Some(salt);
        for (luck, profile) in self.luck.write_range(0..self.profiles.len()).iter_mut().zip(&*self.profiles) {
            luck.stream = salted_stream(salt, profile.serial);
            luck.draws = [0; 4];
        }
    }

    /// Deals new keys in the order of the old ones, which is public. Their values tell where a newcomer will fall in it.
    pub fn forget_keys(&mut self, salt: u64, ranked: &mut Vec<(Reverse<Number>, u64, Who)>) {
        let count = self.units.len();
        let fresh = |unit: Who| (Default::default(), salted_stream(!mix(salt), unit.0), unit);
        ranked.extend(self.everyone().map(|unit| (Default::default(), self.luck[unit].key, unit)));
        ranked.extend(self.everyone().map(fresh));
        let (old, new) = ranked.split_at_mut(count);
        old.sort_unstable();
        new.sort_unstable();
        for (&(.., unit), &(_, key, _)) in old.iter().zip(&*new) {
            self.luck[unit].key = key;
        }
        ranked.clear();
    }
}
