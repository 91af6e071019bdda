//! Projectiles that fly straight, and the units that they touch on the way.

use super::Realtime;

use crate::content::model::Side;
use crate::effects::Motion;
use crate::limits;
use crate::number::{Number, Time};
use crate::point::{Point, root, square};
use crate::rules::{Engine, Fallible, Search, Space, View};
use crate::state::{Deferred, Flight, LONGEST_CLEARANCE, Who};

/// A wide division is a call to the library, and few need one.
#[cfg_attr(for_speed, inline(always))]
fn quotient(wide: i128, length: i64) -> i64 {
    i64::try_from(wide).map_or_else(|_| (wide / i128::from(length)) as i64, |narrow| narrow / length)
}

/// How far along its path a linear projectile first touches a circle, and how far it last does.
fn contact(flight: &Flight, center: Point, reach: Number) -> Option<(Number, Number)> {
    let offset = |to: Point| (i128::from(to.x.0 - flight.from.x.0), i128::from(to.y.0 - flight.from.y.0));
    let (path_x, path_y) = offset(flight.to);
    let (x, y) = offset(center);
    let length = flight.from.distance(flight.to).0;
    let (along, aside) = match length {
        0 => (0, flight.from.distance(center).0),
        _ => (quotient(x * path_x + y * path_y, length), quotient(x * path_y - y * path_x, length)),
    };
    let half = root(square(reach.0).checked_sub(square(aside))?).0;
    // Cutting moves the path by up to a few millionths, which must not lose a unit at its very end.
    Some((Number(along - half - 2), Number(along + half + 2)))
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// Plans each touch and the end of the path, as far as they come before the [horizon](Self::horizon).
    #[inline(never)]
    pub(super) fn plan_straight(&mut self, row: usize) -> Fallible {
        let flight = &self.world.state.flights[row];
        let horizon = self.horizon();
        let flown = flight.flown(horizon);
        let is_lobbed = flight.motion(self.content).is_none_or(|found| found.1 == Motion::Lobbed);
        if flown == flight.length {
            self.plan_impact(flight.moment_at(flown), row);
        }
        if is_lobbed {
            let flight = &self.world.state.flights[row];
            let last_moment = flight.launched_at.saturating_add(limits::FLIGHT_SECONDS);
            if self.world.state.map.is_none() && flight.cruises_until == Time::ZERO {
                self.world.state.flights[row].cruises_until =
                    flight.moment_at(flight.length).min(last_moment);
            }
            return Ok(());
        }
        let from = self.clock.touches.len();
        self.find_touches(row, flown)?;
        self.world.state.flights[row].cruises_until =
            if self.clock.touches.len() == from { horizon } else { Time::ZERO };
        for place in from..self.clock.touches.len() {
            self.plan_impact(self.world.state.flights[row].moment_at(self.clock.touches[place].0), row);
        }
        self.clock.touches.truncate(from);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn fly_straight(&mut self, row: usize, time: Time) -> Fallible {
        if self.world.state.map.is_some() {
            let flight = &self.world.state.flights[row];
            self.stop_at_a_wall(row, flight.swept, flight.flown(time));
        }
        let flight = &self.world.state.flights[row];
        let flown = flight.flown(time);
        if flight.motion(self.content).is_none_or(|found| found.1 == Motion::Lobbed) {
            let has_arrived = flown == flight.length && flight.moment_at(flown) <= time;
            return if has_arrived { self.strike(row, Who::NOBODY, flight.to) } else { Ok(()) };
        }
        let from = self.clock.touches.len();
        if !self.clock.plans_hold || flight.cruises_until != time {
            self.find_touches(row, flown)?;
        }
        if self.clock.touches.len() == from && flown < self.world.state.flights[row].length {
            self.world.state.flights[row].swept = flown;
            return Ok(());
        }
        self.touch_along(row, from, flown, time)
    }

    /// Reaches the units on the stack of touches since `from`, and then the end of the path if it is there.
    #[inline(never)]
    fn touch_along(&mut self, row: usize, from: usize, flown: Number, time: Time) -> Fallible {
        let flight = &self.world.state.flights[row];
        let Flight { deferred, from: start, to, length, .. } = *flight;
        let first = self.clock.touches.get(from);
        if first.is_some_and(|touch| touch.0 == Number::ZERO && flight.moment_at(touch.0) > time) {
            self.clock.touches.truncate(from);
            return Ok(());
        }
        self.world.state.flights[row].swept = flown;
        for place in from..self.clock.touches.len() {
            let (along, _, unit) = self.clock.touches[place];
            if self.world.state.is_alive(unit) && !self.view().is_hidden_from(deferred.actor, unit) {
                self.strike(row, unit, start.toward(to, along, length))?;
            }
            if self.world.state.flights[row].deferred.finished {
                break;
            }
        }
        self.clock.touches.truncate(from);
        if flown == length && !self.world.state.flights[row].deferred.finished {
            self.run_out(row, time);
        }
        Ok(())
    }

    /// Adds to the stack of touches the enemies along the stretch of path up to `flown`, in the order that they are touched.
    #[cfg_attr(for_speed, inline(always))]
    fn find_touches(&mut self, row: usize, flown: Number) -> Fallible {
        if self.is_clear(row, flown) { Ok(()) } else { self.search_for_touches(row, flown) }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn is_clear(&self, row: usize, flown: Number) -> bool {
        let state = &self.world.state;
        flown.saturating_add(state.globals.tallies.travel) < state.flights[row].clear_until
            && !self.world.work.no_shortcuts
    }

    #[inline(never)]
    fn search_for_touches(&mut self, row: usize, flown: Number) -> Fallible {
        let Deferred { effect, actor, .. } = self.world.state.flights[row].deferred;
        let result = self.measure_clearance(row).and_then(|()| match self.is_clear(row, flown) {
            true => Ok(()),
            false => self.list_touches(row, flown),
        });
        self.blame(result, Some(self.content.effects[effect].origin), actor)
    }

    /// Notes how far the projectile is from the nearest enemy, unless that is likely to save no search.
    fn measure_clearance(&mut self, row: usize) -> Fallible {
        /// More than cutting can bring a path nearer to a unit.
        const SLACK: Number = Number(64);
        let view = View::new(self.content, self.world);
        let flight = &view.state.flights[row];
        let travel = view.state.globals.tallies.travel;
        let is_steady = view.state.map.is_none() && !view.content.rules.solid_units && !view.has_live_radii();
        if !is_steady || flight.clear_until == Number::MINUS_ONE {
            return Ok(());
        }
        let around = flight.from.toward(flight.to, flight.swept, flight.length);
        let within = Some(LONGEST_CLEARANCE);
        let search = Search { seeker: flight.deferred.actor, side: Side::Enemies, around, within };
        let nearest = self.space.nearest(&view, search, |_| true)?;
        let distance = match nearest.is_somebody() {
            true => around.distance(view.state.positions[nearest]).saturating_sub(view.radius(nearest)?),
            false => LONGEST_CLEARANCE,
        };
        let clearance = distance.saturating_sub(flight.radius).saturating_sub(SLACK);
        let stride = flight.flown(self.horizon()).saturating_sub(flight.swept);
        let clear_until = flight.swept.saturating_add(travel).saturating_add(clearance);
        self.world.state.flights[row].clear_until =
            if clearance > stride { clear_until } else { Number::MINUS_ONE };
        Ok(())
    }

    fn list_touches(&mut self, row: usize, flown: Number) -> Fallible {
        let flight = &self.world.state.flights[row];
        let half = Number((flown.0 - flight.swept.0) / 2);
        let around = flight.from.toward(flight.to, flight.swept.saturating_add(half), flight.length);
        let within = Some(half.saturating_add(flight.radius).saturating_add(Number(16)));
        let from = self.world.work.picked.len();
        self.gather(Search { seeker: flight.deferred.actor, side: Side::Enemies, around, within })?;
        let view = View::new(self.content, self.world);
        let flight = &view.state.flights[row];
        let earlier = self.clock.touches.len();
        for &unit in &view.work.picked[from..] {
            let touch =
                contact(flight, view.state.positions[unit], flight.radius.saturating_add(view.radius(unit)?));
            if let Some((first, _)) = touch.filter(|&(first, last)| first <= flown && last >= flight.swept) {
                let along = first.saturating_add(Number(2)).clamp(flight.swept, flown);
                self.clock.touches.push((along, view.state.order_of(unit), unit));
            }
        }
        self.world.work.picked.truncate(from);
        self.clock.touches[earlier..].sort_unstable();
        Ok(())
    }

    /// Notes that a projectile has reached a unit, unless it already has.
    pub(super) fn pierce(&mut self, row: usize, unit: Who) -> bool {
        let state = &mut self.world.state;
        let pierced = state.flights[row].pierced;
        let serial = Number(state.profiles[unit].serial.into());
        let Err(place) = state.numbers.get(pierced).binary_search(&serial) else { return false };
        let pierced = state.numbers.grow(pierced, pierced.len + 1);
        let tail = state.numbers.rows.write_range(pierced.start as usize + place..pierced.range().end);
        tail.rotate_right(1);
        tail[0] = serial;
        state.flights[row].pierced = pierced;
        true
    }
}
