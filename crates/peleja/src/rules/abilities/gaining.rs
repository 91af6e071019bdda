//! Gaining an ability that a unit's definition lacks, and losing one.

use std::ops::Range;

use crate::ids::AbilityId;
use crate::limits;
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Reason, Record, Space, View};
use crate::state::{AbilityState, Who};

impl View<'_> {
    /// The places of the abilities that the unit has gained, though it may have lost them since.
    #[inline]
    pub fn gained_places(&self, unit: Who) -> Range<u32> {
        self.kind(unit).abilities.len() as u32..self.state.profiles[unit].abilities
    }

    /// The gained abilities that a unit with no written tactics tries, ahead of its definition's. Behind them, a plain
    /// attack that is always ready would leave them unused.
    #[cfg_attr(for_speed, inline(always))]
    pub fn places_ahead_of_tactics(&self, unit: Who) -> Range<u32> {
        if self.state.globals.tallies.anyone_has_gained && !self.kind(unit).has_written_tactics {
            self.gained_places(unit)
        } else {
            0..0
        }
    }

    /// The ability's place, if the unit can use it with no card.
    fn place_without_card(&self, unit: Who, ability: AbilityId) -> Option<u32> {
        self.place_of(unit, ability).filter(|&place| !self.state.abilities_of(unit)[place as usize].is_lost)
    }

    /// Whether the unit's definition, or an item or a status that it holds, lists the ability.
    fn is_provided(&self, unit: Who, ability: AbilityId) -> bool {
        self.kind(unit).own_abilities().contains(&ability)
            || self.active(unit).any(|(_, status)| status.abilities.contains(&ability))
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn grant_ability(&mut self, deed: Deed, ability: AbilityId) -> Fallible {
        if self.view().place_without_card(deed.target, ability).is_none() {
            self.record(|_| Record::AbilityGranted(deed, ability));
        }
        self.gain_ability(deed.target, ability).map(drop)
    }

    pub fn revoke_ability(&mut self, deed: Deed, ability: AbilityId) -> Fallible {
        if self.view().place_without_card(deed.target, ability).is_some() {
            self.record(|_| Record::AbilityRevoked(deed, ability));
        }
        self.lose_ability(deed.target, ability);
        Ok(())
    }

    /// Gives the ability's place. One that the unit had before keeps its cooldown and its spent charges.
    pub fn gain_ability(&mut self, unit: Who, ability: AbilityId) -> Fallible<u32> {
        let place = self.place_for(unit, ability)?;
        let row = self.world.state.ability_row(unit, place);
        self.world.state.abilities[row].is_granted = Some(true);
        self.set_held(unit, place, true);
        Ok(place)
    }

    /// Tells whether the unit had it. A wind-up or channel of it is interrupted.
    pub fn lose_ability(&mut self, unit: Who, ability: AbilityId) -> bool {
        let Some(place) = self.view().place_without_card(unit, ability) else { return false };
        let row = self.world.state.ability_row(unit, place);
        // Taking back a mere grant must not bar the ability from an item that is found later.
        self.world.state.abilities[row].is_granted = self.view().is_provided(unit, ability).then_some(false);
        self.set_held(unit, place, false);
        true
    }

    /// To be called when what provides the unit's abilities has changed.
    #[inline(never)]
    pub fn settle_abilities(&mut self, unit: Who) -> Fallible {
        for row in self.world.state.instance_rows(unit) {
            for &ability in &self.status_at(row).abilities {
                self.place_for(unit, ability)?;
            }
        }
        for (place, row) in (0..).zip(self.world.state.ability_rows(unit)) {
            let AbilityState { id, is_granted, .. } = self.world.state.abilities[row];
            self.set_held(unit, place, is_granted.unwrap_or_else(|| self.view().is_provided(unit, id)));
        }
        Ok(())
    }

    /// The place of the ability's row, which is added as lost if the unit has never had it.
    pub fn place_for(&mut self, unit: Who, ability: AbilityId) -> Fallible<u32> {
        if let Some(place) = self.world.state.abilities_of(unit).iter().position(|row| row.id == ability) {
            return Ok(place as u32);
        }
        self.add_ability(unit, AbilityState { is_lost: true, ..AbilityState::new(ability) })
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

    fn set_held(&mut self, unit: Who, place: u32, is_held: bool) {
        let state = &mut self.world.state;
        let row = state.ability_row(unit, place);
        if state.abilities[row].is_lost != is_held {
            return;
        }
        state.abilities[row].is_lost = !is_held;
        if !state.abilities[row].is_held()
            && state.intents[unit].is_busy()
            && state.activities[unit].place == place
        {
            self.interrupt(unit, Reason::UnknownAbility);
        }
        if self.world.state.is_alive(unit) {
            self.wake_up(unit);
        }
    }
}
