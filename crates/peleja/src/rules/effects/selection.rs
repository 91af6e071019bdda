//! Whom an effect reaches: its `target`, from a single role to a selector.

use std::cmp::Reverse;
use std::ops::Range;

use super::Reached;
use crate::content::model::{Aim, Prefer, Selector, Side};
use crate::formula::{Formula, Role};
use crate::point::Point;
use crate::rules::{Clock, Engine, Fallible, Search, Space, View, World};
use crate::state::{Camp, Life, Scope, State, Who};

impl Side {
    #[inline]
    pub(crate) fn admits(self, own: Camp, team: u16) -> bool {
        if own.has(team) { self != Self::Enemies } else { self != Self::Allies }
    }
}

impl View<'_> {
    /// The living units of a side, wherever they are, in unit order.
    #[inline]
    pub fn side_of(&self, seeker: Who, side: Side) -> impl Iterator<Item = Who> {
        self.state.living_of(self.state.camp_of(seeker), side)
    }
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    pub fn aim(&mut self, aim: &Aim, scope: &mut Scope, reached: Reached) -> Fallible<Reached> {
        let from = self.world.work.picked.len();
        match aim {
            Aim::Reached => return Ok(reached),
            Aim::Unit(role) if scope.unit(*role).is_somebody() => return Ok(Reached::One(scope.unit(*role))),
            Aim::Unit(role @ (Role::OwnerOfActor | Role::OwnerOfHolder)) => {
                return self.view().unit(*role, scope).map(Reached::One);
            }
            Aim::Unit(_) => {}
            Aim::Everyone(side) => {
                self.pick_side(scope.actor, *side);
                // A trigger is not aimed, so it reaches untargetable enemies too.
                if scope.direct || scope.aimed {
                    self.keep_picked(from, |view, unit| Ok(!view.is_hidden_from(scope.actor, unit)))?;
                } else if self.world.state.globals.tallies.commanders > 0 {
                    self.keep_picked(from, |view, unit| Ok(!view.state.units[unit].is_commander()))?;
                }
                if scope.direct && self.world.work.ruled_area.is_some() {
                    self.keep_picked(from, |view, unit| {
                        Ok(view.work.ruled_area.iter().flatten().any(|&chosen| chosen == unit))
                    })?;
                }
            }
            Aim::Select(selector) => self.select(selector, scope)?,
            Aim::Point(place) => {
                if let Some(point) = self.pick_point(place, scope)? {
                    scope.point = point;
                    scope.stood = Who::NOBODY;
                    return Ok(Reached::One(Who::NOBODY));
                }
            }
        }
        Ok(self.picked_since(from))
    }

    /// Adds the living units in reach to the stack of picked units, in battle order.
    #[inline]
    pub fn gather(&mut self, search: Search) -> Fallible {
        S::gather(self, search)
    }

    /// Which units a search tests depends on the shape of its index. So a test that fails counts as passed,
    /// and fails the step only if that unit then turns out the nearest.
    #[inline]
    pub fn nearest_passing(
        &mut self,
        search: Search,
        mut test: impl FnMut(&View, Who) -> Fallible<bool>,
    ) -> Fallible<Who> {
        let view = View::new(self.content, self.world);
        let mut failed = false;
        let unit = self.space.nearest(&view, search, |unit| {
            test(&view, unit).inspect_err(|_| failed = true).unwrap_or(true)
        })?;
        if failed && unit.is_somebody() {
            test(&view, unit)?;
        }
        Ok(unit)
    }

    #[inline]
    pub fn pick_side(&mut self, seeker: Who, side: Side) {
        let from = self.world.work.picked.len();
        let World { state, work, .. } = &mut *self.world;
        state.living_of(state.camp_of(seeker), side).for_each(|unit| work.picked.push(unit));
        if side == Side::All || self.world.state.teams.len() > 2 {
            self.arrange_picked(from);
        }
    }

    /// Picks the units that pass a test, in battle order, and tells where they are on the stack.
    #[inline]
    pub fn pick_where(&mut self, test: impl Fn(&State, Who) -> bool) -> Range<usize> {
        let state = &self.world.state;
        let from = self.world.work.picked.len();
        self.world.work.picked.extend(state.everyone().filter(|&unit| test(state, unit)));
        self.arrange_picked(from);
        from..self.world.work.picked.len()
    }

    /// Calls `visit` on each of the units that pass a test, in battle order.
    #[inline]
    pub fn for_each_where(
        &mut self,
        test: impl Fn(&State, Who) -> bool,
        visit: impl FnMut(&mut Self, Who) -> Fallible,
    ) -> Fallible {
        let units = self.pick_where(test);
        self.for_each_picked(&units, visit)?;
        self.world.work.picked.truncate(units.start);
        Ok(())
    }

    #[inline]
    pub fn for_each_picked(
        &mut self,
        places: &Range<usize>,
        mut visit: impl FnMut(&mut Self, Who) -> Fallible,
    ) -> Fallible {
        places.clone().try_for_each(|place| {
            let unit = self.world.work.picked[place];
            let result = visit(self, unit);
            self.blame(result, None, unit)
        })
    }

    #[inline]
    pub fn arrange_picked(&mut self, from: usize) {
        self.world.state.arrange(&mut self.world.work.picked[from..]);
    }

    /// Keeps those of the units picked since `from` that pass a test.
    #[cfg_attr(for_speed, inline(always))]
    pub fn keep_picked(
        &mut self,
        from: usize,
        mut test: impl FnMut(&View, Who) -> Fallible<bool>,
    ) -> Fallible {
        let mut kept = from;
        for place in from..self.world.work.picked.len() {
            let unit = self.world.work.picked[place];
            if test(&self.view(), unit)? {
                self.world.work.picked[kept] = unit;
                kept += 1;
            }
        }
        self.world.work.picked.truncate(kept);
        Ok(())
    }

    /// Picks the living units that the seeker can reach and that pass `filter`, and tells where they start.
    pub fn gather_reachable(
        &mut self,
        search: Search,
        filter: &Option<Formula>,
        scope: &mut Scope,
    ) -> Fallible<usize> {
        let from = self.world.work.picked.len();
        self.gather(search)?;
        self.keep_reachable(from, search, filter, scope)?;
        Ok(from)
    }

    #[inline]
    pub fn keep_reachable(
        &mut self,
        from: usize,
        search: Search,
        filter: &Option<Formula>,
        scope: &mut Scope,
    ) -> Fallible {
        if self.world.state.map.is_some() && search.within.is_some() {
            self.keep_picked(from, |view, unit| Ok(view.is_open_to(search, unit)))?;
        }
        self.keep_picked(from, |view, unit| {
            scope.target = unit;
            Ok(!view.is_hidden_from(search.seeker, unit) && view.holds(filter, scope)?)
        })
    }

    /// Where the scope's target stands or lay, or the point aimed at.
    #[inline]
    pub fn place_of_target(&self, scope: &Scope) -> Point {
        if scope.target.is_somebody() { self.world.state.positions[scope.target] } else { scope.point }
    }

    fn select(&mut self, selector: &Selector, scope: &mut Scope) -> Fallible {
        let within = self.compute_optional_length(&selector.within, scope)?;
        let count = self.compute_optional(&selector.count, scope)?;
        let search = Search {
            seeker: scope.actor,
            side: selector.reach.side,
            around: self.place_of_target(scope),
            within,
        };
        let from = self.world.work.picked.len();
        if selector.living {
            self.gather_reachable(search, &selector.reach.filter, scope)?;
        }
        if selector.dead {
            self.gather_dead(search, &selector.reach.filter, scope)?;
            self.arrange_picked(from);
        }
        if let Some(count) = count {
            self.narrow(from, count.count() as usize, &selector.prefer, scope)?;
        }
        Ok(())
    }

    fn gather_dead(&mut self, search: Search, filter: &Option<Formula>, scope: &mut Scope) -> Fallible {
        let state = &self.world.state;
        let from = self.world.work.picked.len();
        self.world.work.picked.extend(state.everyone().filter(|&unit| state.units[unit].life == Life::Dead));
        self.keep_picked(from, |view, unit| {
            scope.target = unit;
            Ok(view.finds(search, unit)? && view.holds(filter, scope)?)
        })
    }

    /// Keeps the best `count` of the units picked since `from`, in battle order.
    pub fn narrow(&mut self, from: usize, count: usize, prefer: &Prefer, scope: &mut Scope) -> Fallible {
        let end = self.world.work.picked.len();
        if count >= end - from {
            return Ok(());
        }
        match prefer {
            Prefer::Default => {}
            Prefer::Random => {
                for place in from..from + count {
                    let drawn = place + self.choose(scope.actor, (end - place) as u64) as usize;
                    self.world.work.picked.swap(place, drawn);
                }
            }
            Prefer::Highest(formula) => {
                let base = self.world.work.ranked.len();
                for place in from..end {
                    scope.target = self.world.work.picked[place];
                    let score = self.view().value(formula, scope)?;
                    self.world.work.ranked.push((
                        Reverse(score),
                        self.world.state.order_of(scope.target),
                        scope.target,
                    ));
                }
                let work = &mut self.world.work;
                work.ranked[base..].select_nth_unstable(count);
                work.picked.truncate(from);
                work.picked.extend(work.ranked.drain(base..).map(|ranked| ranked.2));
            }
        }
        self.world.work.picked.truncate(from + count);
        self.arrange_picked(from);
        Ok(())
    }
}

impl View<'_> {
    /// Whether a unit is of the side and in the place that are searched.
    pub fn finds(&self, search: Search, unit: Who) -> Fallible<bool> {
        let units = &self.state.units;
        match search.within {
            _ if !search.side.admits(self.state.camp_of(search.seeker), units[unit].team) => Ok(false),
            Some(within) if self.state.space.counts_cells => Ok(self
                .ground()
                .is_some_and(|ground| ground.distance(self.origin_of(search), self.stand(unit)) <= within)),
            Some(within) if self.state.space.has_distances => self.is_in_range(search.around, within, unit),
            _ => Ok(true),
        }
    }

    /// Distance is centre to centre less the unit's radius, and the edge is inside.
    #[cfg_attr(for_speed, inline(always))]
    pub fn is_in_range(&self, from: Point, range: crate::number::Number, unit: Who) -> Fallible<bool> {
        Ok(from.is_within(range.saturating_add(self.radius(unit)?), self.state.positions[unit]))
    }
}
