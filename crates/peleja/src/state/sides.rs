//! Who is on whose side.

use serde::Serialize;

use super::{Life, State, Team, Unit, Who};
use crate::content::model::{Control, Traits};

/// A team with its allies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camp {
    team: u16,
    /// A bit for each of the others.
    allies: u64,
}

impl Camp {
    #[inline]
    pub fn alone(team: u16) -> Self {
        Self { team, allies: 0 }
    }

    #[inline]
    pub fn is_alone(self) -> bool {
        self.allies == 0
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn fold_teams<T>(self, start: T, add: impl Fn(T, usize) -> T) -> T {
        super::places_in(self.allies).fold(add(start, self.team.into()), &add)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn has(self, team: u16) -> bool {
        team == self.team || (!self.is_alone() && self.allies.unbounded_shr(team.into()) & 1 != 0)
    }
}

/// What a unit goes back to when no status has it fight for another team.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Home {
    pub team: u16,
    pub control: Control,
}

impl Unit {
    #[inline]
    pub fn is_commander(&self) -> bool {
        self.traits.has_any(Traits::COMMANDER)
    }
}

impl State {
    pub fn ally(&mut self, alliances: &[Vec<u16>]) {
        for alliance in alliances {
            for &team in alliance {
                let others = alliance.iter().filter(|&&other| other != team);
                self.teams[usize::from(team)].allies = others.fold(0, |all, &other| all | 1 << other);
            }
        }
    }

    #[inline]
    pub fn camp(&self, team: u16) -> Camp {
        Camp { team, allies: self.teams[usize::from(team)].allies }
    }

    #[inline]
    pub fn camp_of(&self, unit: Who) -> Camp {
        self.camp(self.units[unit].team)
    }

    #[inline]
    pub fn total_of(&self, camp: Camp, count: fn(&Team) -> u32) -> u32 {
        let allies = super::places_in(camp.allies).map(|ally| count(&self.teams[ally]));
        self.teams.get(usize::from(camp.team)).map_or(0, count) + allies.sum::<u32>()
    }

    #[inline]
    pub fn total_of_side(&self, team: u16, count: fn(&Team) -> u32) -> u32 {
        self.total_of(self.camp(team), count)
    }

    /// Whether the team or an ally of it is still in the battle.
    #[inline]
    pub fn side_stands(&self, team: u16) -> bool {
        self.total_of_side(team, |team| team.stands().into()) > 0
    }

    /// The team that a unit belongs to, whomever it fights for just now.
    #[inline]
    pub fn home_team(&self, unit: Who) -> u16 {
        self.profiles[unit].home.map_or(self.units[unit].team, |home| home.team)
    }

    /// Whoever summoned it, until that one leaves the battle.
    pub fn owner_of(&self, unit: Who) -> Option<Who> {
        self.with_serial(self.profiles[unit].owner?).filter(|&owner| self.units[owner].life != Life::Gone)
    }

    #[inline]
    pub fn is_downed(&self, unit: Who) -> bool {
        self.units[unit].traits.has_any(Traits::CONSTRAINS) && self.profiles[unit].downed
    }
}
