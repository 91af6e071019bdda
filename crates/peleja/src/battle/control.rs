//! Handing units to the host or a player, and the stances that players give them in real time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, Control, Error, Input, UnitId, in_mode};
use crate::content::model::Compiled;
use crate::messages::message;
use crate::number::Number;
use crate::state::{self, AbilityState, Focus, is_default};

/// How a unit departs from its tactics in real time.
// Saves and replays hold it, so its names never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Manner {
    /// It does not.
    #[default]
    Usual,
    /// It does nothing.
    Wait,
    /// It does not walk, and fights what comes in range.
    HoldGround,
    /// It tries all its abilities in order, ahead of its tactics.
    UseEverything,
    /// It tries this ability ahead of its tactics.
    Favour(Arc<str>),
    /// It does not use this ability.
    Withhold(Arc<str>),
}

/// What the random or the searching player has told a unit to do, in real time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Stance {
    /// How it departs from its tactics.
    #[serde(skip_serializing_if = "is_default")]
    pub manner: Manner,
    /// The second at which the manner goes back to the usual one, if it does.
    #[serde(skip_serializing_if = "is_default")]
    pub until: Option<Number>,
    /// Which enemy it goes for.
    #[serde(skip_serializing_if = "is_default")]
    pub focus: Focus,
}

impl Stance {
    pub(crate) fn of_row(row: state::Stance, abilities: &[AbilityState], content: &Compiled) -> Self {
        let name = |place: u32| content.abilities.shared_name(abilities[place as usize].id);
        let manner = match row.manner {
            state::Manner::Usual => Manner::Usual,
            state::Manner::Wait => Manner::Wait,
            state::Manner::HoldGround => Manner::HoldGround,
            state::Manner::UseEverything => Manner::UseEverything,
            state::Manner::Favour(place) => Manner::Favour(name(place)),
            state::Manner::Withhold(place) => Manner::Withhold(name(place)),
        };
        Self { manner, until: row.until, focus: row.focus }
    }

    /// An ability that the unit no longer has leaves it to its tactics.
    pub(super) fn row(&self, abilities: &[AbilityState], content: &Compiled) -> state::Stance {
        let place = |name: &str| (0..).zip(abilities).find(|own| content.abilities.name(own.1.id) == name);
        let manner = match &self.manner {
            Manner::Usual => None,
            Manner::Wait => Some(state::Manner::Wait),
            Manner::HoldGround => Some(state::Manner::HoldGround),
            Manner::UseEverything => Some(state::Manner::UseEverything),
            Manner::Favour(name) => place(name).map(|own| state::Manner::Favour(own.0)),
            Manner::Withhold(name) => place(name).map(|own| state::Manner::Withhold(own.0)),
        };
        state::Stance { manner: manner.unwrap_or_default(), until: self.until, focus: self.focus }
    }
}

impl Battle {
    /// Sets who decides what a unit does. It leaves the events as they are.
    ///
    /// # Errors
    /// If the handle is bad, or a budget is out of bounds.
    pub fn set_control(&mut self, unit: UnitId, control: Control) -> Result<(), Error> {
        self.perform(&Input::SetControl { unit: self.number_of(unit)?, control }).map(drop)
    }

    pub(super) fn perform_set_control(&mut self, serial: u32, control: Control) -> Result<(), Error> {
        let unit = self.numbered(serial)?;
        control.checked().map_err(Error::invalid)?;
        in_mode!(self, |engine| engine.set_control(unit, control));
        self.finish(Ok(()))
    }

    /// Sets who decides for all of a team's units, and for those that join it later. A [reset](Self::reset) undoes it.
    ///
    /// # Errors
    /// If there is no such team, or a budget is out of bounds.
    pub fn set_team_control(&mut self, team: &str, control: Control) -> Result<(), Error> {
        self.perform(&Input::SetTeamControl { team: team.into(), control }).map(drop)
    }

    pub(super) fn perform_set_team_control(&mut self, team: &str, control: Control) -> Result<(), Error> {
        let team = self.place_of_team(team)?;
        control.checked().map_err(Error::invalid)?;
        in_mode!(self, |engine| engine.set_team_control(team, control));
        self.finish(Ok(()))
    }

    pub(super) fn perform_set_stances(
        &mut self,
        team: &str,
        stances: &[(u32, Stance)],
        next_review: Option<Number>,
    ) -> Result<(), Error> {
        let team = self.place_of_team(team)?;
        if !self.world.state.clock.is_realtime {
            return Err(Error::not_now(message!("stances_in_turns")));
        }
        let row = |(serial, stance): &(u32, Stance)| {
            let unit = self.numbered(*serial)?;
            Ok((unit, stance.row(self.world.state.abilities_of(unit), self.content.compiled())))
        };
        let rows: Vec<_> = stances.iter().map(row).collect::<Result<_, Error>>()?;
        in_mode!(self, |engine| rows.iter().for_each(|&(unit, stance)| engine.set_stance(unit, stance)));
        self.world.state.teams[usize::from(team)].next_review = next_review;
        self.finish(Ok(()))
    }

    /// A team's [index](crate::Team::index), by its name.
    ///
    /// # Errors
    /// If there is no such team.
    #[doc(hidden)]
    pub fn place_of_team(&self, name: &str) -> Result<u16, Error> {
        let names = || self.teams().map(|team| team.name());
        let place = |name: &str| names().position(|own| own == name);
        let place = place(name).or_else(|| place(&crate::content::composed(name)));
        place.map(|place| place as u16).ok_or_else(|| Error::unknown("team", name, names()))
    }
}
