//! Dying: whether a unit does, the reactions to it, and chains of deaths that cause deaths.

use crate::content::model::{Aim, Occasion, Traits, Trigger};
use crate::effects::EffectKind;
use crate::formula::Role;
use crate::ids::ResourceId;
use crate::limits;
use crate::number::Number;
use crate::rules::{Aftermath, Clock, Deed, Engine, Fallible, Record, Space};
use crate::state::{Incident, Life, Who};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Death {
    unit: Who,
    killer: Who,
    incident: Incident,
}

/// A part of a death that runs triggers, which may kill in their turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DeathStep {
    /// Its `before` triggers.
    Question(Death),
    /// Its reactions.
    Answer(Death),
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// For a unit with no health left.
    #[inline(never)]
    pub fn begin_death(&mut self, unit: Who, killer: Who, incident: &Incident) -> Fallible {
        let death = Death { unit, killer, incident: *incident };
        if self.world.state.units[unit].traits.has_any(Traits::on(Occasion::BeforeDeath)) {
            self.follow_death_step(DeathStep::Question(death))
        } else {
            self.decide(death)
        }
    }

    /// A death is seen to at once, inside whatever caused it. Far down a chain it waits instead until the link
    /// before it has ended, so that a chain of any length takes no more depth than a short one.
    #[inline(never)]
    pub fn follow_death_step(&mut self, death_step: DeathStep) -> Fallible {
        let work = &mut self.world.work;
        let is_far_down =
            work.reaction_depth >= limits::REACTION_DEPTH / 2 || work.depth >= limits::DEPTH / 2;
        if is_far_down && work.open_links > 0 {
            work.postponed.push(death_step);
            return Ok(());
        }
        let from = work.postponed.len();
        work.open_links += 1;
        self.descend(limits::DEPTH_OF_A_DEATH)?;
        self.run_death_step(death_step)?;
        let mut next = from;
        while let Some(&death_step) = self.world.work.postponed.get(next) {
            self.with_reactions(|engine| engine.run_death_step(death_step))?;
            next += 1;
        }
        let work = &mut self.world.work;
        work.postponed.truncate(from);
        work.open_links -= 1;
        work.depth -= limits::DEPTH_OF_A_DEATH;
        Ok(())
    }

    fn run_death_step(&mut self, death_step: DeathStep) -> Fallible {
        match death_step {
            DeathStep::Question(death) => self.decide(death),
            DeathStep::Answer(death) => self.answer(death),
        }
    }

    fn decide(&mut self, death: Death) -> Fallible {
        let Death { unit, killer, incident } = death;
        let deciding = self.world.work.interceptions.iter().any(|heard| heard.dying == unit);
        if deciding
            || !self.world.state.is_alive(unit)
            || self.health(unit) > Number::ZERO
            || self.is_holding_on(unit)
        {
            return Ok(());
        }
        // A delay that its own `before` triggers start is meant for after this life.
        let last_deferred = self.world.state.globals.last_deferred;
        let question = Incident { amount: Number::ZERO, ..incident };
        if let Some(heard) = self.intercept(Occasion::BeforeDeath, unit, killer, question)? {
            if !self.world.state.is_alive(unit) {
                // They had it leave the battle.
                return Ok(());
            }
            let least = if heard.cancelled { Number::ONE } else { Number::ZERO };
            let left = self.health(unit).max(heard.incident.amount).max(least);
            let left = left.min(self.maximum(unit, ResourceId::HEALTH)?);
            self.set_resource(unit, ResourceId::HEALTH, left);
            if left > Number::ZERO {
                let deed = Deed { actor: killer, target: unit, effect: incident.cause };
                self.record(|_| Record::Cancelled { deed, by: heard.by });
                return self.get_up(unit, killer);
            }
        }
        if let Some(status) =
            self.original_kind(unit).when_downed.filter(|_| !self.world.state.profiles[unit].downed)
        {
            return self.go_down(status, Deed { actor: killer, target: unit, effect: incident.cause });
        }
        self.set_life(unit, Life::Dead);
        self.end_delays_at(unit, last_deferred);
        self.record(|_| Record::Died { unit, killer });
        let work = &mut self.world.work;
        work.attacker_fell |= unit == work.attacker && killer != unit;
        work.aftermath.push(Aftermath::Died(death));
        Ok(())
    }

    fn answer(&mut self, death: Death) -> Fallible {
        // Its `death` triggers revived it and it has died again. They finish with the first death first.
        if let Some((_, next @ None)) = self.world.work.dying.iter_mut().rfind(|open| open.0 == death.unit) {
            *next = Some(death);
            return Ok(());
        }
        let mut next = Some(death);
        while let Some(Death { unit, killer, incident }) = next {
            self.world.work.dying.push((unit, None));
            self.announce(Occasion::Death, unit, killer, incident)?;
            next = self.world.work.dying.pop().and_then(|open| open.1);
            if next.is_none() {
                self.finish_death(unit)?;
            }
            self.announce(Occasion::Kill, killer, unit, incident)?;
        }
        Ok(())
    }

    fn health(&self, unit: Who) -> Number {
        self.world.state.resource(unit, ResourceId::HEALTH).unwrap_or_default()
    }

    /// Whether a unit's `death` triggers are running.
    pub fn is_dying(&self, unit: Who) -> bool {
        self.world.work.dying.iter().any(|open| open.0 == unit) && !self.world.state.is_alive(unit)
    }

    /// Whether the `before` triggers so far have kept a unit from dying, so that no other spare life is spent.
    pub fn is_saved(&self, unit: Who) -> bool {
        let heard = self.world.work.interceptions.last();
        self.health(unit) > Number::ZERO || heard.is_some_and(|heard| heard.incident.amount > Number::ZERO)
    }

    /// Whether a `death` trigger is a spare life that an earlier one has made needless.
    pub fn is_revived_already(&self, holder: Who, trigger: &Trigger) -> bool {
        self.world.state.is_alive(holder)
            && self.content.any_effect(trigger.effects, |effect| {
                matches!((&effect.kind, &effect.aim), (EffectKind::Revive { .. }, Aim::Unit(Role::Holder)))
            })
    }
}
