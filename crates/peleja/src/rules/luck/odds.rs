//! The chance of each total of a roll, for previews.

use std::collections::BTreeMap;

use super::CERTAIN;
use crate::dice::{Dice, Keep};

/// The greatest total that a roll may have for each to be tried.
const MOST_TOTALS: u32 = 1_024;
/// The most dice that are sorted to weigh a roll that keeps only some.
const MOST_SORTED: usize = 500_000;

/// Each outcome that can happen, with its chance.
pub(super) type Odds = Vec<(u32, u128)>;

/// `None` if there are too many to weigh.
pub(super) fn chances_of_totals(dice: Dice) -> Option<Odds> {
    match dice.keep {
        _ if dice.count == 0 => Some(vec![(0, CERTAIN)]),
        _ if dice.most() > MOST_TOTALS => None,
        Keep::All => Some(sums(dice)),
        _ => sums_of_kept(dice),
    }
}

fn one_die(dice: Dice) -> Odds {
    let mut odds = Vec::new();
    let mut chance = CERTAIN;
    for throw in 0..dice.throws_of_one() {
        chance /= u128::from(dice.sides);
        let is_last = throw + 1 == dice.throws_of_one();
        let faces = 1..dice.sides + u32::from(is_last);
        odds.extend(faces.map(|face| (throw * dice.sides + face, chance)));
    }
    odds
}

fn sums(dice: Dice) -> Odds {
    let die = one_die(dice);
    (0..dice.count).fold(vec![(0, CERTAIN)], |before, _| {
        let mut after = vec![None; dice.most() as usize + 1];
        for (total, chance) in before {
            for (value, share) in &die {
                *after[(total + value) as usize].get_or_insert(0) += chance * share / CERTAIN;
            }
        }
        (0..).zip(after).filter_map(|(total, chance)| Some((total, chance?))).collect()
    })
}

/// Throws one die after another, and remembers only those that would be kept so far.
fn sums_of_kept(dice: Dice) -> Option<Odds> {
    let die = one_die(dice);
    let mut hands = BTreeMap::from([(Vec::new(), CERTAIN)]);
    let mut allowance = MOST_SORTED;
    for _ in 0..dice.count {
        allowance = allowance.checked_sub(hands.len() * die.len() * (dice.least() as usize + 1))?;
        for (hand, chance) in std::mem::take(&mut hands) {
            for &(value, share) in &die {
                let mut hand = [&hand[..], &[value]].concat();
                dice.drop_unkept(&mut hand);
                *hands.entry(hand).or_default() += chance * share / CERTAIN;
            }
        }
    }
    let mut totals = BTreeMap::new();
    for (hand, chance) in hands {
        *totals.entry(hand.iter().sum()).or_default() += chance;
    }
    Some(totals.into_iter().collect())
}
