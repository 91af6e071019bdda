//! Finding living units by position: a plain scan in a small battle, and trees in a large one.
//!
//! The answers do not depend on which is used, or on the trees' shape.

use super::tree::{Best, Body, Forest};
use crate::number::Number;
use crate::rules::{Fallible, Patch, Search, View};
use crate::state::{BLOCK, State, Who, places_in};

/// Up to this many units, scanning them all is faster than keeping a tree.
const SCAN_UP_TO: usize = 96;
/// Newcomers are scanned until there are this many, and then the trees are grown anew.
const MOST_LOOSE: usize = 64;
/// Refitting keeps a tree right as units walk, but its boxes come to overlap.
const MOST_REFITS: u32 = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    forest: Forest,
    built: bool,
    moved: bool,
    refits: u32,
    /// That of the trees when they were built.
    spread: i64,
    loose: Vec<Who>,
}

impl Body {
    #[cfg_attr(for_speed, inline(always))]
    fn read(view: &View, unit: Who) -> Fallible<Self> {
        Ok(Self { at: view.state.positions[unit], radius: view.radius(unit)?, unit })
    }
}

impl Index {
    #[inline]
    pub fn forget(&mut self) {
        self.built = false;
    }

    #[inline]
    pub fn moved(&mut self) {
        self.moved = true;
    }

    #[inline]
    pub fn add(&mut self, unit: Who) {
        if self.built {
            self.loose.push(unit);
            self.built = self.loose.len() <= MOST_LOOSE;
        }
    }

    #[inline]
    pub fn remove(&mut self, unit: Who) {
        if self.built {
            self.loose.retain(|&loose| loose != unit);
            self.forest.remove(unit);
        }
    }

    /// Brings the trees up to date, and tells whether to use them.
    #[inline]
    fn prepare(&mut self, view: &View) -> bool {
        let is_used =
            view.state.units.len() > SCAN_UP_TO && !view.work.no_shortcuts && !view.has_live_radii();
        if is_used && (!self.built || self.moved) {
            self.catch_up(view.state);
        }
        is_used
    }

    #[inline(never)]
    fn catch_up(&mut self, state: &State) {
        self.moved = false;
        if self.built && self.refits < MOST_REFITS {
            self.forest.refit(state);
            self.refits += 1;
            // The boxes overlap at once when a crowd bursts apart, which shows in their size.
            if self.forest.spread() <= self.spread.saturating_add(self.spread / 2) {
                return;
            }
        }
        self.forest.build(state);
        self.spread = self.forest.spread();
        self.loose.clear();
        self.built = true;
        self.refits = 0;
    }

    /// Shows `visit` the units of the side that are not in a tree.
    #[cfg_attr(for_speed, inline(always))]
    fn scan(&self, view: &View, search: Search, in_trees: bool, mut visit: impl FnMut(Body)) -> Fallible {
        let state = view.state;
        let own = state.camp_of(search.seeker);
        if !in_trees {
            let count = state.units.len();
            let (positions, radii) = (&(*state.positions)[..count], &(*state.radii)[..count]);
            let are_live = view.has_live_radii();
            for block in 0..count.div_ceil(BLOCK) {
                for place in places_in(state.living_in(block, own, search.side)) {
                    let index = block * BLOCK + place;
                    let unit = Who(index as u32);
                    visit(match are_live {
                        true => Body::read(view, unit)?,
                        false => Body { at: positions[index], radius: radii[index], unit },
                    });
                }
            }
            return Ok(());
        }
        for &unit in self.loose.iter().filter(|&&unit| search.side.admits(own, view.state.units[unit].team)) {
            visit(Body::read(view, unit)?);
        }
        Ok(())
    }

    fn teams(view: &View, search: Search) -> impl Iterator<Item = usize> {
        let own = view.state.camp_of(search.seeker);
        (0..view.state.teams.len()).filter(move |&team| search.side.admits(own, team as u16))
    }

    pub fn sort_by_place<T>(&mut self, view: &View, items: &mut [T], unit_of: impl Fn(&T) -> Who) {
        if self.prepare(view) {
            items.sort_unstable_by_key(|item| self.forest.leaf_of(unit_of(item)));
        }
    }

    /// In no particular order.
    pub fn gather(&mut self, view: &View, search: Search, reach: Number, found: &mut Vec<Who>) -> Fallible {
        let in_trees = self.prepare(view);
        for team in Self::teams(view, search).filter(|_| in_trees) {
            self.forest.gather(team, search.around, reach, found);
        }
        self.scan(
            view,
            search,
            in_trees,
            #[cfg_attr(for_speed, inline(always))]
            |body| {
                if body.is_within(search.around, reach) {
                    found.push(body.unit);
                }
            },
        )
    }

    #[inline]
    pub fn nearest<const COUNT: usize>(
        &mut self,
        view: &View,
        search: Search,
        worth_a_look: impl Fn(Patch) -> bool,
        mut accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<[Who; COUNT]> {
        let in_trees = self.prepare(view);
        let mut best = Best::within(search.within);
        for team in Self::teams(view, search).filter(|_| in_trees) {
            best.among = view.state.teams[team].rank;
            self.forest.nearest(team, search.around, &mut best, &worth_a_look, &mut accepts);
        }
        self.scan(
            view,
            search,
            in_trees,
            #[cfg_attr(for_speed, inline(always))]
            |body| {
                if best.might_yield_to(search.around, &body) {
                    best.among = view.state.rank_of_team(body.unit);
                    best.consider(search.around, &body, &mut accepts);
                }
            },
        )?;
        Ok(best.units())
    }
}
