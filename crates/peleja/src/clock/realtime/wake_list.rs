//! What one tick's movement pass learns about the next, so that units standing still cost almost nothing.
//!
//! All of it is a shortcut: with none of it, a tick looks at every unit and comes to the same result.

use crate::content::model::Traits;
use crate::ids::{DenseId, StatId};
use crate::number::Time;
use crate::rules::View;
use crate::state::{BLOCK, Changes, Intent, Life, Who, mask_of, places_in};

#[derive(Clone, Debug, Default)]
pub(super) struct WakeList {
    /// Masks of every unit that may have something to release or decide in the next tick, if `is_complete`.
    pub awake: Vec<u64>,
    pub is_complete: bool,
    /// Masks of those whose distances need measuring: they have walked or decided, or their targets have moved.
    pub to_measure: Vec<u64>,
    /// The units whose targets may have been lost in this tick.
    pub lost_targets: Vec<Who>,
    changes: Vec<Changes>,
    /// The union of `changes`.
    all_changes: Changes,
    /// False if something has happened that `changes` may lack.
    is_informed: bool,
}

#[inline]
fn include(masks: &mut [u64], unit: Who) {
    if let Some(mask) = masks.get_mut(unit.index() / BLOCK) {
        *mask |= 1 << (unit.index() % BLOCK);
    }
}

#[inline(never)]
fn waking_by(intents: &[Intent], time: Time) -> u64 {
    mask_of(intents, |intent| intent.wake <= time)
}

#[inline(never)]
fn hearing_of(intents: &[Intent], changes: &[Changes]) -> u64 {
    let Some(last) = changes.len().checked_sub(1) else { return 0 };
    // One with no target reads the last unit's, which at worst costs it a look.
    mask_of(intents, |intent| changes[intent.target.index().min(last)].matters_to(intent.doing))
}

impl WakeList {
    #[inline]
    pub fn distrust(&mut self) {
        self.is_complete = false;
        self.is_informed = false;
    }

    #[inline]
    pub fn mark_awake(&mut self, unit: Who) {
        include(&mut self.awake, unit);
    }

    #[inline]
    pub fn mark_to_measure(&mut self, unit: Who) {
        include(&mut self.to_measure, unit);
    }

    #[inline]
    pub fn tell(&mut self, unit: Who, item: Changes) {
        self.all_changes.add(item);
        match self.changes.get_mut(unit.index()) {
            Some(changes) => changes.add(item),
            None => self.is_informed = false,
        }
    }

    /// Of each unit since the last movement pass began, or nothing if some may be missing.
    #[inline]
    pub fn changes(&self) -> &[Changes] {
        if self.is_informed { &self.changes } else { &[] }
    }

    /// Finds who needs measuring, who has lost a target, and who wakes by `next`. The news is then old.
    #[cfg_attr(for_speed, inline(always))]
    pub fn take(&mut self, view: &View, next: Time) {
        let intents = &*view.state.intents;
        let radii_vary = view.content.traits.has_any(Traits::live_stat(StatId::RADIUS));
        if !self.is_informed || self.changes.len() != intents.len() || radii_vary || view.work.no_shortcuts {
            self.assume_the_worst(view);
        }
        self.lost_targets.clear();
        let changes = self.changes.as_slice();
        for block in 0..self.awake.len() {
            let intents = &intents[block * BLOCK..intents.len().min((block + 1) * BLOCK)];
            self.awake[block] = waking_by(intents, next);
            if self.all_changes == Changes::default() {
                continue;
            }
            let heard = hearing_of(intents, changes);
            self.to_measure[block] |= heard;
            for place in places_in(if self.all_changes.has(Changes::LOST) { heard } else { 0 }) {
                if changes[intents[place].target.index().min(changes.len() - 1)].has(Changes::LOST) {
                    self.awake[block] |= 1 << place;
                    self.lost_targets.push(Who::at(block * BLOCK + place));
                }
            }
        }
        // Something may have been moved after the projectiles flew, and they have yet to hear of it.
        let left = if self.is_informed { Changes::default() } else { Changes::MOVED };
        if std::mem::replace(&mut self.all_changes, left) != Changes::default() {
            self.changes.fill(left);
        }
        self.is_complete = !view.work.no_shortcuts;
        self.is_informed = !view.work.no_shortcuts;
    }

    /// Adds those who have been woken, or have lost their targets, since the movement pass.
    #[inline(never)]
    pub fn add_the_woken(&mut self, view: &View) {
        let intents = &*view.state.intents;
        let time = view.state.globals.time;
        self.is_complete &= self.changes.len() == intents.len()
            && !view.content.traits.has_any(Traits::live_stat(StatId::RADIUS));
        if !self.is_complete {
            return;
        }
        let any_lost = self.all_changes.has(Changes::LOST);
        for (intents, awake) in intents.chunks(BLOCK).zip(&mut self.awake) {
            *awake |= waking_by(intents, time);
            if any_lost {
                *awake |= mask_of(intents, |intent| {
                    self.changes.get(intent.target.index()).is_some_and(|changes| changes.has(Changes::LOST))
                });
            }
        }
    }

    #[inline(never)]
    fn assume_the_worst(&mut self, view: &View) {
        let units = &*view.state.units;
        self.changes.clear();
        self.changes.extend(units.iter().map(|unit| {
            let mut changes = Changes::MOVED;
            if unit.life != Life::Alive || unit.traits.has_any(Traits::UNTARGETABLE) {
                changes.add(Changes::LOST);
            }
            changes
        }));
        self.awake.resize(units.len().div_ceil(BLOCK), 0);
        self.to_measure.clear();
        self.to_measure.resize(self.awake.len(), 0);
        self.all_changes.add(Changes::MOVED);
        self.all_changes.add(Changes::LOST);
    }
}
