//! What a free unit decides to do, by its tactics.
//!
//! Deciding again before `wake` must change nothing, since a loaded battle has every unit decide at once.

use super::Realtime;
use super::movement::ACROSS_THE_FIELD;
use crate::content::model::{AbilityDef, Prefer, Side, Tactic, Targeting, Traits};
use crate::ids::StatId;
use crate::number::{Number, Time};
use crate::rules::{Actor, Choice, Engine, Fallible, Goal, Known, Reason, Search, Space, TargetFilter, View};
use crate::state::{
    Course, Decider, Doing, Focus, Intent, Life, Manner, Mark, Scope, Stance, TacticState, Who,
};

/// Stands for the row of tactics of an ability that a stance has chosen, or that the unit has gained.
const NO_ROW: u32 = u32::MAX;

/// How far a row looks for targets.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// `None` is anywhere.
    pub within: Option<Number>,
    /// The unit can go to a target that it does not reach from where it is.
    pub walks: bool,
}

/// A decision under way.
#[derive(Clone, Copy)]
struct Decision<'a> {
    actor: Actor,
    tactics: &'a [Tactic],
    walks: bool,
    /// It has the speed to walk, but a status forbids that for now.
    is_rooted: bool,
    /// Other solid units are in its way.
    is_blocked: bool,
    /// Only the engine's own players take a stance that has one.
    has_a_focus: bool,
    /// The earliest time at which something that it has looked at may turn out otherwise.
    wake: Time,
}

impl Decision<'_> {
    #[inline]
    fn wake_by(&mut self, time: Time) {
        self.wake = self.wake.min(time);
    }

    #[inline]
    fn stay_awake_if(&mut self, changeable: bool) {
        if changeable {
            self.wake = Time::ZERO;
        }
    }
}

impl<S: Space> Engine<'_, Realtime, S> {
    /// Unless it `chases`, the unit sees only what it reaches.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn make_decision(&mut self, actor: Who, chases: bool) -> Fallible {
        let state = &self.world.state;
        let view = self.view();
        let now = self.world.work.now;
        let decider = state.units[actor].decider;
        let (manner, has_a_focus, is_usual) = match decider.is_player() {
            true => Some(self.stance_of(actor))
                .map(|it| (it.manner, it.focus != Focus::Usual, it == Stance::default())),
            false => None,
        }
        .unwrap_or((Manner::Usual, false, true));
        let rests_until = match manner {
            Manner::Wait => self.stance_of(actor).until.unwrap_or(Time::NEVER),
            _ => state.activities[actor].rests_until,
        };
        let is_out = decider == Decider::Host || !state.is_alive(actor) || state.has_lost(actor);
        if is_out || rests_until > now {
            let wake = if is_out { Time::NEVER } else { rests_until };
            self.world.state.intents[actor] = Intent { wake, ..Intent::IDLE };
            return Ok(());
        }
        let tactics = &*self.kind(actor).tactics;
        let walks =
            chases && manner != Manner::HoldGround && view.stat(actor, StatId::MOVE_SPEED)? > Number::ZERO;
        let is_rooted =
            walks && state.units[actor].traits.has_any(Traits::CONSTRAINS) && !view.may_move(actor)?;
        let is_blocked = walks && state.activities[actor].detour != 0;
        let mut decision = Decision {
            actor: state.actor(actor),
            tactics,
            walks,
            is_rooted,
            is_blocked,
            has_a_focus,
            wake: Time::NEVER,
        };
        let committed = (state.intents[actor].doing == Doing::Approaching)
            .then(|| state.activities[actor].place as usize);
        if !is_usual || !view.places_ahead_of_tactics(actor).is_empty() {
            // Nothing tells it when its stance, or an ability that it has gained, would pick another target.
            decision.stay_awake_if(true);
            if self.act_ahead_of_tactics(decision)? {
                return Ok(());
            }
        }
        let own = decision.actor;
        let chosen = self.first_row(
            actor,
            tactics,
            committed,
            #[cfg_attr(for_speed, inline(always))]
            |engine, tactic| {
                manner != Manner::Withhold(tactic.place)
                    && !engine.view().is_plainly_cooling(own, tactic.place)
            },
            #[cfg_attr(for_speed, inline(always))]
            |engine, row, tactic| engine.ready_target(&mut decision, row, tactic),
        )?;
        let (doing, found) = match chosen {
            Some(found) => (Doing::Approaching, Some(found)),
            None => (Doing::Following, self.target_to_follow(&mut decision)?),
        };
        let Some(Choice { row, tactic, target }) = found else {
            let wake = self.wake_after(&decision);
            self.world.state.intents[actor] = Intent { wake, ..Intent::IDLE };
            return Ok(());
        };
        self.pursue(&decision, doing, row as u32, self.used_by(tactic), target)
    }

    /// [`Self::make_decision`], for the rarer callers, which share one copy of it.
    #[inline(never)]
    pub(super) fn decide_apart(&mut self, actor: Who, chases: bool) -> Fallible {
        self.make_decision(actor, chases)
    }

    /// When a unit that has begun nothing must decide again.
    #[cfg_attr(for_speed, inline(always))]
    fn wake_after(&self, decision: &Decision) -> Time {
        let is_changeable = decision.wake == Time::ZERO
            || decision.actor.traits.has_any(Traits::FORCES_TARGET | Traits::live_stat(StatId::MOVE_SPEED))
            || self.kind(decision.actor.who).has_changing_weights;
        if is_changeable {
            return Time::ZERO;
        }
        decision.wake.min(self.view().next_moment(decision.actor.who, self.world.work.now))
    }

    #[cold]
    fn stance_of(&self, actor: Who) -> Stance {
        let state = &self.world.state;
        let is_played = state.units[actor].decider.is_player();
        if is_played { state.profiles[actor].stance.at(self.world.work.now) } else { Stance::default() }
    }

    /// Pursues what the unit's stance favours, or else an ability that it has gained, and tells whether there was any.
    #[inline(never)]
    fn act_ahead_of_tactics(&mut self, decision: Decision) -> Fallible<bool> {
        let actor = decision.actor.who;
        let stance = self.stance_of(actor);
        let can_walk = decision.walks && !decision.is_rooted;
        let mut found = None;
        if stance != Stance::default() {
            found = self.favoured_action(actor, stance.manner, stance.focus, can_walk)?;
        }
        let gained = self.view().places_ahead_of_tactics(actor);
        if found.is_none() && !gained.is_empty() {
            let sight = self.view().length_for(&self.kind(actor).sight, actor)?;
            let allowed = gained.filter(|&place| stance.manner != Manner::Withhold(place));
            found = self.first_usable(actor, allowed, stance.focus, can_walk, sight)?;
        }
        let Some((place, target)) = found else { return Ok(false) };
        self.pursue(&decision, Doing::Approaching, NO_ROW, self.known(actor, place), target)?;
        Ok(true)
    }

    /// Begins the ability if it is ready and in range, and else walks for it.
    #[cfg_attr(for_speed, inline(always))]
    fn pursue(&mut self, decision: &Decision, doing: Doing, row: u32, known: Known, target: Who) -> Fallible {
        let actor = decision.actor.who;
        let ability = known.def;
        if doing == Doing::Approaching {
            if let Some(mark) = self.mark_in_reach(decision, row, known, target)? {
                if decision.is_blocked {
                    self.world.state.activities[actor].detour = 0;
                }
                return self.begin_by_choice(actor, known, mark);
            }
            self.world.state.activities[actor].place = row;
        }
        let mut range = self.view().range_of(actor, ability)?;
        if self.world.state.map.is_some() {
            // With no range it walks only until it sees.
            range = range.or(Some(ACROSS_THE_FIELD));
            let is_blind = !self.view().needs_sight(actor, ability);
            let state = &mut self.world.state;
            state.set_course(actor, Course { is_blind, ..*state.course(actor) });
        }
        let range = range.unwrap_or_default();
        let wake = self.wake_after(decision);
        self.world.state.intents[actor] = Intent { doing, target, range, wake };
        self.clock.wake_list.mark_to_measure(actor);
        Ok(())
    }

    /// What the unit would aim at, if it can from where it stands.
    #[cfg_attr(for_speed, inline(always))]
    fn mark_in_reach(
        &self,
        decision: &Decision,
        row: u32,
        known: Known,
        target: Who,
    ) -> Fallible<Option<Mark>> {
        let view = self.view();
        let written = || decision.tactics.get(row as usize);
        if known.def.targeting != Targeting::Point
            || (view.state.map.is_none() && written().is_none_or(|row| row.at.is_none()))
        {
            let mark = Mark::unit(target);
            return Ok(S::reaches(&view, decision.actor.who, known.def, mark)?.then_some(mark));
        }
        let wanted =
            if let Focus::At(point) = self.stance_of(decision.actor.who).focus { Some(point) } else { None };
        let plain = Tactic::plain(known.id, known.place);
        Ok(view
            .best_mark::<S>(decision.actor.who, written().unwrap_or(&plain), target, wanted)?
            .map(|best| best.0))
    }

    /// The target of a row whose ability the unit can use now, range aside.
    #[cfg_attr(for_speed, inline(always))]
    fn ready_target(&mut self, decision: &mut Decision, row: usize, tactic: &Tactic) -> Fallible<Who> {
        let ability = &self.content.abilities[tactic.ability];
        let Some(refused) = self.view().refusal_of(decision.actor, ability, tactic.place)? else {
            return self.target_of_row(decision, row, tactic);
        };
        decision.stay_awake_if(refused.reason == Reason::CannotPay);
        Ok(Who::NOBODY)
    }

    /// The target of the row that will be ready soonest, of those that have a range to keep.
    #[cfg_attr(for_speed, inline(always))]
    fn target_to_follow<'t>(&mut self, decision: &mut Decision<'t>) -> Fallible<Option<Choice<'t>>> {
        let tactics = decision.tactics;
        let mut tried = None;
        while decision.walks {
            let mut soonest = None;
            for (row, tactic) in tactics.iter().enumerate() {
                let ability = &self.content.abilities[tactic.ability];
                let rank =
                    Some((self.world.state.ability_of(decision.actor, tactic.place).cooldown.due(), row));
                if ability.range.is_some()
                    && ability.targeting != Targeting::Oneself
                    && rank > tried
                    && (soonest.is_none() || rank < soonest)
                {
                    let refusal = self.view().refusal_of(decision.actor, ability, tactic.place)?;
                    soonest = if refusal.is_some_and(|refused| refused.reason == Reason::OnCooldown) {
                        rank
                    } else {
                        soonest
                    };
                }
            }
            let Some((_, row)) = soonest else { break };
            let target = self.target_of_row(decision, row, &tactics[row])?;
            if target.is_somebody() {
                return Ok(Some(Choice { row, tactic: &tactics[row], target }));
            }
            tried = soonest;
        }
        Ok(None)
    }

    /// The target that a row has kept, or else a new one if it is time to look.
    fn target_of_row(&mut self, decision: &mut Decision, row: usize, tactic: &Tactic) -> Fallible<Who> {
        let actor = decision.actor.who;
        let ability = &self.content.abilities[tactic.ability];
        let row = self.world.state.tactic_row(actor, row);
        if (decision.is_rooted || decision.is_blocked) && ability.range.is_some() {
            decision.stay_awake_if(true);
            let near = self.target_in_reach(actor, row, tactic)?;
            if near.is_somebody() || decision.is_rooted {
                return Ok(near);
            }
        }
        let view = self.view();
        let kept = view.state.tactics[row];
        let time = view.work.now;
        let within = match decision.walks {
            true => view.length_for(&tactic.sight, actor)?,
            false => view.reach_of_row(actor, tactic, ability)?,
        };
        let outlook = Outlook { within, walks: decision.walks };
        if decision.has_a_focus {
            let focused = self.focused_target(actor, tactic, self.stance_of(actor).focus, outlook)?;
            if focused.is_somebody() {
                self.world.state.tactics[row].target = focused;
                return Ok(focused);
            }
        }
        let view = self.view();
        let mut target = kept.target;
        if let Some(every) = view.kind(actor).retarget.every {
            let is_valid = target.is_somebody() && view.row_sees(actor, tactic, ability, outlook, target)?;
            // `looks_again` is then when it gives up its target, as well as when it looks after finding none.
            if kept.looks_again <= time || (target.is_somebody() && !is_valid) {
                target = self.look(actor, tactic, ability, outlook)?;
                let wait = if target.is_somebody() { every } else { self.content.rules.retarget_seconds };
                self.world.state.tactics[row] =
                    TacticState { target, looks_again: time.saturating_add(wait) };
            }
            decision.wake_by(self.world.state.tactics[row].looks_again);
            if !target.is_somebody() {
                return Ok(target);
            }
        } else if !target.is_somebody() || !view.row_sees(actor, tactic, ability, outlook, target)? {
            target = if kept.looks_again <= time {
                self.look(actor, tactic, ability, outlook)?
            } else {
                Who::NOBODY
            };
            let waits = !target.is_somebody() && kept.looks_again <= time;
            let again = time.saturating_add(self.content.rules.retarget_seconds);
            let row = &mut self.world.state.tactics[row];
            row.target = target;
            row.looks_again = if waits { again } else { kept.looks_again };
            if !target.is_somebody() {
                decision.wake_by(row.looks_again);
                return Ok(target);
            }
        }
        decision.stay_awake_if(
            ability.is_changeable
                || tactic.when.is_some()
                || tactic.weight.is_some()
                || tactic.at.is_some()
                || within.is_some()
                || (self.world.state.map.is_some()
                    && (!decision.walks || ability.targeting == Targeting::Point)),
        );
        Ok(target)
    }

    /// For a unit that cannot get to its target. With nobody in reach, the row keeps that target for later.
    #[cold]
    #[inline(never)]
    fn target_in_reach(&mut self, actor: Who, row: usize, tactic: &Tactic) -> Fallible<Who> {
        let view = self.view();
        let ability = &self.content.abilities[tactic.ability];
        let outlook = Outlook { within: view.reach_of_row(actor, tactic, ability)?, walks: false };
        let kept = view.state.tactics[row].target;
        if kept.is_somebody() && view.row_sees(actor, tactic, ability, outlook, kept)? {
            return Ok(kept);
        }
        let near = self.look(actor, tactic, ability, outlook)?;
        if near.is_somebody() {
            self.world.state.tactics[row].target = near;
        }
        Ok(near)
    }

    #[inline(never)]
    pub(super) fn look(
        &mut self,
        actor: Who,
        tactic: &Tactic,
        ability: &AbilityDef,
        outlook: Outlook,
    ) -> Fallible<Who> {
        let from = self.world.work.picked.len();
        let around = self.world.state.positions[actor];
        let view = View::new(self.content, self.world);
        let Some(sieve) = view.sieve(actor, view.state.units[actor].traits, tactic, ability) else {
            return Ok(Who::NOBODY);
        };
        let suits_all = view.state.map.is_none() && sieve.is_always_legal;
        let mut scope = Scope::of(actor, actor);
        let side = match ability.targeting {
            Targeting::Enemy | Targeting::Point => Side::Enemies,
            Targeting::Ally => Side::Allies,
            Targeting::Oneself => {
                let is_found = (suits_all && sieve.when.is_none())
                    || view.row_finds(actor, tactic, ability, outlook, actor)?;
                return Ok(if is_found { actor } else { Who::NOBODY });
            }
            Targeting::DeadAlly | Targeting::DeadEnemy => {
                return self.look_among_the_dead(actor, tactic, ability, outlook);
            }
        };
        let search = Search { seeker: actor, side, around, within: outlook.within };
        let filter = TargetFilter::of(view.state.camp_of(actor), ability.targeting);
        let wants_nearest = matches!(tactic.prefer, Prefer::Default);
        if wants_nearest && suits_all && sieve.when.is_none() {
            return self.space.nearest(&view, search, |unit| filter.admit(&view.state.units[unit]));
        }
        let accepts = |view: &View, unit| match sieve.when {
            _ if !suits_all => view.row_finds(actor, tactic, ability, outlook, unit),
            _ if !filter.admit(&view.state.units[unit]) => Ok(false),
            None => Ok(true),
            Some(when) => {
                scope.target = unit;
                Ok(view.evaluate(when, &scope)?.is_true())
            }
        };
        if wants_nearest {
            return self.nearest_passing(search, accepts);
        }
        self.gather(search)?;
        self.keep_picked(from, accepts)?;
        self.preferred_target(from, &tactic.prefer, actor)
    }

    /// The dead are not in the spatial index.
    #[inline(never)]
    fn look_among_the_dead(
        &mut self,
        actor: Who,
        tactic: &Tactic,
        ability: &AbilityDef,
        outlook: Outlook,
    ) -> Fallible<Who> {
        let from = self.world.work.picked.len();
        self.pick_where(|state, unit| state.units[unit].life == Life::Dead);
        self.keep_picked(from, |view, unit| {
            Ok(view.row_sees(actor, tactic, ability, outlook, unit)?
                && view.row_finds(actor, tactic, ability, outlook, unit)?)
        })?;
        if !matches!(tactic.prefer, Prefer::Default) {
            return self.preferred_target(from, &tactic.prefer, actor);
        }
        let positions = &self.world.state.positions;
        Ok(self
            .world
            .work
            .picked
            .drain(from..)
            .min_by_key(|&unit| positions[actor].squared_distance(positions[unit]))
            .unwrap_or_default())
    }
}

impl View<'_> {
    /// The first moment later than `after` at which a free unit becomes able to do something new. Tactics
    /// choose at these as well as on each beat.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn next_moment(&self, unit: Who, after: Time) -> Time {
        let state = self.state;
        let tactics = &self.kind(unit).tactics;
        let free = state.activities[unit].free_since.max(state.activities[unit].rests_until);
        let gained = self.places_ahead_of_tactics(unit);
        if free > after && !(tactics.is_empty() && gained.is_empty()) {
            return free;
        }
        let first = state.ability_row(unit, 0);
        let mut next = Time::NEVER;
        let due_later = |place: u32| {
            let due = state.abilities[first + place as usize].cooldown.due();
            if due > after { due } else { Time::NEVER }
        };
        for tactic in tactics {
            next = next.min(due_later(tactic.place));
        }
        for place in gained {
            next = next.min(due_later(place));
        }
        next
    }

    /// How far a row looks for a unit that stays where it is.
    #[cfg_attr(for_speed, inline(always))]
    fn reach_of_row(&self, actor: Who, tactic: &Tactic, ability: &AbilityDef) -> Fallible<Option<Number>> {
        Ok(self.range_of(actor, ability)?.into_iter().chain(self.length_for(&tactic.sight, actor)?).min())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn has_moment_now(&self, unit: Who) -> bool {
        self.next_moment(unit, Number(self.work.now.0 - 1)) == self.work.now
    }

    #[cfg_attr(for_speed, inline(always))]
    fn row_sees(
        &self,
        actor: Who,
        tactic: &Tactic,
        ability: &AbilityDef,
        outlook: Outlook,
        unit: Who,
    ) -> Fallible<bool> {
        let near = match outlook.within {
            Some(within) => self.is_in_range(self.state.positions[actor], within, unit)?,
            None => true,
        };
        // One that walks keeps after a target that has gone round a corner.
        let needs_no_sight = self.state.map.is_none() || outlook.walks;
        Ok(near
            && self.row_accepts(actor, tactic, ability, unit)?
            && (needs_no_sight || self.on_a_copy(|view| view.is_in_sight(actor, ability, Mark::unit(unit)))))
    }

    /// Whether a row takes a unit that is within its outlook as a new target.
    #[inline(never)]
    pub(super) fn row_finds(
        &self,
        actor: Who,
        tactic: &Tactic,
        ability: &AbilityDef,
        outlook: Outlook,
        unit: Who,
    ) -> Fallible<bool> {
        Ok(self.row_accepts(actor, tactic, ability, unit)?
            && (self.state.map.is_none() || self.can_get_at(actor, ability, outlook, unit)?))
    }

    /// On a map. With a limit to its sight or with no way to walk, a unit notices only those whom no wall hides.
    #[inline(never)]
    fn can_get_at(&self, actor: Who, ability: &AbilityDef, outlook: Outlook, unit: Who) -> Fallible<bool> {
        if (outlook.within.is_some() || !outlook.walks) && !self.is_in_sight(actor, ability, Mark::unit(unit))
        {
            return Ok(false);
        } else if !outlook.walks {
            return Ok(true);
        }
        let range = self.range_of(actor, ability)?.unwrap_or(ACROSS_THE_FIELD);
        let reach = range.saturating_add(self.radius(unit)?).max(Number::ZERO);
        let needs_sight = self.needs_sight(actor, ability);
        self.has_route(actor, Goal { at: self.state.positions[unit], reach, unit, needs_sight })
    }
}
