//! Finding living units by position: a plain scan in a small battle, and trees in a large one.
//!
//! The answers do not depend on which is used, or on the trees' shape.

use super::tree::{Best, Body, Forest};
use crate::content::model::Traits;
use crate::ids::StatId;
use crate::number::Number;
use crate::rules::{Fallible, Search, View};
use crate::state::{Life, Who};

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
    loose: Vec<Who>,
}

impl Body {
    #[inline(always)]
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
        // A radius that a formula gives can change at any moment, and reading it can fail.
        if view.state.units.len() <= SCAN_UP_TO
            || view.work.no_shortcuts
            || view.content.traits.has_any(Traits::live_stat(StatId::RADIUS))
        {
            return false;
        }
        if !self.built || (self.moved && self.refits >= MOST_REFITS) {
            self.forest.build(view.state);
            self.loose.clear();
            self.built = true;
            self.moved = false;
            self.refits = 0;
        } else if self.moved {
            self.forest.refit(view.state);
            self.moved = false;
            self.refits += 1;
        }
        true
    }

    /// Shows `visit` the units of the side that are not in a tree.
    #[inline]
    fn scan(&self, view: &View, search: Search, in_trees: bool, mut visit: impl FnMut(Body)) -> Fallible {
        if !in_trees {
            let own = view.state.camp_of(search.seeker);
            for (index, unit) in view.state.units.iter().enumerate() {
                if unit.life == Life::Alive && search.side.admits(own, unit.team) {
                    visit(Body::read(view, Who(index as u32))?);
                }
            }
            return Ok(());
        }
        let own = view.state.camp_of(search.seeker);
        for &unit in self.loose.iter().filter(|&&unit| search.side.admits(own, view.state.units[unit].team)) {
            visit(Body::read(view, unit)?);
        }
        Ok(())
    }

    fn teams(view: &View, search: Search) -> impl Iterator<Item = usize> {
        let own = view.state.camp_of(search.seeker);
        (0..view.state.teams.len()).filter(move |&team| search.side.admits(own, team as u16))
    }

    /// In no particular order.
    pub fn gather(&mut self, view: &View, search: Search, reach: Number, found: &mut Vec<Who>) -> Fallible {
        let in_trees = self.prepare(view);
        for team in Self::teams(view, search).filter(|_| in_trees) {
            self.forest.gather(team, search.around, reach, found);
        }
        self.scan(view, search, in_trees, |body| {
            found.extend(body.is_within(search.around, reach).then_some(body.unit))
        })
    }

    #[inline]
    pub fn nearest(
        &mut self,
        view: &View,
        search: Search,
        mut accepts: impl FnMut(Who) -> bool,
    ) -> Fallible<Who> {
        let in_trees = self.prepare(view);
        let mut best = Best::within(search.within);
        for team in Self::teams(view, search).filter(|_| in_trees) {
            best.among = view.state.teams[team].rank;
            self.forest.nearest(team, search.around, &mut best, &mut accepts);
        }
        self.scan(
            view,
            search,
            in_trees,
            #[inline(always)]
            |body| {
                best.among = view.state.rank_of_team(body.unit);
                best.consider(search.around, &body, &mut accepts);
            },
        )?;
        Ok(best.unit)
    }
}
