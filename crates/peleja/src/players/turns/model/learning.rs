//! Learning from a playout, by temporal differences.

use std::ops::Range;

use super::{CLASSES, Cell, Model, NO_TARGET, Weights, weigh};
use crate::players::fractions::{ONE, chance_of, inverse_root, thousandths, times};

/// How much of a surprise each part takes in. The linear parts slow down to half after so many playouts.
const RATE_OF_CLASSES: [i64; CLASSES] =
    [thousandths(4_300), thousandths(4_300), thousandths(4_300), thousandths(8_600)];
const RATE_OF_OUTLOOK: i64 = thousandths(580);
const RATE_OF_HABITS: i64 = thousandths(60);
const PLAYOUTS_THAT_HALVE_THE_RATE: i64 = 1_000;
/// The share of a surprise that is passed back to the decision before.
const PASSED_BACK: i64 = thousandths(700);
/// A class learns as if it had been visited so often before, and never slower than at the last count.
const VISITS_ASSUMED: Range<u32> = 6..112;

#[cfg_attr(for_speed, inline(always))]
fn shift(weights: &mut Weights, features: &[i32], step: i64) {
    weights.iter_mut().zip(features).for_each(|(weight, &feature)| *weight += step * i64::from(feature));
}

impl Cell {
    /// Counts a visit, and tells how much of a surprise to take in.
    #[cfg_attr(for_speed, inline(always))]
    fn visit(&mut self, rate: i64) -> i64 {
        self.visits += 1;
        let root = inverse_root((self.visits + VISITS_ASSUMED.start).min(VISITS_ASSUMED.end));
        times(rate, times(root, root))
    }

    #[cfg_attr(for_speed, inline(always))]
    fn add(&mut self, step: i64) {
        self.log_odds = self.log_odds.saturating_add(step as i32);
    }
}

impl Model {
    /// Takes in how the playout ended for each of the [teams](Self::teams), from its last decision back to its first.
    ///
    /// A decision learns what would have followed had the later ones been the best, so exploring does not sour it.
    pub fn learn(&mut self, outcomes: &mut [i64]) {
        self.lessons += 1;
        let pace = ONE * PLAYOUTS_THAT_HALVE_THE_RATE / (PLAYOUTS_THAT_HALVE_THE_RATE + self.lessons);
        for decision in self.decisions.iter().rev() {
            let side = &mut self.sides[decision.side];
            let features = &self.features[decision.features.clone()];
            let candidates = &self.candidates[decision.candidates.clone()];
            let of_classes =
                decision.classes.iter().flatten().map(|&first| i64::from(self.cells[first].log_odds));
            let usual: i64 =
                candidates.iter().map(|candidate| times(candidate.chance, candidate.advantage)).sum();
            let base = weigh(&side.outlook, features) + of_classes.sum::<i64>() - usual;
            let best = candidates.iter().fold(i64::MIN, |best, candidate| best.max(candidate.advantage));
            let surprise = outcomes[decision.side] - chance_of(base + candidates[decision.chosen].advantage);
            outcomes[decision.side] = chance_of(base + best) + times(surprise, PASSED_BACK);

            let length: i64 = features.iter().map(|&feature| i64::from(feature).pow(2)).sum::<i64>() / ONE;
            shift(&mut side.outlook, features, times(pace, RATE_OF_OUTLOOK) * surprise / length);
            // The move that was made is credited, and each is debited by how likely it was.
            let credit = |place: usize| ONE * i64::from(place == decision.chosen) - candidates[place].chance;
            for (&first, rate) in decision.classes.iter().flatten().zip(RATE_OF_CLASSES) {
                let (own, of_moves) = self.cells[first..][..=candidates.len()].split_at_mut(1);
                let step = times(own[0].visit(rate), surprise);
                own[0].add(step);
                let step = times(of_moves[decision.chosen].visit(rate), surprise);
                of_moves
                    .iter_mut()
                    .enumerate()
                    .for_each(|(place, cell)| cell.add(times(step, credit(place))));
            }
            let step = times(times(pace, RATE_OF_HABITS), surprise);
            let mut of_the_ability = 0;
            for (place, candidate) in candidates.iter().enumerate() {
                let step = step * credit(place) / ONE;
                let habit = &mut self.habits[candidate.habit];
                of_the_ability += step;
                if candidates.get(place + 1).is_none_or(|next| next.habit != candidate.habit) {
                    shift(&mut habit.weights, features, std::mem::take(&mut of_the_ability));
                }
                if candidate.target != NO_TARGET {
                    habit.on_target[candidate.target] += step / 2;
                    side.on_target[candidate.target] += step;
                }
                habit.on_the_vigorous += step * candidate.vigour / ONE;
                side.on_tactics += if candidate.is_by_tactics { step } else { 0 };
            }
        }
    }
}
