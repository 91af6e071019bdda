//! Checking a stored state before the rules trust it: a matching hash shows only that nothing was damaged by accident.

use super::resolve::{Pending, Rows, WholeUnit};
use crate::content::model::{Compiled, Mode};
use crate::effects::EffectKind;
use crate::limits;
use crate::number::{Number, Time};
use crate::state::*;

/// Far above what a battle reaches, and far enough below the top that counting on cannot overflow.
const LARGEST_COUNTER: u64 = 1 << 48;

struct Checker<'a> {
    rows: &'a Rows,
    content: &'a Compiled,
    realtime: bool,
}

pub(super) fn is_sound(rows: &Rows, content: &Compiled, mode: Mode) -> bool {
    let checker = Checker { rows, content, realtime: mode == Mode::Realtime };
    checker.progress_is_sound()
        && rows.units.is_sorted_by(|first, second| first.profile.serial < second.profile.serial)
        && rows.units.iter().all(|unit| checker.unit_is_sound(unit))
        && (checker.realtime || rows.projectiles.is_empty() && rows.orders.is_empty())
        && rows.projectiles.iter().all(|flight| checker.flight_is_sound(flight))
        && rows.timed_effects.iter().all(|timed_effect| checker.timed_effect_is_sound(timed_effect))
        && rows.orders.iter().all(|order| order.mark.point.is_none_or(|point| point.is_on_the_field()))
}

impl Checker<'_> {
    fn is_past(&self, time: Time) -> bool {
        (Time::ZERO..=self.rows.globals.time).contains(&time)
    }

    fn progress_is_sound(&self) -> bool {
        let globals = &self.rows.globals;
        let teams = &self.rows.teams;
        let turn = &globals.turn;
        [globals.steps, globals.last_instance, globals.last_deferred]
            .iter()
            .all(|&count| count < LARGEST_COUNTER)
            && globals.time >= Time::ZERO
            && (!self.realtime || self.clock_is_sound())
            && globals.departures as usize <= self.rows.units.len()
            && teams.iter().map(|team| u64::from(team.at_start)).sum::<u64>() <= globals.next_serial.into()
            && (turn.phase != Phase::Acting || turn.unit.is_somebody())
            && turn.walked >= Number::ZERO
            && turn.next as usize <= self.rows.initiative.len()
    }

    fn clock_is_sound(&self) -> bool {
        let globals = &self.rows.globals;
        let last_tick = Number(globals.steps.saturating_sub(1) as i64);
        globals.turn.phase == Phase::StartRound
            && last_tick.checked_scale(Number::ONE.0, self.content.rules.tick_rate.into())
                == Some(globals.time)
    }

    fn unit_is_sound(&self, unit: &WholeUnit) -> bool {
        let intent = &unit.intent;
        let activity = &unit.activity;
        let aims =
            intent.target.is_somebody() || (!intent.is_walking() && (!intent.is_busy() || activity.at_point));
        unit.profile.serial < self.rows.globals.next_serial
            && unit.position.is_on_the_field()
            && activity.point.is_on_the_field()
            && unit.course.is_sound()
            && aims
            && u32::from(activity.pulse) <= limits::COUNT
            && activity.attack_rate >= Number::ZERO
            && self.is_past(activity.free_since)
            && unit.resources.iter().flatten().all(|&value| value >= Number::ZERO)
            && unit.maximums.iter().all(|maximum| maximum.1 >= Number::ZERO)
            && unit.abilities.iter().all(|ability| ability.charges_spent < u32::MAX)
            && unit.cards.len() <= limits::COUNT as usize
            && unit.statuses.len() <= limits::COUNT as usize
            && unit.statuses.is_sorted_by(|first, second| first.0.id < second.0.id)
            && unit.statuses.iter().all(|(instance, _)| self.instance_is_sound(instance))
    }

    fn instance_is_sound(&self, instance: &Instance) -> bool {
        instance.id <= self.rows.globals.last_instance
            && self.is_past(instance.applied_at)
            && instance.ends >= Number::ZERO
    }

    fn deferred_kind<Row>(&self, pending: &Pending<Row>, deferred: &Deferred) -> Option<&EffectKind> {
        let is_on_the_field = |scope: Scope| {
            scope.point.is_on_the_field() && scope.center.is_none_or(|center| center.is_on_the_field())
        };
        pending.scope.is_none_or(is_on_the_field).then(|| &self.content.effects[deferred.effect].kind)
    }

    fn flight_is_sound(&self, pending: &Pending<Flight>) -> bool {
        let flight = &pending.row;
        matches!(self.deferred_kind(pending, &flight.deferred), Some(EffectKind::Projectile(_)))
            && flight.from.is_on_the_field()
            && flight.to.is_on_the_field()
            && (Number::ZERO..=Number(4 * limits::COORDINATE.0)).contains(&flight.length)
            && (Number::ZERO..=flight.flown(self.rows.globals.time)).contains(&flight.swept)
            && (Number::ZERO..=limits::COORDINATE).contains(&flight.radius)
            && flight.speed > Number::ZERO
            && self.is_past(flight.launched_at)
    }

    fn timed_effect_is_sound(&self, pending: &Pending<TimedEffect>) -> bool {
        matches!(
            self.deferred_kind(pending, &pending.row.deferred),
            Some(EffectKind::Delay(_) | EffectKind::Zone(_) | EffectKind::SetTerrain(_))
        ) && pending.row.shape.is_sound()
            && pending.row.point.is_on_the_field()
            && pending.row.due() >= Time::ZERO
    }
}
