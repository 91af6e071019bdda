//! Wording an answer's failed battles in another language.

use peleja::Language;

use crate::{Coaching, Comparison, DeckStudy, Matrix, Simulation, Skill, Sweep, Tuning, Weights};

/// An answer of the lab, which may tell of battles that failed.
pub trait Failing {
    /// Words the message of each in `language`. The lab gives them in English.
    fn word_failures_in(&mut self, language: Language);
}

macro_rules! with_one_list {
    ($($answer:ty),*) => {
        $(impl Failing for $answer {
            fn word_failures_in(&mut self, language: Language) {
                self.failures.set_language(language);
            }
        })*
    };
}
with_one_list!(Coaching, DeckStudy, Matrix, Simulation, Skill, Tuning, Weights);

impl Failing for Sweep {
    fn word_failures_in(&mut self, language: Language) {
        self.failures.set_language(language);
        self.cells.iter_mut().for_each(|cell| cell.simulation.word_failures_in(language));
    }
}

impl Failing for Comparison {
    fn word_failures_in(&mut self, language: Language) {
        self.failures.set_language(language);
        self.before.word_failures_in(language);
        self.after.word_failures_in(language);
    }
}
