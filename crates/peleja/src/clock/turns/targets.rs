//! Whom a row of tactics aims at.

use super::Turns;
use super::muster::Muster;
use crate::content::model::{AbilityDef, Prefer, Tactic, Targeting};
use crate::formula::Formula;
use crate::number::Number;
use crate::rules::{Actor, Engine, Fallible, Space, TargetFilter, View, World};
use crate::state::{Mark, Scope, State, Who};

/// What the rows of one decision share.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub actor: Actor,
    pub may_walk: bool,
    pub slots: Slots,
}

/// Sets of [slots](AbilityDef::slot_bit).
#[derive(Clone, Copy)]
pub(super) struct Slots {
    /// Those that the turn has an action left for.
    affordable: u8,
    /// With the offensive one, if some enemy may be slow enough for an extra attack.
    pub open: u8,
}

impl<S: Space> Engine<'_, Turns, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn slots_left(&mut self, actor: Who) -> Slots {
        let view = self.view();
        let affordable = view.affordable_slots();
        let extra = view.slots_of_extra_attack() & !affordable;
        let may_have_extra = extra != 0 && !view.outpaces_nobody(actor) && self.may_outpace_anyone(actor);
        Slots { affordable, open: if may_have_extra { affordable | extra } else { affordable } }
    }

    #[inline]
    pub(super) fn begin_decision(&mut self, actor: Who, may_walk: bool) -> Decision {
        Decision { actor: self.world.state.actor(actor), may_walk, slots: self.slots_left(actor) }
    }

    #[inline(never)]
    pub(super) fn target_for(&mut self, actor: Who, tactic: &Tactic, may_walk: bool) -> Fallible<Who> {
        let decision = self.begin_decision(actor, may_walk);
        if self.may_take(&decision, self.content.abilities[tactic.ability].slot_bit, tactic.place) {
            self.target_of_row(&decision, tactic)
        } else {
            Ok(Who::NOBODY)
        }
    }

    /// Whether the turn has an action for the ability at `place`, and nothing plainly rules it out.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn may_take(&self, decision: &Decision, slot_bit: u8, place: u32) -> bool {
        let view = self.view();
        (decision.slots.open & slot_bit != 0 || view.state.holds_card(decision.actor.who, place))
            && !view.is_plainly_cooling(decision.actor, place)
    }

    #[inline(never)]
    pub(super) fn target_of_row(&mut self, decision: &Decision, tactic: &Tactic) -> Fallible<Who> {
        let ability = &self.content.abilities[tactic.ability];
        let view = self.view();
        if view.refusal_of(decision.actor, ability, tactic.place)?.is_some() {
            return Ok(Who::NOBODY);
        }
        let is_affordable = decision.slots.affordable & ability.slot_bit != 0
            || view.state.holds_card(decision.actor.who, tactic.place);
        self.pick_target(decision, tactic, ability, is_affordable)
    }

    /// For a row whose ability is ready. Unless that `is_affordable`, it can only be an extra attack.
    #[cfg_attr(for_speed, inline(always))]
    fn pick_target(
        &mut self,
        decision: &Decision,
        tactic: &Tactic,
        ability: &AbilityDef,
        is_affordable: bool,
    ) -> Fallible<Who> {
        let actor = decision.actor;
        if self.world.state.space.counts_cells {
            return self.target_on_map(actor.who, tactic, decision.may_walk);
        }
        let view = self.view();
        let Some(sieve) = view.sieve(actor.who, actor.traits, tactic, ability) else {
            return Ok(Who::NOBODY);
        };
        let suits_all = !view.state.space.has_distances && sieve.is_always_legal;
        let from = view.work.picked.len();
        if ability.targeting == Targeting::Oneself {
            if suits_all && is_affordable && sieve.when.is_none() && tactic.prefer.formula().is_none() {
                return Ok(actor.who);
            }
            self.world.work.picked.push(actor.who);
        } else {
            let filter = TargetFilter::of(view.state.camp(actor.team), ability.targeting);
            if Muster::is_worth_keeping(&view)
                && suits_all
                && sieve.when.is_none()
                && let Some(target) = self.target_from_muster(actor.who, tactic, filter, is_affordable)
            {
                return Ok(target);
            }
            let World { state, work, .. } = &mut *self.world;
            list_targets(state, filter, &mut work.picked);
        }
        if !(suits_all && is_affordable) {
            self.keep_legal(from, actor.who, tactic, is_affordable)?;
        } else if let Some(when) = sieve.when {
            self.keep_wanted(from, actor.who, when)?;
        }
        self.preferred_target(from, &tactic.prefer, actor.who)
    }

    #[inline(never)]
    fn keep_legal(&mut self, from: usize, actor: Who, tactic: &Tactic, is_affordable: bool) -> Fallible {
        let ability = &self.content.abilities[tactic.ability];
        self.keep_picked(from, |view, target| {
            Ok((is_affordable || view.outpaces(actor, target)?)
                && view.row_accepts(actor, tactic, ability, target)?
                && S::reaches(view, actor, ability, Mark::unit(target))?)
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    fn keep_wanted(&mut self, from: usize, actor: Who, when: &Formula) -> Fallible {
        let mut scope = Scope::of(actor, actor);
        self.keep_picked(from, |view, target| {
            scope.target = target;
            Ok(view.evaluate(when, &scope)?.is_true())
        })
    }

    /// `None` if the row has to look at each candidate.
    #[cold]
    fn target_from_muster(
        &mut self,
        actor: Who,
        tactic: &Tactic,
        filter: TargetFilter,
        is_affordable: bool,
    ) -> Option<Who> {
        let view = View::new(self.content, self.world);
        let muster = &mut self.clock.muster;
        match tactic.prefer {
            Prefer::Default if is_affordable => Some(muster.tree(&view, filter)?.weakest(Number::NEVER)),
            Prefer::Default if view.has_live_agilities() || filter.admits_allies() => None,
            Prefer::Default => {
                Some(muster.tree(&view, filter)?.weakest(view.stored_fastest_outpaced(actor)?))
            }
            Prefer::Random if is_affordable && !filter.spans_teams(view.state.teams.len()) => {
                let count = muster.tree(&view, filter)?.count();
                let place = if count > 1 { self.choose(actor, count.into()) as u32 } else { 0 };
                let tree = self.clock.muster.tree(&View::new(self.content, self.world), filter)?;
                Some(if count > 0 { tree.at(place) } else { Who::NOBODY })
            }
            _ => None,
        }
    }
}

/// Adds them to `picked`, in battle order.
#[cfg_attr(for_speed, inline(always))]
fn list_targets(state: &State, filter: TargetFilter, picked: &mut Vec<Who>) {
    let from = picked.len();
    state.for_each_target(
        filter,
        #[cfg_attr(for_speed, inline(always))]
        |unit| picked.push(unit),
    );
    if filter.spans_teams(state.teams.len()) {
        state.arrange(&mut picked[from..]);
    }
}
