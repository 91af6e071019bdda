//! Whom an effect reaches: its `target`, from a single role to a selector.

use std::cmp::Reverse;

use super::Reached;
use crate::content::model::{Aim, Prefer, Selector, Side};
use crate::formula::Formula;
use crate::point::Point;
use crate::rules::{Arena, Engine, Fallible, Search, View};
use crate::state::{Life, Scope, Who};

impl Side {
    #[inline]
    pub(crate) fn admits(self, own_team: u16, team: u16) -> bool {
        match self {
            Self::Enemies => team != own_team,
            Self::Allies => team == own_team,
            Self::All => true,
        }
    }
}

impl View<'_> {
    /// The living units of a side, wherever they are, in unit order.
    #[inline]
    pub fn side_of(&self, seeker: Who, side: Side) -> impl Iterator<Item = Who> {
        side_of(self.state, seeker, side)
    }
}

#[inline]
fn side_of(state: &crate::state::State, seeker: Who, side: Side) -> impl Iterator<Item = Who> {
    let team = state.units[seeker].team;
    let units = (0..).map(Who).zip(state.units.iter());
    units.filter(move |(_, row)| row.life == Life::Alive && side.admits(team, row.team)).map(|(unit, _)| unit)
}

impl<A: Arena> Engine<'_, A> {
    pub(super) fn aim(&mut self, aim: &Aim, scope: &mut Scope, reached: Reached) -> Fallible<Reached> {
        let from = self.world.work.picked.len();
        match aim {
            Aim::Reached => return Ok(reached),
            Aim::Unit(role) if scope.unit(*role).is_somebody() => return Ok(Reached::One(scope.unit(*role))),
            Aim::Unit(_) => {}
            Aim::Everyone(side) => {
                self.pick_side(scope.actor, *side);
                // A trigger is not aimed, so it reaches untargetable enemies too.
                if scope.direct || scope.aimed {
                    self.keep_picked(from, |view, unit| Ok(!view.is_hidden_from(scope.actor, unit)))?;
                }
                if scope.direct && self.world.work.ruled_area.is_some() {
                    self.keep_picked(from, |view, unit| {
                        Ok(view.work.ruled_area.iter().flatten().any(|&chosen| chosen == unit))
                    })?;
                }
            }
            Aim::Select(selector) => self.select(selector, scope)?,
        }
        Ok(self.picked_since(from))
    }

    #[inline]
    pub fn pick_side(&mut self, seeker: Who, side: Side) {
        self.world.work.picked.extend(side_of(&self.world.state, seeker, side));
    }

    /// Keeps those of the units picked since `from` that pass a test.
    #[inline]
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
        A::gather(self, search)?;
        self.keep_picked(from, |view, unit| {
            scope.target = unit;
            Ok(!view.is_hidden_from(search.seeker, unit) && view.holds(filter, scope)?)
        })?;
        Ok(from)
    }

    /// Where the scope's target stands or lay, or the point aimed at.
    #[inline]
    pub fn place_of_target(&self, scope: &Scope) -> Point {
        if scope.target.is_somebody() { self.world.state.positions[scope.target] } else { scope.point }
    }

    fn select(&mut self, selector: &Selector, scope: &mut Scope) -> Fallible {
        let (within, count) =
            (self.compute_optional(&selector.within, scope)?, self.compute_optional(&selector.count, scope)?);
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
            self.world.work.picked[from..].sort_unstable();
        }
        if let Some(count) = count {
            self.narrow(from, count.count() as usize, &selector.prefer, scope)?;
        }
        Ok(())
    }

    fn gather_dead(&mut self, search: Search, filter: &Option<Formula>, scope: &mut Scope) -> Fallible {
        let (state, from) = (&self.world.state, self.world.work.picked.len());
        let team = state.units[search.seeker].team;
        let dead = |&unit: &Who| {
            state.units[unit].life == Life::Dead && search.side.admits(team, state.units[unit].team)
        };
        self.world.work.picked.extend(state.everyone().filter(dead));
        self.keep_picked(from, |view, unit| {
            scope.target = unit;
            let near = match search.within.filter(|_| A::REALTIME) {
                Some(within) => view.is_in_range(search.around, within, unit)?,
                None => true,
            };
            Ok(near && view.holds(filter, scope)?)
        })
    }

    /// Keeps the best `count` of the units picked since `from`, in unit order.
    pub(super) fn narrow(
        &mut self,
        from: usize,
        count: usize,
        prefer: &Prefer,
        scope: &mut Scope,
    ) -> Fallible {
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
                    self.world.work.ranked.push((Reverse(score), 0, scope.target));
                }
                let work = &mut self.world.work;
                work.ranked[base..].select_nth_unstable(count);
                work.picked.truncate(from);
                work.picked.extend(work.ranked.drain(base..).map(|ranked| ranked.2));
            }
        }
        self.world.work.picked.truncate(from + count);
        self.world.work.picked[from..].sort_unstable();
        Ok(())
    }
}

impl View<'_> {
    /// Distance is centre to centre less the unit's radius, and the edge is inside.
    #[inline(always)]
    pub fn is_in_range(&self, from: Point, range: crate::number::Number, unit: Who) -> Fallible<bool> {
        Ok(from.is_within(range.saturating_add(self.radius(unit)?), self.state.positions[unit]))
    }
}
