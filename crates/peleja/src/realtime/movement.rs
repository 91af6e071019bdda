//! Walking. All moves of a tick are worked out before any is made.

use super::Realtime;
use crate::content::model::{Compiled, Traits};
use crate::ids::{DenseId, StatId};
use crate::number::{Number, Time};
use crate::point::{Point, root, square};
use crate::rules::{Engine, Fallible, Fault, View, World};
use crate::state::{Doing, Intent, Who, places_in};

/// More than cutting can add to how near two walkers come to each other.
const CUTTING: i64 = 8;
const BLOCK: usize = u64::BITS as usize;

enum Walk {
    InRange,
    Held,
    /// To there, by that much, leaving that far to go.
    Step(Point, Number, Number),
}

impl View<'_> {
    #[inline(always)]
    fn walk(&self, unit: Who, intent: &Intent, seconds: Time) -> Fallible<Walk> {
        let (from, to) = (self.state.positions[unit], self.state.positions[intent.target]);
        let reach = intent.range.saturating_add(self.radius(intent.target)?).max(Number::ZERO);
        let squared = from.squared_distance(to);
        if squared <= square(reach.0) {
            return Ok(Walk::InRange);
        } else if !self.may_move(unit)? {
            return Ok(Walk::Held);
        }
        let stride = self.stat(unit, StatId::MOVE_SPEED)?.checked_mul(seconds).unwrap_or(Number::NEVER);
        let distance = root(squared);
        let gap = distance.0 - reach.0;
        Ok(if stride.0 < gap {
            Walk::Step(from.toward(to, stride, distance), stride, Number(gap - stride.0))
        } else {
            // The last step is measured back from the target, so that cutting leaves it inside the range.
            Walk::Step(to.toward(from, reach, distance), Number(gap), Number::ZERO)
        })
    }
}

/// Works out the moves, and calls the roll for the tick at `next`. Returns the longest stride.
///
/// It is a function of its own because only of arguments does the compiler know that writing one leaves the others.
#[inline(never)]
fn plan_walks(
    content: &Compiled,
    world: &World,
    next: Time,
    arena: &mut Realtime,
) -> Result<Number, (Fault, Who)> {
    let (view, Realtime { roll_call, moves, gaps, .. }) = (View::new(content, world), arena);
    let (seconds, stamp) = (Number(next.0 - view.state.progress.time.0), view.state.progress.steps as u8);
    let disturbed = world.work.disturbed || !roll_call.is_complete;
    let measure_all = !roll_call.only_walked || content.traits.has_any(Traits::live_stat(StatId::RADIUS));
    let mut longest = Number::ZERO;
    roll_call.stirred.resize(view.state.intents.len(), stamp);
    let stirred = roll_call.stirred.as_slice();
    let Some(last) = stirred.len().checked_sub(1) else { return Ok(longest) };
    // Masks, because what each unit is doing is a branch that would often be guessed wrong.
    for (block, (intents, stamps)) in view.state.intents.chunks(BLOCK).zip(stirred.chunks(BLOCK)).enumerate()
    {
        let (mut called, mut walking, first) = (0_u64, 0_u64, block * BLOCK);
        for (intent, &own) in intents.iter().zip(stamps).rev() {
            let astir = (own == stamp) | (stirred[intent.target.index().min(last)] == stamp) | measure_all;
            (called, walking) = (
                called << 1 | u64::from(intent.wake <= next),
                walking << 1 | u64::from(intent.is_walking() & astir),
            );
        }
        if disturbed {
            called |= intents
                .iter()
                .rev()
                .fold(0, |lost, intent| lost << 1 | u64::from(view.has_lost_target(intent)));
        }
        for place in places_in(walking) {
            let (unit, intent) = (Who::at(first + place), &intents[place]);
            let (to, gap) = match view.walk(unit, intent, seconds).map_err(|fault| (fault, unit))? {
                Walk::InRange => {
                    called |= u64::from(intent.doing == Doing::Approaching) << place;
                    continue;
                }
                Walk::Held => (view.state.positions[unit], Number::ZERO),
                Walk::Step(to, stride, gap) => {
                    longest = longest.max(stride);
                    (to, gap)
                }
            };
            let awaits_range = (called >> place & 1 == 0) & (intent.doing == Doing::Approaching);
            moves.push((unit, to));
            gaps.push(if awaits_range { gap } else { Number::NEVER });
        }
        roll_call.called.extend(places_in(called).map(|place| Who::at(first + place)));
    }
    Ok(longest)
}

impl Engine<'_, Realtime> {
    /// Drops the wind-ups whose targets died since the action phase, and has units walk until `next`, the time
    /// of the next tick. With no such time they stay where the host has put them.
    pub(super) fn walk(&mut self, next: Option<Time>) -> Fallible {
        let Some(next) = next else {
            self.world.state.everyone().for_each(|unit| self.drop_if_target_died(unit));
            return Ok(());
        };
        self.arena.moves.clear();
        self.arena.gaps.clear();
        self.arena.roll_call.called.clear();
        let longest = match plan_walks(self.content, self.world, next, self.arena) {
            Ok(longest) => longest,
            Err((fault, unit)) => return self.blame(Err(fault), None, unit),
        };
        if self.world.work.disturbed {
            for place in 0..self.arena.roll_call.called.len() {
                self.drop_if_target_died(self.arena.roll_call.called[place]);
            }
        }
        let (Realtime { roll_call, moves, gaps, space, .. }, steps) =
            (&mut *self.arena, self.world.state.progress.steps);
        self.world.state.positions.set_each(moves);
        for (&(unit, _), gap) in moves.iter().zip(gaps) {
            roll_call.stir(unit, steps + 1);
            // Its target may have come that much nearer.
            if gap.0 <= longest.0 + CUTTING {
                roll_call.called.push(unit);
            }
        }
        if !moves.is_empty() {
            space.moved();
        }
        (roll_call.is_complete, roll_call.only_walked, self.world.work.disturbed) = (true, true, false);
        Ok(())
    }
}
