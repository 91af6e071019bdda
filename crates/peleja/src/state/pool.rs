//! Runs of rows whose number varies, handed out and taken back without allocating.

use std::ops::Range;

use super::table::{Journaled, Table};
use crate::number::Number;

/// A free run keeps the link to the next free run in its first row.
pub(crate) trait Linked: Copy + Default {
    fn set_link(&mut self, next: u32);
    fn link(&self) -> u32;
}

impl Linked for Number {
    fn set_link(&mut self, next: u32) {
        self.0 = next.into();
    }

    fn link(&self) -> u32 {
        self.0 as u32
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    pub start: u32,
    pub len: u32,
}

impl Run {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

const END: u32 = u32::MAX;

/// Runs are rounded up to a power of two, with a free list for each size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pool<T> {
    pub rows: Table<T>,
    free: Table<u32>,
}

impl<T: Linked> Pool<T> {
    /// The rows hold whatever they held before.
    #[inline]
    pub fn allocate(&mut self, len: u32) -> Run {
        if len == 0 { Run::default() } else { Run { start: self.take(len.next_power_of_two()), len } }
    }

    fn take(&mut self, size: u32) -> u32 {
        let class = size.trailing_zeros() as usize;
        match self.free.get(class) {
            Some(&start) if start != END => {
                self.free[class] = self.rows[start as usize].link();
                start
            }
            _ => {
                let start = self.rows.len() as u32;
                self.rows.extend(std::iter::repeat_n(T::default(), size as usize));
                start
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn release(&mut self, run: Run) {
        if run.len != 0 {
            let class = run.len.next_power_of_two().trailing_zeros() as usize;
            while self.free.len() <= class {
                self.free.push(END);
            }
            self.rows[run.start as usize].set_link(self.free[class]);
            self.free[class] = run.start;
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub fn store(&mut self, rows: &[T]) -> Run {
        let run = self.allocate(rows.len() as u32);
        if !rows.is_empty() {
            self.rows.write_range(run.range()).copy_from_slice(rows);
        }
        run
    }

    /// A run of `len` rows that starts with those of `run`, which it replaces.
    pub fn grow(&mut self, run: Run, len: u32) -> Run {
        if run.len != 0 && len <= run.len.next_power_of_two() {
            return Run { len, ..run };
        }
        let larger = self.allocate(len);
        self.rows.shift(run.start as usize, larger.start as usize, run.len as usize);
        self.release(run);
        larger
    }

    #[inline]
    pub fn get(&self, run: Run) -> &[T] {
        &(*self.rows)[run.range()]
    }
}

impl<T: Linked> Journaled for Pool<T> {
    #[inline]
    fn commit(&mut self) {
        self.rows.commit();
        self.free.commit();
    }

    fn roll_back(&mut self) {
        self.rows.roll_back();
        self.free.roll_back();
    }

    #[inline]
    fn clear(&mut self) {
        self.rows.clear();
        self.free.clear();
    }

    #[inline]
    fn copy_from(&mut self, other: &Self) {
        self.rows.copy_from(&other.rows);
        self.free.copy_from(&other.free);
    }
}
