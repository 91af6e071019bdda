//! Stats and amounts: a base, folded through the buckets with the influences of active instances.

use crate::content::model::{Bucket, Channel, Influence, Operation, Traits, UnitRole};
use crate::ids::StatId;
use crate::limits;
use crate::number::Number;
use crate::rules::{Fallible, Limit, Line, OrOverflow, Stage, Tracer, View};
use crate::state::{Instance, Scope, Tagged, Who};

/// A unit's influences on one channel.
#[derive(Clone, Copy)]
pub(crate) struct Feed<'a> {
    holder: Who,
    channel: Channel,
    /// The channel's bit.
    wanted: Traits,
    /// A bit for each bucket in which it may have any.
    buckets: u64,
    instances: &'a [Instance],
}

impl<'a> View<'a> {
    /// A stat outside any effect.
    #[cfg_attr(for_speed, inline(always))]
    pub fn stat(&self, unit: Who, stat: StatId) -> Fallible<Number> {
        match self.state.stored_stat(unit, stat) {
            Some(value) => Ok(value),
            None => self.on_a_copy(|view| view.live_stat(unit, stat, None)),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn stat_in(&self, unit: Who, stat: StatId, scope: &Scope) -> Fallible<Number> {
        self.traced_stat(unit, stat, scope, &mut ())
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn traced_stat<T: Tracer>(
        &self,
        unit: Who,
        stat: StatId,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        if T::BARE {
            return Ok(self.state.stats[self.state.stat_cell(unit, stat)]);
        } else if T::LISTENS {
            return self.derive_stat(unit, stat, Some(scope), tracer);
        }
        match self.state.stored_stat(unit, stat) {
            Some(value) => Ok(value),
            None => self.on_a_copy(|view| view.live_stat(unit, stat, Some(scope))),
        }
    }

    #[cold]
    #[inline(never)]
    fn live_stat(&self, unit: Who, stat: StatId, scope: Option<&Scope>) -> Fallible<Number> {
        match self.kept_stat(unit, stat) {
            Some(value) => Ok(value),
            None => self.derive_stat(unit, stat, scope, &mut ()),
        }
    }

    /// The stored value, unless the stat is itself live. One that only shares its bit with a live stat must not be folded
    /// instead: a fold would count a status that is still being applied.
    #[cfg_attr(for_speed, inline(always))]
    pub fn kept_stat(&self, unit: Who, stat: StatId) -> Option<Number> {
        self.state
            .stored_stat(unit, stat)
            .or_else(|| self.on_a_copy(|view| view.stat_beside_a_live_one(unit, stat)))
    }

    #[cold]
    #[inline(never)]
    fn stat_beside_a_live_one(&self, unit: Who, stat: StatId) -> Option<Number> {
        let mut influences = self.active(unit).flat_map(|(_, status)| &status.influences);
        let is_live = influences.any(|it| it.channel == Channel::Stat(stat) && !it.is_steady());
        (!is_live).then(|| self.state.stats[self.state.stat_cell(unit, stat)])
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn derive_stat<T: Tracer>(
        &self,
        unit: Who,
        stat: StatId,
        scope: Option<&Scope>,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let base = self.base_stat(unit, stat);
        tracer.note(|| Line { stat: Some((unit, stat)), ..Line::new(Stage::Base, base, base) });
        let feed = Feed {
            holder: unit,
            channel: Channel::Stat(stat),
            wanted: Traits::live_stat(stat),
            buckets: self.content.stats[stat].buckets,
            instances: self.state.instances_of(unit),
        };
        Ok(stat.floored(self.fold(base, [feed], scope, tracer)?))
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn base_stat(&self, unit: Who, stat: StatId) -> Number {
        let kind = self.kind(unit);
        let overrides = Some(self.state.profiles[unit].overrides).filter(|run| run.len > 0);
        let own = overrides.and_then(|run| {
            let mut pairs = self.state.numbers.get(run).chunks_exact(2);
            pairs.find(|pair| pair[0].0 == i64::from(stat.0)).map(|pair| pair[1])
        });
        let given = own.or_else(|| kind.stats.iter().find(|given| given.0 == stat).map(|given| given.1));
        let given = given.or_else(|| self.kept_maximum(self.state.profiles[unit].original_kind?, stat));
        if stat != StatId::CRIT_CHANCE {
            return given.unwrap_or_else(|| self.content.stats[stat].default);
        }
        let rules = &self.content.rules;
        let clock = &self.state.clock;
        let base = given.or(rules.base_crit_chance).unwrap_or(clock.crit_chance);
        match kind.role {
            UnitRole::Boss => base.saturating_add(rules.boss_crit_bonus.unwrap_or(clock.boss_crit_bonus)),
            _ => base,
        }
    }

    /// Folds an amount with the actor's `dealt` and the target's `taken` influences together.
    #[cfg_attr(for_speed, inline(always))]
    pub fn fold_amount<T: Tracer>(
        &self,
        amount: Number,
        [dealt, taken]: [Channel; 2],
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let has = |unit: Who, channel| self.state.units[unit].traits.has_any(Traits::of_channel(channel));
        match (has(scope.actor, dealt), has(scope.target, taken)) {
            (false, false) => Ok(amount),
            (true, false) => self.fold(amount, [self.feed(scope.actor, dealt)], Some(scope), tracer),
            (false, true) => self.fold_one_side(amount, scope.target, taken, scope, tracer),
            (true, true) => self.fold_both_sides(amount, [dealt, taken], scope, tracer),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn fold_both_sides<T: Tracer>(
        &self,
        amount: Number,
        [dealt, taken]: [Channel; 2],
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        self.fold(
            amount,
            [self.feed(scope.actor, dealt), self.feed(scope.target, taken)],
            Some(scope),
            tracer,
        )
    }

    /// Folds an amount with one unit's influences alone.
    #[inline(never)]
    pub fn fold_one_side<T: Tracer>(
        &self,
        amount: Number,
        holder: Who,
        channel: Channel,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        self.fold(amount, [self.feed(holder, channel)], Some(scope), tracer)
    }

    /// From the first of a unit's instances that influences an amount to the last.
    #[cfg_attr(for_speed, inline(always))]
    fn feed(&self, holder: Who, channel: Channel) -> Feed<'a> {
        let held = self.state.instances_of(holder);
        let wanted = Traits::of_channel(channel);
        let (mut first, mut end, mut buckets) = (held.len(), 0, 0);
        for (place, instance) in held.iter().enumerate() {
            let summary = &self.content.versions[instance.version].summary;
            if summary.channels.has_any(wanted) {
                (first, end) = (first.min(place), place + 1);
                buckets |= summary.amount_buckets;
            }
        }
        Feed { holder, channel, wanted, buckets, instances: held.get(first..end).unwrap_or_default() }
    }

    /// One pass over the instances for each of their buckets.
    #[cfg_attr(for_speed, inline(always))]
    fn fold<const FEEDS: usize, T: Tracer>(
        &self,
        base: Number,
        feeds: [Feed<'a>; FEEDS],
        scope: Option<&Scope>,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let mut value = base;
        let mut buckets = feeds.iter().fold(0, |all, feed| all | feed.buckets);
        while buckets != 0 {
            let bucket = buckets.trailing_zeros() as u8;
            buckets &= buckets - 1;
            let Some(&Bucket { operation, .. }) = self.content.rules.buckets.get(usize::from(bucket)) else {
                break;
            };
            let incoming = value;
            let mut share = Number::ONE;
            let mut best = None;
            self.for_each_influence(
                feeds,
                bucket,
                #[cfg_attr(for_speed, inline(always))]
                |feed, instance, place, influence| {
                    let Some(term) = self.term(feed.holder, instance, influence, scope)? else {
                        return Ok(());
                    };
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
                },
            )?;
        }
        Ok(value)
    }

    /// In order of instance id across the feeds, of which there are one or two.
    #[cfg_attr(for_speed, inline(always))]
    fn for_each_influence<const FEEDS: usize>(
        &self,
        mut feeds: [Feed<'a>; FEEDS],
        bucket: u8,
        mut visit: impl FnMut(&Feed<'a>, &'a Instance, usize, &'a Influence) -> Fallible,
    ) -> Fallible {
        for feed in feeds.iter_mut().filter(|feed| FEEDS > 1 && feed.buckets >> bucket & 1 == 0) {
            feed.instances = &[];
        }
        loop {
            let next_id = |feed: &Feed| feed.instances.first().map_or(u64::MAX, |instance| instance.id);
            let earliest = usize::from(FEEDS > 1 && next_id(&feeds[FEEDS - 1]) < next_id(&feeds[0]));
            let feed = &mut feeds[earliest];
            let Some(instance) = feed.instances.split_off_first() else { return Ok(()) };
            let status = &self.content.versions[instance.version];
            if !status.summary.channels.has_any(feed.wanted) || !instance.active {
                continue;
            }
            for (place, influence) in status.influences.iter().enumerate() {
                if influence.channel == feed.channel && influence.bucket == bucket {
                    visit(feed, instance, place, influence)
                        .map_err(|fault| fault.inside(instance.version))?;
                }
            }
        }
    }

    /// An influence's value, unless it is filtered out.
    #[cfg_attr(for_speed, inline(always))]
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
            _ => self.on_a_copy(|view| view.evaluate_term(holder, instance, influence, outer)),
        }
    }

    #[inline(never)]
    fn evaluate_term(
        &self,
        holder: Who,
        instance: &Instance,
        influence: &Influence,
        outer: Option<&Scope>,
    ) -> Fallible<Option<Number>> {
        let mut scope = Scope { holder, source: instance.source, instance: instance.id, ..Scope::default() };
        if let Some(outer) = outer.filter(|outer| outer.effect != Tagged::Nothing) {
            scope.actor = outer.actor;
            scope.target = outer.target;
            scope.effect = outer.effect;
        }
        if influence.needs_effect && !scope.target.is_somebody() {
            return Ok(None);
        }
        self.count_influence()?;
        let (depth, done) = self.nesting.get();
        let done = if depth == 0 { 0 } else { done.saturating_add(1) };
        let deeper = depth + limits::DEPTH_OF_A_STAT + influence.depth;
        // The outermost is spared: an explanation works out stored stats too, and must fail nothing.
        if depth > 0 && self.work.depth + deeper > limits::DEPTH {
            return Err(Limit::Depth.into());
        } else if done > limits::WORK_IN_A_STAT {
            return Err(Limit::StatWork.into());
        }
        self.nesting.set((deeper, done));
        let term = self
            .holds(&influence.condition, &scope)
            .and_then(|holds| holds.then(|| self.value(&influence.value, &scope)).transpose());
        self.nesting.set((depth, self.nesting.get().1));
        term
    }

    #[inline]
    pub fn is_folding(&self) -> bool {
        self.nesting.get().0 > 0
    }
}

impl StatId {
    /// A speed below 0 acts as 0.
    #[inline]
    pub fn floored(self, value: Number) -> Number {
        if self == Self::MOVE_SPEED || self == Self::ATTACK_SPEED { value.max(Number::ZERO) } else { value }
    }
}
