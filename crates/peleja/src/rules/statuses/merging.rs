//! Applying a status that the holder already has: merging, waiting behind it, or displacing it.

use crate::content::model::{DurationReapply, Stacking, StatusDef};
use crate::number::Number;
use crate::rules::Application;
use crate::rules::{Clock, Deed, Engine, Fallible, Loss, Space};
use crate::state::{Instance, Scope};

/// Where an application goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Room {
    /// Into the instance in this row.
    Merge(usize),
    Free,
    /// In place of an instance that has just been displaced.
    Vacated,
    /// Nowhere: the holder has `max_instances`, all stronger.
    Outranked,
}

impl StatusDef {
    #[inline]
    fn stacks_merged(&self, held: u32, incoming: u32) -> u32 {
        match self.stacking {
            Stacking::Add | Stacking::Independent => held.saturating_add(incoming),
            Stacking::Replace => incoming,
            Stacking::Highest => held.max(incoming),
        }
        .min(self.max_stacks)
    }

    #[inline]
    fn takes_in(&self, held: &Instance, deed: Deed) -> bool {
        self.stacking != Stacking::Independent && (!self.per_source || held.source == deed.actor)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn make_room(&mut self, incoming: &StatusDef, application: &Application) -> Fallible<Room> {
        if incoming.varies_in_strength() && !self.world.work.outfitting {
            return self.make_room_by_strength(incoming, application);
        }
        let state = &self.world.state;
        let deed = application.deed;
        let mut same = state.instance_rows(deed.target).filter(|&row| self.is_like(row, incoming));
        if incoming.stacking != Stacking::Independent {
            let row = same.find(|&row| incoming.takes_in(&state.instances.rows[row], deed));
            return Ok(row.map_or(Room::Free, Room::Merge));
        }
        match same.next() {
            Some(oldest) if same.count() + 1 >= incoming.max_instances as usize => {
                self.displace(oldest, deed)
            }
            _ => Ok(Room::Free),
        }
    }

    #[inline]
    fn is_like(&self, row: usize, incoming: &StatusDef) -> bool {
        self.status_at(row).identity == incoming.identity
            && self.world.state.instances.rows[row].given.is_open_to_effects()
    }

    /// An application merges only where neither it nor the instance would lose by that. Otherwise it gets an
    /// instance of its own, and the weaker waits behind the stronger.
    #[inline(never)]
    fn make_room_by_strength(&mut self, incoming: &StatusDef, application: &Application) -> Fallible<Room> {
        let deed = application.deed;
        let mut weaker = None;
        let mut weakest = None;
        let mut count = 0;
        let gathers_stacks = incoming.stacking == Stacking::Add && incoming.max_stacks > 1;
        for row in self.world.state.instance_rows(deed.target) {
            let held = self.world.state.instances.rows[row];
            if !self.is_like(row, incoming) {
                continue;
            }
            let strength = self.view().strength_of(&held);
            if incoming.takes_in(&held, deed) {
                let stacks = incoming.stacks_merged(held.stacks, application.stacks);
                let merged = self.strength_with(incoming, application, stacks)?;
                let is_outlasted = self.view().remaining(deed.target, &held) <= application.duration;
                if merged == strength
                    || (gathers_stacks && self.strength_with(incoming, application, held.stacks)? == strength)
                {
                    return Ok(Room::Merge(row));
                } else if merged > strength && (is_outlasted || gathers_stacks) {
                    weaker = weaker.or(Some(row));
                }
            } else if incoming.stacking != Stacking::Independent {
                continue;
            }
            count += 1;
            weakest = weakest.into_iter().chain([(strength, row)]).min();
        }
        if let Some(row) = weaker {
            return Ok(Room::Merge(row));
        }
        let Some((least, row)) = weakest.filter(|_| count >= incoming.max_instances) else {
            return Ok(Room::Free);
        };
        let own = self.strength_with(incoming, application, application.stacks.min(incoming.max_stacks))?;
        if own < least { Ok(Room::Outranked) } else { self.displace(row, deed) }
    }

    /// The strength that an application would give an instance of so many stacks.
    fn strength_with(
        &mut self,
        status: &StatusDef,
        application: &Application,
        stacks: u32,
    ) -> Fallible<Number> {
        let Deed { actor, target, effect } = application.deed;
        let values_at = self.world.work.values.len();
        for &(param, default) in &status.params {
            let value = self.param_value(application, param, default);
            self.world.work.values.push(value);
        }
        let scope = Scope {
            holder: target,
            source: actor,
            effect,
            stacks,
            duration: application.duration,
            values_at: values_at as u32,
            ..Scope::of(actor, target)
        };
        let strength = self.view().value(&status.strength, &scope);
        self.world.work.values.truncate(values_at);
        strength.map_err(|fault| fault.inside(application.version))
    }

    #[inline(never)]
    fn displace(&mut self, row: usize, deed: Deed) -> Fallible<Room> {
        let from = self.world.work.waiting.len();
        self.queue_instance(deed.target, row);
        let scope = Scope { effect: deed.effect, ..Scope::of(deed.actor, deed.target) };
        self.remove_queued(from, Loss::Displaced, &scope)?;
        Ok(Room::Vacated)
    }

    pub fn merge(&mut self, row: usize, application: &Application) -> usize {
        let holder = application.deed.target;
        let status = self.status_at(row);
        let remaining = self.view().remaining(holder, &self.world.state.instances.rows[row]);
        let incoming = application.duration;
        let instance = &mut self.world.state.instances.rows[row];
        instance.source = application.deed.actor;
        instance.custom_data = application.custom_data.unwrap_or(instance.custom_data);
        instance.stacks = status.stacks_merged(instance.stacks, application.stacks);
        let duration = match status.reapply {
            DurationReapply::Preserve => remaining,
            DurationReapply::Refresh => status.default_duration.unwrap_or(incoming),
            DurationReapply::Replace => incoming,
            DurationReapply::Extend => remaining.saturating_add(incoming),
            DurationReapply::Maximum => remaining.max(incoming),
        };
        if duration != remaining {
            self.set_remaining(holder, row, duration);
        }
        if status.restart_interval {
            self.restart_intervals(holder, row);
        }
        row
    }
}
