//! Playing a battle for the balance lab, which takes the few records that it counts as they are.

use super::super::{Battle, Error, Outcome, Progress, STEPS_IN_A_TRANSACTION, Unit};
use super::{Absorption, Held};
use crate::content::{Defined, Definition};
use crate::ids::{DamageTypeId, ResourceId};
use crate::number::Number;
use crate::rules::{self, Deed, Record, Standing};
use crate::state::Tagged;

/// Hears what happens in a battle. Each method is the event of that name, and units are as they are after the step.
#[allow(missing_docs)]
pub trait Tallier {
    /// Steps in which nothing is counted are left out.
    fn begin_step(&mut self, battle: &Battle);
    fn turn_started(&mut self, actor: Unit);
    fn used(&mut self, actor: Unit, ability: Definition, extra_attack: bool);
    fn interrupted(&mut self, actor: Unit, ability: Definition);
    fn damage(&mut self, damage: Flowed, absorbed: Number, crit: Option<bool>);
    /// After the damage that it is a part of.
    fn absorption(&mut self, absorption: Absorption);
    fn heal(&mut self, heal: Flowed);
    fn status_applied(&mut self, target: Unit, status: Definition);
    /// The shield has `kept` points from before.
    fn shield_given(&mut self, actor: Unit, target: Unit, instance: u64, kept: Number, given: Number);
    fn shield_ended(&mut self, instance: u64);
    fn spawned(&mut self, summoner: Option<Unit>, target: Unit);
    fn died(&mut self, actor: Unit, target: Unit, battle: &Battle);
    fn revived(&mut self, target: Unit);
    /// Its life, its team, its statuses or its freedom to act may have changed, with an event or without.
    fn changed(&mut self, unit: Unit);
    fn end_step(&mut self, battle: &Battle);
}

/// Damage or healing.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Flowed<'a> {
    pub actor: Unit<'a>,
    pub target: Unit<'a>,
    pub amount: Number,
    /// How far the resource moved.
    pub change: Number,
    effect: Tagged,
    resource: ResourceId,
    damage_type: Option<DamageTypeId>,
}

#[allow(missing_docs)]
impl<'a> Flowed<'a> {
    /// In a battle that no host meddles in, two with the same number have the same cause, resource and damage type.
    #[inline]
    pub fn effect_number(&self) -> u32 {
        self.effect.effect().map_or(u32::MAX, |effect| effect.0)
    }

    #[inline]
    pub fn is_of_health(&self) -> bool {
        self.resource == ResourceId::HEALTH
    }

    #[inline]
    pub fn battle(&self) -> &'a Battle {
        self.actor.battle
    }

    pub fn cause(self) -> Option<Definition<'a>> {
        self.battle().cause(self.effect).definition
    }

    pub fn resource(self) -> &'a str {
        self.battle().content.compiled().resources.name(self.resource)
    }

    pub fn damage_type(self) -> Option<Definition<'a>> {
        self.damage_type.map(|id| self.battle().content.compiled().definition(Defined::DamageType(id)))
    }
}

impl Battle {
    /// [`Self::run`], for a battle with events on. One that fails has been tallied up to the step that failed.
    #[doc(hidden)]
    pub fn run_for(&mut self, tallier: &mut impl Tallier) -> Result<Outcome, Error> {
        self.world.log.is_tallying = true;
        let is_batched = self.recording.is_none() && !self.may_be_asked();
        let mut committed = self.steps();
        let result = loop {
            let has_played = if is_batched { self.play_to_news(&mut committed) } else { Some(false) };
            match has_played {
                Some(true) => {}
                Some(false) => match self.step() {
                    Ok(Progress::Waiting(_)) => break Ok(()),
                    Ok(_) => {}
                    Err(error) => break Err(error),
                },
                None => break Ok(()),
            }
            self.tell(tallier);
            if self.outcome().is_some() {
                break Ok(());
            }
        };
        self.world.log.is_tallying = false;
        // Steps that were rolled back with one that failed are played again, with nothing told twice.
        result.and_then(|()| self.outcome().map_or_else(|| self.run(), Ok))
    }

    /// Plays until there is something to tally, and says so, or until a player or the host has to decide. `None` if a
    /// step fails.
    #[inline(always)]
    fn play_to_news(&mut self, committed: &mut u64) -> Option<bool> {
        self.world.log.clear();
        let Ok(waits) = self.play_uncommitted(STEPS_IN_A_TRANSACTION) else {
            self.undo();
            return None;
        };
        if waits || self.outcome().is_some() || self.steps() >= *committed + u64::from(STEPS_IN_A_TRANSACTION)
        {
            *committed = self.steps();
            self.finish(Ok(())).ok()?;
        }
        Some(!waits)
    }

    #[inline(always)]
    fn tell(&self, tallier: &mut impl Tallier) {
        tallier.begin_step(self);
        self.world.log.records.iter().for_each(|record| self.tell_of(record, tallier));
        self.world.log.changed.iter().for_each(|&unit| tallier.changed(self.unit_at(unit)));
        tallier.end_step(self);
    }

    #[inline(always)]
    fn tell_of(&self, record: &Record, tallier: &mut impl Tallier) {
        let log = &self.world.log;
        let unit = |who| self.unit_at(who);
        let named = |ability| self.content.compiled().definition(Defined::Ability(ability));
        let flowed = |Deed { actor, target, effect }, amount, change, resource, damage_type| Flowed {
            actor: unit(actor),
            target: unit(target),
            amount,
            change,
            effect,
            resource,
            damage_type,
        };
        match *record {
            Record::TurnStarted(actor) => tallier.turn_started(unit(actor)),
            Record::Used { actor, ability, extra_attack, .. } => {
                tallier.used(unit(actor), named(ability), extra_attack)
            }
            Record::Interrupted { actor, ability, .. } => tallier.interrupted(unit(actor), named(ability)),
            Record::Damage {
                deed,
                damage_type,
                resource,
                amount,
                absorbed,
                shields,
                lost,
                critical,
                can_crit,
                ..
            } => {
                let damage = flowed(deed, amount, lost, resource, Some(damage_type));
                tallier.damage(damage, absorbed, can_crit.then_some(critical));
                shields.range().for_each(|place| tallier.absorption(self.absorption(log.absorptions[place])));
            }
            Record::Heal { deed, resource, amount, gained, .. } => {
                tallier.heal(flowed(deed, amount, gained, resource, None))
            }
            Record::StatusApplied { deed, held, standing: Standing { shield, .. }, shield_kept, .. }
            | Record::StatusChanged { deed, held, standing: Standing { shield, .. }, shield_kept } => {
                let Held { instance_id, definition } = self.held(held);
                if matches!(record, Record::StatusApplied { .. }) {
                    tallier.status_applied(unit(deed.target), definition);
                }
                if let Some(points) = shield {
                    let given = points.saturating_sub(shield_kept).max(Number::ZERO);
                    let kept = points.saturating_sub(given);
                    tallier.shield_given(unit(deed.actor), unit(deed.target), instance_id, kept, given);
                }
            }
            Record::StatusExpired(held) => self.tell_of_ending(held, tallier),
            Record::StatusRemoved { removed, .. } => {
                removed.range().for_each(|place| self.tell_of_ending(log.removed[place], tallier))
            }
            Record::Spawned { unit: target, summoner } => {
                tallier.spawned(self.somebody(summoner), unit(target))
            }
            Record::Died { unit: target, killer } => tallier.died(unit(killer), unit(target), self),
            Record::Revived { deed, .. } => tallier.revived(unit(deed.target)),
            _ => {}
        }
    }

    #[inline]
    fn tell_of_ending(&self, held: rules::Held, tallier: &mut impl Tallier) {
        if self.content.compiled().versions[held.version].shield.is_some() {
            tallier.shield_ended(held.instance);
        }
    }
}
