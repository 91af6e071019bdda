//! Resources that one unit keeps for its team.

use crate::ids::ResourceId;
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Space, View};
use crate::state::{Life, Who};

impl View<'_> {
    /// The teammate whose resource a unit uses, or else the unit itself.
    #[inline]
    pub fn keeper(&self, unit: Who, resource: ResourceId) -> Who {
        if self.state.sharers.is_empty() || self.state.resource(unit, resource).is_some() {
            return unit;
        }
        let units = &self.state.units;
        let keeps_it = |&sharer: &Who| {
            units[sharer].team == units[unit].team
                && matches!(units[sharer].life, Life::Alive | Life::Dead)
                && self
                    .original_kind(sharer)
                    .resources
                    .iter()
                    .any(|def| def.resource == resource && def.shared)
        };
        self.state.sharers.iter().copied().find(keeps_it).unwrap_or(unit)
    }

    /// How much a unit has of a resource, its own or its team's.
    #[cfg_attr(for_speed, inline(always))]
    pub fn usable(&self, unit: Who, resource: ResourceId) -> Option<Number> {
        self.state
            .resource(unit, resource)
            .or_else(|| self.on_a_copy(|view| view.of_the_team(unit, resource)))
    }

    #[cold]
    fn of_the_team(&self, unit: Who, resource: ResourceId) -> Option<Number> {
        self.state.resource(self.keeper(unit, resource), resource)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// [`View::keeper`], for a change to the resource.
    #[inline]
    pub fn reach_keeper(&mut self, unit: Who, resource: ResourceId) -> Fallible<Who> {
        let keeper = self.view().keeper(unit, resource);
        if keeper != unit {
            C::regenerate_until_now(self, keeper)?;
        }
        Ok(keeper)
    }
}
