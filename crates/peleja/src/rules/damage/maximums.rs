//! Resources that follow their maximums.

use crate::content::model::{OnMaxChange, ResourceDef, Rounding};
use crate::ids::ResourceId;
use crate::number::Number;
use crate::rules::{Clock, Deed, Engine, Fallible, OrOverflow, Record, Space};
use crate::state::{Tagged, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// As a life begins: what has moved the unit's maximums so far is no change to follow.
    #[inline]
    pub fn note_maximums(&mut self, unit: Who) -> Fallible {
        if !self.content.follows_maximums {
            return Ok(());
        }
        self.resources_of(unit).try_for_each(|def| self.note_maximum(unit, def).map(drop))
    }

    fn note_maximum(&mut self, unit: Who, def: &ResourceDef) -> Fallible<Number> {
        let maximum = self.maximum(unit, def.resource)?;
        let cell = self.world.state.known_maximum_cell(unit, def.resource);
        self.world.state.resources[cell] = maximum;
        Ok(maximum)
    }

    #[inline(never)]
    pub fn follow_maximum(&mut self, unit: Who, def: &ResourceDef) -> Fallible {
        let known = self.world.state.known_maximum(unit, def);
        let maximum = self.note_maximum(unit, def)?;
        let resource = def.resource;
        let (Some(before), Some(value)) = (known, self.world.state.resource(unit, resource)) else {
            return Ok(());
        };
        let is_spent = resource == ResourceId::HEALTH && value == Number::ZERO;
        if before == maximum || is_spent || !self.world.state.is_alive(unit) || self.world.work.outfitting {
            return Ok(());
        }
        let rise = maximum.saturating_sub(before);
        let followed = match def.on_max_change {
            OnMaxChange::Gain => value.saturating_add(rise.max(Number::ZERO)),
            OnMaxChange::Shift => value.saturating_add(rise),
            OnMaxChange::Scale if before > Number::ZERO => self.scaled_share(value, before, maximum)?,
            OnMaxChange::Scale | OnMaxChange::Keep => value,
        };
        // Only a maximum of 0 kills, and that is for the clamp that follows.
        let least = if resource == ResourceId::HEALTH { value.min(Number::ONE) } else { Number::ZERO };
        let followed = followed.min(maximum).max(least);
        if followed != value {
            self.set_resource(unit, resource, followed);
            let deed = Deed { actor: unit, target: unit, effect: Tagged::Nothing };
            self.record(|_| Record::ResourceChanged {
                deed,
                resource,
                change: followed.saturating_sub(value),
            });
        }
        Ok(())
    }

    /// A whole number stays whole. It goes to the nearest, since always rounding up would heal with each change.
    pub fn scaled_share(&self, value: Number, before: Number, maximum: Number) -> Fallible<Number> {
        let scaled = value.checked_scale(maximum.0, before.0).or_overflow()?;
        let stays_whole =
            value.is_whole() && value != before && self.content.rules.rounding != Rounding::None;
        if stays_whole { scaled.round().or_overflow() } else { Ok(scaled) }
    }
}
