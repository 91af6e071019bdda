//! Whether a unit may use an ability. Commands, tactics and hosts all ask here.

use serde::{Deserialize, Serialize};

use crate::content::model::{ACTING, AbilityDef, Compiled, MOVING, Side, TagSet, Targeting, Traits};
use crate::formula::Formula;
use crate::ids::{AbilityId, DenseId, ResourceId, TagId, VersionId};
use crate::number::{Number, Time};
use crate::rules::{Clock, Fallible, Fault, Space, View};
use crate::state::{AbilityState, Camp, Life, Mark, Scope, State, Unit, Who};

/// Why an action is not legal. Where several apply, the first in this order is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The unit is dead or has yet to arrive, or its team has lost.
    Dead,
    /// It is another unit's turn, or nobody's; or the ability is `triggered`.
    NotYourTurn,
    /// The unit does not have the ability.
    UnknownAbility,
    /// It is a card, and the unit has none of it in its hand.
    NotInHand,
    /// A status forbids it.
    Constrained,
    /// The unit is winding up or channelling.
    Busy,
    /// None of its items is the catalyst that the ability needs.
    MissingCatalyst,
    /// The ability's uses are spent.
    NoCharges,
    /// The ability's cooldown is running.
    OnCooldown,
    /// The unit has too little of a resource.
    CannotPay,
    /// The ability cannot be aimed at that.
    BadTarget,
    /// The target is not in the ability's `region`.
    OutsideRegion,
    /// The ability's condition does not hold.
    ConditionFalse,
    /// A wall hides the target.
    OutOfSight,
    /// The target is too far.
    OutOfRange,
    /// The turn has no action of that kind left.
    NoActionLeft,
    /// Of a walk: the unit cannot stand there, or no route leads there.
    NoWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refused {
    pub reason: Reason,
    /// The status that forbids it, and the place of its constraint.
    pub constraint: Option<(VersionId, u32)>,
}

impl From<Reason> for Refused {
    #[inline]
    fn from(reason: Reason) -> Self {
        Self { reason, constraint: None }
    }
}

/// One of a unit's abilities.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a> {
    /// Among the unit's abilities.
    pub place: u32,
    pub id: AbilityId,
    pub def: &'a AbilityDef,
}

/// What judging several of a unit's abilities reads of the unit, looked up once.
#[derive(Clone, Copy)]
pub(crate) struct Actor {
    pub who: Who,
    pub team: u16,
    pub traits: Traits,
    first_ability: u32,
    is_busy: bool,
}

impl State {
    #[cfg_attr(for_speed, inline(always))]
    pub fn actor(&self, who: Who) -> Actor {
        let Unit { team, traits, first_ability, .. } = self.units[who];
        Actor { who, team, traits, first_ability, is_busy: self.intents[who].is_busy() }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn ability_of(&self, actor: Actor, place: u32) -> &AbilityState {
        &self.abilities[(actor.first_ability + place) as usize]
    }
}

/// The side and the state of life that an ability is meant for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TargetFilter {
    camp: Camp,
    life: Life,
    allies: bool,
    enemies: bool,
}

impl TargetFilter {
    /// Whether it can admit units of more than one of so many teams.
    #[cfg_attr(for_speed, inline(always))]
    pub fn spans_teams(self, teams: usize) -> bool {
        (self.enemies && (self.allies || teams > 2)) || !self.camp.is_alone()
    }

    /// The side that it admits, unless it is for the dead.
    #[cfg_attr(for_speed, inline(always))]
    pub fn among_the_living(self) -> Option<(Camp, Side)> {
        let side = match (self.allies, self.enemies) {
            (true, true) => Side::All,
            (true, false) => Side::Allies,
            (false, _) => Side::Enemies,
        };
        (self.life == Life::Alive).then_some((self.camp, side))
    }

    pub fn admits_allies(self) -> bool {
        self.allies
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn of(camp: Camp, targeting: Targeting) -> Self {
        use Targeting::{DeadAlly, DeadEnemy, Enemy, Point};
        let life = if matches!(targeting, DeadAlly | DeadEnemy) { Life::Dead } else { Life::Alive };
        let allies = !matches!(targeting, Enemy | DeadEnemy);
        let enemies = matches!(targeting, Enemy | DeadEnemy | Point);
        Self { camp, life, allies, enemies }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn admit(self, unit: &Unit) -> bool {
        let hiding = if self.life == Life::Alive { Traits::UNTARGETABLE } else { Traits::NONE };
        unit.life == self.life
            && match self.camp.has(unit.team) {
                true => self.allies && !unit.is_commander(),
                false => self.enemies && !unit.traits.has_any(hiding),
            }
    }
}

impl Unit {
    /// Whether it is alive and has none of the `forbidding` traits, unless a condition has a say.
    #[cfg_attr(for_speed, inline(always))]
    pub(crate) fn is_plainly_free(&self, forbidding: Traits) -> Option<bool> {
        let free = !self.traits.has_any(forbidding) & (self.life == Life::Alive);
        (!self.traits.has_any(Traits::CONDITIONAL_CONSTRAINT)).then_some(free)
    }
}

#[cfg_attr(for_speed, inline(always))]
fn has_catalyst(content: &Compiled, state: &State, unit: Who, kind: TagId) -> bool {
    state.instances_of(unit).iter().any(|held| content.versions[held.version].catalyst == Some(kind))
}

impl<'a> View<'a> {
    /// The first reason against an action, if there is one.
    pub fn refusal<C: Clock, S: Space>(
        &self,
        actor: Who,
        ability: AbilityId,
        mark: Mark,
    ) -> Fallible<Option<Refused>> {
        if let Some(refused) = self.refusal_for_any_target::<C>(actor, ability)? {
            return Ok(Some(refused));
        }
        let is_card = self.place_of(actor, ability).is_some_and(|place| self.state.holds_card(actor, place));
        Ok(self
            .refusal_for_target::<C, S>(actor, &self.content.abilities[ability], is_card, mark)?
            .map(Refused::from))
    }

    /// The reasons after `cannot_pay`.
    #[cfg_attr(for_speed, inline(always))]
    pub fn refusal_for_target<C: Clock, S: Space>(
        &self,
        actor: Who,
        ability: &AbilityDef,
        is_card: bool,
        mark: Mark,
    ) -> Fallible<Option<Reason>> {
        Ok(match self.target_refusal(actor, ability, mark)? {
            None if ability.region.is_some() && !self.is_in_region(actor, ability, mark) => {
                Some(Reason::OutsideRegion)
            }
            None if !S::reaches(self, actor, ability, mark)? => {
                Some(if self.is_in_sight(actor, ability, mark) {
                    Reason::OutOfRange
                } else {
                    Reason::OutOfSight
                })
            }
            None if !is_card && !C::has_action_left(self, actor, ability, mark)? => {
                Some(Reason::NoActionLeft)
            }
            reason => reason,
        })
    }

    /// The reasons up to `cannot_pay`.
    pub fn refusal_for_any_target<C: Clock>(
        &self,
        actor: Who,
        ability: AbilityId,
    ) -> Fallible<Option<Refused>> {
        match (self.refusal_for_any_ability::<C>(actor), self.place_of(actor, ability)) {
            (Some(reason), _) => Ok(Some(reason.into())),
            (None, None) => Ok(Some(Reason::UnknownAbility.into())),
            (None, Some(place)) => self.own_refusal(actor, &self.content.abilities[ability], place),
        }
    }

    /// `dead` and `not_your_turn`.
    #[inline]
    pub fn refusal_for_any_ability<C: Clock>(&self, actor: Who) -> Option<Reason> {
        if !self.state.is_alive(actor) || self.state.has_lost(actor) {
            return Some(Reason::Dead);
        }
        (!C::is_turn_of(self.state, actor)).then_some(Reason::NotYourTurn)
    }

    /// The reasons from `unknown_ability` to `cannot_pay`, which tactics ask once for all targets.
    #[cfg_attr(for_speed, inline(always))]
    pub fn own_refusal(&self, actor: Who, ability: &AbilityDef, place: u32) -> Fallible<Option<Refused>> {
        self.refusal_of(self.state.actor(actor), ability, place)
    }

    /// The same, with the actor looked up.
    #[cfg_attr(for_speed, inline(always))]
    pub fn refusal_of(&self, actor: Actor, ability: &AbilityDef, place: u32) -> Fallible<Option<Refused>> {
        if ability.triggered {
            return Ok(Some(Reason::NotYourTurn.into()));
        }
        self.unready(actor, ability, place)
    }

    /// Whether a cooldown is running, with no formula that would have to be asked first. Tactics then ask no more.
    #[cfg_attr(for_speed, inline(always))]
    pub fn is_plainly_cooling(&self, actor: Actor, place: u32) -> bool {
        self.state.ability_of(actor, place).cooldown.is_running(self.work.now)
            && !actor.traits.has_any(Traits::CONDITIONAL_CONSTRAINT)
    }

    /// The same as [`Self::refusal_of`], for an ability that an effect has its unit use.
    #[cfg_attr(for_speed, inline(always))]
    pub fn unready(&self, actor: Actor, ability: &AbilityDef, place: u32) -> Fallible<Option<Refused>> {
        let used = self.state.ability_of(actor, place);
        let Actor { who: actor, traits, is_busy, .. } = actor;
        if !used.is_held() {
            return Ok(Some(if used.is_card { Reason::NotInHand } else { Reason::UnknownAbility }.into()));
        }
        if traits.has_any(Traits::CONSTRAINS)
            && let Some(constraint) = self.on_a_copy(|view| view.find_constraint(actor, &ability.tags))?
        {
            return Ok(Some(Refused { reason: Reason::Constrained, constraint: Some(constraint) }));
        }
        let reason = if is_busy {
            Reason::Busy
        } else if ability.catalyst.is_some_and(|kind| !has_catalyst(self.content, self.state, actor, kind)) {
            Reason::MissingCatalyst
        } else if ability.charges.is_some_and(|charges| used.charges_spent >= charges) {
            Reason::NoCharges
        } else if used.cooldown.is_running(self.work.now) {
            Reason::OnCooldown
        } else if !ability.cost.is_empty() && !self.can_pay(actor, ability, used)? {
            Reason::CannotPay
        } else {
            return Ok(None);
        };
        Ok(Some(reason.into()))
    }

    /// `bad_target` and `condition_false`.
    #[cfg_attr(for_speed, inline(always))]
    pub fn target_refusal(&self, actor: Who, ability: &AbilityDef, mark: Mark) -> Fallible<Option<Reason>> {
        let valid = match mark.point {
            Some(point) => ability.targeting == Targeting::Point && point.is_on_the_field(),
            None => self.is_valid_target(actor, ability.targeting, mark.unit),
        };
        if !valid {
            return Ok(Some(Reason::BadTarget));
        }
        // Tactics may yet find a point in the region for a unit outside it.
        let is_settled = mark.point.is_some() || ability.targeting != Targeting::Point;
        if ability.region.is_some() && is_settled && !self.is_in_region(actor, ability, mark) {
            return Ok(Some(Reason::OutsideRegion));
        }
        let Some(condition) = &ability.condition else { return Ok(None) };
        self.on_a_copy(|view| view.condition_refusal(condition, actor, mark))
    }

    #[inline(never)]
    fn condition_refusal(&self, condition: &Formula, actor: Who, mark: Mark) -> Fallible<Option<Reason>> {
        let scope = match mark.point {
            Some(point) => Scope { point, stood: mark.unit, ..Scope::of(actor, Who::NOBODY) },
            None => Scope::of(actor, mark.unit),
        };
        match self.value(condition, &scope) {
            Ok(holds) => Ok((!holds.is_true()).then_some(Reason::ConditionFalse)),
            Err(Fault::NoUnit) => Ok(Some(Reason::BadTarget)),
            Err(fault) => Err(fault),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn is_valid_target(&self, actor: Who, targeting: Targeting, target: Who) -> bool {
        let own = &self.state.units[actor];
        let Some(aimed) = self.state.units.get(target.index()) else { return false };
        let camp = self.state.camp(own.team);
        if targeting == Targeting::Enemy && !own.traits.has_any(Traits::FORCES_TARGET) {
            return TargetFilter::of(camp, Targeting::Enemy).admit(aimed);
        }
        let is_admitted = TargetFilter::of(camp, targeting).admit(aimed);
        match targeting {
            Targeting::Oneself => target == actor && aimed.life == Life::Alive,
            Targeting::Enemy => is_admitted && self.on_a_copy(|view| view.may_turn_to(actor, target)),
            _ => is_admitted,
        }
    }

    #[cold]
    #[inline(never)]
    fn may_turn_to(&self, actor: Who, target: Who) -> bool {
        let taunts = self.active(actor).filter(|(held, status)| {
            status.forces_target
                && self.state.is_alive(held.source)
                && !self.state.are_allies(actor, held.source)
                && !self.is_hidden_from(actor, held.source)
        });
        let latest = taunts.rev().min_by_key(|(held, _)| held.later_taunts);
        latest.is_none_or(|(held, _)| held.source == target)
    }

    #[inline]
    pub fn is_hidden_from(&self, seeker: Who, unit: Who) -> bool {
        let row = &self.state.units[unit];
        row.traits.has_any(Traits::UNTARGETABLE)
            && (row.is_commander() || !self.state.are_allies(seeker, unit))
    }

    #[inline]
    pub fn is_immune(&self, unit: Who, tags: &TagSet) -> bool {
        self.state.units[unit].traits.has_any(Traits::IMMUNITY)
            && self.active(unit).any(|(_, status)| status.immunities.intersects(tags))
    }

    #[inline]
    pub fn constraint_on(&self, unit: Who, tags: &TagSet) -> Fallible<Option<(VersionId, u32)>> {
        if self.state.units[unit].traits.has_any(Traits::CONSTRAINS) {
            self.on_a_copy(|view| view.find_constraint(unit, tags))
        } else {
            Ok(None)
        }
    }

    /// Of several, the one of the status that comes first in trigger order.
    #[cold]
    #[inline(never)]
    fn find_constraint(&self, holder: Who, tags: &TagSet) -> Fallible<Option<(VersionId, u32)>> {
        let mut found = None;
        let mut priority = None;
        for (instance, status) in self.active(holder) {
            for (place, constraint) in status.constraints.iter().enumerate() {
                if priority >= Some(status.priority) || !constraint.tags.accepts(tags) {
                    continue;
                }
                let scope = || Scope {
                    holder,
                    source: instance.source,
                    instance: instance.id,
                    ..Scope::of(holder, holder)
                };
                if constraint.condition.is_none()
                    || self
                        .holds(&constraint.condition, &scope())
                        .map_err(|fault| fault.inside(instance.version))?
                {
                    found = Some((instance.version, place as u32));
                    priority = Some(status.priority);
                }
            }
        }
        Ok(found)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn may_act(&self, unit: Who) -> Fallible<bool> {
        self.is_allowed(unit, Traits::ALWAYS_FORBIDS_ACTING, &ACTING)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn may_move(&self, unit: Who) -> Fallible<bool> {
        self.is_allowed(unit, Traits::ALWAYS_FORBIDS_MOVING, &MOVING)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn is_allowed(&self, unit: Who, forbidding: Traits, tags: &TagSet) -> Fallible<bool> {
        match self.state.units[unit].is_plainly_free(forbidding) {
            Some(free) => Ok(free),
            None => Ok(self.state.is_alive(unit)
                && self.on_a_copy(|view| view.find_constraint(unit, tags))?.is_none()),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn can_pay(&self, actor: Who, ability: &AbilityDef, used: &AbilityState) -> Fallible<bool> {
        let card =
            if used.in_hand > 0 { self.on_a_copy(|view| view.card_to_play(actor, used.id))? } else { None };
        let mut first_cost = card.and_then(|card| card.1);
        for (resource, cost) in &ability.cost {
            let cost = first_cost.take().map_or_else(|| self.value_for(cost, actor), Ok)?;
            let held = self.usable(actor, *resource);
            if !held.is_some_and(|held| held > cost || (held == cost && *resource != ResourceId::HEALTH)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A card has one even while it is not in the hand.
    #[inline]
    pub fn place_of(&self, unit: Who, ability: AbilityId) -> Option<u32> {
        let is_it = |row: &AbilityState| row.id == ability && (row.is_held() || row.is_card);
        self.state.abilities_of(unit).iter().position(is_it).map(|place| place as u32)
    }

    #[inline]
    pub fn ability_at(&self, unit: Who, place: u32) -> (AbilityId, &'a AbilityDef) {
        let ability = self.state.abilities[self.state.ability_row(unit, place)].id;
        (ability, &self.content.abilities[ability])
    }

    /// The speed that an ability's wind-up and cooldown run at. It stays 1 unless the clock retimes attacks.
    #[cfg_attr(for_speed, inline(always))]
    pub fn rate_of(&self, unit: Who, ability: &AbilityDef) -> Number {
        if ability.tags.contains(TagId::ATTACK) {
            self.state.activities[unit].attack_rate
        } else {
            Number::ONE
        }
    }

    /// In seconds at normal speed.
    #[inline]
    pub fn cooldown_left(&self, unit: Who, place: u32) -> Time {
        let rate = self.rate_of(unit, self.ability_at(unit, place).1);
        self.state.abilities[self.state.ability_row(unit, place)].cooldown.work_left(self.work.now, rate)
    }

    #[inline]
    pub fn charges_left(&self, unit: Who, place: u32) -> Option<u32> {
        let spent = self.state.abilities[self.state.ability_row(unit, place)].charges_spent;
        self.ability_at(unit, place).1.charges.map(|charges| charges.saturating_sub(spent))
    }
}
