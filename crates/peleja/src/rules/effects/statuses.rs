//! The effects that apply, remove and change statuses.

use std::cmp::Reverse;

use crate::content::model::{
    ApplyStatus, GivenBy, InstanceFilter, ModifyStatus, Occasion, Removal, RemovalOrder, Traits,
};
use crate::number::Number;
use crate::rules::Application;
use crate::rules::Intercepted;
use crate::rules::{Clock, Deed, Engine, Fallible, Loss, Record, Space};
use crate::state::{Given, Incident, Instance, Scope, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline(never)]
    pub fn apply_status(&mut self, apply: &ApplyStatus, scope: &Scope) -> Fallible {
        let version = self.content.statuses[apply.status];
        let status = &self.content.versions[version];
        let stacks =
            self.compute_optional(&apply.stacks, scope)?.map_or(status.default_stacks, Number::count);
        let duration = self.compute_optional(&apply.duration, scope)?.map(Number::or_never);
        let duration = duration.or(status.default_duration).unwrap_or(Number::NEVER);
        let values_at = self.world.work.values.len();
        for (_, formula) in &apply.params {
            let value = self.compute(formula, scope)?;
            self.world.work.values.push(value);
        }
        let mut application = Application {
            version,
            deed: Deed::of(scope),
            stacks,
            duration,
            params: &apply.params,
            values_at,
            custom_data: apply.custom_data,
            given: Given::ByEffect,
        };
        let guarded = Traits::IMMUNITY | Traits::on(Occasion::BeforeStatus);
        let admitted = !self.world.state.units[scope.target].traits.has_any(guarded)
            || self.screen(&mut application, scope, true)?;
        if admitted && application.stacks > 0 && application.duration > Number::ZERO {
            self.put_on(&application)?;
        }
        self.world.work.values.truncate(values_at);
        Ok(())
    }

    /// Puts a status past the target's immunities and `before` triggers, and tells whether it still arrives.
    #[inline(never)]
    fn screen(&mut self, application: &mut Application, scope: &Scope, may_redirect: bool) -> Fallible<bool> {
        if application.stacks == 0 || application.duration <= Number::ZERO {
            return Ok(false);
        }
        if self.view().is_immune(scope.target, &self.content.versions[application.version].tags) {
            self.record(|_| Record::Immune(Deed::of(scope)));
            return Ok(false);
        }
        let (amount, detail) = (application.stacks.into(), application.duration);
        let incident =
            Incident { cause: scope.effect, amount, detail, critical: false, direct: scope.direct };
        self.world.work.arriving = application.version;
        match self.consult(Occasion::BeforeStatus, incident, scope, may_redirect, &mut ())? {
            Intercepted::Stopped => Ok(false),
            Intercepted::Proceed(changed) => {
                (application.stacks, application.duration) = (changed.amount.count(), changed.detail);
                Ok(true)
            }
            Intercepted::GoTo(target, _) => {
                application.deed.target = target;
                self.screen(application, &Scope { target, ..*scope }, false)
            }
        }
    }

    /// Queues the target's instances that pass a filter and `test`, and tells where they start.
    fn queue_matching(
        &mut self,
        filter: &InstanceFilter,
        scope: &Scope,
        test: impl Fn(&Instance) -> bool,
    ) -> usize {
        let from = self.world.work.waiting.len();
        for row in self.world.state.instance_rows(scope.target) {
            let (instance, status) = (&self.world.state.instances.rows[row], self.status_at(row));
            let given_by = match filter.given_by {
                GivenBy::Anyone => true,
                GivenBy::Actor => instance.source == scope.actor,
                GivenBy::Enemies => !self.world.state.are_allies(instance.source, scope.actor),
            };
            let named =
                filter.statuses.as_ref().is_none_or(|wanted| wanted.iter().any(|&wanted| status.is(wanted)));
            let in_reach = self.world.state.is_alive(scope.target) || instance.id == scope.instance;
            if given_by
                && in_reach
                && named
                && instance.given.is_open_to_effects()
                && filter.tags.accepts(&status.tags)
                && test(instance)
            {
                self.queue_instance(scope.target, row);
            }
        }
        from
    }

    pub fn remove_statuses(&mut self, removal: &Removal, scope: &Scope) -> Fallible {
        let maximum = self.compute_optional(&removal.maximum, scope)?.map_or(u32::MAX, Number::count);
        let content = self.content;
        let from = self.queue_matching(&removal.filter, scope, |instance| {
            let innate = instance.given == Given::AtStart && instance.ends == Number::NEVER;
            !removal.dispel || (content.versions[instance.version].dispellable && !innate)
        });
        let queued = &mut self.world.work.waiting[from..];
        match removal.order {
            RemovalOrder::Oldest => {}
            RemovalOrder::Newest => queued.sort_unstable_by_key(|waiting| Reverse(waiting.instance)),
            RemovalOrder::HighestPriority => queued.sort_unstable(),
        }
        self.world.work.waiting.truncate(from.saturating_add(maximum as usize));
        self.remove_queued(from, if removal.dispel { Loss::Dispelled } else { Loss::Removed }, scope)
    }

    pub fn modify_statuses(&mut self, modify: &ModifyStatus, scope: &Scope) -> Fallible {
        let Some(filter) = &modify.filter else {
            return self.modify_instance(modify, scope.holder, scope.instance, scope);
        };
        let from = self.queue_matching(filter, scope, |_| true);
        for place in from..self.world.work.waiting.len() {
            self.modify_instance(modify, scope.target, self.world.work.waiting[place].instance, scope)?;
        }
        self.world.work.waiting.truncate(from);
        Ok(())
    }

    pub fn modify_instance(
        &mut self,
        modify: &ModifyStatus,
        holder: Who,
        id: u64,
        scope: &Scope,
    ) -> Fallible {
        let state = &self.world.state;
        let in_reach = state.is_alive(holder) || self.is_dying(holder);
        let Some(row) = in_reach.then(|| state.find_instance(holder, id)).flatten() else {
            return Ok(());
        };
        let (instance, status) = (state.instances.rows[row], self.status_at(row));
        if !instance.given.is_open_to_effects() {
            return Ok(());
        }
        let (remaining, points) =
            (self.view().remaining(holder, &instance), self.view().shield_points(&instance));
        self.world.work.subject = [instance.stacks.into(), remaining, points.unwrap_or_default()];
        let stacks = self.compute_optional(&modify.stacks, scope)?.map_or(instance.stacks, Number::count);
        let duration = self.compute_optional(&modify.duration, scope)?.map(Number::or_never);
        let shield = self.compute_optional(&modify.shield, scope)?.filter(|_| points.is_some());
        let shield = shield.map(|points| self.view().rounded(points, &mut ())).transpose()?;
        let scope = &Scope { target: holder, ..*scope };
        if stacks == 0 || shield == Some(Number::ZERO) {
            let from = self.world.work.waiting.len();
            self.queue_instance(holder, row);
            return self.remove_queued(from, Loss::Removed, scope);
        }
        if duration.is_some_and(|duration| duration <= Number::ZERO) {
            return self.expire(holder, row);
        }
        self.world.state.instances.rows[row].stacks = stacks.min(status.max_stacks);
        if let Some(duration) = duration {
            self.set_remaining(holder, row, duration);
            C::schedule(self, holder, row, false);
        }
        if let Some(points) = shield {
            self.world.state.set_extra(row, status.summary.shield_at, points);
        }
        self.record(|engine| {
            let (held, standing) = engine.view().standing(holder, row);
            let shield_kept = points.min(standing.shield).unwrap_or_default();
            Record::StatusChanged { deed: Deed::of(scope), held, standing, shield_kept }
        });
        self.settle(holder, status)
    }
}
