//! Taking a status's `snapshot` of its source, and dealing damage and healing by it.

use crate::content::model::{Channel, FixedBonuses, Origin};
use crate::formula::Formula;
use crate::ids::StatId;
use crate::number::Number;
use crate::rules::{Clock, Engine, Fallible, Line, OrOverflow, Space, Stage, Tracer, View, own_scope};
use crate::state::{Scope, Tagged, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn fix_source(&mut self, holder: Who, row: usize) -> Fallible {
        let status = self.status_at(row);
        let Some(fixed) = &status.snapshot else { return Ok(()) };
        let instance = self.world.state.instances.rows[row];
        let scope = own_scope(holder, &instance);
        // A unit that is its own source is read without this instance, which would otherwise feed on itself.
        self.world.state.instances.rows[row].active = false;
        let view = self.view();
        let mut numbers = Vec::new();
        for (reading, place) in fixed.readings.iter().zip(fixed.first..) {
            let value = match *reading {
                Formula::Stat(_, stat) => view.derive_stat(instance.source, stat, None, &mut ()),
                _ => view.value(reading, &scope),
            };
            numbers.push((place, value?));
        }
        for &(effect, channel, bonuses) in &fixed.amounts {
            let scope = Scope { effect: Tagged::Effect(effect), ..scope };
            let dealt = |amount| view.fold_one_side(amount, scope.actor, channel, &scope, &mut ());
            let added = dealt(Number::ZERO)?;
            let factor = dealt(Number::ONE)?.checked_sub(added).or_overflow()?;
            numbers.extend([(bonuses.factor, factor), (bonuses.factor + 1, added)]);
        }
        self.world.state.instances.rows[row].active = instance.active;
        numbers.into_iter().for_each(|(place, value)| self.world.state.set_extra(row, place, value));
        Ok(())
    }
}

impl View<'_> {
    /// One of [`FixedBonuses::STATS`] of the actor, from the snapshot if the effect has one.
    #[cfg_attr(for_speed, inline(always))]
    pub fn actors_stat<T: Tracer>(
        &self,
        stat: StatId,
        fixed: Option<FixedBonuses>,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let Some(fixed) = fixed.filter(|_| !T::BARE) else {
            return self.traced_stat(scope.actor, stat, scope, tracer);
        };
        let place = FixedBonuses::STATS.iter().take_while(|&&other| other != stat).count();
        self.value(&Formula::Param(fixed.stats + place as u32), scope)
    }

    /// As [`Self::fold_amount`]. With a snapshot, the actor's influences as they were come first, and then the target's.
    #[cfg_attr(for_speed, inline(always))]
    pub fn influenced<T: Tracer>(
        &self,
        amount: Number,
        channels: [Channel; 2],
        fixed: Option<FixedBonuses>,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let Some(fixed) = fixed else { return self.fold_amount(amount, channels, scope, tracer) };
        let status = scope.effect.effect().and_then(|effect| match self.content.effects[effect].origin {
            Origin::Status(version) => Some(version),
            _ => None,
        });
        let line =
            |stage, value, result| Line { status, giver: scope.actor, ..Line::new(stage, value, result) };
        let factor = self.value(&Formula::Param(fixed.factor), scope)?;
        let added = self.value(&Formula::Param(fixed.factor + 1), scope)?;
        let amount = amount.checked_mul(factor).or_overflow()?;
        tracer.note(|| line(Stage::Multiply, factor, amount));
        let amount = amount.checked_add(added).or_overflow()?;
        tracer.note(|| line(Stage::Add, added, amount));
        self.fold_one_side(amount, scope.target, channels[1], scope, tracer)
    }
}
