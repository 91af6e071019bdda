//! Status instances ending: removal, expiry, and going without a sound.

use crate::content::model::{Occasion, Origin, Traits};
use crate::rules::held;
use crate::rules::{Aftermath, AurasHold, Clock, Deed, Engine, Fallible, Loss, Record, Space};
use crate::state::{Instance, Run, Scope, Tagged, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Takes the instances queued since `from` off the scope's target, as one removal.
    #[inline(never)]
    pub fn remove_queued(&mut self, from: usize, loss: Loss, scope: &Scope) -> Fallible {
        let holder = scope.target;
        let end = self.world.work.waiting.len();
        if from == end {
            return Ok(());
        }
        if self.world.log.recording {
            let crate::rules::World { state, work, log } = &mut *self.world;
            let removed = Run { start: log.removed.len() as u32, len: (end - from) as u32 };
            let rows =
                work.waiting[from..].iter().filter_map(|queued| state.find_instance(holder, queued.instance));
            log.removed.extend(rows.map(|row| held(holder, &state.instances.rows[row])));
            log.records.push(Record::StatusRemoved { deed: Deed::of(scope), loss, removed });
        }
        // All go before any is settled, so that none takes over its group just to be removed in turn.
        self.sort_queue(from);
        let first = self.world.work.aftermath.len();
        for place in from..end {
            let Some(row) = self.world.state.find_instance(holder, self.world.work.waiting[place].instance)
            else {
                continue;
            };
            let instance = self.take_instance(holder, row);
            let occasion = Occasion::Removed;
            let other = scope.actor;
            let cause = scope.effect;
            self.world.work.aftermath.push(Aftermath::Ended { holder, instance, occasion, other, cause });
        }
        self.world.work.waiting.truncate(from);
        // What displaces an instance follows up for both, so that a maximum never dips between them.
        self.settle_ended(first, loss != Loss::Displaced)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn take_instance(&mut self, holder: Who, row: usize) -> Instance {
        let instance = self.world.state.take_instance(holder, row);
        if instance.active {
            self.world.log.note_holding(holder, &instance, false);
        }
        instance
    }

    /// Settles the holders of the instances that ended since `first`, once every group has its new leader.
    fn settle_ended(&mut self, first: usize, follows_up: bool) -> Fallible {
        let end = self.world.work.aftermath.len();
        for electing in [true, false].into_iter().filter(|&electing| electing || follows_up) {
            for place in first..end {
                let Aftermath::Ended { holder, instance, .. } = self.world.work.aftermath[place] else {
                    continue;
                };
                let status = &self.content.versions[instance.version];
                if electing { self.refresh_unit(holder, status)? } else { self.follow_up(holder, status)? }
            }
        }
        Ok(())
    }

    /// Ends an instance whose time has run out. Its reactions are left in the aftermath.
    #[cfg_attr(for_speed, inline(always))]
    pub fn expire(&mut self, holder: Who, row: usize) -> Fallible {
        let status = self.status_at(row);
        let instance = self.take_instance(holder, row);
        self.record(|_| Record::StatusExpired(held(holder, &instance)));
        let occasion = Occasion::Expired;
        // Most have no trigger to fire and no numbers to release.
        if status.summary.traits.has_any(Traits::on(occasion)) || status.summary.extras > 0 {
            let other = instance.source;
            let cause = Tagged::Nothing;
            self.world.work.aftermath.push(Aftermath::Ended { holder, instance, occasion, other, cause });
        }
        let result = self.settle(holder, status);
        self.blame(result, Some(Origin::Status(instance.version)), holder)
    }

    /// Takes an instance off with no event and no reaction. The caller [watches](Self::watch) the holder afterwards.
    pub fn discard(&mut self, holder: Who, row: usize) -> Fallible {
        let status = self.status_at(row);
        let instance = self.take_instance(holder, row);
        self.world.work.auras_hold = AurasHold::NoLonger;
        self.world.state.numbers.release(Run { start: instance.extras, len: status.summary.extras });
        let result = self.refresh_unit(holder, status);
        self.blame(result, Some(Origin::Status(instance.version)), holder)
    }
}
