//! Finding the best of some options in few playouts, by successive halving.
//!
//! Every option meets the same luck in its nth playout, so what sets two apart is seldom chance.

use std::cmp::Reverse;

use super::worth::Worth;

/// The playouts of one option.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trials {
    pub option: usize,
    pub count: u32,
    sum: Worth,
}

impl Trials {
    pub fn of(option: usize) -> Self {
        Self { option, ..Self::default() }
    }

    pub fn add(&mut self, worth: Worth) {
        self.count += 1;
        self.sum.value += worth.value;
        self.sum.win_chance += worth.win_chance;
    }

    pub fn mean(&self) -> Worth {
        let count = i64::from(self.count.max(1));
        Worth { value: self.sum.value / count, win_chance: self.sum.win_chance / count }
    }
}

/// Ranks `options`, the best first, in at most `playouts` calls of `play` with an option and the number of its playout.
///
/// The order of the options settles ties, and those that the budget cannot reach are the last ones. The first option is the
/// one to beat: it stays until the final, so nothing takes its place without having met it on equal terms.
pub(super) fn race(
    options: impl IntoIterator<Item = usize>,
    playouts: u32,
    mut play: impl FnMut(usize, u64) -> Worth,
) -> Vec<Trials> {
    let mut field: Vec<_> = options.into_iter().map(Trials::of).collect();
    let holder = field[0].option;
    let mut left = playouts as usize;
    let mut running = field.len().min(left.div_ceil(2)).max(1);
    loop {
        let rounds = running.next_power_of_two().trailing_zeros().max(1) as usize;
        let each = (left / rounds / running).max(1).min(left / running);
        left -= each * running;
        for trials in &mut field[..running] {
            (0..each).for_each(|_| trials.add(play(trials.option, trials.count.into())));
        }
        field[..running].sort_by_key(|trials| Reverse(trials.mean().value));
        if running <= 2 {
            return field;
        }
        let kept = running.div_ceil(2);
        if let Some(place) = field[kept..running].iter().position(|trials| trials.option == holder) {
            field[kept - 1..=kept + place].rotate_right(1);
        }
        running = kept;
    }
}
