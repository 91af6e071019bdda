//! Walking on a map, leg by leg. All moves of a tick are worked out before any is made.

use super::Realtime;
use super::movement::Step;
use super::traffic::compare;
use crate::content::model::{Compiled, Gait, Occasion, Traits};
use crate::ids::DenseId;
use crate::limits;
use crate::map::Cell;
use crate::number::{Number, SCALE, Time};
use crate::point::{Point, root};
use crate::rules::{Engine, Fallible, Fault, Goal, Ground, Space, View, World};
use crate::state::{Changes, Course, Doing, Headway, Intent, Leg, State, Who};

/// A leg is planned anew once its goal has moved by one part in this many of the way that is left.
const DRIFT: i64 = 16;
/// Where terrain matters, a stride is taken in stretches no longer than this.
const STRETCH: Number = Number(SCALE / 4);
/// In one tick, for one unit.
const MOST_STRETCHES: u32 = 4_096;
/// A solid unit squeezes past others if in this time it has got less than a quarter as far as it could.
const PATIENCE: Time = Number::ONE;
/// More than cutting can add to how near two walkers come to each other.
const CUTTING: i64 = 16;

/// What the movement pass on a map works out, and its scratch space.
#[derive(Clone, Debug, Default)]
pub(super) struct Walks {
    strides: Vec<Stride>,
    courses: Vec<(Who, Course)>,
    /// Those who have no route to their targets.
    cut_off: Vec<Who>,
    /// Where everyone stood before moving, if anything heeds the cells that units enter.
    starts: Vec<Point>,
    /// A point in each cell that a unit has walked right through in this tick, in unit order.
    passed: Vec<(Who, Point)>,
}

/// A unit goes `length` of the way to a point that is `whole` away. With a `squared` of 0 it goes right there.
#[derive(Clone, Copy, Debug)]
struct Stride {
    unit: Who,
    to: Point,
    length: Number,
    squared: u64,
    whole: Number,
    /// If it has only its range to wait for: it is at least this far from that.
    gap: Option<Number>,
}

/// The distance along the axis on which it is greater. It needs no root, and is never more than the real one.
#[cfg_attr(for_speed, inline(always))]
fn at_least(from: Point, to: Point) -> Number {
    Number((from.x.0 - to.x.0).abs().max((from.y.0 - to.y.0).abs()))
}

impl Leg {
    /// Whether a unit that is on it can go on without planning.
    #[cfg_attr(for_speed, inline(always))]
    fn holds(&self, at: Point, goal: &Goal, stamp: u64) -> bool {
        let left = at_least(at, self.to);
        self.stamp == stamp
            && left > Number::ZERO
            && at_least(self.goal, goal.at).0 * DRIFT <= left.saturating_add(self.beyond).0
    }
}

/// One tick's pass.
struct Pass<'a> {
    view: &'a View<'a>,
    ground: Ground<'a>,
    seconds: Time,
    land: u64,
    has_costs: bool,
    notes_cells: bool,
    /// Nothing but the ends of legs breaks a stride.
    is_plain: bool,
}

impl View<'_> {
    /// What a unit on a map is walking to, if it is walking.
    #[cfg_attr(for_speed, inline(always))]
    fn bound_for(&self, unit: Who, course: &Course) -> Fallible<Option<Goal>> {
        let intent = &self.state.intents[unit];
        Ok(match course.errand {
            Some(errand) if !intent.is_busy() => Some(Goal::point(errand.to, errand.reach)),
            _ if intent.is_walking() => Some(Goal {
                at: self.state.positions[intent.target],
                reach: intent.range.saturating_add(self.radius(intent.target)?).max(Number::ZERO),
                unit: intent.target,
                needs_sight: !course.is_blind,
            }),
            _ => None,
        })
    }
}

impl Walks {
    /// Returns how far the unit goes.
    #[cfg_attr(for_speed, inline(always))]
    fn stop(&mut self, unit: Who, course: &Course) -> Number {
        if course.leg.is_some() {
            self.courses.push((unit, Course { leg: None, headway: Headway::default(), ..*course }));
        }
        Number::ZERO
    }
}

impl Pass<'_> {
    /// Plans one unit's walk, and returns how far it goes at most.
    #[cfg_attr(for_speed, inline(always))]
    fn plan(&self, unit: Who, clock: &mut Realtime) -> Fallible<Number> {
        let view = self.view;
        let course = view.state.course(unit);
        let from = view.state.positions[unit];
        let Some(goal) = view.bound_for(unit, course)? else { return Ok(clock.walks.stop(unit, course)) };
        let is_ready = view.state.intents[unit].doing == Doing::Approaching;
        let speed = if course.host_moves { Number::ZERO } else { view.speed_of(unit)? };
        let gap = at_least(from, goal.at).saturating_sub(goal.reach);
        if speed <= Number::ZERO || (gap <= Number::ZERO && view.has_reached(from, &goal)) {
            if is_ready {
                clock.wake_list.mark_awake(unit);
            }
            return Ok(clock.walks.stop(unit, course));
        }
        let allowance = speed.checked_mul(self.seconds).unwrap_or(Number::NEVER).min(limits::COORDINATE);
        // Most walkers are in the middle of a leg.
        if let Some(leg) = &course.leg
            && self.is_plain
            && gap > allowance
            && at_least(from, leg.to) > allowance
            && leg.holds(from, &goal, self.stamp(view.radius(unit)?, view.gait(unit), &goal))
            && let Ok(squared) = u64::try_from(from.squared_distance(leg.to))
        {
            let gap = is_ready.then_some(gap);
            clock.walks.strides.push(Stride {
                unit,
                to: leg.to,
                length: allowance,
                squared,
                whole: Number::ZERO,
                gap,
            });
            return Ok(allowance);
        }
        self.plan_in_full(unit, goal, allowance, is_ready.then_some(gap), clock)
    }

    #[inline(never)]
    fn plan_in_full(
        &self,
        unit: Who,
        goal: Goal,
        allowance: Number,
        gap: Option<Number>,
        clock: &mut Realtime,
    ) -> Fallible<Number> {
        let view = self.view;
        let course = view.state.course(unit);
        let from = view.state.positions[unit];
        let mut leg = course.leg;
        let mut aim = goal;
        // From afar it makes no difference, and a leg is then not planned anew each time that the target turns.
        if goal.unit.is_somebody() && from.is_within(goal.reach.saturating_add(allowance), goal.at) {
            let lead = view.lead_on(goal.unit, from, allowance, self.seconds)?;
            aim.reach = goal.reach.saturating_sub(lead).max(Number::ZERO);
        }
        let (to, walked) = self.walk(unit, &aim, allowance, &mut leg, &mut clock.walks)?;
        clock.walks.strides.push(Stride {
            unit,
            to,
            length: Number::ZERO,
            squared: 0,
            whole: Number::ZERO,
            gap,
        });
        let mut headway = course.headway;
        if view.content.rules.solid_units
            && let Some(leg) = leg
        {
            let speed = walked.checked_div(self.seconds).unwrap_or(walked);
            headway = self.judge_headway(course, [from, leg.to], speed);
            clock.steps.push(Step::to_point(unit, from, leg.to, Number::ZERO, speed));
        }
        if leg != course.leg || headway != course.headway {
            clock.walks.courses.push((unit, Course { leg, headway, ..*course }));
        }
        Ok(walked)
    }

    /// Where the unit gets with an `allowance`, which is how far it would get over ground that costs 1, and how far that is.
    #[cfg_attr(for_speed, inline(always))]
    fn walk(
        &self,
        unit: Who,
        goal: &Goal,
        mut allowance: Number,
        leg: &mut Option<Leg>,
        walks: &mut Walks,
    ) -> Fallible<(Point, Number)> {
        let view = self.view;
        let gait = view.gait(unit);
        let stamp = self.stamp(view.radius(unit)?, gait, goal);
        let is_slowed = self.has_costs && gait == Gait::Walking;
        let from = view.state.positions[unit];
        let mut at = from;
        let mut walked = 0;
        for _ in 0..MOST_STRETCHES {
            let (to, left) = match leg.filter(|leg| leg.holds(at, goal, stamp)) {
                Some(leg) => (leg.to, at.distance(leg.to)),
                None => {
                    let planned = view.first_leg(unit, at, *goal)?;
                    *leg = planned.map(|it| Leg {
                        to: it.to,
                        goal: goal.at,
                        beyond: it.beyond,
                        is_last: it.is_last,
                        stamp,
                    });
                    walks.cut_off.extend(planned.is_none().then_some(unit));
                    let Some(planned) = planned.filter(|planned| planned.to != at) else { break };
                    (planned.to, at.distance(planned.to))
                }
            };
            let cost = if is_slowed { self.ground.cost_at(at) } else { Number::ONE };
            let farthest = if cost == Number::ONE {
                allowance
            } else {
                allowance.checked_div(cost).unwrap_or(allowance)
            };
            let length = farthest.min(if is_slowed || self.notes_cells { left.min(STRETCH) } else { left });
            let next = if length == left { to } else { at.between(to, length, left) };
            if self.notes_cells && Cell::of(next) != Cell::of(at) && Cell::of(at) != Cell::of(from) {
                walks.passed.push((unit, at));
            }
            at = next;
            walked += length.0;
            if length == farthest || view.has_reached(at, goal) {
                break;
            }
            allowance =
                allowance.saturating_sub(length.checked_mul(cost).unwrap_or(allowance)).max(Number::ZERO);
        }
        Ok((at, Number(walked)))
    }

    /// Never 0.
    #[cfg_attr(for_speed, inline(always))]
    fn stamp(&self, radius: Number, gait: Gait, goal: &Goal) -> u64 {
        let flags = u64::from(gait == Gait::Flying) << 1 | u64::from(goal.needs_sight) << 2;
        let sizes = (radius.0 as u64).rotate_left(35) ^ (goal.reach.0 as u64).rotate_left(3);
        (self.land ^ sizes ^ flags) | 1
    }

    fn judge_headway(&self, course: &Course, [at, to]: [Point; 2], speed: Number) -> Headway {
        let now = self.view.state.globals.time;
        let fresh = Headway { from: at, since: now, squeezes: false };
        match course.headway {
            _ if course.leg.is_none() => fresh,
            headway if now.saturating_sub(headway.since) < PATIENCE => headway,
            headway => {
                let (gained, _) = compare([headway.from, at], [at, to]);
                Headway {
                    squeezes: 4 * gained < i128::from(speed.0) * i128::from(at.distance(to).0),
                    ..fresh
                }
            }
        }
    }
}

/// Returns the longest stride.
#[inline(never)]
fn plan_walks(
    content: &Compiled,
    world: &World,
    clock: &mut Realtime,
    next: Time,
) -> Result<Number, (Fault, Who)> {
    let view = View::new(content, world);
    let Some(ground) = view.ground() else { return Ok(Number::ZERO) };
    let (land, has_costs) = view.lie_of_the_land(&ground);
    let seconds = next.saturating_sub(world.state.globals.time);
    let notes_cells = !clock.walks.starts.is_empty();
    let is_plain = !(has_costs || notes_cells || content.rules.solid_units || world.work.no_shortcuts);
    let pass = Pass { view: &view, ground, seconds, land, has_costs, notes_cells, is_plain };
    let mut longest = Number::ZERO;
    for unit in world.state.everyone() {
        longest = longest.max(pass.plan(unit, clock).map_err(|fault| (fault, unit))?);
    }
    // Roots are slow, and in a loop this short the processor works on several at once.
    for stride in clock.walks.strides.iter_mut().filter(|stride| stride.squared > 0) {
        stride.whole = root(stride.squared.into());
    }
    Ok(longest)
}

#[inline(never)]
fn take_strides(world: &mut World, Realtime { wake_list, walks, .. }: &mut Realtime, longest: Number) {
    let closing = Number(2 * longest.0 + CUTTING);
    // Cheap ground lengthens a stride, and a last leg may end with a jump.
    world.state.note_jump();
    world.state.positions.update_each(
        &walks.strides,
        |stride| stride.unit,
        |stride, from| {
            wake_list.tell(stride.unit, Changes::MOVED);
            if stride.gap.is_some_and(|gap| gap <= closing) {
                wake_list.mark_awake(stride.unit);
            }
            if stride.squared > 0 { from.between(stride.to, stride.length, stride.whole) } else { stride.to }
        },
    );
    for &(unit, course) in &walks.courses {
        *world.state.course_mut(unit) = course;
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// The movement phase of a battle with a map, for the tick until `next`.
    #[inline(never)]
    pub(super) fn move_on_the_map(&mut self, next: Time) -> Fallible {
        self.list_buildings()?;
        let walks = &mut self.clock.walks;
        walks.starts.clear();
        walks.passed.clear();
        if self.content.traits.has_any(Traits::AURA | Traits::on(Occasion::EnteredCell)) {
            walks.starts.extend_from_slice(&self.world.state.positions);
        }
        self.clock.steps.clear();
        if self.world.state.globals.tallies.anyone_acts {
            self.walk_routes(next)?;
        }
        if self.content.rules.solid_units {
            self.separate()?;
            self.notice_the_stuck(next)?;
        }
        self.tread_everywhere()
    }

    fn walk_routes(&mut self, next: Time) -> Fallible {
        self.clock.wake_list.take(&View::new(self.content, self.world), next);
        let walks = &mut self.clock.walks;
        walks.strides.clear();
        walks.courses.clear();
        walks.cut_off.clear();
        let longest = match plan_walks(self.content, self.world, self.clock, next) {
            Ok(longest) => longest,
            Err((fault, unit)) => return self.blame(Err(fault), None, unit),
        };
        self.plan_detours(next)?;
        take_strides(self.world, self.clock, longest);
        if !self.clock.walks.strides.is_empty() {
            self.note_walking();
        }
        self.make_moves()?;
        for place in 0..self.clock.walks.cut_off.len() {
            self.give_up_the_way(self.clock.walks.cut_off[place]);
        }
        self.end_walking();
        Ok(())
    }

    /// For a unit that has no route to where it was going.
    fn give_up_the_way(&mut self, unit: Who) {
        let state = &mut self.world.state;
        let target = state.intents[unit].target;
        if state.course_mut(unit).errand.take().is_none() {
            state.intents[unit] = Intent::IDLE;
            for place in 0..self.kind(unit).tactics.len() {
                let row = self.world.state.tactic_row(unit, place);
                if self.world.state.tactics[row].target == target {
                    self.give_up_target(unit, row);
                }
            }
        }
        self.wake_up(unit);
        self.clock.wake_list.mark_awake(unit);
    }

    /// Has each unit that is in another cell than before tread on those that it has come by, in battle order.
    fn tread_everywhere(&mut self) -> Fallible {
        if self.clock.walks.starts.is_empty() {
            return Ok(());
        }
        let starts = std::mem::take(&mut self.clock.walks.starts);
        let has_left = |state: &State, unit: Who| {
            state.is_alive(unit) && Cell::of(state.positions[unit]) != Cell::of(starts[unit.index()])
        };
        let result = self.for_each_where(has_left, |engine, unit| {
            let result = engine.tread_along(unit, starts[unit.index()]);
            engine.blame(result, None, unit)
        });
        self.clock.walks.starts = starts;
        result
    }

    /// It stops where something that it treads on kills it, holds it or moves it.
    fn tread_along(&mut self, unit: Who, mut from: Point) -> Fallible {
        let end = self.world.state.positions[unit];
        let mut place = self.clock.walks.passed.partition_point(|passed| passed.0 < unit);
        while let Some(&(_, at)) = self.clock.walks.passed.get(place).filter(|passed| passed.0 == unit) {
            self.move_to(unit, at)?;
            self.tread(unit, from)?;
            if self.world.state.positions[unit] != at || !self.view().may_move(unit)? {
                return Ok(());
            }
            from = at;
            place += 1;
        }
        if self.world.state.positions[unit] != end {
            self.move_to(unit, end)?;
        }
        self.tread(unit, from)
    }
}
