//! Finding the best of some options in few playouts, by successive halving.
//!
//! Every option meets the same luck in its nth playout, so what sets two apart is seldom chance.

use std::cmp::Reverse;

use super::fractions::ONE;
use super::worth::Worth;
use crate::interruption::is_interrupted;
use crate::sorting::SortStably;

/// After so many more playouts of each, those that are clearly behind drop out.
const PLAYOUTS_BETWEEN_LOOKS: usize = 16;
const FEW_PLAYOUTS: usize = 64;
/// How many standard errors make a gap clear.
const CLEAR_GAP: i64 = 3;

/// The playouts of one option.
#[derive(Clone, Debug, Default)]
pub(super) struct Trials {
    pub option: usize,
    values: Vec<i32>,
    total_value: i64,
    total_win_chance: i64,
    /// Playouts from before its race, which count as work and say less than the race does.
    earlier: u32,
}

impl Trials {
    pub fn of(option: usize) -> Self {
        Self { option, ..Self::default() }
    }

    pub fn add(&mut self, worth: Worth) {
        self.values.push(worth.value() as i32);
        self.total_value += worth.value();
        self.total_win_chance += worth.win_chance;
    }

    /// Takes in other playouts of the same option.
    pub fn absorb(&mut self, other: &Self) {
        self.values.extend(&other.values);
        self.total_value += other.total_value;
        self.total_win_chance += other.total_win_chance;
    }

    /// Notes the playouts that came before its race. They stand in for it if the budget left it none.
    pub fn follow(&mut self, earlier: &Self) {
        if self.values.is_empty() { self.absorb(earlier) } else { self.earlier = earlier.count() }
    }

    pub fn all_playouts(&self) -> u32 {
        self.count() + self.earlier
    }

    pub fn count(&self) -> u32 {
        self.values.len() as u32
    }

    pub fn win_chance(&self) -> i64 {
        self.total_win_chance / i64::from(self.count().max(1))
    }

    /// By more than so many standard errors, on the playouts that both have had and one `unseen` gap.
    fn is_behind(&self, leader: &Self, errors: i64, unseen: i64) -> bool {
        let gaps = || self.values.iter().zip(&leader.values).map(|(&own, &theirs)| i64::from(theirs - own));
        gaps().sum::<i64>() > errors * (gaps().map(|gap| gap * gap).sum::<i64>() + unseen * unseen).isqrt()
    }

    /// Even if a rare turn of luck, which has yet to show, decides a battle the other way.
    pub fn is_clearly_behind(&self, leader: &Self) -> bool {
        self.is_behind(leader, CLEAR_GAP, ONE)
    }
}

/// Ranks `options`, the best first, in at most `playouts` calls of `play` with an option and the number of its playout.
///
/// The order of the options settles ties, and those that the budget cannot reach are the last ones. The first option is the
/// one to beat: no halving drops it, and in a short race it stays first unless another leads it by more than a standard error.
pub(super) fn race(
    options: impl IntoIterator<Item = usize>,
    playouts: u32,
    mut play: impl FnMut(usize, u64) -> Worth,
) -> Vec<Trials> {
    let mut field: Vec<_> = options.into_iter().map(Trials::of).collect();
    let holder = field[0].option;
    let mut left = playouts as usize;
    let mut running = field.len().min(left.div_ceil(2)).max(1);
    'race: loop {
        let rounds = running.next_power_of_two().trailing_zeros().max(1) as usize;
        let kept = running.div_ceil(2).max(2);
        let mut each = (left / rounds / running).max(1).min(left / running);
        while each > 0 {
            let batch = each.min(PLAYOUTS_BETWEEN_LOOKS.max(field[0].values.len() / 8));
            each -= batch;
            left -= batch * running;
            // In turn, because a search learns as it races, and would otherwise play the last option best.
            for _ in 0..batch {
                for place in 0..running {
                    if is_interrupted() {
                        return field;
                    }
                    let trials = &mut field[place];
                    trials.add(play(trials.option, trials.count().into()));
                }
            }
            field[..running].sort_stably(|trials| Reverse(trials.total_value));
            while running > 1 && field[running - 1].is_clearly_behind(&field[0]) {
                running -= 1;
            }
            if running == 1 && field.len() > 1 {
                break 'race;
            }
        }
        if rounds == 1 || left < running {
            break;
        }
        let kept = kept.min(running);
        if let Some(place) = field[kept..running].iter().position(|trials| trials.option == holder) {
            field[kept - 1..=kept + place].rotate_right(1);
        }
        running = kept;
    }
    let is_unbeaten = |trials: &Trials| {
        trials.option == holder && trials.values.len() < FEW_PLAYOUTS && !trials.is_behind(&field[0], 1, 0)
    };
    let unbeaten = field[..running].iter().position(is_unbeaten);
    field[..=unbeaten.unwrap_or(0)].rotate_right(1);
    field
}
