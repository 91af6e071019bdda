//! Finding targets in a large battle without looking at every unit.
//!
//! Each tree sums up the units that one kind of ability may be aimed at. All of it is a shortcut.

use crate::ids::{DenseId, ResourceId, StatId};
use crate::number::Number;
use crate::rules::{TargetFilter, View};
use crate::state::Who;

/// Up to this many units, looking at them all is faster than keeping a tree.
const SCAN_UP_TO: usize = 96;
/// Each change to a unit costs a walk up every tree.
const MOST_TREES: usize = 16;
const ROOT: usize = 1;

/// Of the targets under a node.
#[derive(Clone, Copy, Debug)]
struct Summary {
    /// The least health, with the place in battle order of the first unit that has it.
    weakest: (Number, u64),
    /// The least agility, of those who were given any.
    slowest: Number,
    count: u32,
}

impl Summary {
    const EMPTY: Self = Self { weakest: (Number::NEVER, u64::MAX), slowest: Number::NEVER, count: 0 };

    fn of(view: &View, filter: TargetFilter, unit: Who) -> Self {
        let state = view.state;
        if !filter.admit(&state.units[unit]) {
            return Self::EMPTY;
        }
        let health = state.resources[state.resource_cell(unit, ResourceId::HEALTH)];
        let has_agility = view.has_agility(unit);
        let slowest =
            if has_agility { state.stats[state.stat_cell(unit, StatId::AGILITY)] } else { Number::NEVER };
        Self { weakest: (health, state.order_of(unit)), slowest, count: 1 }
    }

    fn with(self, other: Self) -> Self {
        Self {
            weakest: self.weakest.min(other.weakest),
            slowest: self.slowest.min(other.slowest),
            count: self.count + other.count,
        }
    }
}

/// The children of node `n` are `2n` and `2n + 1`. The second half of the nodes are the units, in unit order.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    filter: TargetFilter,
    nodes: Vec<Summary>,
}

impl Tree {
    fn leaves(&self) -> usize {
        self.nodes.len() / 2
    }

    fn build(&mut self, view: &View) {
        let leaves = view.state.units.len().next_power_of_two();
        self.nodes.clear();
        self.nodes.resize(leaves, Summary::EMPTY);
        self.nodes.extend(view.state.everyone().map(|unit| Summary::of(view, self.filter, unit)));
        self.nodes.resize(2 * leaves, Summary::EMPTY);
        (ROOT..leaves).rev().for_each(|node| self.sum_up(node));
    }

    fn update(&mut self, view: &View, unit: Who) {
        let mut node = self.leaves() + unit.index();
        self.nodes[node] = Summary::of(view, self.filter, unit);
        while node > ROOT {
            node /= 2;
            self.sum_up(node);
        }
    }

    fn sum_up(&mut self, node: usize) {
        self.nodes[node] = self.nodes[2 * node].with(self.nodes[2 * node + 1]);
    }

    pub fn count(&self) -> u32 {
        self.nodes[ROOT].count
    }

    pub fn slowest(&self) -> Number {
        self.nodes[ROOT].slowest
    }

    /// The target that has so many before it, in unit order.
    pub fn at(&self, mut before: u32) -> Who {
        let mut node = ROOT;
        while node < self.leaves() {
            node *= 2;
            if before >= self.nodes[node].count {
                before -= self.nodes[node].count;
                node += 1;
            }
        }
        Who::at(node - self.leaves())
    }

    /// The target with the least health, of those with at most that `agility`.
    pub fn weakest(&self, agility: Number) -> Who {
        let mut best = (Summary::EMPTY.weakest, Who::NOBODY);
        self.search(ROOT, agility, &mut best);
        best.1
    }

    fn search(&self, node: usize, agility: Number, best: &mut ((Number, u64), Who)) {
        let Summary { weakest, slowest, .. } = self.nodes[node];
        if weakest >= best.0 || slowest > agility {
            return;
        } else if node >= self.leaves() {
            return *best = (weakest, Who::at(node - self.leaves()));
        }
        let weaker = 2 * node + usize::from(self.nodes[2 * node].weakest != weakest);
        self.search(weaker, agility, best);
        self.search(weaker ^ 1, agility, best);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Muster {
    /// Those past `in_use` are kept for their memory.
    trees: Vec<Tree>,
    in_use: usize,
    /// The units that may be otherwise than the trees have them.
    changed: Vec<Who>,
}

impl Muster {
    #[cfg_attr(for_speed, inline(always))]
    pub fn note(&mut self, unit: Who) {
        if self.in_use > 0 {
            self.list(unit);
        }
    }

    #[cold]
    fn list(&mut self, unit: Who) {
        self.changed.push(unit);
        // Building anew is then less work.
        if self.changed.len() > self.trees[0].leaves() {
            self.forget();
        }
    }

    #[inline]
    pub fn forget(&mut self) {
        self.in_use = 0;
        self.changed.clear();
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn is_worth_keeping(view: &View) -> bool {
        view.state.units.len() > SCAN_UP_TO && !view.work.no_shortcuts
    }

    /// For a filter that admits only the living. `None` if there are too many trees.
    pub fn tree(&mut self, view: &View, filter: TargetFilter) -> Option<&Tree> {
        if self.trees.first().is_some_and(|tree| tree.leaves() < view.state.units.len()) {
            self.forget();
        }
        for unit in self.changed.drain(..) {
            self.trees[..self.in_use].iter_mut().for_each(|tree| tree.update(view, unit));
        }
        let place = self.trees[..self.in_use].iter().take_while(|tree| tree.filter != filter).count();
        if place == MOST_TREES {
            return None;
        } else if place == self.trees.len() {
            self.trees.push(Tree { filter, nodes: Vec::new() });
        }
        if place == self.in_use {
            self.trees[place].filter = filter;
            self.trees[place].build(view);
            self.in_use += 1;
        }
        Some(&self.trees[place])
    }
}
