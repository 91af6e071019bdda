//! Projectiles in flight.

use super::Realtime;

use super::BEAT;
use super::wake_list::WakeList;
use crate::content::model::{Compiled, Gait, Traits};
use crate::effects::{EffectKind, Motion, Projectile};
use crate::ids::{DenseId, StatId};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::rules::{Deed, Engine, Fallible, Limit, Reached, Record, Space, View, World};
use crate::state::{Changes, Flight, Scope, Who};

impl Flight {
    /// Its definition, and how it really flies: a homing projectile aimed at a point just flies there.
    #[inline]
    pub(crate) fn motion<'a>(&self, content: &'a Compiled) -> Option<(&'a Projectile, Motion)> {
        let EffectKind::Projectile(projectile) = &content.effects[self.deferred.effect].kind else {
            return None;
        };
        let adrift = projectile.motion == Motion::Homing && !self.deferred.target.is_somebody();
        Some((projectile, if adrift { Motion::Lobbed } else { projectile.motion }))
    }

    /// When it is so far along its leg; `NEVER` if its time runs out first. It always takes some time, so that
    /// shots which answer shots cannot all fall at one moment: a beat, if it starts out touching.
    #[inline]
    pub(super) fn moment_at(&self, along: Number) -> Time {
        let whole = self.flown_before.saturating_add(along);
        if whole <= Number::ZERO {
            return self.launched_at.saturating_add(BEAT);
        }
        // Rounded up, so that it has flown that far by then.
        let cut = whole.checked_div(self.speed).filter(|&seconds| seconds <= limits::FLIGHT_SECONDS);
        let seconds = cut.map(|cut| {
            Number(cut.0 + i64::from(self.speed.checked_mul(cut).is_some_and(|flown| flown < whole)))
        });
        seconds.map_or(Time::NEVER, |seconds| {
            self.launched_at.saturating_add(seconds.max(limits::SHORTEST_INTERVAL))
        })
    }
}

impl View<'_> {
    #[cfg_attr(for_speed, inline(always))]
    fn must_fizzle(&self, flight: &Flight) -> bool {
        let actor = flight.deferred.actor;
        let target = flight.deferred.target;
        (target.is_somebody() && (!self.state.is_alive(target) || self.is_hidden_from(actor, target)))
            || (self.content.rules.orphans_fizzle && !self.state.is_alive(actor))
    }
}

impl Motion {
    pub(crate) fn public(self) -> crate::rules::Motion {
        match self {
            Self::Homing => crate::rules::Motion::Homing,
            Self::Lobbed => crate::rules::Motion::Linear,
            Self::FirstHit => crate::rules::Motion::First,
            Self::Pierce => crate::rules::Motion::Pierce,
        }
    }
}

/// The next projectile that this tick has anything to do for. One that homes on a unit standing still needs
/// nothing until it arrives.
#[cfg_attr(for_speed, inline(always))]
fn next_eventful(content: &Compiled, world: &World, wake_list: &WakeList, from: usize) -> Option<usize> {
    let state = &world.state;
    let changes = if content.rules.orphans_fizzle { &[] } else { wake_list.changes() };
    let mut row = from;
    while let Some(flight) = state.flights.get(row) {
        if !flight.deferred.finished
            && (state.globals.time >= flight.cruises_until
                || (changes.get(flight.deferred.target.index()) != Some(&Changes::default())
                    && is_disturbed(content, world, flight)))
        {
            return Some(row);
        }
        row += 1;
    }
    None
}

#[inline(never)]
fn is_disturbed(content: &Compiled, world: &World, flight: &Flight) -> bool {
    let target = world.state.positions.get(flight.deferred.target.index());
    target.is_some_and(|&at| at != flight.to) || View::new(content, world).must_fizzle(flight)
}

impl<S: Space> Engine<'_, Realtime, S> {
    #[inline(never)]
    pub(super) fn launch(&mut self, projectile: &Projectile, scope: &Scope) -> Fallible {
        let speed = self.compute_length(&projectile.speed, scope)?;
        let radius = self.compute_length(&projectile.radius, scope)?;
        if speed <= Number::ZERO {
            return Err(Limit::Speed.into());
        } else if self.world.state.globals.tallies.flights as usize >= limits::POPULATION {
            return Err(Limit::Projectiles.into());
        }
        let from = self.world.state.positions[scope.actor];
        let mut to = self.place_of_target(scope);
        let mut length = from.distance(to);
        if let Some(distance) = self.compute_optional_length(&projectile.distance, scope)? {
            // Past the end of its time it would fizzle, so its path need go no farther.
            let farthest = speed
                .checked_mul(limits::FLIGHT_SECONDS)
                .unwrap_or(Number::NEVER)
                .saturating_add(Number::ONE);
            let distance = distance.clamp(Number::ZERO, farthest);
            to = if length == Number::ZERO {
                from.offset(distance.0, 0)
            } else {
                from.toward(to, distance, length)
            };
            length = distance;
            if !to.is_on_the_field() {
                return Err(Limit::Coordinates.into());
            }
        }
        let mut deferred = self.defer(scope, None);
        if projectile.motion != Motion::Homing {
            deferred.target = Who::NOBODY;
        }
        let radius = radius.clamp(Number::ZERO, limits::COORDINATE);
        let launched_at = self.world.work.now;
        let flight = Flight { deferred, from, to, length, speed, radius, launched_at, ..Flight::default() };
        self.world.state.flights.push(flight);
        self.world.state.globals.tallies.flights += 1;
        self.record(|engine| {
            let motion = flight.motion(engine.content).map_or(Motion::Lobbed, |found| found.1).public();
            Record::Launched {
                deed: Deed::of(scope),
                projectile: deferred.id,
                motion,
                from,
                to,
                speed,
                radius,
            }
        });
        if self.is_between_ticks() { self.plan_flight(self.world.state.flights.len() - 1) } else { Ok(()) }
    }

    /// Plans the impacts that come before the [horizon](Self::horizon).
    #[inline(never)]
    pub(super) fn plan_flights(&mut self) -> Fallible {
        self.clock.plans_hold =
            !self.world.work.no_shortcuts && !self.content.traits.has_any(Traits::live_stat(StatId::RADIUS));
        let mut from = 0;
        while let Some(row) = next_eventful(self.content, self.world, &self.clock.wake_list, from) {
            if !self.view().must_fizzle(&self.world.state.flights[row]) {
                self.plan_flight(row)?;
            }
            from = row + 1;
        }
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    fn plan_flight(&mut self, row: usize) -> Fallible {
        if !self.world.state.flights[row].deferred.target.is_somebody() {
            return self.plan_straight(row);
        }
        let arrival = self.home(row)?;
        self.plan_impact(arrival, row);
        Ok(())
    }

    /// At a moment for which an impact was planned.
    pub(super) fn reach_impact(&mut self, row: usize) -> Fallible {
        let flight = &self.world.state.flights[row];
        let now = self.world.work.now;
        if flight.deferred.finished {
            return Ok(());
        } else if self.view().must_fizzle(flight) {
            self.fizzle(row, self.clock.previous);
            return Ok(());
        }
        self.advance(row, now)?;
        // Its target may have been moved since.
        let deferred = self.world.state.flights[row].deferred;
        if !deferred.finished && deferred.target.is_somebody() { self.plan_flight(row) } else { Ok(()) }
    }

    /// Takes the projectiles to where they are now.
    #[inline(never)]
    pub(super) fn fly(&mut self) -> Fallible {
        let time = self.world.work.now;
        let disturbed = std::mem::take(&mut self.world.work.disturbed);
        let mut from = 0;
        while let Some(row) = next_eventful(self.content, self.world, &self.clock.wake_list, from) {
            if self.view().must_fizzle(&self.world.state.flights[row]) {
                self.fizzle(row, self.clock.previous);
            } else if self.world.state.flights[row].launched_at < time {
                self.advance(row, time)?;
            }
            from = row + 1;
        }
        if self.world.work.disturbed {
            self.fizzle_the_lost(time);
        }
        self.world.work.disturbed |= disturbed;
        Ok(())
    }

    /// Ends the projectiles that have lost their targets, where they were at `time`.
    pub(super) fn fizzle_the_lost(&mut self, time: Time) {
        for row in 0..self.world.state.flights.len() {
            let flight = &self.world.state.flights[row];
            if !flight.deferred.finished && self.view().must_fizzle(flight) {
                self.fizzle(row, time);
            }
        }
    }

    /// Drops the rows of finished projectiles once they are half of all.
    #[inline]
    pub(super) fn sweep_flights(&mut self) {
        let state = &mut self.world.state;
        if state.flights.len() > 2 * state.globals.tallies.flights as usize {
            state.flights.sweep(|flight| !flight.deferred.finished);
        }
    }

    pub(super) fn fizzle_those_that_lost(&mut self, unit: Who) {
        for row in 0..self.world.state.flights.len() {
            let flight = &self.world.state.flights[row];
            if (flight.deferred.target == unit || flight.deferred.actor == unit)
                && !flight.deferred.finished
                && self.view().must_fizzle(flight)
            {
                self.fizzle(row, self.world.work.now);
            }
        }
    }

    /// Takes a projectile to where it is at `time`.
    #[cfg_attr(for_speed, inline(always))]
    pub fn advance(&mut self, row: usize, time: Time) -> Fallible {
        let flight = &self.world.state.flights[row];
        let target = flight.deferred.target;
        let launched_at = flight.launched_at;
        if target.is_somebody() {
            let arrival = self.home(row)?;
            if self.world.state.map.is_some() && self.homes_into_a_wall(row, time.min(arrival)) {
                self.fizzle(row, time);
            } else if arrival <= time && arrival != Time::NEVER {
                self.strike(row, target, self.world.state.positions[target])?;
            }
        } else {
            self.fly_straight(row, time)?;
        }
        if time.saturating_sub(launched_at) >= limits::FLIGHT_SECONDS
            && !self.world.state.flights[row].deferred.finished
        {
            self.run_out(row, time);
        }
        Ok(())
    }

    #[inline(never)]
    fn homes_into_a_wall(&mut self, row: usize, time: Time) -> bool {
        let flight = &self.world.state.flights[row];
        self.stop_at_a_wall(row, flight.flown(self.clock.previous.min(time)), flight.flown(time))
    }

    /// If a wall is between two lengths along a projectile's leg, ends the leg there and says so.
    #[inline(never)]
    pub(super) fn stop_at_a_wall(&mut self, row: usize, start: Number, end: Number) -> bool {
        let view = self.view();
        let flight = &view.state.flights[row];
        let is_stopped =
            |(projectile, motion): (&Projectile, _)| motion != Motion::Lobbed && !projectile.ignores_walls;
        // A commander shoots from above.
        if !flight.motion(self.content).is_some_and(is_stopped)
            || view.state.units[flight.deferred.actor].is_commander()
        {
            return false;
        }
        let [from, to] = [start, end].map(|along| flight.from.toward(flight.to, along, flight.length));
        let wall =
            view.ground().and_then(|ground| ground.first_block(from, to, |it| it.blocks(Gait::Flying)));
        let Some(wall) = wall else { return false };
        let flight = &mut self.world.state.flights[row];
        flight.length = flight.from.distance(wall).clamp(start, end.max(start));
        flight.to = wall;
        true
    }

    /// Turns a homing projectile toward where its target is, and tells when it will arrive there.
    #[cfg_attr(for_speed, inline(always))]
    fn home(&mut self, row: usize) -> Fallible<Time> {
        let target = self.world.state.flights[row].deferred.target;
        let to = self.world.state.positions[target];
        let flight = &self.world.state.flights[row];
        let last_moment = flight.launched_at.saturating_add(limits::FLIGHT_SECONDS);
        let is_planned = flight.cruises_until > Time::ZERO && flight.cruises_until < last_moment;
        if is_planned && flight.to == to && !self.world.work.no_shortcuts {
            return Ok(flight.cruises_until);
        }
        self.turn_toward(row, target, last_moment)
    }

    #[inline(never)]
    fn turn_toward(&mut self, row: usize, target: Who, last_moment: Time) -> Fallible<Time> {
        let to = self.world.state.positions[target];
        let radius = self.view().radius(target);
        let radius = self.blame(radius, None, target)?;
        // On a map a wall may rise in its way at any time.
        let is_on_a_map = self.world.state.map.is_some();
        let flight = &mut self.world.state.flights[row];
        if flight.to != to {
            let flown = flight.flown(self.clock.previous);
            flight.from = flight.from.toward(flight.to, flown, flight.length);
            flight.to = to;
            flight.flown_before = flight.flown_before.saturating_add(flown);
            flight.length = flight.from.distance(to);
        }
        let arrival = flight.moment_at(flight.length.saturating_sub(radius));
        if !is_on_a_map && !self.content.traits.has_any(Traits::live_stat(StatId::RADIUS)) {
            flight.cruises_until = arrival.min(last_moment);
        }
        Ok(arrival)
    }

    /// A projectile reaches a unit, or the end of its path if that is nobody.
    #[inline(never)]
    pub fn strike(&mut self, row: usize, unit: Who, at: Point) -> Fallible {
        let Flight { deferred, from, .. } = self.world.state.flights[row];
        let Some((projectile, motion)) = self.world.state.flights[row].motion(self.content) else {
            return Ok(());
        };
        self.resume(&deferred, |engine, scope| {
            scope.target = unit;
            scope.anchor = deferred.actor;
            scope.point = at;
            scope.center = Some(from);
            if unit.is_somebody() && !engine.view().holds(&projectile.filter, scope)? {
                if motion == Motion::Homing {
                    engine.fizzle(row, engine.world.work.now);
                }
                return Ok(());
            }
            let last = motion != Motion::Pierce;
            if last {
                engine.retire(row);
            } else if !engine.pierce(row, unit) {
                return Ok(());
            }
            engine.spend(1)?;
            engine.record(|_| Record::Impact {
                deed: Deed { target: unit, ..deferred.deed() },
                projectile: deferred.id,
                at,
                last,
            });
            engine.run_effects(projectile.effects, scope, Reached::One(unit))
        })
    }

    /// The end of a projectile's path or time.
    pub(super) fn run_out(&mut self, row: usize, time: Time) {
        let flight = self.world.state.flights[row];
        if flight.pierced.len == 0 {
            return self.fizzle(row, time);
        }
        self.retire(row);
        let deed = flight.deferred.deed();
        let projectile = flight.deferred.id;
        self.record(|_| Record::Impact { deed, projectile, at: flight.position(time), last: true });
    }

    #[inline(never)]
    pub fn fizzle(&mut self, row: usize, time: Time) {
        self.record(|engine| {
            let flight = &engine.world.state.flights[row];
            Record::Fizzled {
                deed: flight.deferred.deed(),
                projectile: flight.deferred.id,
                at: flight.position(time),
            }
        });
        self.retire(row);
    }

    fn retire(&mut self, row: usize) {
        let flight = &mut self.world.state.flights[row];
        flight.deferred.finished = true;
        let deferred = flight.deferred;
        let pierced = std::mem::take(&mut flight.pierced);
        self.world.state.numbers.release(pierced);
        self.forget_deferred(&deferred);
        self.world.state.globals.tallies.flights -= 1;
    }
}
