//! What a battle's clock and space say of themselves, for the code that only reads and so has neither at hand.

use crate::number::Number;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClockFacts {
    /// What the formula `realtime` reads. No rule depends on it.
    pub is_realtime: bool,
    /// Whether an instance's seconds pass only in its holder's turn, and count down to 0.
    pub holders_keep_their_own_time: bool,
    /// The defaults of the rules `base_crit_chance` and `boss_crit_bonus`.
    pub crit_chance: Number,
    pub boss_crit_bonus: Number,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SpaceFacts {
    /// Without them everything is in reach, and nothing can be pushed.
    pub has_distances: bool,
}
