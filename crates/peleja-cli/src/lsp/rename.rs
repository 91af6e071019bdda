//! Renaming. The edit is tried out first, and refused unless every name then means what it meant.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use lsp_types::{PrepareRenameResponse, RenameParams, TextDocumentPositionParams, TextEdit, WorkspaceEdit};
use peleja::LoadError;
use peleja::editing::{Index, Mention, Place, SymbolKind, can_be_a_name};
use unicode_normalization::UnicodeNormalization;

use super::names::{Name, file_of};
use super::words::Words;
use super::workspace::Workspace;

/// For each file, what to write over which bytes, in order.
type Edits<'a> = BTreeMap<&'a Path, Vec<(Range<usize>, String)>>;

struct Renaming<'a> {
    name: Name<'a>,
    workspace: &'a Workspace,
    words: &'a Words,
}

pub fn prepare(
    at: &TextDocumentPositionParams,
    workspace: &Workspace,
    words: &Words,
) -> Result<Option<PrepareRenameResponse>, String> {
    let pointed_at = Renaming::at(at, workspace, words)?.name.pointed_at;
    let location = workspace.texts().location(&pointed_at.place);
    let placeholder = pointed_at.symbol.name.to_string();
    Ok(location.map(|it| PrepareRenameResponse::RangeWithPlaceholder { range: it.range, placeholder }))
}

pub fn edit(
    asked: &RenameParams,
    workspace: &Workspace,
    words: &Words,
) -> Result<Option<WorkspaceEdit>, String> {
    let renaming = Renaming::at(&asked.text_document_position, workspace, words)?;
    let new: String = asked.new_name.nfc().collect();
    if *new == *renaming.name.pointed_at.symbol.name {
        return Ok(None);
    }
    renaming.check_is_free(&new)?;
    let mut texts = workspace.texts();
    let mut changes = Vec::new();
    let mut edited = HashMap::new();
    for (file, edits) in renaming.edits(&new) {
        let unreadable = || renaming.refusal("rename-unreadable", &[("file", &workspace.shown(file))]);
        let (uri, text) = texts.of(file).ok_or_else(unreadable)?;
        edited.insert(file, applied(&text.body, &edits).ok_or_else(unreadable)?);
        let edits = edits.into_iter().map(|(bytes, written)| TextEdit::new(text.range(&bytes), written));
        changes.push((uri.clone(), edits.collect()));
    }
    renaming.try_out(&new, &edited)?;
    Ok(Some(WorkspaceEdit::new(changes.into_iter().collect())))
}

fn applied(text: &str, edits: &[(Range<usize>, String)]) -> Option<Arc<[u8]>> {
    let mut result = String::new();
    let mut end = 0;
    for (bytes, written) in edits {
        result.extend([text.get(end..bytes.start)?, written]);
        end = bytes.end;
    }
    result.push_str(text.get(end..)?);
    Some(result.as_bytes().into())
}

impl<'a> Renaming<'a> {
    /// Refuses a name that cannot be changed to any other.
    fn at(
        at: &TextDocumentPositionParams,
        workspace: &'a Workspace,
        words: &'a Words,
    ) -> Result<Self, String> {
        let name = workspace.cursor(at).and_then(|cursor| Name::at(&cursor, workspace));
        let renaming = Self { name: name.ok_or_else(|| words.say("rename-nothing", &[]))?, workspace, words };
        renaming.check_is_own()?;
        renaming.check_is_all_known()?;
        Ok(renaming)
    }

    fn refusal(&self, message: &str, details: &[(&str, &str)]) -> String {
        self.words.say(message, &[&[("name", &*self.name.pointed_at.symbol.name)], details].concat())
    }

    fn refusal_for(&self, message: &str, error: &LoadError) -> String {
        let first = error.diagnostics()[0].clone().in_language(self.words.language);
        self.refusal(message, &[("error", first.message()), ("place", &first.place())])
    }

    fn check_is_own(&self) -> Result<(), String> {
        let is_defined = |mention: &Mention| mention.is_definition && mention.symbol.kind != SymbolKind::Tag;
        if self.name.all().any(|mention| mention.place == Place::BuiltIn) {
            Err(self.refusal("rename-built-in", &[]))
        } else if self.name.all().any(is_defined) {
            Ok(())
        } else if self.name.pointed_at.symbol.kind == SymbolKind::Tag {
            Err(self.refusal("rename-tag", &[]))
        } else {
            Err(self.refusal("rename-undefined", &[]))
        }
    }

    /// Refuses if some use of the name may be hidden, or cannot be edited.
    fn check_is_all_known(&self) -> Result<(), String> {
        let refusal_in = |message, place: &Place| {
            let file = file_of(place).map(|file| self.workspace.shown(file)).unwrap_or_default();
            Err(self.refusal(message, &[("file", &file)]))
        };
        if let Some(mention) = self.name.all().find(|mention| matches!(mention.place, Place::Workbook(_))) {
            return refusal_in("rename-in-workbook", &mention.place);
        }
        let old = &self.name.pointed_at.symbol.name;
        let projects = self.name.mentions.keys().map(|entry| &self.workspace.projects[*entry]);
        let namesakes =
            projects.clone().flat_map(|it| &it.index().mentions).filter(|it| it.symbol.name == *old);
        for project in projects {
            project.verdict().as_ref().map_err(|error| self.refusal_for("rename-with-errors", error))?;
            let is_read =
                |formula: &Place| namesakes.clone().any(|mention| encloses(formula, &mention.place));
            if let Some((_, place)) =
                project.index().unread.iter().find(|(word, at)| **word == **old && !is_read(at))
            {
                return refusal_in("rename-in-unread-formula", place);
            }
        }
        Ok(())
    }

    fn check_is_free(&self, new: &str) -> Result<(), String> {
        if !can_be_a_name(new) {
            return Err(self.refusal("rename-bad-name", &[]));
        }
        for (entry, mentions) in &self.name.mentions {
            let mut symbols: Vec<_> = mentions.iter().map(|mention| mention.symbol.clone()).collect();
            symbols.iter_mut().for_each(|symbol| symbol.name = new.into());
            let symbols: HashSet<_> = symbols.into_iter().collect();
            if self.workspace.projects[*entry].index().mentions.iter().any(|it| symbols.contains(&it.symbol))
            {
                return Err(self.refusal("rename-taken", &[("new", new)]));
            }
        }
        Ok(())
    }

    fn edits(&self, new: &str) -> Edits<'a> {
        let mut files = Edits::new();
        for mention in self.name.all() {
            if let Place::Text(file, bytes) = &mention.place {
                files.entry(file).or_default().push((bytes.clone(), mention.renamed(new)));
            }
        }
        for edits in files.values_mut() {
            edits.sort_by_key(|(bytes, _)| bytes.start);
            edits.dedup();
        }
        files
    }

    /// A new name can hide another, or be hidden by one. Then some word no longer means what it did.
    fn try_out(&self, new: &str, edited: &HashMap<&Path, Arc<[u8]>>) -> Result<(), String> {
        // The mentions of each kind that have the new name, and those that have another.
        let census = |index: &Index, renamed: &[&Mention]| {
            let renamed: HashSet<_> = renamed.iter().map(|mention| &mention.symbol).collect();
            let mut counts = HashMap::<_, usize>::new();
            for symbol in index.mentions.iter().map(|mention| &mention.symbol) {
                *counts
                    .entry((symbol.kind, *symbol.name == *new || renamed.contains(symbol)))
                    .or_default() += 1;
            }
            counts
        };
        for (entry, renamed) in &self.name.mentions {
            let sources = self.workspace.sources_with(entry, edited);
            sources.warnings().map_err(|error| self.refusal_for("rename-would-break", &error))?;
            if census(&Index::of(&sources), &[]) != census(self.workspace.projects[*entry].index(), renamed) {
                return Err(self.refusal("rename-taken", &[("new", new)]));
            }
        }
        Ok(())
    }
}

fn encloses(outer: &Place, inner: &Place) -> bool {
    let (Place::Text(file, outer), Place::Text(other, inner)) = (outer, inner) else { return false };
    outer.start <= inner.start && inner.end <= outer.end && file == other
}
