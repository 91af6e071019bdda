//! An answer, with what good play would have made of it.

use peleja_lab::{GoodPlay, Lab};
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

impl<T> WithTrial<T> {
    pub fn new(answer: T, good_play: Option<GoodPlay>, lab: &Lab) -> Self {
        Self { answer, good_play, is_interrupted: lab.monitor().is_stopped(), map: None }
    }
}
