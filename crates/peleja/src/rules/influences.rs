//! Stats and amounts: a base, folded through the buckets with the influences of active instances.

use super::{Fallible, Limit, Line, OrOverflow, Stage, Tracer, View};
use crate::content::model::{Channel, Influence, Operation, Traits, UnitRole};
use crate::ids::StatId;
use crate::limits;
use crate::number::Number;
use crate::state::{Instance, Scope, Tagged, Who};

const TURN_CRIT_CHANCE: Number = Number(20_000);
const TURN_BOSS_CRIT_BONUS: Number = Number(50_000);

/// A unit's influences on one channel.
#[derive(Clone, Copy)]
pub(super) struct Feed<'a> {
    holder: Who,
    channel: Channel,
    instances: &'a [Instance],
}

impl<'a> View<'a> {
    /// A stat outside any effect.
    #[inline]
    pub fn stat(&self, unit: Who, stat: StatId) -> Fallible<Number> {
        match self.state.stored_stat(unit, stat) {
            Some(value) => Ok(value),
            None => self.derive_stat(unit, stat, None, &mut ()),
        }
    }

    #[inline]
    pub fn stat_in(&self, unit: Who, stat: StatId, scope: &Scope) -> Fallible<Number> {
        self.traced_stat(unit, stat, scope, &mut ())
    }

    #[inline]
    pub fn traced_stat<T: Tracer>(
        &self,
        unit: Who,
        stat: StatId,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        match self.state.stored_stat(unit, stat) {
            Some(value) if !T::LISTENS => Ok(value),
            _ => self.derive_stat(unit, stat, Some(scope), tracer),
        }
    }

    pub fn derive_stat<T: Tracer>(
        &self,
        unit: Who,
        stat: StatId,
        scope: Option<&Scope>,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let base = self.base_stat(unit, stat);
        tracer.note(|| Line { stat: Some((unit, stat)), ..Line::new(Stage::Base, base, base) });
        let feed =
            Feed { holder: unit, channel: Channel::Stat(stat), instances: self.state.instances_of(unit) };
        Ok(stat.floored(self.fold(base, [feed], scope, tracer)?))
    }

    #[inline]
    pub fn base_stat(&self, unit: Who, stat: StatId) -> Number {
        let kind = self.kind(unit);
        let overrides = self.state.numbers.get(self.state.profiles[unit].overrides).chunks_exact(2);
        let own = overrides.into_iter().find(|pair| pair[0].0 == i64::from(stat.0)).map(|pair| pair[1]);
        let given = own.or_else(|| kind.stats.iter().find(|given| given.0 == stat).map(|given| given.1));
        if stat != StatId::CRIT_CHANCE {
            return given.unwrap_or_else(|| self.content.stats[stat].default);
        }
        let (rules, in_turns) =
            (&self.content.rules, |value| if self.state.realtime { Number::ZERO } else { value });
        let base = given.or(rules.base_crit_chance).unwrap_or(in_turns(TURN_CRIT_CHANCE));
        match kind.role {
            UnitRole::Boss => {
                base.saturating_add(rules.boss_crit_bonus.unwrap_or(in_turns(TURN_BOSS_CRIT_BONUS)))
            }
            _ => base,
        }
    }

    /// Folds an amount with the actor's `dealt` and the target's `taken` influences together.
    #[inline]
    pub(super) fn fold_amount<T: Tracer>(
        &self,
        amount: Number,
        [dealt, taken]: [Channel; 2],
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let has = |unit: Who, channel| self.state.units[unit].traits.has_any(Traits::of_channel(channel));
        if !has(scope.actor, dealt) && !has(scope.target, taken) {
            return Ok(amount);
        }
        let feed = |holder, channel| {
            let instances = if has(holder, channel) { self.state.instances_of(holder) } else { &[] };
            Feed { holder, channel, instances }
        };
        self.fold(amount, [feed(scope.actor, dealt), feed(scope.target, taken)], Some(scope), tracer)
    }

    /// One pass over the instances for each bucket that is in use; each pass finds the next such bucket.
    #[inline]
    fn fold<const FEEDS: usize, T: Tracer>(
        &self,
        base: Number,
        feeds: [Feed<'a>; FEEDS],
        scope: Option<&Scope>,
        tracer: &mut T,
    ) -> Fallible<Number> {
        const NO_BUCKET: u8 = u8::MAX;
        let mut bucket = NO_BUCKET;
        self.for_each_influence(feeds, |_, _, _, influence| {
            bucket = bucket.min(influence.bucket);
            Ok(())
        })?;
        let mut value = base;
        while bucket != NO_BUCKET {
            let operation = self.content.rules.buckets[usize::from(bucket)].operation;
            let (incoming, mut share, mut best, mut next) = (value, Number::ONE, None, NO_BUCKET);
            self.for_each_influence(feeds, |feed, instance, place, influence| {
                if influence.bucket != bucket {
                    next = if influence.bucket > bucket { next.min(influence.bucket) } else { next };
                    return Ok(());
                }
                let Some(term) = self.term(feed.holder, instance, influence, scope)? else { return Ok(()) };
                let (stage, result) = match operation {
                    Operation::Add => (Stage::Add, value.checked_add(term)),
                    Operation::Multiply => (Stage::Multiply, value.checked_mul(term)),
                    Operation::AddPercent => {
                        share = share.checked_add(term).or_overflow()?;
                        (Stage::AddPercent, incoming.checked_mul(share))
                    }
                    Operation::Override if best > Some(influence.priority) => return Ok(()),
                    Operation::Override => {
                        best = Some(influence.priority);
                        (Stage::Override, Some(term))
                    }
                };
                value = result.or_overflow()?;
                tracer.note(|| Line {
                    stat: if let Channel::Stat(stat) = feed.channel {
                        Some((feed.holder, stat))
                    } else {
                        None
                    },
                    status: Some(instance.version),
                    influence: Some(place as u32),
                    giver: instance.source,
                    ..Line::new(stage, term, value)
                });
                Ok(())
            })?;
            bucket = next;
        }
        Ok(value)
    }

    /// In order of instance id across all the feeds.
    #[inline]
    fn for_each_influence<const FEEDS: usize>(
        &self,
        mut feeds: [Feed<'a>; FEEDS],
        mut visit: impl FnMut(&Feed<'a>, &'a Instance, usize, &'a Influence) -> Fallible,
    ) -> Fallible {
        loop {
            let unread = feeds.iter_mut().filter(|feed| !feed.instances.is_empty());
            let Some(feed) = unread.min_by_key(|feed| feed.instances[0].id) else { return Ok(()) };
            let instance = &feed.instances[0];
            feed.instances = &feed.instances[1..];
            if !instance.active {
                continue;
            }
            for (place, influence) in self.content.versions[instance.version].influences.iter().enumerate() {
                if influence.channel == feed.channel {
                    visit(feed, instance, place, influence)
                        .map_err(|fault| fault.inside(instance.version))?;
                }
            }
        }
    }

    /// An influence's value, unless it is filtered out.
    #[inline]
    fn term(
        &self,
        holder: Who,
        instance: &Instance,
        influence: &Influence,
        outer: Option<&Scope>,
    ) -> Fallible<Option<Number>> {
        let effect = outer.map_or(Tagged::Nothing, |scope| scope.effect);
        if !influence.tags.is_empty() && !influence.tags.accepts(self.tags(effect)) {
            return Ok(None);
        }
        match influence.value.constant() {
            Some(value) if influence.condition.is_none() => Ok(Some(value)),
            _ => self.evaluate_term(holder, instance, influence, outer),
        }
    }

    fn evaluate_term(
        &self,
        holder: Who,
        instance: &Instance,
        influence: &Influence,
        outer: Option<&Scope>,
    ) -> Fallible<Option<Number>> {
        let mut scope = Scope { holder, source: instance.source, instance: instance.id, ..Scope::default() };
        if let Some(outer) = outer.filter(|outer| outer.effect != Tagged::Nothing) {
            (scope.actor, scope.target, scope.effect) = (outer.actor, outer.target, outer.effect);
        }
        if influence.needs_effect && !scope.target.is_somebody() {
            return Ok(None);
        }
        let (depth, done) = self.nesting.get();
        let done = if depth == 0 { 0 } else { done + 1 };
        if depth > limits::NESTING || done > limits::WORK_IN_A_STAT {
            return Err(if depth > limits::NESTING { Limit::StatDepth } else { Limit::StatWork }.into());
        }
        self.nesting.set((depth + 1, done));
        let term = self
            .holds(&influence.condition, &scope)
            .and_then(|holds| holds.then(|| self.value(&influence.value, &scope)).transpose());
        self.nesting.set((depth, self.nesting.get().1));
        term
    }

    #[inline]
    pub(super) fn is_folding(&self) -> bool {
        self.nesting.get().0 > 0
    }
}

impl StatId {
    /// A speed below 0 acts as 0.
    #[inline]
    pub(super) fn floored(self, value: Number) -> Number {
        if self == Self::MOVE_SPEED || self == Self::ATTACK_SPEED { value.max(Number::ZERO) } else { value }
    }
}
