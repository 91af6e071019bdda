//! How turns answer the rules.

use super::{Turns, whole_rounds};
use crate::content::model::{AbilityDef, Actions, Compiled, Scenario};
use crate::effects::Projectile;
use crate::number::{Number, Time};
use crate::rules::{Clock, Engine, Fallible, Move, Space, TurnChange, View};
use crate::state::{ClockFacts, Decider, Instance, Mark, Phase, Scope, State, Who};

impl Clock for Turns {
    const FACTS: ClockFacts = ClockFacts {
        is_realtime: false,
        holders_keep_their_own_time: true,
        crit_chance: Number::from_millionths(20_000),
        boss_crit_bonus: Number::from_millionths(50_000),
    };

    #[cfg_attr(for_speed, inline(always))]
    fn step<S: Space>(engine: &mut Engine<Self, S>, scenario: &Scenario) -> Fallible {
        engine.step(scenario)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn waits(view: &View, scenario: &Scenario) -> bool {
        view.chooser(scenario, |unit| unit.decider != Decider::Tactics).is_some()
    }

    fn played_until(content: &Compiled, state: &State) -> Time {
        let globals = &state.globals;
        let has_ended = globals.turn.phase == Phase::StartRound;
        if has_ended { globals.time.saturating_add(content.rules.round_seconds) } else { globals.time }
    }

    #[inline]
    fn is_turn_of(state: &State, unit: Who) -> bool {
        state.globals.turn.phase == Phase::Acting && state.globals.turn.unit == unit
    }

    fn has_action_left(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool> {
        Ok(view.spending(actor, ability, mark.unit)?.is_some())
    }

    #[inline]
    fn might_have_action_left(view: &View, actor: Who, ability: &AbilityDef) -> bool {
        view.affordable_slots() & ability.slot_bit != 0
            || (view.might_afford(ability) && view.might_outpace_anyone(actor))
    }

    fn grant_actions<S: Space>(engine: &mut Engine<Self, S>, unit: Who, actions: Actions) {
        let state = &mut engine.world.state;
        let held = if Self::is_turn_of(state, unit) {
            &mut state.globals.turn.actions
        } else {
            &mut state.profiles[unit].extra_actions
        };
        *held = held.plus(actions);
    }

    fn change_turn<S: Space>(
        engine: &mut Engine<Self, S>,
        unit: Who,
        how: TurnChange,
        count: u32,
    ) -> Fallible {
        engine.change_turn(unit, how, count)
    }

    fn countable(content: &Compiled, seconds: Time) -> Time {
        whole_rounds(seconds, content.rules.round_seconds)
    }

    fn winds_up(_view: &View, _actor: Who, _ability: &AbilityDef) -> Fallible<bool> {
        Ok(false)
    }

    #[inline]
    fn next_own_boundary(_content: &Compiled, _instance: &Instance, _after: Time) -> Time {
        Time::NEVER
    }

    /// Only the instances for which a turn's time is passing have timers running.
    #[cfg_attr(for_speed, inline(always))]
    fn schedule<S: Space>(engine: &mut Engine<Self, S>, holder: Who, row: usize, _is_new: bool) {
        let state = &engine.world.state;
        let work = &engine.world.work;
        let turn = &state.globals.turn;
        if work.passing.is_some() && holder == turn.unit && state.instances.rows[row].id <= turn.last_instance
        {
            engine.enqueue(holder, row, engine.deadlines(row, Time::ZERO));
        }
    }

    fn launch<S: Space>(engine: &mut Engine<Self, S>, projectile: &Projectile, scope: &Scope) -> Fallible {
        engine.shoot(projectile, scope)
    }

    fn walks_worth_trying(view: &View, actor: Who) -> Fallible<Vec<Move>> {
        view.vantages(actor)
    }

    #[inline]
    fn came_to_life<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.clock.muster.note(unit);
    }

    #[inline]
    fn target_lost(&mut self, unit: Who) {
        self.muster.note(unit);
    }

    fn reappearing<S: Space>(engine: &mut Engine<Self, S>, unit: Who) {
        engine.clock.muster.note(unit);
    }

    #[cfg_attr(for_speed, inline(always))]
    fn fitness_changed(&mut self, unit: Who) {
        self.muster.note(unit);
    }

    #[inline]
    fn forget(&mut self) {
        self.muster.forget();
    }

    /// At the end of the round before.
    fn lifetimes_judged_at(content: &Compiled, now: Time) -> Time {
        now.saturating_sub(content.rules.round_seconds)
    }
}
