//! An answer, with what good play would have made of it.

use peleja::Language;
use peleja_lab::{Failing, GoodPlay, Lab};
use serde::Serialize;

#[derive(Serialize)]
pub struct WithTrial<T> {
    #[serde(flatten)]
    pub answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub good_play: Option<GoodPlay>,
    /// In the answer or in the trial.
    #[serde(skip)]
    pub is_interrupted: bool,
    /// The JSON of the map, if the page is to draw one.
    #[serde(skip)]
    pub map: Option<serde_json::Value>,
}

impl<T: Failing> Failing for WithTrial<T> {
    fn word_failures_in(&mut self, language: Language) {
        self.answer.word_failures_in(language);
    }
}

impl<T> WithTrial<T> {
    pub fn new(answer: T, good_play: Option<GoodPlay>, lab: &Lab) -> Self {
        Self { answer, good_play, is_interrupted: lab.monitor().is_stopped(), map: None }
    }
}
