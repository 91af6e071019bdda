//! The action phase of a tick: releasing wind-ups and beginning new ones, in the drawn order of units.
//!
//! Most units have nothing to decide in most ticks. A pass finds those that do, and only they are put in
//! order. If one of them disturbs the battle, the rest of the pass looks at everyone, so the result is always
//! that of asking every unit in turn.

use super::BEAT;
use super::Realtime;
use super::agenda::is_beat;
use crate::content::model::{AbilityDef, Compiled, Origin, Traits};
use crate::ids::DenseId;
use crate::limits::SHORTEST_INTERVAL;
use crate::number::{Number, Time};
use crate::rules::{Clock, Engine, Fallible, Known, Reason, Record, Refused, Space, View, World};
use crate::state::{BLOCK, Countdown, Doing, FETCHED_TOGETHER, Intent, Life, Mark, Order, Who, places_in};

impl View<'_> {
    /// Why a finished wind-up is not released, if it is not.
    #[inline]
    fn refusal_at_release(
        &self,
        actor: Who,
        ability: &AbilityDef,
        place: u32,
        mark: Mark,
    ) -> Fallible<Option<Refused>> {
        if self.state.has_lost(actor) {
            return Ok(Some(Reason::Dead.into()));
        } else if let Some(refused) = self.own_refusal(actor, ability, place)? {
            return Ok(Some(refused));
        }
        let reason = match self.target_refusal(actor, ability, mark)? {
            None if !self.still_reaches(actor, ability, mark)? => Some(Reason::OutOfRange),
            reason => reason,
        };
        Ok(reason.map(Refused::from))
    }

    #[inline]
    fn has_lost_target(&self, intent: &Intent) -> bool {
        let units = &self.state.units;
        let target = &units[intent.target.index().min(units.len() - 1)];
        intent.target.is_somebody()
            & ((target.life != Life::Alive) | target.traits.has_any(Traits::UNTARGETABLE))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn has_come_into_range(&self, unit: Who, intent: &Intent) -> bool {
        intent.doing == Doing::Approaching
            && self.is_in_range(self.state.positions[unit], intent.range, intent.target).unwrap_or(true)
            && (self.state.map.is_none() || self.sees_its_target(unit, intent))
    }

    #[inline(never)]
    fn sees_its_target(&self, unit: Who, intent: &Intent) -> bool {
        let [from, to] = [unit, intent.target].map(|unit| self.state.positions[unit]);
        self.state.course(unit).is_blind || self.ground().is_none_or(|ground| ground.sees(from, to))
    }
}

#[inline(never)]
fn find_due(
    content: &Compiled,
    world: &World,
    is_due: &impl Fn(&View, Who, &Intent) -> bool,
    Realtime { ranking, wake_list, due, .. }: &mut Realtime,
) {
    let view = View::new(content, world);
    let intents = &*world.state.intents;
    due.clear();
    if wake_list.is_complete {
        for (block, &awake) in wake_list.awake.iter().enumerate() {
            for unit in places_in(awake).map(|place| Who::at(block * BLOCK + place)) {
                if is_due(&view, unit, &intents[unit.index()]) {
                    due.push(unit);
                }
            }
        }
    } else {
        for (unit, intent) in (0..).map(Who).zip(intents) {
            if is_due(&view, unit, intent) {
                due.push(unit);
            }
        }
    }
    if !due.is_empty() {
        ranking.cover(&world.state.luck);
    }
    if due.len() > 1 {
        ranking.arrange(due);
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// Calls `visit` on each unit that is `due` when its turn comes.
    #[inline]
    fn in_drawn_order(
        &mut self,
        is_due: impl Fn(&View, Who, &Intent) -> bool,
        visit: impl Fn(&mut Self, Who) -> Fallible,
    ) -> Fallible {
        if std::mem::take(&mut self.world.work.disturbed) {
            self.clock.wake_list.add_the_woken(&View::new(self.content, self.world));
        }
        if self.clock.wake_list.is_complete && self.clock.wake_list.awake.iter().all(|&awake| awake == 0) {
            return Ok(());
        }
        find_due(self.content, self.world, &is_due, self.clock);
        let present = self.world.state.units.len();

        for place in 0..self.clock.due.len() {
            if place.is_multiple_of(FETCHED_TOGETHER) {
                self.world.state.fetch_actors(self.clock.due[place..].iter().copied().take(FETCHED_TOGETHER));
            }
            let unit = self.clock.due[place];
            visit(self, unit)?;
            if self.world.work.disturbed {
                for rank in self.clock.ranking.rank_of(unit) + 1..present {
                    let unit = self.clock.ranking.unit_at(rank);
                    if is_due(&self.view(), unit, &self.world.state.intents[unit]) {
                        visit(self, unit)?;
                    }
                }
                break;
            }
        }
        Ok(())
    }

    pub(super) fn release_due(&mut self) -> Fallible {
        let time = self.world.state.globals.time;
        self.in_drawn_order(|_, _, intent| (intent.wake <= time) & intent.is_busy(), Self::finish_if_due)
    }

    /// On a beat everyone looks around. Between beats only those do who have just become able to act.
    pub(super) fn choose_actions(&mut self) -> Fallible {
        let now = self.world.work.now;
        if !is_beat(now) {
            return self.in_drawn_order(
                |view, unit, intent| {
                    (intent.wake <= now && view.has_moment_now(unit))
                        || view.has_come_into_range(unit, intent)
                },
                Self::look_around,
            );
        }
        self.in_drawn_order(
            #[cfg_attr(for_speed, inline(always))]
            |view, unit, intent| {
                intent.wake <= now || view.has_lost_target(intent) || view.has_come_into_range(unit, intent)
            },
            Self::look_around,
        )
    }

    pub(super) fn drop_windups_at_the_dead(&mut self) -> Fallible {
        self.in_drawn_order(
            |view, _, intent| view.has_lost_target(intent),
            |engine, unit| {
                engine.drop_if_target_died(unit);
                Ok(())
            },
        )
    }

    #[inline(never)]
    pub(super) fn look_around(&mut self, unit: Who) -> Fallible {
        Realtime::regenerate_until_now(self, unit)?;
        self.drop_if_target_died(unit);
        if !self.world.state.intents[unit].is_busy() {
            let result =
                if self.kind(unit).footwork.is_empty() && self.world.state.course(unit).errand.is_none() {
                    self.make_decision(unit, true)
                } else {
                    self.decide_with_footwork(unit)
                };
            self.blame(result, None, unit)?;
        }
        if self.is_between_ticks() {
            self.plan_conduct(unit, self.world.work.now);
        }
        Ok(())
    }

    pub(super) fn finish_if_due(&mut self, actor: Who) -> Fallible {
        Realtime::regenerate_until_now(self, actor)?;
        self.drop_if_target_died(actor);
        if self.world.state.intents[actor].doing == Doing::WindingUp {
            let activity = &self.world.state.activities[actor];
            let place = activity.place;
            let due = activity.timer.due();
            if due > self.world.work.now {
                self.world.state.intents[actor].wake = due;
                return Ok(());
            }
            let mark = self.mark_of(actor);
            self.set_free(actor);
            self.release_if_legal(actor, place, mark)?;
        }
        if self.world.state.intents[actor].doing == Doing::Channelling {
            self.pulse_channel_until(actor, self.world.work.now)?;
        }
        Ok(())
    }

    #[inline]
    fn release_if_legal(&mut self, actor: Who, place: u32, mark: Mark) -> Fallible {
        let known @ Known { id: ability, def, .. } = self.known(actor, place);
        let refusal = self.view().refusal_at_release(actor, def, place, mark);
        match self.blame(refusal, Some(Origin::Ability(ability)), actor)? {
            Some(refused) => self.record(|_| Record::Refused { actor, ability, mark, refused }),
            None => self.release(actor, known, mark)?,
        }
        Ok(())
    }

    pub(super) fn command(&mut self, order: Order) -> Fallible {
        self.world.work.disturbed = true;
        self.drop_if_target_died(order.actor);
        let Some(place) = self.admit(order)? else { return Ok(()) };
        let result = self.begin(order.actor, self.known(order.actor, place), order.mark);
        Realtime::replan(self, order.actor);
        self.blame(result, Some(Origin::Ability(order.ability)), order.actor)
    }

    /// Starts a legal action, as of `now`.
    #[cfg_attr(for_speed, inline(always))]
    fn begin(&mut self, actor: Who, known: Known, mark: Mark) -> Fallible {
        let Known { place, id: ability, def } = known;
        let windup = self.view().optional_for(&def.windup, actor)?.unwrap_or_default();
        let rate = self.view().rate_of(actor, def);
        let mark = S::aim(&self.world.state, def, mark);
        if windup <= Time::ZERO {
            return self.release_at_once(actor, known, mark);
        }
        let timer = Countdown::start(self.world.work.now, windup, rate);
        self.occupy(actor, Doing::WindingUp, place, mark, timer);
        self.record(|_| Record::WindupStarted { actor, ability, mark, ends: timer.due() });
        Ok(())
    }

    #[inline(never)]
    fn release_at_once(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        self.set_free(actor);
        self.release(actor, ability, mark)
    }

    /// Starts the action that tactics have chosen. They then rest for a beat, or for as long as the wind-up or
    /// else the cooldown takes if that is less, so that nothing is used without end at one moment.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn begin_by_choice(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        let now = self.world.work.now;
        self.begin(actor, ability, mark)?;
        let state = &mut self.world.state;
        let ends = match state.intents[actor].doing {
            Doing::WindingUp => state.activities[actor].timer.due(),
            _ => state.abilities[state.ability_row(actor, ability.place)].cooldown.due(),
        };
        let rest = if ends > now { Number(ends.0 - now.0).clamp(SHORTEST_INTERVAL, BEAT) } else { BEAT };
        state.activities[actor].rests_until = now.saturating_add(rest);
        // At a high enough attack speed a wind-up takes no time.
        if state.intents[actor].is_busy() && ends <= now { self.finish_if_due(actor) } else { Ok(()) }
    }
}
