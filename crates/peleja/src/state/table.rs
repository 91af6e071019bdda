//! The one container of battle state, with the undo journal that makes a step all or nothing.

use std::ops::{Deref, Index, IndexMut, Range};

use crate::ids::{DenseId, no_such_row};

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
#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    rows: Vec<T>,
    /// A row whose stamp is `edition` needs no saving: it is in the journal, or new. It may be longer than `rows`.
    stamps: Vec<u8>,
    /// Changes with each commit, so that a commit need not visit the rows that were written.
    edition: u8,
    journal: Vec<(u32, T)>,
    committed_len: usize,
}

const UNSTAMPED: u8 = 0;

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), stamps: Vec::new(), edition: u8::MAX, journal: Vec::new(), committed_len: 0 }
    }
}

impl<T: Copy + Default> Table<T> {
    #[cfg_attr(for_speed, inline(always))]
    pub fn write(&mut self, index: usize) -> &mut T {
        if self.stamps.get(index) != Some(&self.edition) {
            self.save(index);
        }
        self.rows.get_mut(index).unwrap_or_else(|| no_such_row())
    }

    #[inline]
    pub fn write_range(&mut self, range: Range<usize>) -> &mut [T] {
        let rows = &mut self.rows[range.clone()];
        if range.start >= self.committed_len {
            return rows;
        }
        for ((stamp, row), index) in self.stamps[range.clone()].iter_mut().zip(&*rows).zip(range) {
            if std::mem::replace(stamp, self.edition) != self.edition {
                self.journal.push((index as u32, *row));
            }
        }
        rows
    }

    /// For each of `items`, replaces the row that it names.
    #[inline]
    pub fn update_each<Item, Id: DenseId>(
        &mut self,
        items: &[Item],
        id_of: impl Fn(&Item) -> Id,
        mut updated: impl FnMut(&Item, T) -> T,
    ) {
        let rows = self.rows.as_mut_slice();
        let edition = self.edition;
        let stamps = &mut self.stamps[..rows.len()];
        for item in items {
            let index = id_of(item).index();
            if std::mem::replace(&mut stamps[index], edition) != edition {
                self.journal.push((index as u32, rows[index]));
            }
            rows[index] = updated(item, rows[index]);
        }
    }

    /// Growing is a call of its own, so that this one keeps no registers.
    #[cold]
    #[inline(never)]
    fn save(&mut self, index: usize) {
        if self.journal.len() == self.journal.capacity() {
            return self.grow_and_save(index);
        }
        let (Some(stamp), Some(row)) = (self.stamps.get_mut(index), self.rows.get(index)) else {
            no_such_row()
        };
        self.journal.push((index as u32, *row));
        *stamp = self.edition;
    }

    #[cold]
    #[inline(never)]
    fn grow_and_save(&mut self, index: usize) {
        self.journal.reserve(1);
        self.save(index);
    }

    #[inline]
    pub fn push(&mut self, row: T) {
        match self.stamps.get_mut(self.rows.len()) {
            Some(stamp) => *stamp = self.edition,
            None => self.stamps.push(self.edition),
        }
        self.rows.push(row);
    }

    #[inline]
    pub fn extend(&mut self, rows: impl Iterator<Item = T>) {
        let from = self.rows.len();
        self.rows.extend(rows);
        self.cover_rows();
        self.stamps[from..self.rows.len()].fill(self.edition);
    }

    pub fn reserve(&mut self, rows: usize) {
        self.rows.reserve_exact(rows);
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        for index in len..self.rows.len().min(self.committed_len) {
            self.write(index);
        }
        self.rows.truncate(len);
    }

    /// Copies `count` rows from one place to another.
    #[cfg_attr(for_speed, inline(always))]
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

    /// [`Self::retain`] for rows that mean nothing. If it is the first change since a commit, it is never undone.
    #[inline(never)]
    pub fn sweep(&mut self, keep: impl Fn(&T) -> bool) {
        if self.journal.is_empty() && self.rows.len() == self.committed_len {
            self.rows.retain(keep);
            self.commit();
        } else {
            self.retain(|_, row| keep(row));
        }
    }

    #[cold]
    fn reuse_editions(&mut self) {
        self.stamps.fill(UNSTAMPED);
        self.edition = u8::MAX;
    }

    #[inline]
    fn cover_rows(&mut self) {
        if self.stamps.len() < self.rows.len() {
            self.stamps.resize(self.rows.len(), UNSTAMPED);
        }
    }
}

impl<T: Copy + Default> Journaled for Table<T> {
    #[inline]
    fn commit(&mut self) {
        self.journal.clear();
        self.committed_len = self.rows.len();
        self.edition -= 1;
        if self.edition == UNSTAMPED {
            self.reuse_editions();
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

    #[inline]
    fn deref(&self) -> &[T] {
        &self.rows
    }
}

impl<T, Id: DenseId> Index<Id> for Table<T> {
    type Output = T;

    #[cfg_attr(for_speed, inline(always))]
    fn index(&self, id: Id) -> &T {
        self.rows.get(id.index()).unwrap_or_else(|| no_such_row())
    }
}

impl<T: Copy + Default, Id: DenseId> IndexMut<Id> for Table<T> {
    #[cfg_attr(for_speed, inline(always))]
    fn index_mut(&mut self, id: Id) -> &mut T {
        self.write(id.index())
    }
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
        let mut table = Table::<u64>::default();
        let mut live = Vec::new();
        let mut kept = Vec::new();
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
