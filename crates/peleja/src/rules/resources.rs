//! Resources: their bounds, regeneration, and death at no health.

use super::{Arena, Deed, Engine, Fallible, Fault, OrOverflow, Record};
use crate::content::model::{Occasion, ResourceDef, Traits};
use crate::ids::ResourceId;
use crate::number::{Number, Time};
use crate::state::{Incident, Life, Scope, Who};

impl<A: Arena> Engine<'_, A> {
    #[inline]
    pub(super) fn maximum(&self, unit: Who, resource: ResourceId) -> Fallible<Number> {
        Ok(self.view().stat(unit, self.content.resources[resource])?.max(Number::ZERO))
    }

    /// Adds to a resource within its bounds, and tells by how much it really changed.
    pub(super) fn shift_resource(
        &mut self,
        unit: Who,
        resource: ResourceId,
        change: Number,
    ) -> Fallible<Number> {
        let before = self.world.state.resource(unit, resource).ok_or(Fault::Lacks(resource))?;
        let after = before.saturating_add(change).clamp(Number::ZERO, self.maximum(unit, resource)?);
        if after != before {
            self.world.state.set_resource(unit, resource, after);
        }
        Ok(Number(after.0 - before.0))
    }

    pub fn modify_resource(&mut self, resource: ResourceId, amount: Number, scope: &Scope) -> Fallible {
        let change = self.shift_resource(scope.target, resource, amount)?;
        self.record(|_| Record::ResourceChanged { deed: Deed::of(scope), resource, change });
        let amount = Number(change.0.abs());
        let incident = Incident { cause: scope.effect, amount, direct: scope.direct, ..Incident::default() };
        self.after_resource_change(scope.target, scope.actor, &incident)
    }

    #[inline]
    pub(super) fn after_resource_change(&mut self, unit: Who, actor: Who, incident: &Incident) -> Fallible {
        if self.world.state.resource(unit, ResourceId::HEALTH) == Some(Number::ZERO) {
            self.face_death(unit, actor, incident)?;
        }
        if self.world.state.units[unit].traits.has_any(Traits::VOLATILE) {
            self.watch(unit)?;
        }
        Ok(())
    }

    /// For a unit with no health left.
    #[inline(never)]
    pub(super) fn face_death(&mut self, unit: Who, killer: Who, incident: &Incident) -> Fallible {
        let deciding = self.world.work.interceptions.iter().any(|heard| heard.dying == unit);
        if deciding || !self.world.state.is_alive(unit) {
            return Ok(());
        }
        let question = Incident { amount: Number::ZERO, ..*incident };
        if let Some(heard) = self.intercept(Occasion::BeforeDeath, unit, killer, question)? {
            let least = if heard.cancelled { Number::ONE } else { Number::ZERO };
            let health = self.world.state.resource(unit, ResourceId::HEALTH).unwrap_or_default();
            let left =
                health.max(heard.incident.amount).max(least).min(self.maximum(unit, ResourceId::HEALTH)?);
            self.world.state.set_resource(unit, ResourceId::HEALTH, left);
            if left > Number::ZERO {
                let deed = Deed { actor: killer, target: unit, effect: incident.cause };
                self.record(|_| Record::Cancelled { deed, by: heard.by });
                return Ok(());
            }
        }
        self.set_life(unit, Life::Dead);
        self.record(|_| Record::Died { unit, killer });
        self.world.work.aftermath.push(super::Aftermath::Died { unit, killer, incident: *incident });
        Ok(())
    }

    /// Brings a resource under a maximum that may have fallen.
    pub(super) fn clamp_resource(&mut self, unit: Who, resource: ResourceId) -> Fallible {
        let Some(value) = self.world.state.resource(unit, resource) else { return Ok(()) };
        let maximum = self.maximum(unit, resource)?;
        if value > maximum {
            self.world.state.set_resource(unit, resource, maximum);
            if resource == ResourceId::HEALTH && maximum == Number::ZERO {
                self.face_death(unit, unit, &Incident::default())?;
            }
        }
        Ok(())
    }

    /// Gives each resource its starting value.
    pub(super) fn fill_resources(&mut self, unit: Who) -> Fallible {
        self.kind(unit).resources.iter().try_for_each(|def| self.fill_resource(unit, def))
    }

    #[inline]
    pub fn fill_resource(&mut self, unit: Who, def: &ResourceDef) -> Fallible {
        let maximum = self.maximum(unit, def.resource)?;
        let start = self.view().optional_for(&def.start, unit)?;
        let value = start.map_or(maximum, |start| start.clamp(Number::ZERO, maximum));
        self.world.state.set_resource(unit, def.resource, value);
        Ok(())
    }

    /// Gives a unit what it regenerates between two times. Taking the difference of two totals loses nothing
    /// to the length of a tick.
    pub fn regenerate(&mut self, unit: Who, from: Time, to: Time) -> Fallible {
        for def in &self.kind(unit).resources {
            let Some(rate) = def.regen.as_ref().filter(|_| self.world.state.is_alive(unit)) else { continue };
            let gain = self.view().value_for(rate, unit).and_then(|rate| {
                let total = |time: Time| rate.checked_scale(time.0, def.every.0);
                total(to).zip(total(from)).and_then(|(late, early)| late.checked_sub(early)).or_overflow()
            });
            let gain = self.blame(gain, None, unit)?;
            self.with_reactions(|engine| {
                engine.shift_resource(unit, def.resource, gain)?;
                engine.after_resource_change(unit, unit, &Incident::default())
            })?;
        }
        Ok(())
    }
}
