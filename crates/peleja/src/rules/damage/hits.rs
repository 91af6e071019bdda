//! Damage, from the written amount to the resource.

use crate::content::model::{Channel, Occasion, Rounding, Traits};
use crate::effects::Damage;
use crate::formula::Formula;
use crate::ids::{ResourceId, StatId};
use crate::number::Number;
use crate::rules::Bare;
use crate::rules::SharedDraw;
use crate::rules::{Aftermath, Clock, Deed, Engine, Fallible, Fault, Line, OrOverflow, Space};
use crate::rules::{Intercepted, Rescaling};
use crate::rules::{Record, Stage, Tracer, View};
use crate::state::{Incident, LACKED, Run, Scope};

const BEARS_ON_DEALING: Traits = Traits::any_of(&[
    Traits::DAMAGE_DEALT,
    Traits::live_stat(StatId::DAMAGE_MULTIPLIER),
    Traits::live_stat(StatId::CRIT_CHANCE),
    Traits::live_stat(StatId::CRIT_MULTIPLIER),
    Traits::on(Occasion::BeforeDamageDealt),
    Traits::on(Occasion::HitDealt),
    Traits::on(Occasion::DamageDealt),
]);
const BEARS_ON_TAKING: Traits = Traits::any_of(&[
    Traits::DAMAGE_TAKEN,
    Traits::ANY_LIVE_STAT,
    Traits::SHIELD,
    Traits::VOLATILE,
    Traits::on(Occasion::BeforeDamageTaken),
    Traits::on(Occasion::HitTaken),
    Traits::on(Occasion::DamageTaken),
]);

/// A damage effect's own numbers, which stay the same if the hit is redirected.
#[derive(Clone, Copy)]
struct RolledHit {
    amount: Number,
    bonus: Number,
    can_crit: bool,
    critical: bool,
}

impl View<'_> {
    /// Not below 0, then rounded.
    #[cfg_attr(for_speed, inline(always))]
    pub fn rounded<T: Tracer>(&self, amount: Number, tracer: &mut T) -> Fallible<Number> {
        let positive = amount.max(Number::ZERO);
        let rounded = match self.content.rules.rounding {
            _ if positive.is_whole() => Some(positive),
            Rounding::Ceil => positive.ceil(),
            Rounding::Floor => positive.floor(),
            Rounding::Round => positive.round(),
            Rounding::None => Some(positive),
        }
        .or_overflow()?;
        tracer.note(|| Line::new(Stage::Rounding, rounded.saturating_sub(amount), rounded));
        Ok(rounded)
    }

    /// Notes the written amount, after the derivation of each stat that its formula names.
    #[inline]
    pub fn trace_base<T: Tracer>(&self, formula: &Formula, amount: Number, scope: &Scope, tracer: &mut T) {
        if T::LISTENS {
            let mut seen = Vec::new();
            formula.visit(&mut |node| {
                if let Formula::Stat(role, stat) = *node
                    && let Ok(unit) = self.unit(role, scope)
                    && !seen.contains(&(unit, stat))
                {
                    seen.push((unit, stat));
                    // A stat in a branch that was not taken may fail, and explaining must not fail the step.
                    self.traced_stat(unit, stat, scope, tracer).ok();
                }
            });
        }
        tracer.note(|| Line::new(Stage::Base, amount, amount));
    }

    #[cfg_attr(for_speed, inline(always))]
    fn mitigated<T: Tracer>(
        &self,
        damage: &Damage,
        hit: RolledHit,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<Number> {
        let mut amount = hit.amount;
        let damage_type = &self.content.damage_types[damage.damage_type];
        self.trace_base(&damage.amount, amount, scope, tracer);
        if !T::BARE && !damage.ignores_bonuses {
            amount = self.influenced(
                amount,
                [Channel::DamageDealt, Channel::DamageTaken],
                damage.fixed,
                scope,
                tracer,
            )?;
        }
        amount = with_bonus(amount, hit.bonus, tracer)?;
        if !damage.ignores_bonuses {
            let multiplier = self.actors_stat(StatId::DAMAGE_MULTIPLIER, damage.fixed, scope, tracer)?;
            amount = scaled(amount, multiplier)?;
            tracer.note(|| Line::new(Stage::Multiplier, multiplier, amount));
        }
        if hit.critical {
            let multiplier = self.actors_stat(StatId::CRIT_MULTIPLIER, damage.fixed, scope, tracer)?;
            amount = scaled(amount, multiplier)?;
            tracer.note(|| Line::new(Stage::Critical, multiplier, amount));
        }
        if !damage.ignores_reduction && !damage_type.ignores_reduction {
            let general = self.traced_stat(scope.target, StatId::DAMAGE_REDUCTION, scope, tracer)?;
            let resistance = self.traced_stat(scope.target, damage_type.resistance, scope, tracer)?;
            let rules = &self.content.rules;
            let sum = general.saturating_add(resistance);
            let mut reduction = sum.max(rules.min_damage_reduction).min(rules.max_damage_reduction);
            if reduction != sum {
                tracer.note(|| Line::new(Stage::Clamped, sum, amount));
            }
            if reduction != Number::ZERO {
                for share in [&damage.penetration, &damage_type.penetration].into_iter().flatten() {
                    // A weakness is no reduction, and stays whole.
                    let share = self.value(share, scope)?.clamp(Number::ZERO, Number::ONE);
                    if reduction > Number::ZERO && share > Number::ZERO {
                        reduction = scaled(reduction, Number::ONE.saturating_sub(share))?;
                        tracer.note(|| Line::new(Stage::Penetration, share, amount));
                    }
                }
                amount = scaled(amount, Number::ONE.saturating_sub(reduction))?;
            }
            tracer.note(|| Line::new(Stage::Reduction, reduction, amount));
        }
        Ok(amount)
    }
}

#[inline]
fn scaled(amount: Number, factor: Number) -> Fallible<Number> {
    if factor == Number::ONE { Ok(amount) } else { amount.checked_mul(factor).or_overflow() }
}

#[inline]
pub(crate) fn with_bonus<T: Tracer>(amount: Number, bonus: Number, tracer: &mut T) -> Fallible<Number> {
    if bonus == Number::ZERO {
        return Ok(amount);
    }
    let amount = scaled(amount, Number::ONE.checked_add(bonus).or_overflow()?)?;
    tracer.note(|| Line::new(Stage::Bonus, bonus, amount));
    Ok(amount)
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn damage(&mut self, damage: &Damage, scope: &Scope, draw: &mut SharedDraw) -> Fallible {
        let units = &self.world.state.units;
        if self.world.log.explaining
            || self.world.work.no_shortcuts
            || damage.fixed.is_some()
            || units[scope.actor].traits.has_any(BEARS_ON_DEALING)
            || units[scope.target].traits.has_any(BEARS_ON_TAKING)
        {
            return self.damage_in_full(damage, scope, draw);
        }
        let hit = self.roll_hit::<Bare>(damage, scope, draw)?;
        self.land::<Bare>(damage, hit, scope, None)
    }

    #[inline(never)]
    fn damage_in_full(&mut self, damage: &Damage, scope: &Scope, draw: &mut SharedDraw) -> Fallible {
        let hit = self.roll_hit::<()>(damage, scope, draw)?;
        if self.world.log.explaining {
            return self.land_in_full(damage, hit, scope, None);
        }
        self.land::<()>(damage, hit, scope, None)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn roll_hit<T: Tracer>(
        &mut self,
        damage: &Damage,
        scope: &Scope,
        draw: &mut SharedDraw,
    ) -> Fallible<RolledHit> {
        let amount = self.compute(&damage.amount, scope)?;
        let bonus = match damage.bonus.constant() {
            Some(bonus) => bonus,
            None => self.compute(&damage.bonus, scope)?,
        };
        let can_crit = damage.can_crit.unwrap_or(scope.direct);
        let critical = can_crit && {
            let chance = match self.compute_optional(&damage.crit_chance, scope)? {
                Some(chance) => chance,
                None => {
                    self.view().actors_stat(StatId::CRIT_CHANCE, damage.fixed, scope, &mut T::default())?
                }
            };
            self.is_critical(scope.actor, chance, draw)
        };
        Ok(RolledHit { amount, bonus, can_crit, critical })
    }

    #[cold]
    #[inline(never)]
    fn land_in_full(
        &mut self,
        damage: &Damage,
        hit: RolledHit,
        scope: &Scope,
        redirected: Option<Rescaling>,
    ) -> Fallible {
        if self.world.log.explaining {
            self.land::<Vec<Line>>(damage, hit, scope, redirected)
        } else {
            self.land::<()>(damage, hit, scope, redirected)
        }
    }

    /// For a hit on a resource that the target lacks.
    #[cold]
    fn land_on_keeper(
        &mut self,
        damage: &Damage,
        hit: RolledHit,
        scope: &Scope,
        redirected: Option<Rescaling>,
    ) -> Fallible {
        let target = self.reach_keeper(scope.target, damage.resource)?;
        if target == scope.target {
            return Err(Fault::Lacks(damage.resource));
        }
        self.land_in_full(damage, hit, &Scope { target, ..*scope }, redirected)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn land<T: Tracer>(
        &mut self,
        damage: &Damage,
        hit: RolledHit,
        scope: &Scope,
        mut redirected: Option<Rescaling>,
    ) -> Fallible {
        let actor = scope.actor;
        let target = scope.target;
        let mut tracer = T::default();
        let resource = damage.resource;
        let cell = self.world.state.resource_cell(target, resource);
        if self.world.state.resources[cell] == LACKED {
            return self.land_on_keeper(damage, hit, scope, redirected);
        }
        let mut amount = self.view().mitigated(damage, hit, scope, &mut tracer)?;
        let RolledHit { can_crit, critical, .. } = hit;
        let mut incident =
            Incident { cause: scope.effect, amount, detail: Number::ZERO, critical, direct: scope.direct };
        if !T::BARE
            && self
                .content
                .traits
                .has_any(Traits::on(Occasion::BeforeDamageDealt) | Traits::on(Occasion::BeforeDamageTaken))
        {
            match self.consult_on_hit(incident, scope, &mut redirected, &mut tracer)? {
                Intercepted::Proceed(changed) => amount = changed.amount,
                Intercepted::Stopped => return Ok(()),
                Intercepted::GoTo(target, _) => {
                    return self.land_in_full(damage, hit, &Scope { target, ..*scope }, redirected);
                }
            }
        }
        let amount = self.view().rounded(amount, &mut tracer)?;

        // The event comes before those of the shields that the hit breaks, and its numbers after.
        let place = self.world.log.records.len();
        let damage_type = &self.content.damage_types[damage.damage_type];
        let mut rest = amount;
        let mut shields = Run::default();
        if !T::BARE
            && self.world.state.units[target].traits.has_any(Traits::SHIELD)
            && resource == ResourceId::HEALTH
            && !(damage.ignores_shields || damage_type.ignores_shields)
        {
            (rest, shields) = self.absorb(amount, damage.damage_type, scope, &mut tracer)?;
        }
        let held = &mut self.world.state.resources[cell];
        let absorbed = Number(amount.0 - rest.0);
        let lost = rest.min(*held);
        held.0 -= lost.0;
        let emptied = *held == Number::ZERO;
        self.clock.fitness_changed(target);
        if lost != rest {
            tracer.note(|| Line::new(Stage::Excess, Number(rest.0 - lost.0), lost));
        }
        if self.world.log.recording {
            let deed = Deed::of(scope);
            let lines = tracer.file(&mut self.world.log);
            let direct = scope.direct;
            let damage_type = damage.damage_type;
            let record = Record::Damage {
                deed,
                damage_type,
                resource,
                amount,
                absorbed,
                shields,
                lost,
                critical,
                can_crit,
                direct,
                lines,
            };
            self.world.log.add(record);
            if !T::BARE && self.world.log.records.len() > place + 1 {
                self.world.log.records[place..].rotate_right(1);
            }
        }

        incident.amount = lost;
        incident.detail = absorbed;
        let units = &self.world.state.units;
        if !T::BARE
            && (units[target]
                .traits
                .has_any(Traits::on(Occasion::HitTaken) | Traits::on(Occasion::DamageTaken))
                || units[actor]
                    .traits
                    .has_any(Traits::on(Occasion::HitDealt) | Traits::on(Occasion::DamageDealt)))
        {
            self.world.work.aftermath.push(Aftermath::Hit { actor, target, incident });
        }
        const HEEDS_HEALTH: Traits = Traits::any_of(&[Traits::VOLATILE, Traits::CONSTRAINS]);
        if emptied
            || (!T::BARE
                && (resource != ResourceId::HEALTH
                    || self.world.state.units[target].traits.has_any(HEEDS_HEALTH)))
        {
            if lost == Number::ZERO && rest > Number::ZERO && resource == ResourceId::HEALTH {
                self.finish_off(target)?;
            }
            self.after_resource_change(target, actor, &{ incident })?;
        }
        if scope.direct && !damage.on_hit.unwrap_or(damage_type.on_hit).is_empty() {
            self.world.work.aftermath.push(Aftermath::OnHit { target });
        }
        Ok(())
    }
}
