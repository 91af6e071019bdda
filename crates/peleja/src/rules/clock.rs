//! What the rules ask of a clock: when things happen.
//!
//! A method with a body is news that a clock may have no use for.

use super::{Engine, Fallible, Space, TurnChange, View, Workspace, World};
use crate::content::model::{AbilityDef, Actions, Compiled, Scenario};
use crate::effects::Projectile;
use crate::number::Time;
use crate::state::{Activity, ClockFacts, Instance, Mark, Scope, State, Who};

pub(crate) trait Clock: Sized {
    const FACTS: ClockFacts;

    /// Plays one step, in which a unit with a choice to make follows its tactics.
    fn step<S: Space>(engine: &mut Engine<Self, S>, scenario: &Scenario) -> Fallible;
    /// Whether the next step must wait for the host or a player.
    fn waits(view: &View, scenario: &Scenario) -> bool;
    /// After a step: every moment before this one has been played.
    fn played_until(content: &Compiled, state: &State) -> Time;

    // Actions.

    fn is_turn_of(state: &State, unit: Who) -> bool;
    fn has_action_left(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<bool>;
    /// False only if [`Self::has_action_left`] is false for every target.
    fn might_have_action_left(_view: &View, _actor: Who, _ability: &AbilityDef) -> bool {
        true
    }
    fn grant_actions<S: Space>(engine: &mut Engine<Self, S>, unit: Who, actions: Actions);
    fn change_turn<S: Space>(
        engine: &mut Engine<Self, S>,
        unit: Who,
        how: TurnChange,
        count: u32,
    ) -> Fallible;
    /// The part of `seconds` that a cooldown counts.
    fn countable(content: &Compiled, seconds: Time) -> Time;
    /// Whether using the ability now would start with a wait.
    fn winds_up(view: &View, actor: Who, ability: &AbilityDef) -> Fallible<bool>;
    /// Something that was due at `moment` is being played.
    fn reach_moment(_work: &mut Workspace, _moment: Time) {}
    /// A unit's attack speed may have changed.
    fn follow_attack_speed<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) -> Fallible {
        Ok(())
    }
    /// A status with constraints has come or gone.
    fn constraints_changed(_world: &mut World, _unit: Who) {}
    /// Something that a unit's choice depends on may have changed.
    fn reconsider<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) {}
    /// When a unit can next act may have changed.
    fn replan<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) {}
    /// A unit has dropped its wind-up or channel, because the target died.
    fn lost_its_target(_world: &mut World, _unit: Who) {}

    /// On a map whose cells are counted: the few walks that a player should weigh.
    fn walks_worth_trying(_view: &View, _actor: Who) -> Fallible<Vec<super::Move>> {
        Ok(Vec::new())
    }

    // Cards.

    /// Whether a hand is kept full, and played cards go to the back of the draw pile.
    const CYCLES_DECKS: bool = false;
    /// When what is done to a card for a turn ends by itself.
    fn turn_lapses(_content: &Compiled, _now: Time) -> Time {
        Time::NEVER
    }

    // Timers.

    /// When an instance next has boundaries of its own, later than `after`. Never, if it shares the battle's.
    fn next_own_boundary(content: &Compiled, instance: &Instance, after: Time) -> Time;
    /// An instance is new, or its deadlines have moved.
    fn schedule<S: Space>(engine: &mut Engine<Self, S>, holder: Who, row: usize, is_new: bool);
    /// A unit has a timer that the pass under way will not reach.
    fn note_later_timer(_state: &mut State, _holder: Who, _due: Time) {}
    /// Something is about to happen to a unit.
    fn regenerate_until_now<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) -> Fallible {
        Ok(())
    }

    // Projectiles.

    fn launch<S: Space>(engine: &mut Engine<Self, S>, projectile: &Projectile, scope: &Scope) -> Fallible;
    /// Fizzles all of a unit's projectiles.
    fn ground_projectiles<S: Space>(_engine: &mut Engine<Self, S>, _shooter: Who) {}
    /// For previews: takes the projectiles launched after `last_deferred` to their ends, with nobody moving.
    fn land_projectiles<S: Space>(_engine: &mut Engine<Self, S>, _last_deferred: u64) -> Fallible {
        Ok(())
    }

    // Lives.

    /// The last moment, up to `now`, at which summons whose lifetimes were over had to leave.
    fn lifetimes_judged_at(content: &Compiled, now: Time) -> Time;
    fn came_to_life<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) {}
    /// A unit is being summoned.
    fn summoned(_activity: &mut Activity, _now: Time) {}
    /// A unit has died, left or become untargetable.
    fn target_lost(&mut self, _unit: Who) {}
    /// A dead or untargetable unit is about to stop being so. What was flying at it has still lost it.
    fn reappearing<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) {}
    /// A vital unit of this unit's team has died, or the last such has been revived.
    fn team_lost_or_recovered<S: Space>(_engine: &mut Engine<Self, S>, _unit: Who) {}

    /// A unit's health or agility may have changed.
    fn fitness_changed(&mut self, _unit: Who) {}
    /// A unit's position has changed.
    fn moved(&mut self) {}
    /// Nothing that it has derived from the state can be trusted.
    fn forget(&mut self) {}
}
