//! Boundaries: all their triggers fire, and then the durations that count them go down.

use crate::content::model::{Boundary, Traits, When};
use crate::number::Number;
use crate::rules::Firing;
use crate::rules::{Clock, Engine, Fallible, Space};
use crate::state::Who;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// A boundary of a turn battle, for the unit whose turn it is or else for everyone.
    #[cfg_attr(for_speed, inline(always))]
    pub fn cross(&mut self, boundary: Boundary, unit: Option<Who>) -> Fallible {
        let wanted = Traits::fires_at(boundary) | Traits::counts(boundary);
        let concerns = |unit: Who| self.world.state.units[unit].traits.has_any(wanted | Traits::HAS_RIVALS);
        if self.content.traits.has_any(wanted)
            && self.content.rules.boundaries[boundary as usize]
            && (unit.is_none_or(concerns) || self.content.traits.has_any(Traits::COUNTS_ON_SOURCE))
        {
            self.cross_with_instances(boundary, unit, wanted)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn cross_with_instances(&mut self, boundary: Boundary, unit: Option<Who>, wanted: Traits) -> Fallible {
        let from = self.world.work.waiting.len();
        if let Some(unit) = unit {
            self.queue_instances(unit, wanted);
        }
        if unit.is_none() || self.content.traits.has_any(Traits::COUNTS_ON_SOURCE) {
            let wanted = if unit.is_some() { Traits::COUNTS_ON_SOURCE } else { wanted };
            for holder in self.world.state.everyone().filter(|&holder| Some(holder) != unit) {
                self.queue_instances(holder, wanted);
            }
        }
        self.sort_queue(from);
        let end = self.world.work.waiting.len();
        for place in from..end {
            let waiting = self.world.work.waiting[place];
            if unit.is_none_or(|unit| unit == waiting.holder) {
                self.fire_at(boundary, waiting.holder, waiting.instance)?;
            }
        }
        for place in from..end {
            let waiting = self.world.work.waiting[place];
            self.count_down(boundary, waiting.holder, waiting.instance, unit)?;
        }
        self.world.work.waiting.truncate(from);
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn fire_at(&mut self, boundary: Boundary, holder: Who, instance: u64) -> Fallible {
        if !self.world.state.units[holder].traits.has_any(Traits::fires_at(boundary)) {
            return Ok(());
        }
        self.fire_instance(instance, &Firing::timed(When::Boundary(boundary), holder))
    }

    /// `turn_of` is the unit whose boundary this is, if it is not everyone's.
    #[cfg_attr(for_speed, inline(always))]
    pub fn count_down(&mut self, boundary: Boundary, holder: Who, id: u64, turn_of: Option<Who>) -> Fallible {
        let Some(row) = self.world.state.find_instance(holder, id) else { return Ok(()) };
        let state = &self.world.state;
        let status = self.status_at(row);
        let instance = &state.instances.rows[row];
        let owner =
            if status.counts_on_source && state.is_alive(instance.source) { instance.source } else { holder };
        if status.counts != Some(boundary)
            || !state.is_alive(holder)
            || instance.ends == Number::NEVER
            || turn_of.is_some_and(|unit| unit != owner)
        {
            return Ok(());
        }
        let left = instance.ends.saturating_sub(Number::ONE).max(Number::ZERO);
        self.world.state.instances.rows[row].ends = left;
        if left == Number::ZERO {
            self.with_reactions(|engine| engine.expire(holder, row))?;
        }
        Ok(())
    }
}
