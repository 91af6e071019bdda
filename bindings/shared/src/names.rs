//! Interned texts.

use std::sync::Arc;

use peleja::{Control, Definition};
use rustc_hash::FxHashMap;

use crate::Name;

/// Holds only texts of the content and of controls, never the names of units, so an endless battle does not make it grow.
#[derive(Clone, Default)]
pub(crate) struct Names {
    texts: Vec<Arc<str>>,
    by_text: FxHashMap<Arc<str>, Name>,
    /// Spares writing a control out in each frame.
    controls: FxHashMap<Control, Name>,
}

impl Names {
    pub fn of(&mut self, text: &str) -> Name {
        if let Some(&name) = self.by_text.get(text) {
            return name;
        }
        let text: Arc<str> = text.into();
        self.texts.push(text.clone());
        let name = self.texts.len() as Name;
        self.by_text.insert(text, name);
        name
    }

    pub fn of_optional(&mut self, text: Option<&str>) -> Name {
        text.map_or(0, |text| self.of(text))
    }

    pub fn of_control(&mut self, control: Control) -> Name {
        if let Some(&name) = self.controls.get(&control) {
            return name;
        }
        let name = self.of(&control.to_string());
        self.controls.insert(control, name);
        name
    }

    pub fn id_of<'a>(&mut self, definition: impl Into<Option<Definition<'a>>>) -> Name {
        self.of_optional(definition.into().map(|definition| definition.id()))
    }

    pub fn text(&self, name: Name) -> Option<&str> {
        match name.checked_sub(1) {
            None => Some(""),
            Some(place) => self.texts.get(place as usize).map(|text| &**text),
        }
    }
}
