//! The messages of an answer's failed battles, which the JSON and the terminal may need in different languages.

use peleja::Language;
use peleja_lab::{Coaching, Comparison, DeckStudy, Matrix, Simulation, Skill, Sweep, Tuning, Weights};

use super::WithTrial;

pub trait Failing {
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

impl<T: Failing> Failing for WithTrial<T> {
    fn word_failures_in(&mut self, language: Language) {
        self.answer.word_failures_in(language);
    }
}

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
