//! The one container of battle state, with the undo journal that makes a step all or nothing.

use std::ops::{Deref, Index, IndexMut, Range};

use crate::ids::DenseId;

/// What every part of the state can do.
pub(crate) trait Journaled {
    /// Keeps the changes since the last commit.
    fn commit(&mut self);
    /// Undoes them.
    fn roll_back(&mut self);
    fn clear(&mut self);
    /// Both must be committed. It allocates only if `other` is larger than this has ever been.
    fn copy_from(&mut self, other: &Self);
}

/// Rows that save themselves on their first write after a commit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table<T> {
    rows: Vec<T>,
    /// Whether a row needs no saving: it is in the journal, or new. It may be longer than `rows`.
    safe: Vec<bool>,
    journal: Vec<(u32, T)>,
    committed_len: usize,
}

impl<T: Copy + Default> Table<T> {
    #[inline(always)]
    pub fn write(&mut self, index: usize) -> &mut T {
        if !self.safe[index] {
            self.save(index);
        }
        &mut self.rows[index]
    }

    #[inline]
    pub fn write_range(&mut self, range: Range<usize>) -> &mut [T] {
        let rows = &mut self.rows[range.clone()];
        if range.start >= self.committed_len {
            return rows;
        }
        for ((safe, row), index) in self.safe[range.clone()].iter_mut().zip(&*rows).zip(range) {
            if !std::mem::replace(safe, true) {
                self.journal.push((index as u32, *row));
            }
        }
        rows
    }

    pub fn set_each(&mut self, changes: &[(impl DenseId, T)]) {
        let (rows, safe) = (self.rows.as_mut_slice(), self.safe.as_mut_slice());
        self.journal.reserve(changes.len());
        for &(id, row) in changes {
            let old = std::mem::replace(&mut rows[id.index()], row);
            if !std::mem::replace(&mut safe[id.index()], true) {
                self.journal.push((id.index() as u32, old));
            }
        }
    }

    #[inline(never)]
    fn save(&mut self, index: usize) {
        self.safe[index] = true;
        self.journal.push((index as u32, self.rows[index]));
    }

    #[inline]
    pub fn push(&mut self, row: T) {
        match self.safe.get_mut(self.rows.len()) {
            Some(safe) => *safe = true,
            None => self.safe.push(true),
        }
        self.rows.push(row);
    }

    #[inline]
    pub fn extend(&mut self, rows: impl Iterator<Item = T>) {
        let from = self.rows.len();
        self.rows.extend(rows);
        self.cover_rows();
        self.safe[from..self.rows.len()].fill(true);
    }

    pub fn reserve(&mut self, rows: usize) {
        self.rows.reserve_exact(rows);
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        for index in len..self.rows.len() {
            if index < self.committed_len {
                self.write(index);
            } else {
                self.safe[index] = false;
            }
        }
        self.rows.truncate(len);
    }

    /// Copies `count` rows from one place to another.
    #[inline]
    pub fn shift(&mut self, from: usize, to: usize, count: usize) {
        if from != to && count != 0 {
            self.write_range(to..to + count);
            self.rows.copy_within(from..from + count, to);
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(usize, &T) -> bool) {
        let mut kept = 0;
        for index in 0..self.rows.len() {
            if keep(index, &self.rows[index]) {
                self.shift(index, kept, 1);
                kept += 1;
            }
        }
        self.truncate(kept);
    }

    fn forget_journal(&mut self) {
        let safe = self.safe.as_mut_slice();
        for (index, _) in &self.journal {
            safe[*index as usize] = false;
        }
        self.journal.clear();
        if self.rows.len() > self.committed_len {
            safe[self.committed_len..self.rows.len()].fill(false);
        }
        self.committed_len = self.rows.len();
    }

    #[inline]
    fn cover_rows(&mut self) {
        if self.safe.len() < self.rows.len() {
            self.safe.resize(self.rows.len(), false);
        }
    }
}

impl<T: Copy + Default> Journaled for Table<T> {
    #[inline(always)]
    fn commit(&mut self) {
        if !self.journal.is_empty() || self.rows.len() != self.committed_len {
            self.forget_journal();
        }
    }

    fn roll_back(&mut self) {
        self.truncate(self.committed_len);
        self.rows.resize(self.committed_len, T::default());
        for &(index, row) in &self.journal {
            self.rows[index as usize] = row;
        }
        self.commit();
    }

    #[inline]
    fn clear(&mut self) {
        self.commit();
        self.rows.clear();
        self.committed_len = 0;
    }

    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.rows.clear();
        if !other.rows.is_empty() {
            self.rows.extend_from_slice(&other.rows);
            self.cover_rows();
        }
        self.committed_len = self.rows.len();
    }
}

impl<T> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.rows
    }
}

impl<T, Id: DenseId> Index<Id> for Table<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.rows[id.index()]
    }
}

impl<T: Copy + Default, Id: DenseId> IndexMut<Id> for Table<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        self.write(id.index())
    }
}

/// The places of a mask's bits, lowest first.
#[inline(always)]
pub(crate) fn places_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

impl DenseId for usize {
    #[inline]
    fn at(index: usize) -> Self {
        index
    }

    #[inline]
    fn index(self) -> usize {
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolling_back_equals_keeping_a_copy() {
        let (mut table, mut live, mut kept) = (Table::<u64>::default(), Vec::new(), Vec::new());
        for turn in 0..20_000 {
            let draw = crate::state::mix(turn);
            let place = (draw >> 8) as usize % (live.len() + 1);
            match draw % 10 {
                0..4 => {
                    table.push(draw);
                    live.push(draw);
                }
                4..7 if place < live.len() => (table[place], live[place]) = (draw, draw),
                7 => {
                    table.truncate(place);
                    live.truncate(place);
                }
                8 => {
                    table.commit();
                    kept.clone_from(&live);
                }
                _ => {
                    table.roll_back();
                    live.clone_from(&kept);
                }
            }
            assert_eq!(*table, *live);
        }
    }
}
