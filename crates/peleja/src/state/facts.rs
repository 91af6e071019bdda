//! What a battle's clock and space say of themselves, for the code that only reads and so has neither at hand.

use crate::content::model::MapDef;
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
    /// Units stand in the cells of a map, and distances are counted in those.
    pub counts_cells: bool,
    /// The length of a cell in the game's own unit, unless that is 1.
    pub scale: Option<Number>,
}

impl SpaceFacts {
    pub fn of(is_realtime: bool, map: Option<&MapDef>) -> Self {
        Self {
            has_distances: is_realtime || map.is_some(),
            counts_cells: map.is_some_and(|map| map.counts_cells),
            scale: map.map(|map| map.scale).filter(|&scale| scale != Number::ONE),
        }
    }

    /// A length of the content, as points measure it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn cells(&self, length: Number) -> Number {
        self.scale.map_or(length, |scale| divided(length, scale))
    }

    /// The reverse.
    pub fn length(&self, cells: Number) -> Number {
        self.scale.map_or(cells, |scale| cells.checked_mul(scale).unwrap_or(Number::NEVER))
    }
}

#[cold]
fn divided(length: Number, scale: Number) -> Number {
    length.checked_div(scale).unwrap_or(length)
}
