//! Walking around other solid units.
//!
//! A unit walks straight and pushes for as long as that gets it anywhere. Once it is stuck it picks a side, and
//! passes everything in its way on that side until the way is clear. Keeping to one side is what gets it along a wall.

use super::Realtime;
use super::movement::Step;
use crate::content::model::Side;
use crate::ids::DenseId;
use crate::number::{Number, Time};
use crate::point::{Point, root, square};
use crate::rules::{Engine, Fallible, Patch, Search, Space, View};
use crate::state::{Doing, State, Who};

/// How far ahead a unit looks, in its own radii.
const LOOKAHEAD: i64 = 16;
/// A unit that has turned past this many others and still sees no way pushes straight on.
const MOST_PASSED: usize = 12;
/// A unit is stuck when it gains less than one part in this many of what it walks.
const STUCK_UNDER: i64 = 4;

/// A stretch that a unit might walk.
#[derive(Clone, Copy)]
struct Way {
    from: Point,
    to: Point,
    length: Number,
}

impl Way {
    fn toward(from: Point, goal: Point, length: Number) -> Self {
        Self { from, to: from.toward(goal, length, from.distance(goal)), length }
    }

    /// How far along it a point is, and how far to its left, each times its length.
    #[inline]
    fn locate(self, point: Point) -> (i128, i128) {
        let offset = |to: Point| (i128::from(to.x.0 - self.from.x.0), i128::from(to.y.0 - self.from.y.0));
        let (way_x, way_y) = offset(self.to);
        let (x, y) = offset(point);
        (x * way_x + y * way_y, y * way_x - x * way_y)
    }

    /// A length as [`Self::locate`] gives it.
    #[inline]
    fn scaled(self, millionths: i64) -> i128 {
        i128::from(millionths) * i128::from(self.length.0.max(1))
    }

    /// Whether it leads into a circle.
    #[inline]
    fn enters(self, center: Point, radius: Number) -> bool {
        let (along, left) = self.locate(center);
        along >= self.scaled(1)
            && left.abs() < self.scaled(radius.0)
            && (along < self.scaled(self.length.0 + 1) || self.to.distance(center) < radius)
    }

    /// False if all of a patch is behind its start, or too far to one side for a unit of that radius to touch.
    #[inline]
    fn may_enter(self, Patch { low, high, widest }: Patch, radius: Number) -> bool {
        let corner = |x: bool, y: bool| {
            self.locate(Point { x: if x { high.x } else { low.x }, y: if y { high.y } else { low.y } })
        };
        let (x, y) = (self.to.x > self.from.x, self.to.y > self.from.y);
        let touching = self.scaled(radius.0 + widest.0);
        corner(x, y).0 > 0 && corner(!y, x).1 > -touching && corner(y, !x).1 < touching
    }

    /// The way from the same place that just misses a circle, on its left if `side` is 1 and on its right if -1.
    fn past(self, center: Point, radius: Number, side: i8, length: Number) -> Self {
        let distance = self.from.distance(center);
        // A little wide, so that cutting does not leave it touching.
        let across = Number(radius.0 + radius.0 / 64).min(distance);
        let ahead = root(square(distance.0) - square(across.0));
        let x = Number(center.x.0 - self.from.x.0);
        let y = Number(center.y.0 - self.from.y.0);
        let part = |of: Number, share: Number| of.checked_scale(share.0, distance.0).unwrap_or_default().0;
        let side = i64::from(side);
        let turned = self
            .from
            .offset(part(x, ahead) - side * part(y, across), part(y, ahead) + side * part(x, across));
        Self::toward(self.from, turned, length)
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// Before anyone has moved: lists where those who are walking around something step to.
    pub(super) fn plan_detours(&mut self, next: Time) -> Fallible {
        self.clock.moves.clear();
        let seconds = next.saturating_sub(self.world.state.globals.time);
        let clear = self.world.work.picked.len();
        let view = View::new(self.content, self.world);
        self.space.sort_by_place(&view, &mut self.clock.steps, |step| step.unit);
        for place in 0..self.clock.steps.len() {
            let step = self.clock.steps[place];
            if self.world.state.activities[step.unit].detour != 0 {
                let way = self.way_around(&step);
                let to = self
                    .blame(way, None, step.unit)?
                    .map(|way| way.from.toward(way.to, step.length(seconds), way.length));
                if let Some(to) = to.filter(|to| to.is_on_the_field()) {
                    let result = self.step_aside_to(step.unit, to);
                    self.blame(result, None, step.unit)?;
                }
            }
        }
        for unit in self.world.work.picked.drain(clear..) {
            self.world.state.activities[unit].detour = 0;
        }
        Ok(())
    }

    /// One that a wall keeps from its side walks straight, and tries the other side next.
    fn step_aside_to(&mut self, unit: Who, wanted: Point) -> Fallible {
        let from = self.world.state.positions[unit];
        let to = self.view().shoved(unit, wanted)?;
        if 4 * from.squared_distance(to) < from.squared_distance(wanted) {
            self.world.state.activities[unit].detour *= -1;
        } else {
            self.clock.moves.push((unit, to));
        }
        Ok(())
    }

    /// After the pushing: has those who got nowhere pick the side that takes them past what is in their way.
    pub(super) fn notice_the_stuck(&mut self, next: Time) -> Fallible {
        let seconds = next.saturating_sub(self.world.state.globals.time);
        while let Some(step) = self.clock.steps.pop() {
            let unit = step.unit;
            let state = &self.world.state;
            // A ring of units that chase each other gains on where its targets were, but never on where they are.
            let target = state.positions.get(state.intents[unit].target.index()).filter(|_| step.chases);
            let target = target.copied().unwrap_or(step.to);
            let left = state.positions[unit].distance(step.to).max(state.positions[unit].distance(target));
            let gained = step.distance.0 - left.0;
            let length = step.length(seconds).0;
            if state.activities[unit].detour != 0 || length == 0 || gained * STUCK_UNDER >= length {
                continue;
            }
            let found =
                self.straight_way(&step).and_then(|way| Ok((way, self.first_in(way, unit, |_, _| true)?)));
            let (way, blocker) = self.blame(found, None, unit)?;
            if blocker.is_somebody() {
                let state = &self.world.state;
                let is_on_the_left = match way.locate(state.positions[blocker]).1 / way.scaled(1) {
                    // Routes often run right through each other, and always passing on one side would favour a team.
                    0 if state.map.is_some() => {
                        (state.luck[unit].key ^ state.luck[blocker].key).is_multiple_of(2)
                    }
                    left => left > 0,
                };
                self.world.state.activities[unit].detour = if is_on_the_left { -1 } else { 1 };
                self.wake_up(unit);
            }
        }
        Ok(())
    }

    fn straight_way(&self, step: &Step) -> Fallible<Way> {
        let from = self.world.state.positions[step.unit];
        let left = from.distance(step.to).saturating_sub(step.reach).max(Number::ZERO);
        Ok(Way::toward(from, step.to, left.min(Number(LOOKAHEAD * self.view().radius(step.unit)?.0))))
    }

    /// `None` if the unit is to walk straight, because nothing is clear or because that is. In that case it is picked.
    fn way_around(&mut self, step: &Step) -> Fallible<Option<Way>> {
        let unit = step.unit;
        let mut way = self.straight_way(step)?;
        let radius = self.view().radius(unit)?;
        let side = self.world.state.activities[unit].detour;
        let length = way.length.max(radius);
        let mut passed = [Who::NOBODY; MOST_PASSED];
        for count in 0..MOST_PASSED {
            // Of two that are both on a detour only one gives way, or they could sidestep together for ever.
            let blocker = self.first_in(way, unit, |state, other| {
                let gives_way = state.activities[other].detour != 0
                    && (state.intents[other].doing == Doing::Approaching
                        || state.course(other).errand.is_some())
                    && state.luck[other].key > state.luck[unit].key;
                !gives_way && !passed.contains(&other)
            })?;
            if !blocker.is_somebody() && count > 0 {
                return Ok(Some(way));
            } else if !blocker.is_somebody() {
                self.world.work.picked.push(unit);
                break;
            }
            passed[count] = blocker;
            let touching = radius.saturating_add(self.view().radius(blocker)?);
            way = way.past(self.world.state.positions[blocker], touching, side, length);
        }
        Ok(None)
    }

    /// The nearest solid unit that `unit` would run into along a way, of those that `count` and but for its target.
    fn first_in(&mut self, way: Way, unit: Who, counts: impl Fn(&State, Who) -> bool) -> Fallible<Who> {
        let own = self.view().radius(unit)?;
        let target = self.world.state.intents[unit].target;
        let within = Some(way.length.saturating_add(own));
        let search = Search { seeker: unit, side: Side::All, around: way.from, within };
        let view = View::new(self.content, self.world);
        let blocks = |other| {
            let radius = view.radius(other).unwrap_or_default();
            way.enters(view.state.positions[other], own.saturating_add(radius))
                && radius > Number::ZERO
                && other != unit
                && other != target
                && counts(view.state, other)
                && view.collide(unit, other)
                && !view.queues_behind(unit, other)
        };
        self.space.nearest_few(&view, search, |patch| way.may_enter(patch, own), blocks).map(|[first]| first)
    }
}
