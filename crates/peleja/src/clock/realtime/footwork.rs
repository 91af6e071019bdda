//! Deciding by a unit's footwork: whether it may chase or act, and where else it walks.

use super::Realtime;
use crate::content::model::Movement;
use crate::number::{Number, SCALE, Time};
use crate::point::{Point, circle_point, square};
use crate::rules::{Engine, Fallible, Goal, Manoeuvre, Space, View};
use crate::state::{Course, Decider, Doing, Errand, Intent, Manner, Who, mix};

/// A unit is as far from an enemy as it wants to be within this, since steps are cut to six places.
const NEAR_ENOUGH: Number = Number::from_millionths(1_000);
const BEARINGS: u32 = 3_600;

impl<S: Space> Engine<'_, Realtime, S> {
    #[inline(never)]
    pub(super) fn decide_with_footwork(&mut self, actor: Who) -> Fallible {
        let state = &self.world.state;
        let now = self.world.work.now;
        if !state.is_alive(actor) {
            // The dead decide only after a load, which must change nothing.
            return self.decide_apart(actor, true);
        }
        let decider = state.units[actor].decider;
        let manner =
            if decider.is_player() { state.profiles[actor].stance.at(now).manner } else { Manner::Usual };
        let is_free = decider != Decider::Host
            && !state.has_lost(actor)
            && state.activities[actor].rests_until <= now
            && !matches!(manner, Manner::Wait | Manner::HoldGround);
        let errand = if is_free && !self.kind(actor).footwork.is_empty() {
            self.follow_footwork(actor)?
        } else {
            self.decide_apart(actor, true)?;
            None
        };
        let state = &mut self.world.state;
        // Nothing tells it when another row would hold.
        if is_free
            && !self.content.kinds[state.units[actor].kind].footwork.is_empty()
            && !state.intents[actor].is_busy()
        {
            state.intents[actor].wake = Time::ZERO;
        }
        state.set_course(actor, Course { errand, ..*state.course(actor) });
        Ok(())
    }

    fn follow_footwork(&mut self, actor: Who) -> Fallible<Option<Errand>> {
        let drawn = self.world.state.course(actor).errand.filter(|errand| errand.is_drawn);
        let manoeuvre = self.manoeuvre(actor, drawn.map(|errand| errand.to))?;
        let errand = match manoeuvre.movement {
            Movement::Approach | Movement::Hold => None,
            Movement::KeepDistance | Movement::Flee => self.retreat(actor, &manoeuvre)?,
            Movement::GoTo | Movement::Advance => self.journey(actor, &manoeuvre)?,
        };
        let chases = !matches!(manoeuvre.movement, Movement::Hold | Movement::Flee | Movement::GoTo);
        if chases || manoeuvre.acts || errand.is_none() || self.view().speed_of(actor)? <= Number::ZERO {
            self.decide_apart(actor, chases)?;
        } else {
            self.world.state.intents[actor] = Intent::IDLE;
        }
        let state = &mut self.world.state;
        let has_acted = state.activities[actor].rests_until > self.world.work.now;
        Ok(match (manoeuvre.movement, state.intents[actor].doing) {
            (_, Doing::Approaching | Doing::WindingUp | Doing::Channelling) => None,
            (Movement::Advance, Doing::Following) => None,
            (Movement::Advance, _) if has_acted => None,
            (Movement::KeepDistance, Doing::Following) => {
                let range = &mut state.intents[actor].range;
                *range = manoeuvre.distance.unwrap_or_default().max(*range);
                errand
            }
            _ => errand,
        })
    }

    /// `None` once it is there, or as near as it can get.
    fn journey(&mut self, actor: Who, manoeuvre: &Manoeuvre) -> Fallible<Option<Errand>> {
        let Some(to) = manoeuvre.to else { return Ok(None) };
        let view = self.view();
        let goal = view.nearest_goal(actor, Goal::point(to, manoeuvre.distance.unwrap_or_default()))?;
        let goal = goal.filter(|goal| !view.has_reached(view.state.positions[actor], goal));
        Ok(goal.map(|goal| Errand { to: goal.at, reach: goal.reach, is_drawn: manoeuvre.is_drawn }))
    }

    /// `None` if it is far enough from the nearest enemy, or cornered.
    fn retreat(&mut self, actor: Who, manoeuvre: &Manoeuvre) -> Fallible<Option<Errand>> {
        if !manoeuvre.enemy.is_somebody() {
            return Ok(None);
        }
        let view = self.view();
        let [at, threat] = [actor, manoeuvre.enemy].map(|unit| view.state.positions[unit]);
        let gap = at.distance(threat);
        // No tick is longer than a second.
        let mut length = view.speed_of(actor)?.min(crate::limits::COORDINATE);
        if let Some(distance) = manoeuvre.distance {
            let lacking = distance.saturating_add(view.radius(manoeuvre.enemy)?).saturating_sub(gap);
            if lacking <= NEAR_ENOUGH {
                return Ok(None);
            }
            length = length.min(lacking);
        }
        let to = match gap {
            Number::ZERO => {
                circle_point(at, length, (view.state.luck[actor].key % u64::from(BEARINGS)) as u32, BEARINGS)
            }
            _ => at.toward(threat, Number(-length.0), gap),
        };
        let to = if length <= Number::ZERO {
            None
        } else if to.is_on_the_field() && view.has_clear_way(actor, to)? {
            Some(to)
        } else {
            view.way_out_from(actor, threat)?
        };
        Ok(to.map(|to| Errand { to, reach: Number::ZERO, is_drawn: false }))
    }
}

impl View<'_> {
    /// For a unit with a wall at its back: the point near it, with a clear way, that is farthest from a threat.
    fn way_out_from(&self, unit: Who, threat: Point) -> Fallible<Option<Point>> {
        let at = self.state.positions[unit];
        let mut best = ((square(at.distance(threat).saturating_add(NEAR_ENOUGH).0), 0), None);
        for (x, y) in (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))) {
            for cells in [SCALE, SCALE / 4] {
                let to = at.offset(x * cells, y * cells);
                let rank = (to.squared_distance(threat), mix(self.state.luck[unit].key ^ (x * 5 + y) as u64));
                if rank > best.0 && to.is_on_the_field() && self.has_clear_way(unit, to)? {
                    best = (rank, Some(to));
                }
            }
        }
        Ok(best.1)
    }
}
