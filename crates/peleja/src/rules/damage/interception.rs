//! What `before` triggers make of a hit, a heal or a status on its way.

use crate::content::model::{Occasion, Origin};
use crate::number::Number;
use crate::rules::{Aftermath, Clock, Deed, Engine, Fallible, Interception, Line, Space};
use crate::rules::{OrOverflow, Record, Stage, Tracer};
use crate::state::{Incident, Scope, Who};

/// What `before` triggers decided.
pub(crate) enum Intercepted {
    Proceed(Incident),
    Stopped,
    /// With the amount that they had made of it by then.
    GoTo(Who, Number),
}

/// What an attacker's triggers made of a hit.
#[derive(Clone, Copy)]
pub(crate) struct Rescaling {
    from: Number,
    to: Number,
}

impl Rescaling {
    /// The same change to another amount: in proportion, or by as much if the first was 0.
    fn apply(self, amount: Number) -> Option<Number> {
        if self.from == Number::ZERO {
            amount.checked_add(self.to)
        } else {
            amount.checked_scale(self.to.0, self.from.0)
        }
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Lets the `before` triggers for an occasion have their say.
    #[inline(never)]
    pub fn consult<T: Tracer>(
        &mut self,
        occasion: Occasion,
        mut incident: Incident,
        scope: &Scope,
        may_redirect: bool,
        tracer: &mut T,
    ) -> Fallible<Intercepted> {
        let deed = Deed::of(scope);
        let (holder, other) = match occasion {
            Occasion::BeforeDamageDealt => (scope.actor, scope.target),
            _ => (scope.target, scope.actor),
        };
        if let Some(heard) = self.intercept(occasion, holder, other, incident)? {
            let Interception { cancelled, dodged, redirected, by, .. } = heard;
            if dodged {
                self.dodge(deed);
                return Ok(Intercepted::Stopped);
            } else if cancelled {
                self.record(|_| Record::Cancelled { deed, by });
                return Ok(Intercepted::Stopped);
            } else if may_redirect && redirected != scope.target && self.world.state.is_alive(redirected) {
                self.record(|_| Record::Redirected { deed, to: redirected, by });
                let immune = self.check_immunity(Deed { target: redirected, ..deed });
                return Ok(if immune {
                    Intercepted::Stopped
                } else {
                    Intercepted::GoTo(redirected, heard.incident.amount)
                });
            } else if heard.incident.amount != incident.amount {
                let status = if let Some(Origin::Status(version)) = by { Some(version) } else { None };
                let line = Line::new(Stage::Intercepted, heard.incident.amount, heard.incident.amount);
                tracer.note(|| Line { status, giver: holder, ..line });
            }
            incident = heard.incident;
        }
        // The triggers may have killed the target.
        Ok(if self.world.state.is_alive(scope.target) {
            Intercepted::Proceed(incident)
        } else {
            Intercepted::Stopped
        })
    }

    /// Lets the attacker's triggers have their say on a hit, and then the target's. The attacker's run once for a
    /// hit, so one that has been redirected gets what they made of it the first time.
    #[inline(never)]
    pub fn consult_on_hit<T: Tracer>(
        &mut self,
        mut incident: Incident,
        scope: &Scope,
        redirected: &mut Option<Rescaling>,
        tracer: &mut T,
    ) -> Fallible<Intercepted> {
        let from = incident.amount;
        let may_redirect = redirected.is_none();
        if let Some(rescaling) = redirected {
            incident.amount = rescaling.apply(from).or_overflow()?;
            if incident.amount != from {
                let line = Line::new(Stage::Intercepted, incident.amount, incident.amount);
                tracer.note(|| Line { giver: scope.actor, ..line });
            }
        } else {
            match self.consult(Occasion::BeforeDamageDealt, incident, scope, true, tracer)? {
                Intercepted::Proceed(changed) => incident = changed,
                Intercepted::GoTo(target, to) => {
                    *redirected = Some(Rescaling { from, to });
                    return Ok(Intercepted::GoTo(target, to));
                }
                Intercepted::Stopped => return Ok(Intercepted::Stopped),
            }
            *redirected = Some(Rescaling { from, to: incident.amount });
        }
        let ending = self.consult(Occasion::BeforeDamageTaken, incident, scope, may_redirect, tracer)?;
        Ok(if self.attacker_fell(scope) { Intercepted::Stopped } else { ending })
    }

    pub fn dodge(&mut self, deed: Deed) {
        self.record(|_| Record::Dodged(deed));
        self.world.work.aftermath.push(Aftermath::Dodged {
            attacker: deed.actor,
            dodger: deed.target,
            cause: deed.effect,
        });
    }
}
