//! Changing team: for good by an effect, and for as long as a status lasts.

use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Record, Space};
use crate::state::{Given, Home, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Makes a team the unit's own.
    pub fn convert(&mut self, unit: Who, team: u16) -> Fallible {
        let state = &self.world.state;
        if state.home_team(unit) == team {
            return Ok(());
        }
        let home = Home { team, control: self.control_on_joining(state.units[unit].kind, team) };
        self.set_allegiance(unit, home, self.charmers_team(unit))
    }

    /// A status with `joins_source` may have come or gone.
    #[cold]
    pub fn follow_charms(&mut self, unit: Who) -> Fallible {
        let state = &self.world.state;
        let row = state.units[unit];
        let profile = &state.profiles[unit];
        let home =
            profile.home.unwrap_or(Home { team: row.team, control: row.decider.control(profile.playouts) });
        let serves = self.charmers_team(unit);
        if serves.unwrap_or(home.team) == row.team { Ok(()) } else { self.set_allegiance(unit, home, serves) }
    }

    /// An aura cannot charm: whom it reaches depends on the teams, so it would undo itself.
    fn charmers_team(&self, unit: Who) -> Option<u16> {
        let view = self.view();
        let mut charms =
            view.active(unit).filter(|(held, status)| status.joins_source && held.given == Given::ByEffect);
        charms.rfind(|(held, _)| held.source != unit).map(|(held, _)| view.state.units[held.source].team)
    }

    fn set_allegiance(&mut self, unit: Who, home: Home, serves: Option<u16>) -> Fallible {
        let team = serves.unwrap_or(home.team);
        let before = self.world.state.units[unit].team;
        self.tally(unit, -1);
        self.world.state.units[unit].team = team;
        self.world.state.profiles[unit].home = (team != home.team).then_some(home);
        self.tally(unit, 1);
        if team == before {
            return Ok(());
        }
        let of_the_team = self.control_on_joining(self.world.state.units[unit].kind, team);
        self.set_control(unit, if team == home.team { home.control } else { of_the_team });
        if self.world.state.is_alive(unit) {
            self.record(|_| Record::TeamChanged { unit, team });
        }
        self.world.log.note_change(unit);
        // Anyone may have been after it, or may be now.
        self.forget_derived();
        self.world.work.auras_changed = true;
        for other in self.world.state.everyone() {
            if self.world.state.is_alive(other) {
                C::reconsider(self, other);
            }
        }
        self.spend(self.world.state.globals.tallies.living / limits::LOOKS_FOR_ONE_WORK)
    }
}
