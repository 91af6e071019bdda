//! Space and action budgets as real time has them.

use super::Realtime;
use crate::content::model::{AbilityDef, Actions, Compiled, Projectile, Side, Slot};
use crate::ids::TagId;
use crate::number::{Number, Time};
use crate::rules::{Arena, Engine, Fallible, Reason, Search, View};
use crate::state::{Mark, News, Scope, State, Who};

impl Arena for Realtime {
    const REALTIME: bool = true;

    #[inline]
    fn is_turn_of(_state: &State, _unit: Who) -> bool {
        true
    }

    #[inline(always)]
    fn last_refusal(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<Option<Reason>> {
        let (Some(range), from) = (view.range_of(actor, ability)?, view.state.positions[actor]) else {
            return Ok(None);
        };
        let reached = match mark.point {
            // A point taken from a unit in range is itself beyond the range by up to that unit's radius.
            Some(_) if mark.unit.is_somebody() => true,
            Some(point) => from.is_within(range, point),
            None => view.is_in_range(from, range, mark.unit)?,
        };
        Ok((!reached).then_some(Reason::OutOfRange))
    }

    #[inline]
    fn countable(_content: &Compiled, seconds: Time) -> Time {
        seconds
    }

    fn grant_actions(engine: &mut Engine<Self>, unit: Who, actions: Actions) {
        for (place, &ability) in (0..).zip(&engine.kind(unit).abilities) {
            let ability = &engine.content.abilities[ability];
            let granted = match ability.slot {
                Slot::Utility => actions.utility > 0,
                Slot::Offensive | Slot::Defensive => actions.main > 0 && ability.tags.contains(TagId::ATTACK),
            };
            if granted {
                engine.set_cooldown(unit, place, Time::ZERO);
            }
        }
    }

    fn gather(engine: &mut Engine<Self>, search: Search) -> Fallible {
        let Some(reach) = search.within else {
            engine.pick_side(search.seeker, search.side);
            return Ok(());
        };
        let mut picked = std::mem::take(&mut engine.world.work.picked);
        let from = picked.len();
        let result =
            engine.arena.space.gather(&View::new(engine.content, engine.world), search, reach, &mut picked);
        picked[from..].sort_unstable();
        if search.side == Side::All || engine.world.state.teams.len() > 2 {
            engine.world.state.arrange(&mut picked[from..]);
        }
        engine.world.work.picked = picked;
        result
    }

    #[inline]
    fn nearest(&mut self, view: &View, search: Search, accepts: impl FnMut(Who) -> bool) -> Fallible<Who> {
        self.space.nearest(view, search, accepts)
    }

    #[inline]
    fn launch(engine: &mut Engine<Self>, projectile: &Projectile, scope: &Scope) -> Fallible {
        engine.launch(projectile, scope)
    }

    fn ground_projectiles(engine: &mut Engine<Self>, shooter: Who) {
        for row in 0..engine.world.state.flights.len() {
            let deferred = engine.world.state.flights[row].deferred;
            if deferred.actor == shooter && !deferred.finished {
                engine.fizzle(row, engine.world.state.progress.time);
            }
        }
    }

    fn land_projectiles(engine: &mut Engine<Self>, last_deferred: u64) -> Fallible {
        let mut row =
            engine.world.state.flights.partition_point(|flight| flight.deferred.id <= last_deferred);
        while row < engine.world.state.flights.len() {
            engine.advance(row, Time::NEVER)?;
            row += 1;
        }
        Ok(())
    }

    #[inline]
    fn replan(engine: &mut Engine<Self>, unit: Who) {
        if engine.is_between_ticks() {
            engine.plan_conduct(unit, Number(engine.world.work.now.0 - 1));
            engine.plan_passage(unit);
        }
    }

    #[inline]
    fn moved(&mut self) {
        self.plans_hold = false;
        self.space.moved();
        self.roll_call.distrust();
    }

    fn reappearing(engine: &mut Engine<Self>, unit: Who) {
        engine.fizzle_those_that_lost(unit);
    }

    #[inline]
    fn vanished(&mut self, unit: Who) {
        self.roll_call.tell(unit, News::LOST);
    }

    #[inline]
    fn entered(&mut self, unit: Who) {
        self.plans_hold = false;
        self.space.add(unit);
    }

    #[inline]
    fn left(&mut self, unit: Who) {
        self.space.remove(unit);
        self.roll_call.tell(unit, News::LOST);
    }

    #[inline]
    fn forget(&mut self) {
        self.plans_hold = false;
        self.space.forget();
        self.ranking.distrust();
        self.roll_call.distrust();
    }
}
