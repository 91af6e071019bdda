//! The moments between two ticks. Whatever falls due there is played at its own moment and in time order, with the
//! phases of a tick, so that the tick rate decides only when it is shown.
//!
//! Each entry is checked against the state when its turn comes, so none ever has to be taken back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::BEAT;
use super::Realtime;
use crate::content::model::{Scenario, Traits};
use crate::ids::DenseId;
use crate::number::{Number, Time};
use crate::rules::{Engine, Fallible, Space};
use crate::state::{BLOCK, Life, Who, places_in};

/// In the order that they happen at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    Arrivals,
    Departure,
    Release,
    Choice,
    Impact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    at: Time,
    task: Task,
    /// Orders those of one task.
    key: u64,
    /// Of the unit or the projectile.
    row: u32,
}

pub(super) type Agenda = BinaryHeap<Reverse<Entry>>;

#[inline]
pub(super) fn is_beat(moment: Time) -> bool {
    moment.0 % BEAT.0 == 0
}

#[inline]
fn beat_after(moment: Time) -> Time {
    Number((moment.0 / BEAT.0 + 1) * BEAT.0)
}

impl<S: Space> Engine<'_, Realtime, S> {
    #[inline]
    pub(super) fn is_between_ticks(&self) -> bool {
        self.world.work.now < self.world.state.globals.time
    }

    /// What is due at the tick's own time or later is left to the tick's own passes.
    #[inline]
    pub(super) fn plan(&mut self, at: Time, task: Task, key: u64, row: usize) {
        if at < self.world.state.globals.time {
            let at = at.max(self.world.work.now);
            self.clock.agenda.push(Reverse(Entry { at, task, key, row: row as u32 }));
        }
    }

    /// Projectiles are looked at anew on each beat, since what is in their way may change, and planned up to there.
    #[inline]
    pub(super) fn horizon(&self) -> Time {
        beat_after(self.world.work.now).min(self.world.state.globals.time)
    }

    #[inline]
    pub(super) fn plan_impact(&mut self, at: Time, row: usize) {
        if at < self.horizon() {
            self.plan(at, Task::Impact, 0, row);
        }
    }

    /// Plans a unit's release, or else its first choice later than `after`.
    #[inline]
    pub(super) fn plan_conduct(&mut self, unit: Who, after: Time) {
        let state = &self.world.state;
        let (at, task) = match state.intents[unit].is_busy() {
            true => (state.activities[unit].timer.due(), Task::Release),
            false => (self.view().next_moment(unit, after), Task::Choice),
        };
        if at < state.globals.time {
            self.plan(at, task, state.luck[unit].key, unit.index());
        }
    }

    pub(super) fn plan_life_change(&mut self, unit: Who) {
        let state = &self.world.state;
        match state.units[unit].life {
            Life::Awaited => self.plan(state.profiles[unit].life_change, Task::Arrivals, 0, 0),
            Life::Alive => self.plan(
                state.profiles[unit].life_change,
                Task::Departure,
                state.order_of(unit),
                unit.index(),
            ),
            Life::Dead | Life::Gone => {}
        }
    }

    /// Finds what falls due before the tick's time. If there is anything, or a timer, it opens the timers and says so.
    #[inline]
    pub(super) fn plan_tick(&mut self, scenario: &Scenario) -> Fallible<bool> {
        self.clock.agenda.clear();
        self.clock.touches.clear();
        let globals = &self.world.state.globals;
        let previous = self.world.work.now;
        let time = globals.time;
        let acts = globals.tallies.anyone_acts;
        if globals.tallies.next_life_change < time {
            self.world.state.everyone().for_each(|unit| self.plan_life_change(unit));
        }
        if acts && previous < time {
            self.plan_everyones_conduct();
        }
        if self.world.state.globals.tallies.flights > 0 {
            self.plan_flights()?;
        }
        let is_eventful = !self.clock.agenda.is_empty()
            || self.has_timers_due()
            || self.next_script_entry(scenario).min(beat_after(previous)) < time;
        if is_eventful {
            self.open_timers(self.clock.previous);
        }
        Ok(is_eventful)
    }

    #[inline]
    fn plan_everyones_conduct(&mut self) {
        let previous = self.world.work.now;
        let time = self.world.state.globals.time;
        let consider = |engine: &mut Self, unit: Who| {
            if engine.world.state.intents[unit].wake < time {
                engine.plan_conduct(unit, previous);
            }
        };
        if !self.clock.wake_list.is_complete || self.world.work.disturbed {
            return self.world.state.everyone().for_each(|unit| consider(self, unit));
        }
        for block in 0..self.clock.wake_list.awake.len() {
            places_in(self.clock.wake_list.awake[block])
                .for_each(|place| consider(self, Who::at(block * BLOCK + place)));
        }
    }

    /// Plays the moments before the tick's time, and tells whether one of them decided the battle.
    #[inline(never)]
    pub(super) fn play_moments(&mut self, scenario: &Scenario) -> Fallible<bool> {
        let mut beat = beat_after(self.world.work.now);
        self.world.work.auras_changed = false;
        loop {
            let planned = self.clock.agenda.peek().map_or(Time::NEVER, |entry| entry.0.at);
            let others = planned.min(self.next_script_entry(scenario)).min(beat);
            let moment = others.min(self.world.work.timers.next_due()).max(self.world.work.now);
            if moment >= self.world.state.globals.time {
                return Ok(false);
            }
            self.world.work.now = moment;
            self.play_moment(scenario, moment == beat)?;
            if self.world.state.globals.tallies.teams_standing <= 1 && !scenario.settings.endless {
                return Ok(true);
            } else if moment == beat {
                self.clock.previous = moment;
                beat = beat_after(moment);
                self.plan_flights()?;
            }
        }
    }

    /// A moment `on_the_beat` also looks at everything that can change with no timer running out.
    #[inline]
    fn play_moment(&mut self, scenario: &Scenario, on_the_beat: bool) -> Fallible {
        self.run_tasks(Task::Arrivals)?;
        if on_the_beat {
            // Each beat may do as much as a tick of that length could.
            let now = self.world.work.now;
            self.count_upkeep();
            self.count_work(&scenario.settings)?;
            self.world.work.begin_step(&self.world.state);
            self.world.work.now = now;
            self.regenerate_everyone()?;
        }
        self.run_timers_until(self.world.work.now)?;
        self.run_tasks(Task::Departure)?;
        if on_the_beat {
            self.watch_volatile()?;
        }
        self.run_script(scenario)?;
        self.run_tasks(Task::Choice)?;
        if on_the_beat && self.world.state.globals.tallies.anyone_acts {
            self.choose_actions()?;
        }
        if on_the_beat {
            self.fly()?
        } else {
            self.run_tasks(Task::Impact)?
        }
        if self.world.work.auras_changed && self.content.traits.has_any(Traits::AURA) {
            self.settle_auras_early()?;
        } else if on_the_beat {
            self.settle_auras()?;
            self.world.work.auras_changed = false;
        }
        if on_the_beat { self.watch_volatile() } else { Ok(()) }
    }

    /// Runs the tasks of this moment, up to those of the kind `last`.
    #[inline]
    fn run_tasks(&mut self, last: Task) -> Fallible {
        let now = self.world.work.now;
        while self.clock.agenda.peek().is_some_and(|next| next.0.at <= now && next.0.task <= last) {
            self.run_next_task()?;
        }
        Ok(())
    }

    #[inline(never)]
    fn run_next_task(&mut self) -> Fallible {
        let Some(next @ Reverse(Entry { at, task, row, .. })) = self.clock.agenda.pop() else {
            return Ok(());
        };
        while self.clock.agenda.peek() == Some(&next) {
            self.clock.agenda.pop();
        }
        let unit = Who(row);
        match task {
            Task::Arrivals => return self.admit_arrivals(),
            Task::Departure => return self.depart_if_due(unit),
            Task::Impact => return self.reach_impact(row as usize),
            Task::Release if !self.world.state.intents[unit].is_busy() => return Ok(()),
            Task::Release => {
                self.finish_if_due(unit)?;
                self.plan_conduct(unit, Number(at.0 - 1));
            }
            // On a beat, the pass over everyone takes it in its turn.
            Task::Choice if !is_beat(at) && self.view().has_moment_now(unit) => self.look_around(unit)?,
            Task::Choice => self.plan_conduct(unit, at),
        }
        Ok(())
    }
}
