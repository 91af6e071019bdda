//! Evaluating formulas.

use crate::content::model::Identity;
use crate::content::model::{NO_TAGS, TagSet, Traits};
use crate::dice::Dice;
use crate::formula::{Binary, ChartKey, Formula, Role, Variable};
use crate::ids::{AbilityId, KindId, LookupId, StatId, StatusId, TagId};
use crate::limits;
use crate::number::Number;
use crate::rules::{Fallible, Fault, Limit, OrOverflow, View};
use crate::state::{Incident, Instance, Life, Scope, Tagged, Team, Who};

#[cfg_attr(for_speed, inline(always))]
pub(super) fn fold_chain(
    first: &Formula,
    rest: &[(Binary, Formula)],
    mut value_of: impl FnMut(&Formula) -> Fallible<Number>,
) -> Fallible<Number> {
    let mut left = value_of(first)?;
    for (operator, right) in rest {
        left = match operator.short_circuit(left) {
            Some(settled) => settled,
            None => operator.apply(left, value_of(right)?)?,
        };
    }
    Ok(left)
}

impl<'a> View<'a> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn value(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match formula {
            Formula::Constant(value) => Ok(*value),
            _ => self.on_a_copy(|view| view.evaluate(formula, scope)),
        }
    }

    /// The value of a number, or of a stored stat or own resource of the actor, the target or the holder. Most parts of
    /// most formulas are one of those.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn quick_value(&self, formula: &Formula, scope: &Scope) -> Option<Number> {
        match *formula {
            Formula::Constant(value) => Some(value),
            Formula::Stat(role, stat) => self.state.stored_stat(scope.main_unit(role)?, stat),
            Formula::Resource(role, resource) => self.state.resource(scope.main_unit(role)?, resource),
            _ => None,
        }
    }

    /// For the formulas that read only `actor`, which are nearly always plain numbers.
    #[cfg_attr(for_speed, inline(always))]
    pub fn value_for(&self, formula: &Formula, actor: Who) -> Fallible<Number> {
        match formula {
            Formula::Constant(value) => Ok(*value),
            _ => self.on_a_copy(|view| view.evaluate_for(formula, actor)),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn optional_for(&self, formula: &Option<Formula>, actor: Who) -> Fallible<Option<Number>> {
        let Some(formula) = formula else { return Ok(None) };
        self.value_for(formula, actor).map(Some)
    }

    #[cold]
    #[inline(never)]
    fn evaluate_for(&self, formula: &Formula, actor: Who) -> Fallible<Number> {
        self.evaluate(formula, &Scope::of(actor, Who::NOBODY))
    }

    /// A missing condition holds.
    #[cfg_attr(for_speed, inline(always))]
    pub fn holds(&self, condition: &Option<Formula>, scope: &Scope) -> Fallible<bool> {
        let Some(condition) = condition else { return Ok(true) };
        Ok(self.value(condition, scope)?.is_true())
    }

    #[inline]
    pub fn tags(&self, tagged: Tagged) -> &'a TagSet {
        match tagged {
            Tagged::Nothing => &NO_TAGS,
            Tagged::Effect(effect) => &self.content.effects[effect].tags,
            Tagged::Ability(ability) => &self.content.abilities[ability].tags,
            Tagged::Host => &self.work.host_tags,
        }
    }

    /// A part of a formula. Most are leaves, which take no call.
    #[cfg_attr(for_speed, inline(always))]
    pub fn operand(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match self.quick_value(formula, scope) {
            Some(value) => Ok(value),
            None => self.evaluate(formula, scope),
        }
    }

    /// The right of an operator is as often a share of a leaf, like `max_health * 40%` or `max_health / 2`.
    #[cfg_attr(for_speed, inline(always))]
    fn right_operand(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        if let Formula::Chain(whole, rest) = formula {
            match **rest {
                [(Binary::Multiply, Formula::Constant(share))] => {
                    return Ok(Binary::Multiply.apply(self.operand(whole, scope)?, share)?);
                }
                [(Binary::Divide, Formula::Constant(parts))] => {
                    return Ok(Binary::Divide.apply(self.operand(whole, scope)?, parts)?);
                }
                _ => {}
            }
        }
        self.operand(formula, scope)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn evaluate(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match formula {
            Formula::Chain(first, rest) if rest.len() == 1 => self.evaluate_pair(first, &rest[0], scope),
            _ => self.evaluate_other(formula, scope),
        }
    }

    /// One operator, as most are. With no loop it has half the work to do.
    #[inline(never)]
    fn evaluate_pair(&self, first: &Formula, second: &(Binary, Formula), scope: &Scope) -> Fallible<Number> {
        let left = self.operand(first, scope)?;
        let (operator, right) = second;
        match operator.short_circuit(left) {
            Some(settled) => Ok(settled),
            None => Ok(operator.apply(left, self.right_operand(right, scope)?)?),
        }
    }

    #[inline(never)]
    fn evaluate_other(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match self.quick_value(formula, scope) {
            Some(value) => Ok(value),
            None => match formula {
                Formula::Variable(variable) => self.variable(*variable, scope),
                Formula::HasTag(role, tag) => {
                    self.key_has(ChartKey::Unit(*role), *tag, scope).map(Number::truth)
                }
                Formula::StacksOf { unit, status, source } => self.stacks_of(*unit, *status, *source, scope),
                Formula::Chain(..) | Formula::Unary(..) | Formula::If(_) => {
                    self.evaluate_operators(formula, scope)
                }
                other => self.answer(other, scope),
            },
        }
    }

    #[inline(never)]
    fn evaluate_operators(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        match formula {
            Formula::Chain(first, rest) => fold_chain(first, rest, |operand| self.evaluate(operand, scope)),
            Formula::Unary(operator, inner) => Ok(operator.apply(self.evaluate(inner, scope)?)?),
            Formula::If(parts) => {
                let branch = if self.evaluate(&parts[0], scope)?.is_true() { 1 } else { 2 };
                self.evaluate(&parts[branch], scope)
            }
            other => self.answer(other, scope),
        }
    }

    /// The rarer nodes, apart so that the recursion above has a small frame.
    #[inline(never)]
    fn answer(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        let unit = |role| self.unit(role, scope);
        let named = |place: u32| {
            self.work.values.get((scope.values_at + place) as usize).copied().unwrap_or_default()
        };
        Ok(match *formula {
            Formula::Stat(role, stat) => self.stat_in(unit(role)?, stat, scope)?,
            Formula::Resource(role, resource) => self.usable(unit(role)?, resource).unwrap_or_default(),
            Formula::Param(place) => match self.own_instance(scope) {
                Some(own) if (place as usize) < self.content.versions[own.version].params.len() => {
                    self.state.extra(own, place)
                }
                _ => named(place),
            },
            Formula::Value(place) => named(place),
            Formula::Dice { dice, ref count, site } => {
                // Units for which the count comes out otherwise cannot share a roll.
                let dice = self.counted_dice(dice, count, scope)?;
                if dice.count == 0 && count.is_some() {
                    return Ok(Number::ZERO);
                }
                self.rolled(site, dice, scope).ok_or(Fault::Unrolled(site))?
            }
            Formula::DurationOf(holder, status) => {
                let holder = unit(holder)?;
                let longest =
                    self.instances_named(holder, status).map(|held| self.remaining(holder, held)).max();
                longest.map_or(Number::ZERO, Number::or_minus_one)
            }
            Formula::HasItem(role, item) => {
                let mut held = self.state.instances_of(unit(role)?).iter();
                Number::truth(
                    held.any(|held| self.content.versions[held.version].identity == Identity::Item(item)),
                )
            }
            Formula::EventHasTag(tag) => Number::truth(self.tags(scope.incident.cause).contains(tag)),
            Formula::Distance(from, to) => self.distance(from, to, scope)?,
            Formula::Ground(reading) => self.read_ground(reading, scope)?,
            Formula::ShieldOf(role) => self.shield_of(unit(role)?),
            Formula::CooldownOf(role, ability) => {
                let unit = unit(role)?;
                self.place_of(unit, ability).map_or(Number::ZERO, |place| self.cooldown_left(unit, place))
            }
            Formula::ChargesOf(role, ability) => self.charges_value(unit(role)?, ability),
            Formula::Cards(ref count) => self.count_cards(unit(count.unit)?, count).into(),
            Formula::Same(first, second) => {
                Number::truth(unit(first).is_ok_and(|first| Ok(first) == unit(second)))
            }
            Formula::Allied(first, second) => {
                Number::truth(self.state.are_allies(unit(first)?, unit(second)?))
            }
            // A team entry that changes its unit is a definition of its own, with that unit's id.
            Formula::IsA(role, kind) => {
                Number::truth(self.kind(unit(role)?).id == self.content.kinds[kind].id)
            }
            Formula::IsAlive(role) => Number::truth(unit(role).is_ok_and(|unit| self.state.is_alive(unit))),
            Formula::HasLeft(role) => {
                Number::truth(!unit(role).is_ok_and(|unit| self.state.units[unit].life != Life::Gone))
            }
            Formula::Living(team) => self.state.teams.get(team as usize).map_or(0, |team| team.living).into(),
            Formula::Aggregate(ref aggregate) => self.aggregate(aggregate, scope)?,
            Formula::Lookup { table, ref key, interpolate } => {
                self.look_up(table, self.value(key, scope)?, interpolate).or_overflow()?
            }
            Formula::Chart { table, row, column } => {
                let mut product = Number::ONE;
                for &(row_tag, column_tag, factor) in &self.content.tables[table].chart {
                    if self.key_has(row, row_tag, scope)? && self.key_has(column, column_tag, scope)? {
                        product = product.checked_mul(factor).or_overflow()?;
                    }
                }
                product
            }
            _ => self.evaluate(formula, scope)?,
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn rolled(&self, site: u32, dice: Dice, scope: &Scope) -> Option<Number> {
        let rolls = self.work.rolls.get(scope.rolls_at as usize..)?;
        rolls.iter().find(|roll| roll.0 == (site, dice.count)).map(|roll| roll.1)
    }

    pub(super) fn counted_dice(
        &self,
        dice: Dice,
        count: &Option<Box<Formula>>,
        scope: &Scope,
    ) -> Fallible<Dice> {
        let Some(count) = count else { return Ok(dice) };
        let count = self.value(count, scope)?.count();
        if count > limits::COUNT { Err(Limit::Dice.into()) } else { Ok(Dice { count, ..dice }) }
    }

    /// The time between the firings of a trigger, or the pulses of a zone or a channel.
    pub fn interval(&self, formula: &Formula, scope: &Scope) -> Fallible<Number> {
        let interval = self.value(formula, scope)?;
        if interval < limits::SHORTEST_INTERVAL { Err(Limit::Interval.into()) } else { Ok(interval) }
    }

    /// One that has left counts as none, whether or not its rows are still there.
    #[cold]
    fn summoned(&self, kind: KindId, serial: u32) -> Fallible<Who> {
        let is_it =
            |&unit: &Who| self.state.original_kind(unit) == kind && self.state.units[unit].life != Life::Gone;
        self.state.with_serial(serial).filter(is_it).ok_or(Fault::NoSummon)
    }

    #[cold]
    fn owner_or_itself(&self, unit: Who) -> Fallible<Who> {
        if unit.is_somebody() { Ok(self.state.owner_of(unit).unwrap_or(unit)) } else { Err(Fault::NoUnit) }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn unit(&self, role: Role, scope: &Scope) -> Fallible<Who> {
        scope.main_unit(role).map_or_else(|| self.other_unit(role, scope), Ok)
    }

    #[inline(never)]
    fn other_unit(&self, role: Role, scope: &Scope) -> Fallible<Who> {
        match (scope.unit(role), role) {
            (Who::NOBODY, Role::Placed(serial)) => self.state.with_serial(serial).ok_or(Fault::NoUnit),
            (Who::NOBODY, Role::Summoned(kind, serial)) => self.summoned(kind, serial),
            (Who::NOBODY, Role::Each(outward)) => self.each(outward),
            (Who::NOBODY, Role::OwnerOfActor) => self.owner_or_itself(scope.actor),
            (Who::NOBODY, Role::OwnerOfHolder) => self.owner_or_itself(scope.holder),
            (Who::NOBODY, Role::Target) if scope.stood.is_somebody() => Ok(scope.stood),
            (Who::NOBODY, _) => Err(Fault::NoUnit),
            (unit, _) => Ok(unit),
        }
    }

    /// The team that sides are seen from. An influence counts from its holder's, whoever is acting.
    pub(super) fn own_team(&self, scope: &Scope) -> Fallible<u16> {
        let unit = if self.is_folding() { scope.holder } else { self.unit(Role::Actor, scope)? };
        Ok(self.state.units[unit].team)
    }

    #[inline(never)]
    fn variable(&self, variable: Variable, scope: &Scope) -> Fallible<Number> {
        let globals = &self.state.globals;
        let incident = self.incident(scope);
        let own_side = |count: fn(&Team) -> u32| -> Fallible<u32> {
            Ok(self.state.total_of_side(self.own_team(scope)?, count))
        };
        Ok(match variable {
            Variable::Stacks => self.own_instance(scope).map_or(scope.stacks, |own| own.stacks).into(),
            Variable::Duration => {
                let own = self.own_instance(scope);
                own.map_or(scope.duration, |own| self.remaining(scope.holder, own)).or_minus_one()
            }
            Variable::Round => self.content.rules.round_at(self.work.now).into(),
            Variable::Time => self.work.now,
            Variable::Realtime => Number::truth(self.state.clock.is_realtime),
            Variable::Opponents => (globals.tallies.at_start - own_side(|team| team.at_start)?).into(),
            Variable::EnemiesAlive => (globals.tallies.living - own_side(|team| team.living)?).into(),
            Variable::AlliesAlive => own_side(|team| team.living)?.into(),
            Variable::Jump => u32::from(scope.jump).into(),
            Variable::Repetition => u32::from(scope.repetition).into(),
            Variable::Pulse => scope.pulse.into(),
            Variable::EventAmount => incident.amount,
            Variable::EventAbsorbed | Variable::EventDuration => incident.detail.or_minus_one(),
            Variable::EventCrit => Number::truth(incident.critical),
            Variable::EventDirect => Number::truth(incident.direct),
            Variable::SubjectStacks => self.work.subject[0],
            Variable::SubjectDuration => self.work.subject[1].or_minus_one(),
            Variable::SubjectShield => self.work.subject[2],
        })
    }

    #[inline]
    pub fn incident<'s>(&'s self, scope: &'s Scope) -> &'s Incident {
        match self.work.interceptions.last() {
            Some(interception) if scope.intercepting => &interception.incident,
            _ => &scope.incident,
        }
    }

    fn own_instance(&self, scope: &Scope) -> Option<&'a Instance> {
        let row =
            scope.holder.is_somebody().then(|| self.state.find_instance(scope.holder, scope.instance))??;
        Some(&self.state.instances.rows[row])
    }

    #[inline(never)]
    fn stacks_of(
        &self,
        holder: Role,
        status: StatusId,
        source: Option<Role>,
        scope: &Scope,
    ) -> Fallible<Number> {
        let source = source.map(|source| self.unit(source, scope)).transpose()?;
        let mut stacks = 0;
        for instance in self.instances_named(self.unit(holder, scope)?, status) {
            if source.is_none_or(|source| instance.source == source) {
                stacks += i64::from(instance.stacks);
            }
        }
        Number::ONE.checked_scale(stacks, 1).or_overflow()
    }

    #[cfg_attr(for_speed, inline(always))]
    fn instances_named(&self, holder: Who, status: StatusId) -> impl Iterator<Item = &'a Instance> {
        self.active(holder).filter(move |(_, def)| def.is(status)).map(|(instance, _)| instance)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn has_tag(&self, unit: Who, tag: TagId) -> bool {
        self.kind(unit).tags.contains(tag) || self.active(unit).any(|(_, status)| status.tags.contains(tag))
    }

    fn key_has(&self, key: ChartKey, tag: TagId, scope: &Scope) -> Fallible<bool> {
        Ok(match key {
            // A point has no tags.
            ChartKey::Unit(role) => match self.unit(role, scope) {
                Err(_) if role == Role::Target => false,
                unit => self.has_tag(unit?, tag),
            },
            ChartKey::Effect => self.tags(scope.effect).contains(tag),
            ChartKey::Event => self.tags(scope.incident.cause).contains(tag),
        })
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn radius(&self, unit: Who) -> Fallible<Number> {
        if self.has_live_radii() {
            self.on_a_copy(|view| view.live_radius(unit))
        } else {
            Ok(self.state.radii[unit])
        }
    }

    /// Whether a formula gives some unit's radius, which can then change at any moment, and fail.
    #[cfg_attr(for_speed, inline(always))]
    pub fn has_live_radii(&self) -> bool {
        self.content.traits.has_any(Traits::live_stat(StatId::RADIUS))
    }

    #[cold]
    #[inline(never)]
    fn live_radius(&self, unit: Who) -> Fallible<Number> {
        Ok(self.state.radius_in_cells(self.stat(unit, StatId::RADIUS)?))
    }

    pub fn shield_of(&self, unit: Who) -> Number {
        if !self.state.units[unit].traits.has_any(Traits::SHIELD) {
            return Number::ZERO;
        }
        let points = self.active(unit).filter_map(|(instance, _)| self.shield_points(instance));
        points.fold(Number::ZERO, Number::saturating_add)
    }

    fn charges_value(&self, unit: Who, ability: AbilityId) -> Number {
        let Some(place) = self.place_of(unit, ability) else { return Number::ZERO };
        self.charges_left(unit, place).map_or(Number::MINUS_ONE, Number::from)
    }

    fn look_up(&self, table: LookupId, key: Number, interpolate: bool) -> Option<Number> {
        let curve = &self.content.tables[table].curve;
        let above = curve.partition_point(|row| row.0 <= key);
        let &(low_key, low) = curve.get(above.saturating_sub(1))?;
        match curve.get(above) {
            Some(&(high_key, high)) if interpolate && above > 0 => {
                let part = key.checked_sub(low_key)?;
                let whole = high_key.checked_sub(low_key)?;
                low.checked_add(high.checked_sub(low)?.checked_scale(part.0, whole.0)?)
            }
            _ => Some(low),
        }
    }
}

impl Number {
    /// A duration as formulas and hosts see it, where permanent is -1.
    #[inline]
    pub(crate) fn or_minus_one(self) -> Self {
        if self == Self::NEVER { Self::MINUS_ONE } else { self }
    }

    /// A duration as the rules keep it.
    #[inline]
    pub(crate) fn or_never(self) -> Self {
        if self == Self::MINUS_ONE { Self::NEVER } else { self }
    }

    /// As a count of things: the whole part, and at least 0.
    #[inline]
    pub(crate) fn count(self) -> u32 {
        self.whole().clamp(0, u32::MAX.into()) as u32
    }
}
