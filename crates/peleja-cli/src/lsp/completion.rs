//! What the editor offers to write at the cursor.

use std::collections::HashMap;
use std::path::Path;

use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, TextDocumentPositionParams, TextEdit,
};
use peleja::editing::{self, Candidate, Sort};

use super::words::Words;
use super::workspace::Workspace;

pub fn at(
    position: &TextDocumentPositionParams,
    workspace: &Workspace,
    words: &Words,
) -> Option<CompletionResponse> {
    let cursor = workspace.cursor(position)?;
    let text = &cursor.document.text;
    // A new file beside other content is probably content too.
    let is_beside_content = |entry: &Path| cursor.file.parent().is_some_and(|it| entry.parent() == Some(it));
    let is_blank = cursor.document.outline.as_ref().is_some_and(|outline| outline.is_blank);
    let alone =
        || (is_blank && workspace.projects.keys().any(|it| is_beside_content(it))).then_some(cursor.file);
    let entry = workspace.projects_of(cursor.file).map(|(entry, _)| entry);
    // Only the file that is loaded can have a scenario's fields.
    let entry = entry.min_by_key(|entry| *entry != cursor.file).or_else(alone)?;
    let completion = editing::complete(cursor.file, &text.body, cursor.offset, |marked| {
        workspace.sources_with(entry, &HashMap::from([(cursor.file, marked.as_bytes().into())]))
    })?;
    let range = text.range(&completion.range);
    let item = |candidate: Candidate| CompletionItem {
        kind: Some(kind(candidate.sort)),
        detail: candidate.about(words.language).map(str::to_owned),
        label: candidate.name,
        text_edit: Some(TextEdit::new(range, candidate.written).into()),
        ..Default::default()
    };
    Some(completion.candidates.into_iter().map(item).collect::<Vec<_>>().into())
}

fn kind(sort: Sort) -> CompletionItemKind {
    match sort {
        Sort::Field => CompletionItemKind::PROPERTY,
        Sort::Keyword | Sort::Flag => CompletionItemKind::KEYWORD,
        Sort::Function => CompletionItemKind::FUNCTION,
        Sort::File => CompletionItemKind::FILE,
        Sort::Name => CompletionItemKind::VALUE,
    }
}
