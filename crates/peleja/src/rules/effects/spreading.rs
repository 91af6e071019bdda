//! Effects that spread to other units: areas and chains.

use super::Reached;
use crate::content::model::{Area, Chain, Prefer};
use crate::limits;
use crate::number::Number;
use crate::point::Point;
use crate::rules::{Arena, Deed, Engine, Fallible, Limit, Record, Search, View};
use crate::state::{Scope, Who};

impl<A: Arena> Engine<'_, A> {
    /// The unit at an area's centre, if there is one, and where that is.
    pub fn center_of(&self, area: &Area, scope: &Scope) -> (Who, Point) {
        match area.center.map(|role| scope.unit(role)).filter(|unit| unit.is_somebody()) {
            Some(unit) => (unit, self.world.state.positions[unit]),
            None => (scope.target, self.place_of_target(scope)),
        }
    }

    pub(super) fn area(&mut self, area: &Area, scope: &Scope) -> Fallible {
        let (radius, (anchor, at)) = (self.compute(&area.radius, scope)?, self.center_of(area, scope));
        self.record(|_| Record::Area { deed: Deed { target: anchor, ..Deed::of(scope) }, at, radius });
        self.sweep_area(area, anchor, at, radius, &mut { *scope })
    }

    pub fn sweep_area(
        &mut self,
        area: &Area,
        anchor: Who,
        at: Point,
        radius: Number,
        scope: &mut Scope,
    ) -> Fallible {
        scope.anchor = if anchor.is_somebody() { anchor } else { scope.actor };
        (scope.center, scope.stood) = (Some(at), Who::NOBODY);
        let search = Search { seeker: scope.actor, side: area.reach.side, around: at, within: Some(radius) };
        let from = self.gather_reachable(search, &area.reach.filter, scope)?;
        // A game master's word is about the action's own areas, not those of the reactions to it.
        if scope.direct && self.world.work.ruled_area.is_some() {
            self.world.work.picked.truncate(from);
            let work = &mut self.world.work;
            work.picked.extend(work.ruled_area.iter().flatten());
        }
        self.run_nested(area.effects, *scope, self.picked_since(from))?;
        self.world.work.picked.truncate(from);
        Ok(())
    }

    pub(super) fn chain(&mut self, chain: &Chain, outer: &Scope) -> Fallible {
        let (jumps, within) =
            (self.compute(&chain.jumps, outer)?.count(), self.compute_optional(&chain.range, outer)?);
        if jumps > limits::COUNT {
            return Err(Limit::Jumps.into());
        }
        let (mut scope, visited) = (*outer, self.world.work.picked.len());
        let (mut unit, mut around) = (outer.target, self.place_of_target(outer));
        scope.anchor = if unit.is_somebody() { unit } else { outer.actor };
        let mut reaches = self.world.state.is_alive(unit)
            && !self.view().is_hidden_from(outer.actor, unit)
            && self.view().holds(&chain.reach.filter, &scope)?;
        for jump in 0..=jumps {
            scope.jump = jump as u16;
            if self.is_cut_short(chain.effects, outer) {
                break;
            } else if jump > 0 {
                scope.stood = Who::NOBODY;
                let search = Search { seeker: outer.actor, side: chain.reach.side, around, within };
                unit = self.next_link(chain, search, visited, &mut scope)?;
                if !unit.is_somebody() {
                    break;
                }
                self.record(|_| Record::Jumped {
                    deed: Deed { target: unit, ..Deed::of(outer) },
                    from: around,
                });
                (scope.anchor, around, reaches) = (unit, self.world.state.positions[unit], true);
            }
            if chain.revisit {
                self.world.work.picked.truncate(visited);
            }
            self.world.work.picked.push(unit);
            self.spend(1)?;
            if reaches {
                self.run_nested(chain.effects, scope, Reached::One(unit))?;
            }
        }
        self.world.work.picked.truncate(visited);
        Ok(())
    }

    /// The units picked since `visited` are those that it may not return to.
    fn next_link(
        &mut self,
        chain: &Chain,
        search: Search,
        visited: usize,
        scope: &mut Scope,
    ) -> Fallible<Who> {
        let from = self.world.work.picked.len();
        let is_new = |view: &View, unit: Who| !view.work.picked[visited..from].contains(&unit);
        if matches!(chain.prefer, Prefer::Default) {
            return self.nearest_passing(search, |view, unit| {
                scope.target = unit;
                Ok(is_new(view, unit)
                    && !view.is_hidden_from(search.seeker, unit)
                    && view.holds(&chain.reach.filter, scope)?)
            });
        }
        self.gather_reachable(search, &chain.reach.filter, scope)?;
        self.keep_picked(from, |view, unit| Ok(is_new(view, unit)))?;
        self.narrow(from, 1, &chain.prefer, scope)?;
        Ok(self.world.work.picked.drain(from..).next().unwrap_or_default())
    }

    /// Which units a search tests depends on the shape of its index. So a test that fails counts as passed,
    /// and fails the step only if that unit then turns out the nearest.
    #[inline]
    pub fn nearest_passing(
        &mut self,
        search: Search,
        mut test: impl FnMut(&View, Who) -> Fallible<bool>,
    ) -> Fallible<Who> {
        let (view, mut failed) = (View::new(self.content, self.world), false);
        let unit = self.arena.nearest(&view, search, |unit| {
            test(&view, unit).inspect_err(|_| failed = true).unwrap_or(true)
        })?;
        if failed && unit.is_somebody() {
            test(&view, unit)?;
        }
        Ok(unit)
    }
}
