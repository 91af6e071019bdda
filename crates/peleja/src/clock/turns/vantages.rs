//! The few cells that a player weighs walking to, out of all that a unit can reach.

use std::cmp::Reverse;

use crate::content::model::{Tactic, Targeting};
use crate::map::Stand;
use crate::number::Number;
use crate::rules::{Errand, Fallible, Move, Stop, TargetFilter, View};
use crate::sorting::SortStably;
use crate::state::Who;

/// Walks are listed for so many of an ability's nearest targets, and away from so many enemies.
const MOST_UNITS: usize = 4;

impl View<'_> {
    /// By errand, and each cell once. Two walks in a row are no better than one, so there are none after a walk.
    pub(super) fn vantages(&self, actor: Who) -> Fallible<Vec<Move>> {
        let turn = &self.state.globals.turn;
        let can_walk = !turn.has_just_walked && !self.state.intents[actor].is_busy();
        let Some(ground) = self.ground().filter(|_| can_walk) else { return Ok(Vec::new()) };
        let here = self.stand(actor);
        let stops: Vec<Stop> = self.safe_stops(actor)?.collect();
        let mut found = Vec::new();
        let mut add = |errand, target, stop: Option<&Stop>| {
            found.extend(
                stop.filter(|stop| stop.stand != here)
                    .map(|stop| Move::walk(self.state, errand, target, stop.cell)),
            );
        };
        let enemies =
            self.state.matching_targets(TargetFilter::of(self.state.camp_of(actor), Targeting::Enemy));
        let mut enemies: Vec<Who> = enemies.collect();
        enemies.sort_stably(|&enemy| (ground.distance(here, self.stand(enemy)), self.state.order_of(enemy)));
        enemies.truncate(MOST_UNITS);
        let room = |from: Stand| enemies.iter().map(|&enemy| ground.distance(from, self.stand(enemy))).min();
        // Out of sight is the best cover.
        let cover = |at: Stand| {
            let against = |&enemy: &Who| match ground.sees_between(self.stand(enemy), at) {
                true => ground.cover(self.stand(enemy), at),
                false => Number::NEVER,
            };
            enemies.iter().map(against).min()
        };
        for (place, id) in self.state.held_abilities(actor) {
            let ability = &self.content.abilities[id];
            let is_ready = (self.state.holds_card(actor, place) || self.might_afford(ability))
                && self.own_refusal(actor, ability, place)?.is_none();
            let goal =
                is_ready.then(|| self.goal_of(actor, &Tactic::plain(id, place))).transpose()?.flatten();
            let Some(mut goal) = goal else { continue };
            goal.targets.retain(|target| target.0 != actor);
            goal.targets.sort_stably(|target| ground.distance(here, target.1));
            for &(target, aimed) in goal.targets.iter().take(MOST_UNITS) {
                add(Errand::Engage, target, stops.iter().find(|stop| goal.reaches(stop.stand, aimed)));
            }
            if goal.range.is_none_or(|range| range > Number::ONE) && ability.targeting != Targeting::Ally {
                let shooting = stops.iter().filter(|stop| goal.is_met_from(stop.stand));
                add(
                    Errand::KeepAway,
                    Who::NOBODY,
                    shooting.clone().min_by_key(|stop| Reverse(room(stop.stand))),
                );
                add(Errand::TakeCover, Who::NOBODY, shooting.min_by_key(|stop| Reverse(cover(stop.stand))));
            }
        }
        for &enemy in enemies.iter().filter(|_| self.content.reads_flanks) {
            let flanks = |stop: &&Stop| self.flanks(actor, stop.stand, enemy).unwrap_or(false);
            add(Errand::Flank, enemy, stops.iter().find(flanks));
        }
        add(Errand::TakeCover, Who::NOBODY, stops.iter().min_by_key(|stop| Reverse(cover(stop.stand))));
        add(Errand::Retreat, Who::NOBODY, stops.iter().min_by_key(|stop| Reverse(room(stop.stand))));
        found.extend(
            self.approach(actor)?.map(|cell| Move::walk(self.state, Errand::ByTactics, Who::NOBODY, cell)),
        );
        let mut walks: Vec<Move> = Vec::new();
        for walk in found {
            if !walks.iter().any(|known| known.is_like(walk)) {
                walks.push(walk);
            }
        }
        walks.sort_stably(|walk| Reverse(walk.place));
        Ok(walks)
    }
}
