//! Everything that a battle is, as flat tables of `Copy` rows. It holds no rules.
//!
//! Fields that are not serialised follow from the others, or only say where something is kept.

mod abilities;
mod cards;
mod compaction;
mod conduct;
mod course;
mod deciders;
mod facts;
mod fetching;
mod globals;
mod ground;
mod instance;
mod living;
mod luck;
mod masks;
mod order;
mod pending;
mod pool;
mod scope;
mod sides;
mod table;
mod turns_to_come;
mod units;

pub(crate) use abilities::*;
pub(crate) use cards::*;
pub(crate) use conduct::*;
pub(crate) use course::*;
pub use deciders::Focus;
pub(crate) use deciders::{Decider, Manner, Stance};
pub(crate) use facts::*;
pub(crate) use fetching::*;
pub(crate) use globals::*;
pub(crate) use ground::*;
pub(crate) use instance::*;
pub use luck::mix;
pub(crate) use luck::*;
pub(crate) use masks::*;
pub(crate) use order::*;
pub(crate) use pending::*;
pub(crate) use pool::*;
pub(crate) use scope::*;
pub(crate) use sides::*;
pub(crate) use table::*;
pub(crate) use units::*;

use std::sync::Arc;

use crate::content::model::{Compiled, MapDef, OnMaxChange, ResourceDef, Settings, Traits};
use crate::ids::{DenseId, KindId, ResourceId, StatId, no_such_row};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;

/// The value of a resource that the unit does not have.
pub(crate) const LACKED: Number = Number(-1);

/// A straight shot looks no farther than this for the nearest enemy.
pub(crate) const LONGEST_CLEARANCE: Number = Number(32 * crate::number::SCALE);

/// A field that few battles use is left out of the checksum of those that do not.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! state_with_tables {
    ($($(#[$doc:meta])* $name:ident: $table:ty,)*) => {
        #[derive(Clone, Debug, Default)]
        pub(crate) struct State {
            pub globals: Globals,
            committed: Globals,
            pub clock: ClockFacts,
            pub space: SpaceFacts,
            /// As it was at the start.
            pub map: Option<Arc<MapDef>>,
            pub stats_each: usize,
            pub resources_each: usize,
            $($(#[$doc])* pub $name: $table,)*
        }

        impl Journaled for State {
            fn commit(&mut self) {
                self.committed = self.globals;
                $(self.$name.commit();)*
            }

            fn roll_back(&mut self) {
                self.globals = self.committed;
                $(self.$name.roll_back();)*
            }

            fn clear(&mut self) {
                self.globals = Globals::default();
                $(self.$name.clear();)*
            }

            fn copy_from(&mut self, other: &Self) {
                self.globals = other.globals;
                self.committed = other.globals;
                self.clock = other.clock;
                self.space = other.space;
                // Threads share it, and would wait for each other to count their copies.
                if self.map.as_ref().map(Arc::as_ptr) != other.map.as_ref().map(Arc::as_ptr) {
                    self.map.clone_from(&other.map);
                }
                self.stats_each = other.stats_each;
                self.resources_each = other.resources_each;
                $(self.$name.copy_from(&other.$name);)*
            }
        }
    };
}

state_with_tables! {
    units: Table<Unit>,
    profiles: Table<Profile>,
    positions: Table<Point>,
    /// The stored `radius` as geometry takes it: in cells, and within bounds.
    radii: Table<Number>,
    luck: Table<Luck>,
    intents: Table<Intent>,
    activities: Table<Activity>,
    /// It may be shorter than the other tables of units.
    courses: Table<Course>,
    /// For each unit, a time before which none of its instances has a timer due.
    timers: Table<Time>,
    /// Each unit's current stats. One that is live on the unit is stale here.
    stats: Table<Number>,
    resources: Table<Number>,
    abilities: Table<AbilityState>,
    tactics: Table<TacticState>,
    teams: Table<Team>,
    /// See [`Self::living_of`].
    living: Table<u64>,
    initiative: Table<Who>,
    /// The units that share a resource with their teams, in unit order.
    sharers: Table<Who>,
    flights: Table<Flight>,
    timed_effects: Table<TimedEffect>,
    orders: Table<Order>,
    cell_changes: Table<CellChange>,
    instances: Pool<Instance>,
    numbers: Pool<Number>,
    scopes: Pool<Scope>,
    cards: Pool<Card>,
}

impl State {
    pub fn create_teams(&mut self, settings: &Settings) {
        self.teams.extend(std::iter::repeat_n(Team::default(), settings.teams.len()));
        self.ally(&settings.alliances);
        let tallies = &mut self.globals.tallies;
        tallies.next_timer = Time::NEVER;
        tallies.next_timed_effect = Time::NEVER;
        tallies.next_life_change = Time::NEVER;
    }

    /// A commit for when nothing but positions and courses have changed.
    #[inline]
    pub fn commit_positions(&mut self) {
        self.note_jump();
        self.committed.tallies.travel = self.globals.tallies.travel;
        self.positions.commit();
        if !self.courses.is_empty() {
            self.courses.commit();
        }
    }

    /// Units have walked, and none of them farther than this.
    #[inline]
    pub fn note_travel(&mut self, farthest: Number) {
        self.globals.tallies.travel = self.globals.tallies.travel.saturating_add(farthest);
    }

    /// A unit may be anywhere now, or of any size or team.
    #[inline]
    pub fn note_jump(&mut self) {
        self.note_travel(LONGEST_CLEARANCE);
    }

    /// Sizes the unit tables exactly, where growing by doubling would leave up to half unused.
    pub fn reserve_units(&mut self, units: usize) {
        self.units.reserve(units);
        self.profiles.reserve(units);
        self.positions.reserve(units);
        self.radii.reserve(units);
        self.luck.reserve(units);
        self.intents.reserve(units);
        self.activities.reserve(units);
        self.timers.reserve(units);
        self.stats.reserve(units * self.stats_each);
        self.widen_stats(units);
        self.resources.reserve(units * self.resources_each);
    }

    #[inline]
    pub fn everyone(&self) -> impl DoubleEndedIterator<Item = Who> + use<> {
        (0..self.units.len() as u32).map(Who)
    }

    #[inline]
    pub fn is_alive(&self, unit: Who) -> bool {
        self.units.get(unit.index()).is_some_and(|unit| unit.life == Life::Alive)
    }

    #[inline]
    pub fn are_allies(&self, first: Who, second: Who) -> bool {
        self.camp_of(first).has(self.units[second].team)
    }

    /// Whether a vital unit of its team lies dead.
    #[inline]
    pub fn has_lost(&self, unit: Who) -> bool {
        self.teams[usize::from(self.units[unit].team)].vital_dead > 0
    }

    #[inline]
    pub fn with_serial(&self, serial: u32) -> Option<Who> {
        // Until some unit has left, serials and places agree.
        if self.profiles.get(serial as usize).is_some_and(|profile| profile.serial == serial) {
            return Some(Who(serial));
        }
        self.profiles.binary_search_by_key(&serial, |profile| profile.serial).ok().map(Who::at)
    }

    /// Each stat is a column, so that reading one stat of everyone touches little memory.
    #[inline]
    pub fn stat_cell(&self, unit: Who, stat: StatId) -> usize {
        stat.index() * self.globals.tallies.stat_room + unit.index()
    }

    /// Reads a unit's stored stats. The table is found once for all of them.
    #[inline]
    pub fn stored_stats(&self, unit: Who) -> impl Fn(StatId) -> Number + use<'_> {
        let (cells, room) = (&*self.stats, self.globals.tallies.stat_room);
        move |stat| cells[stat.index() * room + unit.index()]
    }

    /// Makes each column of stats long enough for that many units.
    pub fn widen_stats(&mut self, room: usize) {
        let before = self.globals.tallies.stat_room;
        self.globals.tallies.stat_room = room;
        self.stats.extend(std::iter::repeat_n(Number::ZERO, (room - before) * self.stats_each));
        for column in (1..self.stats_each).rev() {
            self.stats.shift(column * before, column * room, before);
        }
    }

    /// `None` if the stat is live on the unit, and so has to be derived.
    #[cfg_attr(for_speed, inline(always))]
    pub fn stored_stat(&self, unit: Who, stat: StatId) -> Option<Number> {
        let traits = self.units[unit].traits;
        if traits.has_any(Traits::ANY_LIVE_STAT) && traits.has_any(Traits::live_stat(stat)) {
            None
        } else {
            Some(self.stats[self.stat_cell(unit, stat)])
        }
    }

    #[inline]
    pub fn store_stat(&mut self, unit: Who, stat: StatId, value: Number) {
        let cell = self.stat_cell(unit, stat);
        self.stats[cell] = value;
        if stat == StatId::RADIUS {
            self.radii[unit] = self.radius_in_cells(value);
        }
    }

    #[inline]
    pub fn radius_in_cells(&self, stat: Number) -> Number {
        self.space.cells(stat).clamp(Number::ZERO, limits::COORDINATE)
    }

    /// One stored stat of every unit.
    #[inline]
    pub fn column(&self, stat: StatId) -> &[Number] {
        &(*self.stats)[self.stat_cell(Who(0), stat)..][..self.units.len()]
    }

    #[inline]
    pub fn resource_cell(&self, unit: Who, resource: ResourceId) -> usize {
        unit.index() * self.resources_each + resource.index()
    }

    /// Where content has resources that follow their maximums, a unit's resources are followed by the maximum that
    /// each last had.
    pub fn known_maximum_cell(&self, unit: Who, resource: ResourceId) -> usize {
        self.resource_cell(unit, resource) + self.resources_each / 2
    }

    /// `None` unless the resource follows its maximum, and the unit has begun a life.
    pub fn known_maximum(&self, unit: Who, def: &ResourceDef) -> Option<Number> {
        let follows = def.on_max_change != OnMaxChange::Keep;
        follows
            .then(|| self.resources[self.known_maximum_cell(unit, def.resource)])
            .filter(|&it| it != LACKED)
    }

    #[inline]
    pub fn resource(&self, unit: Who, resource: ResourceId) -> Option<Number> {
        Some(self.resources[self.resource_cell(unit, resource)]).filter(|&value| value != LACKED)
    }

    #[inline]
    pub fn set_resource(&mut self, unit: Who, resource: ResourceId, value: Number) {
        let cell = self.resource_cell(unit, resource);
        self.resources[cell] = value;
    }

    /// The rows of a unit's instances in the pool.
    #[cfg_attr(for_speed, inline(always))]
    pub fn instance_rows(&self, unit: Who) -> std::ops::Range<usize> {
        let unit = &self.units[unit];
        Run { start: unit.first_instance, len: unit.instances.into() }.range()
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn instances_of(&self, unit: Who) -> &[Instance] {
        self.instances.rows.get(self.instance_rows(unit)).unwrap_or_else(|| no_such_row())
    }

    /// Rows move as instances come and go, so anything that runs effects keeps the id and asks again.
    #[cfg_attr(for_speed, inline(always))]
    pub fn find_instance(&self, holder: Who, id: u64) -> Option<usize> {
        #[cold]
        fn among_many(held: &[Instance], id: u64) -> Option<usize> {
            held.binary_search_by_key(&id, |instance| instance.id).ok()
        }
        let held = self.instances_of(holder);
        let place = if held.len() <= 16 {
            held.iter().position(|instance| instance.id == id)
        } else {
            among_many(held, id)
        };
        place.map(|place| self.instance_rows(holder).start + place)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn add_instance(&mut self, holder: Who, instance: Instance) -> usize {
        let unit = &mut self.units[holder];
        if unit.instances == unit.room {
            let run = Run { start: unit.first_instance, len: unit.room.into() };
            unit.room = (unit.room * 2).max(4);
            unit.first_instance = self.instances.grow(run, unit.room.into()).start;
        }
        let row = unit.first_instance as usize + usize::from(unit.instances);
        unit.instances += 1;
        self.instances.rows[row] = instance;
        row
    }

    /// The instance's extra numbers are left for the caller to release.
    #[cfg_attr(for_speed, inline(always))]
    pub fn take_instance(&mut self, holder: Who, row: usize) -> Instance {
        let instance = self.instances.rows[row];
        let end = self.instance_rows(holder).end;
        self.instances.rows.shift(row + 1, row, end - row - 1);
        self.units[holder].instances -= 1;
        instance
    }

    #[inline]
    pub fn extra(&self, instance: &Instance, place: u32) -> Number {
        self.numbers.rows[(instance.extras + place) as usize]
    }

    #[inline]
    pub fn set_extra(&mut self, row: usize, place: u32, value: Number) {
        self.numbers.rows[(self.instances.rows[row].extras + place) as usize] = value;
    }

    /// The definition that the unit entered the battle with.
    #[inline]
    pub fn original_kind(&self, unit: Who) -> KindId {
        self.profiles[unit].original_kind.unwrap_or(self.units[unit].kind)
    }

    /// Its resources, health first.
    #[inline]
    pub fn resources_of<'a>(
        &self,
        unit: Who,
        content: &'a Compiled,
    ) -> impl Iterator<Item = &'a ResourceDef> + Clone + use<'a> {
        let original = self.profiles[unit].original_kind.map(|kind| &content.kinds[kind]);
        content.kinds[self.units[unit].kind].resources_with(original)
    }

    #[inline]
    pub fn tactic_row(&self, unit: Who, place: usize) -> usize {
        self.units[unit].first_tactic as usize + place
    }
}
