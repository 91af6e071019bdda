//! Regeneration. The clock says when, and for how long.

use crate::number::Time;
use crate::rules::{Clock, Engine, Fallible, OrOverflow, Space};
use crate::state::{Incident, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Gives a unit what it regenerates between two times. Taking the difference of two totals loses nothing
    /// to the length of a tick.
    pub fn regenerate(&mut self, unit: Who, from: Time, to: Time) -> Fallible {
        if self.world.state.is_downed(unit) {
            return Ok(());
        }
        let regenerating = self.resources_of(unit).filter_map(|def| Some((def, def.regen.as_ref()?)));
        let gains = self.world.work.values.len();
        // One rate may read the resource of another, so all are worked out first.
        for (def, rate) in regenerating.clone() {
            let gain = self.view().value_for(rate, unit).and_then(|rate| {
                let total = |time: Time| rate.checked_scale(time.0, def.every.0);
                total(to).zip(total(from)).and_then(|(late, early)| late.checked_sub(early)).or_overflow()
            });
            let gain = self.blame(gain, None, unit)?;
            self.world.work.values.push(gain);
        }
        if self.world.work.values.len() == gains {
            return Ok(());
        }
        for (place, (def, _)) in regenerating.enumerate() {
            self.shift_resource(unit, def.resource, self.world.work.values[gains + place])?;
        }
        self.world.work.values.truncate(gains);
        self.with_reactions(|engine| engine.after_resource_change(unit, unit, &Incident::default()))
    }
}
