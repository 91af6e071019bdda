//! Deciding by a unit's footwork: whether it may chase or act, and where else it walks.

use super::Realtime;
use crate::content::model::Movement;
use crate::number::{Number, Time};
use crate::point::{Point, circle_point};
use crate::rules::{Engine, Fallible, Manoeuvre, Space};
use crate::state::{Course, Decider, Doing, Errand, Intent, Manner, Who};

/// A unit is as far from an enemy as it wants to be within this, since steps are cut to six places.
const NEAR_ENOUGH: Number = Number::from_millionths(1_000);
const BEARINGS: u32 = 3_600;

impl<S: Space> Engine<'_, Realtime, S> {
    #[inline(never)]
    pub(super) fn decide_with_footwork(&mut self, actor: Who) -> Fallible {
        let state = &self.world.state;
        let now = self.world.work.now;
        let decider = state.units[actor].decider;
        let manner =
            if decider.is_player() { state.profiles[actor].stance.at(now).manner } else { Manner::Usual };
        let is_free = decider != Decider::Host
            && state.is_alive(actor)
            && !state.has_lost(actor)
            && state.activities[actor].rests_until <= now
            && !matches!(manner, Manner::Wait | Manner::HoldGround);
        let errand = if is_free && !self.kind(actor).footwork.is_empty() {
            self.follow_footwork(actor)?
        } else {
            self.make_decision(actor, true)?;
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
            self.make_decision(actor, chases)?;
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

    /// `None` once it is there.
    fn journey(&mut self, actor: Who, manoeuvre: &Manoeuvre) -> Fallible<Option<Errand>> {
        let Some(to) = manoeuvre.to else { return Ok(None) };
        let reach = manoeuvre.distance.unwrap_or_default();
        Ok((!self.world.state.positions[actor].is_within(reach, to)).then_some(Errand {
            to,
            reach,
            is_drawn: manoeuvre.is_drawn,
        }))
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
        let to: Point = match gap {
            Number::ZERO => {
                circle_point(at, length, (view.state.luck[actor].key % u64::from(BEARINGS)) as u32, BEARINGS)
            }
            _ => at.toward(threat, Number(-length.0), gap),
        };
        Ok((length > Number::ZERO && to.is_on_the_field()).then_some(Errand {
            to,
            reach: Number::ZERO,
            is_drawn: false,
        }))
    }
}
