//! Read-only views of a battle. Each borrows it, and costs nothing until something is asked.

mod cards;
mod ground;
mod label;
mod map;
mod parts;
mod unit;

pub use cards::Card;
pub use ground::{Projectile, Zone};
pub(super) use label::PlacedLabels;
pub use map::{Map, NamedPlace, Terrain};
pub use parts::{Ability, ActionsLeft, Activity, Intention, Resource, Status};
pub use unit::Unit;

use serde::{Serialize, Serializer};

use super::{Battle, Error, UnitId};

use crate::state::{Life, Phase, Who};

/// A team. It serialises as its name.
#[derive(Clone, Copy)]
pub struct Team<'a> {
    battle: &'a Battle,
    index: usize,
}

impl<'a> Team<'a> {
    /// Its key in `teams`.
    pub fn name(&self) -> &'a str {
        &self.battle.blueprint.scenario.settings.teams[self.index]
    }

    /// Its place in [`Battle::teams`].
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// Who [gets](Battle::set_team_control) the units that join it.
    pub fn control(&self) -> super::Control {
        self.battle.world.state.teams[self.index].control
    }

    /// The other teams of its alliance.
    pub fn allies(&self) -> impl Iterator<Item = Team<'a>> + use<'a> {
        let battle = self.battle;
        crate::state::places_in(battle.world.state.teams[self.index].allies).map(|ally| battle.team_at(ally))
    }

    /// Whether it is the other team, or allied with it.
    #[inline]
    pub fn sides_with(&self, other: Team<'_>) -> bool {
        self.battle.world.state.camp(self.index as u16).has(other.index as u16)
    }

    /// Whether it has won, alone or in an alliance.
    pub fn has_won(&self) -> bool {
        self.battle.winner().is_some_and(|winner| self.sides_with(winner))
    }

    /// How many of its units are alive, commanders aside.
    #[inline]
    pub fn living(&self) -> u32 {
        self.battle.world.state.teams[self.index].living
    }
}

impl std::fmt::Debug for Team<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name().fmt(formatter)
    }
}

impl Serialize for Team<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Battle {
    #[inline]
    pub(super) fn unit_at(&self, who: Who) -> Unit<'_> {
        Unit { battle: self, who, row: &self.world.state.units[who] }
    }

    #[inline]
    pub(super) fn somebody(&self, who: Who) -> Option<Unit<'_>> {
        who.is_somebody().then(|| self.unit_at(who))
    }

    #[inline]
    pub(super) fn team_at(&self, index: usize) -> Team<'_> {
        Team { battle: self, index }
    }

    /// The teams, as written.
    #[inline]
    pub fn teams(&self) -> impl ExactSizeIterator<Item = Team<'_>> {
        (0..self.world.state.teams.len()).map(|index| self.team_at(index))
    }

    /// The team that has won, if one has. Of an alliance, it is the one named first.
    pub fn winner(&self) -> Option<Team<'_>> {
        if let Some(super::Outcome::Win(team)) = self.outcome() { Some(self.team_at(team)) } else { None }
    }

    /// The units, in unit order: the living, the dead, and reinforcements on their way.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        let mut rows = self.world.state.units.iter().zip(0..);
        std::iter::from_fn(move || {
            let (mut row, mut index) = rows.next()?;
            while row.life == Life::Gone {
                (row, index) = rows.next()?;
            }
            Some(Unit { battle: self, who: Who(index), row })
        })
    }

    /// One unit.
    ///
    /// # Errors
    /// If it has left the battle, or the handle is of another battle.
    #[inline]
    pub fn unit(&self, unit: UnitId) -> Result<Unit<'_>, Error> {
        self.resolve(unit).map(|who| self.unit_at(who))
    }

    /// The unit with this [name](Unit::name).
    ///
    /// # Errors
    /// If there is none.
    pub fn unit_named(&self, name: &str) -> Result<Unit<'_>, Error> {
        let numbered = |name: &str| self.units().find(|unit| unit.name() == name);
        let named = |name: &str| self.with_given_name(name).or_else(|| numbered(name));
        named(name).or_else(|| named(&crate::content::composed(name))).ok_or_else(|| {
            let names: Vec<_> = self.units().map(|unit| unit.name()).collect();
            Error::unknown("unit", name, names.iter().map(|name| &**name))
        })
    }

    /// Looks only at the names that the scenario and the host gave, so that none has to be made up.
    pub(super) fn with_given_name(&self, name: &str) -> Option<Unit<'_>> {
        let placed = (0..).zip(self.blueprint.scenario.placements.iter().map(|placement| &*placement.name));
        let given = placed.chain(self.labels.iter().map(|label| (label.0, &*label.1)));
        given.filter(|given| given.1 == name).find_map(|given| self.unit_numbered(given.0).ok())
    }

    /// The unit with this [number](UnitId::number).
    ///
    /// # Errors
    /// If it has left the battle, or never was in it.
    #[inline]
    pub fn unit_numbered(&self, number: u32) -> Result<Unit<'_>, Error> {
        self.unit(self.handle_of_serial(number))
    }

    /// In turns: the unit whose turn is under way.
    pub fn acting(&self) -> Option<Unit<'_>> {
        let turn = &self.world.state.globals.turn;
        (turn.phase == Phase::Acting).then(|| self.unit_at(turn.unit))
    }

    /// In turns: what the acting unit has left.
    pub fn actions_left(&self) -> Option<ActionsLeft> {
        let actions = self.world.state.globals.turn.actions;
        self.acting().map(|_| ActionsLeft { main: actions.main.into(), utility: actions.utility.into() })
    }

    /// In turns: the living units in this round's order, without the coming turns that will be skipped.
    pub fn initiative(&self) -> impl Iterator<Item = Unit<'_>> {
        let state = &self.world.state;
        let past = state.initiative.iter().take(state.first_turn_to_come());
        past.filter(|&&who| state.is_alive(who)).map(|&who| self.unit_at(who)).chain(self.upcoming())
    }

    /// In turns: the living units whose turn in this round has yet to start and will not be skipped, in order.
    pub fn upcoming(&self) -> impl Iterator<Item = Unit<'_>> {
        self.world.state.turns_to_come().filter(|turn| !turn.is_skipped).map(|turn| self.unit_at(turn.unit))
    }
}
