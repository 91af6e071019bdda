//! Putting items on and taking them off in the middle of a battle.

use crate::content::model::{Identity, Occasion, Traits};
use crate::ids::ItemId;
use crate::rules::{Aftermath, Clock, Deed, Engine, Fallible, Record, Space};
use crate::state::{Given, Who};

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// A swap is one change, so that no maximum dips between the two items.
    pub fn equip_item(&mut self, deed: Deed, item: ItemId) -> Fallible {
        let holder = deed.target;
        let version = self.content.items[item];
        let incoming = &self.content.versions[version];
        for row in self.world.state.instance_rows(holder).rev() {
            if incoming.slot.is_some() && self.status_at(row).slot == incoming.slot {
                self.take_off(deed, row)?;
            }
        }
        self.record(|_| Record::Equipped(deed, version));
        self.put_on_silently(version, holder, holder, Given::AsItem, 1)?;
        if self.world.state.is_alive(holder) && incoming.summary.traits.has_any(Traits::on(Occasion::Applied))
        {
            let instance = self.world.state.globals.last_instance;
            self.world.work.aftermath.push(Aftermath::Applied { holder, instance, cause: deed.effect });
        }
        self.after_gear_change(holder)
    }

    /// Of several copies, it takes the oldest.
    pub fn unequip_item(&mut self, deed: Deed, item: ItemId) -> Fallible {
        let mut rows = self.world.state.instance_rows(deed.target);
        let Some(row) = rows.find(|&row| self.status_at(row).identity == Identity::Item(item)) else {
            return Ok(());
        };
        self.take_off(deed, row)?;
        self.after_gear_change(deed.target)
    }

    fn take_off(&mut self, deed: Deed, row: usize) -> Fallible {
        let holder = deed.target;
        let item = self.status_at(row);
        let version = self.world.state.instances.rows[row].version;
        self.record(|_| Record::Unequipped(deed, version));
        if !self.world.state.is_alive(holder) {
            return self.discard(holder, row);
        }
        let instance = self.world.state.take_instance(holder, row);
        let Deed { actor: other, effect: cause, .. } = deed;
        let occasion = Occasion::Removed;
        self.world.work.aftermath.push(Aftermath::Ended { holder, instance, occasion, other, cause });
        self.refresh_unit(holder, item)
    }

    pub(super) fn after_gear_change(&mut self, unit: Who) -> Fallible {
        if self.world.state.is_alive(unit) {
            self.note_freedom(unit, Traits::CONSTRAINS);
            // It may have gained or lost a catalyst.
            self.wake_up(unit);
        }
        self.watch(unit)
    }
}
