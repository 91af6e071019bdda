//! Checking a saved state before the rules trust it: a matching hash shows only that nothing was damaged by accident.

use super::portable::{Owned, Pending, WholeUnit};
use crate::content::model::{Compiled, EffectKind, Mode, Scenario};
use crate::ids::DenseId;
use crate::limits;
use crate::number::{Number, Time};
use crate::state::*;

/// Far above what a battle reaches, and far enough below the top that counting on cannot overflow.
const LARGEST_COUNTER: u64 = 1 << 48;

struct Checker<'a> {
    saved: &'a Owned,
    content: &'a Compiled,
    realtime: bool,
}

pub(super) fn is_sound(saved: &Owned, content: &Compiled, scenario: &Scenario) -> bool {
    let checker = Checker { saved, content, realtime: scenario.settings.mode == Mode::Realtime };
    let instances = || saved.units.iter().flat_map(|unit| unit.statuses.iter());
    saved.teams.len() == scenario.settings.teams.len()
        && checker.progress_is_sound()
        && saved.units.is_sorted_by(|first, second| first.profile.serial < second.profile.serial)
        && saved.units.iter().all(|unit| checker.unit_is_sound(unit))
        && instances().count() == saved.extras.len()
        && instances()
            .zip(&saved.extras)
            .all(|(held, extras)| content.versions[held.version].summary.extras as usize == extras.len())
        && (checker.realtime || saved.projectiles.is_empty() && saved.orders.is_empty())
        && saved.projectiles.iter().all(|flight| checker.flight_is_sound(flight))
        && saved.errands.iter().all(|errand| checker.errand_is_sound(errand))
        && saved.orders.iter().all(|order| checker.order_is_sound(order))
}

impl Checker<'_> {
    fn has(&self, unit: Who) -> bool {
        unit.index() < self.saved.units.len()
    }

    fn may_have(&self, unit: Who) -> bool {
        !unit.is_somebody() || self.has(unit)
    }

    fn is_past(&self, time: Time) -> bool {
        (Time::ZERO..=self.saved.progress.time).contains(&time)
    }

    fn progress_is_sound(&self) -> bool {
        let (progress, teams) = (&self.saved.progress, &self.saved.teams);
        let turn = &progress.turn;
        [progress.steps, progress.last_instance, progress.last_deferred]
            .iter()
            .all(|&count| count < LARGEST_COUNTER)
            && progress.time >= Time::ZERO
            && (!self.realtime || self.clock_is_sound())
            && progress.departures as usize <= self.saved.units.len()
            && teams.iter().map(|team| u64::from(team.at_start)).sum::<u64>() <= progress.next_serial.into()
            && !matches!(progress.verdict, Some(Verdict::Win(team)) if usize::from(team) >= teams.len())
            && if turn.phase == Phase::Acting { self.has(turn.unit) } else { self.may_have(turn.unit) }
            && turn.next as usize <= self.saved.initiative.len()
            && self.saved.initiative.iter().all(|&unit| self.may_have(unit))
    }

    fn clock_is_sound(&self) -> bool {
        let progress = &self.saved.progress;
        let last_tick = Number(progress.steps.saturating_sub(1) as i64);
        progress.turn.phase == Phase::StartRound
            && last_tick.checked_scale(Number::ONE.0, self.content.rules.tick_rate.into())
                == Some(progress.time)
    }

    fn unit_is_sound(&self, unit: &WholeUnit) -> bool {
        let (content, Some(kind)) = (self.content, self.content.kinds.get(unit.row.kind)) else {
            return false;
        };
        let (intent, activity) = (&unit.intent, &unit.activity);
        let aims = self.has(intent.target)
            || (!intent.target.is_somebody()
                && !intent.is_walking()
                && (!intent.is_busy() || activity.at_point));
        let owned = |index: usize| kind.resources.iter().any(|def| def.resource.index() == index);
        usize::from(unit.row.team) < self.saved.teams.len()
            && unit.profile.serial < self.saved.progress.next_serial
            && unit.position.is_on_the_field()
            && activity.point.is_on_the_field()
            && aims
            && (!intent.is_busy() || (activity.place as usize) < kind.abilities.len())
            && u32::from(activity.pulse) <= limits::COUNT
            && activity.attack_rate >= Number::ZERO
            && self.is_past(activity.free_since)
            && unit.base_stats.len().is_multiple_of(2)
            && unit.resources.len() == content.resources.len()
            && unit
                .resources
                .iter()
                .enumerate()
                .all(|(index, &value)| if owned(index) { value >= Number::ZERO } else { value == LACKED })
            && unit.abilities.len() == kind.abilities.len()
            && unit.abilities.iter().all(|ability| ability.charges_spent < u32::MAX)
            && unit.tactics.len() == kind.tactics.len()
            && unit.tactics.iter().all(|row| self.may_have(row.target))
            && unit.statuses.len() <= limits::COUNT as usize
            && unit.statuses.is_sorted_by(|first, second| first.id < second.id)
            && unit.statuses.iter().all(|instance| self.instance_is_sound(instance))
    }

    fn instance_is_sound(&self, instance: &Instance) -> bool {
        self.content.versions.get(instance.version).is_some()
            && instance.id <= self.saved.progress.last_instance
            && self.has(instance.source)
            && self.is_past(instance.applied_at)
            && instance.ends >= Number::ZERO
    }

    fn deferred_kind<Row>(&self, pending: &Pending<Row>, deferred: &Deferred) -> Option<&EffectKind> {
        let sound = !deferred.finished
            && self.has(deferred.actor)
            && self.may_have(deferred.target)
            && pending.scope.is_none_or(|scope| self.scope_is_sound(scope));
        self.content.effects.get(deferred.effect).filter(|_| sound).map(|effect| &effect.kind)
    }

    fn scope_is_sound(&self, mut scope: Scope) -> bool {
        let known = |tagged| match tagged {
            Tagged::Effect(effect) => self.content.effects.get(effect).is_some(),
            Tagged::Ability(ability) => self.content.abilities.get(ability).is_some(),
            Tagged::Nothing | Tagged::Host => true,
        };
        self.has(scope.actor)
            && known(scope.incident.cause)
            && scope.point.is_on_the_field()
            && scope.center.is_none_or(|center| center.is_on_the_field())
            && scope.units_mut().into_iter().all(|unit| self.may_have(*unit))
    }

    fn flight_is_sound(&self, pending: &Pending<Flight>) -> bool {
        let flight = &pending.row;
        matches!(self.deferred_kind(pending, &flight.deferred), Some(EffectKind::Projectile(_)))
            && flight.from.is_on_the_field()
            && flight.to.is_on_the_field()
            && (Number::ZERO..=Number(4 * limits::COORDINATE.0)).contains(&flight.length)
            && (Number::ZERO..=flight.flown(self.saved.progress.time)).contains(&flight.swept)
            && (Number::ZERO..=limits::COORDINATE).contains(&flight.radius)
            && flight.speed > Number::ZERO
            && self.is_past(flight.launched_at)
    }

    fn errand_is_sound(&self, pending: &Pending<Errand>) -> bool {
        matches!(
            self.deferred_kind(pending, &pending.row.deferred),
            Some(EffectKind::Delay { .. } | EffectKind::Zone(_))
        ) && pending.row.point.is_on_the_field()
            && pending.row.due() >= Time::ZERO
    }

    fn order_is_sound(&self, order: &Order) -> bool {
        self.has(order.actor)
            && self.may_have(order.mark.unit)
            && self.content.abilities.get(order.ability).is_some()
    }
}
