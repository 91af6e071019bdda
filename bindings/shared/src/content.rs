//! Loaded content.

use peleja::Definition;
use serde_json::{Value, json};

use crate::{Error, ErrorKind, Result, Section, Sources, json, message_language};

/// A game's definitions, and perhaps a scenario. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Content(peleja::Content);

impl From<peleja::Content> for Content {
    fn from(content: peleja::Content) -> Self {
        Self(content)
    }
}

/// Sources that start from `entry`: one of the named `files`, or else a file or folder on the disk.
pub fn sources(entry: &str, from_disk: bool, files: &[(&str, &[u8])]) -> Result<Sources> {
    let start = match files.iter().find(|file| file.0 == entry) {
        _ if from_disk => Sources::path(entry),
        Some((name, bytes)) => Sources::memory(name, bytes),
        None => return Err(Error::invalid(format!("the entry {entry:?} is not one of the files"))),
    };
    Ok(files.iter().fold(start, |sources, (name, bytes)| sources.file(name, bytes)))
}

pub(crate) fn presentation(definition: Definition) -> Value {
    json!({
        "id": definition.id(),
        "display_name": definition.display_name(),
        "description": definition.description(),
        "color": definition.color(),
        "icon": definition.icon(),
        "tags": definition.tags().collect::<Vec<_>>(),
        "metadata": definition.metadata(),
    })
}

impl Content {
    /// Checks and compiles the sources.
    pub fn load(sources: &Sources) -> Result<Self> {
        Ok(Self(peleja::Content::from_sources(sources)?))
    }

    /// Loads complete sources as the next revision, which a running battle can [reload](crate::Battle::reload).
    pub fn revise(&self, sources: &Sources) -> Result<Self> {
        Ok(Self(self.0.revise(sources)?))
    }

    /// The engine's content, which tells its `seed`, `tick_rate`, `mode` and `sources`.
    pub fn engine(&self) -> &peleja::Content {
        &self.0
    }

    /// The list of what loads but probably does not do what its author meant, as `peleja check` finds it. Each has
    /// `code`, `message`, `file`, `sheet`, `line`, `column`, `suggestion` and `help`.
    pub fn warnings_json(&self) -> Result<String> {
        let warnings = self.0.sources().warnings()?.into_iter();
        Ok(json::text(&warnings.map(|it| it.in_language(message_language())).collect::<Vec<_>>()))
    }

    /// Plays the content as `peleja test` does, and lists its `expect` entries. Each has `place`, `description`,
    /// `subject`, `expected`, `actual` and `passed`.
    pub fn check_expectations_json(&self) -> Result<String> {
        let expectations = self.0.check_expectations()?.into_iter();
        Ok(json::text(&expectations.map(|it| it.in_language(message_language())).collect::<Vec<_>>()))
    }

    /// The list of a campaign's battles, each with `id` and `display_name`.
    pub fn battles_json(&self) -> String {
        let battles = self.0.battles().map(|it| json!({"id": it.id, "display_name": it.display_name}));
        json::text(&battles.collect::<Vec<_>>())
    }

    /// The list of a section's definitions, each as [`Self::definition_json`] gives it.
    pub fn definitions_json(&self, section: Section) -> String {
        json::text(&self.0.definitions(section).map(presentation).collect::<Vec<_>>())
    }

    /// One definition's `id`, `display_name`, `description`, `color`, `icon`, `tags` and `metadata`.
    pub fn definition_json(&self, section: Section, id: &str) -> Result<String> {
        Ok(presentation(self.definition(section, id)?).to_string())
    }

    /// Whether a status or an item is bookkeeping, which players are not shown.
    pub fn is_hidden(&self, section: Section, id: &str) -> Result<bool> {
        Ok(self.definition(section, id)?.is_hidden())
    }

    pub(crate) fn definition(&self, section: Section, id: &str) -> Result<Definition<'_>> {
        let unknown = || {
            Error::new(
                ErrorKind::UnknownName,
                format!("there is no {} {id:?}", json!(section).as_str().unwrap_or_default()),
            )
        };
        self.0.definition(section, id).ok_or_else(unknown)
    }
}
