//! Status instances: putting them on.

use crate::content::model::{Identity, Occasion, Origin, ShieldReapply, StatusDef, Traits};
use crate::ids::{CustomDataId, ParamId, StatusId, VersionId};
use crate::limits;
use crate::number::{Number, Time};
use crate::rules::Room;
use crate::rules::{
    Aftermath, Clock, Deed, Engine, Fallible, Held, Limit, OrOverflow, Record, Space, Standing, View,
};
use crate::state::{Given, Instance, Scope, Tagged, Who};

/// A status on its way to a holder.
#[derive(Clone, Copy)]
pub(crate) struct Application<'a> {
    pub version: VersionId,
    pub deed: Deed,
    pub stacks: u32,
    /// `NEVER` is permanent.
    pub duration: Number,
    /// The params that the effect gives. Their values are on the stack of named values, from `values_at`.
    pub params: &'a [(ParamId, crate::formula::Formula)],
    pub values_at: usize,
    pub custom_data: Option<CustomDataId>,
    pub given: Given,
    /// It is a copy of an instance, whose extra numbers are on that stack in place of `params`.
    pub is_copy: bool,
}

impl StatusDef {
    #[inline]
    pub(crate) fn is(&self, status: StatusId) -> bool {
        self.identity == Identity::Status(status)
    }

    pub fn computes_an_interval(&self) -> bool {
        self.summary.intervals.iter().any(|interval| interval.1.is_none())
    }

    /// Whether it has a snapshot, or a shield, a strength or an interval that is a formula.
    pub fn reads_when_applied(&self) -> bool {
        self.strength.constant().is_none()
            || self.snapshot.is_some()
            || self.computes_an_interval()
            || self.shield.as_ref().is_some_and(|shield| shield.amount.constant().is_none())
    }
}

impl View<'_> {
    /// The time that an instance's timers are measured against. In turns they count down to a clock that
    /// stands at 0, except while a turn's time is passing for them.
    #[inline]
    pub fn clock(&self, holder: Who, instance: u64) -> Time {
        if !self.state.clock.holders_keep_their_own_time {
            return self.work.now;
        }
        let turn = &self.state.globals.turn;
        self.work
            .passing
            .filter(|_| holder == turn.unit && instance <= turn.last_instance)
            .unwrap_or_default()
    }

    /// In the status's own unit; `NEVER` if permanent.
    #[inline]
    pub fn remaining(&self, holder: Who, instance: &Instance) -> Number {
        if instance.ends == Number::NEVER || self.content.versions[instance.version].counts.is_some() {
            instance.ends
        } else {
            instance.ends.saturating_sub(self.clock(holder, instance.id)).max(Number::ZERO)
        }
    }

    pub fn strength_of(&self, instance: &Instance) -> Number {
        let status = &self.content.versions[instance.version];
        status.strength.constant().unwrap_or_else(|| self.state.extra(instance, status.summary.strength_at))
    }

    pub fn shield_points(&self, instance: &Instance) -> Option<Number> {
        let status = &self.content.versions[instance.version];
        status.shield.as_ref().map(|_| self.state.extra(instance, status.summary.shield_at))
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn standing(&self, holder: Who, row: usize) -> (Held, Standing) {
        let instance = &self.state.instances.rows[row];
        let duration = self.remaining(holder, instance).or_minus_one();
        (
            held(holder, instance),
            Standing { stacks: instance.stacks, duration, shield: self.shield_points(instance) },
        )
    }
}

pub(crate) fn held(holder: Who, instance: &Instance) -> Held {
    Held { holder, instance: instance.id, version: instance.version }
}

/// What an instance's own formulas see, outside any effect.
pub(crate) fn own_scope(holder: Who, instance: &Instance) -> Scope {
    Scope { holder, source: instance.source, instance: instance.id, ..Scope::of(instance.source, holder) }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Puts on an item, a starting status or an aura's status. The caller [watches](Self::watch) the holder afterwards.
    pub fn put_on_silently(
        &mut self,
        version: VersionId,
        source: Who,
        holder: Who,
        given: Given,
        stacks: u32,
    ) -> Fallible {
        let status = &self.content.versions[version];
        let duration = status.default_duration.filter(|_| given == Given::AtStart).unwrap_or(Number::NEVER);
        if stacks == 0 || duration <= Number::ZERO {
            return Ok(());
        }
        let deed = Deed { actor: source, target: holder, effect: Tagged::Nothing };

        let application = Application {
            version,
            deed,
            stacks,
            duration,
            params: &[],
            values_at: 0,
            custom_data: None,
            given,
            is_copy: false,
        };
        let result = self.put_on(&application);
        self.blame(result, Some(Origin::Status(version)), holder)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn put_on(&mut self, application: &Application) -> Fallible {
        let Application { deed, given, .. } = *application;
        let holder = deed.target;
        let incoming = &self.content.versions[application.version];
        let room =
            if given.is_open_to_effects() { self.make_room(incoming, application)? } else { Room::Free };
        let existing = match room {
            Room::Merge(row) => Some(row),
            Room::Free | Room::Vacated => None,
            Room::Outranked => return Ok(()),
        };
        let stacks_before = existing.map(|row| self.world.state.instances.rows[row].stacks);
        let (row, status) = match existing {
            // A live instance keeps the definition that it began with.
            Some(row) => (self.merge(row, application), self.status_at(row)),
            None => (self.create(incoming, application)?, incoming),
        };
        let mut shield_kept = Number::ZERO;
        if status.summary.captures {
            shield_kept = self.capture(row, status, application, existing.is_some())?;
        }
        if status.forces_target {
            self.make_latest_taunt(holder, row);
        }
        // What a unit brings from an earlier battle was announced there.
        let is_announced = given == Given::ByEffect && !self.world.work.outfitting;
        if is_announced {
            self.record(
                #[cfg_attr(for_speed, inline(always))]
                move |engine| {
                    let (held, standing) = engine.view().standing(holder, row);
                    Record::StatusApplied { deed, held, standing, merged: existing.is_some(), shield_kept }
                },
            );
            if status.summary.traits.has_any(Traits::on(Occasion::Applied)) {
                self.world.work.aftermath.push(Aftermath::Applied {
                    holder,
                    instance: self.world.state.instances.rows[row].id,
                    cause: deed.effect,
                });
            }
        }
        C::schedule(self, holder, row, existing.is_none());
        // Of an instance, only its stacks, its extra numbers and a charm's source bear on its holder's stored rows.
        if status.summary.extras != 0
            || status.joins_source
            || stacks_before != Some(self.world.state.instances.rows[row].stacks)
        {
            self.refresh_unit(holder, status)?;
        }
        if !is_announced {
            return Ok(());
        }
        self.follow_up(holder, status)?;
        // The instance that went may have been of an earlier revision, with other components.
        if room == Room::Vacated { self.watch(holder) } else { Ok(()) }
    }

    #[inline(never)]
    fn make_latest_taunt(&mut self, holder: Who, latest: usize) {
        for row in self.world.state.instance_rows(holder) {
            if self.status_at(row).forces_target {
                let later = &mut self.world.state.instances.rows[row].later_taunts;
                *later = if row == latest { 0 } else { later.saturating_add(1) };
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn create(&mut self, status: &StatusDef, application: &Application) -> Fallible<usize> {
        let holder = application.deed.target;
        let state = &mut self.world.state;
        if u32::from(state.units[holder].instances) >= limits::COUNT {
            return Err(Limit::Instances.into());
        }
        state.globals.last_instance += 1;
        let starts_at_zero = C::FACTS.holders_keep_their_own_time || status.counts.is_some();
        let clock = if starts_at_zero { Time::ZERO } else { self.world.work.now };
        let instance = Instance {
            id: state.globals.last_instance,
            version: application.version,
            source: application.deed.actor,
            ends: application.duration.saturating_add(clock),
            pulse: Time::NEVER,
            applied_at: self.world.work.now,
            applied_step: state.globals.steps,
            stacks: application.stacks.min(status.max_stacks),
            custom_data: application.custom_data.unwrap_or(Instance::NO_DATA),
            extras: state.numbers.allocate(status.summary.extras).start,
            active: true,
            given: application.given,
            later_taunts: 0,
        };
        let row = state.add_instance(holder, instance);
        self.world.log.note_holding(holder, &instance, true);
        if !status.summary.intervals.is_empty() {
            self.restart_intervals(holder, row);
        }
        Ok(row)
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn set_remaining(&mut self, holder: Who, row: usize, duration: Number) {
        let clock = self.view().clock(holder, self.world.state.instances.rows[row].id);
        let counted = self.status_at(row).counts.is_some();
        self.world.state.instances.rows[row].ends =
            if counted { duration } else { duration.saturating_add(clock) };
    }

    /// Works out what is evaluated when a status is applied: params, strength and shield.
    /// Tells how many of the shield's points were there before, and so are to an earlier giver's credit.
    #[inline(never)]
    fn capture(
        &mut self,
        row: usize,
        status: &StatusDef,
        application: &Application,
        merged: bool,
    ) -> Fallible<Number> {
        for (place, &(param, default)) in status.params.iter().enumerate() {
            self.world.state.set_extra(row, place as u32, self.param_value(application, param, default));
        }
        if self.world.work.outfitting && status.reads_when_applied() {
            // Its shield and strength are worked out once the holder has everything on.
            (status.summary.shield_at..status.summary.clocks_at)
                .for_each(|place| self.world.state.set_extra(row, place, Number::ZERO));
            return Ok(Number::ZERO);
        }
        if !application.is_copy {
            self.fix_source(application.deed.target, row)?;
            return self.measure(row, application.deed, merged);
        }
        let original = &self.content.versions[application.version];
        let points = original.shield.as_ref().map(|_| original.summary.shield_at as usize);
        let points = points.map(|place| self.world.work.values[application.values_at + place]);
        self.measure_with(row, application.deed, merged, points)
    }

    pub fn param_value(&self, application: &Application, param: ParamId, default: Number) -> Number {
        let given = match application.is_copy {
            true => self.content.versions[application.version].params.iter().position(|own| own.0 == param),
            false => application.params.iter().position(|given| given.0 == param),
        };
        given.map_or(default, |given| self.world.work.values[application.values_at + given])
    }

    /// The shield, the strength and the intervals of [`Self::capture`].
    pub fn measure(&mut self, row: usize, deed: Deed, merged: bool) -> Fallible<Number> {
        self.measure_with(row, deed, merged, None)
    }

    /// `points` take the place of the shield's `amount`.
    fn measure_with(
        &mut self,
        row: usize,
        deed: Deed,
        merged: bool,
        points: Option<Number>,
    ) -> Fallible<Number> {
        let status = self.status_at(row);
        let instance = self.world.state.instances.rows[row];
        let summary = &status.summary;
        let Deed { actor, target, effect } = deed;
        let scope = Scope {
            holder: target,
            source: actor,
            instance: instance.id,
            effect,
            ..Scope::of(actor, target)
        };
        let inside = |fault: crate::rules::Fault| fault.inside(instance.version);
        let mut kept = Number::ZERO;
        if let Some(shield) = &status.shield {
            if !merged {
                self.world.state.set_extra(row, summary.shield_at, Number::ZERO);
            }
            let amount =
                points.map_or_else(|| self.view().value(&shield.amount, &scope), Ok).map_err(inside)?;
            let points = self.view().rounded(amount, &mut ())?;
            let had = self.world.state.extra(&instance, summary.shield_at);
            let given;
            (kept, given) = match shield.reapply {
                ShieldReapply::Add => (had, points),
                ShieldReapply::Highest if had > points => (had, Number::ZERO),
                ShieldReapply::Highest | ShieldReapply::Replace => (Number::ZERO, points),
            };
            self.world.state.set_extra(row, summary.shield_at, kept.checked_add(given).or_overflow()?);
        }
        if status.strength.constant().is_none() {
            let strength = self.view().value(&status.strength, &scope).map_err(inside)?;
            self.world.state.set_extra(row, summary.strength_at, strength);
        }
        self.start_computed_intervals(target, row)?;
        Ok(kept)
    }
}
