//! The errors and warnings that the editor shows, and their quick fixes.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionResponse, DiagnosticSeverity, NumberOrString,
    PublishDiagnosticsParams, TextEdit, Uri, WorkspaceEdit,
};
use peleja::Diagnostic;
use peleja::editing::Place;

use super::project::{Project, RealPaths};
use super::uris::real_path_in;
use super::words::Words;
use super::workspace::{Texts, Workspace};

/// What the editor was last told of each file.
#[derive(Default)]
pub struct Published(BTreeMap<PathBuf, Told>);

#[derive(PartialEq)]
struct Told {
    uri: Uri,
    /// That of its text, if it is open.
    version: Option<i32>,
    remarks: Vec<Remark>,
}

#[derive(PartialEq)]
struct Remark {
    diagnostic: lsp_types::Diagnostic,
    /// The name that is suggested, and the edit that writes it.
    fix: Option<(String, TextEdit)>,
}

/// An error or a warning, which several projects may have found in a file that they share.
struct Finding<'a> {
    diagnostic: &'a Diagnostic,
    code: &'static str,
    severity: DiagnosticSeverity,
    needs_every_scenario: bool,
    /// The entries of those projects.
    found_by: Vec<&'a Path>,
}

fn findings_of(project: &Project) -> Vec<Finding<'_>> {
    let finding = |diagnostic, code, severity, needs_every_scenario| Finding {
        diagnostic,
        code,
        severity,
        needs_every_scenario,
        found_by: Vec::new(),
    };
    match project.verdict() {
        Ok(warnings) => warnings
            .iter()
            .map(|it| {
                finding(it.diagnostic(), it.code(), DiagnosticSeverity::WARNING, it.needs_every_scenario())
            })
            .collect(),
        Err(error) => error
            .diagnostics()
            .iter()
            .map(|it| finding(it, it.code(), DiagnosticSeverity::ERROR, false))
            .collect(),
    }
}

/// Those of the open projects that have been checked, each once, by file.
fn findings(workspace: &Workspace) -> BTreeMap<PathBuf, Vec<Finding<'_>>> {
    let mut files = BTreeMap::<PathBuf, Vec<Finding<'_>>>::new();
    let mut rows = HashMap::new();
    let mut real_paths = RealPaths::default();
    for (entry, project) in workspace.open_projects().filter(|(_, project)| project.is_checked()) {
        for file in workspace.documents.keys().filter(|file| project.files.contains(*file)) {
            files.entry(file.clone()).or_default();
        }
        for finding in findings_of(project) {
            let at = finding.diagnostic;
            let mut place = at.extent().clone();
            real_paths.settle(&mut place);
            let file = match &place {
                Place::Text(file, _) | Place::Workbook(file) => file.clone(),
                Place::BuiltIn => {
                    project.files.get(entry).or(project.files.first()).cloned().unwrap_or_default()
                }
            };
            let known = files.entry(file.clone()).or_default();
            let key = (file, at.sheet(), at.line(), at.column(), at.message());
            let row = *rows.entry(key).or_insert_with(|| {
                known.push(finding);
                known.len() - 1
            });
            known[row].found_by.push(entry);
        }
    }
    files
}

impl Finding<'_> {
    /// `loads` is the number of projects that load the file.
    fn remark(
        &self,
        file: &Path,
        loads: usize,
        workspace: &Workspace,
        texts: &mut Texts<'_>,
        words: &Words,
    ) -> Option<Remark> {
        let is_unanimous = self.found_by.len() >= loads;
        if self.needs_every_scenario && !is_unanimous {
            return None;
        }
        let at = self.diagnostic.clone().in_language(words.language);
        let mut lines = vec![at.message().to_owned()];
        lines.extend(at.suggestion().map(|name| words.say("did-you-mean", &[("name", name)])));
        lines.extend(at.help().map(str::to_owned));
        let mut range = |bytes| Some(texts.of(file)?.1.range(bytes));
        let underlined = if let Place::Text(_, bytes) = at.extent() { range(bytes) } else { None };
        if underlined.is_none() {
            lines.push(at.place());
        }
        if let Some(entry) = self.found_by.first().filter(|entry| !is_unanimous && **entry != file) {
            lines.push(words.say("as-loaded-by", &[("file", &workspace.shown(entry))]));
        }
        let edit = at.fix().and_then(|(bytes, text)| Some(TextEdit::new(range(bytes)?, text.clone())));
        let diagnostic = lsp_types::Diagnostic {
            range: underlined.unwrap_or_default(),
            severity: Some(self.severity),
            code: Some(NumberOrString::String(self.code.into())),
            source: Some("peleja".into()),
            message: lines.join("\n"),
            ..Default::default()
        };
        Some(Remark { diagnostic, fix: at.suggestion().map(str::to_owned).zip(edit) })
    }
}

impl Published {
    /// What the editor must be told. Until all is checked, that is only the first word on each edited file.
    pub fn renew(
        &mut self,
        workspace: &Workspace,
        is_all_checked: bool,
        words: &Words,
    ) -> Vec<PublishDiagnosticsParams> {
        let mut texts = workspace.texts();
        let mut changes = Vec::new();
        let mut present = HashSet::new();
        for (file, findings) in findings(workspace) {
            let version = workspace.documents.get(&file).map(|document| document.version);
            let is_edited = version.is_some() && self.0.get(&file).is_none_or(|told| told.version != version);
            let Some(uri) = workspace.uri(&file).filter(|_| is_all_checked || is_edited) else { continue };
            let loads = workspace.projects_of(&file).count();
            let remarks =
                findings.iter().filter_map(|it| it.remark(&file, loads, workspace, &mut texts, words));
            let told = Told { uri, version, remarks: remarks.collect() };
            if told.remarks.is_empty() && version.is_none() {
                continue;
            }
            present.insert(file.clone());
            if self.0.get(&file) != Some(&told) {
                let diagnostics = told.remarks.iter().map(|remark| remark.diagnostic.clone()).collect();
                changes.push(PublishDiagnosticsParams::new(told.uri.clone(), diagnostics, version));
                self.0.insert(file, told);
            }
        }
        let stale = self.0.extract_if(.., |file, _| is_all_checked && !present.contains(file));
        changes.extend(stale.map(|(_, told)| PublishDiagnosticsParams::new(told.uri, Vec::new(), None)));
        changes
    }

    /// Those of the diagnostics on the lines that are asked about.
    pub fn fixes(&self, asked: &CodeActionParams, words: &Words) -> Option<CodeActionResponse> {
        let told = self.0.get(&real_path_in(&asked.text_document.uri)?)?;
        let action = |Remark { diagnostic, fix }: &Remark| {
            let range = diagnostic.range;
            let is_near =
                range.start.line <= asked.range.end.line && asked.range.start.line <= range.end.line;
            let (name, edit) = fix.as_ref().filter(|_| is_near)?;
            let action = CodeAction {
                title: words.say("change-to", &[("name", name)]),
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic.clone()]),
                edit: Some(WorkspaceEdit::new([(told.uri.clone(), vec![edit.clone()])].into())),
                is_preferred: Some(range.start <= asked.range.end && asked.range.start <= range.end),
                ..Default::default()
            };
            Some(action.into())
        };
        Some(told.remarks.iter().filter_map(action).collect())
    }
}
