//! Raising a stat of one team's summons, which is how the balance lab weighs it.
//!
//! No change to the content can do this: the other teams may summon the same unit, and the effect may set the stat.

use crate::ids::{KindId, StatId};
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, OrOverflow, Space};
use crate::state::Who;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SummonRise {
    pub team: usize,
    pub kind: KindId,
    pub stat: StatId,
    pub step: Number,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// For a summon that is about to enter.
    pub fn raise_if_weighed(&mut self, unit: Who) -> Fallible {
        let row = self.world.state.units[unit];
        let is_its = |rise: &SummonRise| rise.team == usize::from(row.team) && rise.kind == row.kind;
        let Some(SummonRise { stat, step, .. }) = self.world.work.summon_rise.filter(is_its) else {
            return Ok(());
        };
        let raised = self.view().base_stat(unit, stat).checked_add(step).or_overflow()?;
        self.set_base_stat(unit, stat, raised)?;
        // The rules may add to what is set, as they do to a boss's critical chance.
        let excess = self.view().base_stat(unit, stat).saturating_sub(raised);
        self.set_base_stat(unit, stat, raised.saturating_sub(excess))
    }
}
