//! The abilities that a unit has, or has had.
//!
//! A unit's rows start with its definition's abilities, in order, and go on with those that it has gained. A row
//! stays when its ability is lost, so a place always means the same ability, and losing one refunds nothing.

use std::ops::Range;

use serde::Serialize;

use super::{Countdown, State, Who, is_default};
use crate::content::model::UnitDef;
use crate::ids::AbilityId;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct AbilityState {
    pub cooldown: Countdown,
    pub charges_spent: u32,
    #[serde(skip)]
    pub id: AbilityId,
    /// The unit cannot use it without a card.
    #[serde(skip_serializing_if = "is_default")]
    pub is_lost: bool,
    /// The unit has or can come to have cards of it.
    #[serde(skip_serializing_if = "is_default")]
    pub is_card: bool,
    #[serde(skip)]
    pub in_hand: u16,
    /// Whether it was last granted or revoked. With `None`, the unit has it while its definition, an item or a status
    /// lists it.
    #[serde(skip_serializing_if = "is_default")]
    pub is_granted: Option<bool>,
}

impl AbilityState {
    pub fn new(id: AbilityId) -> Self {
        Self { id, ..Self::default() }
    }

    /// For an ability that the unit uses only by playing cards.
    pub fn of_card(id: AbilityId) -> Self {
        Self { id, is_lost: true, is_card: true, ..Self::default() }
    }

    /// Whether the unit has it now, as its own or in its hand.
    #[cfg_attr(for_speed, inline(always))]
    pub fn is_held(&self) -> bool {
        !self.is_lost || self.in_hand > 0
    }

    /// As a unit of that definition starts with it.
    #[inline]
    pub fn listed_at(place: usize, kind: &UnitDef) -> Self {
        Self { is_lost: place >= kind.own_count, ..Self::new(kind.abilities[place]) }
    }
}

impl State {
    #[inline]
    pub fn ability_row(&self, unit: Who, place: u32) -> usize {
        (self.units[unit].first_ability + place) as usize
    }

    #[inline]
    pub fn ability_rows(&self, unit: Who) -> Range<usize> {
        self.ability_row(unit, 0)..self.ability_row(unit, self.profiles[unit].abilities)
    }

    /// By place, with those that it has lost.
    #[inline]
    pub fn abilities_of(&self, unit: Who) -> &[AbilityState] {
        &(*self.abilities)[self.ability_rows(unit)]
    }

    /// The place and id of each ability that the unit has now.
    #[inline]
    pub fn held_abilities(&self, unit: Who) -> impl Iterator<Item = (u32, AbilityId)> + use<'_> {
        (0..)
            .zip(self.abilities_of(unit))
            .filter(|(_, row)| row.is_held())
            .map(|(place, row)| (place, row.id))
    }

    /// Adds a row after the unit's others, and gives its place.
    pub fn add_ability(&mut self, unit: Who, ability: AbilityState) -> u32 {
        let rows = self.ability_rows(unit);
        let place = rows.len() as u32;
        if self.profiles[unit].spare_abilities == 0 {
            // With room to spare, the rows left behind never outnumber those in use by much.
            let spare = rows.len().clamp(1, u16::MAX.into());
            let start = self.abilities.len();
            self.abilities.extend(std::iter::repeat_n(AbilityState::default(), rows.len() + spare));
            self.abilities.shift(rows.start, start, rows.len());
            self.units[unit].first_ability = start as u32;
            self.profiles[unit].spare_abilities = spare as u16;
        }
        let row = self.ability_row(unit, place);
        self.abilities[row] = ability;
        self.profiles[unit].abilities += 1;
        self.profiles[unit].spare_abilities -= 1;
        let tallies = &mut self.globals.tallies;
        tallies.anyone_has_abilities = true;
        tallies.anyone_has_gained = true;
        tallies.anyone_acts = true;
        place
    }

    /// Closes the gaps between the rows of the units that stay. They are gathered past the end first, since those of a
    /// unit that has gained an ability are out of unit order.
    pub(super) fn compact_abilities(&mut self, stays: impl Fn(Who) -> bool) {
        let end = self.abilities.len();
        for unit in self.everyone().filter(|&unit| stays(unit)) {
            let rows = self.ability_rows(unit);
            self.units[unit].first_ability = (self.abilities.len() - end) as u32;
            self.profiles[unit].spare_abilities = 0;
            rows.for_each(|row| self.abilities.push(self.abilities[row]));
        }
        let kept = self.abilities.len() - end;
        self.abilities.shift(end, 0, kept);
        self.abilities.truncate(kept);
    }
}
