//! The drawn order of units, and putting some of them in it without sorting.

use crate::ids::DenseId;
use crate::state::{BLOCK, Luck, Who, places_in};

#[derive(Clone, Debug, Default)]
pub(super) struct Ranking {
    /// Every unit, by its key.
    order: Vec<(u64, Who)>,
    /// For each unit, its key and its place in `order`.
    keys: Vec<u64>,
    ranks: Vec<u32>,
    is_trusted: bool,
    /// Masks over `order`.
    marked: Vec<u64>,
}

impl Ranking {
    /// The units may no longer be those that were ranked.
    #[inline]
    pub fn distrust(&mut self) {
        self.is_trusted = false;
    }

    #[inline]
    pub fn cover(&mut self, units: &[Luck]) {
        if !self.is_trusted || self.keys.len() != units.len() {
            self.rank(units);
        }
    }

    #[inline(never)]
    fn rank(&mut self, units: &[Luck]) {
        const MOST_INSERTED: usize = 16;
        let known = self.keys.iter().zip(units).take_while(|(key, luck)| **key == luck.key).count();
        self.is_trusted = true;
        if known < self.keys.len() {
            self.keys.truncate(known);
            self.order.retain(|rank| rank.1.index() < known);
        } else if known == units.len() {
            return;
        }
        self.keys.extend(units[known..].iter().map(|luck| luck.key));
        let newcomers = (known..units.len()).map(|index| (units[index].key, Who::at(index)));
        if newcomers.len() > MOST_INSERTED {
            self.order.extend(newcomers);
            self.order.sort_unstable();
        } else {
            newcomers
                .for_each(|rank| self.order.insert(self.order.partition_point(|&other| other < rank), rank));
        }
        self.ranks.resize(units.len(), 0);
        self.marked.resize(units.len().div_ceil(BLOCK), 0);
        for (rank, (_, unit)) in (0..).zip(&self.order) {
            self.ranks[unit.index()] = rank;
        }
    }

    /// Puts some of the units in order.
    #[inline(never)]
    pub fn arrange(&mut self, listed: &mut Vec<Who>) {
        for unit in listed.drain(..) {
            let rank = self.rank_of(unit);
            self.marked[rank / BLOCK] |= 1 << (rank % BLOCK);
        }
        for (block, marked) in self.marked.iter_mut().enumerate() {
            places_in(std::mem::take(marked))
                .for_each(|place| listed.push(self.order[block * BLOCK + place].1));
        }
    }

    #[inline]
    pub fn rank_of(&self, unit: Who) -> usize {
        self.ranks[unit.index()] as usize
    }

    #[inline]
    pub fn unit_at(&self, rank: usize) -> Who {
        self.order[rank].1
    }
}
