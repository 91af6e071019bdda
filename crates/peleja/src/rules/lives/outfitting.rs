//! Giving units what they start a life with: items, statuses, the auras that reach them, and resources.
//!
//! Nothing is judged until all of it is on, so the order in which a file lists things cannot matter.

use std::ops::Range;

use crate::content::model::{Origin, Traits, UnitDef};
use crate::ids::ItemId;
use crate::limits;
use crate::rules::{Clock, Deed, Engine, Fallible, Space};
use crate::state::{Given, Incident, Tagged, Who};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AurasFor {
    Everyone,
    Newcomers,
}

impl UnitDef {
    fn starts_by_formula(&self) -> bool {
        self.resources.iter().any(|def| def.start.as_ref().is_some_and(|start| start.constant().is_none()))
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn any_needs_outfitting(&self, units: &Range<usize>) -> bool {
        let mut kinds = self.world.work.picked[units.clone()].iter().map(|&unit| self.kind(unit));
        kinds.any(|kind| !kind.items.is_empty() || !kind.statuses.is_empty() || kind.starts_by_formula())
            || self.world.state.map.is_some()
    }

    /// Has `dress` put statuses on each of the picked units, lets auras reach them, and has `fill` set their resources.
    pub fn outfit(
        &mut self,
        units: &Range<usize>,
        auras_for: AurasFor,
        dress: impl FnMut(&mut Self, Who) -> Fallible,
        fill: impl Fn(&mut Self) -> Fallible,
    ) -> Fallible {
        let last_instance = self.world.state.globals.last_instance;
        // Shields and strengths may read resources, and strengths decide which maxima count.
        let size_up = |engine: &mut Self| {
            let filled = fill(engine);
            let blame = engine.world.work.blame.take();
            if engine.measure_since(units, last_instance)? {
                return fill(engine);
            }
            engine.world.work.blame = blame;
            filled
        };
        self.world.work.outfitting = true;
        self.for_each_picked(units, dress)?;
        if self.content.traits.has_any(Traits::AURA) {
            // So that an aura's `where` and `radius` find their units as they will be, auras aside.
            self.try_for_now(size_up);
            self.spread_auras((auras_for == AurasFor::Newcomers).then_some(units))?;
        }
        self.world.work.outfitting = false;
        size_up(self)
    }

    /// For working out numbers that will be worked out again, by when whatever fails now may not.
    pub fn try_for_now(&mut self, action: impl FnOnce(&mut Self) -> Fallible) {
        if action(self).is_err() {
            self.world.work.blame = None;
        }
    }

    pub fn equip(&mut self, unit: Who) -> Fallible {
        self.equip_with(unit, &self.original_kind(unit).items)
    }

    /// Puts on these items, and the unit's starting statuses.
    pub fn equip_with(&mut self, unit: Who, items: &[ItemId]) -> Fallible {
        let content = self.content;
        let kind = self.kind(unit);
        let items = items.iter().map(|&item| (content.items[item], Given::AsItem));
        let statuses = kind.statuses.iter().map(|&status| (content.statuses[status], Given::AtStart));
        items.chain(statuses).try_for_each(|(version, given)| {
            self.put_on_silently(version, unit, unit, given, content.versions[version].default_stacks)
        })
    }

    /// Works out the shields and strengths of the units' instances after `last_instance`, and tells if there were any.
    fn measure_since(&mut self, units: &Range<usize>, last_instance: u64) -> Fallible<bool> {
        let mut any = false;
        self.for_each_picked(units, |engine, holder| {
            for row in engine.world.state.instance_rows(holder) {
                let held = engine.world.state.instances.rows[row];
                let status = engine.status_at(row);
                if held.id > last_instance && status.reads_when_applied() {
                    let deed = Deed { actor: held.source, target: holder, effect: Tagged::Nothing };
                    if status.computes_an_interval() {
                        engine.restart_intervals(holder, row);
                    }
                    let result = engine
                        .fix_source(holder, row)
                        .and_then(|()| engine.measure(row, deed, false))
                        .and_then(|_| engine.refresh_unit(holder, status));
                    engine.blame(result, Some(Origin::Status(held.version)), holder)?;
                    if status.computes_an_interval() {
                        C::schedule(engine, holder, row, false);
                    }
                    any = true;
                }
            }
            Ok(())
        })?;
        Ok(any)
    }

    /// Gives a unit with nothing on its base maximum of each resource.
    pub fn fill_to_base_maximums(&mut self, unit: Who) -> Fallible {
        for def in self.resources_of(unit) {
            let maximum = self.maximum(unit, def.resource)?;
            self.set_resource(unit, def.resource, maximum);
        }
        Ok(())
    }

    /// Gives the picked units their starting resources. A `start` or a maximum may read other resources, so they
    /// are all worked out again until none changes.
    pub fn fill_together(&mut self, units: &Range<usize>) -> Fallible {
        let mut passes = 0;
        loop {
            let mut changed = false;
            let mut reads = false;
            let mut failure = None;
            for place in units.clone() {
                let unit = self.world.work.picked[place];
                let kind = self.kind(unit);
                let from = self.world.work.values.len();
                reads |=
                    kind.starts_by_formula() || self.world.state.units[unit].traits.has_any(Traits::VOLATILE);
                for def in self.resources_of(unit) {
                    let value = self.starting_value(unit, def).unwrap_or_else(|fault| {
                        failure.get_or_insert((fault, unit));
                        self.world.state.resource(unit, def.resource).unwrap_or_default()
                    });
                    self.world.work.values.push(value);
                }
                for (def, place) in self.resources_of(unit).zip(from..) {
                    let value = self.world.work.values[place];
                    changed |= self.world.state.resource(unit, def.resource) != Some(value);
                    self.set_resource(unit, def.resource, value);
                }
                self.world.work.values.truncate(from);
            }
            passes += 1;
            if !(changed && reads) || passes > limits::NESTING {
                return failure.map_or(Ok(()), |(fault, unit)| self.blame(Err(fault), None, unit));
            }
        }
    }

    /// Acts on what a unit has turned out to be, which may be dead.
    #[inline]
    pub fn make_ready(&mut self, unit: Who) -> Fallible {
        self.note_maximums(unit)?;
        C::follow_attack_speed(self, unit)?;
        self.refill_hand(unit)?;
        self.after_resource_change(unit, unit, &Incident::default())
    }
}
