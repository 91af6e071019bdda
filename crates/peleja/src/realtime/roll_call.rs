//! What one tick's movement pass learns about the next, so that units standing still cost almost nothing.
//!
//! All of it is a shortcut: with none of it, a tick looks at every unit and comes to the same result.

use crate::ids::DenseId;
use crate::state::Who;

#[derive(Clone, Debug, Default)]
pub(super) struct RollCall {
    /// Every unit that may have something to release or decide in the next tick, if `is_complete`.
    pub called: Vec<Who>,
    pub is_complete: bool,
    /// For each unit, the low byte of the last tick in which its distances needed measuring. A stale byte that
    /// happens to match only costs a measurement.
    pub stirred: Vec<u8>,
    /// False if units have been moved by anything but walking since the last movement pass.
    pub only_walked: bool,
}

impl RollCall {
    #[inline]
    pub fn distrust(&mut self) {
        (self.is_complete, self.only_walked) = (false, false);
    }

    #[inline]
    pub fn stir(&mut self, unit: Who, steps: u64) {
        if let Some(stamp) = self.stirred.get_mut(unit.index()) {
            *stamp = steps as u8;
        }
    }
}
