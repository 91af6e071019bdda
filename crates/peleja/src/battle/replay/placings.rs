//! The calls of `place`, which a game that moves its own units makes for each of them in every frame.
//!
//! Each unit's coordinates are stored together, as differences of differences. On a smooth path those are nearly
//! nothing.

use std::collections::BTreeMap;

use crate::battle::stored::stored;
use crate::number::Number;
use crate::point::Point;

/// Each further order doubles the noise of rounding, so more never helps.
const HIGHEST_ORDER: u8 = 8;

stored! {
    struct Placings {
        /// How many come before each other call, and then how many come last.
        runs: Vec<u32>,
        /// The unit of each, as the difference from the one before.
        units: Vec<i64>,
        tracks: Vec<Track>,
    }
}

stored! { struct Track (unit: u32, x: Series, y: Series) {} }

stored! {
    /// Millionths, each replaced `order` times by its difference from the one before.
    struct Series (order: u8, values: Vec<i64>) {}
}

fn take_differences(values: &mut [i64]) {
    (1..values.len()).rev().for_each(|place| values[place] = values[place].wrapping_sub(values[place - 1]));
}

fn add_up(values: &mut [i64]) {
    (1..values.len()).for_each(|place| values[place] = values[place].wrapping_add(values[place - 1]));
}

impl Series {
    /// Of the order that leaves the fewest bits.
    fn of(mut values: Vec<i64>) -> Self {
        let bits = |values: &[i64]| -> u64 {
            values.iter().map(|value| u64::from(u64::BITS - value.unsigned_abs().leading_zeros())).sum()
        };
        let mut best = (bits(&values), Self { order: 0, values: values.clone() });
        for order in 1..=HIGHEST_ORDER {
            take_differences(&mut values);
            let size = bits(&values);
            if size < best.0 {
                best = (size, Self { order, values: values.clone() });
            }
        }
        best.1
    }

    fn into_numbers(mut self) -> impl Iterator<Item = Number> {
        (0..self.order.min(HIGHEST_ORDER)).for_each(|_| add_up(&mut self.values));
        self.values.into_iter().map(Number)
    }
}

impl Placings {
    /// Of a sequence of calls, in which `None` is any other call.
    pub fn of(calls: impl Iterator<Item = Option<(u32, Point)>>) -> Self {
        let mut runs = Vec::new();
        let mut run = 0;
        let mut units = Vec::new();
        let mut paths = BTreeMap::<u32, Vec<Point>>::new();
        for call in calls {
            let Some((unit, at)) = call else {
                runs.push(std::mem::take(&mut run));
                continue;
            };
            run += 1;
            units.push(unit.into());
            paths.entry(unit).or_default().push(at);
        }
        if units.is_empty() {
            return Self::default();
        }
        runs.push(run);
        take_differences(&mut units);
        let track = |(unit, path): (u32, Vec<Point>)| Track {
            unit,
            x: Series::of(path.iter().map(|at| at.x.0).collect()),
            y: Series::of(path.iter().map(|at| at.y.0).collect()),
        };
        Self { runs, units, tracks: paths.into_iter().map(track).collect() }
    }

    /// Each run of them. `None` if the parts do not fit together.
    pub fn into_runs(mut self) -> Option<Vec<Vec<(u32, Point)>>> {
        let paths = self.tracks.into_iter().map(|it| (it.unit, it.x.into_numbers().zip(it.y.into_numbers())));
        let mut paths: BTreeMap<_, _> = paths.collect();
        add_up(&mut self.units);
        let mut units = self.units.into_iter();
        let mut next = || {
            let unit = u32::try_from(units.next()?).ok()?;
            let (x, y) = paths.get_mut(&unit)?.next()?;
            Some((unit, Point { x, y }))
        };
        self.runs.iter().map(|&run| (0..run).map(|_| next()).collect()).collect()
    }
}
