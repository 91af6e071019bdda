//! Resources: their bounds and starting values.

use crate::content::model::{ResourceDef, Traits};
use crate::ids::ResourceId;
use crate::number::Number;
use crate::rules::{Clock, Deed, Engine, Fallible, Fault, Record, Space};
use crate::state::{Incident, Scope, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline]
    pub fn maximum(&self, unit: Who, resource: ResourceId) -> Fallible<Number> {
        Ok(self.view().stat(unit, self.content.resources[resource])?.max(Number::ZERO))
    }

    #[inline]
    pub fn set_resource(&mut self, unit: Who, resource: ResourceId, value: Number) {
        self.world.state.set_resource(unit, resource, value);
        self.clock.fitness_changed(unit);
    }

    /// Adds to a resource within its bounds, and tells by how much it really changed.
    pub fn shift_resource(&mut self, unit: Who, resource: ResourceId, change: Number) -> Fallible<Number> {
        let before = self.world.state.resource(unit, resource).ok_or(Fault::Lacks(resource))?;
        let after = before.saturating_add(change).clamp(Number::ZERO, self.maximum(unit, resource)?);
        if after != before {
            self.set_resource(unit, resource, after);
        }
        Ok(Number(after.0 - before.0))
    }

    pub fn modify_resource(&mut self, resource: ResourceId, amount: Number, scope: &Scope) -> Fallible {
        let scope = &Scope { target: self.reach_keeper(scope.target, resource)?, ..*scope };
        let change = self.shift_resource(scope.target, resource, amount)?;
        self.record(|_| Record::ResourceChanged { deed: Deed::of(scope), resource, change });
        let amount = Number(change.0.abs());
        let incident = Incident { cause: scope.effect, amount, direct: scope.direct, ..Incident::default() };
        self.after_resource_change(scope.target, scope.actor, &incident)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn after_resource_change(&mut self, unit: Who, actor: Who, incident: &Incident) -> Fallible {
        if self.world.state.resource(unit, ResourceId::HEALTH) == Some(Number::ZERO) {
            self.begin_death(unit, actor, incident)?;
        } else if self.world.state.is_downed(unit) {
            self.get_up(unit, actor)?;
        }
        if self.world.state.units[unit].traits.has_any(Traits::VOLATILE) {
            self.watch(unit)?;
        }
        Ok(())
    }

    /// Brings a resource under a maximum that may have fallen.
    pub fn clamp_resource(&mut self, unit: Who, resource: ResourceId) -> Fallible {
        let Some(value) = self.world.state.resource(unit, resource) else { return Ok(()) };
        let maximum = self.maximum(unit, resource)?;
        if value > maximum {
            self.set_resource(unit, resource, maximum);
            if resource == ResourceId::HEALTH && maximum == Number::ZERO {
                self.begin_death(unit, unit, &Incident::default())?;
            }
        }
        Ok(())
    }

    /// Gives a resource its starting value.
    pub fn fill_resource(&mut self, unit: Who, def: &ResourceDef) -> Fallible {
        let value = self.starting_value(unit, def)?;
        self.set_resource(unit, def.resource, value);
        Ok(())
    }

    /// A `start` that reads its own resource finds it full.
    #[inline]
    pub fn starting_value(&mut self, unit: Who, def: &ResourceDef) -> Fallible<Number> {
        let maximum = self.maximum(unit, def.resource)?;
        let Some(start) = &def.start else { return Ok(maximum) };
        let cell = self.world.state.resource_cell(unit, def.resource);
        let held = std::mem::replace(&mut self.world.state.resources[cell], maximum);
        let start = self.view().value_for(start, unit);
        self.world.state.resources[cell] = held;
        Ok(start?.clamp(Number::ZERO, maximum))
    }
}
