//! What is shown for the word under the pointer.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams};
use peleja::Section;
use peleja::editing::{Mention, Place, SymbolKind};

use super::names::pointed_at;
use super::project::Project;
use super::words::Words;
use super::workspace::{Cursor, Workspace};

/// The characters shown of a definition that has no tooltip.
const LONGEST_EXCERPT: usize = 200;

pub fn at(position: &TextDocumentPositionParams, workspace: &Workspace, words: &Words) -> Option<Hover> {
    let cursor = workspace.cursor(position)?;
    let (place, value) = workspace.projects_of(cursor.file).find_map(|(_, project)| {
        of_a_name(&cursor, project, workspace, words).or_else(|| of_a_field(&cursor, project, words))
    })?;
    // Not Markdown, in which a description could hold links and images.
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::PlainText, value });
    Some(Hover { contents, range: cursor.within(place).map(|bytes| cursor.document.text.range(bytes)) })
}

fn of_a_field<'a>(cursor: &Cursor<'_>, project: &'a Project, words: &Words) -> Option<(&'a Place, String)> {
    let field = project.index().described.iter().find(|field| cursor.within(&field.place).is_some())?;
    Some((&field.place, format!("{}\n\n{}", field.name, field.about(words.language))))
}

fn of_a_name<'a>(
    cursor: &Cursor<'_>,
    project: &'a Project,
    workspace: &Workspace,
    words: &Words,
) -> Option<(&'a Place, String)> {
    let mentions = pointed_at(cursor, project);
    let here = mentions.iter().find(|mention| cursor.within(&mention.place).is_some())?;
    // A game's own definition comes after the built-in one that it replaces.
    let definition =
        mentions.iter().rfind(|mention| mention.is_definition && mention.symbol == here.symbol)?;
    let kind = words.kind(here.symbol.kind);
    let parts = tooltip(definition, project, &kind, words).unwrap_or_else(|| {
        let heading = format!("{} ({kind})", here.symbol.name);
        vec![heading, excerpt(&definition.place, workspace, words).unwrap_or_default()]
    });
    Some((&here.place, parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")))
}

/// As `peleja describe` gives it.
fn tooltip(mention: &Mention, project: &Project, kind: &str, words: &Words) -> Option<Vec<String>> {
    let section = match mention.symbol.kind {
        SymbolKind::Unit => Section::Unit,
        SymbolKind::Ability => Section::Ability,
        SymbolKind::Status => Section::Status,
        SymbolKind::Item => Section::Item,
        SymbolKind::DamageType => Section::DamageType,
        _ => return None,
    };
    let definition = project.content()?.definition(section, &mention.symbol.name)?;
    let heading = format!("{} ({kind})", definition.name(words.language));
    Some(vec![
        heading,
        definition.describe(words.language),
        definition.description().unwrap_or_default().into(),
    ])
}

/// The line of a definition, from its name on.
fn excerpt(place: &Place, workspace: &Workspace, words: &Words) -> Option<String> {
    let Place::Text(file, bytes) = place else {
        return (*place == Place::BuiltIn).then(|| words.say("built-in", &[]));
    };
    let text = workspace.texts().of(file)?.1.clone();
    let start = bytes.start - usize::from(text.body.get(..bytes.start)?.ends_with('"'));
    let line = text.body[start..].lines().next()?.trim_end_matches([',', ' ']);
    Some(line.chars().take(LONGEST_EXCERPT).collect())
}
