//! Walking. All moves of a tick are worked out before any is made.

use super::Realtime;
use crate::content::model::Compiled;
use crate::ids::{DenseId, StatId};
use crate::number::{Number, Time};
use crate::point::{Point, root, square};
use crate::rules::{Engine, Fallible, Fault, View, World};
use crate::state::{BLOCK, Doing, Intent, News, Who, places_in};

/// More than cutting can add to how near two walkers come to each other.
const CUTTING: i64 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    unit: Who,
    to: Point,
    /// How much farther from its target than its range it then is, if it has only that to wait for.
    gap: Number,
}

impl View<'_> {
    /// A unit's next step and its length, unless it is in range.
    #[inline(always)]
    fn step_of(&self, unit: Who, intent: &Intent, seconds: Time) -> Fallible<Option<(Step, Number)>> {
        let (from, to) = (self.state.positions[unit], self.state.positions[intent.target]);
        let reach = intent.range.saturating_add(self.radius(intent.target)?).max(Number::ZERO);
        let squared = from.squared_distance(to);
        if squared <= square(reach.0) {
            return Ok(None);
        }
        let distance = root(squared);
        let gap = Number(distance.0 - reach.0);
        let speed = if self.may_move(unit)? { self.stat(unit, StatId::MOVE_SPEED)? } else { Number::ZERO };
        let stride = speed.checked_mul(seconds).unwrap_or(gap).min(gap);
        // The last step is measured back from the target, so that cutting leaves it inside the range.
        let to = if stride < gap { from.between(to, stride, distance) } else { to.toward(from, reach, distance) };
        let gap = if intent.doing == Doing::Approaching { Number(gap.0 - stride.0) } else { Number::NEVER };
        Ok(Some((Step { unit, to, gap }, stride)))
    }
}

/// Works out the steps of those astir, and returns the longest.
///
/// It is a function of its own because only of arguments does the compiler know that writing one leaves the others.
#[inline(never)]
fn plan_steps(content: &Compiled, world: &World, next: Time, arena: &mut Realtime) -> Result<Number, (Fault, Who)> {
    let (view, Realtime { roll_call, steps, .. }) = (View::new(content, world), arena);
    let (seconds, mut longest) = (Number(next.0 - view.state.progress.time.0), Number::ZERO);
    steps.clear();
    for (block, (astir, called)) in roll_call.astir.iter_mut().zip(&mut roll_call.called).enumerate() {
        for place in places_in(*astir) {
            let unit = Who::at(block * BLOCK + place);
            let intent = &view.state.intents[unit];
            let step = if intent.is_walking() { view.step_of(unit, intent, seconds) } else { Ok(None) };
            if let Some((step, stride)) = step.map_err(|fault| (fault, unit))? {
                steps.push(step);
                longest = longest.max(stride);
            } else {
                *astir ^= 1 << place;
                *called |= u64::from(intent.doing == Doing::Approaching) << place;
            }
        }
    }
    Ok(longest)
}

#[inline(never)]
fn take_steps(world: &mut World, Realtime { roll_call, steps, space, .. }: &mut Realtime, longest: Number) {
    world.state.positions.set_each(steps.iter().map(|step| {
        roll_call.tell(step.unit, News::MOVED);
        // Its target may have come that much nearer.
        if step.gap.0 <= longest.0 + CUTTING {
            roll_call.call(step.unit);
        }
        (step.unit, step.to)
    }));
    space.moved();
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
        match plan_steps(self.content, self.world, next, self.arena) {
            Err((fault, unit)) => return self.blame(Err(fault), None, unit),
            Ok(_) if self.arena.steps.is_empty() => {}
            Ok(longest) => take_steps(self.world, self.arena, longest),
        }
        for place in 0..self.arena.roll_call.bereft.len() {
            self.drop_if_target_died(self.arena.roll_call.bereft[place]);
        }
        self.world.work.disturbed = false;
        Ok(())
    }
}

