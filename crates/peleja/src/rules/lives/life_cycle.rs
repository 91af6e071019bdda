//! Lives beginning and ending: each team's counts, burials, revivals, reinforcements and lifetimes.

use crate::content::model::{Identity, Traits};
use crate::ids::ResourceId;
use crate::number::{Number, Time};
use crate::rules::{AurasFor, AurasHold};
use crate::rules::{Clock, Deed, Engine, Fallible, Record, Space};
use crate::state::*;

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Adds a unit to its team's counts, or takes it from them.
    #[inline]
    pub fn tally(&mut self, unit: Who, change: i32) {
        let kind = self.original_kind(unit);
        let state = &mut self.world.state;
        let row = state.units[unit];
        let add = |count: &mut u32| *count = count.wrapping_add_signed(change);
        if row.life == Life::Alive {
            state.flip_living(unit);
        }
        if row.life == Life::Alive && kind.commander {
            add(&mut state.globals.tallies.commanders);
        } else if row.life == Life::Alive {
            add(&mut state.teams[usize::from(row.team)].living);
            add(&mut state.globals.tallies.living);
        }
        let home = state.home_team(unit);
        let holds = !kind.commander && !state.profiles[unit].downed;
        let stood = state.side_stands(home);
        let team = &mut state.teams[usize::from(home)];
        match row.life {
            Life::Alive | Life::Awaited if holds => add(&mut team.holding),
            Life::Dead if kind.vital => add(&mut team.vital_dead),
            _ => return,
        }
        let stands = state.side_stands(home);
        let tallies = &mut state.globals.tallies;
        tallies.teams_standing = tallies.teams_standing + u32::from(stands) - u32::from(stood);
    }

    #[inline]
    pub fn set_life(&mut self, unit: Who, life: Life) {
        let was_alive = self.world.state.is_alive(unit);
        let had_lost = self.world.state.has_lost(unit);
        self.tally(unit, -1);
        self.world.state.units[unit].life = life;
        if self.world.state.profiles[unit].downed {
            self.world.state.profiles[unit].downed = false;
        }
        self.tally(unit, 1);
        self.world.work.disturbed = true;
        self.world.work.auras_hold = AurasHold::NoLonger;
        self.world.log.note_change_of_life(unit);
        if life == Life::Alive {
            self.world.state.intents[unit] = Intent::IDLE;
            if self.world.state.map.is_some() {
                self.find_room(unit);
            }
            self.space.add(unit);
            C::came_to_life(self, unit);
        } else if was_alive {
            self.world.state.intents[unit] = Intent { wake: Time::NEVER, ..Intent::IDLE };
            if self.world.state.profiles[unit].pace != Pace::default() {
                self.world.state.profiles[unit].pace = Pace::default();
            }
            self.space.remove(unit);
            self.clock.target_lost(unit);
        }
        if had_lost != self.world.state.has_lost(unit) {
            self.world.state.everyone().for_each(|other| self.world.log.note_change(other));
            C::team_lost_or_recovered(self, unit);
        }
    }

    #[cold]
    pub fn wake_team_of(&mut self, unit: Who) {
        for ally in self.world.state.everyone() {
            if self.world.state.are_allies(unit, ally) && self.world.state.is_alive(ally) {
                self.wake_up(ally);
            }
        }
    }

    /// After its `death` triggers: a unit that is still dead loses its statuses, and a summon leaves.
    pub fn finish_death(&mut self, unit: Who) -> Fallible {
        if self.world.state.units[unit].life != Life::Dead {
            return Ok(());
        }
        // A vital unit stays, since its team has lost for as long as it lies there.
        if self.world.state.profiles[unit].summoned && !self.original_kind(unit).vital {
            self.dismiss(unit)
        } else {
            self.strip(unit)
        }
    }

    /// Leaves a unit its items and its passives, which formulas go on reading.
    fn strip(&mut self, unit: Who) -> Fallible {
        self.world.state.profiles[unit].stripped = true;
        let traits = self.world.state.units[unit].traits;
        let held = self.world.state.instance_rows(unit);
        for row in held.clone().rev() {
            match self.world.state.instances.rows[row].given {
                Given::AsItem => {}
                // A corpse must not keep alive the rows of whoever last merged into it.
                Given::AtStart if self.status_at(row).default_duration.is_none() => {
                    self.world.state.instances.rows[row].source = unit;
                }
                _ => self.discard(unit, row)?,
            }
        }
        if !held.is_empty() {
            self.watch(unit)?;
        }
        if traits.has_any(Traits::AURA) { self.withdraw_auras(unit) } else { Ok(()) }
    }

    pub fn dismiss(&mut self, unit: Who) -> Fallible {
        if self.world.state.is_alive(unit) {
            self.end_delays_at(unit, u64::MAX);
        }
        self.set_life(unit, Life::Gone);
        self.world.state.globals.departures += 1;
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
        C::reappearing(self, unit);
        self.world.state.everyone().for_each(|other| self.drop_if_target_died(other));
        self.set_life(unit, Life::Alive);
        self.set_resource(unit, ResourceId::HEALTH, Number(1));
        for row in self.world.state.instance_rows(unit) {
            if self.world.state.instances.rows[row].given == Given::AsItem {
                self.restart_intervals(unit, row);
            }
            C::schedule(self, unit, row, false);
        }
        self.wake_timers(unit);
        let from = self.world.work.picked.len();
        self.world.work.picked.push(unit);
        self.outfit(&(from..from + 1), AurasFor::Newcomers, Self::restore_passives, |engine| {
            let maximum = engine.maximum(unit, ResourceId::HEALTH)?;
            let health = health.map_or(Ok(maximum), |health| engine.view().rounded(health, &mut ()))?;
            engine.set_resource(unit, ResourceId::HEALTH, health.min(maximum));
            Ok(())
        })?;
        self.world.work.picked.truncate(from);
        self.note_maximums(unit)?;
        for row in self.world.state.instance_rows(unit) {
            if self.status_at(row).computes_an_interval() {
                self.start_computed_intervals(unit, row)?;
                C::schedule(self, unit, row, false);
            }
        }
        self.record(|engine| {
            let health = engine.world.state.resource(unit, ResourceId::HEALTH).unwrap_or_default();
            Record::Revived { deed: Deed::of(scope), health }
        });
        self.watch(unit)?;
        self.after_resource_change(unit, scope.actor, &Incident::default())?;
        self.hold_to_lifetime(unit)
    }

    /// Puts on anew the starting statuses that a buried unit still has. Stacks that it had spent stay spent.
    fn restore_passives(&mut self, unit: Who) -> Fallible {
        if !std::mem::take(&mut self.world.state.profiles[unit].stripped) {
            return Ok(());
        }
        let last_instance = self.world.state.globals.last_instance;
        let is_kept = |held: &Instance| held.given == Given::AtStart && held.id <= last_instance;
        while let Some(place) = self.world.state.instances_of(unit).iter().position(is_kept) {
            let row = self.world.state.instance_rows(unit).start + place;
            let identity = self.status_at(row).identity;
            let held = self.world.state.instances.rows[row].stacks;
            self.discard(unit, row)?;
            let Identity::Status(status) = identity else { continue };
            let listed = self.kind(unit).statuses.iter().filter(|&&listed| listed == status).count() as u32;
            let version = self.content.statuses[status];
            let stacks = held.min(self.content.versions[version].default_stacks.saturating_mul(listed));
            self.put_on_silently(version, unit, unit, Given::AtStart, stacks)?;
        }
        Ok(())
    }

    /// A lifetime is a deadline, which passes for the dead too.
    fn hold_to_lifetime(&mut self, unit: Who) -> Fallible {
        let ends = self.world.state.profiles[unit].life_change;
        let judged = C::lifetimes_judged_at(self.content, self.world.work.now);
        self.set_life_change(unit, ends);
        if ends <= judged && self.world.state.is_alive(unit) { self.dismiss(unit) } else { Ok(()) }
    }

    /// Has the next real-time tick look at all of a unit's timers.
    pub fn wake_timers(&mut self, unit: Who) {
        self.world.state.timers[unit] = Time::ZERO;
        self.world.state.globals.tallies.next_timer = Time::ZERO;
    }

    pub fn set_life_change(&mut self, unit: Who, time: Time) {
        self.world.state.profiles[unit].life_change = time;
        let tallies = &mut self.world.state.globals.tallies;
        tallies.next_life_change = tallies.next_life_change.min(time);
    }

    /// Lets in the reinforcements that are due.
    #[inline]
    pub fn admit_arrivals(&mut self) -> Fallible {
        self.run_life_changes(Life::Awaited)
    }

    /// Ends the lifetimes that are due.
    #[inline]
    pub fn end_lifetimes(&mut self) -> Fallible {
        self.run_life_changes(Life::Alive)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn run_life_changes(&mut self, life: Life) -> Fallible {
        let is_due = self.world.state.globals.tallies.next_life_change <= self.world.work.now;
        if is_due { self.run_due_life_changes(life) } else { Ok(()) }
    }

    fn run_due_life_changes(&mut self, life: Life) -> Fallible {
        let now = self.world.work.now;
        let units = self.pick_where(|state, unit| {
            state.units[unit].life == life && state.profiles[unit].life_change <= now
        });
        if life == Life::Alive {
            self.for_each_picked(&units, Self::depart_if_due)?;
        } else if !units.is_empty() {
            for &unit in &self.world.work.picked[units.clone()] {
                self.world.state.profiles[unit].life_change = Time::NEVER;
            }
            self.enter_together(&units, Who::NOBODY)?;
        }
        self.world.work.picked.truncate(units.start);
        let state = &mut self.world.state;
        let waiting =
            state.everyone().filter(|&unit| matches!(state.units[unit].life, Life::Awaited | Life::Alive));
        state.globals.tallies.next_life_change =
            waiting.map(|unit| state.profiles[unit].life_change).min().unwrap_or(Time::NEVER);
        Ok(())
    }

    pub fn depart_if_due(&mut self, unit: Who) -> Fallible {
        let state = &self.world.state;
        if state.is_alive(unit) && state.profiles[unit].life_change <= self.world.work.now {
            self.dismiss(unit)
        } else {
            Ok(())
        }
    }
}
