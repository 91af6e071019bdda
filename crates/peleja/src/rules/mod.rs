//! What happens in a battle, by subject. The rules ask a [`Clock`] when and a [`Space`] where, and know neither by name.

mod abilities;
mod cards;
mod clock;
mod damage;
mod effects;
mod gear;
mod ground;
mod host;
mod lives;
mod luck;
mod space;
mod stats;
mod statuses;
mod step;

pub use abilities::*;
pub(crate) use cards::*;
pub(crate) use clock::Clock;
pub(crate) use damage::*;
pub(crate) use effects::Reached;
pub(crate) use gear::*;
pub(crate) use ground::*;
pub(crate) use host::*;
pub(crate) use lives::*;
pub(crate) use luck::*;
pub(crate) use space::{Patch, Search, Space, displace_last};
pub use stats::*;
pub(crate) use statuses::*;
pub use step::*;

use std::cell::Cell;

use crate::content::model::{AbilityDef, Compiled, ResourceDef, StatusDef, Tactic, UnitDef};
use crate::ids::AbilityId;
use crate::point::Point;
use crate::state::{Instance, State, Who};

/// A battle's state, with the scratch space that steps work in.
#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    pub state: State,
    pub work: Workspace,
    pub log: Log,
}

/// Reads a battle.
pub(crate) struct View<'a> {
    pub content: &'a Compiled,
    pub state: &'a State,
    pub work: &'a Workspace,
    /// How deep stats are reading stats, and how many influences that has taken.
    nesting: Cell<(u32, u32)>,
    /// The innermost aggregate that is being worked out.
    visit: Option<&'a Visit<'a>>,
    /// How many units and influences aggregates have looked at.
    looks: Cell<u64>,
}

/// Changes a battle.
pub(crate) struct Engine<'a, C, S> {
    pub content: &'a Compiled,
    pub world: &'a mut World,
    pub clock: &'a mut C,
    pub space: &'a mut S,
}

impl<'a> View<'a> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn new(content: &'a Compiled, world: &'a World) -> Self {
        Self {
            content,
            state: &world.state,
            work: &world.work,
            nesting: Cell::new((0, 0)),
            visit: None,
            looks: Cell::new(0),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.state.units[unit].kind]
    }

    #[inline]
    pub fn original_kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.state.original_kind(unit)]
    }

    /// Takes a slow path on a copy. The address of this view is then never taken, so it stays in registers.
    #[cfg_attr(for_speed, inline(always))]
    pub fn on_a_copy<T>(&self, slow: impl FnOnce(&Self) -> T) -> T {
        let copy = Self { nesting: self.nesting.clone(), looks: self.looks.clone(), ..*self };
        let result = slow(&copy);
        self.nesting.set(copy.nesting.get());
        self.looks.set(copy.looks.get());
        result
    }

    /// A unit's active instances, each with its definition.
    #[inline]
    pub fn active(
        &self,
        unit: Who,
    ) -> impl DoubleEndedIterator<Item = (&'a Instance, &'a StatusDef)> + use<'a> {
        let content = self.content;
        let instances = self.state.instances_of(unit).iter().filter(|instance| instance.active);
        instances.map(move |instance| (instance, &content.versions[instance.version]))
    }
}

impl<'a, C: Clock, S: Space> Engine<'a, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn view(&self) -> View<'_> {
        View::new(self.content, self.world)
    }

    #[inline]
    pub fn kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.world.state.units[unit].kind]
    }

    #[inline]
    pub fn original_kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.world.state.original_kind(unit)]
    }

    #[inline]
    pub fn resources_of(&self, unit: Who) -> impl Iterator<Item = &'a ResourceDef> + Clone + use<'a, C, S> {
        self.world.state.resources_of(unit, self.content)
    }

    #[inline]
    pub fn ability_at(&self, unit: Who, place: u32) -> (AbilityId, &'a AbilityDef) {
        let ability = self.world.state.abilities[self.world.state.ability_row(unit, place)].id;
        (ability, &self.content.abilities[ability])
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn known(&self, unit: Who, place: u32) -> Known<'a> {
        let (id, def) = self.ability_at(unit, place);
        Known { place, id, def }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn used_by(&self, tactic: &Tactic) -> Known<'a> {
        Known { place: tactic.place, id: tactic.ability, def: &self.content.abilities[tactic.ability] }
    }

    #[inline]
    pub fn move_to(&mut self, unit: Who, to: Point) -> Fallible {
        if !to.is_on_the_field() {
            return Err(Limit::Coordinates.into());
        }
        self.world.state.positions[unit] = to;
        self.world.state.outdate_leg(unit);
        self.world.work.disturbed = true;
        self.note_move();
        Ok(())
    }

    /// A unit's position has changed.
    #[inline]
    pub fn note_move(&mut self) {
        self.clock.moved();
        self.world.state.note_jump();
        self.note_walking();
    }

    /// The same, where the clock has moved units and so knows of it.
    #[inline]
    pub fn note_walking(&mut self) {
        self.space.moved();
        self.world.work.auras_hold.moved();
    }

    /// The state has been replaced or a radius has changed, so nothing derived from it can be trusted.
    #[inline]
    pub fn forget_derived(&mut self) {
        self.clock.forget();
        self.space.forget();
        self.world.state.note_jump();
        self.world.work.auras_hold = AurasHold::NoLonger;
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn status_at(&self, row: usize) -> &'a StatusDef {
        &self.content.versions[self.world.state.instances.rows[row].version]
    }
}
