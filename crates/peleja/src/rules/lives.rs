//! Lives beginning and ending: each team's counts, burials, revivals, reinforcements and lifetimes.

use super::{Arena, Deed, Engine, Fallible, Record};
use crate::ids::ResourceId;
use crate::number::{Number, Time};
use crate::state::*;

impl<A: Arena> Engine<'_, A> {
    /// Adds a unit to its team's counts, or takes it from them.
    #[inline]
    pub(super) fn tally(&mut self, unit: Who, change: i32) {
        let (vital, state) = (self.kind(unit).vital, &mut self.world.state);
        let row = state.units[unit];
        let (team, tallies) = (&mut state.teams[usize::from(row.team)], &mut state.progress.tallies);
        let stood = team.stands();
        match row.life {
            Life::Alive => {
                team.living = team.living.wrapping_add_signed(change);
                tallies.living = tallies.living.wrapping_add_signed(change);
            }
            Life::Awaited => team.awaited = team.awaited.wrapping_add_signed(change),
            Life::Dead if vital => team.vital_dead = team.vital_dead.wrapping_add_signed(change),
            Life::Dead | Life::Gone => {}
        }
        tallies.teams_standing = tallies.teams_standing + u32::from(team.stands()) - u32::from(stood);
    }

    #[inline]
    pub(super) fn set_life(&mut self, unit: Who, life: Life) {
        let was_alive = self.world.state.is_alive(unit);
        self.tally(unit, -1);
        self.world.state.units[unit].life = life;
        self.tally(unit, 1);
        self.world.work.disturbed = true;
        if life == Life::Alive {
            self.world.state.intents[unit] = Intent::IDLE;
            self.arena.entered(unit);
        } else if was_alive {
            self.world.state.intents[unit] = Intent { wake: Time::NEVER, ..Intent::IDLE };
            self.arena.left(unit);
        }
    }

    /// After its `death` triggers: a unit that is still dead loses its statuses, and a summon leaves.
    pub(super) fn bury(&mut self, unit: Who) -> Fallible {
        if self.world.state.units[unit].life != Life::Dead {
            return Ok(());
        }
        // A vital unit stays, since its team has lost for as long as it lies there.
        if self.world.state.profiles[unit].summoned && !self.kind(unit).vital {
            self.dismiss(unit)
        } else {
            self.strip(unit)
        }
    }

    fn strip(&mut self, unit: Who) -> Fallible {
        self.world.state.profiles[unit].stripped = true;
        for row in self.world.state.instance_rows(unit).rev() {
            if self.world.state.instances.rows[row].given != Given::AsItem {
                self.discard(unit, row)?;
            }
        }
        Ok(())
    }

    pub fn dismiss(&mut self, unit: Who) -> Fallible {
        self.set_life(unit, Life::Gone);
        self.world.state.progress.departures += 1;
        self.record(|_| Record::Despawned(unit));
        self.strip(unit)
    }

    /// With all its health, if `health` is `None`.
    pub fn revive(&mut self, health: Option<Number>, scope: &Scope) -> Fallible {
        let unit = scope.target;
        if self.world.state.units[unit].life != Life::Dead
            || health.is_some_and(|health| health <= Number::ZERO)
        {
            return Ok(());
        }
        // What was aimed at it notices a death only later in the step, by when there would be none to see.
        A::reappearing(self, unit);
        self.world.state.everyone().for_each(|other| self.drop_if_target_died(other));
        self.set_life(unit, Life::Alive);
        self.world.state.set_resource(unit, ResourceId::HEALTH, Number(1));
        for row in self.world.state.instance_rows(unit) {
            if self.world.state.instances.rows[row].given == Given::AsItem {
                self.restart_intervals(unit, row);
            }
            self.schedule(unit, row, false);
        }
        self.wake_timers(unit);
        if std::mem::take(&mut self.world.state.profiles[unit].stripped) {
            for &status in &self.kind(unit).statuses {
                let version = self.content.statuses[status];
                if self.content.versions[version].default_duration.is_none() {
                    self.put_on_silently(version, unit, unit, Given::AtStart)?;
                }
            }
        }
        let maximum = self.maximum(unit, ResourceId::HEALTH)?;
        let health = health.map_or(Ok(maximum), |health| self.view().rounded(health, &mut ()))?.min(maximum);
        self.world.state.set_resource(unit, ResourceId::HEALTH, health);
        self.record(|_| Record::Revived { deed: Deed::of(scope), health });
        self.watch(unit)?;
        self.after_resource_change(unit, scope.actor, &Incident::default())
    }

    /// Has the next real-time tick look at all of a unit's timers.
    pub fn wake_timers(&mut self, unit: Who) {
        self.world.state.timers[unit] = Time::ZERO;
        self.world.state.progress.tallies.next_timer = Time::ZERO;
    }

    pub(super) fn set_passage(&mut self, unit: Who, time: Time) {
        self.world.state.profiles[unit].passage = time;
        let tallies = &mut self.world.state.progress.tallies;
        tallies.next_passage = tallies.next_passage.min(time);
    }

    /// Lets in the reinforcements that are due, if `life` is `Awaited`; or, if `Alive`, ends the lifetimes that are.
    #[inline(always)]
    pub fn run_passages(&mut self, life: Life) -> Fallible {
        let progress = &self.world.state.progress;
        if progress.tallies.next_passage > progress.time { Ok(()) } else { self.run_due_passages(life) }
    }

    fn run_due_passages(&mut self, life: Life) -> Fallible {
        let progress = &mut self.world.state.progress;
        let time = progress.time;
        progress.tallies.next_passage = Time::NEVER;
        for unit in self.world.state.everyone() {
            let (passage, own) = (self.world.state.profiles[unit].passage, self.world.state.units[unit].life);
            if passage <= time && own == life {
                self.world.state.profiles[unit].passage = Time::NEVER;
                self.world.work.now = if A::REALTIME && life == Life::Awaited { passage } else { time };
                if life == Life::Awaited {
                    self.enter(unit, Who::NOBODY)?
                } else {
                    self.dismiss(unit)?
                }
                self.world.work.now = time;
            } else if matches!(own, Life::Awaited | Life::Alive) {
                let tallies = &mut self.world.state.progress.tallies;
                tallies.next_passage = tallies.next_passage.min(passage);
            }
        }
        Ok(())
    }
}
