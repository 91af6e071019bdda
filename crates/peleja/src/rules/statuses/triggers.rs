//! Firing triggers: reactions after an effect, and interceptions before something happens.

use std::cmp::Reverse;

use crate::content::Defined;
use crate::content::model::{NO_TAGS, Occasion, Origin, TagSet, Traits, Trigger, When};
use crate::limits;
use crate::rules::{Aftermath, Clock, Engine, Fallible, Interception, Limit, Reached, Space, Waiting, World};
use crate::rules::{DeathStep, Offer, Query, Topic};
use crate::state::{Incident, Instance, Run, Scope, Who};

/// Why triggers are firing.
#[derive(Clone, Copy)]
pub(crate) struct Firing {
    pub when: When,
    pub holder: Who,
    pub other: Who,
    pub incident: Incident,
}

impl Firing {
    #[inline]
    pub fn timed(when: When, holder: Who) -> Self {
        Self { when, holder, other: Who::NOBODY, incident: Incident::default() }
    }

    #[inline]
    fn intercepts(&self) -> bool {
        matches!(self.when, When::On(occasion) if occasion as u8 >= Occasion::BeforeDamageTaken as u8)
    }
}

impl<'a, C: Clock, S: Space> Engine<'a, C, S> {
    /// Does something outside any effect, and then runs the reactions to it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn with_reactions(&mut self, action: impl FnOnce(&mut Self) -> Fallible) -> Fallible {
        let from = self.world.work.aftermath.len();
        action(self)?;
        if self.world.work.aftermath.len() > from {
            self.react(from)?;
            self.world.work.aftermath.truncate(from);
        }
        Ok(())
    }

    /// Runs the reactions to the aftermath since `from`, and leaves it on the stack.
    #[inline(never)]
    pub fn react(&mut self, from: usize) -> Fallible {
        for place in from..self.world.work.aftermath.len() {
            let caused = |cause| Incident { cause, ..Incident::default() };
            match self.world.work.aftermath[place] {
                Aftermath::Hit { actor, target, incident } => {
                    self.mind_hit(target, actor);
                    self.announce(Occasion::HitTaken, target, actor, incident)?;
                    self.announce(Occasion::HitDealt, actor, target, incident)?;
                    if incident.amount.is_true() {
                        self.announce(Occasion::DamageTaken, target, actor, incident)?;
                        self.announce(Occasion::DamageDealt, actor, target, incident)?;
                    }
                }
                Aftermath::Healed { actor, target, incident } => {
                    self.announce(Occasion::Healed, target, actor, incident)?
                }
                Aftermath::Dodged { attacker, dodger, cause } => {
                    self.announce(Occasion::Dodged, dodger, attacker, caused(cause))?;
                    self.announce(Occasion::Missed, attacker, dodger, caused(cause))?;
                }
                Aftermath::Died(death) => self.follow_death_step(DeathStep::Answer(death))?,
                Aftermath::Applied { holder, instance, cause } => {
                    let Some(row) = self.world.state.find_instance(holder, instance) else { continue };
                    let other = self.world.state.instances.rows[row].source;
                    let firing =
                        Firing { when: When::On(Occasion::Applied), holder, other, incident: caused(cause) };
                    self.fire_instance(instance, &firing)?;
                }
                Aftermath::Ended { holder, instance, occasion, other, cause } => {
                    let status = &self.content.versions[instance.version];
                    if instance.active && status.summary.traits.has_any(Traits::on(occasion)) {
                        let firing =
                            Firing { when: When::On(occasion), holder, other, incident: caused(cause) };
                        for (place, trigger) in status.triggers.iter().enumerate() {
                            if trigger.when == firing.when {
                                self.fire(&instance, place as u32, &firing)?;
                            }
                        }
                    }
                    self.world
                        .state
                        .numbers
                        .release(Run { start: instance.extras, len: status.summary.extras });
                }
                Aftermath::OnHit { .. } => {}
            }
        }
        Ok(())
    }

    /// Fires all of a unit's triggers for an occasion.
    #[cfg_attr(for_speed, inline(always))]
    pub fn announce(&mut self, occasion: Occasion, holder: Who, other: Who, incident: Incident) -> Fallible {
        if !self.world.state.units[holder].traits.has_any(Traits::on(occasion)) {
            return Ok(());
        }
        self.fire_holder(Traits::on(occasion), &Firing { when: When::On(occasion), holder, other, incident })
    }

    #[inline(never)]
    fn fire_holder(&mut self, wanted: Traits, firing: &Firing) -> Fallible {
        let from = self.world.work.waiting.len();
        self.queue_instances(firing.holder, wanted);
        self.sort_queue(from);
        for place in from..self.world.work.waiting.len() {
            if firing.when == When::On(Occasion::BeforeDeath) && self.is_saved(firing.holder) {
                break;
            }
            self.fire_instance(self.world.work.waiting[place].instance, firing)?;
        }
        self.world.work.waiting.truncate(from);
        Ok(())
    }

    /// What a unit's `before` triggers make of something, if it has any.
    pub fn intercept(
        &mut self,
        occasion: Occasion,
        holder: Who,
        other: Who,
        incident: Incident,
    ) -> Fallible<Option<Interception>> {
        if !self.world.state.units[holder].traits.has_any(Traits::on(occasion)) {
            return Ok(None);
        }
        let dying = if occasion == Occasion::BeforeDeath { holder } else { Who::NOBODY };
        let cancelled = false;
        let dodged = false;
        let redirected = Who::NOBODY;
        let arriving = self.world.work.arriving;
        self.world.work.interceptions.push(Interception {
            occasion,
            incident,
            cancelled,
            dodged,
            redirected,
            dying,
            arriving,
            by: None,
        });
        self.announce(occasion, holder, other, incident)?;
        Ok(self.world.work.interceptions.pop())
    }

    /// Queues a unit's instances that have any of `wanted`, active or not: one may take over before its turn.
    #[cfg_attr(for_speed, inline(always))]
    pub fn queue_instances(&mut self, holder: Who, wanted: Traits) {
        let World { state, work, .. } = &mut *self.world;
        // A unit's own traits leave out only those of instances that wait behind a rival.
        if !state.units[holder].traits.has_any(wanted | Traits::HAS_RIVALS) {
            return;
        }
        for instance in state.instances_of(holder) {
            let status = &self.content.versions[instance.version];
            if status.summary.traits.has_any(wanted) {
                work.waiting.push(Waiting {
                    priority: Reverse(status.priority),
                    instance: instance.id,
                    holder,
                });
            }
        }
    }

    #[inline]
    pub fn queue_instance(&mut self, holder: Who, row: usize) {
        let priority = Reverse(self.status_at(row).priority);
        let instance = self.world.state.instances.rows[row].id;
        self.world.work.waiting.push(Waiting { priority, instance, holder });
    }

    #[inline]
    pub fn sort_queue(&mut self, from: usize) {
        if self.world.work.waiting.len() > from + 1 {
            self.world.work.waiting[from..].sort_unstable();
        }
    }

    /// Fires those of an instance's triggers that the prompt is for, each only if the instance is still active.
    pub fn fire_instance(&mut self, id: u64, firing: &Firing) -> Fallible {
        let Some(mut row) = self.world.state.find_instance(firing.holder, id) else { return Ok(()) };
        let mut fired = false;
        for (place, trigger) in self.status_at(row).triggers.iter().enumerate() {
            if trigger.when == firing.when {
                if std::mem::replace(&mut fired, true) {
                    let Some(moved) = self.world.state.find_instance(firing.holder, id) else { break };
                    row = moved;
                }
                self.fire_if_active(row, place as u32, firing)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn fire_if_active(&mut self, row: usize, place: u32, firing: &Firing) -> Fallible {
        let state = &self.world.state;
        let work = &self.world.work;
        let instance = state.instances.rows[row];
        let awake = state.is_alive(firing.holder) || firing.when == When::On(Occasion::Death);
        let settled =
            |heard: &Interception| heard.cancelled || heard.dodged || heard.redirected.is_somebody();
        if !instance.active
            || !awake
            || (firing.intercepts() && work.interceptions.last().is_some_and(settled))
        {
            return Ok(());
        }
        self.fire(&instance, place, firing)
    }

    #[inline(never)]
    fn fire(&mut self, instance: &Instance, place: u32, firing: &Firing) -> Fallible {
        let trigger = &self.content.versions[instance.version].triggers[place as usize];
        if !trigger.tags.is_empty() && !self.passes_tags(trigger, firing) {
            return Ok(());
        }
        let is_needless = match firing.when {
            When::On(Occasion::Death) => self.is_revived_already(firing.holder, trigger),
            When::On(Occasion::Kill) => false,
            // An echo. Each kill and each death is a new matter, but anything else may answer itself for ever.
            _ => self.world.work.running.contains(&(instance.id, place)),
        };
        if is_needless {
            return Ok(());
        }
        let reaction = u32::from(matches!(firing.when, When::On(_)));
        let values_at = self.world.work.values.len();
        self.world.work.running.push((instance.id, place));
        self.world.work.reaction_depth += reaction;
        let result = self.run_trigger(instance, trigger, firing);
        self.world.work.reaction_depth -= reaction;
        self.world.work.running.pop();
        self.world.work.values.truncate(values_at);
        self.blame(result, Some(Origin::Status(instance.version)), firing.holder)
    }

    #[inline(never)]
    fn is_accepted(&mut self, trigger: &Trigger, instance: &Instance, scope: &Scope) -> Fallible<bool> {
        const ACCEPT: usize = 0;
        let by_tactics = usize::from(!self.view().holds(&trigger.optional, scope)?);
        let origin = Some(Origin::Status(instance.version));
        let amount = self.view().incident(scope).amount;
        let query = Query { unit: scope.holder, topic: Topic::React, origin, other: scope.other, amount };
        let offer = |engine: &Self, option| {
            let status = engine.content.definition(Defined::Version(instance.version));
            Offer { id: (option == ACCEPT).then(|| status.id().into()), cost: None }
        };
        Ok(self.ask(query, 2, by_tactics, offer)? == ACCEPT)
    }

    fn passes_tags(&self, trigger: &Trigger, firing: &Firing) -> bool {
        let arriving: &TagSet = match (firing.when, self.world.work.interceptions.last()) {
            (When::On(Occasion::BeforeStatus), Some(heard)) => &self.content.versions[heard.arriving].tags,
            _ => &NO_TAGS,
        };
        trigger.tags.accepts_union(self.view().tags(firing.incident.cause), arriving)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn run_trigger(&mut self, instance: &Instance, trigger: &Trigger, firing: &Firing) -> Fallible {
        let holder = firing.holder;
        let source = instance.source;
        let holder_acts = matches!(firing.when, When::On(occasion) if occasion.holder_acts());
        let (actor, target) = if holder_acts { (holder, firing.other) } else { (source, holder) };
        let mut scope = Scope {
            holder,
            source,
            other: firing.other,
            instance: instance.id,
            stacks: instance.stacks,
            duration: self.view().remaining(holder, instance),
            incident: firing.incident,
            intercepting: firing.intercepts(),
            values_at: self.world.work.values.len() as u32,
            ..Scope::of(actor, target)
        };
        for place in 0..self.content.versions[instance.version].params.len() {
            self.world.work.values.push(self.world.state.extra(instance, place as u32));
        }
        self.spend(1)?;
        if (firing.when == When::On(Occasion::EnemyLeaves) && !self.view().leaves_reach(trigger, &scope)?)
            || !self.view().holds(&trigger.condition, &scope)?
            || (trigger.optional.is_some() && !self.is_accepted(trigger, instance, &scope)?)
        {
            return Ok(());
        }
        if let Some(chance) = &trigger.chance {
            let chance = self.view().value(chance, &scope)?;
            if !self.happens(holder, chance) {
                return Ok(());
            }
        }
        if self.world.work.reaction_depth > limits::REACTION_DEPTH {
            return Err(Limit::Reactions.into());
        }
        self.descend(limits::DEPTH_OF_A_TRIGGER)?;
        self.run_effects(trigger.effects, &mut scope, Reached::One(target))?;
        self.world.work.depth -= limits::DEPTH_OF_A_TRIGGER;
        Ok(())
    }
}
