//! Space and action budgets as turn mode has them: there are no positions, so everything is in reach.

use super::{Turns, whole_rounds};
use crate::content::model::{AbilityDef, Actions, Compiled, Projectile};
use crate::number::Time;
use crate::rules::{Arena, Engine, Fallible, Reached, Reason, Search, View};
use crate::state::{Mark, Phase, Scope, State, Who};

impl Arena for Turns {
    const REALTIME: bool = false;

    #[inline]
    fn is_turn_of(state: &State, unit: Who) -> bool {
        state.progress.turn.phase == Phase::Acting && state.progress.turn.unit == unit
    }

    fn last_refusal(view: &View, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<Option<Reason>> {
        Ok(view.spending(actor, ability, mark.unit)?.is_none().then_some(Reason::NoActionLeft))
    }

    fn countable(content: &Compiled, seconds: Time) -> Time {
        whole_rounds(seconds, content.rules.round_seconds)
    }

    fn grant_actions(engine: &mut Engine<Self>, unit: Who, actions: Actions) {
        let state = &mut engine.world.state;
        let held = if Self::is_turn_of(state, unit) {
            &mut state.progress.turn.actions
        } else {
            &mut state.profiles[unit].extra_actions
        };
        *held = held.plus(actions);
    }

    fn gather(engine: &mut Engine<Self>, search: Search) -> Fallible {
        engine.pick_side(search.seeker, search.side);
        Ok(())
    }

    fn nearest(
        &mut self,
        view: &View,
        search: Search,
        mut accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<Who> {
        let mut first = (u64::MAX, Who::NOBODY);
        for unit in view.side_of(search.seeker, search.side) {
            let order = view.state.order_of(unit);
            if order < first.0 && accepts(unit) {
                first = (order, unit);
            }
        }
        Ok(first.1)
    }

    fn launch(engine: &mut Engine<Self>, projectile: &Projectile, scope: &Scope) -> Fallible {
        let (view, target) = (engine.view(), scope.target);
        let passed_by = target.is_somebody()
            && (view.is_hidden_from(scope.actor, target) || !view.holds(&projectile.filter, scope)?);
        if passed_by { Ok(()) } else { engine.run_nested(projectile.effects, *scope, Reached::One(target)) }
    }
}
