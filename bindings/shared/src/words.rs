//! Texts for players. A language is a tag: `en` or `pt-BR`.

use std::borrow::Cow;

use peleja::Language;

use crate::{Battle, Content, Error, Result, Section, UnitHandle};

fn language(tag: &str) -> Result<Language> {
    tag.parse().map_err(|error| Error::invalid(format!("{tag:?}: {error}")))
}

impl Content {
    /// A tooltip: what a definition does, in words made from its rules.
    pub fn describe(&self, section: Section, id: &str, language_tag: &str) -> Result<String> {
        Ok(self.definition(section, id)?.describe(language(language_tag)?))
    }
}

impl Battle {
    /// The last call's events as lines for a combat log, each ending in a line feed.
    pub fn narrate(&self, language_tag: &str) -> Result<String> {
        let language = language(language_tag)?;
        Ok(self.engine.events().filter_map(|event| event.text(language)).map(|line| line + "\n").collect())
    }

    /// What to call a unit in front of people, such as `Knight` or `Imp 2`.
    pub fn unit_label(&self, unit: UnitHandle) -> Result<Cow<'_, str>> {
        Ok(self.view(unit)?.label())
    }
}
