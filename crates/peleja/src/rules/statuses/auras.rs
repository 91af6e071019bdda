//! Auras: statuses that units have for as long as they are in reach.

use std::ops::Range;

use crate::content::model::{Aura, Origin, Side, StatusDef, Traits};
use crate::ids::StatusId;
use crate::limits;
use crate::rules::{Clock, Engine, Fallible, Limit, Search, Space, View, World};
use crate::state::{Given, Instance, Life, Scope, State, Who};

/// A status that an aura wants a unit to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grant {
    /// The holder's place in battle order, and then this grant's among all as they were found.
    order: (u64, u32),
    status: StatusId,
    source: Who,
}

/// An aura that reaches the same units whichever of a team has it, and gives each one instance for all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blanket {
    source: Who,
    status: StatusId,
    side: Side,
}

/// For how long settling the auras again would change nothing. A change of life, team or aura ends it at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AurasHold {
    #[default]
    NoLonger,
    UntilAMove,
    Anywhere,
}

impl AurasHold {
    #[inline]
    pub fn moved(&mut self) {
        if *self == Self::UntilAMove {
            *self = Self::NoLonger;
        }
    }
}

impl StatusDef {
    /// Where sources can differ in strength each has an instance, so that the strongest counts.
    fn is_granted_by_each_source(&self) -> bool {
        self.per_source || self.varies_in_strength()
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    #[inline]
    pub fn settle_auras(&mut self) -> Fallible {
        if self.content.traits.has_any(Traits::AURA) {
            if self.world.work.auras_hold == AurasHold::NoLonger {
                self.settle_auras_anew()?;
            }
            // It counts for the battle's work alone, and alike whether it was skipped or not.
            self.world.work.granted +=
                i64::from(self.world.work.reached_by_auras / limits::LOOKS_FOR_ONE_WORK);
        }
        Ok(())
    }

    #[inline(never)]
    fn settle_auras_anew(&mut self) -> Fallible {
        self.world.work.auras_hold = match self.world.state.map {
            _ if self.world.work.no_shortcuts => AurasHold::NoLonger,
            Some(_) => AurasHold::UntilAMove,
            None => AurasHold::Anywhere,
        };
        self.with_reactions(|engine| {
            engine.world.work.reached_by_auras = engine.grant_and_withdraw(None)?;
            Ok(())
        })
    }

    /// Settles them in the middle of a step. Content has no say in how often, so little of it counts as work.
    pub fn settle_auras_early(&mut self) -> Fallible {
        self.settle_auras_anew()?;
        self.world.work.auras_changed = false;
        self.spend(self.world.work.reached_by_auras / limits::EARLY_AURAS_FOR_ONE_WORK)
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
        let reached = self.grant_and_withdraw(newcomers)?;
        self.spend(reached)
    }

    fn grant_and_withdraw(&mut self, newcomers: Option<&Range<usize>>) -> Fallible<u32> {
        let first = self.world.work.grants.len();
        let most = limits::work_in_a_step(self.world.state.globals.tallies.living);
        let mut reached = 0;
        let radiates = |state: &State, unit: Who| {
            state.units[unit].traits.has_any(Traits::AURA) && state.units[unit].life == Life::Alive
        };
        self.for_each_where(radiates, |engine, source| {
            for row in engine.world.state.instance_rows(source) {
                let instance = engine.world.state.instances.rows[row];
                for aura in engine.status_at(row).auras.iter().filter(|_| instance.active) {
                    let result =
                        engine.collect_grants(source, &instance, aura, newcomers).and_then(|count| {
                            reached += count;
                            if i64::from(reached) > most { Err(Limit::Work.into()) } else { Ok(()) }
                        });
                    engine.blame(result, Some(Origin::Status(instance.version)), source)?;
                }
            }
            Ok(())
        })?;
        if !self.world.work.repeated_blankets.is_empty() {
            self.world.work.repeated_blankets.sort_unstable_by_key(|blanket| blanket.source);
            match newcomers {
                Some(newcomers) => self.for_each_picked(newcomers, Self::renew_repeated_grants)?,
                None => self.for_each_where(State::is_alive, Self::renew_repeated_grants)?,
            }
        }
        self.world.work.blankets.clear();
        self.world.work.repeated_blankets.clear();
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
        Ok(reached)
    }

    /// Tells how many units the aura reached.
    fn collect_grants(
        &mut self,
        source: Who,
        instance: &Instance,
        aura: &Aura,
        newcomers: Option<&Range<usize>>,
    ) -> Fallible<u32> {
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
        let holds = self.view().how_long_it_holds(aura);
        self.world.work.auras_hold = self.world.work.auras_hold.min(holds);
        let status = &self.content.versions[self.content.statuses[aura.status]];
        if holds == AurasHold::Anywhere
            && !status.is_granted_by_each_source()
            && self.is_repeated(Blanket { source, status: aura.status, side: aura.reach.side })
        {
            return Ok(0);
        }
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
        let reached = (self.world.work.picked.len() - from) as u32;
        for place in from..self.world.work.picked.len() {
            self.grant(self.world.work.picked[place], aura.status, source);
        }
        self.world.work.picked.truncate(from);
        Ok(reached)
    }

    /// Lists a blanket, and tells whether a teammate's has covered its units already.
    fn is_repeated(&mut self, blanket: Blanket) -> bool {
        let World { state, work, .. } = &mut *self.world;
        let is_of_the_team =
            |other: &&Blanket| state.units[other.source].team == state.units[blanket.source].team;
        // Sources come in battle order, so a team's are together.
        let mut of_the_team = work.blankets.iter().rev().take_while(is_of_the_team);
        let is_repeated =
            of_the_team.any(|other| (other.status, other.side) == (blanket.status, blanket.side));
        if is_repeated { &mut work.repeated_blankets } else { &mut work.blankets }.push(blanket);
        is_repeated
    }

    /// A unit keeps an instance for as long as its own source's aura reaches it.
    fn renew_repeated_grants(&mut self, holder: Who) -> Fallible {
        for row in self.world.state.instance_rows(holder) {
            let Instance { source, given, .. } = self.world.state.instances.rows[row];
            let view = self.view();
            let repeated = &view.work.repeated_blankets;
            let from = repeated.partition_point(|blanket| blanket.source < source);
            let mut its_own = repeated[from..].iter().take_while(|blanket| blanket.source == source);
            let reaches = |blanket: &&Blanket| {
                self.status_at(row).is(blanket.status)
                    && blanket.side.admits(view.state.camp_of(source), view.state.units[holder].team)
                    && !view.is_hidden_from(source, holder)
            };
            if let Some(&Blanket { status, .. }) = its_own.find(reaches).filter(|_| given == Given::ByAura) {
                self.grant(holder, status, source);
            }
        }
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
            let per_source = def.is_granted_by_each_source();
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

impl View<'_> {
    fn how_long_it_holds(&self, aura: &Aura) -> AurasHold {
        match &aura.radius {
            _ if aura.reach.filter.is_some() => AurasHold::NoLonger,
            None => AurasHold::Anywhere,
            Some(radius) if radius.constant().is_none() => AurasHold::NoLonger,
            Some(_) if !self.state.space.has_distances => AurasHold::Anywhere,
            Some(_) if self.has_live_radii() => AurasHold::NoLonger,
            Some(_) => AurasHold::UntilAMove,
        }
    }
}
