//! Healing, from the written amount to the resource.

use crate::content::model::{Channel, Occasion, Traits};
use crate::effects::Heal;
use crate::number::Number;
use crate::rules::Intercepted;
use crate::rules::with_bonus;
use crate::rules::{Aftermath, Clock, Deed, Engine, Fallible, Fault, Line, Space};
use crate::rules::{Record, Stage, Tracer};
use crate::state::{Incident, Scope};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn heal(&mut self, heal: &Heal, scope: &Scope) -> Fallible {
        let values = [self.compute(&heal.amount, scope)?, self.compute(&heal.bonus, scope)?];
        let scope = &Scope { target: self.reach_keeper(scope.target, heal.resource)?, ..*scope };
        if self.world.log.explaining {
            self.apply_healing::<Vec<Line>>(heal, values, scope, true)
        } else {
            self.apply_healing::<()>(heal, values, scope, true)
        }
    }

    fn apply_healing<T: Tracer>(
        &mut self,
        heal: &Heal,
        [base, bonus]: [Number; 2],
        scope: &Scope,
        may_redirect: bool,
    ) -> Fallible {
        let resource = heal.resource;
        let actor = scope.actor;
        let target = scope.target;
        let mut tracer = T::default();
        self.world.state.resource(target, resource).ok_or(Fault::Lacks(resource))?;
        self.view().trace_base(&heal.amount, base, scope, &mut tracer);
        let amount = self.view().influenced(
            base,
            [Channel::HealingDealt, Channel::HealingTaken],
            heal.fixed,
            scope,
            &mut tracer,
        )?;
        let amount = with_bonus(amount, bonus, &mut tracer)?;
        let mut incident =
            Incident { cause: scope.effect, amount, direct: scope.direct, ..Incident::default() };
        if self.content.traits.has_any(Traits::on(Occasion::BeforeHealed)) {
            match self.consult(Occasion::BeforeHealed, incident, scope, may_redirect, &mut tracer)? {
                Intercepted::Proceed(changed) => incident = changed,
                Intercepted::Stopped => return Ok(()),
                Intercepted::GoTo(target, _) => {
                    return self.apply_healing::<T>(heal, [base, bonus], &Scope { target, ..*scope }, false);
                }
            }
        }
        let amount = self.view().rounded(incident.amount, &mut tracer)?;
        let gained = self.shift_resource(target, resource, amount)?;
        if gained != amount {
            tracer.note(|| Line::new(Stage::Excess, amount.saturating_sub(gained), gained));
        }
        let lines = tracer.file(&mut self.world.log);
        self.record(|_| Record::Heal { deed: Deed::of(scope), resource, amount, gained, lines });
        incident.amount = gained;
        if gained > Number::ZERO
            && self.world.state.units[target].traits.has_any(Traits::on(Occasion::Healed))
        {
            self.world.work.aftermath.push(Aftermath::Healed { actor, target, incident });
        }
        self.after_resource_change(target, actor, &incident)
    }
}
