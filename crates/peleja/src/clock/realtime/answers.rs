//! How real time answers the rules.

use super::{BEAT, Realtime};
use crate::content::model::{AbilityDef, Actions, Compiled, Scenario, Slot};
use crate::effects::Projectile;
use crate::ids::{DenseId, TagId};
use crate::number::{Number, Time};
use crate::rules::{Clock, Engine, Fallible, OrOverflow, Space, TurnChange, View, Workspace, World};
use crate::state::{Activity, Changes, ClockFacts, Instance, Mark, Scope, State, Who};

impl Clock for Realtime {
    const FACTS: ClockFacts = ClockFacts {
        is_realtime: true,
        holders_keep_their_own_time: false,
        crit_chance: Number::ZERO,
        boss_crit_bonus: Number::ZERO,
    };

    #[inline]
    fn step<S: Space>(engine: &mut Engine<Self, S>, scenario: &Scenario) -> Fallible {
        engine.tick(scenario)
    }

    #[inline]
    fn waits(view: &View, _scenario: &Scenario) -> bool {
        view.state.globals.tallies.has_players && view.state.teams_to_review().next().is_some()
    }

    fn played_until(content: &Compiled, state: &State) -> Time {
        let ticks = Number(state.globals.steps as i64);
        ticks.checked_scale(Number::ONE.0, content.rules.tick_rate.into()).unwrap_or(Time::NEVER)
    }

    #[inline]
    fn is_turn_of(_state: &State, _unit: Who) -> bool {
        true
    }

    #[inline]
    fn has_action_left(_view: &View, _actor: Who, _ability: &AbilityDef, _mark: Mark) -> Fallible<bool> {
        Ok(true)
    }

    fn grant_actions<S: Space>(engine: &mut Engine<Self, S>, unit: Who, actions: Actions) {
        for place in 0..engine.world.state.profiles[unit].abilities {
            let ability = engine.ability_at(unit, place).1;
            let granted = match ability.slot {
                Slot::Utility => actions.utility > 0,
                Slot::Offensive | Slot::Defensive => actions.main > 0 && ability.tags.contains(TagId::ATTACK),
            };
            if granted {
                engine.set_cooldown(unit, place, Time::ZERO);
            }
        }
    }

    /// A turn is a round's time, or the use of what it would have used. A place in the order is a second.
    fn change_turn<S: Space>(
        engine: &mut Engine<Self, S>,
        unit: Who,
        how: TurnChange,
        count: u32,
    ) -> Fallible {
        match how {
            TurnChange::Delay | TurnChange::Hasten => {
                let seconds = Number::from(count).min(engine.content.rules.round_seconds);
                let later = if how == TurnChange::Delay { seconds } else { Number(-seconds.0) };
                engine.move_next_action(unit, later);
            }
            TurnChange::Grant => Self::grant_actions(engine, unit, Actions { main: 1, utility: 1 }),
            TurnChange::Skip => {
                let pause =
                    engine.content.rules.round_seconds.checked_scale(count.into(), 1).or_overflow()?;
                let rests_until = &mut engine.world.state.activities[unit].rests_until;
                *rests_until = engine.world.work.now.max(*rests_until).saturating_add(pause);
                engine.wake_up(unit);
            }
        }
        Ok(())
    }

    #[inline]
    fn countable(_content: &Compiled, seconds: Time) -> Time {
        seconds
    }

    const CYCLES_DECKS: bool = true;

    /// With the round.
    fn turn_lapses(content: &Compiled, now: Time) -> Time {
        let round = content.rules.round_seconds;
        Number(now.0 - now.0 % round.0).saturating_add(round)
    }

    fn winds_up(view: &View, actor: Who, ability: &AbilityDef) -> Fallible<bool> {
        Ok(view.optional_for(&ability.windup, actor)? > Some(Number::ZERO))
    }

    #[inline]
    fn reach_moment(work: &mut Workspace, moment: Time) {
        work.now = moment;
    }

    #[inline]
    fn follow_attack_speed<S: Space>(engine: &mut Engine<Self, S>, unit: Who) -> Fallible {
        engine.retime_attacks(unit)
    }

    /// A wind-up that follows a constraint counts from when that ended.
    #[inline]
    fn constraints_changed(world: &mut World, unit: Who) {
        let activity = &mut world.state.activities[unit];
        activity.free_since = activity.free_since.max(world.work.now);
    }

    #[inline]
    fn reconsider<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.wake_up(unit);
    }

    #[inline]
    fn replan<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        if engine.is_between_ticks() {
            engine.plan_conduct(unit, Number(engine.world.work.now.0 - 1));
            engine.plan_life_change(unit);
        }
    }

    /// How soon a death is noticed depends on the tick rate, so what follows waits for a beat, which does not.
    fn lost_its_target(world: &mut World, unit: Who) {
        let now = world.work.now.0;
        let rests_until = &mut world.state.activities[unit].rests_until;
        *rests_until = Number(now + (-now).rem_euclid(BEAT.0)).max(*rests_until);
    }

    #[inline]
    fn next_own_boundary(content: &Compiled, instance: &Instance, after: Time) -> Time {
        let round = content.rules.round_seconds.0;
        let age = after.saturating_sub(instance.applied_at).0.max(0);
        instance.applied_at.saturating_add(Time::from_millionths((age / round + 1).saturating_mul(round)))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn schedule<S: Space>(engine: &mut Engine<Self, S>, holder: Who, row: usize, is_new: bool) {
        // Boundaries never move, and queueing them twice would fire them twice.
        let [interval, boundaries, expiry] = engine.deadlines(row, engine.world.work.now);
        engine.enqueue(holder, row, [interval, if is_new { boundaries } else { Time::NEVER }, expiry]);
    }

    #[inline]
    fn note_later_timer(state: &mut State, holder: Who, due: Time) {
        if due < state.timers[holder] {
            state.timers[holder] = due;
            state.globals.tallies.next_timer = state.globals.tallies.next_timer.min(due);
        }
    }

    #[inline]
    fn regenerate_until_now<S: Space>(engine: &mut Engine<Self, S>, unit: Who) -> Fallible {
        if engine.world.work.regenerated.is_empty() { Ok(()) } else { engine.catch_up(unit) }
    }

    #[inline]
    fn launch<S: Space>(engine: &mut Engine<Self, S>, projectile: &Projectile, scope: &Scope) -> Fallible {
        engine.launch(projectile, scope)
    }

    fn ground_projectiles<S: Space>(engine: &mut Engine<Self, S>, shooter: Who) {
        for row in 0..engine.world.state.flights.len() {
            let deferred = engine.world.state.flights[row].deferred;
            if deferred.actor == shooter && !deferred.finished {
                engine.fizzle(row, engine.world.state.globals.time);
            }
        }
    }

    fn land_projectiles<S: Space>(engine: &mut Engine<Self, S>, last_deferred: u64) -> Fallible {
        let mut row =
            engine.world.state.flights.partition_point(|flight| flight.deferred.id <= last_deferred);
        while row < engine.world.state.flights.len() {
            engine.advance(row, Time::NEVER)?;
            row += 1;
        }
        Ok(())
    }

    fn lifetimes_judged_at(_content: &Compiled, now: Time) -> Time {
        now
    }

    #[inline]
    fn came_to_life<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.start_regenerating();
        if let Some(regenerated) = engine.world.work.regenerated.get_mut(unit.index()) {
            *regenerated = engine.world.work.now;
        }
        engine.clock.plans_hold = false;
        engine.world.state.note_jump();
        Self::replan(engine, unit);
    }

    fn summoned(activity: &mut Activity, now: Time) {
        activity.rests_until = now.saturating_add(BEAT);
    }

    #[inline]
    fn target_lost(&mut self, unit: Who) {
        self.wake_list.tell(unit, Changes::LOST);
    }

    fn reappearing<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.fizzle_those_that_lost(unit);
    }

    fn team_lost_or_recovered<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.wake_team_of(unit);
    }

    #[inline]
    fn moved(&mut self) {
        self.plans_hold = false;
        self.wake_list.distrust();
    }

    #[inline]
    fn forget(&mut self) {
        self.moved();
        self.ranking.distrust();
    }
}
