//! Effects that finish in a later step: what they keep meanwhile, and the errands of delays and zones.

use super::{Arena, Deed, Engine, Fallible, Limit, Reached, Record};
use crate::content::model::{EffectKind, EffectList, Origin, Zone};
use crate::ids::EffectId;
use crate::limits;
use crate::number::{Number, Time};
use crate::point::Point;
use crate::state::{Deferred, Errand, Run, Scope, Tagged};

impl Deferred {
    pub(crate) fn deed(&self) -> Deed {
        Deed { actor: self.actor, target: self.target, effect: Tagged::Effect(self.effect) }
    }
}

impl<A: Arena> Engine<'_, A> {
    /// Keeps the scope of the effect being run. It gets `center` in place of its own.
    #[inline(always)]
    pub fn defer(&mut self, scope: &Scope, center: Option<Point>) -> Deferred {
        let effect = scope.effect.effect().unwrap_or_default();
        let plain = scope.direct
            && scope.aimed
            && center.is_none()
            && (scope.jump, scope.repetition, scope.pulse) == (0, 0, 0)
            && !scope.holder.is_somebody();
        let mut kept = Run::default();
        if !plain {
            let incident = *self.view().incident(scope);
            let (intercepting, values_at, rolls_at) = (false, 0, 0);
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
        let super::World { state, work, .. } = &mut *self.world;
        state.progress.last_deferred += 1;
        let values = state.numbers.store(&work.values[scope.values_at as usize..]);
        let (id, actor, target) = (state.progress.last_deferred, scope.actor, scope.target);
        Deferred { id, effect, actor, target, finished: false, scope: kept, values }
    }

    /// Runs `action` in the scope that was kept.
    #[inline]
    pub fn resume<T>(
        &mut self,
        deferred: &Deferred,
        action: impl FnOnce(&mut Self, &mut Scope) -> Fallible<T>,
    ) -> Fallible<T> {
        let super::World { state, work, .. } = &mut *self.world;
        let mut scope = match state.scopes.get(deferred.scope) {
            [kept] => *kept,
            _ => Scope { direct: true, aimed: true, ..Scope::of(deferred.actor, deferred.target) },
        };
        let values_at = work.values.len();
        (scope.effect, scope.values_at) = (Tagged::Effect(deferred.effect), values_at as u32);
        if deferred.values.len != 0 {
            work.values.extend_from_slice(state.numbers.get(deferred.values));
        }
        let result = action(self, &mut scope);
        self.world.work.values.truncate(values_at);
        if result.is_err() {
            self.blame_effect(Some(self.origin_of(deferred.effect)), &scope);
        }
        result
    }

    fn origin_of(&self, effect: EffectId) -> Origin {
        self.content.effects[effect].origin
    }

    #[inline(always)]
    pub fn forget_deferred(&mut self, deferred: &Deferred) {
        self.world.state.scopes.release(deferred.scope);
        self.world.state.numbers.release(deferred.values);
    }

    pub(super) fn delay(&mut self, seconds: Time, scope: &Scope) -> Fallible {
        let due = self.world.work.now.saturating_add(seconds.max(Time::ZERO));
        let deferred = self.defer(scope, scope.center);
        self.add_errand(Errand {
            deferred,
            point: scope.point,
            radius: Number::ZERO,
            beat: due,
            ends: due,
            pulse: 0,
        })
    }

    pub(super) fn start_zone(&mut self, zone: &Zone, scope: &Scope) -> Fallible {
        let (radius, duration) =
            (self.compute(&zone.area.radius, scope)?, self.compute(&zone.duration, scope)?.or_never());
        if duration <= Time::ZERO {
            return Ok(());
        }
        let (anchor, point) = self.center_of(&zone.area, scope);
        let (now, deferred) = (self.world.work.now, self.defer(&Scope { target: anchor, ..*scope }, None));
        let ends = now.saturating_add(duration);
        let duration = duration.or_minus_one();
        self.record(|_| Record::ZoneStarted {
            deed: Deed::of(scope),
            zone: deferred.id,
            at: point,
            radius,
            duration,
        });
        self.add_errand(Errand {
            deferred,
            point,
            radius,
            beat: now.saturating_add(zone.interval),
            ends,
            pulse: 0,
        })
    }

    fn add_errand(&mut self, errand: Errand) -> Fallible {
        let state = &mut self.world.state;
        let tallies = &mut state.progress.tallies;
        if tallies.errands as usize >= limits::POPULATION {
            return Err(Limit::Errands.into());
        }
        (tallies.errands, tallies.next_errand) = (tallies.errands + 1, tallies.next_errand.min(errand.due()));
        self.world.work.timers.offer_errand(errand.due(), state.errands.len());
        state.errands.push(errand);
        Ok(())
    }

    pub(super) fn run_errand(&mut self, row: usize, due: Time) -> Fallible {
        let errand = self.world.state.errands[row];
        if errand.deferred.finished {
            return Ok(());
        }
        self.spend(1)?;
        match &self.content.effects[errand.deferred.effect].kind {
            EffectKind::Delay { effects, .. } => self.run_delayed(&errand, *effects)?,
            EffectKind::Zone(zone) => {
                if errand.beat == due {
                    self.resume(&errand.deferred, |engine, scope| {
                        scope.pulse = errand.pulse;
                        engine.sweep_area(
                            &zone.area,
                            errand.deferred.target,
                            errand.point,
                            errand.radius,
                            scope,
                        )
                    })?;
                }
                if due < errand.ends {
                    let next = &mut self.world.state.errands[row];
                    (next.beat, next.pulse) =
                        (due.saturating_add(zone.interval), errand.pulse.saturating_add(1));
                    self.world.work.timers.offer_errand(next.due(), row);
                    return Ok(());
                }
            }
            _ => {}
        }
        self.finish_errand(row);
        Ok(())
    }

    fn run_delayed(&mut self, errand: &Errand, effects: EffectList) -> Fallible {
        self.resume(&errand.deferred, |engine, scope| {
            scope.point = errand.point;
            engine.run_effects(effects, scope, Reached::One(errand.deferred.target))
        })
    }

    pub fn finish_errand(&mut self, row: usize) {
        let deferred = self.world.state.errands[row].deferred;
        if matches!(self.content.effects[deferred.effect].kind, EffectKind::Zone(_)) {
            self.record(|_| Record::ZoneEnded(deferred.id));
        }
        self.forget_deferred(&deferred);
        self.world.state.errands[row].deferred.finished = true;
        self.world.state.progress.tallies.errands -= 1;
    }

    pub(super) fn tidy_errands(&mut self) {
        let state = &mut self.world.state;
        state.errands.retain(|_, errand| !errand.deferred.finished);
        state.progress.tallies.next_errand =
            state.errands.iter().map(|errand| errand.due()).min().unwrap_or(Time::NEVER);
    }
}
