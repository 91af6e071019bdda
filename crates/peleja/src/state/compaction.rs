//! Forgetting units that have left, so that an endless battle does not grow.

use super::{Deferred, Life, Run, State, Who};
use crate::content::model::Compiled;
use crate::ids::DenseId;

impl State {
    /// Compacting costs a pass over everything, so it waits until a good share of the units has left.
    #[inline]
    pub fn is_due_for_compaction(&self) -> bool {
        self.globals.departures >= 32 && self.globals.departures as usize >= self.units.len() / 4
    }

    /// Drops the units that have left and that nothing needs, keeping the rest in order.
    pub fn compact(&mut self, content: &Compiled, places: &mut Vec<Who>) {
        const KEEP: Who = Who(0);
        self.globals.departures = 0;
        self.flights.retain(|_, flight| !flight.deferred.finished);
        self.timed_effects.retain(|_, timed_effect| !timed_effect.deferred.finished);
        places.clear();
        places.extend(self.units.iter().map(|unit| if unit.life == Life::Gone { Who::NOBODY } else { KEEP }));
        self.for_each_need(|unit| places[unit.index()] = KEEP);
        for (kept, place) in places.iter_mut().filter(|place| place.is_somebody()).enumerate() {
            *place = Who::at(kept);
        }

        let moved = |unit: &mut Who| *unit = places.get(unit.index()).copied().unwrap_or_default();
        self.for_each_need(moved);
        self.tactics.write_range(0..self.tactics.len()).iter_mut().for_each(|row| moved(&mut row.target));
        self.initiative.write_range(0..self.initiative.len()).iter_mut().for_each(moved);
        self.sharers.write_range(0..self.sharers.len()).iter_mut().for_each(moved);
        self.sharers.retain(|_, sharer| sharer.is_somebody());
        self.compact_abilities(|unit| places[unit.index()].is_somebody());
        self.compact_tactics(content, |unit| places[unit.index()].is_somebody());
        let mut kept = 0;
        for old in self.everyone() {
            let unit = self.units[old];
            if !places[old.index()].is_somebody() {
                self.release_unit(content, old);
                continue;
            }
            for stat in (0..self.stats_each).map(crate::ids::StatId::at) {
                self.stats.shift(self.stat_cell(old, stat), self.stat_cell(Who::at(kept), stat), 1);
            }
            let each = self.resources_each;
            self.resources.shift(old.index() * each, kept * each, each);
            for row in self.instance_rows(old).filter(|_| unit.life == Life::Gone) {
                moved(&mut self.instances.rows[row].source);
            }
            kept += 1;
        }
        self.resources.truncate(kept * self.resources_each);
        let stays = |index: usize| places[index].is_somebody();
        self.units.retain(|index, _| stays(index));
        self.profiles.retain(|index, _| stays(index));
        self.positions.retain(|index, _| stays(index));
        self.radii.retain(|index, _| stays(index));
        self.luck.retain(|index, _| stays(index));
        self.intents.retain(|index, _| stays(index));
        self.activities.retain(|index, _| stays(index));
        self.courses.retain(|index, _| stays(index));
        self.timers.retain(|index, _| stays(index));
        self.list_living_anew();
    }

    /// The rows are gathered past the end first, since those of a unit that has transformed are out of unit order.
    fn compact_tactics(&mut self, content: &Compiled, stays: impl Fn(Who) -> bool) {
        let end = self.tactics.len();
        for unit in self.everyone().filter(|&unit| stays(unit)) {
            let first = self.tactic_row(unit, 0);
            self.units[unit].first_tactic = (self.tactics.len() - end) as u32;
            self.profiles[unit].tactic_room = 0;
            for row in first..first + content.kinds[self.units[unit].kind].tactics.len() {
                self.tactics.push(self.tactics[row]);
            }
        }
        let kept = self.tactics.len() - end;
        self.tactics.shift(end, 0, kept);
        self.tactics.truncate(kept);
    }

    /// Visits each place that names a unit whose rows may still be read.
    fn for_each_need(&mut self, mut visit: impl FnMut(&mut Who)) {
        let mut visit = |unit: &mut Who| {
            if unit.is_somebody() {
                visit(unit);
            }
        };
        for unit in self.everyone() {
            visit(&mut self.intents[unit].target);
            // A unit that has left holds only its own items, which must not keep it.
            if self.units[unit].life != Life::Gone {
                let rows = self.instance_rows(unit);
                self.instances.rows.write_range(rows).iter_mut().for_each(|held| visit(&mut held.source));
            }
        }
        visit(&mut self.globals.turn.unit);
        for order in self.orders.write_range(0..self.orders.len()) {
            visit(&mut order.actor);
            visit(&mut order.mark.unit);
        }
        let flights = self.flights.write_range(0..self.flights.len()).iter_mut().map(|row| &mut row.deferred);
        let timed_effects = self
            .timed_effects
            .write_range(0..self.timed_effects.len())
            .iter_mut()
            .map(|row| &mut row.deferred);
        for Deferred { actor, target, scope, .. } in flights.chain(timed_effects) {
            visit(actor);
            visit(target);
            for scope in self.scopes.rows.write_range(scope.range()) {
                scope.units_mut().into_iter().for_each(&mut visit);
            }
        }
    }

    fn release_unit(&mut self, content: &Compiled, unit: Who) {
        for row in self.instance_rows(unit) {
            let instance = self.instances.rows[row];
            self.numbers.release(Run {
                start: instance.extras,
                len: content.versions[instance.version].summary.extras,
            });
        }
        self.instances
            .release(Run { start: self.units[unit].first_instance, len: self.units[unit].room.into() });
        self.numbers.release(self.profiles[unit].overrides);
        self.cards.release(self.profiles[unit].cards);
    }
}
