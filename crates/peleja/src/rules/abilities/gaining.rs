//! Gaining an ability that a unit's definition lacks, and losing one.

use std::ops::Range;

use crate::ids::AbilityId;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Limit, Reason, Space, View};
use crate::state::{AbilityState, Who};

impl View<'_> {
    /// The places of the abilities that the unit has gained, though it may have lost them since.
    #[inline]
    pub fn gained_places(&self, unit: Who) -> Range<u32> {
        self.kind(unit).abilities.len() as u32..self.state.profiles[unit].abilities
    }

    /// The gained abilities that a unit with no written tactics tries, ahead of its definition's. Behind them, a plain
    /// attack that is always ready would leave them unused.
    #[inline(always)]
    pub fn places_ahead_of_tactics(&self, unit: Who) -> Range<u32> {
        if self.state.globals.tallies.anyone_has_gained && !self.kind(unit).has_written_tactics {
            self.gained_places(unit)
        } else {
            0..0
        }
    }
}

#[cfg_attr(not(test), expect(dead_code, reason = "no effect gives or takes an ability"))]
impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Gives the ability's place. One that the unit had before keeps its cooldown and its spent charges.
    pub fn gain_ability(&mut self, unit: Who, ability: AbilityId) -> Fallible<u32> {
        let state = &self.world.state;
        let place = match state.abilities_of(unit).iter().position(|row| row.id == ability) {
            Some(place) => {
                let row = state.ability_row(unit, place as u32);
                self.world.state.abilities[row].is_lost = false;
                place as u32
            }
            None => self.add_ability(unit, AbilityState::new(ability))?,
        };
        self.wake_up(unit);
        Ok(place)
    }

    pub fn add_ability(&mut self, unit: Who, ability: AbilityState) -> Fallible<u32> {
        if self.view().gained_places(unit).len() >= limits::COUNT as usize {
            return Err(Limit::GainedAbilities.into());
        }
        let place = self.world.state.add_ability(unit, ability);
        // Nothing follows the attack speed of a unit without abilities.
        C::follow_attack_speed(self, unit)?;
        Ok(place)
    }

    /// Tells whether the unit had it. A wind-up or channel of it is interrupted.
    pub fn lose_ability(&mut self, unit: Who, ability: AbilityId) -> bool {
        let Some(place) = self.view().place_of(unit, ability) else { return false };
        let state = &mut self.world.state;
        let row = state.ability_row(unit, place);
        if std::mem::replace(&mut state.abilities[row].is_lost, true) {
            return false;
        }
        if state.intents[unit].is_busy() && state.activities[unit].place == place {
            self.interrupt(unit, Reason::UnknownAbility);
        }
        self.wake_up(unit);
        true
    }
}
