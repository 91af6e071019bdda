//! Auras: statuses that units have for as long as they are in reach.

use super::{Arena, Engine, Fallible, Search};
use crate::content::model::{Aura, Identity, Origin, Traits};
use crate::ids::StatusId;
use crate::state::{Given, Instance, Scope, Who};

/// A status that an aura wants a unit to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grant {
    holder: Who,
    status: StatusId,
    source: Who,
}

impl<A: Arena> Engine<'_, A> {
    #[inline(always)]
    pub fn settle_auras(&mut self) -> Fallible {
        if self.content.traits.has_any(Traits::AURA) {
            self.with_reactions(Self::spread_auras)?;
        }
        Ok(())
    }

    fn spread_auras(&mut self) -> Fallible {
        self.world.work.grants.clear();
        for source in self.world.state.everyone() {
            if !self.world.state.units[source].traits.has_any(Traits::AURA)
                || !self.world.state.is_alive(source)
            {
                continue;
            }
            for row in self.world.state.instance_rows(source) {
                let instance = self.world.state.instances.rows[row];
                for aura in self.status_at(row).auras.iter().filter(|_| instance.active) {
                    let result = self.collect_grants(source, &instance, aura);
                    self.blame(result, Some(Origin::Status(instance.version)), source)?;
                }
            }
        }
        self.world.work.grants.sort_unstable();
        let mut from = 0;
        for holder in self.world.state.everyone() {
            let count =
                self.world.work.grants[from..].iter().take_while(|grant| grant.holder == holder).count();
            self.match_grants(holder, from..from + count)?;
            from += count;
        }
        Ok(())
    }

    fn collect_grants(&mut self, source: Who, instance: &Instance, aura: &Aura) -> Fallible {
        let (holder, anchor) = (source, source);
        let mut scope = Scope {
            holder,
            anchor,
            source: instance.source,
            instance: instance.id,
            ..Scope::of(source, source)
        };
        let within = aura.radius.as_ref().map(|radius| self.view().value(radius, &scope)).transpose()?;
        let search = Search {
            seeker: source,
            side: aura.reach.side,
            around: self.world.state.positions[source],
            within,
        };
        let from = self.gather_reachable(search, &aura.reach.filter, &mut scope)?;
        let tags = &self.content.versions[self.content.statuses[aura.status]].tags;
        self.spend((self.world.work.picked.len() - from) as u32)?;
        for place in from..self.world.work.picked.len() {
            let holder = self.world.work.picked[place];
            if !self.view().is_immune(holder, tags) {
                self.world.work.grants.push(Grant { holder, status: aura.status, source });
            }
        }
        self.world.work.picked.truncate(from);
        Ok(())
    }

    /// Adds before it takes away, so that passing from one aura to another never lowers a maximum.
    fn match_grants(&mut self, holder: Who, grants: std::ops::Range<usize>) -> Fallible {
        for place in grants.clone() {
            let Grant { status, source, .. } = self.world.work.grants[place];
            let version = self.content.statuses[status];
            let per_source = self.content.versions[version].per_source;
            let serves = |instance: &Instance| {
                instance.given == Given::ByAura
                    && self.content.versions[instance.version].is(status)
                    && (instance.source == source || !per_source && self.is_granted(instance, grants.clone()))
            };
            if self.world.state.is_alive(holder) && !self.world.state.instances_of(holder).iter().any(serves)
            {
                self.put_on_silently(version, source, holder, Given::ByAura)?;
            }
        }
        loop {
            let lapsed = |instance: &Instance| {
                instance.given == Given::ByAura && !self.is_granted(instance, grants.clone())
            };
            let Some(place) = self.world.state.instances_of(holder).iter().position(lapsed) else {
                return Ok(());
            };
            self.discard(holder, self.world.state.instance_rows(holder).start + place)?;
        }
    }

    fn is_granted(&self, instance: &Instance, grants: std::ops::Range<usize>) -> bool {
        let Identity::Status(status) = self.content.versions[instance.version].identity else { return false };
        let key = (status, instance.source);
        self.world.work.grants[grants]
            .binary_search_by_key(&key, |grant| (grant.status, grant.source))
            .is_ok()
    }
}
