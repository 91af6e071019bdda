//! The viewer's recorder.

use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;

#[wasm_bindgen]
pub struct Recorder(peleja_viewer::Recorder);

#[wasm_bindgen]
impl Recorder {
    pub fn of(battle: &Battle, title: &str, language: &str) -> Result<Self> {
        let language = peleja_shared::language(language)?;
        Ok(Self(peleja_viewer::Recorder::new(battle.shared.engine(), title, language)))
    }

    pub fn record(&mut self, battle: &Battle) {
        self.0.record(battle.shared.engine());
    }

    pub fn record_failure(&mut self, message: &str) {
        // The recorder keeps only the message, which this kind of error shows as it is.
        self.0.record_failure(&peleja::Error::Invalid(message.into()));
    }

    pub fn to_html(&self) -> String {
        self.0.to_html()
    }
}
