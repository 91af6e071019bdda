//! Using an ability: its release, its channel, and what interrupts or hastens it.

use crate::content::model::{AbilityDef, EffectList, Occasion, Origin, ScriptTarget, Targeting};
use crate::ids::{AbilityId, PileId, StatId, TagId};
use crate::number::{Number, Time};
use crate::rules::{Clock, Deed, Engine, Fallible, Known, Reached, Reason, Record, Refused, Space};
use crate::state::{Countdown, Doing, Incident, Intent, Mark, Order, Scope, Tagged, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// The place of the ability, if the order is legal. A refusal is logged.
    pub fn admit(&mut self, Order { actor, ability, mark }: Order) -> Fallible<Option<u32>> {
        let refusal = self.view().refusal::<C, S>(actor, ability, mark);
        let Some(refused) = self.blame(refusal, Some(Origin::Ability(ability)), actor)? else {
            return Ok(self.view().place_of(actor, ability));
        };
        self.record(|_| Record::Refused { actor, ability, mark, refused });
        Ok(None)
    }

    /// A scripted unit that the host has despawned is nobody.
    pub fn scripted_mark(&self, target: ScriptTarget) -> Mark {
        match target {
            ScriptTarget::Unit(serial) => {
                Mark::unit(self.world.state.with_serial(serial).unwrap_or_default())
            }
            ScriptTarget::Point(point) => Mark::point(point),
        }
    }

    /// Runs effects as a direct action.
    #[cfg_attr(for_speed, inline(always))]
    pub fn act(&mut self, effects: EffectList, actor: Who, mark: Mark, aimed: bool, pulse: u32) -> Fallible {
        let target = if mark.point.is_some() { Who::NOBODY } else { mark.unit };
        let point = mark.point.unwrap_or_default();
        let values_at = self.world.work.values.len() as u32;
        let mut scope = Scope { direct: true, aimed, pulse, point, values_at, ..Scope::of(actor, target) };
        self.as_attacker(
            actor,
            #[cfg_attr(for_speed, inline(always))]
            |engine| engine.run_effects(effects, &mut scope, Reached::One(target)),
        )
    }

    /// Runs an action, or what it had set going, and watches meanwhile for its actor being killed.
    #[cfg_attr(for_speed, inline(always))]
    pub fn as_attacker<T>(&mut self, actor: Who, action: impl FnOnce(&mut Self) -> T) -> T {
        self.world.work.attacker = actor;
        let result = action(self);
        self.world.work.attacker = Who::NOBODY;
        self.world.work.attacker_fell = false;
        result
    }

    /// Pays for a legal ability, starts its cooldown and runs it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn release(&mut self, actor: Who, ability: Known, mark: Mark) -> Fallible {
        let result = if self.world.state.holds_card(actor, ability.place) {
            self.play_card(actor, ability, mark)
        } else {
            self.pay_and_run(actor, ability, mark, None)
        };
        self.blame(result, Some(Origin::Ability(ability.id)), actor)
    }

    /// `card` is the place and the first cost of the card that is played for it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn pay_and_run(
        &mut self,
        actor: Who,
        known: Known,
        mark: Mark,
        card: Option<(u32, Option<Number>)>,
    ) -> Fallible {
        let Known { place, id, def: ability } = known;
        let now = self.world.work.now;
        self.record(|_| Record::Used { actor, ability: id, mark, extra_attack: false });
        if ability.cooldown.is_some() || ability.charges.is_some() {
            let seconds = self.view().optional_for(&ability.cooldown, actor)?.unwrap_or_default();
            let cooldown = Countdown::start(
                now,
                C::countable(self.content, seconds),
                self.view().rate_of(actor, ability),
            );
            let row = self.world.state.ability_row(actor, place);
            let used = &mut self.world.state.abilities[row];
            used.cooldown = cooldown;
            used.charges_spent += u32::from(ability.charges.is_some());
        }
        if let Some(channel) = ability.channel.as_ref().filter(|channel| channel.pulses > 1) {
            let interval = self.view().interval(&channel.interval, &Scope::of(actor, Who::NOBODY))?;
            self.occupy(actor, Doing::Channelling, place, mark, Countdown::start(now, interval, Number::ONE));
        }
        if !ability.cost.is_empty() || card.is_some() {
            self.pay(actor, id, card)?;
        }
        self.act(ability.effects, actor, mark, true, 0)?;
        let other = if mark.point.is_some() { actor } else { mark.unit };
        self.announce(
            Occasion::AbilityUsed,
            actor,
            other,
            Incident { cause: Tagged::Ability(id), ..Incident::default() },
        )
    }

    #[inline(never)]
    fn pay(&mut self, actor: Who, id: AbilityId, card: Option<(u32, Option<Number>)>) -> Fallible {
        let costs = &self.content.abilities[id].cost;
        let from = self.world.work.values.len();
        // One cost may read the resource of another, so all are priced first, as legality priced them.
        for (_, cost) in costs {
            let cost = self.view().value_for(cost, actor)?;
            self.world.work.values.push(cost);
        }
        if let Some((place, first_cost)) = card {
            self.world.work.values[from..].iter_mut().zip(first_cost).for_each(|(usual, own)| *usual = own);
            self.put_card(Deed::of_the_deck(actor), place, PileId::PLAY.into());
        }
        for (place, &(resource, _)) in costs.iter().enumerate() {
            let cost = self.world.work.values[from + place];
            let payer = self.reach_keeper(actor, resource)?;
            let change = self.shift_resource(payer, resource, Number::ZERO.saturating_sub(cost))?;
            let deed = Deed { actor, target: payer, effect: Tagged::Ability(id) };
            self.record(|_| Record::ResourceChanged { deed, resource, change });
        }
        self.world.work.values.truncate(from);
        self.with_reactions(|engine| engine.after_resource_change(actor, actor, &Incident::default()))
    }

    /// Starts a wind-up or a channel.
    #[cfg_attr(for_speed, inline(always))]
    pub fn occupy(&mut self, actor: Who, doing: Doing, place: u32, mark: Mark, timer: Countdown) {
        self.world.state.intents[actor] =
            Intent { doing, target: mark.unit, range: Number::ZERO, wake: timer.due() };
        self.world.state.globals.tallies.anyone_acts = true;
        let activity = &mut self.world.state.activities[actor];
        activity.place = place;
        activity.pulse = 1;
        activity.timer = timer;
        activity.at_point = mark.point.is_some();
        activity.point = mark.point.unwrap_or_default();
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn set_free(&mut self, actor: Who) {
        self.world.state.intents[actor] = Intent::IDLE;
        self.world.state.activities[actor].free_since = self.world.work.now;
    }

    /// What a busy unit is aiming at.
    #[inline]
    pub fn mark_of(&self, actor: Who) -> Mark {
        let activity = &self.world.state.activities[actor];
        Mark {
            unit: self.world.state.intents[actor].target,
            point: activity.at_point.then_some(activity.point),
        }
    }

    pub fn interrupt(&mut self, actor: Who, why: impl Into<Refused>) {
        let ability = self.ability_at(actor, self.world.state.activities[actor].place).0;
        self.set_free(actor);
        self.record(|_| Record::Interrupted { actor, ability, refused: why.into() });
        C::replan(self, actor);
    }

    /// Drops a wind-up or channel whose target has died.
    #[cfg_attr(for_speed, inline(always))]
    pub fn drop_if_target_died(&mut self, actor: Who) {
        let state = &self.world.state;
        let intent = &state.intents[actor];
        if intent.is_busy() && !state.is_alive(intent.target) && !state.activities[actor].at_point {
            let targeting = self.ability_at(actor, state.activities[actor].place).1.targeting;
            if !matches!(targeting, Targeting::DeadAlly | Targeting::DeadEnemy) {
                C::lost_its_target(self.world, actor);
                self.interrupt(actor, Reason::BadTarget);
            }
        }
    }

    /// Runs the pulses of a unit's channel that are due by the battle's time.
    pub fn pulse_channel(&mut self, actor: Who) -> Fallible {
        self.pulse_channel_until(actor, self.world.state.globals.time)
    }

    pub fn pulse_channel_until(&mut self, actor: Who, until: Time) -> Fallible {
        while self.world.state.intents[actor].doing == Doing::Channelling {
            let activity = self.world.state.activities[actor];
            let mark = self.mark_of(actor);
            let id = self.ability_at(actor, activity.place).0;
            let due = activity.timer.due();
            if due > until {
                self.world.state.intents[actor].wake = due;
                break;
            }
            C::reach_moment(&mut self.world.work, due);
            let ability = &self.content.abilities[id];
            let channel_refusal = self.channel_refusal(actor, ability, mark);
            if let Some(reason) = self.blame(channel_refusal, Some(Origin::Ability(id)), actor)? {
                self.interrupt(actor, reason);
                break;
            }
            match ability.channel.as_ref().filter(|channel| u32::from(activity.pulse) + 1 < channel.pulses) {
                Some(channel) => {
                    let interval = self.view().interval(&channel.interval, &Scope::of(actor, Who::NOBODY));
                    let interval = self.blame(interval, Some(Origin::Ability(id)), actor)?;
                    let next = &mut self.world.state.activities[actor];
                    next.pulse = activity.pulse + 1;
                    next.timer = Countdown::start(due, interval, Number::ONE);
                }
                None => self.set_free(actor),
            }
            self.spend(1)?;
            self.act(ability.effects, actor, mark, true, activity.pulse.into())?;
        }
        Ok(())
    }

    /// Why a channel cannot go on, if it cannot.
    fn channel_refusal(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<Option<Reason>> {
        let view = self.view();
        if view.state.has_lost(actor) {
            return Ok(Some(Reason::Dead));
        } else if mark.point.is_none() && !view.is_valid_target(actor, ability.targeting, mark.unit) {
            return Ok(Some(Reason::BadTarget));
        }
        Ok((!S::reaches(&view, actor, ability, mark)?).then_some(Reason::OutOfRange))
    }

    /// Cancels what a constraint has come to forbid, and forgets the targets kept for it.
    pub fn enforce_constraints(&mut self, unit: Who) -> Fallible {
        if self.world.state.intents[unit].is_busy() {
            let ability = self.ability_at(unit, self.world.state.activities[unit].place).0;
            let constraint = self.view().constraint_on(unit, &self.content.abilities[ability].tags)?;
            if constraint.is_some() {
                self.interrupt(unit, Refused { reason: Reason::Constrained, constraint });
            }
        }
        for (place, tactic) in self.kind(unit).tactics.iter().enumerate() {
            let row = self.world.state.tactic_row(unit, place);
            if self.world.state.tactics[row].target.is_somebody()
                && self.view().constraint_on(unit, &self.content.abilities[tactic.ability].tags)?.is_some()
            {
                self.give_up_target(unit, row);
            }
        }
        Ok(())
    }

    /// Has a row of tactics look for a target at its next chance.
    pub fn give_up_target(&mut self, unit: Who, row: usize) {
        self.world.state.tactics[row].target = Who::NOBODY;
        if self.kind(unit).retarget.every.is_some() {
            self.world.state.tactics[row].looks_again = Time::ZERO;
        }
    }

    /// Runs a unit's attack timers at its present attack speed from now on.
    #[inline]
    pub fn retime_attacks(&mut self, unit: Who) -> Fallible {
        let old = self.world.state.activities[unit].attack_rate;
        let new = self.view().stat(unit, StatId::ATTACK_SPEED)?;
        if old == new || self.world.state.abilities_of(unit).is_empty() {
            return Ok(());
        }
        let now = self.world.work.now;
        let state = &mut self.world.state;
        state.activities[unit].attack_rate = new;
        for (place, row) in (0..).zip(state.ability_rows(unit)) {
            if self.content.abilities[state.abilities[row].id].tags.contains(TagId::ATTACK) {
                state.abilities[row].cooldown = state.abilities[row].cooldown.at_new_rate(now, old, new);
                if state.intents[unit].doing == Doing::WindingUp && state.activities[unit].place == place {
                    state.activities[unit].timer = state.activities[unit].timer.at_new_rate(now, old, new);
                }
            }
        }
        Ok(())
    }

    /// Sets what is left of a cooldown, in seconds at normal speed.
    pub fn set_cooldown(&mut self, unit: Who, place: u32, seconds: Time) {
        let rate = self.view().rate_of(unit, self.ability_at(unit, place).1);
        let row = self.world.state.ability_row(unit, place);
        let now = self.world.work.now;
        self.world.state.abilities[row].cooldown =
            Countdown::start(now, C::countable(self.content, seconds), rate);
        self.wake_up(unit);
    }
}
