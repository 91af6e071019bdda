//! Tactics on a map: whom a row is after, where the unit must stand for that, and what it then aims at.

use super::Turns;
use crate::content::model::{Prefer, Tactic, Targeting};
use crate::map::{Cell, Stand};
use crate::number::Number;
use crate::rules::{Engine, Errand, Fallible, Ground, Move, Reason, Space, Stop, TargetFilter, View};
use crate::state::{Mark, Who};

/// The units that a row could be used on or for, and how near that takes.
pub(super) struct Goal<'a> {
    ground: Ground<'a>,
    /// Each with what would be aimed at.
    pub targets: Vec<(Who, Stand)>,
    pub range: Option<Number>,
    needs_sight: bool,
}

impl Goal<'_> {
    #[inline]
    pub fn reaches(&self, from: Stand, aimed: Stand) -> bool {
        self.range.is_none_or(|range| self.ground.distance(from, aimed) <= range)
            && (!self.needs_sight || self.ground.sees_between(from, aimed))
    }

    pub fn is_met_from(&self, from: Stand) -> bool {
        self.targets.iter().any(|target| self.reaches(from, target.1))
    }

    fn gap(&self, from: Stand) -> Number {
        self.targets.iter().map(|target| self.ground.distance(from, target.1)).min().unwrap_or_default()
    }
}

impl<'a> View<'a> {
    /// An ability on oneself has a goal only if its area is for enemies, who are then its targets.
    pub(super) fn goal_of(&self, actor: Who, tactic: &Tactic) -> Fallible<Option<Goal<'a>>> {
        let Some(ground) = self.ground() else { return Ok(None) };
        let ability = &self.content.abilities[tactic.ability];
        let is_own = ability.targeting == Targeting::Oneself;
        let blast = is_own
            .then(|| self.blast_of(actor, ability, actor))
            .flatten()
            .filter(|blast| !blast.is_for_allies);
        if is_own && (blast.is_none() || !self.row_accepts(actor, tactic, ability, actor)?) {
            return Ok(None);
        }
        let sight = self.length_for(&tactic.sight, actor)?;
        let filter = TargetFilter::of(
            self.state.camp_of(actor),
            if is_own { Targeting::Enemy } else { ability.targeting },
        );
        let mut units: Vec<Who> = self.state.matching_targets(filter).collect();
        self.state.arrange(&mut units);
        let mut targets = Vec::with_capacity(units.len());
        for unit in units {
            let is_seen =
                sight.is_none_or(|sight| ground.distance(self.stand(actor), self.stand(unit)) <= sight);
            let is_accepted = || Fallible::Ok(is_own || self.row_accepts(actor, tactic, ability, unit)?);
            if is_seen && is_accepted()? {
                targets.push((unit, self.stand_of_mark(self.plain_mark(actor, tactic, unit, None)?)));
            }
        }
        let range = match &blast {
            Some(blast) => Some(self.reach_of(actor, blast)),
            None => self.range_of(actor, ability)?,
        };
        Ok(Some(Goal { ground, targets, range, needs_sight: is_own || self.needs_sight(actor, ability) }))
    }

    /// An extra attack is against one enemy, so with no other action left an area lies where that enemy stands.
    fn mark_of_row<S: Space>(
        &self,
        actor: Who,
        tactic: &Tactic,
        target: Who,
    ) -> Fallible<Option<(Mark, Option<i32>)>> {
        let ability = &self.content.abilities[tactic.ability];
        if self.state.holds_card(actor, tactic.place) || self.ordinary_spending(ability).is_some() {
            self.best_mark::<S>(actor, tactic, target, None)
        } else {
            self.mark_on::<S>(actor, ability, target)
        }
    }

    /// Where the unit could end a move in this turn with no hazard on the way, the best first.
    pub(super) fn safe_stops(&self, actor: Who) -> Fallible<impl Iterator<Item = Stop> + use<'a>> {
        let can_walk = self.movement_left(actor)? > Number::ZERO;
        let speed = self.speed_on_cells(actor)?;
        let walks = self.ground().filter(|_| can_walk).map(|ground| self.walks(ground, actor, speed, true));
        Ok(walks.into_iter().flatten().take_while(|stop| stop.hazards == 0).filter(|stop| stop.is_free))
    }

    /// A step toward where the first row that has an enemy, or an ally in need, can be used. Rows that are ready come first.
    pub(super) fn approach(&self, actor: Who) -> Fallible<Option<Cell>> {
        if self.movement_left(actor)? == Number::ZERO {
            return Ok(None);
        }
        let Some(goal) = self.goal_to_approach(actor)? else { return Ok(None) };
        if goal.is_met_from(self.stand(actor)) {
            return Ok(None);
        }
        self.step_toward(actor, |stand| goal.is_met_from(stand), |stand| goal.gap(stand))
    }

    pub(super) fn goal_to_approach(&self, actor: Who) -> Fallible<Option<Goal<'a>>> {
        let plain = |place| Tactic::plain(self.ability_at(actor, place).0, place);
        let mut others: Vec<_> = self.places_ahead_of_tactics(actor).map(plain).collect();
        if self.kind(actor).tactics.is_empty()
            && self.state.units[actor].decider != crate::state::Decider::Tactics
        {
            others = self.state.held_abilities(actor).map(|(place, _)| plain(place)).collect();
        }
        for wants_it_ready in [true, false] {
            for tactic in others.iter().chain(&self.kind(actor).tactics) {
                let ability = &self.content.abilities[tactic.ability];
                let is_due =
                    match self.own_refusal(actor, ability, tactic.place)?.map(|refused| refused.reason) {
                        None => wants_it_ready,
                        Some(Reason::OnCooldown | Reason::CannotPay | Reason::NotInHand) => !wants_it_ready,
                        Some(_) => false,
                    };
                let is_for_anyone = ability.targeting == Targeting::Ally
                    && tactic.when.is_none()
                    && ability.condition.is_none();
                if !is_due || is_for_anyone {
                    continue;
                }
                if let Some(mut goal) = self.goal_of(actor, tactic)? {
                    goal.targets.retain(|target| target.0 != actor);
                    if !goal.targets.is_empty() {
                        return Ok(Some(goal));
                    }
                }
            }
        }
        Ok(None)
    }
}

impl<S: Space> Engine<'_, Turns, S> {
    /// The target of a row that is ready. One in reach comes before one that takes a walk, unless the row has a formula
    /// to `prefer` by and the unit has yet to move.
    #[inline(never)]
    pub(super) fn target_on_map(&mut self, actor: Who, tactic: &Tactic, may_walk: bool) -> Fallible<Who> {
        let view = self.view();
        let ability = &self.content.abilities[tactic.ability];
        let is_own = ability.targeting == Targeting::Oneself;
        let is_card = view.state.holds_card(actor, tactic.place);
        let Some(mut goal) = view.goal_of(actor, tactic)? else {
            let is_usable = is_own
                && (is_card || view.ordinary_spending(ability).is_some())
                && view.row_accepts(actor, tactic, ability, actor)?;
            return Ok(if is_usable { actor } else { Who::NOBODY });
        };
        if !is_card {
            let mut affordable = Vec::with_capacity(goal.targets.len());
            for target in goal.targets {
                let aimed = view.plain_mark(actor, tactic, if is_own { actor } else { target.0 }, None)?;
                affordable.extend(view.spending(actor, ability, aimed.unit)?.map(|_| target));
            }
            goal.targets = affordable;
        }
        let here = view.stand(actor);
        let (near, mut far): (Vec<_>, Vec<_>) =
            goal.targets.iter().partition(|target| goal.reaches(here, target.1));
        let mut weighed = Vec::with_capacity(near.len());
        for &(unit, _) in &near {
            let best = view.mark_of_row::<S>(actor, tactic, if is_own { actor } else { unit })?;
            weighed.extend(best.map(|best| (unit, best.1)).filter(|it| it.1.is_none_or(|worth| worth > 0)));
        }
        let most = weighed.iter().map(|it| it.1).max().filter(|_| matches!(tactic.prefer, Prefer::Default));
        let mut candidates: Vec<Who> =
            weighed.iter().filter(|it| most.is_none_or(|most| it.1 == most)).map(|it| it.0).collect();
        let is_choosy =
            matches!(tactic.prefer, Prefer::Highest(_)) && view.state.globals.turn.walked == Number::ZERO;
        if may_walk && !far.is_empty() && (near.is_empty() || is_choosy) {
            for stop in view.safe_stops(actor)? {
                candidates.extend(
                    far.extract_if(.., |target: &mut (Who, Stand)| goal.reaches(stop.stand, target.1))
                        .map(|it| it.0),
                );
                if far.is_empty() {
                    break;
                }
            }
            view.state.arrange(&mut candidates);
        }
        if is_own {
            return Ok(if candidates.is_empty() { Who::NOBODY } else { actor });
        }
        let from = self.world.work.picked.len();
        self.world.work.picked.extend(candidates);
        self.preferred_target(from, &tactic.prefer, actor)
    }

    /// The action of a row on its target, or else the walk that it takes first.
    pub(super) fn act_or_walk(&self, actor: Who, tactic: &Tactic, target: Who) -> Fallible<Move> {
        let view = self.view();
        let mut goal = view.goal_of(actor, tactic)?;
        if target != actor || self.content.abilities[tactic.ability].targeting != Targeting::Oneself {
            goal.iter_mut().for_each(|goal| goal.targets.retain(|it| it.0 == target));
        }
        if let Some(goal) = goal.filter(|goal| !goal.is_met_from(view.stand(actor))) {
            let stop = view.safe_stops(actor)?.find(|stop| goal.is_met_from(stop.stand));
            return Ok(stop.map_or(Move::PASS, |stop| {
                Move::walk(view.state, Errand::ByTactics, Who::NOBODY, stop.cell)
            }));
        }
        let best = view.mark_of_row::<S>(actor, tactic, target)?;
        Ok(best.map_or(Move::PASS, |(mark, _)| Move::at(view.state, tactic.place, target, mark.point)))
    }
}
