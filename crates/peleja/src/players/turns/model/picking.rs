//! Picking a move of a playout by what the model thinks of each.

use super::{CLASSES, Model};
use crate::players::dice::Dice;
use crate::players::fractions::{ONE, inverse_root, thousandths, times, two_to_the};

const BENEFIT_OF_THE_DOUBT: i64 = thousandths(600);
/// The share of a playout's first moves that are picked blindly, and of a curious playout's later ones.
const BLIND_AT_FIRST: i64 = thousandths(500);
const BLIND_LATER: i64 = thousandths(50);

/// How a move is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::players::turns) enum Picking {
    /// Good moves are likelier, but all are tried.
    Curious,
    /// The best, or one that is as good.
    Earnest,
}

impl Picking {
    /// A move that is better by 1 in log odds is picked 2 to this power times as often.
    fn sharpness(self) -> i64 {
        match self {
            Self::Curious => 4,
            Self::Earnest => 25,
        }
    }
}

impl Model {
    /// Picks one of the moves that were last considered, unless it is `given`, and tells its place.
    pub fn pick(&mut self, picking: Picking, given: Option<usize>, dice: &mut Dice) -> usize {
        let is_first = self.starts_at_the_root && self.decisions.len() == 1;
        let Some(decision) = self.decisions.last_mut() else { return 0 };
        let candidates = &mut self.candidates[decision.candidates.clone()];
        let own_cells =
            decision.classes.map(|classes| &self.cells[classes[CLASSES - 1]..][..=candidates.len()]);
        match own_cells.filter(|cells| picking == Picking::Curious && cells[0].visits > 0) {
            Some(cells) => {
                // As in UCT, a move that has been tried less here gets the benefit of the doubt.
                let doublings = (cells[0].visits + 1).ilog2();
                let doubt = times(BENEFIT_OF_THE_DOUBT, i64::from(doublings) * inverse_root(doublings));
                for (candidate, cell) in candidates.iter_mut().zip(&cells[1..]) {
                    candidate.chance = candidate.advantage + times(doubt, inverse_root(cell.visits + 1));
                }
            }
            None => candidates.iter_mut().for_each(|candidate| candidate.chance = candidate.advantage),
        }
        let highest = candidates.iter().fold(i64::MIN, |highest, candidate| highest.max(candidate.chance));
        let mut total = 0;
        for candidate in candidates.iter_mut() {
            candidate.chance = two_to_the((candidate.chance - highest) * picking.sharpness());
            total += candidate.chance;
        }
        let at_random = match picking {
            _ if is_first => BLIND_AT_FIRST,
            Picking::Curious => BLIND_LATER,
            Picking::Earnest => 0,
        };
        let scale = (ONE - at_random) * ONE / total;
        let each = i64::from(at_random as u32 / candidates.len() as u32);
        total = 0;
        for candidate in candidates.iter_mut() {
            candidate.chance = times(candidate.chance, scale) + each;
            total += candidate.chance;
        }
        let mut draw = dice.below(total as usize) as i64;
        let drawn = candidates.iter().position(|candidate| {
            draw -= candidate.chance;
            draw < 0
        });
        decision.chosen = given.or(drawn).unwrap_or(0);
        decision.chosen
    }
}
