//! In place of the viewer's recorder, in the small build. It has the same calls, and cannot be made.

use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::{Result, left_out};

#[wasm_bindgen]
pub struct Recorder;

#[wasm_bindgen]
impl Recorder {
    pub fn of(_battle: &Battle, _title: &str, _language: &str) -> Result<Self> {
        Err(left_out("viewer"))
    }

    pub fn record(&mut self, _battle: &Battle) {}

    pub fn record_failure(&mut self, _message: &str) {}

    pub fn to_html(&self) -> String {
        String::new()
    }
}
