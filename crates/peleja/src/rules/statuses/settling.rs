//! Keeping a unit in step with its instances: which are active, its stored stats, and what depends on those.

use crate::content::model::{Occasion, OnMaxChange, StatusDef, Traits};
use crate::ids::{StatId, TagId};
use crate::number::{Number, Time};
use crate::rules::{AurasHold, Clock, Engine, Fallible, Space, View};
use crate::state::{Instance, Life, State, Who};

impl View<'_> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn traits_of_instances(&self, holder: Who) -> Traits {
        self.state.instances_of(holder).iter().fold(Traits::NONE, |all, held| match held.active {
            true => all | self.content.versions[held.version].summary.traits,
            false => all | Traits::HAS_RIVALS,
        })
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// To be called when an instance of `status` has come, gone or changed.
    #[cfg_attr(for_speed, inline(always))]
    pub fn settle(&mut self, holder: Who, status: &StatusDef) -> Fallible {
        self.refresh_unit(holder, status)?;
        self.follow_up(holder, status)
    }

    /// Brings the unit's own rows up to date. It runs no effects.
    #[inline(never)]
    pub fn refresh_unit(&mut self, holder: Who, status: &StatusDef) -> Fallible {
        let has_new_leader = status.group.is_some_and(|group| self.activate_strongest(holder, group));
        let before = self.world.state.units[holder].traits;
        let own = if before.has_any(Traits::COMMANDER | Traits::on(Occasion::HitTaken)) {
            self.original_kind(holder).own_traits() | self.kind(holder).form_traits()
        } else {
            Traits::NONE
        };
        let traits = own | self.view().traits_of_instances(holder);
        if C::FACTS.is_realtime && (before | traits).has_any(Traits::CONSTRAINS) {
            self.world.log.note_change(holder);
        }
        if self.content.traits.has_any(Traits::AURA) {
            self.note_for_auras(status, has_new_leader.then_some(traits | before));
        }
        const HAS_CONSEQUENCES: Traits = Traits::any_of(&[Traits::UNTARGETABLE, Traits::ANY_LIVE_STAT]);
        if before.only(HAS_CONSEQUENCES) != traits.only(HAS_CONSEQUENCES) {
            self.change_traits(holder, before, traits)?;
        } else if traits != before {
            self.world.state.units[holder].traits = traits;
        }
        for &stat in &status.summary.stats {
            self.store_stat(holder, stat)?;
        }
        if has_new_leader || status.joins_source || !status.abilities.is_empty() {
            self.refresh_the_rest(holder, status, has_new_leader)?;
        }
        Ok(())
    }

    /// `rivals` are the holder's traits before and after, if another instance of the status's group has taken over.
    #[inline(never)]
    fn note_for_auras(&mut self, status: &StatusDef, rivals: Option<Traits>) {
        const BEARS_ON_AURAS: Traits =
            Traits::any_of(&[Traits::AURA, Traits::IMMUNITY, Traits::UNTARGETABLE]);
        let changed = status.summary.traits | rivals.unwrap_or_default();
        self.world.work.auras_changed |= changed.has_any(Traits::AURA);
        // On a map a status may have its holder fly, and so leave its terrain.
        if changed.has_any(BEARS_ON_AURAS) || self.world.state.map.is_some() {
            self.world.work.auras_hold = AurasHold::NoLonger;
        }
    }

    #[inline(never)]
    fn change_traits(&mut self, holder: Who, before: Traits, traits: Traits) -> Fallible {
        match (before.has_any(Traits::UNTARGETABLE), traits.has_any(Traits::UNTARGETABLE)) {
            (true, false) => C::reappearing(self, holder),
            (false, true) => self.clock.target_lost(holder),
            _ => {}
        }
        self.world.state.units[holder].traits = traits;
        // A stat was not kept up to date while it was live.
        if before.only(Traits::ANY_LIVE_STAT) != traits.only(Traits::ANY_LIVE_STAT) {
            let stats = self.content.stats.iter().map(|(stat, _)| stat);
            for stat in stats.filter(|&stat| before.has_any(Traits::live_stat(stat))) {
                self.store_stat(holder, stat)?;
            }
        }
        Ok(())
    }

    /// The stats of the status's rivals, the unit's abilities and its team.
    #[inline(never)]
    fn refresh_the_rest(&mut self, holder: Who, status: &StatusDef, has_new_leader: bool) -> Fallible {
        let mut lends = !status.abilities.is_empty();
        for row in self.world.state.instance_rows(holder).filter(|_| has_new_leader) {
            let rival = self.status_at(row);
            lends |= !rival.abilities.is_empty();
            for &stat in rival.summary.stats.iter().filter(|_| rival.group == status.group) {
                self.store_stat(holder, stat)?;
            }
        }
        if lends {
            self.settle_abilities(holder)?;
        }
        if status.joins_source || has_new_leader { self.follow_charms(holder) } else { Ok(()) }
    }

    /// Makes the strongest of a group its only active instance, and tells whether that changed any.
    #[inline(never)]
    fn activate_strongest(&mut self, holder: Who, group: TagId) -> bool {
        let state = &self.world.state;
        let content = self.content;
        let mut leader = (Number(i64::MIN), usize::MAX);
        let mut members = 0;
        let mut resting = false;
        for (row, instance) in state.instance_rows(holder).zip(state.instances_of(holder)) {
            let status = &content.versions[instance.version];
            if status.group == Some(group) {
                let strength = self.view().strength_of(instance);
                if members == 0 || strength > leader.0 {
                    leader = (strength, row);
                }
                members += 1;
                resting |= !instance.active;
            }
        }
        if members < 2 && !resting {
            return false;
        }
        let mut changed = false;
        for row in state.instance_rows(holder) {
            if self.status_at(row).group == Some(group)
                && self.world.state.instances.rows[row].active != (row == leader.1)
            {
                self.world.state.instances.rows[row].active = row == leader.1;
                self.world.log.note_holding(holder, &self.world.state.instances.rows[row], row == leader.1);
                changed = true;
            }
        }
        changed
    }

    #[inline(never)]
    pub fn store_stat(&mut self, unit: Who, stat: StatId) -> Fallible {
        self.clock.fitness_changed(unit);
        let view = self.view();
        if let Some(stored) = view.kept_stat(unit, stat) {
            let value = view.derive_stat(unit, stat, None, &mut ())?;
            if value != stored {
                self.world.state.store_stat(unit, stat, value);
                if stat == StatId::AGILITY {
                    let needed = &mut self.world.state.globals.tallies.agility_to_outpace;
                    *needed = (*needed).min(self.content.rules.agility_to_outpace(value));
                } else if stat == StatId::RADIUS {
                    self.forget_derived();
                    let flights = &mut self.world.state.flights;
                    flights
                        .write_range(0..flights.len())
                        .iter_mut()
                        .for_each(|flight| flight.cruises_until = Time::ZERO);
                }
            }
        }
        Ok(())
    }

    /// Applies what follows from a change to `status` on the unit, which may be its death.
    #[cfg_attr(for_speed, inline(always))]
    pub fn follow_up(&mut self, holder: Who, status: &StatusDef) -> Fallible {
        let state = &self.world.state;
        let summary = &status.summary;
        let volatile = (state.units[holder].traits | summary.traits).has_any(Traits::VOLATILE);
        self.world.work.disturbed |= summary.sways_conduct;
        let sways = summary.sways_conduct && state.globals.tallies.anyone_has_abilities;
        if sways || volatile || summary.moves_a_maximum || status.group.is_some() {
            self.review(holder, status, volatile)?;
        }
        if status.downed { self.check_lifeline(holder) } else { Ok(()) }
    }

    #[inline(never)]
    fn review(&mut self, holder: Who, status: &StatusDef, volatile: bool) -> Fallible {
        // Another of the group may have taken over or given way, with components of its own.
        let rival = |held: &Instance| {
            let other = &self.content.versions[held.version];
            other.group == status.group && !std::ptr::eq(other, status)
        };
        let rivals = status.group.is_some() && self.world.state.instances_of(holder).iter().any(rival);
        let armed = self.world.state.profiles[holder].abilities > 0;
        if self.world.state.units[holder].life == Life::Awaited {
            return Ok(());
        } else if armed {
            self.note_freedom(holder, status.summary.traits);
        }
        if rivals || volatile || status.summary.moves_a_maximum {
            self.watch(holder)
        } else if armed && status.summary.sways_conduct {
            self.review_conduct(holder)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn note_freedom(&mut self, unit: Who, changed: Traits) {
        if changed.has_any(Traits::CONSTRAINS) {
            C::constraints_changed(self.world, unit);
        }
    }

    /// Checks everything on a unit that follows from its stats and constraints.
    pub fn watch(&mut self, unit: Who) -> Fallible {
        if C::FACTS.is_realtime {
            self.world.log.note_change(unit);
        }
        for def in self.resources_of(unit) {
            if def.on_max_change != OnMaxChange::Keep {
                self.follow_maximum(unit, def)?;
            }
            self.clamp_resource(unit, def.resource)?;
        }
        self.review_conduct(unit)
    }

    /// Watches the units on which something may have changed with no instance coming or going.
    #[cfg_attr(for_speed, inline(always))]
    pub fn watch_volatile(&mut self) -> Fallible {
        if self.content.traits.has_any(Traits::VOLATILE) { self.watch_each_volatile() } else { Ok(()) }
    }

    #[inline(never)]
    fn watch_each_volatile(&mut self) -> Fallible {
        let is_volatile = |state: &State, unit: Who| {
            state.units[unit].traits.has_any(Traits::VOLATILE) && state.units[unit].life != Life::Awaited
        };
        self.for_each_where(is_volatile, |engine, unit| engine.with_reactions(|engine| engine.watch(unit)))
    }

    #[inline]
    fn review_conduct(&mut self, unit: Who) -> Fallible {
        if !self.world.state.is_alive(unit) {
            return Ok(());
        }
        C::follow_attack_speed(self, unit)?;
        C::reconsider(self, unit);
        if self.world.state.units[unit].traits.has_any(Traits::CONSTRAINS) {
            self.enforce_constraints(unit)?;
        }
        Ok(())
    }

    /// Has a unit look again at what it should do.
    #[inline]
    pub fn wake_up(&mut self, unit: Who) {
        self.world.work.disturbed = true;
        let state = &mut self.world.state;
        let wake =
            if state.intents[unit].is_busy() { state.activities[unit].timer.due() } else { Time::ZERO };
        if state.intents[unit].wake != wake {
            state.intents[unit].wake = wake;
        }
        C::replan(self, unit);
    }
}
