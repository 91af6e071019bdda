//! The rules that both modes share. They reach space and action budgets only through [`Arena`].

mod acting;
mod auras;
mod boundaries;
mod census;
mod chance;
mod damage;
mod deaths;
mod deferral;
mod effects;
mod endings;
mod evaluate;
pub(crate) mod exploration;
mod fault;
mod healing;
mod influences;
mod instances;
mod interception;
mod interventions;
mod legality;
mod lives;
mod merging;
mod outfitting;
mod record;
mod refitting;
mod regeneration;
mod resources;
mod settling;
mod shields;
mod tactics;
mod timer_queue;
mod timers;
mod trace;
mod triggers;
mod verdict;
mod weighing;
mod workspace;

pub(crate) use census::{Arrival, hash_name};
pub(crate) use chance::{Fate, Script as RuledLuck};
pub(crate) use effects::{Reached, circle_point};
pub(crate) use fault::*;
pub use legality::Reason;
pub(crate) use legality::{Known, Refused, Sights};
pub(crate) use record::*;
pub use record::{Loss, Motion};
pub(crate) use refitting::{Outfit, Upgraded};
pub(crate) use tactics::Choice;
pub use trace::Stage;
pub(crate) use trace::{Line, Tracer};
pub(crate) use weighing::SummonRise;
pub(crate) use workspace::*;

use std::cell::Cell;

use crate::content::model::{AbilityDef, Actions, Compiled, Projectile, Side, StatusDef, Tactic, UnitDef};
use crate::ids::AbilityId;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::state::{Instance, Mark, Scope, State, Who};

/// In real time tactics look around this often, whatever the tick rate.
pub(crate) const BEAT: Time = Time::from_millionths(50_000);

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
}

/// Changes a battle.
pub(crate) struct Engine<'a, A> {
    pub content: &'a Compiled,
    pub world: &'a mut World,
    pub arena: &'a mut A,
}

/// Who is looking for units, and where.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub seeker: Who,
    pub side: Side,
    pub around: Point,
    /// `None` is anywhere.
    pub within: Option<Number>,
}

/// What differs between the modes.
pub(crate) trait Arena: Sized {
    const REALTIME: bool;

    fn is_turn_of(state: &State, unit: Who) -> bool;
    /// The last reasons of legality: range, and the actions left.
    fn last_refusal(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<Option<Reason>>;
    /// The part of `seconds` that a cooldown counts.
    fn countable(content: &Compiled, seconds: Time) -> Time;
    fn grant_actions(engine: &mut Engine<Self>, unit: Who, actions: Actions);

    /// Adds the living units in reach to the stack of picked units, in battle order.
    fn gather(engine: &mut Engine<Self>, search: Search) -> Fallible;
    /// The nearest living unit that `accepts`, and the first in battle order on a tie.
    fn nearest(&mut self, view: &View, search: Search, accepts: impl FnMut(Who) -> bool) -> Fallible<Who>;
    fn launch(engine: &mut Engine<Self>, projectile: &Projectile, scope: &Scope) -> Fallible;
    /// Fizzles all of a unit's projectiles.
    fn ground_projectiles(_engine: &mut Engine<Self>, _shooter: Who) {}
    /// For previews: takes the projectiles launched after `last_deferred` to their ends, with nobody moving.
    fn land_projectiles(_engine: &mut Engine<Self>, _last_deferred: u64) -> Fallible {
        Ok(())
    }

    /// When a unit can next act, or its being alive, may have changed.
    fn replan(_engine: &mut Engine<Self>, _unit: Who) {}
    /// A unit's position has changed.
    fn moved(&mut self) {}
    /// A dead or untargetable unit is about to stop being so. What was flying at it has still lost it.
    fn reappearing(_engine: &mut Engine<Self>, _unit: Who) {}
    /// A unit has become untargetable.
    fn vanished(&mut self, _unit: Who) {}
    /// A unit has come to life.
    fn entered(&mut self, _unit: Who) {}
    /// A unit has stopped living.
    fn left(&mut self, _unit: Who) {}
    /// The state has been replaced or a radius has changed, so nothing derived from it can be trusted.
    fn forget(&mut self) {}
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(content: &'a Compiled, world: &'a World) -> Self {
        Self { content, state: &world.state, work: &world.work, nesting: Cell::new((0, 0)) }
    }

    #[inline(always)]
    pub fn kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.state.units[unit].kind]
    }

    /// Takes a slow path on a copy. The address of this view is then never taken, so it stays in registers.
    #[inline(always)]
    fn apart<T>(&self, slow: impl FnOnce(&Self) -> T) -> T {
        let copy = Self { nesting: self.nesting.clone(), ..*self };
        let result = slow(&copy);
        self.nesting.set(copy.nesting.get());
        result
    }

    /// A unit's active instances, each with its definition.
    #[inline(always)]
    pub fn active(
        &self,
        unit: Who,
    ) -> impl DoubleEndedIterator<Item = (&'a Instance, &'a StatusDef)> + use<'a> {
        let content = self.content;
        let instances = self.state.instances_of(unit).iter().filter(|instance| instance.active);
        instances.map(move |instance| (instance, &content.versions[instance.version]))
    }
}

impl<'a, A: Arena> Engine<'a, A> {
    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        View::new(self.content, self.world)
    }

    #[inline(always)]
    pub fn kind(&self, unit: Who) -> &'a UnitDef {
        &self.content.kinds[self.world.state.units[unit].kind]
    }

    #[inline(always)]
    pub fn ability_at(&self, unit: Who, place: u32) -> (AbilityId, &'a AbilityDef) {
        let ability = self.kind(unit).abilities[place as usize];
        (ability, &self.content.abilities[ability])
    }

    #[inline(always)]
    pub fn known(&self, unit: Who, place: u32) -> Known<'a> {
        let (id, def) = self.ability_at(unit, place);
        Known { place, id, def }
    }

    #[inline(always)]
    pub fn used_by(&self, tactic: &Tactic) -> Known<'a> {
        Known { place: tactic.place, id: tactic.ability, def: &self.content.abilities[tactic.ability] }
    }

    #[inline(always)]
    pub fn status_at(&self, row: usize) -> &'a StatusDef {
        &self.content.versions[self.world.state.instances.rows[row].version]
    }
}
