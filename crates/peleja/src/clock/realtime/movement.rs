//! Walking. All moves of a tick are worked out before any is made.

use std::num::NonZeroU64;

use super::Realtime;
use crate::content::model::{Compiled, Traits};
use crate::ids::{DenseId, StatId};
use crate::limits;
use crate::number::{Number, Time};
use crate::point::{Point, narrow_root, square, wide_root};
use crate::rules::{Engine, Fallible, Fault, Space, View, World};
use crate::state::{BLOCK, Changes, Doing, Intent, Life, Who, places_in};

/// More than cutting can add to how near two walkers come to each other.
const CUTTING: i64 = 8;
pub(super) const ACROSS_THE_FIELD: Number = Number(4 * limits::COORDINATE.0);

/// A unit that is out of its range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub unit: Who,
    /// It has only its range to wait for.
    is_ready: bool,
    /// It is walking to its target, and not to a point.
    pub chases: bool,
    /// Where its target stood before anyone moved.
    pub to: Point,
    /// Until its root is taken, where that is quick.
    squared: u64,
    pub distance: Number,
    pub reach: Number,
    speed: Number,
}

impl Step {
    /// Toward a point that stays where it is.
    pub fn to_point(unit: Who, from: Point, to: Point, reach: Number, speed: Number) -> Self {
        Self {
            unit,
            is_ready: false,
            chases: false,
            to,
            squared: 0,
            distance: from.distance(to),
            reach,
            speed,
        }
    }

    /// How far it means to walk in so many seconds.
    pub fn length(&self, seconds: Time) -> Number {
        self.speed.checked_mul(seconds).unwrap_or(Number::NEVER).min(self.distance.saturating_sub(self.reach))
    }
}

impl View<'_> {
    /// `None` if the unit is in range.
    #[cfg_attr(for_speed, inline(always))]
    fn step_of(&self, unit: Who, intent: &Intent) -> Fallible<Option<Step>> {
        let from = self.state.positions[unit];
        let to = self.state.positions[intent.target];
        let reach = intent.range.saturating_add(self.radius(intent.target)?).max(Number::ZERO);
        let squared = from.squared_distance(to);
        if squared <= square(reach.0) {
            return Ok(None);
        }
        let speed = self.speed_of(unit)?;
        let is_ready = intent.doing == Doing::Approaching;
        let (squared, distance) =
            u64::try_from(squared).map_or_else(|_| (0, wide_root(squared)), |it| (it, Number::ZERO));
        Ok(Some(Step { unit, is_ready, chases: true, to, squared, distance, reach, speed }))
    }

    /// How much nearer than its reach a chaser aims, so as to be in range once a target that is getting away has moved
    /// too. `stride` is its own.
    #[inline]
    pub(super) fn lead_on(
        &self,
        target: Who,
        from: Point,
        stride: Number,
        seconds: Time,
    ) -> Fallible<Number> {
        let course = self.state.course(target);
        let errand = course.errand.filter(|_| !self.state.intents[target].is_busy());
        match course.leg.map(|leg| leg.to).or(errand.map(|errand| errand.to)) {
            _ if course.host_moves => Ok(stride),
            Some(heading) => Ok(self.retreat_of(target, heading, from, seconds)?.min(stride)),
            None => Ok(Number::ZERO),
        }
    }

    /// No less than a unit that walks toward `heading` gets away from a point.
    #[inline]
    fn retreat_of(&self, unit: Who, heading: Point, from: Point, seconds: Time) -> Fallible<Number> {
        let at = self.state.positions[unit];
        if from.squared_distance(heading) < from.squared_distance(at) + at.squared_distance(heading) {
            return Ok(Number::ZERO);
        }
        let stride = self.speed_of(unit)?.checked_mul(seconds).unwrap_or(Number::NEVER);
        Ok(stride.saturating_add(Number(CUTTING / 2)))
    }

    /// The same as [`Self::lead_on`], for a last step toward a target that has no course and may be chasing another.
    #[inline(never)]
    fn lead_on_a_chaser(&self, step: &Step, seconds: Time) -> Fallible<Number> {
        let target = self.state.intents[step.unit].target;
        let (intent, course) = (&self.state.intents[target], self.state.course(target));
        if !intent.is_walking() || course.errand.is_some() || course.host_moves {
            return Ok(Number::ZERO);
        }
        let stride = step.speed.checked_mul(seconds).unwrap_or(Number::NEVER);
        match self.step_of(target, intent)? {
            Some(its) if its.speed > Number::ZERO && step.distance.0 - step.reach.0 <= stride.0 => {
                Ok(self.retreat_of(target, its.to, self.state.positions[step.unit], seconds)?.min(stride))
            }
            _ => Ok(Number::ZERO),
        }
    }

    /// In cells a second.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn speed_of(&self, unit: Who) -> Fallible<Number> {
        const HAS_A_SAY: Traits =
            Traits::any_of(&[Traits::CONSTRAINS, Traits::live_stat(StatId::MOVE_SPEED)]);
        let row = &self.state.units[unit];
        let speed = match row.life == Life::Alive && !row.traits.has_any(HAS_A_SAY) {
            true => self.state.stats[self.state.stat_cell(unit, StatId::MOVE_SPEED)],
            false => self.on_a_copy(|view| view.judged_speed(unit))?,
        };
        Ok(self.state.space.cells(speed))
    }

    #[cold]
    #[inline(never)]
    fn judged_speed(&self, unit: Who) -> Fallible<Number> {
        if self.may_move(unit)? { self.stat(unit, StatId::MOVE_SPEED) } else { Ok(Number::ZERO) }
    }
}

/// Lists the units to measure who are out of range, and returns the highest speed among them.
///
/// It is a function of its own because only of arguments does the compiler know that writing one leaves the others.
#[inline(never)]
fn plan_steps(
    content: &Compiled,
    world: &World,
    clock: &mut Realtime,
    next: Time,
) -> Result<Number, (Fault, Who)> {
    let view = View::new(content, world);
    let Realtime { wake_list, steps, .. } = clock;
    let mut fastest = Number::ZERO;
    for (block, (to_measure, awake)) in wake_list.to_measure.iter_mut().zip(&mut wake_list.awake).enumerate()
    {
        for place in places_in(*to_measure) {
            let unit = Who::at(block * BLOCK + place);
            let intent = &view.state.intents[unit];
            let step = if intent.is_walking() { view.step_of(unit, intent) } else { Ok(None) };
            if let Some(step) = step.map_err(|fault| (fault, unit))? {
                steps.push(step);
                fastest = fastest.max(step.speed);
            } else {
                *to_measure ^= 1 << place;
                *awake |= u64::from(intent.doing == Doing::Approaching) << place;
            }
        }
    }
    let seconds = next.saturating_sub(view.state.globals.time);
    let longest = fastest.checked_mul(seconds).unwrap_or(Number::NEVER);
    // Roots are slow, and in a loop this short the processor works on several at once.
    for step in steps.iter_mut() {
        step.distance = NonZeroU64::new(step.squared).map_or(step.distance, narrow_root);
        if step.distance.0 - step.reach.0 <= longest.0 && step.is_ready {
            let lead = view.lead_on_a_chaser(step, seconds).map_err(|fault| (fault, step.unit))?;
            step.reach = step.reach.saturating_sub(lead).max(Number::ZERO);
        }
    }
    Ok(fastest)
}

/// Has errands take the place of chases, and stops those whom the host moves. It returns the highest speed.
#[inline(never)]
fn follow_courses(
    view: &View,
    steps: &mut Vec<Step>,
    next: Time,
    mut fastest: Number,
) -> Result<Number, (Fault, Who)> {
    let state = view.state;
    let seconds = next.saturating_sub(state.globals.time);
    steps.retain(|step| state.course(step.unit).errand.is_none());
    for step in steps.iter_mut() {
        // Its step stays, since a target may walk into its range.
        if state.course(step.unit).host_moves {
            step.speed = Number::ZERO;
        }
        let stride = step.speed.checked_mul(seconds).unwrap_or(Number::NEVER);
        let lead = view.lead_on(state.intents[step.unit].target, state.positions[step.unit], stride, seconds);
        step.reach = step.reach.saturating_sub(lead.map_err(|fault| (fault, step.unit))?).max(Number::ZERO);
    }
    for (unit, course) in (0..).map(Who).zip(&*state.courses) {
        let from = state.positions[unit];
        if let Some(errand) = course.errand
            && !course.host_moves
            && !state.intents[unit].is_busy()
            && !from.is_within(errand.reach, errand.to)
        {
            let speed = view.speed_of(unit).map_err(|fault| (fault, unit))?;
            steps.push(Step::to_point(unit, from, errand.to, errand.reach, speed));
            fastest = fastest.max(speed);
        }
    }
    Ok(fastest)
}

#[inline(never)]
fn take_steps(world: &mut World, clock: &mut Realtime, next: Time, fastest: Number) {
    let Realtime { wake_list, steps, .. } = clock;

    let seconds = Number(next.0 - world.state.globals.time.0);
    let stride_at =
        |speed: Number| speed.checked_mul(seconds).unwrap_or(ACROSS_THE_FIELD).min(ACROSS_THE_FIELD);
    let longest = stride_at(fastest);
    world.state.note_travel(longest.saturating_add(Number(CUTTING)));
    world.state.positions.update_each(
        steps,
        |step| step.unit,
        |step, from| {
            let stride = if step.speed == fastest { longest } else { stride_at(step.speed) };
            let left = step.distance.0 - step.reach.0 - stride.0;
            wake_list.tell(step.unit, Changes::MOVED);
            // Its target may have come that much nearer.
            if left <= longest.0 + CUTTING && step.is_ready {
                wake_list.mark_awake(step.unit);
            }
            // The last step is measured back from the target, so that cutting leaves it inside the range.
            if left > 0 {
                from.between(step.to, stride, step.distance)
            } else {
                step.to.toward(from, step.reach, step.distance)
            }
        },
    );
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// Drops the wind-ups whose targets died since the action phase, and has units walk until `next`, the time
    /// of the next tick. With no such time they stay where the host has put them.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn walk(&mut self, next: Option<Time>) -> Fallible {
        let Some(next) = next else {
            self.world.state.everyone().for_each(|unit| self.drop_if_target_died(unit));
            return Ok(());
        };
        self.clock.steps.clear();
        self.clock.wake_list.take(&View::new(self.content, self.world), next);
        let has_courses = !self.world.state.courses.is_empty();
        if has_courses || self.clock.wake_list.to_measure.iter().any(|&to_measure| to_measure != 0) {
            let mut planned = plan_steps(self.content, self.world, self.clock, next);
            if has_courses && let Ok(fastest) = planned {
                planned = follow_courses(
                    &View::new(self.content, self.world),
                    &mut self.clock.steps,
                    next,
                    fastest,
                );
            }
            match planned {
                Err((fault, unit)) => return self.blame(Err(fault), None, unit),
                Ok(_) if self.clock.steps.is_empty() => {}
                Ok(fastest) if self.content.rules.solid_units => {
                    self.plan_detours(next)?;
                    take_steps(self.world, self.clock, next, fastest);
                    self.note_walking();
                    self.make_moves()?;
                }
                Ok(fastest) => {
                    take_steps(self.world, self.clock, next, fastest);
                    self.note_walking();
                }
            }
        }
        self.end_walking();
        Ok(())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn end_walking(&mut self) {
        for place in 0..self.clock.wake_list.lost_targets.len() {
            let unit = self.clock.wake_list.lost_targets[place];
            self.drop_if_target_died(unit);
            // The next tick may be no beat, and by the one after it the news is gone.
            self.wake_up(unit);
        }
        self.world.work.disturbed = false;
    }
}
