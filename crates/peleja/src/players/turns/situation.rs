//! A position as the search's model sees it: a few numbers, and the ever narrower classes of positions that it is in.
//!
//! Nothing here knows a game. The numbers are whatever any battle has: shares of resources, statuses, cooldowns, cards, the round.

use super::position::{Hasher, position};
use crate::content::model::Side;
use crate::ids::{DenseId, ResourceId, StatId};
use crate::players::fractions::ONE;
use crate::players::worth::share_left;
use crate::rules::View;
use crate::state::{Given, Who};

/// The most numbers that describe a position. Whatever turns up after so many is not seen.
pub(super) const MOST_FEATURES: usize = 48;
/// Up to so many units, each has features of its own. More are seen as the actor, its allies and its enemies.
pub(super) const MOST_UNITS_APART: usize = 12;
pub(super) const CLASSES: usize = 4;
/// So that a resource which swings over a battle counts about as much as a status which comes and goes.
const RESOURCE_SCALE: i64 = 3;
const LARGEST_FEATURE: i64 = 8 * ONE;
const ROUND_SCALE: i64 = ONE / 4;
/// The rough class tells so many levels of health apart, and the fine one twice as many.
const HEALTH_BANDS: i64 = 4;
const OTHER_BANDS: i64 = 8;
const MOST_ROUNDS_SEEN: i64 = 12;
const MOST_STACKS_SEEN: u32 = 3;

#[derive(Clone, Copy)]
enum Feature {
    Round,
    HasActed,
    Dead,
    /// How near the nearest enemy is.
    Pressed,
    Resource(ResourceId),
    Status(u32),
    Ability(u32),
    InHand(u32),
    Intent(u32),
}

impl Feature {
    /// Never 0.
    #[cfg_attr(for_speed, inline(always))]
    fn key(self, slot: usize) -> u64 {
        let (sort, id) = match self {
            Self::Round => (1, 0),
            Self::HasActed => (2, 0),
            Self::Dead => (3, 0),
            Self::Resource(resource) => (4, resource.0),
            Self::Status(version) => (5, version),
            Self::Ability(place) => (6, place),
            Self::InHand(place) => (7, place),
            Self::Intent(place) => (8, place),
            Self::Pressed => (9, 0),
        };
        u64::from(id) << 16 | (slot as u64) << 8 | sort
    }
}

/// Gives each feature a place when it is first seen, and measures it from its running mean. Place 0 is a constant.
pub(super) struct Observer {
    /// Open addressing, from a feature's key to its place.
    places: [(u64, u8); 256],
    means: [i32; MOST_FEATURES],
    width: usize,
    observations: u32,
    first_round: u32,
    pub sees_units_apart: bool,
}

impl Observer {
    pub fn new(view: &View) -> Self {
        Self {
            places: [(0, 0); 256],
            means: [0; MOST_FEATURES],
            width: 1,
            observations: 0,
            first_round: view.state.globals.round,
            sees_units_apart: view.state.units.len() <= MOST_UNITS_APART,
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn note(&mut self, features: &mut [i32; MOST_FEATURES], feature: Feature, slot: usize, value: i64) {
        let key = feature.key(slot);
        let mut at = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
        while self.places[usize::from(at)].0 != key {
            if self.places[usize::from(at)].0 != 0 {
                at = at.wrapping_add(1);
            } else if self.width == MOST_FEATURES {
                return;
            } else {
                self.places[usize::from(at)] = (key, self.width as u8);
                self.width += 1;
            }
        }
        let noted = &mut features[usize::from(self.places[usize::from(at)].1)];
        *noted = (i64::from(*noted) + value).min(LARGEST_FEATURE) as i32;
    }

    /// Adds the position's features to `into`, and tells its classes. The last class is the position alone.
    pub fn observe(&mut self, view: &View, actor: Who, into: &mut Vec<i32>) -> [u64; CLASSES] {
        let state = view.state;
        let globals = &state.globals;
        let features = &mut [0; MOST_FEATURES];
        let rounds = i64::from(globals.round - self.first_round);
        self.note(features, Feature::Round, 0, rounds.min(MOST_ROUNDS_SEEN) * ROUND_SCALE);
        if globals.turn.actions_taken > 0 {
            self.note(features, Feature::HasActed, 0, ONE);
        }
        // All but health and time; then with those roughly; then with those more finely.
        let [mut conditions, mut rough, mut fine] =
            [actor.0, globals.round / 2, globals.round].map(Hasher::from);
        conditions.add_pair(globals.turn.actions.main.into(), globals.turn.actions.utility.into());
        let crowd = (state.units.len() as i64 / 2).max(1);
        for unit in state.everyone() {
            let (slot, weight) = match self.sees_units_apart {
                true => (unit.index().min(MOST_UNITS_APART), ONE),
                false if unit == actor => (0, ONE),
                false => (1 + usize::from(state.are_allies(actor, unit)), ONE / crowd),
            };
            conditions.add(state.is_alive(unit).into());
            if !state.is_alive(unit) {
                self.note(features, Feature::Dead, slot, weight);
                continue;
            }
            if let Some(ground) = view.ground() {
                let gaps = view
                    .side_of(unit, Side::Enemies)
                    .map(|enemy| ground.distance(view.stand(unit), view.stand(enemy)));
                let gap = gaps.min().map_or(i64::MAX, |gap| gap.whole().max(1));
                self.note(features, Feature::Pressed, slot, weight / gap);
                conditions.add((gap == 1).into());
                fine.add(gap as u64);
            }
            let kind = view.kind(unit);
            for def in &kind.resources {
                let share = share_left(view, unit, def.resource, view.content.resources[def.resource]);
                self.note(
                    features,
                    Feature::Resource(def.resource),
                    slot,
                    share * RESOURCE_SCALE * weight / ONE,
                );
                if def.resource == ResourceId::HEALTH {
                    rough.add(((share * HEALTH_BANDS + ONE / 2) / ONE) as u64);
                    fine.add((share * HEALTH_BANDS * 2 / ONE) as u64);
                } else {
                    conditions.add((share * OTHER_BANDS / ONE) as u64);
                }
            }
            for held in state.instances_of(unit).iter().filter(|held| held.given != Given::AsItem) {
                let stacks = held.stacks.min(MOST_STACKS_SEEN);
                self.note(features, Feature::Status(held.version.0), slot, i64::from(stacks) * weight);
                conditions.add_pair(held.version.0, stacks);
            }
            if let Some(plan) = state.profiles[unit].plan {
                self.note(features, Feature::Intent(plan.place), slot, weight);
                conditions.add_pair(plan.place, plan.target);
            }
            for (used, place) in state.abilities_of(unit).iter().zip(0..) {
                // The hands of other teams are only this playout's guess.
                if used.in_hand > 0 && state.are_allies(actor, unit) {
                    self.note(features, Feature::InHand(place), slot, i64::from(used.in_hand) * weight);
                    conditions.add_pair(!place, used.in_hand.into());
                }
                let is_cooling = used.cooldown.due() > globals.time;
                if is_cooling || used.charges_spent > 0 {
                    let charges =
                        view.ability_at(unit, place).1.charges.map_or(i64::MAX, |all| all.max(1).into());
                    let spent =
                        weight * i64::from(is_cooling) + weight * i64::from(used.charges_spent) / charges;
                    self.note(features, Feature::Ability(place), slot, spent);
                    conditions.add_pair(place << 1 | u32::from(is_cooling), used.charges_spent);
                }
            }
        }
        self.centre(features);
        into.extend_from_slice(&features[..self.width]);
        let conditions = conditions.finish();
        [conditions, conditions ^ rough.finish(), conditions ^ !fine.finish(), position(view)]
    }

    /// A feature that is seldom far from 0 can be learnt without upsetting the others.
    #[inline]
    fn centre(&mut self, features: &mut [i32; MOST_FEATURES]) {
        self.observations += 1;
        let memory = self.observations.ilog2().min(6);
        for (feature, mean) in features[..self.width].iter_mut().zip(&mut self.means) {
            *mean += (*feature - *mean) >> memory;
            *feature -= *mean;
        }
        features[0] = ONE as i32;
    }
}

/// How far above half its health a target is, on the scale of the features.
#[inline]
pub(super) fn vigour(view: &View, target: Who) -> i64 {
    (share_left(view, target, ResourceId::HEALTH, StatId::MAX_HEALTH) - ONE / 2) * RESOURCE_SCALE
}
