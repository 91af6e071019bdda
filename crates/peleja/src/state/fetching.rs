//! Reading rows just before they are needed. The rules visit units in a drawn order, and in a battle too large for
//! the cache each visit would wait for memory several times over. Loads that depend on nothing wait together.

use std::hint::black_box;

use super::{State, Who};
use crate::ids::{ResourceId, StatId};

/// Enough to keep the memory busy, and few enough to stay in the nearest cache.
pub(crate) const FETCHED_TOGETHER: usize = 32;
/// The tables of a battle up to this size stay in the cache.
const CACHED_UNITS: usize = 2_048;

impl State {
    /// What acting on timers reads of each unit.
    #[inline]
    pub fn fetch_holders(&self, holders: &[Who]) {
        if self.units.len() > CACHED_UNITS {
            let held = holders.iter().flat_map(|&holder| self.instances_of(holder));
            black_box(held.fold(0, |all, instance| all ^ instance.ends.0 ^ i64::from(instance.version.0)));
            for &holder in holders {
                let health = self.resources[self.resource_cell(holder, ResourceId::HEALTH)];
                black_box(health.0 ^ i64::from(self.profiles[holder].overrides.len));
            }
        }
    }

    /// What deciding and acting read of each unit.
    #[cfg_attr(for_speed, inline(always))]
    pub fn fetch_actors(&self, actors: impl Iterator<Item = Who>) {
        if self.units.len() <= CACHED_UNITS {
            return;
        }
        for actor in actors {
            let unit = &self.units[actor];
            let activity = &self.activities[actor];
            let cooldown =
                self.abilities.get(unit.first_ability as usize).map(|ability| ability.charges_spent);
            let target = self.tactics.get(unit.first_tactic as usize).map(|tactic| tactic.target);
            let speed = self.stats[self.stat_cell(actor, StatId::MOVE_SPEED)];
            let own = self.intents[actor].wake.0 ^ self.positions[actor].x.0 ^ speed.0;
            let doing = activity.point.x.0 ^ i64::from(activity.place);
            black_box(own ^ doing ^ i64::from(cooldown.unwrap_or(0) ^ target.unwrap_or_default().0));
        }
    }
}
