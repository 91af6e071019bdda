//! Who beats whom.

use peleja_lab::Matrix;

use super::headline::{Headline, Headlined, listed};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent};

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
            return Headline::plain(format!(
                "Interrupted after {finished} of {pairs}, so there is no ranking."
            ))
            .note("The contenders have not all met the same opponents, and their totals cannot be compared.")
            .notes(undecided.sentence("the battles"))
            .notes(whose_play(&self.players));
        }
        undecided.qualify("the battles", ranking(self)).notes(whose_play(&self.players))
    }
}

fn ranking(matrix: &Matrix) -> Headline {
    let best = &matrix.leaders;
    let worst = &matrix.trailers;
    if best.is_empty() {
        return Headline::plain(format!("Nobody wins any of {}.", counted(matrix.runs, "battle")));
    } else if best.len() == matrix.standings.len() {
        let (rates, noise) = rates_of(matrix, best);
        return Headline::plain(format!("All are tied{noise}: each wins {rates} of its battles."));
    }
    let (most, noise_above) = rates_of(matrix, best);
    let (least, noise_below) = rates_of(matrix, worst);
    let top = match best.len() {
        1 => format!(" wins the most, {most} of its battles"),
        _ => format!(" are tied{noise_above} for the most wins, {most} of their battles"),
    };
    let bottom = match (worst.len(), best.len()) {
        (1, 1) => "the least".to_owned(),
        (1, _) => "wins the least".to_owned(),
        _ => format!("are tied{noise_below} for the fewest"),
    };
    Headline::stressing(
        "",
        listed(best, "and"),
        format!("{top}, and {} {bottom}, {least}.", listed(worst, "and")),
    )
}

/// The win rate of some contenders; or else their range, with the words for a tie that is not exact.
fn rates_of(matrix: &Matrix, names: &[String]) -> (String, &'static str) {
    let named = matrix.standings.iter().filter(|standing| names.contains(&standing.name));
    let rates: Vec<_> = named.map(|standing| standing.rate.win_rate).collect();
    match rates[..] {
        [high, .., low] if high != low => (format!("{} to {}", percent(low), percent(high)), " within noise"),
        _ => (rates.first().copied().map(percent).unwrap_or_default(), ""),
    }
}
