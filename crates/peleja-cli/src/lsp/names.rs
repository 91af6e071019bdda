//! Finds the name under the cursor, and everywhere else that it is written.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use lsp_types::{GotoDefinitionResponse, Location, ReferenceParams, TextDocumentPositionParams};
use peleja::editing::{Mention, Place};

use super::project::Project;
use super::workspace::{Cursor, Workspace};

/// One name, in all the projects that it ties together.
pub struct Name<'a> {
    /// Where the cursor is.
    pub pointed_at: &'a Mention,
    /// By the entries of their projects.
    pub mentions: BTreeMap<&'a Path, Vec<&'a Mention>>,
}

pub fn file_of(place: &Place) -> Option<&Path> {
    match place {
        Place::Text(file, _) | Place::Workbook(file) => Some(file),
        Place::BuiltIn => None,
    }
}

/// The mentions of all that is written at the cursor. One word can mean several things, such as a card and a tag.
pub fn pointed_at<'a>(cursor: &Cursor<'_>, project: &'a Project) -> Vec<&'a Mention> {
    let mentions = &project.index().mentions;
    let here = mentions.iter().filter(|mention| cursor.within(&mention.place).is_some());
    let symbols: HashSet<_> = here.map(|mention| &mention.symbol).collect();
    let mentions: Vec<_> = mentions.iter().filter(|mention| symbols.contains(&mention.symbol)).collect();
    let defined: HashSet<_> = mentions.iter().filter(|it| it.is_definition).map(|it| &it.symbol).collect();
    mentions.into_iter().filter(|it| defined.is_empty() || defined.contains(&it.symbol)).collect()
}

impl<'a> Name<'a> {
    /// A file that two projects share ties what its words mean in one to what they mean in the other.
    pub fn at(cursor: &Cursor<'_>, workspace: &'a Workspace) -> Option<Self> {
        let mut here =
            workspace.projects_of(cursor.file).flat_map(|(_, project)| pointed_at(cursor, project));
        let pointed_at = here.find(|mention| cursor.within(&mention.place).is_some())?;
        let mut places = HashSet::from([&pointed_at.place]);
        let mut mentions = BTreeMap::new();
        loop {
            let known = places.len();
            let files: HashSet<_> = places.iter().filter_map(|place| file_of(place)).collect();
            let projects = workspace.projects.iter();
            for (entry, project) in
                projects.filter(|(_, it)| files.iter().any(|file| it.files.contains(*file)))
            {
                let namesakes =
                    project.index().mentions.iter().filter(|it| it.symbol.name == pointed_at.symbol.name);
                let symbols = namesakes.clone().filter(|it| places.contains(&it.place)).map(|it| &it.symbol);
                let symbols: HashSet<_> = symbols.collect();
                let found: Vec<_> = namesakes.filter(|it| symbols.contains(&it.symbol)).collect();
                places.extend(
                    found.iter().map(|it| &it.place).filter(|place| matches!(place, Place::Text(..))),
                );
                mentions.insert(&**entry, found);
            }
            if places.len() == known {
                return Some(Self { pointed_at, mentions });
            }
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Mention> {
        self.mentions.values().flatten().copied()
    }
}

/// Each place once, in order.
fn locations<'a>(mentions: impl Iterator<Item = &'a Mention>, workspace: &Workspace) -> Vec<Location> {
    let mut texts = workspace.texts();
    let mut locations: Vec<_> = mentions.filter_map(|mention| texts.location(&mention.place)).collect();
    locations.sort_by(|one, other| (&one.uri, one.range.start).cmp(&(&other.uri, other.range.start)));
    locations.dedup();
    locations
}

pub fn definition(at: &TextDocumentPositionParams, workspace: &Workspace) -> Option<GotoDefinitionResponse> {
    let cursor = workspace.cursor(at)?;
    let mentions = workspace.projects_of(cursor.file).flat_map(|(_, project)| pointed_at(&cursor, project));
    Some(locations(mentions.filter(|mention| mention.is_definition), workspace).into())
}

pub fn references(asked: &ReferenceParams, workspace: &Workspace) -> Option<Vec<Location>> {
    let name = Name::at(&workspace.cursor(&asked.text_document_position)?, workspace)?;
    let definitions = name.all().filter(|it| it.is_definition && !asked.context.include_declaration);
    let left_out: HashSet<_> = definitions.map(|mention| &mention.place).collect();
    Some(locations(name.all().filter(|mention| !left_out.contains(&mention.place)), workspace))
}
