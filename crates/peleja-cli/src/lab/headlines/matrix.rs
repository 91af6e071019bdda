//! Who beats whom.

use peleja_lab::Matrix;

use super::headline::{Headline, Headlined, listed};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent, range};
use crate::language::say;

impl Headlined for Matrix {
    fn headline(&self) -> Headline {
        let runs = self.runs;
        let timeouts = self.timeouts;
        let draws = self.draws;
        let failures = self.failures.count;
        let undecided = Undecided { runs, timeouts, draws, failures };
        if self.interrupted {
            let finished = self.pairs_finished;
            let pairs = counted(self.pairs as u64, "pair");
            return Headline::plain(say!("matrix-interrupted", finished, pairs))
                .note(say!("matrix-uneven"))
                .notes(undecided.sentence(&say!("of-battles")))
                .notes(whose_play(&self.players));
        }
        undecided.qualify(&say!("of-battles"), ranking(self)).notes(whose_play(&self.players))
    }
}

fn ranking(matrix: &Matrix) -> Headline {
    let best = &matrix.leaders;
    let worst = &matrix.trailers;
    if best.is_empty() {
        return Headline::plain(say!("matrix-nobody", battles = counted(matrix.runs, "battle")));
    } else if best.len() == matrix.standings.len() {
        let (rates, tie) = rates_of(matrix, best);
        return Headline::plain(say!("matrix-all-tied", tie, rates));
    }
    let (rates, tie) = rates_of(matrix, worst);
    let names = listed(worst);
    let bottom = match (worst.len(), best.len()) {
        (1, 1) => say!("matrix-last", names, rates),
        (1, _) => say!("matrix-last-after-tie", names, rates),
        _ => say!("matrix-last-tied", names, tie, rates),
    };
    let (rates, tie) = rates_of(matrix, best);
    Headline::stressing(listed(best), |names| match best.len() {
        1 => say!("matrix-first", names, rates, bottom),
        _ => say!("matrix-first-tied", names, tie, rates, bottom),
    })
}

/// The win rate of some contenders; or else their range, with whether their tie is `exact` or `near`.
fn rates_of(matrix: &Matrix, names: &[String]) -> (String, &'static str) {
    let named = matrix.standings.iter().filter(|standing| names.contains(&standing.name));
    let rates: Vec<_> = named.map(|standing| standing.rate.win_rate).collect();
    match rates[..] {
        [high, .., low] if high != low => (range(percent(low), percent(high)), "near"),
        _ => (rates.first().copied().map(percent).unwrap_or_default(), "exact"),
    }
}
