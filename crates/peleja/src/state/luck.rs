//! A unit's random streams.

use serde::Serialize;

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
    pub draws: [u32; 4],
}

/// The SplitMix64 finaliser.
#[inline]
pub(crate) fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

impl Luck {
    /// A number from 0 up to `bound`, exclusive.
    #[inline(always)]
    pub fn below(&mut self, purpose: Purpose, bound: u64) -> u64 {
        let draws = &mut self.draws[purpose as usize];
        *draws = draws.wrapping_add(1);
        let position = (purpose as u64) << 32 | u64::from(*draws);
        let bits = mix(self.key.wrapping_add(position.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        ((u128::from(bits) * u128::from(bound)) >> 64) as u64
    }
}
