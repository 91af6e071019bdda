//! Auras: statuses that units have for as long as they are in reach.

use std::ops::Range;

use crate::content::model::{Aura, Origin, Traits};
use crate::ids::StatusId;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Search, Space};
use crate::state::{Given, Instance, Life, Scope, State, Who};

/// A status that an aura wants a unit to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grant {
    /// The holder's place in battle order, and then this grant's among all as they were found.
    order: (u64, u32),
    status: StatusId,
    source: Who,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline]
    pub fn settle_auras(&mut self) -> Fallible {
        if self.content.traits.has_any(Traits::AURA) {
            self.with_reactions(|engine| engine.spread_auras(None))?;
        }
        Ok(())
    }

    /// Settles them in the middle of a step. Content has no say in how often, so little of it counts as work.
    pub fn settle_auras_early(&mut self) -> Fallible {
        let budget = self.world.work.budget;
        self.settle_auras()?;
        let work = &mut self.world.work;
        work.budget = budget - (budget - work.budget) / limits::EARLY_AURAS_FOR_ONE_WORK;
        work.auras_changed = false;
        Ok(())
    }

    /// Ends at once the auras of a unit that has died or left.
    pub fn withdraw_auras(&mut self, source: Who) -> Fallible {
        let state = &self.world.state;
        let is_its = |held: &Instance| held.given == Given::ByAura && held.source == source;
        let has_one = |unit| state.is_alive(unit) && state.instances_of(unit).iter().any(is_its);
        if state.everyone().any(has_one) { self.settle_auras_early() } else { Ok(()) }
    }

    /// Gives everyone, or only the picked `newcomers`, the statuses of just the auras that reach them.
    pub fn spread_auras(&mut self, newcomers: Option<&Range<usize>>) -> Fallible {
        let first = self.world.work.grants.len();
        let radiates = |state: &State, unit: Who| {
            state.units[unit].traits.has_any(Traits::AURA) && state.units[unit].life == Life::Alive
        };
        self.for_each_where(radiates, |engine, source| {
            for row in engine.world.state.instance_rows(source) {
                let instance = engine.world.state.instances.rows[row];
                for aura in engine.status_at(row).auras.iter().filter(|_| instance.active) {
                    let result = engine.collect_grants(source, &instance, aura, newcomers);
                    engine.blame(result, Some(Origin::Status(instance.version)), source)?;
                }
            }
            Ok(())
        })?;
        match newcomers {
            _ if self.world.state.map.is_none() => {}
            Some(newcomers) => self.for_each_picked(newcomers, Self::collect_terrains)?,
            None => self.for_each_where(State::is_alive, Self::collect_terrains)?,
        }
        self.world.work.grants[first..].sort_unstable_by_key(|grant| grant.order);
        let mut from = first;
        let settle = |engine: &mut Self, holder| {
            let order = engine.world.state.order_of(holder);
            let count =
                engine.world.work.grants[from..].iter().take_while(|grant| grant.order.0 == order).count();
            from += count;
            engine.match_grants(holder, from - count..from)
        };
        match newcomers {
            Some(newcomers) => self.for_each_picked(newcomers, settle)?,
            None => self.for_each_where(State::is_alive, settle)?,
        }
        self.world.work.grants.truncate(first);
        Ok(())
    }

    fn collect_grants(
        &mut self,
        source: Who,
        instance: &Instance,
        aura: &Aura,
        newcomers: Option<&Range<usize>>,
    ) -> Fallible {
        let holder = source;
        let anchor = source;
        let mut scope = Scope {
            holder,
            anchor,
            source: instance.source,
            instance: instance.id,
            ..Scope::of(source, source)
        };
        let within = aura.radius.as_ref().map(|radius| self.view().value(radius, &scope)).transpose()?;
        let within = within.map(|radius| self.world.state.space.cells(radius));
        let search = Search {
            seeker: source,
            side: aura.reach.side,
            around: self.world.state.positions[source],
            within,
        };
        let from = self.world.work.picked.len();
        if let Some(newcomers) = newcomers {
            self.world.work.picked.extend_from_within(newcomers.clone());
            self.keep_picked(from, |view, unit| view.finds(search, unit))?;
        } else {
            self.gather(search)?;
        }
        self.keep_reachable(from, search, &aura.reach.filter, &mut scope)?;
        self.spend((self.world.work.picked.len() - from) as u32)?;
        for place in from..self.world.work.picked.len() {
            self.grant(self.world.work.picked[place], aura.status, source);
        }
        self.world.work.picked.truncate(from);
        Ok(())
    }

    /// A unit is the source of the terrains that it stands on.
    fn collect_terrains(&mut self, unit: Who) -> Fallible {
        self.view().terrains_under(unit).into_iter().for_each(|terrain| self.grant(unit, terrain, unit));
        Ok(())
    }

    fn grant(&mut self, holder: Who, status: StatusId, source: Who) {
        if !self.view().is_immune(holder, &self.content.versions[self.content.statuses[status]].tags) {
            let order = (self.world.state.order_of(holder), self.world.work.grants.len() as u32);
            self.world.work.grants.push(Grant { order, status, source });
        }
    }

    /// It is all one change, so that passing from one aura to another never lowers a maximum.
    fn match_grants(&mut self, holder: Who, grants: Range<usize>) -> Fallible {
        C::regenerate_until_now(self, holder)?;
        if !self.world.state.is_alive(holder) {
            return Ok(());
        }
        let mut changed = None;
        let mut note = |traits: Traits| changed = Some(traits | changed.unwrap_or_default());
        for row in self.world.state.instance_rows(holder).rev() {
            let held = &self.world.state.instances.rows[row];
            let is_its = |grant: &Grant| grant.source == held.source && self.status_at(row).is(grant.status);
            if held.given == Given::ByAura && !self.world.work.grants[grants.clone()].iter().any(is_its) {
                note(self.status_at(row).summary.traits);
                self.discard(holder, row)?;
            }
        }
        for place in grants {
            let Grant { status, source, .. } = self.world.work.grants[place];
            let version = self.content.statuses[status];
            let def = &self.content.versions[version];
            // Where sources can differ in strength each has an instance, so that the strongest counts.
            let per_source = def.per_source || def.varies_in_strength();
            let serves = |held: &Instance| {
                held.given == Given::ByAura
                    && self.content.versions[held.version].is(status)
                    && (held.source == source || !per_source)
            };
            if !self.world.state.instances_of(holder).iter().any(serves) && self.world.state.is_alive(source)
            {
                note(def.summary.traits);
                self.put_on_silently(version, source, holder, Given::ByAura, def.default_stacks)?;
            }
        }
        let Some(traits) = changed.filter(|_| !self.world.work.outfitting) else { return Ok(()) };
        self.note_freedom(holder, traits);
        self.watch(holder)
    }
}
