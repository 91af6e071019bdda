//! What `before` triggers make of a hit, a heal or a status on its way.

use super::{Aftermath, Arena, Deed, Engine, Fallible, Interception, Line};
use super::{Record, Stage, Tracer};
use crate::content::model::{Occasion, Origin};
use crate::state::{Incident, Scope, Who};

/// What `before` triggers decided.
pub(super) enum Verdict {
    Proceed(Incident),
    Stopped,
    GoTo(Who),
}

impl<A: Arena> Engine<'_, A> {
    /// Lets the `before` triggers of each listener, an occasion with its holder and the other party, have their say.
    #[inline(never)]
    pub(super) fn consult<T: Tracer>(
        &mut self,
        listeners: &[(Occasion, Who, Who)],
        mut incident: Incident,
        scope: &Scope,
        may_redirect: bool,
        tracer: &mut T,
    ) -> Fallible<Verdict> {
        let deed = Deed::of(scope);
        for &(occasion, holder, other) in listeners {
            let Some(heard) = self.intercept(occasion, holder, other, incident)? else { continue };
            let Interception { cancelled, dodged, redirected, by, .. } = heard;
            if dodged {
                self.dodge(deed);
                return Ok(Verdict::Stopped);
            } else if cancelled {
                self.record(|_| Record::Cancelled { deed, by });
                return Ok(Verdict::Stopped);
            } else if may_redirect && redirected != scope.target && self.world.state.is_alive(redirected) {
                self.record(|_| Record::Redirected { deed, to: redirected, by });
                let immune = self.shrugs_off(Deed { target: redirected, ..deed });
                return Ok(if immune { Verdict::Stopped } else { Verdict::GoTo(redirected) });
            } else if heard.incident.amount != incident.amount {
                let status = if let Some(Origin::Status(version)) = by { Some(version) } else { None };
                let line = Line::new(Stage::Intercepted, heard.incident.amount, heard.incident.amount);
                tracer.note(|| Line { status, giver: holder, ..line });
            }
            incident = heard.incident;
        }
        // The triggers may have killed the target.
        Ok(if self.world.state.is_alive(scope.target) {
            Verdict::Proceed(incident)
        } else {
            Verdict::Stopped
        })
    }

    pub(super) fn dodge(&mut self, deed: Deed) {
        self.record(|_| Record::Dodged(deed));
        self.world.work.aftermath.push(Aftermath::Dodged {
            attacker: deed.actor,
            dodger: deed.target,
            cause: deed.effect,
        });
    }
}
