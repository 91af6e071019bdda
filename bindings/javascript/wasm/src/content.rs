//! Sources, and the content that they load as.

use peleja_shared::{self as shared, keyword};
use wasm_bindgen::prelude::*;

use crate::errors::{Result, left_out};

#[wasm_bindgen]
pub struct Sources {
    entry: String,
    files: Vec<(String, Vec<u8>)>,
    overrides: Vec<(String, String)>,
}

#[wasm_bindgen]
impl Sources {
    #[wasm_bindgen(constructor)]
    pub fn new(entry: String) -> Self {
        Self { entry, files: Vec::new(), overrides: Vec::new() }
    }

    pub fn file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    pub fn set(&mut self, path: String, value: String) {
        self.overrides.push((path, value));
    }

    fn gathered(&self) -> shared::Result<shared::Sources> {
        let files: Vec<_> = self.files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
        let sources = shared::sources(&self.entry, false, &files)?;
        Ok(self.overrides.iter().fold(sources, |sources, (path, value)| sources.set(path, value)))
    }
}

#[wasm_bindgen]
pub struct Content(pub(crate) shared::Content);

#[wasm_bindgen]
impl Content {
    pub fn load(sources: Sources) -> Result<Self> {
        Ok(Self(shared::Content::load(&sources.gathered()?)?))
    }

    pub fn revise(&self, sources: Sources) -> Result<Self> {
        Ok(Self(self.0.revise(&sources.gathered()?)?))
    }

    pub fn is_scenario(&self) -> bool {
        self.0.engine().mode().is_some()
    }

    pub fn is_endless(&self) -> bool {
        self.0.engine().is_endless()
    }

    pub fn seed(&self) -> u64 {
        self.0.engine().seed()
    }

    pub fn tick_rate(&self) -> u32 {
        self.0.engine().tick_rate()
    }

    pub fn round_seconds(&self) -> f64 {
        self.0.engine().round_seconds().to_f64()
    }

    pub fn files(&self) -> Vec<String> {
        self.0.engine().files().map(str::to_owned).collect()
    }

    pub fn party(&self) -> Option<String> {
        self.0.engine().party().map(str::to_owned)
    }

    pub fn battles_json(&self) -> String {
        self.0.battles_json()
    }

    pub fn check_expectations_json(&self) -> Result<String> {
        if cfg!(not(feature = "tools")) {
            return Err(left_out("expectations"));
        }
        Ok(self.0.check_expectations_json()?)
    }

    pub fn name_of(&self, section: &str, id: &str, language: &str) -> Result<String> {
        Ok(self.0.name_of(keyword(section)?, id, language)?)
    }

    pub fn is_hidden(&self, section: &str, id: &str) -> Result<bool> {
        Ok(self.0.is_hidden(keyword(section)?, id)?)
    }

    pub fn stat_name(&self, stat: &str, language: &str) -> Result<String> {
        Ok(self.0.stat_name(stat, language)?)
    }

    pub fn describe_rests_json(&self, language: &str) -> Result<String> {
        Ok(self.0.describe_rests_json(language)?)
    }

    pub fn warnings_json(&self) -> Result<String> {
        if cfg!(not(feature = "tools")) {
            return Err(left_out("warnings"));
        }
        Ok(self.0.warnings_json()?)
    }

    pub fn describe(&self, section: &str, id: &str, language: &str) -> Result<String> {
        Ok(self.0.describe(keyword(section)?, id, language)?)
    }

    pub fn definitions_json(&self, section: &str) -> Result<String> {
        Ok(self.0.definitions_json(keyword(section)?))
    }

    pub fn definition_json(&self, section: &str, id: &str) -> Result<String> {
        Ok(self.0.definition_json(keyword(section)?, id)?)
    }
}
