//! The caveat about battles that nobody won.

use peleja_lab::Simulation;

use super::headline::{Headline, listed};
use crate::lab::figures::percent;
use crate::language::{say, word};

/// The battles that nobody won.
#[derive(Clone, Copy)]
pub(super) struct Undecided {
    pub(super) runs: u64,
    pub(super) timeouts: u64,
    pub(super) draws: u64,
    pub(super) failures: u64,
}

impl Undecided {
    pub(super) fn of<'a>(simulations: impl IntoIterator<Item = &'a Simulation>) -> Self {
        let none = Self { runs: 0, timeouts: 0, draws: 0, failures: 0 };
        simulations.into_iter().fold(none, |sum, it| Self {
            runs: sum.runs + it.runs,
            timeouts: sum.timeouts + it.timeouts,
            draws: sum.draws + it.draws,
            failures: sum.failures + it.failures.count,
        })
    }

    fn count(self) -> u64 {
        self.timeouts + self.draws + self.failures
    }

    fn are_most(self) -> bool {
        self.count() > 0 && self.count() >= self.runs - self.count()
    }

    fn share(self) -> String {
        percent(self.count() as f64 / self.runs as f64)
    }

    /// `timeouts`, or `3.0% timeouts and 1.0% draws`.
    fn causes(self) -> String {
        let mut causes =
            vec![(self.timeouts, "timeouts"), (self.draws, "draws"), (self.failures, "failures")];
        causes.retain(|cause| cause.0 > 0);
        let with_share = |(runs, name): &(u64, &str)| {
            say!("undecided-cause", share = percent(*runs as f64 / self.runs as f64), cause = word(name))
        };
        match causes[..] {
            [(_, only)] => word(only),
            _ => listed(&causes.iter().map(with_share).collect::<Vec<_>>()),
        }
    }

    /// `whose` says which, as in `of the battles`. `None` if somebody won each.
    pub(super) fn sentence(self, whose: &str) -> Option<String> {
        (self.count() > 0).then(|| say!("undecided", whose, share = self.share(), causes = self.causes()))
    }

    /// Where most battles are undecided, that is the answer, and what else was found goes under it.
    pub(super) fn qualify(self, whose: &str, found: Headline) -> Headline {
        match self.sentence(whose) {
            Some(sentence) if self.are_most() => {
                Headline::plain(sentence).note(found.sentence()).notes(found.notes)
            }
            sentence => found.notes(sentence),
        }
    }
}
