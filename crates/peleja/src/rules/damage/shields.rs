//! Shields absorbing a hit.

use crate::content::model::Traits;
use crate::ids::DamageTypeId;
use crate::number::Number;
use crate::rules::held;
use crate::rules::{Absorption, Clock, Engine, Fallible, Line, Loss, Space};
use crate::rules::{Stage, Tracer};
use crate::state::{Run, Scope};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// What is left of `amount` after the target's shields, and where the log has what each of them took.
    #[inline(never)]
    pub fn absorb<T: Tracer>(
        &mut self,
        mut amount: Number,
        damage_type: DamageTypeId,
        scope: &Scope,
        tracer: &mut T,
    ) -> Fallible<(Number, Run)> {
        let holder = scope.target;
        let from = self.world.work.waiting.len();
        self.queue_instances(holder, Traits::SHIELD);
        self.sort_queue(from);
        let mut broken = from;
        let mut logged = Run { start: self.world.log.absorptions.len() as u32, len: 0 };
        for place in from..self.world.work.waiting.len() {
            let waiting = self.world.work.waiting[place];
            let Some(row) = self.world.state.find_instance(holder, waiting.instance) else { continue };
            let instance = self.world.state.instances.rows[row];
            let status = self.status_at(row);
            let types = status.shield.as_ref().and_then(|shield| shield.absorbs.as_ref());
            if amount == Number::ZERO
                || !instance.active
                || types.is_some_and(|types| !types.contains(&damage_type))
            {
                continue;
            }
            let points = self.world.state.extra(&instance, status.summary.shield_at).max(Number::ZERO);
            let taken = points.min(amount);
            amount = Number(amount.0 - taken.0);
            self.world.state.set_extra(row, status.summary.shield_at, Number(points.0 - taken.0));
            let line = Line::new(Stage::Shield, taken, amount);
            tracer.note(|| Line { status: Some(instance.version), giver: instance.source, ..line });
            if self.world.log.recording && taken > Number::ZERO {
                let held = held(holder, &instance);
                let source = instance.source;
                self.world.log.absorptions.push(Absorption { held, source, amount: taken });
                logged.len += 1;
            }
            // Items and auras cannot be removed, so their shields stay, empty.
            if taken == points && instance.given.is_open_to_effects() {
                self.world.work.waiting[broken] = waiting;
                broken += 1;
            }
        }
        self.world.work.waiting.truncate(broken);
        self.remove_queued(from, Loss::ShieldBroken, scope)?;
        Ok((amount, logged))
    }
}
