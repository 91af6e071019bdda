//! Delaying and hastening a unit's next action.

use super::Realtime;
use crate::number::Time;
use crate::rules::{Engine, Space};
use crate::state::{Doing, Who};

impl<S: Space> Engine<'_, Realtime, S> {
    /// Moves the release of its wind-up, or else all that it is waiting for. `later` is negative for sooner.
    pub(super) fn move_next_action(&mut self, unit: Who, later: Time) {
        let now = self.world.work.now;
        let state = &mut self.world.state;
        if state.intents[unit].doing == Doing::WindingUp {
            state.activities[unit].timer = state.activities[unit].timer.moved(now, later);
            return self.wake_up(unit);
        }
        for row in state.ability_rows(unit) {
            if state.abilities[row].cooldown.due() > now {
                state.abilities[row].cooldown = state.abilities[row].cooldown.moved(now, later);
            }
        }
        // A rest is never cut short, or two units that hasten each other would act without end at one moment.
        if later > Time::ZERO {
            let rests_until = &mut state.activities[unit].rests_until;
            *rests_until = now.max(*rests_until).saturating_add(later);
        }
        self.wake_up(unit);
    }
}
