//! Playing a battle for the balance lab, which takes the few records that it counts as they are.

use super::super::{Battle, Error, Outcome, Progress, STEPS_IN_A_TRANSACTION, Unit, in_mode};
use super::{Absorption, Held};
use crate::content::{Defined, Definition};
use crate::ids::{DamageTypeId, ResourceId};
use crate::number::Number;
use crate::rules::{self, Condition, Deed, Holding, Log, Record, Standing, World};
use crate::state::Tagged;

/// Hears what happens in a battle. Most methods are the event of that name. They come some steps late, but no unit has
/// come, died or changed team since.
#[allow(missing_docs)]
pub trait Tallier {
    /// One more than the highest number of a unit that it has met.
    fn units_met(&self) -> usize;
    /// In order of number, before anything else is told of the unit.
    fn meet(&mut self, unit: Unit);
    /// For a unit that is alive after the step.
    fn turn_started(&mut self, actor: Unit, can_act: bool);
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
    /// An instance that is not hidden has become active, or has stopped being, so many moments after the last
    /// [`Self::moments_passed`]. These come before the conditions, none of which changes a life before the last of them.
    fn holding(&mut self, unit: Unit, moment: u32, status: Definition, is_gain: bool);
    /// How a unit has been since such a moment. In turns `can_act` is not told.
    fn condition(&mut self, unit: Unit, moment: u32, is_alive: bool, can_act: bool);
    /// Ticks, or the starts of turns.
    fn moments_passed(&mut self, moments: u32);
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
        self.begin_tallying();
        self.tell(tallier);
        let result = self.play_for(tallier);
        self.world.log.is_tallying = false;
        result
    }

    fn begin_tallying(&mut self) {
        self.world.log.clear();
        self.world.log.is_tallying = true;
        let World { state, log, .. } = &mut self.world;
        for unit in state.everyone() {
            log.note_change(unit);
            for instance in state.instances_of(unit).iter().filter(|instance| instance.active) {
                log.note_holding(unit, instance, true);
            }
        }
        in_mode!(self, |engine| engine.note_conditions());
    }

    fn play_for(&mut self, tallier: &mut impl Tallier) -> Result<Outcome, Error> {
        let mut is_batched = self.recording.is_none() && !self.may_be_asked();
        let mut committed = self.steps();
        // Steps that were rolled back with one that failed are played again one at a time, and not told twice.
        let mut told_until = 0;
        loop {
            if let Some(outcome) = self.outcome() {
                return Ok(outcome);
            }
            if is_batched {
                let before = self.steps();
                match self.play_a_stretch(&mut committed) {
                    Ok(waits) => {
                        self.tell(tallier);
                        if !waits {
                            continue;
                        }
                    }
                    Err(Error::Interrupted) => return Err(Error::Interrupted),
                    Err(_) => (is_batched, told_until) = (false, before + 1),
                }
            }
            if let Progress::Waiting(_) = self.step()? {
                return self.run();
            } else if self.steps() >= told_until {
                self.tell(tallier);
            }
        }
    }

    /// Plays until the lab has to look, and tells whether a player or the host has to decide next.
    fn play_a_stretch(&mut self, committed: &mut u64) -> Result<bool, Error> {
        self.world.log.clear();
        // The lab reads a unit's team when it counts a hit.
        let steps = if self.content.compiled().changes_teams { 1 } else { STEPS_IN_A_TRANSACTION };
        let result = self.play_uncommitted(steps);
        let is_young = self.steps() < *committed + u64::from(STEPS_IN_A_TRANSACTION);
        if result == Ok(false) && self.outcome().is_none() && is_young {
            return Ok(false);
        }
        *committed = self.steps();
        self.finish(result)
    }

    #[inline(never)]
    fn tell(&self, tallier: &mut impl Tallier) {
        let Log { records, tallied, .. } = &self.world.log;
        let content = self.content.compiled();
        let state = &self.world.state;
        let met = tallier.units_met();
        if met < state.globals.next_serial as usize {
            let first = state.profiles.partition_point(|profile| (profile.serial as usize) < met);
            state.everyone().skip(first).for_each(|unit| tallier.meet(self.unit_at(unit)));
        }
        for record in records {
            self.tell_of(record, tallier);
        }
        for &(unit, can_act) in &tallied.turns {
            tallier.turn_started(self.unit_at(unit), can_act);
        }
        for &Holding { unit, moment, version, is_gain } in &tallied.holdings {
            if !content.versions[version].hidden {
                let status = content.definition(Defined::Version(version));
                tallier.holding(self.unit_at(unit), moment, status, is_gain);
            }
        }
        for &Condition { unit, moment, is_alive, can_act } in &tallied.conditions {
            tallier.condition(self.unit_at(unit), moment, is_alive, can_act);
        }
        tallier.moments_passed(tallied.moments);
    }

    #[cfg_attr(for_speed, inline(always))]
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
