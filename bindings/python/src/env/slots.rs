//! The fixed places that units have among the actions and the columns.
//!
//! The scenario's units have one each. Units that come later, the *newcomers*, share a few that each team has spare.

use peleja::{Battle, Unit, UnitId};

use super::cast::Cast;

#[derive(Clone)]
pub struct Slots {
    placed: usize,
    teams: usize,
    spare_for_a_team: usize,
    /// Each seated newcomer's number and slot, in order.
    newcomers: Vec<(u32, usize)>,
    /// Whether a living newcomer has no slot.
    pub is_crowded: bool,
}

impl Slots {
    pub fn new(cast: &Cast, spare_for_a_team: usize) -> Self {
        let (placed, teams) = (cast.placed.len(), cast.teams.len());
        Self { placed, teams, spare_for_a_team, newcomers: Vec::new(), is_crowded: false }
    }

    pub fn len(&self) -> usize {
        self.placed + self.teams * self.spare_for_a_team
    }

    pub fn names(&self, cast: &Cast) -> Vec<String> {
        let spare = |team| (1..=self.spare_for_a_team).map(move |number| format!("{team}+{number}"));
        cast.placed.iter().cloned().chain(cast.teams.iter().flat_map(spare)).collect()
    }

    /// Gives each team's spare slots to its living newcomers, and then to the dead. The one that is deciding always has one.
    pub fn seat(&mut self, battle: &Battle, decider: Option<UnitId>) {
        self.newcomers.clear();
        self.is_crowded = false;
        let is_new = |unit: &Unit| unit.id().number() as usize >= self.placed;
        let mut waiting: Vec<Unit> = battle.units().filter(is_new).collect();
        waiting.sort_by_key(|unit| (unit.team().index(), !unit.is_alive()));
        for team in waiting.chunk_by_mut(|one, other| one.team().index() == other.team().index()) {
            if let Some(place) = team.iter().position(|unit| Some(unit.id()) == decider) {
                team.swap(place, place.min(self.spare_for_a_team.saturating_sub(1)));
            }
            let (seated, left) = team.split_at(team.len().min(self.spare_for_a_team));
            let first = self.placed + team[0].team().index() * self.spare_for_a_team;
            self.newcomers.extend(seated.iter().map(|unit| unit.id().number()).zip(first..));
            self.is_crowded |= left.iter().any(Unit::is_alive);
        }
        self.newcomers.sort_unstable();
    }

    #[inline]
    pub fn of(&self, unit: UnitId) -> Option<usize> {
        if (unit.number() as usize) < self.placed {
            return Some(unit.number() as usize);
        }
        let found = self.newcomers.binary_search_by_key(&unit.number(), |newcomer| newcomer.0);
        found.ok().map(|place| self.newcomers[place].1)
    }
}
