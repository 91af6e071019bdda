//! Effects that finish in a later step: what they keep meanwhile, and the timed effects of delays and zones.

use crate::content::model::{Aim, Compiled, EffectList, Origin};
use crate::effects::{EffectKind, Motion};
use crate::ids::EffectId;
use crate::limits;
use crate::map::Coverage;
use crate::number::Time;
use crate::point::Point;
use crate::rules::{Clock, Deed, Engine, Fallible, Limit, Reached, Record, Space};
use crate::state::{Deferred, Run, Scope, Tagged, TimedEffect, Who};

impl Deferred {
    pub(crate) fn deed(&self) -> Deed {
        Deed { actor: self.actor, target: self.target, effect: Tagged::Effect(self.effect) }
    }
}

/// Whether an effect can start from where a unit fell.
fn needs_only_a_place(content: &Compiled, effect: EffectId) -> bool {
    let effect = &content.effects[effect];
    match (&effect.aim, &effect.kind) {
        (Aim::Select(selector), _) => selector.within.is_some(),
        (Aim::Unit(_) | Aim::Everyone(_), _) => false,
        (Aim::Point(_), _) | (_, EffectKind::SetTerrain(_)) => true,
        (_, EffectKind::Area(_) | EffectKind::Chain(_) | EffectKind::Zone(_) | EffectKind::Summon(_)) => true,
        (_, EffectKind::Projectile(projectile)) => projectile.motion != Motion::Homing,
        (_, kind) => {
            kind.inner().iter().chain(effect.otherwise.iter()).any(|inner| needs_only_a_place(content, inner))
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Keeps the scope of the effect being run. It gets `center` in place of its own.
    #[cfg_attr(for_speed, inline(always))]
    pub fn defer(&mut self, scope: &Scope, center: Option<Point>) -> Deferred {
        let effect = scope.effect.effect().unwrap_or_default();
        let plain = scope.direct
            && scope.aimed
            && center.is_none()
            && (scope.jump, scope.repetition, scope.pulse) == (0, 0, 0)
            && !scope.holder.is_somebody()
            && !scope.stood.is_somebody();
        let mut kept = Run::default();
        if !plain {
            let incident = *self.view().incident(scope);
            let intercepting = false;
            let values_at = 0;
            let rolls_at = 0;
            let incident = if incident.cause == Tagged::Host {
                crate::state::Incident { cause: Tagged::Nothing, ..incident }
            } else {
                incident
            };
            kept = self.world.state.scopes.store(&[Scope {
                incident,
                center,
                intercepting,
                values_at,
                rolls_at,
                ..*scope
            }]);
        }
        let crate::rules::World { state, work, .. } = &mut *self.world;
        state.globals.last_deferred += 1;
        let values = state.numbers.store(&work.values[scope.values_at as usize..]);
        let id = state.globals.last_deferred;
        let actor = scope.actor;
        let target = scope.target;
        Deferred { id, effect, actor, target, finished: false, scope: kept, values }
    }

    /// Runs `action` in the scope that was kept.
    #[inline]
    pub fn resume<T>(
        &mut self,
        deferred: &Deferred,
        action: impl FnOnce(&mut Self, &mut Scope) -> Fallible<T>,
    ) -> Fallible<T> {
        let mut scope = self.kept_scope(deferred);
        let crate::rules::World { state, work, .. } = &mut *self.world;
        let values_at = work.values.len();
        scope.effect = Tagged::Effect(deferred.effect);
        scope.values_at = values_at as u32;
        if deferred.values.len != 0 {
            work.values.extend_from_slice(state.numbers.get(deferred.values));
        }
        let result = self.as_attacker(deferred.actor, |engine| action(engine, &mut scope));
        self.world.work.values.truncate(values_at);
        if result.is_err() {
            self.blame_effect(Some(self.origin_of(deferred.effect)), &scope);
        }
        result
    }

    #[inline]
    fn kept_scope(&self, deferred: &Deferred) -> Scope {
        match self.world.state.scopes.get(deferred.scope) {
            [kept] => *kept,
            _ => Scope { direct: true, aimed: true, ..Scope::of(deferred.actor, deferred.target) },
        }
    }

    fn origin_of(&self, effect: EffectId) -> Origin {
        self.content.effects[effect].origin
    }

    #[inline]
    pub fn forget_deferred(&mut self, deferred: &Deferred) {
        self.world.state.scopes.release(deferred.scope);
        self.world.state.numbers.release(deferred.values);
    }

    pub fn add_timed_effect(&mut self, timed_effect: TimedEffect) -> Fallible {
        let state = &mut self.world.state;
        let tallies = &mut state.globals.tallies;
        if tallies.timed_effects as usize >= limits::POPULATION {
            return Err(Limit::TimedEffects.into());
        }
        tallies.timed_effects += 1;
        tallies.next_timed_effect = tallies.next_timed_effect.min(timed_effect.due());
        self.world.work.timers.offer_timed_effect(timed_effect.due(), state.timed_effects.len());
        state.timed_effects.push(timed_effect);
        Ok(())
    }

    pub fn run_timed_effect(&mut self, row: usize, due: Time) -> Fallible {
        let timed_effect = self.world.state.timed_effects[row];
        if timed_effect.deferred.finished {
            return Ok(());
        }
        self.spend(1)?;
        match &self.content.effects[timed_effect.deferred.effect].kind {
            EffectKind::Delay(delay) => self.run_delayed(&timed_effect, delay.effects)?,
            EffectKind::Zone(zone) => {
                let mut interval = Time::NEVER;
                if timed_effect.beat == due {
                    self.resume(&timed_effect.deferred, |engine, scope| {
                        scope.pulse = timed_effect.pulse;
                        let target = timed_effect.deferred.target;
                        interval = engine.view().interval(&zone.interval, &Scope { target, ..*scope })?;
                        let TimedEffect { point: at, radius, shape, .. } = timed_effect;
                        engine.sweep_area(&zone.area, target, Coverage { at, radius, shape }, scope)
                    })?;
                }
                if due < timed_effect.ends {
                    let next = &mut self.world.state.timed_effects[row];
                    next.beat = due.saturating_add(interval);
                    next.pulse = timed_effect.pulse.saturating_add(1);
                    self.world.work.timers.offer_timed_effect(next.due(), row);
                    return Ok(());
                }
            }
            _ => {}
        }
        self.finish_timed_effect(row);
        if matches!(self.content.effects[timed_effect.deferred.effect].kind, EffectKind::SetTerrain(_)) {
            self.clear_the_walls(timed_effect.deferred.deed())?;
        }
        Ok(())
    }

    fn run_delayed(&mut self, timed_effect: &TimedEffect, effects: EffectList) -> Fallible {
        self.resume(&timed_effect.deferred, |engine, scope| {
            scope.point = timed_effect.point;
            let target = timed_effect.deferred.target;
            let state = &engine.world.state;
            if !target.is_somebody() || scope.stood != target {
                return engine.run_effects(effects, scope, Reached::One(target));
            }
            let lies_there = !state.is_alive(target) && state.positions[target] == timed_effect.point;
            let fallen = Reached::One(if lies_there { target } else { Who::NOBODY });
            for id in effects.iter().filter(|&id| needs_only_a_place(engine.content, id)) {
                engine.run_effects(EffectList { start: id.0, end: id.0 + 1 }, scope, fallen)?;
            }
            Ok(())
        })
    }

    /// Leaves the delays up to `last_deferred` that were aimed at a unit with only the place where it fell.
    pub fn end_delays_at(&mut self, unit: Who, last_deferred: u64) {
        for row in 0..self.world.state.timed_effects.len() {
            let deferred = self.world.state.timed_effects[row].deferred;
            if deferred.target != unit || deferred.finished || deferred.id > last_deferred {
                continue;
            }
            let scope = self.kept_scope(&deferred);
            let state = &mut self.world.state;
            if scope.stood != unit
                && matches!(self.content.effects[deferred.effect].kind, EffectKind::Delay(_))
            {
                state.scopes.release(deferred.scope);
                state.timed_effects[row].deferred.scope =
                    state.scopes.store(&[Scope { stood: unit, ..scope }]);
                state.timed_effects[row].point = state.positions[unit];
            }
        }
    }

    pub fn finish_timed_effect(&mut self, row: usize) {
        let deferred = self.world.state.timed_effects[row].deferred;
        match self.content.effects[deferred.effect].kind {
            EffectKind::Zone(_) => self.record(|_| Record::ZoneEnded(deferred.id)),
            EffectKind::SetTerrain(_) => self.restore_cells(&deferred),
            _ => {}
        }
        self.forget_deferred(&deferred);
        self.world.state.timed_effects[row].deferred.finished = true;
        self.world.state.globals.tallies.timed_effects -= 1;
    }

    pub fn tidy_timed_effects(&mut self) {
        let state = &mut self.world.state;
        state.timed_effects.retain(|_, timed_effect| !timed_effect.deferred.finished);
        state.globals.tallies.next_timed_effect =
            state.timed_effects.iter().map(|timed_effect| timed_effect.due()).min().unwrap_or(Time::NEVER);
    }
}
