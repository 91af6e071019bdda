//! Walking. All moves of a tick are worked out before any is made.

use super::Realtime;
use crate::content::model::Compiled;
use crate::ids::StatId;
use crate::number::{Number, Time};
use crate::point::{Point, square};
use crate::rules::{Engine, Fallible, Fault, View, World};
use crate::state::{Doing, News, Who};

/// More than cutting can add to how near two walkers come to each other.
const CUTTING: i64 = 8;

/// A unit that is out of its range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walk {
    unit: Who,
    /// It has only its range to wait for.
    is_ready: bool,
    from: Point,
    /// Where its target stands and, once the step is worked out, where the step ends.
    to: Point,
    reach: Number,
    stride: Number,
    /// How much farther from its target than its range the step leaves it.
    gap: Number,
}

impl View<'_> {
    /// `None` if the unit is in range.
    #[inline(always)]
    fn walk(&self, unit: Who, seconds: Time) -> Fallible<Option<Walk>> {
        let intent = &self.state.intents[unit];
        let (from, to) = (self.state.positions[unit], self.state.positions[intent.target]);
        let reach = intent.range.saturating_add(self.radius(intent.target)?).max(Number::ZERO);
        if from.squared_distance(to) <= square(reach.0) {
            return Ok(None);
        }
        let speed = if self.may_move(unit)? { self.stat(unit, StatId::MOVE_SPEED)? } else { Number::ZERO };
        let stride = speed.checked_mul(seconds).unwrap_or(Number::NEVER);
        let is_ready = intent.doing == Doing::Approaching;
        Ok(Some(Walk { unit, is_ready, from, to, reach, stride, gap: Number::ZERO }))
    }
}

/// It is a function of its own because only of arguments does the compiler know that writing one leaves the others.
#[inline(never)]
fn list_walks(content: &Compiled, world: &World, next: Time, arena: &mut Realtime) -> Result<(), (Fault, Who)> {
    let (view, Realtime { roll_call, walks, .. }) = (View::new(content, world), arena);
    let seconds = Number(next.0 - view.state.progress.time.0);
    walks.clear();
    for place in 0..roll_call.astir.len() {
        let unit = roll_call.astir[place];
        match view.walk(unit, seconds).map_err(|fault| (fault, unit))? {
            Some(walk) => walks.push(walk),
            None => roll_call.call_if(unit, view.state.intents[unit].doing == Doing::Approaching),
        }
    }
    Ok(())
}

/// Returns the longest step. Roots and divisions are slow, and in loops as short as these the processor works on
/// those of several units at once.
#[inline(never)]
fn work_out_steps(walks: &mut [Walk]) -> Number {
    for walk in &mut *walks {
        walk.gap = Number(walk.from.distance(walk.to).0 - walk.reach.0);
    }
    let mut longest = Number::ZERO;
    for walk in walks {
        let (distance, stride) = (Number(walk.gap.0 + walk.reach.0), walk.stride.min(walk.gap));
        walk.to = if stride < walk.gap {
            walk.from.between(walk.to, stride, distance)
        } else {
            // The last step is measured back from the target, so that cutting leaves it inside the range.
            walk.to.between(walk.from, walk.reach, distance)
        };
        walk.gap.0 -= stride.0;
        longest = longest.max(stride);
    }
    longest
}

impl Engine<'_, Realtime> {
    /// Drops the wind-ups whose targets died since the action phase, and has units walk until `next`, the time
    /// of the next tick. With no such time they stay where the host has put them.
    #[inline]
    pub(super) fn walk(&mut self, next: Option<Time>) -> Fallible {
        let Some(next) = next else {
            self.world.state.everyone().for_each(|unit| self.drop_if_target_died(unit));
            return Ok(());
        };
        self.arena.roll_call.take(&View::new(self.content, self.world), next);
        if !self.arena.roll_call.astir.is_empty() {
            if let Err((fault, unit)) = list_walks(self.content, self.world, next, self.arena) {
                return self.blame(Err(fault), None, unit);
            }
            take_steps(self.world, self.arena);
        }
        for place in 0..self.arena.roll_call.bereft.len() {
            self.drop_if_target_died(self.arena.roll_call.bereft[place]);
        }
        self.world.work.disturbed = false;
        Ok(())
    }
}

#[inline(never)]
fn take_steps(world: &mut World, Realtime { roll_call, walks, space, .. }: &mut Realtime) {
    let longest = work_out_steps(walks);
    world.state.positions.set_each(walks.iter().map(|walk| {
        roll_call.stir(walk.unit);
        roll_call.tell(walk.unit, News::MOVED);
        // Its target may have come that much nearer.
        roll_call.call_if(walk.unit, walk.is_ready & (walk.gap.0 <= longest.0 + CUTTING));
        (walk.unit, walk.to)
    }));
    if !walks.is_empty() {
        space.moved();
    }
}
