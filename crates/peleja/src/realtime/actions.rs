//! The action phase of a tick: releasing wind-ups and beginning new ones, in the drawn order of units.
//!
//! Most units have nothing to decide in most ticks. A pass finds those that do, and only they are put in
//! order. If one of them disturbs the battle, the rest of the pass looks at everyone, so the result is always
//! that of asking every unit in turn.

use super::Realtime;
use crate::content::model::{Compiled, Origin, Targeting, Traits};
use crate::ids::DenseId;
use crate::number::Time;
use crate::rules::{Engine, Fallible, Known, Record, Refused, View, World};
use crate::state::{BLOCK, Countdown, Doing, FETCHED_TOGETHER, Intent, Life, Mark, Order, Who, places_in};

impl View<'_> {
    #[inline(always)]
    fn has_lost_target(&self, intent: &Intent) -> bool {
        let units = &self.state.units;
        let target = &units[intent.target.index().min(units.len() - 1)];
        intent.target.is_somebody()
            & ((target.life != Life::Alive) | target.traits.has_any(Traits::UNTARGETABLE))
    }

    #[inline(always)]
    fn needs_thought(&self, unit: Who, intent: &Intent) -> bool {
        intent.wake <= self.state.progress.time
            || self.has_lost_target(intent)
            || (intent.doing == Doing::Approaching
                && self.is_in_range(self.state.positions[unit], intent.range, intent.target).unwrap_or(true))
    }
}

#[inline(never)]
fn find_due(
    content: &Compiled,
    world: &World,
    is_due: &impl Fn(&View, Who, &Intent) -> bool,
    Realtime { ranking, roll_call, due, present, .. }: &mut Realtime,
) {
    let (view, intents) = (View::new(content, world), &(*world.state.intents)[..*present]);
    due.clear();
    ranking.cover(&(*world.state.luck)[..*present]);

    if roll_call.is_complete {
        for (block, &called) in roll_call.called.iter().enumerate() {
            for unit in places_in(called).map(|place| Who::at(block * BLOCK + place)) {
                ranking.mark_if(unit, is_due(&view, unit, &intents[unit.index()]));
            }
        }
    } else {
        for (unit, intent) in (0..).map(Who).zip(intents) {
            if is_due(&view, unit, intent) {
                ranking.mark_if(unit, true);
            }
        }
    }
    ranking.take_marked(due);
}

impl Engine<'_, Realtime> {
    /// Calls `visit` on each of the units present that is `due` when its turn comes.
    #[inline]
    fn in_drawn_order(
        &mut self,
        is_due: impl Fn(&View, Who, &Intent) -> bool,
        visit: impl Fn(&mut Self, Who) -> Fallible,
    ) -> Fallible {
        self.arena.roll_call.is_complete &= !std::mem::take(&mut self.world.work.disturbed);
        if self.arena.roll_call.is_complete && self.arena.roll_call.called.iter().all(|&called| called == 0) {
            return Ok(());
        }
        find_due(self.content, self.world, &is_due, self.arena);

        for place in 0..self.arena.due.len() {
            if place.is_multiple_of(FETCHED_TOGETHER) {
                self.world.state.fetch_actors(self.arena.due[place..].iter().copied().take(FETCHED_TOGETHER));
            }
            let unit = self.arena.due[place];
            visit(self, unit)?;
            if self.world.work.disturbed {
                for rank in self.arena.ranking.rank_of(unit) + 1..self.arena.present {
                    let unit = self.arena.ranking.unit_at(rank);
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
        let time = self.world.state.progress.time;
        self.in_drawn_order(|_, _, intent| (intent.wake <= time) & intent.is_busy(), Self::finish_if_due)
    }

    pub(super) fn choose_actions(&mut self) -> Fallible {
        self.in_drawn_order(
            #[inline(always)]
            |view, unit, intent| view.needs_thought(unit, intent),
            |engine, unit| {
                engine.world.work.now = engine.world.state.progress.time;
                engine.drop_if_target_died(unit);
                if engine.world.state.intents[unit].is_busy() {
                    return Ok(());
                }

                let result = engine.think(unit);
                engine.blame(result, None, unit)
            },
        )
    }

    fn finish_if_due(&mut self, actor: Who) -> Fallible {
        self.world.work.now = self.world.state.progress.time;
        self.drop_if_target_died(actor);
        if self.world.state.intents[actor].doing == Doing::WindingUp {
            let activity = &self.world.state.activities[actor];
            let (place, due) = (activity.place, activity.timer.due());
            if due > self.world.state.progress.time {
                self.world.state.intents[actor].wake = due;
                return Ok(());
            }
            self.world.work.now = due;
            let mark = self.mark_of(actor);
            self.set_free(actor);
            self.release_if_legal(actor, place, mark)?;
        }
        if self.world.state.intents[actor].doing == Doing::Channelling {
            self.pulse_channel(actor)?;
        }
        Ok(())
    }

    #[inline]
    fn release_if_legal(&mut self, actor: Who, place: u32, mark: Mark) -> Fallible {
        let view = self.view();
        let known @ Known { id: ability, def, .. } = self.known(actor, place);
        let refusal = view.own_refusal(actor, def, place).and_then(|own| match own {
            None => Ok(view.target_refusal(actor, def, mark)?.map(Refused::from)),
            refused => Ok(refused),
        });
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
        self.world.work.now = self.world.work.now.max(self.ready_since(order.actor, place));
        let result = self.begin(order.actor, self.known(order.actor, place), order.mark);
        self.blame(result, Some(Origin::Ability(order.ability)), order.actor)
    }

    /// When the last thing that kept a unit from an ability ended.
    #[inline(always)]
    pub(super) fn ready_since(&self, actor: Who, place: u32) -> Time {
        let state = &self.world.state;
        state.abilities[state.ability_row(actor, place)]
            .cooldown
            .due()
            .max(state.activities[actor].free_since)
    }

    /// Starts a legal action, as of `now`.
    #[inline(always)]
    fn begin(&mut self, actor: Who, known: Known, mut mark: Mark) -> Fallible {
        let Known { place, id: ability, def } = known;
        let (windup, rate) = (
            self.view().optional_for(&def.windup, actor)?.unwrap_or_default(),
            self.view().rate_of(actor, def),
        );
        if def.targeting == Targeting::Point && mark.point.is_none() {
            mark.point = Some(self.world.state.positions[mark.unit]);
        }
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

    /// A wind-up that counts from between two ticks may be over already.
    #[inline(always)]
    pub(super) fn begin_and_catch_up(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        self.begin(actor, ability, mark)?;
        let intent = &self.world.state.intents[actor];
        if intent.is_busy() && intent.wake <= self.world.state.progress.time {
            self.finish_if_due(actor)?;
        }
        Ok(())
    }
}
